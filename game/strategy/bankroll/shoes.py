"""Thousands of shoes, dealt side by side.

The cards lie in one array with a column for each shoe. A row is shuffled into place only when some shoe
nears it, so the cards behind the cut cost nothing.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import DECK
from game.engine.rules import Rules
from game.strategy.bankroll.shuffle import Bytes, Shuffle
from game.strategy.hands import Indices
from game.strategy.model import TEN, Pack
from game.strategy.systems import System

Shorts: TypeAlias = NDArray[np.int16]
Ints: TypeAlias = NDArray[np.int32]
Who: TypeAlias = Indices | slice  # Some of the shoes still in play, by position.
EVERY = slice(None)

CARD_CODES = TEN + 1  # A card's code is its value, and 0 is no card.
TWO_CARD_CODES = CARD_CODES**2

# An unlimited deck is dealt as a shoe that is cut here, with room behind the cut for the longest round.
_ENDLESS_CUT, _LONGEST_ROUND = 200, 300
_ROWS_AHEAD = 12  # Placing some rows early saves looking for the deepest shoe at every draw.


def code_of(*cards: Bytes) -> Shorts:
    """Give one number for up to four cards in order."""
    code = cards[0].astype(np.int16)
    for card in cards[1:]:
        code *= CARD_CODES
        code += card
    return code


class Shoes:
    """Shoes drop out of play as they pass the cut, or are left."""

    def __init__(self, rules: Rules, system: System, width: int, random: np.random.Generator) -> None:
        pack = Pack.full(rules)
        self._width, self._random, self._shuffle = width, random, Shuffle(pack, width, random)
        self._depth = _ENDLESS_CUT + _LONGEST_ROUND if pack.endless else pack.size
        self._cut = _ENDLESS_CUT if pack.endless else _last_start(pack.size, rules.penetration)

        # The code of each card with the one after it, so that one look finds both. The last row is no cards.
        self._twos = np.zeros((self._depth + 1, width), np.int8)
        self._rows = 0  # How many rows are in place.
        self._safe_cards = 0  # How many more cards every shoe is sure to have within them.

        self.numbers = np.arange(width, dtype=np.int32)  # The columns of the shoes still in play.
        self._tallying = _tallying(pack, system, rules.decks, self._depth)
        self._tallies = np.full(width, self._tallying.fresh, np.int32)
        self._tallies_before = self._tallies.copy()  # As the round began.

    def __len__(self) -> int:
        return len(self.numbers)

    def end_round(self, leave: int | None = None) -> None:
        """Take out of play the shoes that are past the cut, or whose count is `leave` or below."""
        stays = self._tallies < (self._cut + 1) * self._tallying.span
        if leave is not None:
            stays &= self.counts() > leave
        if not stays.all():
            self.numbers, self._tallies = self.numbers.compress(stays), self._tallies.compress(stays)
        self._tallies_before = self._tallies.copy()

    def counts(self, who: Who = EVERY, hidden: Bytes | None = None) -> Shorts:
        """Give each shoe's count by the system, leaving out a card of each that was dealt face down."""
        tallies = self._tallies[who]
        if hidden is not None:
            tallies = tallies - self._tallying.by_card.take(hidden[who])
        return self._tallying.counts.take(tallies)

    def deal(self, order: Sequence[Who]) -> list[Bytes]:
        """Deal a card from each of these sets of shoes in turn."""
        dealt: list[Bytes] = []
        while to_come := order[len(dealt) :]:
            who = to_come[0]
            twos = self.next_two(who)
            first = twos // CARD_CODES
            only_first = first * CARD_CODES
            takes_both = len(to_come) > 1 and to_come[1] is who and self._safe_cards >= 0
            dealt += [first, twos - only_first] if takes_both else [first]
            self.use(who, twos if takes_both else only_first)
        return dealt

    def next_two(self, who: Who, is_drawing: NDArray[np.bool_] | slice = EVERY) -> Bytes:
        """Give the code of these shoes' next two cards. One that is drawn from has at least the first."""
        self._safe_cards -= 2
        if self._safe_cards < 0:
            self._place_rows()
        if self._safe_cards < 0:
            self._reshuffle_dry_shoes(np.arange(len(self))[who][is_drawing])
        places = self._tallies[who] // self._tallying.span
        places *= self._width
        places += self.numbers[who]
        return self._twos.take(places)

    def use(self, who: Who, twos: Bytes | Ints) -> None:
        """Deal the cards that were just looked at: the same codes, with no card for one that is not taken."""
        self._tallies[who] += self._tallying.by_two.take(twos)

    def _place_rows(self) -> None:
        deepest = int(self._tallies.max()) // self._tallying.span
        ahead = _ROWS_AHEAD if deepest < self._cut else _ROWS_AHEAD // 3  # Past the cut, few more are wanted.
        while self._rows < min(deepest + ahead, self._depth):
            cards = self._shuffle.next_cards()
            np.multiply(cards, CARD_CODES, out=self._twos[self._rows])
            if self._rows:
                self._twos[self._rows - 1] += cards
            self._rows += 1
        self._safe_cards = self._rows - deepest - 2

    def _reshuffle_dry_shoes(self, who: Indices) -> None:
        """Shuffle the discards to play on, as a new shoe whose first cards are those on the table."""
        tallying = self._tallying
        dry = who[self._tallies[who] >= self._depth * tallying.span]
        discards, columns = self._tallies_before[dry] // tallying.span, self.numbers[dry]
        rows = np.arange(self._depth)[:, None]
        order = np.where(rows < discards, self._random.random((self._depth, len(dry))), -1).argsort(axis=0)
        cards = self._twos[order, columns] // CARD_CODES
        self._twos[:-1, columns] = cards * CARD_CODES
        self._twos[:-2, columns] += cards[1:]
        self._tallies[dry] += tallying.fresh - self._tallies_before[dry]


class _Tallying(NamedTuple):
    """A shoe's tally is one number: `fresh`, plus `span` for each card dealt, plus those cards' tags."""

    span: int
    fresh: int
    by_card: Ints  # What a card adds to it.
    by_two: Ints  # What two cards add, by their code.
    counts: Shorts  # By tally.


@lru_cache(maxsize=4)
def _tallying(pack: Pack, system: System, decks: int, depth: int) -> _Tallying:
    most = depth * max(map(abs, system.tags))
    seen, tags = np.ogrid[: depth + 1, -most : most + 1]
    counts = np.zeros((seen.size, tags.size), np.int16)
    if decks and system.is_balanced:
        # A changed deck makes the count drift. All is times the shoe's size, to keep to whole numbers.
        running = tags * pack.size - system.count(pack.counts) * seen
        unseen = np.maximum((pack.size - seen) * pack.size, 1)
        counts[:] = len(DECK) * running // unseen
    elif decks:
        counts[:] = system.starting_count(decks) + tags

    by_card = np.array([0, *(tags.size + tag for tag in system.tags)], np.int32)
    return _Tallying(tags.size, most, by_card, np.add.outer(by_card, by_card), counts)


def _last_start(size: int, penetration: float) -> int:
    """Find the most cards that can be gone with no shuffle due, by the engine's own comparison."""
    return max(gone for gone in range(size) if gone / size <= penetration)
