"""Thousands of shoes, dealt side by side.

The cards lie in one array with a column for each shoe. A row is shuffled into place only when some shoe
reaches it, so the cards behind the cut cost nothing.
"""

from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import DECK
from game.engine.rules import Rules
from game.strategy.counting import TAGS
from game.strategy.hands import Indices
from game.strategy.model import Pack

Bytes: TypeAlias = NDArray[np.int8]

# Every floored true count that any deck can reach.
COUNTS = range(-2 * len(DECK), 2 * len(DECK) + 1)
# An unlimited deck is dealt as a shoe that is cut here, with room behind the cut for the longest round.
_ENDLESS_CUT, _LONGEST_ROUND = 200, 120


class Shoes:
    """Shoes drop out of play as they pass the cut. `who` picks among those still in play, by position."""

    def __init__(self, rules: Rules, width: int, random: np.random.Generator) -> None:
        pack = Pack.full(rules)
        self._width, self._random, self._pack = width, random, pack
        self._depth = _ENDLESS_CUT + _LONGEST_ROUND if pack.endless else pack.size
        self._cut = _ENDLESS_CUT if pack.endless else _last_start(pack.size, rules.penetration)
        self._cards = np.empty((self._depth, width), np.int8)
        self._rows = 0  # How many rows of cards are in place.
        # For each value from ace to 9, how many cards of that value or less each shoe has yet to place.
        self._at_most = np.repeat(np.cumsum(pack.counts[:-1], dtype=np.int16)[:, None], width, axis=1)

        # A tally stands for how many cards have been seen and for their running count, in one number.
        self._true_counts, self._tally_steps = _tallies(pack, self._depth)
        self._tallies = np.empty((self._depth + 1, width), np.int32)
        self._tallies[0] = self._depth

        self._next = np.arange(width)  # Where each shoe's next card lies, in the flattened array.
        self._starts = self._next.copy()  # Where its round began.

    def __len__(self) -> int:
        return len(self._next)

    @property
    def numbers(self) -> Indices:
        """Which shoes are still in play."""
        return self._next % self._width

    def end_round(self) -> None:
        """Take out of play the shoes that are past the cut."""
        self._next = self._next[self._next < (self._cut + 1) * self._width]
        self._starts = self._next.copy()

    def draw(self, who: Indices | slice = slice(None)) -> Bytes:
        """Deal a card from each of these shoes, as a value from 1 to 10."""
        places = self._next[who]
        row = int(places.max(initial=0)) // self._width
        while self._rows <= min(row, self._depth - 1):
            self._place_row()
        if row == self._depth:
            self._reshuffle_dry_shoes(np.arange(len(self))[who])
            places = self._next[who]
        cards = self._cards.take(places)
        self._next[who] = places + self._width
        return cards

    def true_counts(self, who: Indices | slice = slice(None), hidden: Bytes | None = None) -> Bytes:
        """Give each shoe's floored true count, leaving out a card of each that was dealt face down."""
        tallies = self._tallies.take(self._next[who])
        if hidden is not None:
            tallies -= self._tally_steps.take(hidden[who])
        return self._true_counts.take(tallies)

    def _place_row(self) -> None:
        """Pick each shoe's next card from those that it has left, all equally likely."""
        row = self._rows
        left = self._pack.size if self._pack.endless else self._pack.size - row
        picks = self._random.integers(left, size=self._width, dtype=np.int16)
        within = (picks < self._at_most).view(np.int8)
        self._cards[row] = len(TAGS) - within.sum(axis=0, dtype=np.int8)
        if not self._pack.endless:
            self._at_most -= within
        np.add(self._tallies[row], self._tally_steps.take(self._cards[row]), out=self._tallies[row + 1])
        self._rows += 1

    def _reshuffle_dry_shoes(self, who: Indices) -> None:
        """Shuffle the discards to play on, as a new shoe whose first cards are those on the table."""
        dry = who[self._next[who] >= self._cards.size]
        discards, shoes = np.divmod(self._starts[dry], self._width)
        rows = np.arange(self._depth)[:, None]
        order = np.where(rows < discards, self._random.random((self._depth, len(dry))), -1).argsort(axis=0)
        self._cards[:, shoes] = cards = self._cards[order, shoes]
        self._tallies[1:, shoes] = self._depth + self._tally_steps.take(cards).cumsum(axis=0)
        self._next[dry] = (self._depth - discards) * self._width + shoes


def _last_start(size: int, penetration: float) -> int:
    """Find the most cards that can be gone with no shuffle due, by the engine's own comparison."""
    return max(gone for gone in range(size) if gone / size <= penetration)


@lru_cache(maxsize=4)
def _tallies(pack: Pack, depth: int) -> tuple[Bytes, NDArray[np.int32]]:
    """Give the floored true count of each tally, and what a card of each value adds to a tally."""
    seen, running = np.ogrid[: depth + 1, -depth : depth + 1]
    drift = np.dot(TAGS, pack.counts) * seen
    counts = len(DECK) * (running * pack.size - drift) // np.maximum(pack.size * (pack.size - seen), 1)
    counts = np.zeros_like(counts) if pack.endless else counts.clip(COUNTS[0], COUNTS[-1])
    return counts.astype(np.int8), np.array([0, *(running.size + tag for tag in TAGS)], np.int32)
