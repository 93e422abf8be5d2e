"""What happened, in the order that it happened. No event holds a hidden card."""

from msgspec import Struct

from game.engine.cards import Card
from game.engine.enums import Action, Place, Result


class Event(Struct, frozen=True):
    pass


class TableCleared(Event, frozen=True):
    pass


class Shuffled(Event, frozen=True):
    pass


class BetSet(Event, frozen=True):
    seat: int
    amount: int


class SpotsSet(Event, frozen=True):
    """How many of a person's spots the next round is dealt to."""

    seat: int
    spots: int


class RoundStarted(Event, frozen=True):
    """The bets are on the felt."""

    round: int


class CardDealt(Event, frozen=True):
    seat: Place
    hand: int
    card: Card


class Acted(Event, frozen=True):
    """Any extra stake is down, and a split pair is apart."""

    seat: Place
    hand: int
    action: Action


class Swapped(Event, frozen=True):
    """`card` lies at `index` of that hand, in place of `given_up`."""

    seat: Place
    hand: int
    index: int
    card: Card
    given_up: Card


class HoleSwapped(Event, frozen=True):
    """A crooked dealer has put `card` in the hole. It is turned over at once, and no seat plays again."""

    card: Card
    given_up: Card


class Reseated(Event, frozen=True):
    """Other bots have the seats, and there may be more or fewer of them."""


class Peeked(Event, frozen=True):
    blackjack: bool


class InsuranceSettled(Event, frozen=True):
    seat: int
    net: int


class HandDecided(Event, frozen=True):
    """A result that needs nothing from the dealer: bust, surrender, blackjack or Charlie.

    A late surrender is decided again, as a loss, if the dealer then draws to blackjack.
    """

    seat: int
    hand: int
    result: Result


class TurnStarted(Event, frozen=True):
    """Someone has a decision to make."""

    seat: Place


class HoleRevealed(Event, frozen=True):
    card: Card


class DealerFinished(Event, frozen=True):
    total: int


class HandSettled(Event, frozen=True):
    seat: int
    hand: int
    result: Result
    net: int


class RoundSettled(Event, frozen=True):
    round: int


class ChipsGiven(Event, frozen=True):
    """By the game's mode, outside any bet. It can be a payment too."""

    seat: int
    amount: int


class Rebought(ChipsGiven, frozen=True):
    """Someone who was out has bought chips again."""


class GameOver(Event, frozen=True):
    pass
