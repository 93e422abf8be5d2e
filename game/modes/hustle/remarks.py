"""Which guests speak after a round, and about what. `text/hustle_remarks.py` has the words."""

from enum import StrEnum, auto

from msgspec import Struct

from game.engine.view import View
from game.modes.hustle.guests import ALARM, ALARMED, WARY
from game.modes.hustle.state import HustleState

SPEAKERS = 2  # At most, after a round.
BIG = 4  # Lowest bets.
PAUSE = 3  # Other remarks, before the same small talk comes round again.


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
    TAKEN_SMALL = auto()  # By a swap.
    WON_BIG = auto()
    RAISES = auto()  # By habit, the next bet is big, and bigger than the last.
    LOST_BIG = auto()
    WON_SMALL = auto()
    LOST_SMALL = auto()


_SMALL_TALK = {Occasion.WON_BIG, Occasion.RAISES, Occasion.LOST_BIG, Occasion.WON_SMALL, Occasion.LOST_SMALL}


class GuestRemark(Struct, frozen=True):
    seat: int
    guest: str  # An id in `CAST`.
    occasion: Occasion
    variety: int  # Picks among the wordings. It goes up by one each time that the occasion is spoken of.
    is_first: bool = True  # Whether this guest has yet to speak of it.


def remarks_on(before: HustleState, after: HustleState, view: View) -> list[GuestRemark]:
    """`before` has the guests as they were ahead of any swap, and `after` once the round is counted."""
    spoken_of = [occasion for _, occasion in after.said]
    remarks: dict[Occasion, GuestRemark] = {}
    seats = len(after.guests)
    # Of several guests with the same to say, the turn to speak goes round the table.
    for seat in ((turn + after.rounds_played) % seats for turn in range(seats)):
        guest = after.guests[seat]
        occasion = _occasion(before, after, view, seat)
        if occasion and not (occasion in _SMALL_TALK and occasion in spoken_of[-PAUSE:]):
            variety = after.code.seed + spoken_of.count(occasion)
            is_first = (guest.id, occasion) not in after.said
            remarks.setdefault(occasion, GuestRemark(seat, guest.id, occasion, variety, is_first))
    chosen = [remarks[occasion] for occasion in Occasion if occasion in remarks][:SPEAKERS]
    # Small talk fills a silence, and follows nothing else.
    return chosen[:1] + [remark for remark in chosen[1:] if remark.occasion not in _SMALL_TALK]


def _occasion(before: HustleState, hustle: HustleState, view: View, seat: int) -> Occasion | None:
    was, guest = before.guests[seat], hustle.guests[seat]
    net, big = view.seats[seat].net, BIG * view.rules.lowest_bet
    swap_paid = (hustle.swap_gain or 0) > 0
    patience = guest.person.habit.losses_to_leave
    plays_on = hustle.rounds_left > 0
    raises = hustle.habitual_units(guest) >= max(BIG, before.habitual_units(was) + 1)
    applies = {
        Occasion.CALLS_THE_BOSS: guest.suspicion >= ALARM,
        Occasion.LEAVES: guest.has_left and not was.has_left,
        Occasion.NEAR_TO_CALLING: guest.suspicion >= ALARMED and guest.suspicion > was.suspicion,
        Occasion.GROWS_WARY: was.suspicion < WARY <= guest.suspicion,
        Occasion.TAKEN_BIG: swap_paid and net <= -big,
        Occasion.GIVEN_THE_HAND: hustle.made_a_gift and net > 0,
        Occasion.REASSURED: guest.suspicion < WARY <= was.suspicion,
        Occasion.ABOUT_TO_LEAVE: plays_on and net < 0 and patience == 1 - guest.streak,
        Occasion.TAKEN_SMALL: swap_paid and net < 0,
        Occasion.WON_BIG: net >= big,
        Occasion.RAISES: plays_on and raises and guest.suspicion < WARY,
        Occasion.LOST_BIG: net <= -big,
        Occasion.WON_SMALL: net > 0,
        Occasion.LOST_SMALL: net < 0,
    }
    return next((occasion for occasion in Occasion if applies[occasion]), None)
