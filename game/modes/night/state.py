"""How a night stands: its stage, its score and what the player holds."""

from datetime import date
from enum import StrEnum, auto
from typing import Annotated, Self

from msgspec import Meta, Struct, msgpack

from game.engine.cards import Card
from game.engine.money import DOLLAR
from game.engine.rules import Rules
from game.modes.mode import Mode
from game.modes.night import rooms
from game.modes.night.charms.charm import Charm, effects_of
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS, Room, content
from game.modes.night.rooms import Door
from game.modes.night.scoring import HandScore, Slip

HANDS = 12
SLOTS = 5
LIVES = 2
HINTS = 3
LEAST_BETS = 4  # Every attempt starts with this many minimum bets.
MOST_LIVES = 4
MOST_HINTS = 9

Count = Annotated[int, Meta(ge=0, le=10**15)]


class Stage(StrEnum):
    TABLE = auto()
    CHARMS = auto()
    DOOR = auto()
    WON = auto()
    LOST = auto()


class Origin(StrEnum):
    """Where the code came from. Only a fresh one is sure to be new to the player."""

    FRESH = auto()
    DAILY = auto()
    TYPED = auto()


class Cleared(Struct, frozen=True, forbid_unknown_fields=True):
    """A room that has been beaten. Money is in cents."""

    room: str
    points: Count
    attempts: Count
    slips: Count  # Hands that held one, in the winning attempt.
    spare_hands: Count
    spare_pay: Count
    reward: Count
    interest: Count


class Attempt(Struct, forbid_unknown_fields=True):
    """All that a failed attempt at a room loses."""

    number: Count = 1
    points: Count = 0
    hands: Count = 0  # Settled so far.
    slips: Count = 0
    forgiven: Count = 0
    top_up: Count = 0  # Cents given on entering the room.
    growth: dict[str, Count] = {}  # What growing charms have gained in it.
    entry_multiplier: Annotated[int, Meta(ge=1, le=10**6)] = 1


class NightState(Mode, Struct, kw_only=True):
    code: Code
    origin: Origin
    day: date  # The local date on which it began.
    stage: Stage = Stage.TABLE
    number: Annotated[int, Meta(ge=1, le=ROOMS)] = 1  # Of the room being played, or just cleared.
    door: Door  # The one that led here.
    attempt: Attempt
    cleared: list[Cleared] = []
    multiplier: Annotated[int, Meta(ge=1, le=10**6)] = 1
    lives: Annotated[int, Meta(ge=0, le=MOST_LIVES)] = LIVES
    hints: Annotated[int, Meta(ge=0, le=MOST_HINTS)] = HINTS
    charm_ids: Annotated[list[str], Meta(max_length=SLOTS)] = []
    growth: dict[str, Count] = {}  # What growing charms have gained in cleared rooms.
    offer_ids: list[str] = []
    doors: list[Door] = []
    redraws: Count = 0  # At this visit to the bar.
    lives_bought: Count = 0
    prize: Count = 0
    # The hand in play, or the last one:
    opening: tuple[Card, Card] | None = None  # Kept from its first decision, since a split parts them.
    slip: Slip | None = None  # Its latest.
    last: HandScore | None = None
    # For the ending and the records:
    hands_played: Count = 0
    decisions: Count = 0
    slip_count: Count = 0
    costliest: list[Slip] = []
    met: list[str] = []  # Every charm that has been offered.

    # How things stand. A save from other content may name charms and rooms that are gone; they do nothing.

    @property
    def room(self) -> Room:
        return room_behind(self.door)

    @property
    def charms(self) -> list[Charm]:
        return _known(self.charm_ids)

    @property
    def offers(self) -> list[Charm]:
        return _known(self.offer_ids)

    @property
    def rules(self) -> Rules:
        return rooms.rules_in(self.room, self.number, self.charms)

    @property
    def target(self) -> int:
        return self.target_of(self.number)

    @property
    def hands_allowed(self) -> int:
        return self.hands_in(self.room)

    @property
    def hands_left(self) -> int:
        return max(0, self.hands_allowed - self.attempt.hands)

    @property
    def forgives_a_slip(self) -> bool:
        """Whether the next hand with a slip would leave the multiplier alone."""
        return self.attempt.forgiven < sum(effect.slips_forgiven() for effect in effects_of(self.charms))

    @property
    def score(self) -> int:
        unbanked = self.attempt.points if len(self.cleared) < self.number else 0
        return sum(room.points for room in self.cleared) + unbanked + self.prize

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.WON, Stage.LOST)

    @property
    def accuracy(self) -> float:
        """The share of decisions that were sound."""
        return 1 - self.slip_count / self.decisions if self.decisions else 1.0

    @property
    def least_chips(self) -> int:
        """What the bar leaves for the next room, in cents."""
        return LEAST_BETS * content().balance.limits[min(self.number, ROOMS - 1)][0] * DOLLAR

    def target_of(self, number: int) -> int:
        return content().balance.targets[self.code.tier][number - 1]

    def hands_in(self, room: Room) -> int:
        hands = HANDS
        for effect in effects_of([room, *self.charms]):
            hands = effect.hands_allowed(hands)
        return hands

    def lead_over(self, par: "NightState") -> int:
        """How far the score is ahead of another night's after as many rooms."""
        return self.score - sum(room.points for room in par.cleared[: self.number])

    def grown(self, charm: str) -> int:
        """The bonus that a growing charm has built up."""
        return self.growth.get(charm, 0) + self.attempt.growth.get(charm, 0)

    def copy(self) -> Self:
        return msgpack.decode(msgpack.encode(self), type=type(self))


def room_behind(door: Door) -> Room:
    return content().rooms.get(door.room) or content().plain_room


def _known(ids: list[str]) -> list[Charm]:
    return [content().charms[id] for id in ids if id in content().charms]
