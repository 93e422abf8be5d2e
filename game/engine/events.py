"""What happened, in the order that it happened. No event holds a hidden card."""

from typing import TypeAlias

from msgspec import Struct

from game.engine.cards import Card
from game.engine.enums import Action, Place, Result


class TableCleared(Struct, frozen=True):
    pass


class Shuffled(Struct, frozen=True):
    pass


class BetSet(Struct, frozen=True):
    seat: int
    amount: int


class RoundStarted(Struct, frozen=True):
    """The bets are on the felt."""

    round: int


class CardDealt(Struct, frozen=True):
    seat: Place
    hand: int
    card: Card


class Acted(Struct, frozen=True):
    """Any extra stake is down, and a split pair is apart."""

    seat: Place
    hand: int
    action: Action


class Peeked(Struct, frozen=True):
    blackjack: bool


class InsuranceSettled(Struct, frozen=True):
    seat: int
    net: int


class HandDecided(Struct, frozen=True):
    """A result that needs nothing from the dealer: bust, surrender, blackjack or Charlie."""

    seat: int
    hand: int
    result: Result


class TurnStarted(Struct, frozen=True):
    """Someone has a decision to make."""

    seat: Place


class HoleRevealed(Struct, frozen=True):
    card: Card


class DealerFinished(Struct, frozen=True):
    total: int


class HandSettled(Struct, frozen=True):
    seat: int
    hand: int
    result: Result
    net: int


class RoundSettled(Struct, frozen=True):
    round: int


class ChipsGiven(Struct, frozen=True):
    """By the game's mode, outside any bet. It can be a payment too."""

    seat: int
    amount: int


class GameOver(Struct, frozen=True):
    pass


Event: TypeAlias = (
    TableCleared
    | Shuffled
    | BetSet
    | RoundStarted
    | CardDealt
    | Acted
    | Peeked
    | InsuranceSettled
    | HandDecided
    | TurnStarted
    | HoleRevealed
    | DealerFinished
    | HandSettled
    | RoundSettled
    | ChipsGiven
    | GameOver
)
