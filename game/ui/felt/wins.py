"""How much a bet or a win means to whoever is at the screen."""

from enum import IntEnum

from game.engine.enums import Result
from game.engine.view import SeatView, View

TENSE_SHARE = 0.3  # Of the chips.
WIN_SHARES = (0.1, 0.25, 0.6)  # Of the chips, for each step above plain.


class Size(IntEnum):
    """How big a celebration is. Each has all that the smaller ones have."""

    PLAIN = 0  # The ribbon.
    GOOD = 1  # A gilded figure counts up.
    BIG = 2  # Rays, and chips shower.
    HUGE = 3  # The table kicks, and the music swells.

    @classmethod
    def of(cls, share: float, steps: tuple[float, float, float]) -> "Size":
        return cls(sum(share >= step for step in steps))


def is_tense(view: View) -> bool:
    """Whether much rides on the round. It reads the stakes alone, so it tells nothing of the cards."""
    if view.human_dealer:
        return sum(seat.staked for seat in view.seats) >= TENSE_SHARE * view.dealer.bank
    shares = (_share(view, seat, seat.staked, seat.chips + seat.staked) for seat in _people(view))
    return any(share >= TENSE_SHARE for share in shares)


def best_win(view: View) -> tuple[Size, int]:
    """Find the size and the amount of the win that means most in a settled round."""
    if view.human_dealer:
        won = view.house_net
        return Size.of(won / max(1, view.dealer.bank - won), WIN_SHARES), won
    return max((_size(view, seat), seat.net) for seat in _people(view))


def _people(view: View) -> list[SeatView]:
    """A further hand holds no chips of its own, so it would always seem to be all in."""
    return [view.seats[index] for index in view.humans if view.seats[index].spot == 1]


def _size(view: View, seat: SeatView) -> Size:
    if seat.net <= 0:
        return Size.PLAIN
    before = seat.purse - seat.net
    if before - seat.staked < view.rules.lowest_bet:
        return Size.HUGE
    feat = any(
        hand.result is Result.BLACKJACK or (hand.doubled and (hand.net or 0) > 0) for hand in seat.hands
    )
    return Size(min(Size.HUGE, Size.of(_share(view, seat, seat.net, before), WIN_SHARES) + feat))


def _share(view: View, seat: SeatView, amount: int, chips: int) -> float:
    """Give an amount as a share of a seat's chips. A minimum bet means nothing, unless it is the last."""
    lowest = view.rules.lowest_bet
    is_routine = seat.staked <= lowest <= chips - seat.staked
    return 0.0 if is_routine or not seat.staked else amount / chips
