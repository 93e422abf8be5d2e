"""Small pieces that the bar, the doors and the ending all paint."""

from itertools import zip_longest

from pygame import FRect

from game.engine.cards import Card, rank_of
from game.engine.money import DOLLAR, dollars
from game.engine.rules import Rules
from game.i18n import tr
from game.modes.night.charms.charm import TOP_LEVEL
from game.modes.night.content import Mark
from game.modes.night.state import NightState
from game.text.night_bar import held_text
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.theme import INK
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import side_by_side
from game.ui.widgets.explanation import Term


def bet_limits(rules: Rules) -> str:
    lowest, highest = dollars(rules.lowest_bet), dollars(rules.max_bet * DOLLAR)
    return lowest if lowest == highest else tr("{lowest} to {highest}", lowest=lowest, highest=highest)


def mark_on(night: NightState, card: Card) -> Mark | None:
    return next((mark for rank, mark in night.marks.items() if rank == rank_of(card)), None)


def paint_step(canvas: Canvas, number: int, words: str, at: Point, width: float) -> None:
    x, y = at
    canvas.pill(30, 30, True, (x + 15, y))
    canvas.text(str(number), (x + 15, y), text.serif(20), INK, "centre")
    canvas.text(words, (x + 42, y), text.serif(26), width=width)


def paint_level(canvas: Canvas, level: int, at: Point) -> None:
    """Paint a star for each level, and a dot for each that is still to come."""
    for place in range(TOP_LEVEL):
        x, y = at[0] + 18 * (place - (TOP_LEVEL - 1) / 2), at[1]
        if place < level:
            canvas.icon("star", 16, canvas.theme.gold, (x, y))
        else:
            canvas.fill(FRect(x - 2.5, y - 2, 5, 5), canvas.theme.brass[2], 2.5)


def slot_places(night: NightState, row: FRect) -> list[FRect]:
    return side_by_side(row, [1] * max(night.build.slots, len(night.charms)), 0)


def charm_terms(night: NightState, row: FRect) -> list[Widget]:
    """Let each charm that `paint_charms` paints explain itself."""
    return [
        Term(f"charm_{number}", rect, label=tr(charm.name), explanation=held_text(night, charm))
        for number, (charm, rect) in enumerate(zip(night.charms, slot_places(night, row), strict=False), 1)
    ]


def paint_charms(canvas: Canvas, night: NightState, row: FRect) -> None:
    """Paint the slots in a row, each charm over its level."""
    size = round(row.h - 26)
    for charm, rect in zip_longest(night.charms, slot_places(night, row)):
        at = rect.centerx, rect.y + 4 + size / 2
        if charm:
            canvas.put(emblems.charm(canvas.viewport, charm.id, size), at)
            paint_level(canvas, charm.level, (rect.centerx, rect.bottom - 12))
        else:
            canvas.put(emblems.socket(canvas.viewport, size), at)


def paint_note(canvas: Canvas, icon: str, words: str, colour: str, at: Point, width: float) -> None:
    """Paint a centred line with an icon before it."""
    taken = canvas.text(words, (at[0] + 12, at[1]), text.bold(16), colour, "centre", width - 24)
    canvas.icon(icon, 17, colour, (taken.x - 15, at[1]))
