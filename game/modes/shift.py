"""The dealer's game, which is summed up and ranked in shifts."""

import math
from typing import Annotated

from msgspec import Meta, structs

from game.engine import rising
from game.engine.audit import MAX_NUMBER
from game.engine.enums import DEALER, Action, Result
from game.engine.settlement import payouts, standing_result
from game.engine.state import State
from game.engine.view import View
from game.modes.mode import Mode, ModeGame, News
from game.modes.quota import Quota, targets
from game.modes.summary import Summary, summarise
from game.modes.tally import Tallies, add_round, check_tallies, fresh_tallies
from game.strategy.advice import Standard
from game.strategy.grade import Grade

SHIFT_ROUNDS = 20


class ShiftEnded(News, frozen=True):
    summary: Summary


class Shift(Mode, tag="shift"):
    tallies: Tallies  # Of the present shift.
    pot_stakes: Annotated[int, Meta(ge=0, le=MAX_NUMBER)] = 0  # Their sum, since the dealer sets them.

    def start_round(self, view: View) -> None:
        if round_of_shift(view.round) == 1:
            self.tallies, self.pot_stakes = fresh_tallies(view), 0
        if view.rules.pot:
            self.pot_stakes += max(seat.bet for seat in view.seats)

    def hear_decision(self, game: ModeGame, action: Action, grade: Grade) -> None:
        decider = game.view().decider
        assert decider is not None
        self.tallies[decider].add_decision(grade)

    def end_round(self, game: ModeGame, view: View) -> None:
        add_round(self.tallies, view)
        if ends_shift(view.round):
            game.announce(ShiftEnded(summarise(view, self.tallies, Standard.EXACT, self.quota(view))))

    def quota(self, view: View, last_round: int | None = None) -> Quota:
        """How the shift of the latest round stands. The end of a match can cut it short."""
        earlier = max(0, view.round - 1) // SHIFT_ROUNDS
        rounds = min(SHIFT_ROUNDS, last_round - earlier * SHIFT_ROUNDS) if last_round else SHIFT_ROUNDS
        # A seat that has had no chips all shift adds nothing to the quota.
        tallies = zip(view.seats, self.tallies.seats, strict=True)
        opponents = [seat.bot for seat, tally in tallies if tally.peak >= view.rules.lowest_bet]
        stake = self.pot_stakes // round_of_shift(view.round)
        if view.rising_over and not view.rules.pot:
            stake = _rising_unit(view, earlier * SHIFT_ROUNDS + 1)
        return Quota(earlier + 1, self.tallies.dealer.net, targets(view.rules, opponents, rounds, stake))

    def check(self, state: State) -> None:
        check_tallies(self.tallies, len(state.seats))


def _rising_unit(view: View, first: int) -> int:
    """The steady lowest bet that would swing a shift as much as its rising ones do."""
    rounds = range(first, min(first + SHIFT_ROUNDS, view.rising_over + 1))
    bets = [rising.lowest_bet(view.rules, view.rising_over, round) for round in rounds]
    # A bot's usual bet is two lowest bets, so only a rise beyond that tells.
    return round(math.hypot(*bets) / math.sqrt(len(bets)) / 2)


def opening_quota(view: View, round: int, last_round: int | None) -> Quota:
    """The quota of the shift that this round opens, even before it is dealt."""
    shift, opening = Shift(fresh_tallies(view)), structs.replace(view, round=round)
    shift.start_round(opening)
    return shift.quota(opening, last_round)


def round_of_shift(round: int) -> int:
    """A round's number within its shift, from 1."""
    return (round - 1) % SHIFT_ROUNDS + 1


def ends_shift(round: int) -> bool:
    return round_of_shift(round) == SHIFT_ROUNDS


def routine_move(view: View) -> Action | None:
    """A human dealer's move when there is nothing to weigh: a required draw, or a stand that beats all."""
    if view.decider is not DEALER or Action.REVEAL in view.legal:
        return None
    if Action.STAND not in view.legal:
        return Action.HIT
    return Action.STAND if beats_every_hand(view) else None


def beats_every_hand(view: View) -> bool:
    """Whether the dealer's total beats all the hands that are still open."""
    totals = [hand.total for seat in view.seats for hand in seat.hands if hand.result is None]
    return all(standing_result(view.rules, total, view.dealer.total) is Result.LOSE for total in totals)


def net_by_standing(view: View) -> int:
    """What the round would bring the dealer, who stood now."""
    hands = [
        (hand.result or standing_result(view.rules, hand.total, view.dealer.total), hand.stake, hand.total)
        for seat in view.seats
        for hand in seat.hands
    ]
    return view.house_net - sum(payouts(view.rules, hands))
