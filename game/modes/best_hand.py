"""The race between seats at a table where the best hand takes the pot."""

from game.engine.enums import Action, Phase
from game.engine.view import SeatView, View

MADE_HAND = 17  # A seat that has yet to play is taken to stand from here up.


def seat_to_beat(view: View) -> SeatView | None:
    """The seat with the best made hand, if that outscores the hand in play."""
    rival, lead = _best_rival(view)
    return rival if lead > 0 else None


def seat_to_share_with(view: View) -> SeatView | None:
    """The other seat with the best made hand, if the hand in play ties with it."""
    rival, lead = _best_rival(view)
    return rival if lead == 0 else None


def _best_rival(view: View) -> tuple[SeatView | None, int]:
    """The other seat with the best made hand, and its lead over the hand in play."""
    if not view.rules.best_takes_pot or view.phase is not Phase.PLAYING or view.turn is None:
        return None, 0
    made = [
        seat
        for index, seat in enumerate(view.seats)
        for hand in seat.hands
        if index != view.turn and hand.total <= 21 and (hand.done or hand.total >= MADE_HAND)
    ]
    best = max(made, key=_rank, default=None)
    return best, _rank(best) - _rank(view.seats[view.turn]) if best else 0


def chases_pot(view: View, action: Action) -> bool:
    """Whether this is a draw at a better hand. The coach's values leave the pot out, so cannot fault it."""
    rival = seat_to_beat(view)
    return action is Action.HIT and rival is not None and not rival.has_blackjack


def _rank(seat: SeatView) -> int:
    return seat.hands[0].total + seat.has_blackjack
