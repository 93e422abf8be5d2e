"""The index plays of a table, derived from exact values on shoes typical of each Hi-Lo true count.

A typical shoe has the table's own cards, with the high ones thickened and the low ones thinned until it
has the count. Each hand is solved on a few such shoes, and a smooth curve gives its values in between.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import cast

import numpy as np

from game.engine.cards import DECK
from game.engine.enums import Action, Phase
from game.engine.rules import Rules
from game.engine.view import View
from game.strategy.advice import CountCall, Holds, Situation
from game.strategy.chart import Cell, chart_for, chart_play, dealer_columns, one_card_to_go, typical_hands
from game.strategy.coach import situation_of
from game.strategy.counting import TAGS, floored_count, true_count_of
from game.strategy.hands import Floats
from game.strategy.index_plays import IndexPlay, play_at_count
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
from game.strategy.position import hand_in_play
from game.workers import Progress

# Each action's value at each of some floored counts.
Curves = dict[Action, Floats]
# One column's solver for each typical pack.
Solvers = dict[Pack, Solver]

_COUNTS = range(-7, 11)  # An index lies between two of these: from −6 to +10.
_INSURANCE_COUNTS = range(-20, 21)  # Decks with more or fewer tens move this index a long way.
_SOLVED_COUNTS = (-5, 0, 4, 9)  # More would move only indices that lie on the edge of a step.
_CURVE_DEGREE = len(_SOLVED_COUNTS) - 1
# Gains are for a counter who bets a unit a point up to this many, at these depths into the shoe.
_TOP_BET = 8
_DEPTHS = np.linspace(0.05, 0.75, 15)
_LEAST_GAIN = 1e-5  # A play worth less than a bet in ten million rounds is taken not to arise.


def indices_for(rules: Rules, progress: Progress | None = None) -> tuple[IndexPlay, ...]:
    """Derive a table's index plays, the most valuable first. Cancelling `progress` raises CancelledError."""
    if not rules.decks:
        return ()
    progress = progress or Progress()
    plays = list(_insurance(rules)) if rules.offers_insurance else []
    rules = playing_rules(rules)
    columns = dealer_columns(rules)
    for done, shown in enumerate(columns):
        progress.report(done, len(columns))
        plays += _column(rules, shown)
    progress.report(len(columns), len(columns))
    return tuple(sorted((play for play in plays if play.gain > _LEAST_GAIN), key=lambda play: -play.gain))


def index_play(indices: Iterable[IndexPlay], view: View) -> tuple[Action, IndexPlay | None]:
    """Give a seat's right play by chart and indices, and the index play that bears on it, if any does."""
    hand = hand_in_play(view)
    charted = Action.DECLINE if view.phase is Phase.INSURANCE else chart_play(view, hand)
    if one_card_to_go(view.rules, hand) and not indices_hold_for_last_card(view.rules, hand.soft):
        return charted, None
    situation = situation_of(view)
    plays = [play for play in indices if play.hand == situation]
    return play_at_count(plays, charted, view.legal, floored_count(view))


def count_call(indices: Iterable[IndexPlay], view: View) -> CountCall | None:
    """Give the coach the index that bears on the open decision, if any does. None bears on a dealer's."""
    play = None if view.turn is None else index_play(indices, view)[1]
    return CountCall(play.play, play.otherwise, play.index, floored_count(view)) if play else None


def indices_hold_for_last_card(rules: Rules, soft: bool) -> bool:
    """One card short of the cap, a soft hand or the chance of a Charlie is a different decision."""
    return not (soft or rules.charlie)


def _insurance(rules: Rules) -> Iterator[IndexPlay]:
    shoe = Pack.full(rules)
    if shoe.chance(ACE):
        packs = [_typical_pack(rules, Holding().plus([ACE]), count) for count in _SOLVED_COUNTS]
        curves = _fit(shoe, [(pack, insurance_values(pack)) for pack in packs], _INSURANCE_COUNTS)
        weights = shoe.chance(ACE) * _stakes(shoe, _INSURANCE_COUNTS)
        yield from _turns(Situation(Holds.INSURANCE), curves, Action.DECLINE, _INSURANCE_COUNTS, weights)


@lru_cache(maxsize=104)  # Every open hand at four tables.
def _column(rules: Rules, shown: Holding) -> list[IndexPlay]:
    """Find the index plays against one column of the chart."""
    stakes = sum(chance for _, chance in dealer_columns(rules)[shown]) * _stakes(Pack.full(rules), _COUNTS)
    dealt, drawn = _arrivals(rules, shown)
    found: dict[tuple[Situation, frozenset[Action]], IndexPlay] = {}
    packs = [_typical_pack(rules, shown, count) for count in _SOLVED_COUNTS]
    solvers = {pack: solver_for(Opponent(rules, shown), Holding(), pack) for pack in packs}
    stiffs = _drawn_stiffs(rules, shown, solvers)
    for hand, curves in _hand_curves(rules, shown, solvers).items():
        # A hand that comes of a hit or a split has fewer choices, and they have indices of their own.
        actions = _later_actions(rules, hand)
        later: Curves = {action: curve for action, curve in curves.items() if action in actions}
        if hand in stiffs and drawn[hand]:
            # One index serves a total however many cards make it.
            later = _mean([(later, dealt[hand]), (stiffs[hand], drawn[hand])])
        for choices, chance in ((curves, dealt[hand]), (later, drawn[hand])):
            charted = next(action for action in _cell(rules, hand, shown) if action in choices)
            for play in _turns(hand, choices, charted, _COUNTS, chance * stakes):
                key = hand, frozenset((play.play, play.otherwise))
                found[key] = _merged(found[key], play) if key in found else play
    return list(found.values())


