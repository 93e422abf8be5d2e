"""The perks that a dealer holds, with an empty socket for each that is still to come."""

from itertools import zip_longest

from pygame import FRect

from game.i18n import tr
from game.modes.hustle.shifts import SHIFTS
from game.modes.hustle.state import HustleState
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas, Point
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import side_by_side
from game.ui.widgets.explanation import Term

SLOTS = SHIFTS - 1
EMBLEM = 68


def in_a_row(area: FRect) -> list[FRect]:
    return side_by_side(area, [1] * SLOTS, 4)


def in_two_rows(area: FRect) -> list[FRect]:
    top = FRect(area.topleft, (area.w, area.h / 2))
    return [cell for row in (top, top.move(0, top.h)) for cell in side_by_side(row, [1] * (SLOTS // 2), 4)]


def emblem_place(slot: FRect) -> Point:
    return slot.x + 4 + EMBLEM / 2, slot.centery


def terms(hustle: HustleState, slots: list[FRect]) -> list[Widget]:
    """Let each perk explain itself."""
    return [
        Term(f"perk_{perk.id}", slot, label=tr(perk.name), explanation=perk.describe())
        for perk, slot in zip(hustle.perks, slots, strict=False)
    ]


def paint(canvas: Canvas, hustle: HustleState, slots: list[FRect]) -> None:
    for perk, slot in zip_longest(hustle.perks[: len(slots)], slots):
        if perk is None:
            canvas.put(emblems.socket(canvas.viewport, EMBLEM), emblem_place(slot))
            continue
        left = slot.x + EMBLEM + 12
        canvas.put(emblems.perk(canvas.viewport, perk.id, EMBLEM), emblem_place(slot))
        canvas.level_paragraph(tr(perk.name), (left, slot.centery), slot.right - left, text.bold(16))
