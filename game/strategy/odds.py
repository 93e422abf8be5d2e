"""The exact value of each action: the expected net per unit staked, with best play afterwards.

Values are for a dealer who has peeked and has no blackjack, and for a pack that includes the hole card.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache

from game.engine.enums import Action
from game.engine.rules import PAYOUTS, Rules
from game.strategy.advice import TIE
from game.strategy.matrix import MatrixSolver
from game.strategy.model import ACE, TEN, Holding, Opponent, Outlook, Pack, Solver, may_draw, seat_draws
from game.strategy.recursion import Recursion, RecursiveSolver

Values = dict[Action, float]

SURRENDER_VALUE = -0.5
# Between equal values, the action that stakes and risks the least comes first.
_CAUTION = (Action.DECLINE, Action.STAND, Action.HIT, Action.SURRENDER, Action.DOUBLE, Action.SPLIT)


def solver_for(opponent: Opponent, holding: Holding, pack: Pack) -> Solver:
    if pack.endless:
        return RecursiveSolver(_endless_recursion(opponent), holding, pack)
    pips = sum(value * count for value, count in enumerate(pack.counts, ACE))
    # With more pips than the seat can hold and the dealer can still draw to, a card is always left.
    if pips > (21 - holding.hard) + (20 - opponent.up):
        return MatrixSolver(opponent, holding, pack)
    return RecursiveSolver(Recursion(opponent), holding, pack)


@lru_cache(maxsize=20)
def _endless_recursion(opponent: Opponent) -> Recursion:
    return Recursion(opponent)


def opening_actions(rules: Rules, hand: Sequence[int]) -> list[Action]:
    """What a hand that has not been split may do, with chips to spare."""
    if not may_draw(Holding().plus(hand), rules.max_cards):
        return [Action.STAND]
    extras = {
        Action.DOUBLE: rules.double,
        Action.SPLIT: rules.max_hands > 1 and hand[0] == hand[1],
        Action.SURRENDER: rules.surrender,
    }
    return [Action.STAND, Action.HIT, *(action for action in extras if extras[action] and len(hand) == 2)]


def opening_values(
    opponent: Opponent, hand: Sequence[int], pack: Pack, outlook: Outlook | None = None
) -> Values:
    """For a hand that has not been split. Pass its outlook if that is already known."""
    holding = Holding().plus(hand)
    if holding.cards == 2 and holding.total == 21:
        pays, per = PAYOUTS[opponent.rules.blackjack_pays]
        return {Action.STAND: pays / per}
    actions = opening_actions(opponent.rules, hand)
    values = plain_values(outlook or solver_for(opponent, holding, pack).outlook(), actions)
    if Action.SPLIT in actions:
        values[Action.SPLIT] = split_value(opponent, hand[0], pack, opponent.rules.max_hands - 2)
    return values


def plain_values(outlook: Outlook, actions: Collection[Action]) -> Values:
    """The values of these actions, but for a split."""
    values = {
        Action.STAND: outlook.stand,
        Action.HIT: outlook.hit,
        Action.DOUBLE: outlook.double,
        Action.SURRENDER: SURRENDER_VALUE,
    }
    return {action: value for action, value in values.items() if action in actions}


def insurance_values(pack: Pack) -> Values:
    """Half a unit that pays 2 to 1 if the hole card is a ten. It leaves the hand's own value as it is."""
    return {Action.INSURE: (3 * pack.chance(TEN) - 1) / 2, Action.DECLINE: 0.0}


def best_of(values: Values) -> Action:
    highest = max(values.values())
    tied = [action for action, value in values.items() if highest - value <= TIE]
    return next((action for action in _CAUTION if action in tied), tied[0])


def split_value(
    opponent: Opponent, pair: int, pack: Pack, resplits: int, *, may_double: bool = True
) -> float:
    """Twice one hand played best, which is exact, plus a close estimate of what resplits add."""
    one_hand, paired_again = _split_hand(opponent, pair, pack, may_double)
    if pair == ACE and not opponent.rules.resplit_aces:
        resplits = 0
    if not resplits or paired_again is None:
        return 2 * one_hand
    # A resplit swaps a paired hand for two new ones. Each is taken to gain as much as the first would.
    _, fewer = _pair_card(opponent, pair, pack)
    gain = 2 * _split_hand(opponent, pair, fewer, may_double)[0] - paired_again
    return 2 * one_hand + max(gain, 0.0) * _expected_resplits(opponent, pair, pack, 2, resplits)


def _split_hand(opponent: Opponent, pair: int, pack: Pack, may_double: bool) -> tuple[float, float | None]:
    """The value of one card of the pair, and its value once it has drawn its like, if it can."""
    may_double = may_double and opponent.rules.double and opponent.rules.double_after_split
    solver = solver_for(opponent, Holding().plus([pair]), pack)
    mean, paired_again = 0.0, None
    for value, chance, _ in seat_draws(pack, opponent.blackjack_card):
        outlook = solver.outlook(value)
        worth = outlook.stand
        if pair != ACE:
            worth = max(worth, outlook.hit, outlook.double if may_double else worth)
        mean += chance * worth
        if value == pair:
            paired_again = worth
    return mean, paired_again


def _pair_card(opponent: Opponent, pair: int, pack: Pack) -> tuple[float, Pack]:
    """The chance that the next card matches the pair, and the pack that it would leave."""
    draws = seat_draws(pack, opponent.blackjack_card)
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
