"""The count of the cards seen since the shuffle, by any system."""

from collections.abc import Sequence
from math import floor

from game.engine.cards import DECK
from game.engine.rules import Rules
from game.engine.view import View
from game.strategy.model import TEN, Pack
from game.strategy.systems import HI_LO, System

# A point of true count is half a high card more in 52 cards, and four high cards in five are tens.
_TENS_A_POINT = 0.4 / len(DECK)


def cards_to_come(view: View) -> Sequence[int]:
    """The unseen cards by value, or the fresh shoe's once the cut card is out. Empty if unlimited."""
    return Pack.full(view.rules).counts if view.cut_card_out else view.unseen or ()


def running_count(view: View, system: System = HI_LO) -> int:
    """The system's starting count plus the cards seen since the shuffle; always 0 with an unlimited deck."""
    if view.cut_card_out and view.unseen is not None:
        return system.starting_count(view.rules.decks)
    return count_so_far(view, system)


def count_so_far(view: View, system: System) -> int:
    """The running count of the shoe on the table, even once its cut card is out."""
    if view.unseen is None:
        return 0
    seen = system.count(Pack.full(view.rules).counts) - system.count(view.unseen)
    return system.starting_count(view.rules.decks) + seen


def true_count(view: View, system: System = HI_LO) -> float:
    """A balanced system's running count for each 52 cards still unseen.

    A changed deck need not count to zero, so its count drifts while the shoe gets no better or worse.
    That drift is taken off first.
    """
    shoe, unseen = Pack.full(view.rules), cards_to_come(view)
    cards = sum(unseen)
    if not cards:
        return 0.0
    # A single division, so that a count that is a whole number comes out as one.
    excess = system.count(shoe.counts) * cards - system.count(unseen) * shoe.size
    return len(DECK) * excess / (shoe.size * cards)


def floored_count(view: View, system: System = HI_LO) -> int:
    """What bets and index plays go by: the true count rounded down, or an unbalanced running count."""
    return floor(true_count(view, system)) if system.is_balanced else running_count(view, system)


def insurance_count(rules: Rules) -> int:
    """The Hi-Lo true count at which about a third of the unseen cards are tens: +3 with ordinary decks."""
    return round((1 / 3 - Pack.full(rules).chance(TEN)) / _TENS_A_POINT)
