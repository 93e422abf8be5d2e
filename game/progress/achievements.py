"""The achievements, and which of them a settled round earns."""

from collections.abc import Iterator
from enum import StrEnum

from game.engine.cards import rank_of, score
from game.engine.enums import DEALER, Action, Place, Result
from game.engine.money import DOLLAR
from game.engine.view import View
from game.modes.mode import News
from game.modes.shift import Shift, ends_shift
from game.session.saved_game import SavedGame


class Achievement(StrEnum):
    """The values are stored in the records, so they never change."""

    NATURAL = "natural"
    FIVE_CARD_21 = "five-card-21"
    THREE_SEVENS = "three-sevens"
    DOUBLE = "double"
    SPLIT = "split"
    ALL_IN = "all-in"
    WHOLE_POT = "whole-pot"
    STREAK_5 = "streak-5"
    STREAK_10 = "streak-10"
    HIGH_ROLLER = "high-roller"
    MARATHON = "marathon"
    FIFTY_BEST = "fifty-best"
    GOOD_SHIFT = "good-shift"
    CLEAN_SWEEP = "clean-sweep"
    NERVE = "nerve"
    ORACLE = "oracle"


class Earned(News, frozen=True):
    name: str
    achievement: Achievement


def feats(save: SavedGame, view: View, place: Place) -> tuple[Achievement, ...]:
    """What the round on show earns for that place."""
    tests = _as_dealer(save, view) if place is DEALER else _as_player(view, place)
    tally = save.totals[place]
    shared = (
        (Achievement.STREAK_5, tally.streak >= 5),
        (Achievement.STREAK_10, tally.streak >= 10),
        (Achievement.MARATHON, tally.rounds >= 100),
        (Achievement.FIFTY_BEST, tally.best_run >= 50),
    )
    return tuple(key for key, holds in (*tests, *shared) if holds)


def _as_player(view: View, index: int) -> Iterator[tuple[Achievement, bool]]:
    seat = view.seats[index]
    hands, won = seat.hands, seat.net > 0
    playing = [other for other in view.seats if other.hands]
    yield Achievement.NATURAL, seat.has_blackjack
    yield Achievement.FIVE_CARD_21, any(hand.total == 21 and len(hand.cards) >= 5 for hand in hands)
    yield Achievement.THREE_SEVENS, any(list(map(rank_of, hand.cards)) == ["7"] * 3 for hand in hands)
    yield Achievement.DOUBLE, any(hand.doubled and hand.result is Result.WIN for hand in hands)
    yield Achievement.SPLIT, len(hands) > 1 and all(hand.result is Result.WIN for hand in hands)
    nothing_left = seat.purse - seat.net - seat.staked < view.rules.bet_step * DOLLAR
    yield Achievement.ALL_IN, won and seat.staked >= 100 * DOLLAR and nothing_left
    alone = sum(other.net > 0 for other in playing) == 1
    yield Achievement.WHOLE_POT, view.rules.pot and won and alone and len(playing) >= 3
    yield Achievement.HIGH_ROLLER, seat.purse >= 5 * view.rules.start_chips * DOLLAR


def _as_dealer(save: SavedGame, view: View) -> Iterator[tuple[Achievement, bool]]:
    playing = [seat for seat in view.seats if seat.hands]
    results = {hand.result for seat in playing for hand in seat.hands}
    in_profit = isinstance(save.mode, Shift) and save.mode.tallies.dealer.net > 0
    yield Achievement.GOOD_SHIFT, in_profit and ends_shift(view.round)
    yield Achievement.CLEAN_SWEEP, len(playing) >= 3 and results <= {Result.LOSE, Result.BUST}
    draws = [step for step in save.steps if step.seat is DEALER and step.action is Action.HIT]
    by_choice = bool(draws) and not view.rules.dealer_must_draw(*score(draws[-1].cards))
    yield Achievement.NERVE, by_choice and view.dealer.total == 21
    broke = [seat.bot for seat in playing if seat.purse < view.rules.lowest_bet]
    yield Achievement.ORACLE, "oracle" in broke
