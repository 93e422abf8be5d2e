"""Mr Graves: how near he is, what he says, and the dark that comes with him."""

import math
from typing import NamedTuple

from pygame import FRect, Surface

from game.i18n import tr
from game.modes.hustle.state import BossPlace
from game.text import hustle_table
from game.text.hustle_boss import boss_name
from game.ui.draw import text
from game.ui.draw.art import shapes, svg
from game.ui.draw.art.guests import pit_boss_figure
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import ease_out
from game.ui.draw.theme import INK, mix
from game.ui.draw.viewport import Viewport, cached
from game.ui.felt.layout import Layout
from game.ui.hustle.suspicion import ALARM_RED, AMBER
from game.ui.hustle.table import places
from game.ui.hustle.table.board import Board
from game.ui.widgets.explanation import TITLE_COLOUR

HEARTBEAT_SECONDS = 1.05
PICTURE = (104, 136)
FULL_HEIGHT = 590
_FRAME = svg.rounded(1, 1, PICTURE[0] - 2, PICTURE[1] - 2, 4)


class _Sight(NamedTuple):
    """How he looks in his picture."""

    height: float
    top: float  # Of his head.
    light: str


_SIGHTS = {
    BossPlace.AWAY: _Sight(104, 30, "#8496ad"),
    BossPlace.WATCHING: _Sight(190, 18, "#a8935e"),
    BossPlace.NEAR: _Sight(320, 10, "#b0602a"),
    BossPlace.BEHIND_YOU: _Sight(FULL_HEIGHT, -4, "#8f1d2e"),
}
GLOOM = {BossPlace.AWAY: 0, BossPlace.WATCHING: 0.3, BossPlace.NEAR: 0.58, BossPlace.BEHIND_YOU: 0.85}


def paint_panel(canvas: Canvas, layout: Layout, board: Board, now: float) -> None:
    viewport, rect, place = canvas.viewport, places.boss(layout), board.hustle.boss_place
    speech = board.boss_says
    if place is BossPlace.BEHIND_YOU:
        pulse = 0.3 * canvas.ambience * math.cos(math.tau * canvas.now / HEARTBEAT_SECONDS)
        canvas.put(
            shapes.glow(viewport, round(rect.w), round(rect.h), ALARM_RED), rect.center, alpha=0.7 + pulse
        )
    canvas.plaque(rect, "paper" if speech else "panel")
    at = rect.x + 8 + PICTURE[0] / 2, rect.centery
    if board.caller is not None:
        canvas.put(_room(viewport, place), at)  # He has left it for the table.
    elif (share := board.boss_walks.share(now)) < 1:
        canvas.put(_picture(viewport, board.boss_was), at)
        canvas.put(_picture(viewport, place), at, alpha=share)
    else:
        canvas.put(_picture(viewport, place), at)

    x, width = rect.x + PICTURE[0] + 20, rect.w - PICTURE[0] - 32
    canvas.text(boss_name(), (x, rect.y + 26), text.serif(22), TITLE_COLOUR if speech else None, width=width)
    if speech:
        words = tr("“{words}”", words=speech.words)
        for row, line in enumerate(text.wrap(viewport, words, text.book(16), width)):
            canvas.text(
                line, (x, rect.y + 52 + 20 * row), text.book(16), INK, alpha=speech.arrives.share(now)
            )
        return
    theme = canvas.theme
    ink = {BossPlace.NEAR: AMBER, BossPlace.BEHIND_YOU: ALARM_RED}.get(place, theme.text)
    canvas.text(tr("The pit boss"), (x, rect.y + 50), text.sans(15), theme.muted, width=width)
    canvas.text(hustle_table.boss_distance(place), (x, rect.y + 100), text.bold(18), ink, width=width)
    for step, each in enumerate(BossPlace):
        mark = FRect(x + width / len(BossPlace) * step, rect.y + 120, width / len(BossPlace) - 5, 8)
        canvas.fill(mark, ink if each <= place else theme.rule, 4)


def paint_arrival(canvas: Canvas, layout: Layout, board: Board, now: float) -> None:
    """He has been called, and stands over the table."""
    if board.caller is not None:
        share, top = ease_out(board.boss_walks.share(now)), layout.bounds.top
        at = places.boss(layout).x - 10 - 200 * (1 - share), top + 44 + FULL_HEIGHT / 2
        canvas.put(shapes.glow(canvas.viewport, 220, 520, "#000000", 150), at, alpha=share)
        canvas.put(pit_boss_figure(canvas.viewport, FULL_HEIGHT), at, alpha=share)


@cached
def _room(viewport: Viewport, place: BossPlace) -> Surface:
    light = _SIGHTS[place].light
    fill = svg.gradient("room", light, mix(light, "#000000", 0.7))
    return svg.paint(viewport, *PICTURE, fill, svg.path(_FRAME, "url(#room)"))


@cached
def _picture(viewport: Viewport, place: BossPlace) -> Surface:
    sight = _SIGHTS[place]
    picture, figure = _room(viewport, place).copy(), pit_boss_figure(viewport, sight.height)
    picture.blit(figure, figure.get_rect(midtop=(picture.width / 2, sight.top * viewport.scale)))
    picture.blit(svg.paint(viewport, *PICTURE, svg.path(_FRAME, stroke=viewport.theme.brass[2], width=2)))
    return picture
