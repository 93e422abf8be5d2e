"""Every way in which a seat's hand and the dealer's can grow, listed once as arrays.

The order of the cards drawn does not change their chance, so a way to grow is a bag: how many of each
value. A bag is packed into one integer, five bits to a value.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.engine.enums import Result
from game.engine.settlement import standing_result
from game.strategy.model import VALUES, Holding, Opponent, after, may_draw

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]

_BITS = 5
_ONE = {value: 1 << _BITS * (value - 1) for value in VALUES}


def bag_of(values: Iterable[int]) -> int:
    return sum(_ONE[value] for value in values)


def _unpack(bags: Iterable[int]) -> Floats:
    """A row for each bag: its ten counts, then their sum."""
    packed = np.fromiter(bags, np.int64)
    counts = packed[:, None] >> _BITS * np.arange(len(VALUES)) & (1 << _BITS) - 1
    return np.column_stack([counts, counts.sum(axis=1)]).astype(np.float64)


class SeatHands(NamedTuple):
    """A row for each bag that a holding can draw without busting, smallest first."""

    rows: dict[int, int]  # By bag.
    counts: Floats
    successors: Indices  # The row after each value; one past the end for a bust or a barred draw.
    levels: list[slice]  # The rows with no card drawn, with one, and so on.
    by_total: dict[int, Indices]
    at_cap: Indices


@lru_cache(maxsize=128)
def seat_hands(start: Holding, max_cards: int) -> SeatHands:
    rows = {0: 0}
    hands = [(0, start)]
    successors = []
    # The list grows as it is read, which makes this a breadth-first walk.
    for bag, holding in hands:
        links = [-1] * len(VALUES)
        if may_draw(holding, max_cards):
            for value in VALUES[: 21 - holding.hard]:
                longer = bag + _ONE[value]
                if longer not in rows:
                    rows[longer] = len(hands)
                    hands.append((longer, after(holding, value)))
                links[value - 1] = rows[longer]
        successors.append(links)

    cards = np.array([holding.cards for _, holding in hands])
    edges = np.searchsorted(cards, range(start.cards, cards[-1] + 2)).tolist()
    levels = [slice(first, last) for first, last in pairwise(edges)]
    totals = np.array([max(holding.total, lowest_total(max_cards)) for _, holding in hands])
    return SeatHands(
        rows=rows,
        counts=_unpack(rows),
        successors=np.array(successors, np.intp) % (len(hands) + 1),
        levels=levels,
        by_total={total: np.flatnonzero(totals == total) for total in set(totals.tolist())},
        at_cap=np.flatnonzero(cards == (max_cards or -1)),
    )


def lowest_total(max_cards: int) -> int:
    """All totals up to this one win only if the dealer busts."""
    return 0 if max_cards else 16


class Threats(NamedTuple):
    """The dealer's finished hands against which one total loses or pushes."""

    factors: Floats  # A column a hand: 1 for each factor above the line in its chance, −1 below.
    orderings: Floats  # A row a hand: its orderings, in the first column for a loss, the second for a push.


class DealerHands(NamedTuple):
    """The chance of drawing a bag in one order is a ratio of falling factorials.

    Each factor is the count of some value, or of all cards, less those already drawn.
    """

    columns: Indices  # For each factor, which of the eleven counts it comes from,
    drawn: Floats  # and how many of those cards are already drawn.
    threats: dict[int, Threats]  # By the seat's total.


@lru_cache(maxsize=52)  # Every open hand for two kinds of dealer.
def dealer_hands(opponent: Opponent) -> DealerHands:
    totals = range(lowest_total(opponent.rules.max_cards), 22)
    finished = {target: _finished_hands(opponent, target) for target in set(map(opponent.target, totals))}
    most = np.max([counts.max(axis=0) for counts, _, _ in finished.values()], axis=0).astype(np.intp)
    columns = np.repeat(np.arange(len(most)), most)
    drawn = np.concatenate([np.arange(count, dtype=np.float64) for count in most])
    signs = np.where(columns < len(VALUES), 1.0, -1.0)

    factors = {
        target: np.where(counts[:, columns] > drawn, signs, 0.0).T
        for target, (counts, _, _) in finished.items()
    }
    threats = {}
    for total in totals:
        target = opponent.target(total)
        _, finals, orderings = finished[target]
        # The hands are sorted by total, so that every total can share one array of factors.
        first = np.searchsorted(finals, total)
        results = np.array([standing_result(opponent.rules, total, final) for final in range(23)])[finals]
        outcomes = np.column_stack([results == Result.LOSE, results == Result.PUSH]) * orderings[:, None]
        threats[total] = Threats(factors[target][:, first:], outcomes[first:])
    return DealerHands(columns, drawn, threats)


def _finished_hands(opponent: Opponent, target: int) -> tuple[Floats, Indices, Floats]:
    """The counts, total and orderings of each bag that ends the dealer's turn.

    Blackjack is left out, and so is every bust that pays.
    """
    highest = 22 if opponent.rules.push_22 else 21
    hands = {(0, opponent.shown): 1}
    finished = []
    while hands:
        longer: dict[tuple[int, Holding], int] = defaultdict(int)
        for (bag, dealer), orderings in hands.items():
            if opponent.draws(dealer, target):
                for value in VALUES[: highest - dealer.hard]:
                    longer[bag + _ONE[value], after(dealer, value)] += orderings
            elif not dealer.is_blackjack:
                finished.append((dealer.total, bag, orderings))
        hands = longer
    totals, bags, counts = zip(*sorted(finished), strict=True)
    return _unpack(bags), np.array(totals, np.intp), np.array(counts, np.float64)
