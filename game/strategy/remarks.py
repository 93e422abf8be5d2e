"""Why a bot chose as it did, as values. Every figure is the true one, and is there for anyone to see."""

from typing import TypeAlias

from msgspec import Struct

from game.engine.enums import Action
from game.strategy.advice import Share, Situation


class Choice(Struct, frozen=True):
    """The action that a bot took, and the hand that it held."""

    action: Action
    situation: Situation
    total: int
    cards: int
    one_card_to_go: bool  # Whether the next card is the last that the table allows.
    variety: int  # Picks among wordings. It follows from the table, so a loaded game says the same.


class ByHabit(Struct, frozen=True):
    choice: Choice


class ByChart(Struct, frozen=True):
    choice: Choice


class ByCount(Struct, frozen=True):
    choice: Choice
    running_count: int
    true_count: float | None  # None for an unlimited deck.
    insures_from: int


class ByTens(Struct, frozen=True):
    """Insurance, decided by the share of tens."""

    choice: Choice
    tens: Share


class ByRisk(Struct, frozen=True):
    """A hit or a stand, decided by the risk of a bust."""

    choice: Choice
    bust_chance: float
    busting: Share | None  # None if the next card comes from a fresh shoe.
    win_chance: float  # Of standing.
    makes_charlie: bool


class ByValue(Struct, frozen=True):
    """Any other action, decided by what it gains for each $1 over the next best."""

    choice: Choice
    runner_up: Action
    gain: float


Rationale: TypeAlias = ByHabit | ByChart | ByCount | ByTens | ByRisk | ByValue
