"""The Hi-Lo count: 2 to 6 add one as they are seen, and tens and aces take one away."""

from collections.abc import Sequence

from game.engine.cards import DECK
from game.engine.rules import Rules
from game.engine.view import View
from game.strategy.model import TEN, Pack

_TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
# A point of true count is half a high card more in 52 cards, and four high cards in five are tens.
_TENS_A_POINT = 0.4 / len(DECK)


def running_count(view: View) -> int:
    """Of the cards seen since the shuffle; always 0 with an unlimited deck."""
    if view.unseen is None:
        return 0
    return _count(Pack.full(view.rules).counts) - _count(view.unseen)


def true_count(view: View) -> float:
    """The running count for each 52 cards still unseen.

    A changed deck need not count to zero, so its count drifts while the shoe gets no better or worse.
    That drift is taken off first.
    """
    unseen = sum(view.unseen or ())
    if not unseen:
        return 0.0
    shoe = Pack.full(view.rules)
    drift = _count(shoe.counts) * (shoe.size - unseen) / shoe.size
    return (running_count(view) - drift) * len(DECK) / unseen


def insurance_count(rules: Rules) -> int:
    """The true count at which about a third of the unseen cards are tens: +3 with ordinary decks."""
    return round((1 / 3 - Pack.full(rules).chance(TEN)) / _TENS_A_POINT)


def _count(counts: Sequence[int]) -> int:
    return sum(tag * count for tag, count in zip(_TAGS, counts, strict=True))
