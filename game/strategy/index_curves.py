"""What each action is worth as a shoe grows richer or poorer, for one column of the chart.

A typical shoe has the table's own cards, with those of low tags thickened and those of high tags thinned
until it has a given richness. Each hand is solved on a few such shoes, and a polynomial joins its values.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple, cast

import numpy as np
from msgspec import structs

from game.engine.enums import Action
from game.engine.rules import Rules
from game.strategy.advice import Holds, Situation
from game.strategy.chart import cell_of, dealer_columns, typical_hands
from game.strategy.endless import Table
from game.strategy.hands import Floats
from game.strategy.index_counts import Seen, Tilt, powers_of
from game.strategy.model import ACE, Holding, Opponent, Pack, dealt_hands
from game.strategy.odds import (
    SplitHand,
    Values,
    all_split_hands,
    insurance_values,
    opening_actions,
    plain_values,
    solver_for,
    split_hand,
)
from game.strategy.results import Cell

# For each action, the coefficients of its value as a polynomial in richness, the constant first.
Curves = dict[Action, Floats]


class Column(NamedTuple):
    curves: dict[Situation, Curves]  # Each row's, as a mean over the hands that make it.
    cells: dict[Situation, Cell]  # Each row's play off a full shoe.
    stiffs: dict[Situation, Curves]  # The hard totals from 12 to 16, as hands of three cards.


def solve_column(rules: Rules, tilt: Tilt, shown: Holding) -> Column:
    """Pass `playing_rules`."""
    left = _left_by(rules, shown)
    shoes = [_TypicalShoe(Opponent(rules, shown), left, change) for change in tilt.changes()]
    untilted = next(place for place, shoe in enumerate(shoes) if shoe.pack == left)
    fit = _Fitter(tilt, [shoe.pack for shoe in shoes])
    curves: dict[Situation, list[tuple[Curves, float]]] = defaultdict(list)
    off_the_top: dict[Situation, list[tuple[Values, float]]] = defaultdict(list)
    for hand, chance in typical_hands(rules, left, 2):
        actions = opening_actions(rules, hand)
        solved = [plain_values(shoe.hand_values(*hand), actions) for shoe in shoes]
        rows = {Situation.of_total(Holding().plus(hand), shown): solved}
        if Action.SPLIT in actions:
            rows[Situation.against(Holds.PAIR, hand[0], shown)] = [
                values | {Action.SPLIT: shoe.split_value(hand[0])}
                for shoe, values in zip(shoes, solved, strict=True)
            ]
        for row, values in rows.items():
            curves[row].append((fit.curves(hand, values), chance))
            off_the_top[row].append((values[untilted], chance))

    stiffs: dict[Situation, list[tuple[Curves, float]]] = defaultdict(list)
    for hand, chance in _drawn_stiffs(rules, left):
        solved = [plain_values(shoe.hand_values(*hand), (Action.HIT, Action.STAND)) for shoe in shoes]
        stiffs[Situation.of_total(Holding().plus(hand), shown)].append((fit.curves(hand, solved), chance))
    return Column(
        curves={row: mean_curves(hands) for row, hands in curves.items()},
        cells={row: cell_of(hands) for row, hands in off_the_top.items()},
        stiffs={row: mean_curves(hands) for row, hands in stiffs.items()},
    )


def insurance_curves(tilt: Tilt) -> Curves:
    packs = [_changed(tilt.shoe.without(ACE), change) for change in tilt.changes()]
    return _Fitter(tilt, packs).curves((), [insurance_values(pack) for pack in packs])


def mean_curves(hands: list[tuple[Curves, float]]) -> Curves:
    """Average the actions that all these hands have, by the hands' chances."""
    if len(hands) == 1:
        return hands[0][0]
    actions = [action for action in hands[0][0] if all(action in curves for curves, _ in hands)]
    chances = np.array([chance for _, chance in hands])
    chances /= chances.sum()
    return {action: chances @ [curves[action] for curves, _ in hands] for action in actions}


