"""Which drill is wanted, and whether it makes sense for its rules."""

from enum import StrEnum, auto

from msgspec import Struct, structs

from game.engine.errors import Refused
from game.engine.rules import TABLES, Rules
from game.i18n import tr
from game.modes.drills.questions import count_of

QUESTIONS = 20
SECONDS = 60
DEFAULT_TABLE = "casino"


class Kind(StrEnum):
    """In the order in which a learner takes them. The values are stored, so they never change."""

    STRATEGY = auto()
    MISTAKES = auto()
    COUNT = auto()
    TRUE = auto()
    INDICES = auto()


class Focus(StrEnum):
    """The part of the chart that is asked, or how the cards to be counted come."""

    ALL = auto()
    HARD = auto()
    SOFT = auto()
    PAIRS = auto()
    SURRENDER = auto()
    MIXED = auto()  # A few mistakes among the hands next to them, so that the answer cannot be guessed.
    ONES = auto()
    TWOS = auto()
    HANDS = auto()
    DECK = auto()  # A single question: a whole deck but a few cards, against the clock.


class Pace(StrEnum):
    SLOW = auto()
    STEADY = auto()
    QUICK = auto()
    BLAZING = auto()


# The first of each is the usual one.
FOCUSES: dict[Kind, tuple[Focus, ...]] = dict.fromkeys(Kind, (Focus.ALL,)) | {
    Kind.STRATEGY: (Focus.ALL, Focus.HARD, Focus.SOFT, Focus.PAIRS, Focus.SURRENDER),
    Kind.MISTAKES: (Focus.ALL, Focus.MIXED),
    Kind.COUNT: (Focus.ONES, Focus.TWOS, Focus.HANDS, Focus.DECK),
}
SECONDS_A_CARD = {Pace.SLOW: 1.3, Pace.STEADY: 0.8, Pace.QUICK: 0.5, Pace.BLAZING: 0.3}


class DrillPlan(Struct, frozen=True):
    kind: Kind
    focus: Focus = Focus.ALL
    table: str = DEFAULT_TABLE  # A preset's id, or `custom`.
    rules: Rules = TABLES[DEFAULT_TABLE]  # A mistake is asked under the rules that it had instead.
    table_name: str | None = None  # Of a custom table that is kept under one.
    pace: Pace = Pace.STEADY
    timed: bool = False
    seed: int | None = None  # Only one that a person chose.
    game: str | None = None  # Narrows the mistakes to those of one game.
    at_table_only: bool = False  # Narrows the mistakes to those made under `rules`.
    printed: bool = False  # Whether cards to count come all at once, as in a terminal.

    @property
    def is_countdown(self) -> bool:
        return self.focus is Focus.DECK

    @property
    def length(self) -> int | None:
        """How many answers end it. None if the clock does."""
        if self.is_countdown:
            return 1
        return None if self.timed else QUESTIONS

    @property
    def contest(self) -> str:
        """What drills must share for their scores to be compared. It is stored."""
        if self.is_countdown:
            return "countdown printed" if self.printed else "countdown"
        pace = ["printed" if self.printed else self.pace] if self.kind is Kind.COUNT else []
        return " ".join([self.kind, self.focus, *pace, "timed" if self.timed else "untimed"])

    def afresh(self) -> "DrillPlan":
        """The same drill with other questions."""
        return structs.replace(self, seed=None)

    def problem(self) -> str | None:
        """Say why these rules leave nothing to ask, as far as that shows without the solver."""
        rules = self.rules
        if self.kind in (Kind.COUNT, Kind.TRUE, Kind.INDICES) and not rules.decks:
            return tr("an unlimited deck cannot be counted")
        if (self.kind is Kind.TRUE or self.is_countdown) and count_of(rules.deck):
            return tr("the decks at this table do not count to zero")
        if self.focus is Focus.PAIRS and rules.max_hands == 1:
            return tr("this table has no split")
        if self.focus is Focus.SURRENDER and not rules.surrender:
            return tr("this table has no surrender")
        return None

    def check(self) -> None:
        if problem := self.problem():
            raise Refused(problem)
