"""How a night stands: its stage, its score and what the player holds."""

from datetime import date
from enum import StrEnum, auto
from functools import lru_cache
from typing import Annotated, Self

from msgspec import Meta, Struct, field, msgpack

from game.engine.rules import Rules
from game.modes.mode import Mode
from game.modes.night.build import HANDS, SLOTS, Build, Makings, Terms, build_of
from game.modes.night.charms.card_triggers import Rank
from game.modes.night.charms.charm import TOP_LEVEL, Charm
from game.modes.night.charms.hooks import Growth, Meddling
from game.modes.night.charms.played import Ending
from game.modes.night.codes import Code
from game.modes.night.content import LAST_ROOM, ROOMS, Mark, Room, Targets, Tier, WorkKind, content
from game.modes.night.judge import Slip
from game.modes.night.scoring import MOST_POINTS, HandScore
from game.modes.runs.codes import Origin
from game.modes.runs.lives import LIVES
from game.modes.runs.sleeve import AnyCard

HINTS = 3
CEILING = 10
LEAST_BETS = 4  # Every room starts with this many minimum bets.
MOST_LIVES = 4
MOST_HINTS = 9
FEWEST_HANDS = 3  # That a cleared room counts as having taken.
AFTER_HOURS_GROWTH = 3

Count = Annotated[int, Meta(ge=0, le=10**15)]
Multiplier = Annotated[int, Meta(ge=1, le=10**6)]


class Stage(StrEnum):
    TABLE = auto()
    CHARMS = auto()
    DOOR = auto()
    WON = auto()
    LOST = auto()


class Door(Struct, frozen=True, forbid_unknown_fields=True):
    room: str
    reward: Count  # Cents, paid when the room is cleared.


class Work(Struct, frozen=True, forbid_unknown_fields=True):
    """Deck work on offer."""

    kind: WorkKind
    rank: Rank
    price: Count  # Cents.


class Cleared(Struct, frozen=True, forbid_unknown_fields=True):
    """A room that has been beaten. Money is in cents."""

    room: str
    points: Count
    banked: Count  # What it counts for in the score.
    hands: Count  # Played there, in every attempt.
    attempts: Count
    slips: Count  # Hands that held one, in the winning attempt.
    spare_hands: Count
    spare_pay: Count
    reward: Count
    interest: Count


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """What the player came into a room with, and has again for a second try."""

    chips: Count
    multiplier: Multiplier
    sleeve: AnyCard
    waited: Count = 0
    growth: dict[str, Growth] = {}
    marks: dict[Rank, Mark] = {}


class Attempt(Struct, forbid_unknown_fields=True):
    """One try at a room."""

    entry: Entry
    number: Count = 1
    earlier_hands: Count = 0  # Those of the failed tries.
    points: Count = 0
    hands: Count = 0  # Settled so far.
    slips: Count = 0
    forgiven: Count = 0
    swaps_used: Count = 0
    top_up: Count = 0  # Cents given on entering the room.
    previous: Ending | None = None  # How the last hand ended.
    wins_running: Count = 0
    meddling: Meddling = field(default_factory=Meddling)


