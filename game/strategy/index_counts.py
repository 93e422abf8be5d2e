"""How a system's count runs through a shoe, and what each count says about the cards left.

Whatever the system, the cards left are described by their richness: the running count, less what so many
average cards would add, for each 52 cards unseen. A balanced system's true count is just that. An
unbalanced system's running count stands for a different richness at each depth.
"""

from collections.abc import Sequence
from functools import cache
from math import ceil, floor
from typing import NamedTuple

import numpy as np

from game.engine.cards import DECK, count_values
from game.engine.rules import Rules
from game.strategy.hands import Floats, Indices
from game.strategy.model import Pack
from game.strategy.systems import HI_LO, System

TOP_BET = 8  # The counter bets a unit for each point of richness, from one up to this many.
DEGREE = 3  # Of the polynomial in richness that gives an action's value.

# A point is as much richness, in the system's own numbers, as one Hi-Lo true count.
_SOLVED_POINTS = (-5, 0, 4, 9)  # More would move only indices that lie on the edge of a step.
_KEPT_POINTS = (-7, 11)  # An index lies between these: for Hi-Lo, from −6 to +10.
_FARTHEST_POINTS = (-20, 21)  # Decks with more or fewer tens move insurance's index a long way.
_MOST_THINNED = 0.045  # The share of any one value's cards that a point may take away.

_CARDS_A_ROUND = 5.4  # One seat's and the dealer's, on average.
_FEWEST_CARDS = 4  # In a round.
_CARDS_AT_A_DECISION = 3  # At the least.
_DEPTHS = 40  # So many stand for all those at which a round can start.
_RARE = 1e-5  # A running count that is met at a smaller share of decisions gets no index.
_LEAST_EXPLAINED = 0.2  # Below this a running count tells how many cards are gone, and hardly which.
_NEGLIGIBLE = 1e-8


class Seen(NamedTuple):
    """The cards that a round has shown so far, as a counter takes them in."""

    cards: int = 0
    running: int = 0

    def plus(self, tag: int) -> "Seen":
        return Seen(self.cards + 1, self.running + tag)


class Steps(NamedTuple):
    """The counts among which an index is sought, lowest first."""

    counts: Indices
    powers: Floats  # A row for each count: the mean of each power of the richness there.


class Tilt(NamedTuple):
    """A system's tags, set against one table's shoe."""

    shoe: Pack
    tags: tuple[int, ...]
    mean: float
    variance: float

    @classmethod
    def of(cls, rules: Rules, system: System) -> "Tilt":
        shoe = Pack.full(rules)
        mean = system.count(shoe.counts) / shoe.size
        return cls(shoe, system.tags, mean, _covariance(system.tags, system.tags, shoe.counts))

    @property
    def tells_cards_apart(self) -> bool:
        return len({self.tags[value - 1] for value in self.shoe.values}) > 1

    def point(self) -> float:
        """It grows with the tags, and is negative if they run against Hi-Lo's.

        It is smaller where a few cards bear the whole count, since they would soon run out.
        """
        deck = count_values(DECK)
        size = (_covariance(self.tags, self.tags, deck) / _covariance(HI_LO.tags, HI_LO.tags, deck)) ** 0.5
        size = min(size, _MOST_THINNED / float(np.abs(self._thinning()).max()))
        return -size if _covariance(self.tags, HI_LO.tags, deck) < -_NEGLIGIBLE else size

    def changes(self) -> list[Floats]:
        """What to add to a full shoe's counts, to make it typical of each richness that is solved."""
        per_point = -self.point() * self._thinning() * self.shoe.counts
        return [points * per_point for points in _SOLVED_POINTS]

    def seen(self, values: Sequence[int]) -> Seen:
        return Seen(len(values), sum(self.tags[value - 1] for value in values))

    def richness(self, unseen: Pack) -> float:
        counted = sum(tag * count for tag, count in zip(self.tags, unseen.counts, strict=True))
        return len(DECK) * (self.mean - counted / unseen.size)

    def _thinning(self) -> Floats:
        """The share of each value's cards that is missing, for each unit of richness."""
        centred = (np.array(self.tags) - self.mean) * np.sign(self.shoe.counts)
        thinning: Floats = centred / (len(DECK) * self.variance)
        return thinning