def _drawn_stiffs(rules: Rules, pack: Pack) -> list[tuple[tuple[int, ...], float]]:
    """In few decks these stand sooner than two cards do, as they hold the small cards that a hit wants."""
    if rules.charlie or rules.max_cards == 4:
        return []  # There a third card makes it another decision, which must not set the index of all.
    return [
        (hand, chance)
        for hand, chance in dealt_hands(pack, 3)
        if not (holding := Holding().plus(hand)).soft and 12 <= holding.total <= 16
    ]


class _TypicalShoe:
    """Solved once, for every hand."""

    def __init__(self, opponent: Opponent, left: Pack, change: Floats) -> None:
        self._opponent, self._change = opponent, change
        self.pack = _changed(left, change)
        self.hand_values = cache(solver_for(opponent, Holding(), self.pack).hand_values)

    def split_value(self, pair: int) -> float:
        """A split hand is a hand that begins with this card, but with more of its like out of the shoe.

        Those are allowed for by their effect of removal. Solving afresh would take most of the time.
        """
        opponent, rules, but_one = self._opponent, self._opponent.rules, self.pack.without(pair)
        alone = split_hand(opponent, pair, but_one, partial(self.hand_values, pair))
        effect = _split_effects(rules, _changed(Pack.full(rules), self._change))[opponent.shown][pair]

        def one_hand(left: Pack) -> SplitHand:
            return alone._replace(value=alone.value + effect * (but_one.size - left.size) / left.size)

        return all_split_hands(opponent, pair, but_one.without(pair), rules.max_hands - 2, one_hand)


@lru_cache(maxsize=4)
def _split_effects(rules: Rules, shoe: Pack) -> dict[Holding, dict[int, float]]:
    """By column and pair: what one split hand gains per share of the pack that its own value gives up."""
    once = structs.replace(rules, max_hands=2)
    effects: dict[Holding, dict[int, float]] = defaultdict(dict)
    for pair in shoe.values:
        # Endless packs in the same proportions are quick, and value every column at once.
        tables = [Table(once, False, shoe.without(*[pair] * cards)) for cards in (1, 2)]
        before, after = (table.split_values(pair) / 2 for table in tables)
        for shown, effect in zip(tables[0].shown, (after - before) * (shoe.size - 2), strict=True):
            effects[shown][pair] = float(effect)
    return effects


class _Fitter:
    """Draws polynomials through a hand's values on some packs, at the richness that it leaves in each."""

    def __init__(self, tilt: Tilt, packs: Sequence[Pack]) -> None:
        self._tilt, self._packs = tilt, packs
        self._inverses: dict[Seen, Floats] = {}

    def curves(self, hand: Sequence[int], solved: Sequence[Values]) -> Curves:
        seen = self._tilt.seen(hand)
        if seen not in self._inverses:
            richness = np.array([self._tilt.richness(pack.without(*hand)) for pack in self._packs])
            self._inverses[seen] = np.linalg.inv(powers_of(richness)).astype(np.float64)
        coefficients = self._inverses[seen] @ [list(values.values()) for values in solved]
        return dict(zip(solved[0], coefficients.T, strict=True))


def _left_by(rules: Rules, shown: Holding) -> Pack:
    """Deal a column's cards from a full shoe. With an open total, take the mean of all that it can leave."""
    shoe = Pack.full(rules)
    deals, chances = zip(*dealer_columns(rules)[shown], strict=True)
    taken = [np.subtract(shoe.without(*cards).counts, shoe.counts) for cards in deals]
    return _changed(shoe, np.average(taken, axis=0, weights=chances))


def _changed(pack: Pack, change: Floats) -> Pack:
    """The solver's arithmetic holds for fractions of a card."""
    return Pack(cast(tuple[int, ...], tuple((change + pack.counts).tolist())), pack.deck)
