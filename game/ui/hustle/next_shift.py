"""The panel that says what the next shift holds, so that a perk can be chosen for it."""

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr
from game.modes.hustle.guests import Guest
from game.modes.hustle.hustle import Hustle
from game.modes.hustle.perks import Perk
from game.modes.hustle.shifts import SHIFTS
from game.modes.hustle.state import HustleState
from game.text.hustle import guest_name
from game.text.hustle_terms import of_guest
from game.ui.draw import text
from game.ui.draw.art import guests
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import BAD, GOOD
from game.ui.frames import Figure, paint_figures
from game.ui.hustle.suspicion import paint_suspicion
from game.ui.widgets.base import Widget
from game.ui.widgets.explanation import Term

FACE = 80
FIGURES_WIDTH = 170


def terms(rect: FRect, hustle: Hustle) -> list[Widget]:
    """Let each guest's row explain its figures."""
    shift = hustle.next_shift()
    return [
        Term(f"guest_{guest.id}", row, label=tr(guest.person.habit.title), explanation=of_guest(shift, guest))
        for guest, row in zip(shift.guests, _rows(rect, len(shift.guests)), strict=True)
    ]


def paint(canvas: Canvas, rect: FRect, hustle: Hustle, weighed: Perk | None) -> None:
    """Paint the shift as the perk that is being weighed would leave it, with what that changes in colour."""
    shift, plain = hustle.next_shift(weighed), hustle.next_shift()
    inside = rect.inflate(-48, 0)
    canvas.plaque(rect)
    heading = tr("Next: shift {shift} of {shifts}", shift=shift.shift, shifts=SHIFTS)
    canvas.heading(heading, (inside.x, rect.y + 29))
    figures = [
        Figure(tr("Quota"), dollars(shift.quota), BAD if shift.quota > plain.quota else None),
        Figure(tr("Lowest bet"), dollars(shift.rules.lowest_bet)),
        Figure(tr("Swaps"), str(shift.swaps), _if_better(shift.swaps > plain.swaps)),
        Figure(tr("Lives"), str(shift.lives), _if_better(shift.lives > plain.lives)),
    ]
    paint_figures(canvas, FRect(inside.x, rect.y + 52, inside.w, 80), figures, 8)
    staying = [guest.id for guest in hustle.guests if guest.stays]
    for seat, row in enumerate(_rows(rect, len(shift.guests))):
        if seat:
            canvas.hairline(row.x, row.right, row.y)
        guest = shift.guests[seat]
        _paint_person(canvas, row, guest, shift.rules.lowest_bet, guest.id in staying)
        _paint_wariness(canvas, row, shift, plain, seat)


def _rows(rect: FRect, count: int) -> list[FRect]:
    top = rect.y + 146
    height = (rect.bottom - 14 - top) / count
    return [FRect(rect.x + 24, top + height * seat, rect.w - 48, height) for seat in range(count)]


def _paint_person(canvas: Canvas, row: FRect, guest: Guest, lowest_bet: int, stayed: bool) -> None:
    left, right, y = row.x + FACE + 14, row.right - FIGURES_WIDTH - 14, row.centery
    canvas.put(guests.face(canvas.viewport, guest.id, guest.mood, FACE), (row.x, y), "left")
    name = canvas.text(guest_name(guest), (left, y - 25), text.serif(23), canvas.theme.gold, width=190)
    if stayed:
        ink = BAD if guest.suspicion else canvas.theme.muted
        canvas.text(
            tr("is still here"), (name.right + 10, y - 23), text.bold(15), ink, width=right - name.right - 10
        )
    canvas.paragraph(guest.person.habit.describe(lowest_bet), (left, y - 8), right - left, text.sans(16))


def _paint_wariness(canvas: Canvas, row: FRect, shift: HustleState, plain: HustleState, seat: int) -> None:
    theme, guest, as_was = canvas.theme, shift.guests[seat], plain.guests[seat]
    left, y = row.right - FIGURES_WIDTH, row.centery
    sharpness = shift.sharpness(guest)
    for caption, figure, is_lower, line in (
        (tr("Sharpness"), sharpness, sharpness < plain.sharpness(as_was), y - 24),
        (tr("Suspicion"), guest.suspicion, guest.suspicion < as_was.suspicion, y + 3),
    ):
        canvas.text(caption, (left, line), text.sans(16), theme.muted, width=FIGURES_WIDTH - 44)
        canvas.text(str(figure), (row.right, line), text.serif(21), _if_better(is_lower), "right")
    paint_suspicion(canvas, FRect(left, y + 22, FIGURES_WIDTH, 8), guest.suspicion)


def _if_better(is_better: bool) -> str | None:
    return GOOD if is_better else None
