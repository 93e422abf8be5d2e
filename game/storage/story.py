"""How a round went. A save holds the steps of its latest round, and the records hold whole stories.

Both store these as arrays, so the order of the fields is part of their formats.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.engine.audit import MAX_NUMBER
from game.engine.cards import VALUE, Card
from game.engine.enums import DEALER, Action, Result


class Score(Struct, frozen=True, array_like=True):
    """The coach's judgement of a human decision."""

    situation: Annotated[str, Meta(max_length=100, pattern=r"^[^\x00-\x1f\x7f-\x9f]*\Z")]
    best: Action
    cost: Annotated[float, Meta(ge=0, le=MAX_NUMBER)]  # Cents; 0 for a best play.
    stake: Annotated[int, Meta(ge=1, le=MAX_NUMBER)]
    advised: bool


class Step(Struct, frozen=True, array_like=True):
    """`cards` is the hand once a card has arrived, or as it stood when the action was chosen."""

    kind: Literal["deal", "draw", "reveal", "act"]
    seat: int
    hand: Annotated[int, Meta(ge=0, le=3)]
    cards: tuple[Card, ...]
    action: Action | None = None
    score: Score | None = None

    def __post_init__(self) -> None:
        _check_cards(self.cards)
        if (self.kind == "act") != (self.action is not None) or (self.score and not self.action):
            raise ValueError("a step's action does not suit its kind")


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

    @property
    def net(self) -> int:
        return sum(hand.net for hand in self.hands) + self.insurance_net


class Story(Struct, frozen=True, array_like=True):
    dealer: str | None  # None for the computer.
    dealer_cards: tuple[Card, ...]
    seats: tuple[PastSeat, ...]
    steps: tuple[Step, ...]

    def __post_init__(self) -> None:
        _check_cards(self.dealer_cards)

    @property
    def bets(self) -> list[int]:
        return [seat.bet for seat in self.seats]

    def name_of(self, seat: int) -> str:
        return (self.dealer or "The dealer") if seat == DEALER else self.seats[seat].name


def _check_cards(cards: tuple[Card, ...]) -> None:
    if not cards or not all(card in VALUE for card in cards):
        raise ValueError("a hand holds impossible cards")
