"""The phases, actions and results of a round, and the values of the rules that shape one."""

from enum import StrEnum, auto
from typing import Final, TypeAlias


class House(StrEnum):
    DEALER = auto()


# A place at the table is a seat's index, or the dealer's.
Place: TypeAlias = int | House
DEALER: Final = House.DEALER


class Role(StrEnum):
    """The side that a person plays."""

    PLAYER = auto()
    DEALER = auto()


class Phase(StrEnum):
    BETTING = auto()
    INSURANCE = auto()
    PLAYING = auto()
    DEALER = auto()
    SETTLED = auto()
    OVER = auto()


# The phases in which stakes are at risk.
IN_ROUND = frozenset({Phase.INSURANCE, Phase.PLAYING, Phase.DEALER})


class Action(StrEnum):
    HIT = auto()
    STAND = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    INSURE = auto()
    DECLINE = auto()
    REVEAL = auto()  # A crooked dealer's hole card, as it is.


class HoleCard(StrEnum):
    """How the dealer gets a second card."""

    PEEK = auto()  # Face down, and checked for blackjack before the seats play.
    NONE = auto()  # Only after the seats have played.
    OPEN = auto()  # Face up.


class EarlySurrender(StrEnum):
    """The up cards against which a surrender stands, even if the dealer then draws to blackjack."""

    NO = auto()
    TEN = auto()
    ALL = auto()


class Ties(StrEnum):
    """What a seat gets for a total equal to the dealer's."""

    PUSH = auto()
    WIN = auto()
    LOSE = auto()


class PotTo(StrEnum):
    """Who takes a pot, of those who beat the dealer."""

    WINNERS = auto()
    BEST = auto()


class Result(StrEnum):
    BLACKJACK = auto()
    WIN = auto()
    PUSH = auto()
    LOSE = auto()
    BUST = auto()
    SURRENDER = auto()
