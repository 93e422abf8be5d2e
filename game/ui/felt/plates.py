"""The name plate of each seat."""

from pygame import FRect

from game.engine.enums import Phase, Result
from game.engine.money import DOLLAR, dollars
from game.engine.view import View
from game.i18n import tr, tr_context
from game.text.terms import bot_title, result_name
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Tween

AVATAR = 68


def paint(canvas: Canvas, view: View, index: int, rect: FRect, face: int, betting: bool) -> FRect:
    """Paint a plate, and return the place left for its money, which is painted every frame."""
    seat = view.seats[index]
    betting = betting and not (seat.bot or seat.hands)
    lit = betting or view.turn == index
    plate = FRect(rect.x + AVATAR / 2, rect.y, rect.w - AVATAR / 2, rect.h)
    if lit:
        canvas.glow(rect, 0.5 if seat.bot else 0.9)
    canvas.plaque(plate, "lit" if lit else "panel")
    canvas.avatar(face, AVATAR, (rect.x + AVATAR / 2, rect.centery))

    left, right = rect.x + AVATAR + 8, rect.right - 14
    status, colour = _status(canvas, view, index, betting)
    status_style = text.bold(15) if lit or seat.net else text.sans(15)
    status_width = canvas.measure(status, status_style) + 8
    # The status shares the name's line, unless a long name needs all of it.
    beside_name = canvas.measure(seat.shown_name, text.bold(17)) + status_width <= right - left
    upper, lower = rect.y + 20, rect.y + 42
    canvas.text(status, (right, upper if beside_name else lower), status_style, colour, "right")
    canvas.text(seat.shown_name, (left, upper), text.bold(17), width=right - left)
    room = right - left - (0 if beside_name else status_width)
    return FRect(left, lower - 12, room, 24)


def paint_money(canvas: Canvas, place: FRect, counter: Tween, now: float) -> None:
    """Paint an amount, which counts in whole dollars on its way to a new one."""
    cents = round(counter.at(now) / DOLLAR) * DOLLAR if counter.span.running(now) else round(counter.target)

    def write(canvas: Canvas) -> None:
        canvas.text(dollars(cents), place.midleft, text.serif(place.h - 1), canvas.theme.gold, width=place.w)

    canvas.once(("money", place.midleft, cents), write)


def _status(canvas: Canvas, view: View, index: int, betting: bool) -> tuple[str, str]:
    theme, seat = canvas.theme, view.seats[index]
    if betting:
        return tr("Your bet"), theme.gold
    if view.turn == index:
        return tr("Thinking") if seat.bot else tr("Your turn"), theme.gold
    if not seat.hands:
        sits_out = view.phase is not Phase.BETTING or not seat.bet
        return tr("Sits out") if sits_out else bot_title(seat.bot) if seat.bot else "", theme.muted
    if all(hand.net is not None for hand in seat.hands):
        net = dollars(seat.net, signed=True) if seat.net else tr_context("no gain or loss", "Even")
        return net, theme.of_gain(seat.net)
    if not all(hand.done for hand in seat.hands):
        return tr("Waiting"), theme.muted
    result = seat.hands[0].result if len(seat.hands) == 1 else None
    if result is Result.BUST or result is Result.BLACKJACK or result is Result.LOSE:
        return result_name(result), theme.muted
    return tr("Gave up") if result is Result.SURRENDER else tr("Stood"), theme.muted
