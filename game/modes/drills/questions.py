"""What a drill asks. Each question knows its right answer."""

from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct

from game.engine.cards import DECK, VALUE, Card
from game.engine.enums import Action
from game.engine.view import View
from game.strategy.advice import Advice, CountCall, Situation
from game.strategy.counting import TAGS

# No answer is further from zero than this, so that one digit gives it.
LARGEST_ANSWER = 9


def count_of(cards: Iterable[Card]) -> int:
    return sum(TAGS[VALUE[card] - 1] for card in cards)


class PlayQuestion(Struct, frozen=True):
    """A hand to play: by the chart, or by an index at a given true count."""

    view: View
    situation: Situation
    right: Action
    why: Advice | CountCall

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.view.seats[0].hands[0].cards

    @property
    def true_count(self) -> int | None:
        return self.why.count if isinstance(self.why, CountCall) else None

    def accepts(self, action: Action) -> bool:
        """As at a table, the best play for the very hand is never a mistake."""
        return action is self.right or (isinstance(self.why, Advice) and not self.why.lapse_in(action))


class CountQuestion(Struct, frozen=True):
    """Cards to count from zero, in the groups in which they are shown."""

    groups: tuple[tuple[Card, ...], ...]
    held_back: tuple[Card, ...] = ()  # The rest of the deck, in a countdown.

    @property
    def cards(self) -> list[Card]:
        return [card for group in self.groups for card in group]

    @property
    def right(self) -> int:
        return count_of(self.cards)


class TrueQuestion(Struct, frozen=True):
    """A running count to turn into a true count."""

    running: int
    discarded: int
    cards_left: int

    @property
    def decks_left(self) -> float:
        return self.cards_left / len(DECK)

    @property
    def right(self) -> int:
        return self.running * len(DECK) // self.cards_left


Question: TypeAlias = PlayQuestion | CountQuestion | TrueQuestion


def are_alike(first: Question, second: Question) -> bool:
    """Whether they ask the same thing. Two hands in one cell do, whatever their cards."""
    if isinstance(first, PlayQuestion) and isinstance(second, PlayQuestion):
        same_cell = first.situation == second.situation and first.true_count == second.true_count
        return same_cell and first.right is second.right
    if isinstance(first, CountQuestion) and isinstance(second, CountQuestion):
        return first.cards == second.cards
    return first == second
