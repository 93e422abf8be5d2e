"""How a round went. A save holds the steps of its latest round, and the records hold whole logs.

Both store these as arrays, so the order of the fields is part of their formats.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from game.engine.cards import DECK, VALUE, Card
from game.engine.enums import DEALER, Action, Place, Result
from game.engine.rules import Rules
from game.strategy.grade import Grade

# The cards that had not been seen, by value. Any system's count follows from them.
Unseen: TypeAlias = Annotated[
    tuple[Annotated[int, Meta(ge=0, le=9999)], ...], Meta(min_length=10, max_length=10)
]


class Step(Struct, frozen=True, array_like=True):
    """`cards` is the hand once a card has arrived, or as it stood when the action was chosen."""

    kind: Literal["deal", "draw", "reveal", "act", "swap"]
    seat: Place
    hand: Annotated[int, Meta(ge=0, le=3)]
    cards: tuple[Card, ...]
    action: Action | None = None
    grade: Grade | None = None
    swap: tuple[Card, Card] | None = None  # The card given up, and the one that took its place.

    def __post_init__(self) -> None:
        _check_cards(self.cards)
        if (self.kind == "act") != (self.action is not None) or (self.grade and not self.action):
            raise ValueError("a step's action does not suit its kind")
        if (self.kind == "swap") != (self.swap is not None) or any(
            card not in DECK for card in self.swap or ()
        ):
            raise ValueError("a step's swap does not suit its kind")


class PastHand(Struct, frozen=True, array_like=True):
    cards: tuple[Card, ...]
    stake: int
    result: Result
    net: int

    def __post_init__(self) -> None:
        _check_cards(self.cards)


class PastSeat(Struct, frozen=True, array_like=True):
    name: str
    bet: int
    hands: tuple[PastHand, ...]
    insurance: int
    insurance_net: int
    spot: int = 1

    @property
    def net(self) -> int:
        return sum(hand.net for hand in self.hands) + self.insurance_net


class RoundLog(Struct, frozen=True, array_like=True):
    dealer: str | None  # None for the computer.
    dealer_cards: tuple[Card, ...]
    seats: tuple[PastSeat, ...]
    steps: tuple[Step, ...]
    rules: Rules | None = None  # Only where the table's id does not tell them, as in a night.
    table_name: str | None = None  # Of a table that was kept under one.
    unseen: Unseen | None = None  # At the bet, if there was a shoe.

    def __post_init__(self) -> None:
        _check_cards(self.dealer_cards)

    def places_of(self, place: Place) -> list[Place]:
        """A person's place, and their further spots."""
        if place is DEALER:
            return [place]
        return [index for index, seat in enumerate(self.seats) if index + 1 - seat.spot == place]

    def seats_of(self, place: Place) -> list[PastSeat]:
        return [self.seats[index] for index in self.places_of(place) if index is not DEALER]

    @property
    def bets(self) -> list[int]:
        return [seat.bet for seat in self.seats]


def _check_cards(cards: tuple[Card, ...]) -> None:
    if not cards or not all(card in VALUE for card in cards):
        raise ValueError("a hand holds impossible cards")
