"""The index plays of a table, derived from exact values on shoes typical of each Hi-Lo true count.

A typical shoe has the table's own cards, with the high ones thickened and the low ones thinned until it
has the count. Each hand is solved on a few such shoes, and a smooth curve gives its values in between.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import cast

import numpy as np
from msgspec import structs

from game.engine.cards import DECK
from game.engine.enums import Action
from game.engine.rules import Rules
from game.strategy.advice import Holds, Situation
from game.strategy.chart import chart_for, dealer_columns, typical_hands
from game.strategy.counting import true_count_of
from game.strategy.index_plays import IndexPlay
from game.strategy.index_worth import Curves, Decision, Seen, Ways, centred_tags, gains
from game.strategy.model import (
    ACE,
    VALUES,
    Holding,
    Opponent,
    Pack,
    Solver,
    dealt_hands,
    may_draw,
    playing_rules,
)
from game.strategy.odds import Values, best_of, insurance_values, opening_values, plain_values, solver_for
from game.strategy.results import Cell
from game.strategy.systems import System
from game.workers import Progress

# One column's solver for each typical pack.
Solvers = dict[Pack, Solver]

_COUNTS = range(-7, 11)  # An index lies between two of these: from −6 to +10.
_INSURANCE_COUNTS = range(-20, 21)  # Decks with more or fewer tens move this index a long way.
_SOLVED_COUNTS = (-5, 0, 4, 9)  # More would move only indices that lie on the edge of a step.
_CURVE_DEGREE = len(_SOLVED_COUNTS) - 1


def indices_for(rules: Rules, system: System, progress: Progress | None = None) -> tuple[IndexPlay, ...]:
    """Derive a table's index plays, the most valuable first. Cancelling `progress` raises CancelledError.

    The penetration changes only their worth, and so their order.
    """
    if not rules.decks:
        return ()
    progress = progress or Progress()
    plays, decisions = _insurance(rules) if rules.offers_insurance else ([], [])
    columns = dealer_columns(playing_rules(rules))
    for done, shown in enumerate(columns):
        progress.report(done, len(columns))
        more_plays, more_decisions = _column(playing_rules(rules), shown)
        plays += more_plays
        decisions += more_decisions
    progress.report(len(columns), len(columns))
    ranked = sorted(gains(rules, plays, decisions).items(), key=lambda entry: -entry[1])
    # An index on the very edge of a step can lose a trifle.
    return tuple(structs.replace(play, gain=max(gain, 0.0)) for play, gain in ranked)


def _insurance(rules: Rules) -> tuple[list[IndexPlay], list[Decision]]:
    shoe, hand = Pack.full(rules), Situation(Holds.INSURANCE)
    if not shoe.chance(ACE):
        return [], []
    packs = [_typical_pack(rules, Holding().plus([ACE]), count) for count in _SOLVED_COUNTS]
    curves = _fit(shoe, [(pack, insurance_values(pack)) for pack in packs], _INSURANCE_COUNTS)
    ways: dict[Seen, float] = defaultdict(float)
    for cards, chance in dealt_hands(shoe.without(ACE), 2):
        ways[Seen().plus([ACE, *cards])] += shoe.chance(ACE) * chance
    decision = Decision(hand, curves, _INSURANCE_COUNTS, Action.DECLINE, ways)
    return list(_turns(hand, curves, _INSURANCE_COUNTS)), [decision]


@lru_cache(maxsize=104)  # Every open hand at four tables.
def _column(rules: Rules, shown: Holding) -> tuple[list[IndexPlay], list[Decision]]:
    """Find the index plays against one column of the chart, and the decisions that they bear on."""
    dealt, drawn = _arrivals(rules, shown)
    packs = [_typical_pack(rules, shown, count) for count in _SOLVED_COUNTS]
    solvers = {pack: solver_for(Opponent(rules, shown), Holding(), pack) for pack in packs}
    stiffs = _drawn_stiffs(rules, shown, solvers)
    plays, decisions = [], []
    for hand, curves in _hand_curves(rules, shown, solvers).items():
        # A hand that comes of a hit or a split has fewer choices, and they have indices of their own.
        actions = _later_actions(rules, hand)
        later: Curves = {action: curve for action, curve in curves.items() if action in actions}
        for choices, ways in ((curves, dealt[hand]), (stiffs.get(hand, later), drawn[hand])):
            charted = next(action for action in _cell(rules, hand, shown) if action in choices)
            decisions.append(Decision(hand, choices, _COUNTS, charted, ways))
        if hand in stiffs and drawn[hand]:
            # One index serves a total however many cards make it.
            later = _mean([(later, sum(dealt[hand].values())), (stiffs[hand], sum(drawn[hand].values()))])
        arising = [choices for choices, ways in ((curves, dealt[hand]), (later, drawn[hand])) if ways]
        plays += _merged(play for choices in arising for play in _turns(hand, choices, _COUNTS))
    return plays, decisions


def _later_actions(rules: Rules, hand: Situation) -> Collection[Action]:
    if hand.holds is not Holds.PAIR:
        return Action.HIT, Action.STAND
    return Action.HIT, Action.STAND, Action.SPLIT, *([Action.DOUBLE] if rules.double_after_split else [])


def _merged(plays: Iterable[IndexPlay]) -> list[IndexPlay]:
    """Keep one play between the same two actions. If their indices differ, the commoner count wins."""
    kept: dict[frozenset[Action], IndexPlay] = {}
    for play in sorted(plays, key=lambda play: abs(play.index)):
        kept.setdefault(frozenset((play.play, play.otherwise)), play)
    return list(kept.values())


def _turns(hand: Situation, curves: Curves, counts: range) -> Iterator[IndexPlay]:
    """Find each count at which the best action changes."""
    best = [best_of(dict(zip(curves, values, strict=True))) for values in zip(*curves.values(), strict=True)]
    for index, (below, above) in zip(counts[1:], pairwise(best), strict=True):
        if below is not above:
            yield IndexPlay(hand, above, below, index)


def _hand_curves(rules: Rules, shown: Holding, solvers: Solvers) -> dict[Situation, Curves]:
    """Value each row of the chart at each count, as a mean over the cards that make it."""
    shoe, opponent = Pack.full(rules), Opponent(rules, shown)
    alike: dict[Situation, list[tuple[Curves, float]]] = defaultdict(list)
    for hand, chance in typical_hands(rules, _typical_pack(rules, shown, 0), 2):
        solved = []
        for pack, solver in solvers.items():
            rest = pack.without(*hand)
            solved.append((rest, opening_values(opponent, hand, rest, solver.hand_values(*hand))))
        curves = _fit(shoe, solved, _COUNTS)
        if Action.SPLIT in curves:
            alike[Situation.against(Holds.PAIR, hand[0], shown)].append((curves, chance))
        unsplit: Curves = {action: curve for action, curve in curves.items() if action is not Action.SPLIT}
        alike[Situation.of_total(Holding().plus(hand), shown)].append((unsplit, chance))
    return {hand: _mean(hands) for hand, hands in alike.items()}


def _drawn_stiffs(rules: Rules, shown: Holding, solvers: Solvers) -> dict[Situation, Curves]:
    """Value the hard totals from 12 to 16 as hands of three cards.

    In few decks these stand sooner than those of two, as they hold the small cards that a hit would want.
    """
    if rules.charlie or rules.max_cards == 4:
        return {}  # There a third card makes it another decision, which must not set the index of all.
    shoe = Pack.full(rules)
    alike: dict[Situation, list[tuple[Curves, float]]] = defaultdict(list)
    for hand, chance in dealt_hands(_typical_pack(rules, shown, 0), 3):
        holding = Holding().plus(hand)
        if not holding.soft and 12 <= holding.total <= 16:
            solved = [
                (pack.without(*hand), plain_values(solver.hand_values(*hand), (Action.HIT, Action.STAND)))
                for pack, solver in solvers.items()
            ]
            alike[Situation.of_total(holding, shown)].append((_fit(shoe, solved, _COUNTS), chance))
    return {hand: _mean(hands) for hand, hands in alike.items()}


def _mean(hands: list[tuple[Curves, float]]) -> Curves:
    actions = [action for action in hands[0][0] if all(action in curves for curves, _ in hands)]
    chances = np.array([chance for _, chance in hands])
    return {action: chances @ [curves[action] for curves, _ in hands] / chances.sum() for action in actions}


def _typical_pack(rules: Rules, shown: Holding, count: float) -> Pack:
    """Deal a column's cards from a full shoe, and tilt what is left by a true count.

    The solver's arithmetic holds for fractions of a card, so one pack is the mean of all that an open
    total can leave.
    """
    shoe = Pack.full(rules)
    deals, chances = zip(*dealer_columns(rules)[shown], strict=True)
    left = np.average([shoe.without(*cards).counts for cards in deals], axis=0, weights=chances)
    tags, variance = centred_tags(shoe)
    counts = left - np.array(shoe.counts) * tags * count / (len(DECK) * variance)
    return Pack(cast(tuple[int, ...], tuple(counts.tolist())), shoe.deck)


def _fit(shoe: Pack, solved: Sequence[tuple[Pack, Values]], counts: range) -> Curves:
    """Draw curves through values on some packs. A floored count stands for the middle of its step."""
    solved_counts = [true_count_of(shoe, pack.counts) for pack, _ in solved]
    coefficients = np.polyfit(solved_counts, [list(values.values()) for _, values in solved], _CURVE_DEGREE)
    curves = np.vander(np.array(counts) + 0.5, _CURVE_DEGREE + 1) @ coefficients
    return dict(zip(solved[0][1], curves.T, strict=True))


def _arrivals(rules: Rules, shown: Holding) -> tuple[Mapping[Situation, Ways], Mapping[Situation, Ways]]:
    """Estimate how a seat that plays the chart meets each hand: as dealt, and after a hit or split."""
    shoe, opponent = Pack.full(rules), Opponent(rules, shown)
    dealt: dict[Situation, dict[Seen, float]] = defaultdict(_no_ways)
    drawn: dict[Situation, dict[Seen, float]] = defaultdict(_no_ways)
    hitting: dict[Holding, dict[Seen, float]] = defaultdict(_no_ways)
    for dealers, dealers_chance in dealer_columns(rules)[shown]:
        for cards, cards_chance in dealt_hands(shoe.without(*dealers), 2):
            holding, seen = Holding().plus(cards), Seen().plus([*dealers, *cards])
            chance = dealers_chance * cards_chance
            if opponent.peeks:  # A blackjack would end the round.
                chance *= 1 - shoe.without(*dealers, *cards).chance(opponent.blackjack_card)
            if rules.max_hands > 1 and cards[0] == cards[1]:
                hand = Situation.against(Holds.PAIR, cards[0], shown)
            else:
                hand = Situation.of_total(holding, shown)
            dealt[hand][seen] += chance
            charted = _cell(rules, hand, shown)[0]
            if charted is Action.HIT:
                hitting[holding][seen] += chance
            elif charted is Action.SPLIT and rules.max_hands > 2:
                drawn[hand][seen.plus(cards[:1])] += 2 * chance * shoe.chance(cards[0])
    chances = {value: shoe.chance(value) for value in VALUES if shoe.chance(value)}
    while hitting:
        shorter, hitting = hitting, defaultdict(_no_ways)
        for holding, value in product(shorter, chances):
            longer = holding.plus([value])
            if may_draw(longer, rules.max_cards):
                hand = Situation.of_total(longer, shown)
                hits_again = _cell(rules, hand, shown)[-1] is Action.HIT
                for ways in (drawn[hand], hitting[longer]) if hits_again else (drawn[hand],):
                    for seen, chance in shorter[holding].items():
                        ways[seen.plus([value])] += chance * chances[value]
    return dealt, drawn


def _no_ways() -> dict[Seen, float]:
    return defaultdict(float)


def _cell(rules: Rules, hand: Situation, shown: Holding) -> Cell:
    grid = chart_for(rules).grid_for(hand.holds)
    return grid[hand.total][shown] if hand.total in grid else (Action.HIT,)
