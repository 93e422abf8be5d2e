"""How one shoe was played: the marks, and each error. It is saved with the game."""

from enum import StrEnum, auto
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from game.engine.audit import MAX_NUMBER
from game.engine.enums import Action
from game.modes.drills.sittings import Mark, Part
from game.strategy.advice import Situation
from game.strategy.bankroll.bets import Wager

MOST_SAID = 999

Number = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Cents = Annotated[float, Meta(ge=0, le=MAX_NUMBER)]
Figure = Annotated[float, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]


class Question(StrEnum):
    RUNNING = auto()
    DECKS = auto()
    TRUE = auto()

    @property
    def part(self) -> Part:
        return Part.DECKS if self is Question.DECKS else Part.COUNT


class Moment(Struct, frozen=True):
    round: Number
    running: int
    count: int  # That bets and indices go by.


class WrongAnswer(Struct, frozen=True, tag="answer"):
    """It costs nothing by itself, only through the bets and plays that it leads to."""

    moment: Moment
    question: Question
    said: Figure
    right: Figure
    cost: Cents = 0


class WrongBet(Struct, frozen=True, tag="bet"):
    moment: Moment
    placed: Wager
    planned: Wager
    cost: Cents


class WrongPlay(Struct, frozen=True, tag="play"):
    moment: Moment
    situation: Situation
    played: Action
    right: Action
    index: int | None  # Of the index play that would have made it right.
    cost: Cents


Error: TypeAlias = WrongAnswer | WrongBet | WrongPlay


class Sheet(Struct, forbid_unknown_fields=True):
    number: Number = 1  # Of the shoe, within the rehearsal.
    rounds: Number = 0  # Those that were sat out too.
    net: int = 0
    marks: dict[Part, Mark] = {}
    errors: list[Error] = []
    hints: Number = 0  # Plays made on the coach's advice, which earn no mark.
    skipped: Number = 0  # Questions that were passed over.
    final_count: int | None = None  # The running count at the end, unless the cards ran out in mid-round.

    def mark_of(self, part: Part) -> Mark:
        return self.marks.get(part, Mark(0, 0))

    @property
    def asked(self) -> int:
        return sum(mark.asked for mark in self.marks.values())

    def enter(self, part: Part, error: Error | None) -> None:
        mark = self.mark_of(part)
        self.marks[part] = Mark(mark.asked + 1, mark.right + (error is None))
        if error:
            self.errors.append(error)

    def cost_an_hour(self, pace: int) -> int:
        """In cents, if every shoe went like this one at so many rounds an hour."""
        return round(sum(error.cost for error in self.errors) * pace / max(1, self.rounds))
