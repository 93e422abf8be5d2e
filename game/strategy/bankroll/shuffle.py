"""Shuffles thousands of shoes side by side, a card of each at a time."""

from math import ceil
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.strategy.model import TEN, Pack

Bytes: TypeAlias = NDArray[np.int8]


class Shuffle:
    """This touches every card, so it keeps to sums of small numbers, which NumPy does many at a time."""

    def __init__(self, pack: Pack, width: int, random: np.random.Generator) -> None:
        self._width, self._random = width, random
        self._left, self._is_endless = pack.size, pack.endless
        # For each value from ace to 9, how many cards of that value or less each shoe has left.
        at_most = np.cumsum(pack.counts[:-1])
        self._at_most = np.repeat(at_most.astype(np.min_scalar_type(at_most[-1]))[:, None], width, axis=1)
        self._first_ten = np.full(width, at_most[-1], np.uint16)

    def next_cards(self) -> Bytes:
        """Pick each shoe's next card from those that it has left, all equally likely, and give its value."""
        # Every pick from the first ten on is a ten, so stopping them there lets a byte hold most shoes.
        picks = np.minimum(self._picks(), self._first_ten).astype(self._at_most.dtype)
        within = (picks < self._at_most).view(np.uint8)
        if not self._is_endless:
            self._at_most -= within
            self._left -= 1
        cards: Bytes = TEN - np.add.reduce(within.view(np.int8), dtype=np.int8)
        return cards

    def _picks(self) -> NDArray[np.uint16]:
        """Do what `integers` does, in a third of its time: scale 16 random bits, and redraw any too high."""
        words = self._random.bit_generator.random_raw(ceil(self._width / 4))  # Of 64 bits each.
        bits = words.view(np.uint16)[: self._width]
        picks: NDArray[np.uint16] = bits // np.uint16((2**16 - 1) // self._left)
        too_high = (picks >= self._left).nonzero()[0]
        picks[too_high] = self._random.random(len(too_high)) * self._left
        return picks
