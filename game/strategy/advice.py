"""The coach's verdict on one decision, as values. `game.text.coach` puts it into words."""

from enum import Enum, StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct, structs

from game.engine.audit import MAX_NUMBER
from game.engine.enums import Action, Result
from game.strategy.model import Holding
from game.strategy.systems import HI_LO, System

# Values this close are equal but for rounding.
TIE = 1e-9
# Plays closer than this, per $1 of the stake, are a near-tie.
NEAR_TIE = 0.01


class Standard(StrEnum):
    """What a person's play is held to. The values are stored, so they never change."""

    CHART = auto()
    INDICES = auto()  # The chart, with the index plays and insurance by the player's own count.
    EXACT = auto()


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

    @classmethod
    def of_total(cls, hand: Holding, shown: Holding) -> "Situation":
        """A hand that is played by its total, and not as a pair."""
        return cls.against(Holds.SOFT if hand.soft else Holds.HARD, hand.total, shown)


class Share(Struct, frozen=True):
    """So many cards among those unseen or, for an unlimited deck, among those of one suit."""

    cards: int
    among: int
    endless: bool


class Departure(Enum):
    """Why the best play is not the chart's."""

    TOO_FEW_STAKES = auto()
    EXACT_HAND = auto()
    FREE_DEALER = auto()
    CARDS_LEFT = auto()
    SWAPPED_UP_CARD = auto()


class Twist(Enum):
    """A rule that differs between tables and can turn the chart's play."""

    EARLY_SURRENDER = auto()
    NO_PEEK = auto()
    CHARLIE = auto()
    PUSH_22 = auto()
    TIES = auto()
    BONUS_21 = auto()
    DOUBLE_AFTER_SPLIT = auto()


class CountCall(Struct, frozen=True):
    """The index that bears on a decision, and the count that it is held against."""

    play: Action  # From the index up.
    otherwise: Action
    index: int
    count: int
    system: System = HI_LO

    @property
    def action(self) -> Action:
        return self.play if self.count >= self.index else self.otherwise


class Prospects(Struct, frozen=True, kw_only=True):
    """What lies before a seat's hand."""

    total: int
    soft: bool
    wins: float  # The chance that standing wins,
    pushes: float  # and that it pushes.
    sure_result: Result | None  # Of standing, where the dealer's cards are open and final.
    to_charlie: int | None  # How many more cards without a bust would win outright.
    late_blackjack: float  # The chance of a dealer's blackjack that no peek has ruled out.


class Lapse(Struct, frozen=True, array_like=True):
    """What a standard has against a decision. Stored as an array."""

    better: Action
    cost: Annotated[float, Meta(gt=0, le=MAX_NUMBER)]  # Cents.


class Advice(Struct, frozen=True, kw_only=True):
    """What each choice is worth with the very cards unseen, and the play that each standard makes."""

    values: dict[Action, float]  # The expected net of each legal action, per $1 of the stake.
    stake: int
    best: Action  # By `values`, however slight its lead.
    charted: Action | None  # None where the chart has no say.
    bust_chance: float | None  # Of the next card; None where no card can be drawn.
    situation: Situation
    pot: bool  # Whether the table plays for a pot.
    standard: Standard = Standard.EXACT  # The one that `play` and the words follow.
    call: CountCall | None = None
    prospects: Prospects | None = None  # Of a seat's hand.
    tens: Share | None = None  # Where insurance is offered.
    departure: Departure | None = None  # Where the chart's play for a hand is not a best one.
    twist: tuple[Twist, Action] | None = None  # A rule, and the chart's other play without it.
    rival: Action | None = None  # The play to argue against, where that is not the next best.

    def by(self, standard: Standard) -> "Advice":
        return structs.replace(self, standard=standard)

    def against(self, rival: Action) -> "Advice":
        """Answer someone who chose `rival`, which is not `play`."""
        return structs.replace(self, rival=rival)

    @property
    def play(self) -> Action:
        """The play to advise. Even the exact standard keeps to the chart unless the figures show why not."""
        if self.charted is None:
            return self.best
        if self.standard is Standard.EXACT:
            return self.best if self.visibly_beats(self.best, self.charted) else self.charted
        return self.call.action if self.call and self.standard is Standard.INDICES else self.charted

    @property
    def runner_up(self) -> Action:
        """The best of the actions other than `play`, unless the advice is set `against` another."""
        play = self.play
        return self.rival or max(
            (action for action in self.values if action is not play), key=self.values.__getitem__
        )

    def lead(self, action: Action, rival: Action) -> float:
        """Return how far one value is above another, as both are shown: to a cent per $1."""
        return round(self.values[action], 2) - round(self.values[rival], 2)

    def visibly_beats(self, action: Action, rival: Action) -> bool:
        # Two values a hair apart can still round to different cents.
        return self.lead(action, rival) > 0 and self.values[action] - self.values[rival] >= 0.005

    def cost(self, action: Action) -> float:
        """Return the cents that this action gives up on average: 0 for any best play."""
        return self._shortfall(action, self.best)

    def lapse_in(self, action: Action) -> Lapse | None:
        """Judge an action by the standard. The standard's play and any best play are right."""
        if action is self.play or not self.cost(action):
            return None
        # The cards left can put a wrong play above the standard's, but never above the best.
        better = self.play if self._shortfall(action, self.play) else self.best
        return Lapse(better, self._shortfall(action, better))

    def _shortfall(self, action: Action, better: Action) -> float:
        gap = self.values[better] - self.values[action]
        return gap * self.stake if gap > TIE else 0.0
