"""What the coach says about one decision."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.enums import Action

# Values this close are equal but for rounding.
TIE = 1e-9


class Holds(StrEnum):
    HARD = auto()
    SOFT = auto()
    PAIR = auto()
    INSURANCE = auto()
    DEALER_HARD = auto()
    DEALER_SOFT = auto()


class Situation(Struct, frozen=True, array_like=True):
    """What all decisions of one kind share, such as hard 16 against 10. Stored as an array."""

    holds: Holds
    total: Annotated[int, Meta(ge=0, le=21)] = 0  # For a pair, the value of one card. An ace is 1.
    up: Annotated[int, Meta(ge=0, le=10)] = 0


@dataclass(frozen=True)
class Advice:
    values: dict[Action, float]  # The expected net of each legal action, per $1 of the stake.
    stake: int
    best: Action
    bust_chance: float | None  # Of the next card; None where no card can be drawn.
    sentence: str
    note: str  # A caveat, or empty.
    situation: str  # "Hard 16 against 10": the same words for every decision of its kind.

    def cost(self, action: Action) -> float:
        """The cents that this action gives up on average: 0 for any best play."""
        gap = self.values[self.best] - self.values[action]
        return gap * self.stake if gap > TIE else 0.0
