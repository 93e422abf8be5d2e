"""Mr Graves: how near he is, what he says, and the dark that comes with him."""

import math

import pygame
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
from game.ui.draw.theme import INK
from game.ui.draw.viewport import Viewport, cached
from game.ui.felt.layout import Layout
from game.ui.hustle.suspicion import ALARM_RED, AMBER
from game.ui.hustle.table import places
from game.ui.hustle.table.board import Board
from game.ui.widgets.explanation import TITLE_COLOUR

HEARTBEAT_SECONDS = 1.05
PICTURE = (104, 136)
FULL_HEIGHT = 640
# By his place: his height in the picture, the top of his head there, and the light behind him.
_SIGHTS = {
    BossPlace.AWAY: (76, 46, "#3d4a5c"),
    BossPlace.WATCHING: (170, 22, "#5c5340"),
    BossPlace.NEAR: (320, 10, "#7a4420"),
    BossPlace.BEHIND_YOU: (FULL_HEIGHT, -4, "#8f1d2e"),
}
_GLOOM = {BossPlace.WATCHING: 0.3, BossPlace.NEAR: 0.58, BossPlace.BEHIND_YOU: 0.85}


def paint_gloom(canvas: Canvas, place: BossPlace) -> None:
    """Darken the felt from its edges. The cards and the panels keep their light."""
    if place in _GLOOM:
        canvas.put(_gloom(canvas.viewport, _GLOOM[place]), canvas.bounds.center)


def paint_panel(canvas: Canvas, layout: Layout, board: Board, now: float) -> None:
    viewport, rect, place = canvas.viewport, places.boss(layout), board.hustle.boss_place
    speech = board.boss_says
    if place is BossPlace.BEHIND_YOU:
        pulse = 0.3 * canvas.ambience * math.cos(math.tau * canvas.now / HEARTBEAT_SECONDS)
        canvas.put(shapes.glow(viewport, *map(round, rect.size), ALARM_RED), rect.center, alpha=0.7 + pulse)
    canvas.plaque(rect, "paper" if speech else "panel")
    at = rect.x + 8 + PICTURE[0] / 2, rect.centery
    if board.caller is None and (share := board.boss_walks.share(now)) < 1:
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
        at = layout.action_bar.centerx + 500 + 160 * (1 - share), top + 56 + FULL_HEIGHT / 2
        canvas.put(shapes.glow(canvas.viewport, 220, 520, "#000000", 150), at, alpha=share)
        canvas.put(pit_boss_figure(canvas.viewport, FULL_HEIGHT), at, alpha=share)


def prepare(viewport: Viewport, place: BossPlace) -> None:
    """Paint ahead what his next step will need."""
    nearer = min((each for each in BossPlace if each > place), default=place)
    _picture(viewport, nearer)
    _gloom(viewport, _GLOOM[nearer])


@cached
def _picture(viewport: Viewport, place: BossPlace) -> Surface:
    height, top, light = _SIGHTS[place]
    frame = svg.rounded(1, 1, PICTURE[0] - 2, PICTURE[1] - 2, 4)
    room = svg.gradient("room", light, "#0b0a10") + svg.path(frame, "url(#room)")
    picture, figure = svg.paint(viewport, *PICTURE, room), pit_boss_figure(viewport, height)
    picture.blit(figure, figure.get_rect(midtop=(picture.width / 2, top * viewport.scale)))
    picture.blit(svg.paint(viewport, *PICTURE, svg.path(frame, stroke=viewport.theme.brass[2], width=2)))
    return picture


@cached
def _gloom(viewport: Viewport, strength: float) -> Surface:
    """It is worked out small and scaled up, as it has no detail."""
    small = Surface((48, 27), pygame.SRCALPHA)
    for x in range(small.width):
        for y in range(small.height):
            out = math.hypot(2 * x / small.width - 1, 2 * y / small.height - 0.9)
            small.set_at((x, y), (14, 0, 6, round(255 * strength * min(1, 0.35 + 0.65 * out * out))))
    bounds = viewport.bounds
    return pygame.transform.smoothscale(small, (viewport.px(bounds.w) + 2, viewport.px(bounds.h) + 2))
