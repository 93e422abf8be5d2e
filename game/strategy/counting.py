"""The Hi-Lo count: 2 to 6 add one as they are seen, and tens and aces take one away."""

from collections.abc import Sequence
from math import floor

from game.engine.cards import DECK
from game.engine.rules import Rules
from game.engine.view import View
from game.strategy.model import TEN, Pack

TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)  # By value, aces first.
# A point of true count is half a high card more in 52 cards, and four high cards in five are tens.
_TENS_A_POINT = 0.4 / len(DECK)


def cards_to_come(view: View) -> Sequence[int]:
    """The unseen cards by value, or the fresh shoe's once the cut card is out. Empty if unlimited."""
    return Pack.full(view.rules).counts if view.cut_card_out else view.unseen or ()


def running_count(view: View) -> int:
    """Of the cards seen since the shuffle; always 0 with an unlimited deck."""
    if view.unseen is None:
        return 0
    return _count(Pack.full(view.rules).counts) - _count(cards_to_come(view))


def true_count(view: View) -> float:
    """The running count for each 52 cards still unseen.

    A changed deck need not count to zero, so its count drifts while the shoe gets no better or worse.
    That drift is taken off first.
    """
    return true_count_of(Pack.full(view.rules), cards_to_come(view))


def floored_count(view: View) -> int:
    """The true count rounded down, which is what bets and index plays go by."""
    return floor(true_count(view))


def true_count_of(shoe: Pack, unseen: Sequence[int]) -> float:
    """The true count when these cards are all that is unseen of a full shoe."""
    cards = sum(unseen)
    if not cards:
        return 0.0
    # A single division, so that a count that is a whole number comes out as one.
    return len(DECK) * (_count(shoe.counts) * cards - _count(unseen) * shoe.size) / (shoe.size * cards)


def insurance_count(rules: Rules) -> int:
    """The true count at which about a third of the unseen cards are tens: +3 with ordinary decks."""
    return round((1 / 3 - Pack.full(rules).chance(TEN)) / _TENS_A_POINT)


def _count(counts: Sequence[int]) -> int:
    return sum(tag * count for tag, count in zip(TAGS, counts, strict=True))
