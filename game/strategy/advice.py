"""The coach's verdict on one decision, as values. `game.text.coach` puts it into words."""

from enum import Enum, StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.enums import Action
from game.strategy.model import Holding

# Values this close are equal but for rounding.
TIE = 1e-9


class Holds(StrEnum):
    """The kind of hand, or of offer, that a decision is about."""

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
    # With an open hole card, the dealer's two-card total takes the place of `up`.
    dealer: Annotated[int, Meta(ge=0, le=21)] = 0
    dealer_soft: bool = False

    @classmethod
    def against(cls, holds: Holds, total: int, shown: Holding) -> "Situation":
        """A seat's hand against the dealer's cards that are face up."""
        if shown.cards == 1:
            return cls(holds, total, up=shown.hard)
        return cls(holds, total, dealer=shown.total, dealer_soft=shown.soft)


class Share(Struct, frozen=True):
    """So many cards among those unseen or, for an unlimited deck, among those of one suit."""

    cards: int
    among: int
    endless: bool


class Reason(Enum):
    """Why the best play is the best."""

    EQUAL = auto()
    HIT_FOR_CHARLIE = auto()
    HIT_WHEN_BEATEN = auto()
    HIT_SOFT = auto()
    HIT_SAFELY = auto()
    HIT_AT_RISK = auto()
    STAND_OVER_SPLIT = auto()
    STAND_ON_A_WIN = auto()
    STAND_ON_A_PUSH = auto()
    STAND_OVER_SAFE_HIT = auto()
    STAND_FOR_DEALER_BUST = auto()
    STAND_BEHIND = auto()
    STAND_AHEAD = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    INSURANCE = auto()
    DEALING = auto()


class Departure(Enum):
    """Why the best play is not the chart's."""

    TOO_FEW_STAKES = auto()
    EXACT_HAND = auto()
    FREE_DEALER = auto()
    CARDS_LEFT = auto()


class Advice(Struct, frozen=True, kw_only=True):
    """What each choice is worth, and the figures behind the best one."""

    values: dict[Action, float]  # The expected net of each legal action, per $1 of the stake.
    stake: int
    best: Action
    bust_chance: float | None  # Of the next card; None where no card can be drawn.
    situation: Situation
    reason: Reason
    runner_up: Action
    pot: bool  # Whether the table plays for a pot.
    total: int = 0  # Of a seat's hand.
    win_chance: float = 0.0  # Of a seat's standing.
    late_blackjack: float = 0.0  # The chance of a dealer's blackjack that no peek has ruled out.
    tens: Share | None = None  # Where insurance is offered.
    off_chart: tuple[Action, Departure] | None = None  # The chart's play, where that is not a best one.

    @property
    def gain(self) -> float:
        """What the best play gains over the next best, per $1 of the stake."""
        return self.values[self.best] - self.values[self.runner_up]

    def cost(self, action: Action) -> float:
        """Return the cents that this action gives up on average: 0 for any best play."""
        gap = self.values[self.best] - self.values[action]
        return gap * self.stake if gap > TIE else 0.0
