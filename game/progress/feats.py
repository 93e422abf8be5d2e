"""How far a settled round, or a run as it stands, goes towards each achievement."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from game.engine.cards import rank_of, score
from game.engine.enums import DEALER, Action, Place, Result
from game.engine.money import DOLLAR
from game.engine.view import View
from game.modes.hustle.state import HustleState
from game.modes.night.content import ROOMS, Tier
from game.modes.night.state import NightState
from game.modes.shift import round_of_shift
from game.progress.achievements import GOALS, Achievement
from game.session.saved_game import SavedGame
from game.storage.records.achievements import Feat
from game.storage.records.nights import Career
from game.strategy.advice import Standard
from game.strategy.roster import BotKind

_Count = tuple[Achievement, int]

# A night hands out chips and sets its own length.
_NOT_IN_A_NIGHT = (Achievement.ALL_IN, Achievement.HIGH_ROLLER, Achievement.MARATHON)
_FOR_WINNING = {
    Tier.TOURIST: Achievement.NIGHT_TOURIST,
    Tier.REGULAR: Achievement.NIGHT_REGULAR,
    Tier.SHARK: Achievement.NIGHT_SHARK,
}


def of_round(save: SavedGame, view: View, place: Place, standard: Standard) -> tuple[Feat, ...]:
    """For that place, in the round on show. A crooked dealer's rounds prove nothing."""
    if save.mode.crooked_dealer:
        return ()
    tally = save.totals[place]
    counts = [
        *(_as_dealer(save, view) if place is DEALER else _as_player(save, view, place)),
        (Achievement.STREAK_5, tally.streak),
        (Achievement.STREAK_10, tally.streak),
        (Achievement.MARATHON, tally.rounds),
        (Achievement.FIFTY_BEST, tally.marks[standard].best_run),
    ]
    barred = _NOT_IN_A_NIGHT if isinstance(save.mode, NightState) else ()
    return _feats(count for count in counts if count[0] not in barred)


def of_night(night: NightState, chips: int, par: int | None, career: Career) -> tuple[Feat, ...]:
    """`chips` are in cents. `par` is given once the night is over."""
    rooms = len(night.cleared)
    return _feats(
        [
            (Achievement.NIGHT_BOSS, rooms),
            (_FOR_WINNING[night.code.tier], rooms),
            (Achievement.NIGHT_FLAWLESS, 0 if night.slip_count else rooms),
            (Achievement.NIGHT_MULTIPLIER, night.multiplier),
            (Achievement.NIGHT_BIG_HAND, night.best_hand),
            (Achievement.NIGHT_PAR, _against_par(night.score, par)),
            (Achievement.NIGHT_DAILY, career.streak),
            (Achievement.NIGHT_COLLECTOR, career.charms_met),
            (Achievement.NIGHT_SWAPS, night.swap_count),
            (Achievement.NIGHT_READS, night.read_count),
            (Achievement.NIGHT_RICH, chips // DOLLAR),
            (Achievement.NIGHT_MARKS, night.work_count),
            (Achievement.NIGHT_ENCORE, max(0, rooms - ROOMS)),
            (Achievement.NIGHT_LADDER, night.code.rung if night.is_won else 0),
        ]
    )


def of_hustle(hustle: HustleState, par: int | None) -> tuple[Feat, ...]:
    """`par` is given once the hustle is over."""
    cleared = hustle.cleared
    at_first_try = list(takewhile(lambda shift: shift.attempts == 1, cleared))
    return _feats(
        [
            (Achievement.HUSTLE_SHIFT, len(cleared)),
            (Achievement.HUSTLE_WIN, len(cleared)),
            (Achievement.HUSTLE_FLAWLESS, len(at_first_try)),
            (Achievement.HUSTLE_PAR, _against_par(hustle.score, par) if hustle.is_won else 0),
            (Achievement.HUSTLE_STING, hustle.best_round // DOLLAR),
            (Achievement.HUSTLE_WHISKER, max((shift.suspicion for shift in cleared), default=0)),
            (Achievement.HUSTLE_GIFTS, hustle.gift_count if hustle.is_won else 0),
            (Achievement.HUSTLE_FORTUNE, hustle.score // DOLLAR),
        ]
    )


def _against_par(points: int, par: int | None) -> int:
    """Per cent of the least score that beats it."""
    return 0 if par is None else 100 * points // (par + 1)


def _feats(counts: Iterable[_Count]) -> tuple[Feat, ...]:
    return tuple(Feat(key, min(count, GOALS[key]), GOALS[key]) for key, count in counts if count)


def _as_player(save: SavedGame, view: View, index: int) -> Iterator[_Count]:
    seat = view.seats[index]
    hands, won = seat.hands, seat.net > 0
    playing = [other for other in view.seats if other.hands]
    yield Achievement.NATURAL, int(seat.has_blackjack)
    for hand in hands:
        yield Achievement.FIVE_CARD_21, len(hand.cards) if hand.total == 21 else 0
        yield Achievement.THREE_SEVENS, len(list(takewhile(lambda card: rank_of(card) == "7", hand.cards)))
        yield Achievement.DOUBLE, int(hand.doubled and hand.result is Result.WIN)
    if len(hands) > 1:
        wins = [hand.result is Result.WIN for hand in hands]
        yield Achievement.SPLIT, any(wins) + all(wins)
    if won and seat.purse - seat.net - seat.staked < view.rules.bet_step * DOLLAR:
        yield Achievement.ALL_IN, seat.staked // DOLLAR
    if view.rules.pot and won and sum(other.net > 0 for other in playing) == 1:
        yield Achievement.WHOLE_POT, len(playing)
    # Going by winnings, since a purse may hold chips that were bought.
    yield Achievement.HIGH_ROLLER, max(0, view.rules.start_chips + save.totals[index].net // DOLLAR)


def _as_dealer(save: SavedGame, view: View) -> Iterator[_Count]:
    playing = [seat for seat in view.seats if seat.hands]
    if save.shift and save.shift.tallies.dealer.net > 0:
        yield Achievement.GOOD_SHIFT, round_of_shift(view.round)
    if {hand.result for seat in playing for hand in seat.hands} <= {Result.LOSE, Result.BUST}:
        yield Achievement.CLEAN_SWEEP, len(playing)
    draws = [step for step in save.steps if step.seat is DEALER and step.action is Action.HIT]
    by_choice = bool(draws) and not view.rules.dealer_must_draw(*score(draws[-1].cards))
    yield Achievement.NERVE, int(by_choice and view.dealer.total == 21)
    broke = [seat.bot for seat in playing if seat.purse < view.rules.lowest_bet]
    yield Achievement.ORACLE, int(BotKind.ORACLE in broke)
