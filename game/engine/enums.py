"""The phases, actions and results of a round."""

from enum import StrEnum, auto

# Stands for the dealer wherever a seat's index is expected.
DEALER = -1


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


class Result(StrEnum):
    BLACKJACK = auto()
    WIN = auto()
    PUSH = auto()
    LOSE = auto()
    BUST = auto()
    SURRENDER = auto()
