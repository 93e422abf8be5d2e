"""The boss at the table: what they threaten, say and do."""

from pygame import FRect

from game.i18n import tr
from game.modes.night.state import NightState
from game.text import night_terms
from game.ui.draw import text
from game.ui.draw.art import emblems, shapes
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import clamp, ease_in_out, hump
from game.ui.draw.theme import BAD, INK
from game.ui.felt.layout import Layout
from game.ui.night.table import places
from game.ui.night.table.scoreboard import Scoreboard
from game.ui.widgets.base import Widget
from game.ui.widgets.explanation import TITLE_COLOUR, Term

DEED_COLOUR = "#8f1d2e"
TRAIL = 7  # Sparks.


def paint(canvas: Canvas, layout: Layout, board: Scoreboard, now: float) -> None:
    """The panel holds the threat, except while the boss has something to say of the hand on the table."""
    boss = board.night.room.boss
    if boss is None:
        return
    rect, share = places.boss(layout), board.speech.share(now)
    canvas.plaque(rect, "paper")
    x, y = _face(rect)
    canvas.put(emblems.portrait(canvas.viewport, boss.id, 50), (x, y - 8 * hump(share)))
    canvas.text(tr(boss.name), (rect.x + 70, y - 8), text.serif(22), TITLE_COLOUR, width=rect.w - 82)
    canvas.text(tr("The boss"), (rect.x + 70, y + 13), text.sans(15), TITLE_COLOUR, width=rect.w - 82)
    if board.blow:
        words, style, colour = board.blow.deed, text.bold(15), DEED_COLOUR
    elif board.boss_says:
        words, style, colour = tr("“{words}”", words=board.boss_says), text.book(16), INK
    else:
        words, style, colour = boss.acts.describe(), text.sans(15), INK
    for row, line in enumerate(text.wrap(canvas.viewport, words, style, rect.w - 26)):
        canvas.text(line, (rect.x + 14, rect.y + 73 + 18 * row), style, colour, alpha=2 * share)


def paint_blow(canvas: Canvas, layout: Layout, board: Scoreboard, now: float) -> None:
    """Send a trail of sparks from the boss to the thing acted on, which then flushes red."""
    if board.blow is None:
        return
    viewport, blow = canvas.viewport, board.blow
    target = places.of_piece(layout, board.night, blow.on)
    if blow.lands.running(now):
        flush = shapes.glow(viewport, round(target.w), round(target.h), BAD)
        canvas.put(flush, target.center, alpha=0.6 * (1 - blow.lands.share(now)))
    if blow.flies.running(now):
        (x, y), (to_x, to_y) = _face(places.boss(layout)), target.center
        for spark in range(TRAIL):
            way = ease_in_out(clamp(blow.flies.share(now) - 0.03 * spark))
            at = x + (to_x - x) * way, y + (to_y - y) * way + 60 * hump(way)
            canvas.put(shapes.icon(viewport, "spark", 54 - 6 * spark, BAD), at, alpha=1 - spark / TRAIL)


def terms(layout: Layout, night: NightState) -> list[Widget]:
    room = night.room
    if room.boss is None:
        return []
    return [
        Term("boss", places.boss(layout), label=tr(room.boss.name), explanation=night_terms.of_boss(room))
    ]


def _face(panel: FRect) -> Point:
    return panel.x + 37, panel.y + 34
