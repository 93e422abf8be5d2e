"""Why a hand scored what it did: its lines, and the figure that they come to."""

from pygame import FRect, Surface

from game.i18n import tr
from game.text import night_terms
from game.text.figures import MILLION, short_points
from game.text.night_table import Part, ScoreLine
from game.ui.draw import text
from game.ui.draw.art import emblems, shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import clamp, ease_out, overshoot
from game.ui.draw.theme import BAD, GOOD
from game.ui.draw.viewport import Viewport
from game.ui.felt.celebration import draw_figure
from game.ui.felt.layout import Layout
from game.ui.night.table import places
from game.ui.night.table.medallion import heat_colour
from game.ui.night.table.scoreboard import Scoreboard
from game.ui.widgets.base import Widget
from game.ui.widgets.explanation import Term

PADDING = 20
ROW, MULTIPLYING_ROW = 28, 50
TALLEST = 340  # Of all the rows, under the room's panel.


def paint_lines(canvas: Canvas, layout: Layout, board: Scoreboard, now: float) -> None:
    if board.score is None:
        return
    theme, hot = canvas.theme, heat_colour(board.score.multiplier)
    rect, heights = _place(layout, board), _heights(board.lines)
    canvas.plaque(rect, "lit")
    left, right, top = rect.x + PADDING, rect.right - PADDING, rect.y + 12
    for line, height, arrival in zip(board.lines, heights, board.arrivals, strict=False):
        share, y = arrival.share(now), top + height / 2
        label, label_colour = text.sans(min(17, height - 2)), theme.gold if line.charm else theme.muted
        figure, colour = text.serif(min(23, height - 2)), theme.text
        match line.part:
            case Part.MULTIPLIES:
                canvas.hairline(left, right, top + 4)
                label = figure = text.serif(32)
                label_colour, colour = theme.text, hot
                y += 4
            case Part.SLIP:
                label_colour = colour = BAD
            case Part.FACTOR | Part.LESSENS:
                colour = BAD if line.part is Part.LESSENS else hot
            case Part.EXTRA:
                figure, colour = text.bold(15), GOOD
        # The label slides in from the side, and its figure drops into place.
        at = right, y - 18 * (1 - overshoot(share))
        taken = canvas.text(line.figure, at, figure, colour, "right", 116, 3 * share)
        at = left - 14 * (1 - ease_out(share)), y
        canvas.text(line.label, at, label, label_colour, width=taken.x - left - 8, alpha=3 * share)
        top += height


def paint_glory(canvas: Canvas, layout: Layout, board: Scoreboard, now: float) -> None:
    """Leave some rays behind the figure of a hand that meant much."""
    if board.score and board.figure and board.size:
        at, _ = board.figure_place
        # Beside the dealer's cards they would cross the top bar.
        if at[1] > layout.dealer.box.bottom:
            canvas.put(glory(canvas.viewport), at, alpha=board.figure.share(now))


def paint_figure(canvas: Canvas, layout: Layout, board: Scoreboard, now: float) -> None:
    if board.score is None or board.figure is None or not board.score.points:
        return
    share, points = board.figure.share(now), board.score.points
    (x, y), height = board.figure_place
    # A figure that ends up short starts so, or it would outgrow its place on the way.
    counted = max(MILLION if points >= MILLION else 1, round(points * ease_out(share)))
    canvas.put(_shade(canvas.viewport), (x, y), alpha=(0.75 if board.size else 0.4) * clamp(3 * share))
    draw_figure(
        canvas,
        f"+{short_points(counted)}",
        (x, y + 40 * (1 - overshoot(clamp(1.6 * share)))),
        height,
        6 * share,
    )


def terms(layout: Layout, board: Scoreboard) -> list[Widget]:
    if board.score is None:
        return []
    return [Term("points", _place(layout, board), label=tr("Points"), explanation=night_terms.of_points())]


def glory(viewport: Viewport) -> Surface:
    return emblems.sunburst(viewport, 380, viewport.theme.gold, 0.3)


def _shade(viewport: Viewport) -> Surface:
    return shapes.glow(viewport, 190, 70, "#000000", 70)


def _place(layout: Layout, board: Scoreboard) -> FRect:
    return places.breakdown(layout, sum(_heights(board.lines)) + 22)


def _heights(lines: list[ScoreLine]) -> list[int]:
    """Many lines close up."""
    row = min(ROW, (TALLEST - MULTIPLYING_ROW) // (len(lines) - 1))
    return [MULTIPLYING_ROW if line.part is Part.MULTIPLIES else row for line in lines]
