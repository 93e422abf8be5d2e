"""Which guests speak after a round, and about what. `text/hustle_remarks.py` has the words."""

from enum import StrEnum, auto

from msgspec import Struct

from game.engine.view import View
from game.modes.hustle.guests import ALARM, ALARMED, WARY, Guest
from game.modes.hustle.state import HustleState

SPEAKERS = 2  # At most, after a round.
BIG = 4  # Lowest bets.


class Occasion(StrEnum):
    """The most pressing first."""

    CALLS_THE_BOSS = auto()
    LEAVES = auto()
    NEAR_TO_CALLING = auto()
    GROWS_WARY = auto()
    TAKEN_BIG = auto()  # By a swap.
    GIVEN_THE_HAND = auto()  # By a swap.
    REASSURED = auto()  # No longer wary.
    ABOUT_TO_LEAVE = auto()
    WON_BIG = auto()
    RAISES = auto()  # The next bet is big, and bigger than the last.
    LOST_BIG = auto()
    WON_SMALL = auto()
    LOST_SMALL = auto()


class GuestRemark(Struct, frozen=True):
    seat: int
    guest: str  # An id in `CAST`.
    occasion: Occasion
    variety: int  # Picks among the wordings.


def remarks_on(before: HustleState, after: HustleState, view: View) -> list[GuestRemark]:
    """`before` has the guests as they were ahead of any swap, and `after` once the round is counted."""
    found = []
    for seat, (was, guest) in enumerate(zip(before.guests, after.guests, strict=True)):
        if occasion := _occasion(was, guest, after, view, seat):
            found.append(GuestRemark(seat, guest.id, occasion, after.rounds_played + after.code.seed))
    # Among equals the turn to speak goes round the table.
    order = list(Occasion)
    found.sort(
        key=lambda remark: (order.index(remark.occasion), (remark.seat + remark.variety) % len(view.seats))
    )
    first_of_each = {remark.occasion: remark for remark in reversed(found)}
    chosen = [remark for remark in found if first_of_each[remark.occasion] is remark][:SPEAKERS]
    # Small talk fills a silence, and follows nothing else.
    return chosen[:1] + [
        remark for remark in chosen[1:] if order.index(remark.occasion) < order.index(Occasion.LOST_BIG)
    ]


def _occasion(was: Guest, guest: Guest, hustle: HustleState, view: View, seat: int) -> Occasion | None:
    net, big, gain = view.seats[seat].net, BIG * view.rules.lowest_bet, hustle.swap_gain
    patience = guest.person.habit.losses_to_leave
    plays_on = hustle.rounds_left > 0
    applies = {
        Occasion.CALLS_THE_BOSS: guest.suspicion >= ALARM,
        Occasion.LEAVES: guest.has_left and not was.has_left,
        Occasion.NEAR_TO_CALLING: guest.suspicion >= ALARMED and guest.suspicion > was.suspicion,
        Occasion.GROWS_WARY: was.suspicion < WARY <= guest.suspicion,
        Occasion.TAKEN_BIG: gain is not None and gain > 0 and net <= -big,
        Occasion.GIVEN_THE_HAND: gain is not None and gain < 0 and net > 0,
        Occasion.REASSURED: guest.suspicion < WARY <= was.suspicion,
        Occasion.ABOUT_TO_LEAVE: plays_on and net < 0 and patience == 1 - guest.streak,
        Occasion.WON_BIG: net >= big,
        Occasion.RAISES: plays_on and hustle.bet_of(guest) >= max(big, view.seats[seat].staked + 1),
        Occasion.LOST_BIG: net <= -big,
        Occasion.WON_SMALL: net > 0,
        Occasion.LOST_SMALL: net < 0,
    }
    return next((occasion for occasion in Occasion if applies[occasion]), None)
