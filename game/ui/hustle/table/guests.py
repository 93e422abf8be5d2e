"""The guests: their faces, habits, suspicion and next bets, and what they say."""

from functools import partial

from pygame import FRect, Surface

from game.i18n import tr
from game.modes.hustle.guests import ALARM, Guest
from game.modes.hustle.state import HustleState
from game.text import hustle_terms
from game.text.hustle import guest_name
from game.ui.draw import text
from game.ui.draw.art import shapes, svg
from game.ui.draw.art.guests import face
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import hump, overshoot
from game.ui.draw.theme import BAD, GOOD, INK
from game.ui.draw.viewport import Viewport, cached
from game.ui.felt.layout import Layout
from game.ui.hustle.suspicion import ALARM_RED, colour_of, paint_suspicion
from game.ui.hustle.table import places
from game.ui.hustle.table.board import Board, Speech
from game.ui.runs.cuff import LILAC
from game.ui.widgets.base import Widget
from game.ui.widgets.explanation import Term


def paint_plate(canvas: Canvas, rect: FRect, guest: Guest, bets: str, rise: int, is_playing: bool) -> None:
    """Paint what stays still between one beat and the next. `bets` says what they will bet next."""
    theme, column = canvas.theme, _column(rect)
    if guest.suspicion + rise >= ALARM:
        canvas.put(shapes.glow(canvas.viewport, round(rect.w), round(rect.h), ALARM_RED), rect.center)
    elif is_playing:
        canvas.glow(rect, 0.5)
    canvas.plaque(rect, "off" if guest.has_left else "lit" if is_playing else "panel")
    ink = theme.muted if guest.has_left else None
    canvas.text(guest_name(guest), (column.x, rect.y + 21), text.serif(21), ink, width=column.w)
    habit = tr(guest.person.habit.title)
    canvas.text(habit, (column.x, rect.y + 43), text.sans(15), theme.muted, width=column.w)
    canvas.hairline(rect.x + 14, rect.right - 14, rect.y + 98)
    canvas.text(bets, (rect.centerx, rect.y + 111), text.sans(15), ink, "centre", rect.w - 24)


def paint_moving(canvas: Canvas, layout: Layout, board: Board, rises: tuple[int, ...], now: float) -> None:
    """Paint the faces, the meters and the bubbles."""
    for seat, (guest, spot) in enumerate(zip(board.hustle.guests, layout.seats, strict=True)):
        x, y = places.face(spot.plate)
        jolt = 12 * hump(board.jolts[seat].share(now))
        canvas.put(face(canvas.viewport, guest.id, guest.mood, places.FACE), (x, y - jolt))
        level = round(board.suspicion[seat].at(now))
        standing = partial(
            _paint_standing,
            rect=spot.plate,
            guest=guest,
            level=level,
            rise=rises[seat],
            calmed=board.calmed[seat],
        )
        canvas.once(("suspicion", seat, level), standing)
        if speech := board.speeches.get(seat):
            _paint_speech(canvas, spot.plate, speech, now)


def terms(layout: Layout, hustle: HustleState) -> list[Widget]:
    return [
        Term(
            f"guest-{seat}",
            spot.plate,
            label=guest_name(guest),
            explanation=hustle_terms.of_guest(hustle, guest),
        )
        for seat, (guest, spot) in enumerate(zip(hustle.guests, layout.seats, strict=False))
    ]


def _paint_standing(canvas: Canvas, rect: FRect, guest: Guest, level: int, rise: int, calmed: int) -> None:
    if guest.has_left:
        return
    column, y, style = _column(rect), rect.y + 66, text.bold(17)
    right = column.right
    if rise:
        after = min(ALARM, level + rise)
        ink = BAD if after == ALARM else LILAC
        right = canvas.text(str(after), (right, y), style, ink, "right").x - 14
        canvas.icon("right", 14, ink, (right + 7, y))
    right = canvas.text(str(level), (right, y), style, colour_of(level), "right").x
    if calmed:
        right = canvas.text(f"−{calmed}", (right - 10, y), text.bold(15), GOOD, "right").x
    canvas.text(tr("Suspicion"), (column.x, y), text.sans(15), canvas.theme.muted, width=right - column.x - 6)
    paint_suspicion(canvas, FRect(column.x, rect.y + 79, column.w, 11), level, rise)
    if guest.stays:
        at = places.face(rect)[0], rect.y + 86
        canvas.pill(80, 22, False, at)
        canvas.text(tr("Stays on"), at, text.bold(15), canvas.theme.gold, "centre", 70)


def _paint_speech(canvas: Canvas, plate: FRect, speech: Speech, now: float) -> None:
    share, style = speech.arrives.share(now), text.book(17)
    rect = places.speech(plate).move(0, 14 * (1 - overshoot(share)))
    lines = text.wrap(canvas.viewport, speech.words, style, rect.w - 22)
    lines[1:] = [" ".join(lines[1:])] if lines[1:] else []  # A third line is squeezed into the second.
    canvas.plaque(rect, "paper", 3 * share)
    canvas.put(_tail(canvas.viewport), (rect.x + places.FACE, rect.bottom + 5), alpha=3 * share)
    for row, line in enumerate(lines):
        y = rect.centery + 21 * (row - (len(lines) - 1) / 2)
        canvas.text(line, (rect.centerx, y), style, INK, "centre", rect.w - 18, 3 * share)


def _column(plate: FRect) -> FRect:
    """Give the part of a plate that is beside the face."""
    return FRect(plate.x + places.FACE + 6, plate.y, plate.w - places.FACE - 22, plate.h)


@cached
def _tail(viewport: Viewport) -> Surface:
    return svg.paint(viewport, 36, 18, svg.path(svg.polygon([(12, 0), (1, 18), (35, 0)]), "#ebdfc2"))
