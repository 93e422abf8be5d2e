"""Which drill is wanted, and whether it makes sense for its rules."""

from enum import StrEnum, auto

from msgspec import Struct, structs

from game.engine.errors import Refused
from game.engine.rules import TABLES, Rules
from game.i18n import tr
from game.modes.drills.questions import count_of
from game.modes.drills.sittings import Level, Skill
from game.strategy.bankroll.bets import why_no_spread
from game.strategy.systems import HI_LO, System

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
    BET = auto()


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
_COUNTED = (Kind.COUNT, Kind.TRUE, Kind.INDICES, Kind.BET)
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
    level: Level = Level.NORMAL
    system: System = HI_LO  # `Drills` puts in the learner's.

    @property
    def skill(self) -> Skill:
        return Skill.COUNTDOWN if self.is_countdown else Skill(self.kind)

    @property
    def is_harder(self) -> bool:
        return self.level is Level.HARDER

    @property
    def needs_a_count(self) -> bool:
        return self.kind in _COUNTED

    @property
    def runs_through_a_shoe(self) -> bool:
        return self.kind is Kind.COUNT and self.is_harder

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
            return self._qualified("countdown printed" if self.printed else "countdown")
        pace = ["printed" if self.printed else self.pace] if self.kind is Kind.COUNT else []
        return self._qualified(" ".join([self.kind, self.focus, *pace, "timed" if self.timed else "untimed"]))

    @property
    def subject(self) -> str:
        """What drills must share for a hand known in one to be known in the other. It is stored."""
        # Only on the chart is a longer hand another thing to learn: it cannot double or surrender.
        plan = self if self.kind is Kind.STRATEGY else structs.replace(self, level=Level.NORMAL)
        return plan._qualified(self.kind)

    def practising(self, skill: Skill, level: Level) -> "DrillPlan":
        """The usual drill of a skill, at this table."""
        kind = Kind.COUNT if skill is Skill.COUNTDOWN else Kind(skill)
        focus = {Skill.COUNTDOWN: Focus.DECK, Skill.MISTAKES: Focus.MIXED}.get(skill, FOCUSES[kind][0])
        return structs.replace(self, kind=kind, focus=focus, level=level)

    def afresh(self) -> "DrillPlan":
        """The same drill with other questions."""
        return structs.replace(self, seed=None)

    def problem(self) -> str | None:
        """Say why these rules leave nothing to ask, as far as that shows without the solver."""
        rules = self.rules
        if self.needs_a_count and not rules.decks:
            return tr("an unlimited deck cannot be counted")
        if self.kind is Kind.TRUE and not self.system.is_balanced:
            return tr("your system is unbalanced, so it needs no true count")
        must_balance = self.kind in (Kind.TRUE, Kind.BET) or self.is_countdown
        if must_balance and self.system.is_balanced and count_of(rules.deck, self.system):
            return tr("the decks at this table do not count to zero")
        if self.kind is Kind.BET and why_no_spread(rules):
            return tr("at this table the bet is not yours to choose")
        if self.is_harder and self.focus in (Focus.PAIRS, Focus.SURRENDER):
            return tr("the harder level deals three cards or more, which cannot split or surrender")
        if self.is_harder and self.is_countdown:
            return tr("the countdown has no harder level; the running count’s goes through a whole shoe")
        if self.focus is Focus.PAIRS and rules.max_hands == 1:
            return tr("this table has no split")
        if self.focus is Focus.SURRENDER and not rules.surrender:
            return tr("this table has no surrender")
        return None

    def check(self) -> None:
        if problem := self.problem():
            raise Refused(problem)

    def _qualified(self, name: str) -> str:
        """The normal level and Hi-Lo go unnamed."""
        level = [self.level] if self.is_harder else []
        system = [self.system.key] if self.needs_a_count and self.system != HI_LO else []
        return " ".join([name, *level, *system])