class Course:
    """A count's course through shoes that are dealt to the cut card, for one seat alone.

    `all_steps` are the counts that arise, and `kept_steps` those common enough for a hand's index.
    `is_telling` is whether the count says enough about the cards left to have indices at all.
    """

    def __init__(self, rules: Rules, system: System) -> None:
        self._tilt = tilt = Tilt.of(rules, system)
        self._point = tilt.point()
        self.balanced, self._start = system.is_balanced, system.starting_count(rules.decks)
        self._cut = int(rules.penetration * tilt.shoe.size)
        if self.balanced:
            self.all_steps, self.kept_steps = map(self._true_steps, (_FARTHEST_POINTS, _KEPT_POINTS))
            self.is_telling = True
        else:
            self.all_steps, explained = self._running_steps()
            self.kept_steps, self.is_telling = self._kept(self.all_steps), explained >= _LEAST_EXPLAINED
        self._gone, self._running, self._units = self._round_starts()
        self.stakes = cache(self._stakes)

    def bets(self, counts: Indices) -> Floats:
        """The units that the counter bets at each of these counts."""
        points: Floats = np.floor(self.all_steps.powers[self._places(counts), 1] / self._point)
        return points.clip(1, TOP_BET)

    def _stakes(self, seen: Seen) -> Floats:
        """Give the units at stake once a round has shown these cards, with a row for each of `all_steps`.

        The columns are the units times each power of the richness.
        """
        tilt = self._tilt
        before = self._richness(self._gone, self._running)
        gone, running = self._gone + seen.cards, self._running + seen.running
        # A rich shoe deals more high cards. The second term keeps the chances of all hands adding up to one.
        lean, shift = before / (len(DECK) * tilt.variance), seen.running - seen.cards * tilt.mean
        units = self._units * np.exp(-shift * lean - seen.cards * tilt.variance * lean**2 / 2)
        rows = units[:, None] * self._powers(self._richness(gone, running))
        return _sums(self._places(self._counts(gone, running)), rows, len(self.all_steps.counts))

    def _true_steps(self, points: tuple[int, int]) -> Steps:
        """A true count that is rounded down stands for the middle of its step."""
        low, high = self._span(points)
        counts = np.arange(floor(low), ceil(high))
        return Steps(counts, powers_of(counts.astype(np.float64) + 0.5))

    def _running_steps(self) -> tuple[Steps, float]:
        """A running count stands for each depth's richness, by how often it is met at that depth.

        The steps come with the share of the richness's variance that they explain.
        """
        last = min(self._cut + int(_CARDS_A_ROUND), self._tilt.shoe.size - 1)
        gone, running, chances = self._spread(np.arange(_CARDS_AT_A_DECISION, last + 1))
        counts, places = np.unique(running, return_inverse=True)
        sums = _sums(places, chances[:, None] * self._powers(self._richness(gone, running)), len(counts))
        weights, firsts, squares = sums.T[:3]
        explained = (firsts**2 / weights).sum() / squares.sum()
        met = weights > _RARE * weights.sum()
        return Steps(self._start + counts[met], sums[met] / sums[met, :1]), float(explained)

    def _kept(self, steps: Steps) -> Steps:
        low, high = self._span(_KEPT_POINTS)
        kept = (low <= steps.powers[:, 1]) & (steps.powers[:, 1] <= high)
        return Steps(steps.counts[kept], steps.powers[kept])

    def _round_starts(self) -> tuple[Indices, Indices, Floats]:
        """List how a round can begin: the cards gone, their count, and the units bet there a round."""
        depths = max(self._cut + 1 - _FEWEST_CARDS, 0)
        middles = _FEWEST_CARDS + ((np.arange(_DEPTHS) + 0.5) * depths / _DEPTHS).astype(np.intp)
        gone, running, chances = self._spread(middles)
        # Every shoe also has one round off the top.
        gone, running = np.append(gone, 0), np.append(running, 0)
        rounds = np.append(chances * depths / _DEPTHS / _CARDS_A_ROUND, 1.0)
        bets = self.bets(self._counts(gone, running))
        return gone, running, rounds / rounds.sum() * bets

    def _spread(self, depths: Indices) -> tuple[Indices, Indices, Floats]:
        """List each depth with each count of the cards gone, and that count's chance there.

        It is a whole number, spread normally between the least and the most that so many cards can make.
        """
        tilt, gone = self._tilt, depths[:, None]
        variance = tilt.variance * gone * (tilt.shoe.size - gone) / (tilt.shoe.size - 1)
        reach = 5 * int(np.sqrt(variance.max(initial=0)) + 1)
        running = np.arange(-reach, reach + 1) + (tilt.mean * gone).round().astype(np.intp)
        in_order = np.sort(np.repeat(tilt.tags, tilt.shoe.counts))
        possible = (in_order.cumsum()[gone - 1] <= running) & (running <= in_order[::-1].cumsum()[gone - 1])
        chances = possible * np.exp(-((running - tilt.mean * gone) ** 2) / (2 * variance))
        chances /= chances.sum(axis=1, keepdims=True)
        likely = chances > _NEGLIGIBLE
        return np.broadcast_to(gone, likely.shape)[likely], running[likely], chances[likely]

    def _richness(self, gone: Indices, running: Indices) -> Floats:
        left = np.maximum(self._tilt.shoe.size - gone, 1)
        richness: Floats = len(DECK) * (running - self._tilt.mean * gone) / left
        return richness

    def _counts(self, gone: Indices, running: Indices) -> Indices:
        """What the counter goes by, when so many cards are gone and add up to this."""
        if self.balanced:
            return np.floor(self._richness(gone, running)).astype(np.intp)
        return self._start + running

    def _places(self, counts: Indices) -> Indices:
        """Find each count's row in `all_steps`. The first and last take all beyond."""
        return np.searchsorted(self.all_steps.counts[:-1], counts)

    def _powers(self, richness: Floats) -> Floats:
        """A polynomial is not to be trusted far from where it was fitted."""
        low, high = self._span(_FARTHEST_POINTS)
        return powers_of(richness.clip(low, high))

    def _span(self, points: tuple[int, int]) -> list[float]:
        return sorted(self._point * end for end in points)


def powers_of(richness: Floats) -> Floats:
    return np.vander(richness, DEGREE + 1, increasing=True).astype(np.float64)


def _sums(places: Indices, rows: Floats, length: int) -> Floats:
    """Add up the rows that have the same place."""
    return np.column_stack([np.bincount(places, column, length) for column in rows.T]).astype(np.float64)


def _covariance(these: Sequence[int], those: Sequence[int], counts: Sequence[int]) -> float:
    return float(np.cov(these, those, fweights=counts, bias=True)[0, 1])
