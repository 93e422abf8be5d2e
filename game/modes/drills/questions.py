"""What a drill asks. Each question knows its right answer."""

from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct

from game.engine.cards import DECK, VALUE, Card
from game.engine.enums import Action
from game.engine.view import View
from game.strategy.advice import Advice, CountCall, Situation
from game.strategy.bankroll.bets import Wager
from game.strategy.bankroll.plan import Plan
from game.strategy.systems import System

ONE_DIGIT = range(-9, 10)

Given: TypeAlias = Action | int | Wager


def count_of(cards: Iterable[Card], system: System) -> int:
    return sum(system.tags[VALUE[card] - 1] for card in cards)


class PlayQuestion(Struct, frozen=True):
    """A hand to play: by the chart, or by an index at a given count."""

    view: View
    situation: Situation
    right: Action
    why: Advice | CountCall

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.view.seats[0].hands[0].cards

    @property
    def count(self) -> int | None:
        return self.why.count if isinstance(self.why, CountCall) else None

    def accepts(self, action: Action) -> bool:
        """As at a table, the best play for the very hand is never a mistake."""
        return action is self.right or (isinstance(self.why, Advice) and not self.why.lapse_in(action))


class CountQuestion(Struct, frozen=True):
    """Cards to count, in the groups in which they are shown."""

    groups: tuple[tuple[Card, ...], ...]
    system: System
    choices: range = ONE_DIGIT  # The answers that have a button.
    held_back: tuple[Card, ...] = ()  # The rest of the deck, in a countdown.
    before: int = 0  # The count that these cards add to, where it runs through a shoe,
    dealt: int | None = None  # and how many of that shoe's cards have gone.

    @property
    def cards(self) -> list[Card]:
        return [card for group in self.groups for card in group]

    @property
    def right(self) -> int:
        return self.before + count_of(self.cards, self.system)


class TrueQuestion(Struct, frozen=True):
    """A running count to turn into a true count."""

    running: int
    discarded: int
    cards_left: int
    choices: range = ONE_DIGIT

    @property
    def decks_left(self) -> float:
        return self.cards_left / len(DECK)

    @property
    def right(self) -> int:
        return self.running * len(DECK) // self.cards_left


class BetQuestion(Struct, frozen=True):
    """A running count to turn into the plan's bet."""

    plan: Plan
    running: int
    tray: TrueQuestion | None  # An unbalanced system needs none.

    @property
    def count(self) -> int:
        return self.tray.right if self.tray else self.running

    @property
    def right(self) -> Wager:
        return self.plan.wager_at(self.count)

    @property
    def choices(self) -> list[Wager]:
        return list(dict.fromkeys(self.plan.steps().values()))


NumberQuestion: TypeAlias = CountQuestion | TrueQuestion | BetQuestion
Question: TypeAlias = PlayQuestion | NumberQuestion


def tray_of(question: Question) -> TrueQuestion | None:
    """The discard tray that a question shows, if any."""
    if isinstance(question, BetQuestion):
        return question.tray
    return question if isinstance(question, TrueQuestion) else None


def are_alike(first: Question, second: Question) -> bool:
    """Whether they ask the same thing. Two hands in one cell do, whatever their cards."""
    if isinstance(first, PlayQuestion) and isinstance(second, PlayQuestion):
        same_cell = first.situation == second.situation and first.count == second.count
        return same_cell and first.right is second.right
    if isinstance(first, CountQuestion) and isinstance(second, CountQuestion):
        return (first.cards, first.dealt) == (second.cards, second.dealt)
    return first == second
