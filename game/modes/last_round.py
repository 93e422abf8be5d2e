"""What each person needs from the last round of a match."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.engine.betting import fit_bet
from game.engine.enums import DEALER, Phase, Place
from game.engine.money import DOLLAR
from game.engine.rules import insurance_price
from game.engine.settlement import at_odds
from game.engine.view import View
from game.modes.summary import Placing, Summary


class Way(Enum):
    """Each is enough for what it claims. It need not be the only way."""

    # For the leader
    SAFE = auto()  # Whatever happens.
    SAFE_UP_TO = auto()  # With no more than `amount` at stake.
    AHEAD_UP_TO = auto()  # The same, of all who do not win.
    HOLD_POT = auto()  # By taking the pot, or a share of it.
    NARROW_LEAD = auto()  # Of `amount`, which no bet protects.
    # For the others
    LEVEL = auto()
    OUT_OF_REACH = auto()
    REBUY = auto()
    WIN_BET = auto()  # Of `amount`, if the leader does not win.
    OUTBET = auto()  # The same, even if the leader wins the bet that is placed.
    WIN_AS_LEADER_LOSES = auto()  # A bet of `amount`, as the leader loses `rival_amount`.
    TAKE_POT = auto()  # Alone, at a stake of `amount`.
    TAKE_POT_AS_LEADER_LOSES = auto()
    TAKE_POT_AS_ALL_LOSE = auto()
    MAKE_UP = auto()  # A gap of `amount`, for which there is no plain way.


class Need(NamedTuple):
    way: Way
    amount: int = 0
    rival_amount: int = 0


class Outlook(NamedTuple):
    person: Placing
    rival: Placing  # The best of the others.
    need: Need


def is_next(view: View, summary: Summary) -> bool:
    """Whether the next round to be dealt is the last of a contest."""
    between_rounds = view.phase in (Phase.BETTING, Phase.SETTLED)
    return between_rounds and summary.is_contest and view.round + 1 == summary.match_rounds


def outlooks(view: View, summary: Summary, bets: Mapping[int, int]) -> list[Outlook]:
    """One for each person, best first. `bets` are those that are known, or a pot's likely stake."""
    if not is_next(view, summary):
        return []
    found = []
    for person in summary.placings:
        if person.place is DEALER or person.place in view.humans:
            rivals = [other for other in summary.placings if other is not person]
            found.append(Outlook(person, rivals[0], _need(view, person, rivals, bets)))
    return found


def _need(view: View, person: Placing, rivals: list[Placing], bets: Mapping[int, int]) -> Need:
    place, best = person.place, rivals[0]
    gap = best.net - person.net
    if gap < 0:
        return _to_hold(view, person, rivals)
    if _most_won(view, place) + _most_lost(view, best.place) < gap:
        return Need(Way.OUT_OF_REACH)
    if place in view.rebuyers:
        return Need(Way.REBUY)
    if gap == 0:
        return Need(Way.LEVEL)
    if place is DEALER:
        return Need(Way.MAKE_UP, gap)
    if view.rules.pot:
        return _to_pass_at_pot(view, best.place, gap, bets.get(place, view.seats[place].bet))
    return _to_pass(view, place, best.place, gap, bets)


def _to_hold(view: View, leader: Placing, rivals: list[Placing]) -> Need:
    place, lead = leader.place, leader.net - rivals[0].net
    # What the leader can lose, and still be ahead of the best that anyone could do.
    spare = leader.net - max(rival.net + _most_won(view, rival.place) for rival in rivals)
    if spare > _most_lost(view, place):
        return Need(Way.SAFE)
    if place is DEALER or not view.seats[place].bet:
        return Need(Way.NARROW_LEAD, lead)
    if view.rules.pot:
        # The widest swing is a pot of every stake, one of which is the leader's loss.
        if stake := _largest_under(view, place, lead / (_seats_in(view) + 1)):
            return Need(Way.SAFE_UP_TO, stake)
        # An odd cent of a shared pot can go to the rival.
        return Need(Way.HOLD_POT) if lead > 1 else Need(Way.NARROW_LEAD, lead)
    if bet := _largest_under(view, place, spare):
        return Need(Way.SAFE_UP_TO, bet)
    bet = _largest_under(view, place, lead)
    return Need(Way.AHEAD_UP_TO, bet) if bet else Need(Way.NARROW_LEAD, lead)


