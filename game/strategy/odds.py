"""The exact value of each action: the expected net per unit staked, with best play afterwards.

Where the dealer peeks, values are for one who has no blackjack, and the pack includes the hole card.
With no hole card, they allow for the blackjack that may still come.
"""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from game.engine.enums import Action
from game.engine.rules import Rules
from game.strategy.advice import TIE
from game.strategy.endless import EndlessSolver
from game.strategy.matrix import MatrixSolver
from game.strategy.model import (
    ACE,
    TEN,
    HandValues,
    Holding,
    Opponent,
    Pack,
    Solver,
    may_double,
    may_draw,
    payout,
    seat_draws,
)
from game.strategy.recursion import RecursiveSolver

Values = dict[Action, float]

# Between equal values, the action that stakes and risks the least comes first.
CAUTION = (Action.DECLINE, Action.STAND, Action.HIT, Action.SURRENDER, Action.DOUBLE, Action.SPLIT)


def solver_for(opponent: Opponent, holding: Holding, pack: Pack) -> Solver:
    if pack.endless:
        return EndlessSolver(opponent, holding, pack)
    pips = sum(value * count for value, count in enumerate(pack.counts, ACE))
    # With more pips than the seat can hold and the dealer can still draw to, a card is always left.
    if pips > (21 - holding.hard) + (20 - opponent.shown.hard):
        return MatrixSolver(opponent, holding, pack)
    return RecursiveSolver(opponent, holding, pack)


def opening_actions(rules: Rules, hand: Sequence[int]) -> list[Action]:
    """What a hand that has not been split may do, with chips to spare."""
    holding = Holding().plus(hand)
    if not may_draw(holding, rules.max_cards):
        return [Action.STAND]
    extras = {
        Action.DOUBLE: may_double(rules, holding),
        Action.SPLIT: rules.max_hands > 1 and hand[0] == hand[1],
        Action.SURRENDER: rules.surrender,
    }
    return [Action.STAND, Action.HIT, *(action for action in extras if extras[action] and len(hand) == 2)]


def opening_values(
    opponent: Opponent, hand: Sequence[int], pack: Pack, hand_values: HandValues | None = None
) -> Values:
    """For a hand that has not been split. Pass `hand_values` if they are already known."""
    holding = Holding().plus(hand)
    if holding.is_blackjack:
        return {Action.STAND: payout(opponent.rules.blackjack_pays) * (1 - opponent.late_blackjack(pack))}
    actions = opening_actions(opponent.rules, hand)
    values = plain_values(hand_values or solver_for(opponent, holding, pack).hand_values(), actions)
    if Action.SPLIT in actions:
        values[Action.SPLIT] = split_value(opponent, hand[0], pack, opponent.rules.max_hands - 2)
    return values


def plain_values(hand_values: HandValues, actions: Collection[Action]) -> Values:
    """The values of these actions, but for a split."""
    values = {
        Action.STAND: hand_values.stand,
        Action.HIT: hand_values.hit,
        Action.DOUBLE: hand_values.double,
        Action.SURRENDER: hand_values.surrender,
    }
    return {action: value for action, value in values.items() if action in actions}


def insurance_values(pack: Pack) -> Values:
    """Half a unit that pays 2 to 1 if the dealer's second card is a ten, whatever becomes of the hand."""
    return {Action.INSURE: (3 * pack.chance(TEN) - 1) / 2, Action.DECLINE: 0.0}


def best_of(values: Values) -> Action:
    highest = max(values.values())
    tied = [action for action, value in values.items() if highest - value <= TIE]
    return next((action for action in CAUTION if action in tied), tied[0])


class SplitHand(NamedTuple):
    """One card of a pair, played on by itself."""

    value: float
    paired_again: float | None  # Its value once it has drawn its like, if it can.


def split_value(
    opponent: Opponent, pair: int, pack: Pack, resplits: int, *, can_pay_double: bool = True
) -> float:
    """Twice one hand played best, which is exact, plus a close estimate of what resplits add."""

    def one_hand(left: Pack) -> SplitHand:
        solver = solver_for(opponent, Holding().plus([pair]), left)
        return split_hand(opponent, pair, left, solver.hand_values, can_pay_double=can_pay_double)

    return all_split_hands(opponent, pair, pack, resplits, one_hand)


def all_split_hands(
    opponent: Opponent, pair: int, pack: Pack, resplits: int, one_hand: Callable[[Pack], SplitHand]
) -> float:
    """The value of a split, given what one of its hands is worth on any pack."""
    value, paired_again = one_hand(pack)
    if pair == ACE and not opponent.rules.resplit_aces:
        resplits = 0
    if not resplits or paired_again is None:
        return 2 * value
    # A resplit swaps a paired hand for two new ones. Each is taken to gain as much as the first would.
    _, fewer = _pair_card(opponent, pair, pack)
    gain = 2 * one_hand(fewer).value - paired_again
    if gain <= 0:
        return 2 * value
    return 2 * value + gain * _expected_resplits(opponent, pair, pack, 2, resplits)


def split_hand(
    opponent: Opponent,
    pair: int,
    pack: Pack,
    with_card: Callable[[int], HandValues],
    *,
    can_pay_double: bool = True,
) -> SplitHand:
    """Value one card of the pair, given its values `with_card` of each kind that it may draw."""
    rules, holding = opponent.rules, Holding().plus([pair])
    doubles = can_pay_double and rules.double_after_split
    mean, paired_again = 0.0, None
    for value, chance, _ in seat_draws(opponent, pack):
        hand_values = with_card(value)
        worth = hand_values.stand
        if pair != ACE or rules.hit_split_aces:
            worth = max(worth, hand_values.hit)
            if doubles and may_double(rules, holding.plus([value])):
                worth = max(worth, hand_values.double)
        mean += chance * worth
        if value == pair:
            paired_again = worth
    return SplitHand(mean, paired_again)


def _pair_card(opponent: Opponent, pair: int, pack: Pack) -> tuple[float, Pack]:
    """The chance that the next card matches the pair, and the pack that it would leave."""
    draws = seat_draws(opponent, pack)
    return next(((chance, rest) for value, chance, rest in draws if value == pair), (0.0, pack))


def _expected_resplits(opponent: Opponent, pair: int, pack: Pack, waiting: int, allowed: int) -> float:
    """How many more splits there will be, with this many hands waiting for a second card."""
    if not waiting or not allowed:
        return 0.0
    chance, fewer = _pair_card(opponent, pair, pack)
    if not chance:
        return 0.0
    again = 1 + _expected_resplits(opponent, pair, fewer, waiting + 1, allowed - 1)
    return chance * again + (1 - chance) * _expected_resplits(opponent, pair, pack, waiting - 1, allowed)
