"""Who comes to the table, and how each of them stands."""

from enum import StrEnum, auto
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.engine.errors import Refused
from game.i18n import tr, translatable
from game.modes.hustle.habits import Chaser, Closer, Follower, Habit, Mystic, Plodder, Quitter, Rider
from game.strategy.roster import BotKind

ALARM = 100  # The suspicion at which a guest calls the pit boss.
WARY = 60  # From here a guest bets half as much.
ALARMED = 85


class Person(NamedTuple):
    id: str
    name: str  # In English, as it is stored.
    habit: Habit
    eye: int  # Their sharpness in the first shift.
    plays: BotKind


CAST = {
    person.id: person
    for person in (
        Person("dolly", translatable("Dolly"), Rider(), 3, BotKind.ROOKIE),
        Person("tex", translatable("Tex"), Rider(), 4, BotKind.BOOK),
        Person("contessa", translatable("Contessa"), Rider(), 5, BotKind.BOOK),
        Person("benny", translatable("Benny"), Chaser(), 3, BotKind.ROOKIE),
        Person("major", translatable("Major Pike"), Chaser(), 4, BotKind.BOOK),
        Person("prudence", translatable("Prudence"), Quitter(), 5, BotKind.BOOK),
        Person("wendell", translatable("Wendell"), Quitter(), 4, BotKind.ROOKIE),
        Person("kiki", translatable("Kiki"), Follower(), 3, BotKind.ROOKIE),
        Person("sal", translatable("Sal"), Follower(), 4, BotKind.BOOK),
        Person("zenobia", translatable("Zenobia"), Mystic(), 4, BotKind.ROOKIE),
        Person("professor", translatable("Professor Lin"), Mystic(), 5, BotKind.BOOK),
        Person("duke", translatable("Duke"), Closer(), 4, BotKind.BOOK),
        Person("ida", translatable("Ida"), Closer(), 5, BotKind.BOOK),
        Person("judge", translatable("Judge Amory"), Plodder(), 6, BotKind.BOOK),
    )
}


class Mood(StrEnum):
    CALM = auto()
    PLEASED = auto()  # Has just won.
    ELATED = auto()  # Twice running or more.
    SOUR = auto()  # Has lost twice running or more.
    WARY = auto()
    ALARMED = auto()
    GONE = auto()


class Guest(Struct, forbid_unknown_fields=True):
    id: str
    stays: bool = False  # Into the next shift, with their suspicion.
    suspicion: Annotated[int, Meta(ge=0, le=ALARM)] = 0
    streak: Annotated[int, Meta(ge=-100, le=100)] = 0  # Rounds won running, or below 0 lost.
    has_left: bool = False

    def __post_init__(self) -> None:
        if self.id not in CAST:
            raise Refused(tr("there is no guest {name!r}", name=self.id[:40]))

    @property
    def person(self) -> Person:
        return CAST[self.id]

    @property
    def mood(self) -> Mood:
        if self.has_left:
            return Mood.GONE
        if self.suspicion >= WARY:
            return Mood.ALARMED if self.suspicion >= ALARMED else Mood.WARY
        if self.streak > 0:
            return Mood.ELATED if self.streak > 1 else Mood.PLEASED
        return Mood.SOUR if self.streak < -1 else Mood.CALM

    @property
    def alertness(self) -> int:
        """What their luck adds to their sharpness. Winners watch their chips, and losers your hands."""
        return 1 if self.streak < -1 else -min(max(self.streak, 0), 2)

    @property
    def has_had_enough(self) -> bool:
        return self.person.habit.losses_to_leave == -self.streak

    def calm(self, amount: int) -> None:
        self.suspicion = max(0, self.suspicion - amount)

    def count_result(self, net: int) -> None:
        if net > 0:
            self.streak = max(self.streak, 0) + 1
        elif net < 0:
            self.streak = min(self.streak, 0) - 1
