"""What is remembered of one finished drill or rehearsed shoe."""

from datetime import UTC, datetime
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0)]
Seconds = Annotated[float, Meta(ge=0, lt=1e9)]


class Skill(StrEnum):
    """What a sitting practised, in the order of learning. The values are stored, so they never change."""

    STRATEGY = auto()
    MISTAKES = auto()
    COUNT = auto()
    COUNTDOWN = auto()
    TRUE = auto()
    INDICES = auto()
    BET = auto()
    REHEARSAL = auto()


class Level(StrEnum):
    NORMAL = auto()
    HARDER = auto()


class Part(StrEnum):
    """What a rehearsal grades."""

    COUNT = auto()
    DECKS = auto()
    BETS = auto()
    PLAYS = auto()


class Mark(Struct, frozen=True, array_like=True):
    asked: Count
    right: Count


class Sitting(Struct, frozen=True, array_like=True):
    skill: Skill
    system: str  # A `System.key`, or empty where no count is kept.
    asked: Count
    right: Count
    seconds: Seconds  # Spent on the answers, in all.
    level: Level = Level.NORMAL
    parts: dict[Part, Mark] = {}  # Of a rehearsal.
    ended_at: Annotated[int, Meta(ge=0, le=2**34)] = 0  # Unix time.

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.ended_at, UTC).astimezone()

    @classmethod
    def of_shoe(cls, system: str, parts: dict[Part, Mark], seconds: float) -> "Sitting":
        marks = parts.values()
        asked, right = sum(mark.asked for mark in marks), sum(mark.right for mark in marks)
        return cls(Skill.REHEARSAL, system, asked, right, seconds, parts=parts)
