"""One round of a night, as charms and bosses see it."""

from enum import StrEnum, auto

from msgspec import Struct

from game.engine.cards import Card
from game.engine.enums import Result
from game.engine.view import HandView


class Ending(StrEnum):
    WIN = auto()
    PUSH = auto()
    LOSS = auto()
    SURRENDER = auto()


class PlayedHand(Struct, kw_only=True):
    """With any hands that were split from it, and as any swaps left it. Money is in cents."""

    hands: tuple[HandView, ...]
    opening: tuple[Card, ...]  # The pair that was split, or else the first two cards.
    bet: int
    net: int
    chips: int  # Before the bet.
    limits: tuple[int, int]  # The room's.
    dealer_busts: bool
    dealer_has_blackjack: bool
    number: int  # Within the room, from 1.
    hands_left: int  # After this one.
    previous: Ending | None  # Of the hand before, in this room.
    wins_before: int  # Running, in this room.
    read: bool
    swaps: int  # Made in this hand.
    swaps_left: int
    waited: int  # The hands that the first card to be swapped in had spent up the sleeve.
    sleeve: Card

    @property
    def cards(self) -> list[Card]:
        return [card for hand in self.hands for card in hand.cards]

    @property
    def busted(self) -> list[HandView]:
        return [hand for hand in self.hands if hand.result is Result.BUST]

    @property
    def ending(self) -> Ending:
        if self.hands[0].result is Result.SURRENDER:
            return Ending.SURRENDER
        if self.net:
            return Ending.WIN if self.net > 0 else Ending.LOSS
        return Ending.PUSH