class NightState(Mode, Struct, kw_only=True):
    code: Code
    origin: Origin
    day: date  # The local date on which it began.
    targets: Targets  # Before dawn, and before any effect on them.
    base_ceiling: Multiplier = CEILING
    stage: Stage = Stage.TABLE
    may_encore: bool = False
    number: Annotated[int, Meta(ge=1, le=LAST_ROOM)] = 1  # Of the room being played, or just cleared.
    door: Door  # The one that led here.
    attempt: Attempt
    cleared: list[Cleared] = []
    multiplier: Multiplier = 1
    lives: Annotated[int, Meta(ge=0, le=MOST_LIVES)] = LIVES
    hints: Annotated[int, Meta(ge=0, le=MOST_HINTS)] = HINTS
    sleeve: AnyCard
    waited: Count = 0  # The hands that the sleeve's card has spent there.
    # The build:
    charm_ids: Annotated[list[str], Meta(max_length=SLOTS)] = []
    levels: dict[str, Annotated[int, Meta(ge=2, le=TOP_LEVEL)]] = {}  # Of the polished charms.
    growth: dict[str, Growth] = {}
    struck: list[Rank] = []
    copied: list[Rank] = []
    marks: dict[Rank, Mark] = {}
    # Between rooms:
    offer_ids: list[str] = []
    passed_over: list[str] = []  # Charms that this visit to the bar will not offer again.
    work: list[Work] = []
    doors: list[Door] = []
    redraws: Count = 0  # At this visit to the bar.
    lives_bought: Count = 0
    # The hand in play, or the last one:
    opening: tuple[AnyCard, AnyCard] | None = None  # Its first two cards, as at its first play.
    slip: Slip | None = None  # Its latest.
    has_read: bool = False
    hand_swaps: Count = 0
    hand_waited: Count = 0  # `waited`, as it was at its first swap.
    last: HandScore | None = None
    # For the ending and the records:
    hands_played: Count = 0
    decisions: Count = 0
    slip_count: Count = 0
    read_count: Count = 0
    swap_count: Count = 0
    work_count: Count = 0
    best_hand: Count = 0
    costliest: list[Slip] = []
    met: list[str] = []  # Every charm that has been offered.

    # The build. A save from other content may name charms and rooms that are gone; they do nothing.

    @property
    def build(self) -> Build:
        held = tuple(self.charm_ids), tuple(self.levels.items())
        return _build(self.code, *held, tuple(self.struck), tuple(self.copied), tuple(self.marks.items()))

    @property
    def charms(self) -> list[Charm]:
        """Each at its level."""
        return self.build.charms

    @property
    def has_free_slot(self) -> bool:
        return len(self.charms) < self.build.slots

    @property
    def offers(self) -> list[Charm]:
        return [content().charms[id] for id in self.offer_ids if id in content().charms]

    @property
    def ceiling(self) -> int:
        lowered = self.attempt.meddling.lowered
        return max(1, self.base_ceiling + self.build.extra_ceiling(self.growth) - lowered)

    def describe_growth(self, charm: Charm) -> str:
        terms = self.next_terms if self.stage in (Stage.CHARMS, Stage.DOOR) else self.terms
        return charm.describe_growth(self.growth.get(charm.id, 0), terms.means)

    # The room

    @property
    def room(self) -> Room:
        return room_behind(self.door)

    @property
    def terms(self) -> Terms:
        return self.build.terms(self.room, self.number)

    @property
    def next_terms(self) -> Terms:
        """Of the next room, leaving its twist out."""
        return self.build.terms(content().plain_room, self.number + 1)

    @property
    def rules(self) -> Rules:
        return self.terms.rules

    @property
    def target(self) -> int:
        return min(self.target_of(self.number) * (100 + self.attempt.meddling.raised) // 100, MOST_POINTS)

    @property
    def hands_left(self) -> int:
        return max(0, self.terms.hands - self.attempt.hands)

    @property
    def swaps(self) -> int:
        """Those that are left in this room."""
        return max(0, self.terms.swaps - self.attempt.swaps_used)

    @property
    def reaches_the_dealer(self) -> bool:
        return any(effect.reaches_the_dealer() for effect in self.build.effects)

    @property
    def forgives_a_slip(self) -> bool:
        """Whether the next hand with a slip would leave the multiplier alone."""
        return self.attempt.forgiven < self.build.slips_forgiven

    @property
    def marks_reads(self) -> bool:
        """Whether the player is told where the book is wrong."""
        return self.code.tier is not Tier.SHARK

    @property
    def least_chips(self) -> int:
        """What the bar leaves for the next room, in cents."""
        return LEAST_BETS * self.next_terms.rules.lowest_bet

    def target_of(self, number: int) -> int:
        plain = self.targets[min(number, ROOMS) - 1] * int(AFTER_HOURS_GROWTH ** max(0, number - ROOMS))
        percent = 100 + sum(effect.target_percent() for effect in self.build.effects)
        return min(plain * percent // 100, MOST_POINTS)

    # The night

    @property
    def score(self) -> int:
        """After hours only cleared rooms count, so that giving up gains nothing over falling."""
        unbanked = 0 if self.is_won or len(self.cleared) == self.number else self.attempt.points
        return sum(room.banked for room in self.cleared) + unbanked

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.WON, Stage.LOST)

    @property
    def is_won(self) -> bool:
        """It stays so after hours."""
        return len(self.cleared) >= ROOMS

    @property
    def is_after_hours(self) -> bool:
        """From the choice to go on at dawn."""
        return self.number > ROOMS or (self.is_won and self.stage in (Stage.CHARMS, Stage.DOOR))

    @property
    def accuracy(self) -> float:
        """The share of decisions that were sound."""
        return 1 - self.slip_count / self.decisions if self.decisions else 1.0

    def lead_over(self, par: "NightState") -> int:
        """How far the score is ahead of another night's after as many rooms."""
        return self.score - sum(room.banked for room in par.cleared[: self.number])

    def copy(self) -> Self:
        return msgpack.decode(msgpack.encode(self), type=type(self))


@lru_cache(maxsize=16)  # The computer player asks some 50,000 times a night.
def _build(
    code: Code,
    ids: tuple[str, ...],
    levels: tuple[tuple[str, int], ...],
    struck: tuple[Rank, ...],
    copied: tuple[Rank, ...],
    marks: tuple[tuple[Rank, Mark], ...],
) -> Build:
    charms = tuple((id, dict(levels).get(id, 1)) for id in ids if id in content().charms)
    return build_of(Makings(code.tier, code.character, code.rung, charms, struck, copied, marks))


def room_behind(door: Door) -> Room:
    return content().rooms.get(door.room) or content().plain_room


def banked(points: int, hands: int) -> int:
    """What a cleared room counts for: the faster, the more."""
    return min(points * HANDS // hands_counted(hands), MOST_POINTS)


def hands_counted(hands: int) -> int:
    """What a room that took so many is banked as having taken."""
    return min(max(hands, FEWEST_HANDS), HANDS)