def _to_pass(view: View, seat: int, leader: Place, gap: int, bets: Mapping[int, int]) -> Need:
    leaders_bet = 0 if leader is DEALER else bets.get(leader, 0)
    if leaders_bet and (bet := _smallest_over(view, seat, gap + leaders_bet)):
        return Need(Way.OUTBET, bet, leaders_bet)
    if bet := _smallest_over(view, seat, gap):
        return Need(Way.WIN_BET, bet)
    if leader is DEALER:
        return Need(Way.MAKE_UP, gap)
    highest = view.seats[seat].limits[1]
    if leaders_bet:
        loss = leaders_bet if highest + leaders_bet > gap else 0
    else:
        loss = _smallest_over(view, leader, gap - highest)
    return Need(Way.WIN_AS_LEADER_LOSES, highest, loss) if loss else Need(Way.MAKE_UP, gap)


def _to_pass_at_pot(view: View, leader: Place, gap: int, stake: int) -> Need:
    """The easiest way at this stake, or else at the lowest stake that has one."""
    playing = [index for index, seat in enumerate(view.seats) if seat.bet]
    # How many stakes each way gains on the leader. A dealer pays one to any winner.
    if leader is DEALER:
        swings = {Way.TAKE_POT: 2, Way.TAKE_POT_AS_ALL_LOSE: len(playing) + 1}
    elif leader in playing:
        swings = {
            Way.TAKE_POT: 1,
            Way.TAKE_POT_AS_LEADER_LOSES: 3,
            Way.TAKE_POT_AS_ALL_LOSE: len(playing) + 1,
        }
    else:
        swings = {Way.TAKE_POT: 1, Way.TAKE_POT_AS_ALL_LOSE: len(playing)}
    stake = max(stake, _smallest_over(view, playing[0], gap / max(swings.values())))
    way = next((way for way, stakes in swings.items() if stakes * stake > gap), None)
    return Need(way, stake) if way else Need(Way.MAKE_UP, gap)


def _smallest_over(view: View, seat: int, amount: float) -> int:
    """The seat's smallest bet above this amount, or 0 if it has none."""
    step, (lowest, highest) = view.rules.bet_step * DOLLAR, view.seats[seat].limits
    bet = max(lowest, int(amount // step + 1) * step)
    return bet if bet <= highest else 0


def _largest_under(view: View, seat: int, amount: float) -> int:
    """The seat's largest bet below this amount, or 0 if it has none."""
    step, (lowest, highest) = view.rules.bet_step * DOLLAR, view.seats[seat].limits
    bet = min(highest, (-int(-amount // step) - 1) * step)
    return bet if bet >= lowest else 0


# Bounds that no cards can pass, with every split, double, insurance and rebuy.


def _most_won(view: View, place: Place) -> int:
    rules = view.rules
    if place is DEALER:
        return sum(_most_lost(view, seat) for seat in range(len(view.seats)))
    bet = _highest_bet(view, place)
    if rules.pot:
        return bet * _seats_in(view)
    staked = min(_purse(view, place), bet * _most_stakes(view))
    won = max(at_odds(bet, rules.blackjack_pays), at_odds(staked, rules.twenty_one_pays))
    # Only a Charlie wins beside an insurance that does.
    return won + bet * (rules.offers_insurance and rules.charlie)


def _most_lost(view: View, place: Place) -> int:
    if place is DEALER:
        wins = [_most_won(view, seat) for seat in range(len(view.seats))]
        return max(wins) // _seats_in(view) if view.rules.pot else sum(wins)
    bet = _highest_bet(view, place)
    insurance = insurance_price(bet) * view.rules.offers_insurance
    return min(_purse(view, place), bet * _most_stakes(view) + insurance)


def _most_stakes(view: View) -> int:
    return view.rules.max_hands * (2 if view.rules.double else 1)


def _purse(view: View, seat: int) -> int:
    return view.seats[seat].purse + view.rules.start_chips * DOLLAR * (seat in view.rebuyers)


def _highest_bet(view: View, seat: int) -> int:
    if seat not in view.rebuyers:
        return view.seats[seat].limits[1]
    if view.rules.pot:
        return max(other.limits[1] for other in view.seats)
    return fit_bet(view.rules, _purse(view, seat))


def _seats_in(view: View) -> int:
    return sum(bool(seat.bet) for seat in view.seats) + len(view.rebuyers)
