"""The charms that are held. Each jumps as it fires."""

from collections.abc import Iterator

import pygame
from pygame import FRect, Surface

from game.i18n import tr
from game.modes.night.build import SLOTS
from game.modes.night.charms.charm import Charm
from game.modes.night.state import NightState
from game.text.night import twist_note
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import hump
from game.ui.draw.theme import BAD, GOOD
from game.ui.draw.viewport import Viewport, cached
from game.ui.felt.layout import Layout
from game.ui.night.table import places
from game.ui.night.table.scoreboard import Scoreboard

ROW_HEIGHT = 70
EMBLEM = 58
_TOP = 46


def paint(canvas: Canvas, layout: Layout, night: NightState) -> None:
    """Paint the panel and its words."""
    theme, held = canvas.theme, len(night.charms)
    rect = places.charms(layout, _TOP + ROW_HEIGHT * max(1, held) + 10)
    canvas.plaque(rect)
    canvas.heading(tr("Charms {held} of {slots}", held=held, slots=SLOTS), (rect.x + 20, rect.y + 28))
    left, style = rect.x + 86, text.sans(15)
    width = rect.right - 14 - left
    if not held:
        y = rect.y + _TOP + ROW_HEIGHT / 2
        canvas.put(emblems.socket(canvas.viewport, EMBLEM), (rect.x + 46, y))
        canvas.paragraph(
            tr("Clear a room, and take one at the bar"), (left, y - 20), width, style, theme.muted
        )
    for charm, row in _rows(layout, night):
        spent = _is_spent(charm, night)
        overridden = twist_note(night.room, night.build, [charm]) if night.room.boss else None
        words = tr("Spent until the next room") if spent else overridden or charm.describe()
        y = row.centery - canvas.paragraph_height(words, width, style) / 2
        room = width
        if bonus := night.describe_growth(charm):
            room -= canvas.text(bonus, (left + width, y), text.serif(20), GOOD, "right").w + 6
        canvas.text(tr(charm.name), (left, y), text.serif(20), theme.muted if spent else None, width=room)
        canvas.paragraph(words, (left, y + 12), width, style, BAD if overridden else theme.muted)


def paint_emblems(canvas: Canvas, layout: Layout, board: Scoreboard, now: float) -> None:
    """Paint the emblems. Those that scored in the hand on the table keep their rays."""
    viewport = canvas.viewport
    fired = {line.charm for line in board.lines[: len(board.arrivals)]}
    for charm, row in _rows(layout, board.night):
        x, jump = row.x + 46, hump(board.jumps[charm.id].share(now))
        if charm.id in fired or jump > 0.01:
            canvas.put(
                emblems.sunburst(viewport, 104, canvas.theme.gold, 1), (x, row.centery), alpha=0.7 + jump
            )
        spent = _is_spent(charm, board.night)
        emblem = _spent(viewport, charm.id) if spent else emblems.charm(viewport, charm.id, EMBLEM)
        if jump > 0.01:
            emblem = pygame.transform.rotozoom(emblem, 12 * jump, 1 + 0.35 * jump)
        canvas.put(emblem, (x - 8 * jump, row.centery - 12 * jump))


def _rows(layout: Layout, night: NightState) -> Iterator[tuple[Charm, FRect]]:
    first = places.charms(layout, ROW_HEIGHT).move(0, _TOP)
    return ((charm, first.move(0, ROW_HEIGHT * place)) for place, charm in enumerate(night.charms))


def _is_spent(charm: Charm, night: NightState) -> bool:
    return bool(charm.forgives) and not night.forgives_a_slip


@cached
def _spent(viewport: Viewport, charm: str) -> Surface:
    emblem = pygame.transform.grayscale(emblems.charm(viewport, charm, EMBLEM))
    emblem.fill((120, 120, 120), special_flags=pygame.BLEND_RGB_MULT)
    return emblem
