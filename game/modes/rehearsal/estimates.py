"""How far a counter may be out, who judges the decks left to the half deck."""

from math import ceil, floor

from game.engine.cards import DECK
from game.engine.view import View
from game.strategy.counting import cards_to_come, floored_count, true_count
from game.strategy.systems import System

HALF_DECK = 0.5


def decks_left(view: View) -> float:
    return sum(cards_to_come(view)) / len(DECK)


def fair_counts(view: View, system: System) -> range:
    """The count to act on, and those that the half deck on either side of the truth would give."""
    exact, decks = floored_count(view, system), decks_left(view)
    counts = [exact]
    if system.is_balanced:
        running = round(true_count(view, system) * decks, 6)
        halves = range(max(1, ceil(decks / HALF_DECK - 1)), floor(decks / HALF_DECK + 1) + 1)
        counts += [floor(running / (half * HALF_DECK)) for half in halves]
    return range(min(counts), max(counts) + 1)
