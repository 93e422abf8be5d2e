"""Why a hand scored what it did: its lines, and the figure that they come to."""

from pygame import Surface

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

PADDING = 20


def paint_lines(canvas: Canvas, layout: Layout, board: Scoreboard, now: float) -> None:
    if board.score is None:
        return
    theme, hot = canvas.theme, heat_colour(board.score.multiplier)
    rect = places.breakdown(layout, sum(map(_height, board.lines)) + 22)
    canvas.plaque(rect, "lit")
    left, right, top = rect.x + PADDING, rect.right - PADDING, rect.y + 12
    for line, arrival in zip(board.lines, board.arrivals, strict=False):
        share, y = arrival.share(now), top + _height(line) / 2
        label, label_colour = text.sans(17), theme.gold if line.charm else theme.muted
        figure, colour = text.serif(23), theme.text
        match line.part:
            case Part.MULTIPLIES:
                canvas.hairline(left, right, top + 4)
                label, label_colour, figure, colour, y = (
                    text.serif(32),
                    theme.text,
                    text.serif(32),
                    hot,
                    y + 4,
                )
            case Part.SLIP:
                label_colour = colour = BAD
            case Part.FACTOR:
                colour = hot
            case Part.EXTRA:
                figure, colour = text.bold(15), GOOD
        # The label slides in from the side, and its figure drops into place.
        at = right, y - 18 * (1 - overshoot(share))
        taken = canvas.text(line.figure, at, figure, colour, "right", 116, 3 * share)
        at = left - 14 * (1 - ease_out(share)), y
        canvas.text(line.label, at, label, label_colour, width=taken.x - left - 8, alpha=3 * share)
        top += _height(line)


def paint_glory(canvas: Canvas, layout: Layout, board: Scoreboard, now: float) -> None:
    """Leave some rays behind the figure of a hand that meant much."""
    if board.score and board.figure and board.size:
        at, _ = places.figure(layout, f"+{board.score.points:,}", board.size)
        # Beside the dealer's cards they would cross the top bar.
        if at[1] > layout.dealer.box.bottom:
            canvas.put(glory(canvas.viewport), at, alpha=board.figure.share(now))


def paint_figure(canvas: Canvas, layout: Layout, board: Scoreboard, now: float) -> None:
    if board.score is None or board.figure is None or not board.score.points:
        return
    share, points = board.figure.share(now), board.score.points
    (x, y), height = places.figure(layout, f"+{points:,}", board.size)
    counted = max(1, round(points * ease_out(share)))
    canvas.put(_shade(canvas.viewport), (x, y), alpha=(0.75 if board.size else 0.4) * clamp(3 * share))
    draw_figure(canvas, f"+{counted:,}", (x, y + 40 * (1 - overshoot(clamp(1.6 * share)))), height, 6 * share)


def glory(viewport: Viewport) -> Surface:
    return emblems.sunburst(viewport, 380, viewport.theme.gold, 0.3)


def _shade(viewport: Viewport) -> Surface:
    return shapes.glow(viewport, 190, 70, "#000000", 70)


def _height(line: ScoreLine) -> int:
    return 50 if line.part is Part.MULTIPLIES else 28