def _later_actions(rules: Rules, hand: Situation) -> Collection[Action]:
    if hand.holds is not Holds.PAIR:
        return Action.HIT, Action.STAND
    return Action.HIT, Action.STAND, Action.SPLIT, *([Action.DOUBLE] if rules.double_after_split else [])


def _merged(first: IndexPlay, second: IndexPlay) -> IndexPlay:
    """Make one play of two between the same actions. If their indices differ, the commoner count wins."""
    kept = min(first, second, key=lambda play: abs(play.index))
    return IndexPlay(kept.hand, kept.play, kept.otherwise, kept.index, first.gain + second.gain)


def _turns(
    hand: Situation, curves: Curves, charted: Action, counts: range, weights: Floats
) -> Iterator[IndexPlay]:
    """Find each count at which the best action changes."""
    best = [best_of(dict(zip(curves, values, strict=True))) for values in zip(*curves.values(), strict=True)]
    for index, (below, above) in zip(counts[1:], pairwise(best), strict=True):
        if below is not above:
            lead = curves[above] - curves[below]
            chart_is_below = charted is below or (charted is not above and index > 0)
            gain = weights @ np.maximum(lead if chart_is_below else -lead, 0.0)
            yield IndexPlay(hand, above, below, index, 100 * float(gain))


def _hand_curves(rules: Rules, shown: Holding, solvers: Solvers) -> dict[Situation, Curves]:
    """Value each row of the chart at each count, as a mean over the cards that make it."""
    shoe, opponent = Pack.full(rules), Opponent(rules, shown)
    alike: dict[Situation, list[tuple[Curves, float]]] = defaultdict(list)
    for hand, chance in typical_hands(rules, _typical_pack(rules, shown, 0), 2):
        solved = []
        for pack, solver in solvers.items():
            rest = pack.without(*hand)
            solved.append((rest, opening_values(opponent, hand, rest, solver.outlook(*hand))))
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
                (pack.without(*hand), plain_values(solver.outlook(*hand), (Action.HIT, Action.STAND)))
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
    tags, variance = _centred_tags(shoe)
    counts = left - np.array(shoe.counts) * tags * count / (len(DECK) * variance)
    return Pack(cast(tuple[int, ...], tuple(counts.tolist())), shoe.deck)


def _centred_tags(shoe: Pack) -> tuple[Floats, float]:
    """Give each value's tag less the shoe's mean tag, and their variance."""
    tags = np.array(TAGS) - np.average(TAGS, weights=shoe.counts)
    return tags, float(np.average(tags**2, weights=shoe.counts))


def _fit(shoe: Pack, solved: Sequence[tuple[Pack, Values]], counts: range) -> Curves:
    """Draw curves through values on some packs. A floored count stands for the middle of its step."""
    solved_counts = [true_count_of(shoe, pack.counts) for pack, _ in solved]
    coefficients = np.polyfit(solved_counts, [list(values.values()) for _, values in solved], _CURVE_DEGREE)
    curves = np.vander(np.array(counts) + 0.5, _CURVE_DEGREE + 1) @ coefficients
    return dict(zip(solved[0][1], curves.T, strict=True))


def _stakes(shoe: Pack, counts: range) -> Floats:
    """Estimate the units that a counter stakes at each count, per round. At any depth the count is normal."""
    middles = np.array(counts)[:, None] + 0.5
    variances = len(DECK) ** 2 * _centred_tags(shoe)[1] * _DEPTHS / ((1 - _DEPTHS) * shoe.size)
    shares = np.exp(-(middles**2) / (2 * variances)) / np.sqrt(2 * np.pi * variances)
    stakes: Floats = shares.mean(axis=1) * np.clip(counts, 1, _TOP_BET)
    return stakes


def _arrivals(rules: Rules, shown: Holding) -> tuple[dict[Situation, float], dict[Situation, float]]:
    """Estimate how often a seat that plays the chart meets each hand: as dealt, and after a hit or split."""
    shoe = Pack.full(rules)
    dealt: dict[Situation, float] = defaultdict(float)
    drawn: dict[Situation, float] = defaultdict(float)
    hitting: dict[Holding, float] = defaultdict(float)
    for cards, chance in dealt_hands(shoe, 2):
        holding = Holding().plus(cards)
        if rules.max_hands > 1 and cards[0] == cards[1]:
            hand = Situation.against(Holds.PAIR, cards[0], shown)
        else:
            hand = Situation.of_total(holding, shown)
        dealt[hand] += chance
        charted = _cell(rules, hand, shown)[0]
        if charted is Action.HIT:
            hitting[holding] += chance
        elif charted is Action.SPLIT and rules.max_hands > 2:
            drawn[hand] += 2 * chance * shoe.chance(cards[0])
    while hitting:
        shorter, hitting = hitting, defaultdict(float)
        for holding, chance in shorter.items():
            for value in VALUES:
                longer = holding.plus([value])
                if may_draw(longer, rules.max_cards):
                    hand = Situation.of_total(longer, shown)
                    drawn[hand] += chance * shoe.chance(value)
                    if _cell(rules, hand, shown)[-1] is Action.HIT:
                        hitting[longer] += chance * shoe.chance(value)
    return dealt, drawn


def _cell(rules: Rules, hand: Situation, shown: Holding) -> Cell:
    grid = chart_for(rules).grid_for(hand.holds)
    return grid[hand.total][shown] if hand.total in grid else (Action.HIT,)
