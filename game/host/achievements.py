"""The achievements, and which of them a settled round earns."""

from collections.abc import Iterator

from msgspec import Struct

from game.engine.cards import rank_of, score
from game.engine.enums import DEALER, Action, Result
from game.engine.money import DOLLAR
from game.engine.rules import SHIFT_ROUNDS
from game.engine.view import View
from game.storage.saves import SavedGame


class Achievement(Struct, frozen=True):
    key: str  # Stored in the records, so it never changes.
    title: str
    text: str


ACHIEVEMENTS = {
    key: Achievement(key, title, text)
    for key, title, text in (
        ("natural", "A Natural", "Be dealt a blackjack"),
        ("five-card-21", "The Long Way Round", "Make 21 with five cards or more"),
        ("three-sevens", "Three Sevens", "Make 21 with three sevens"),
        ("double", "Double or Nothing", "Win a hand after doubling"),
        ("split", "Divide and Conquer", "Split, and win every hand"),
        ("all-in", "All In", "Stake your last chip, $100 or more in all, and win"),
        ("whole-pot", "Winner Takes All", "Be the only winner of a pot among three seats or more"),
        ("streak-5", "On a Roll", "Win five rounds running"),
        ("streak-10", "Untouchable", "Win ten rounds running"),
        ("high-roller", "High Roller", "Turn your starting chips into five times as many"),
        ("marathon", "Last to Leave", "Play a hundred rounds of one game"),
        ("fifty-best", "By the Numbers", "Make fifty best plays running in one game, unaided"),
        ("good-shift", "The House Wins", "Finish a shift as dealer in profit"),
        ("clean-sweep", "Clean Sweep", "As dealer, beat every hand of three seats or more"),
        ("nerve", "Nerves of Steel", "As dealer, draw by choice to exactly 21"),
        ("oracle", "Oracle Breaker", "As dealer, leave the oracle unable to bet"),
    )
}


def feats(save: SavedGame, view: View, seat: int) -> tuple[str, ...]:
    """The keys that the round on show earns for that seat, or for the dealer."""
    tests = _as_dealer(save, view) if seat == DEALER else _as_player(save, view, seat)
    tally = save.totals[seat]
    shared = (
        ("streak-5", tally.streak >= 5),
        ("streak-10", tally.streak >= 10),
        ("marathon", tally.wins + tally.losses + tally.pushes >= 100),
        ("fifty-best", tally.best_run >= 50),
    )
    return tuple(key for key, holds in (*tests, *shared) if holds)


def _as_player(save: SavedGame, view: View, index: int) -> Iterator[tuple[str, bool]]:
    seat = view.seats[index]
    hands, won = seat.hands, seat.net > 0
    playing = [other for other in view.seats if other.hands]
    yield "natural", seat.has_blackjack
    yield "five-card-21", any(hand.total == 21 and len(hand.cards) >= 5 for hand in hands)
    yield "three-sevens", any(list(map(rank_of, hand.cards)) == ["7"] * 3 for hand in hands)
    yield "double", any(hand.doubled and hand.result is Result.WIN for hand in hands)
    yield "split", len(hands) > 1 and all(hand.result is Result.WIN for hand in hands)
    left_behind = seat.purse - seat.net - seat.staked
    yield "all-in", won and seat.staked >= 100 * DOLLAR and left_behind < view.rules.bet_step * DOLLAR
    alone = sum(other.net > 0 for other in playing) == 1
    yield "whole-pot", view.rules.pot and won and alone and len(playing) >= 3
    yield "high-roller", seat.purse >= 5 * view.rules.start_chips * DOLLAR


def _as_dealer(save: SavedGame, view: View) -> Iterator[tuple[str, bool]]:
    playing = [seat for seat in view.seats if seat.hands]
    results = {hand.result for seat in playing for hand in seat.hands}
    yield "good-shift", view.round % SHIFT_ROUNDS == 0 and save.shift[DEALER].net > 0
    yield "clean-sweep", len(playing) >= 3 and results <= {Result.LOSE, Result.BUST}
    draws = [step for step in save.steps if step.seat == DEALER and step.action is Action.HIT]
    by_choice = bool(draws) and not view.rules.dealer_must_draw(*score(draws[-1].cards))
    yield "nerve", by_choice and view.dealer.total == 21
    yield "oracle", any(seat.bot == "oracle" and seat.purse < view.rules.lowest_bet for seat in playing)
