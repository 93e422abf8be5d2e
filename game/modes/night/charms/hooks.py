"""What every effect and trigger can do, and what their hooks are given."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, NamedTuple

from msgspec import Meta, Struct

from game.engine.cards import Card
from game.engine.enums import Action
from game.engine.rules import Rules
from game.engine.view import HandView
from game.modes.night.charms.played import PlayedHand

RuleChanges = dict[str, str | int | bool]
Growth = Annotated[float, Meta(ge=0, le=10**6)]


class Firing(Struct, forbid_unknown_fields=True):
    """What one charm, mark or character added to a hand."""

    charm: str
    bonus: Annotated[int, Meta(ge=0, le=10**9)] = 0
    factor: Annotated[float, Meta(gt=0, le=10**14)] = 1
    multiplier: int = 0
    chips: int = 0  # Cents.
    swaps: int = 0
    grown: Growth = 0


class Held(NamedTuple):
    """A charm, mark or character that is awake to score."""

    id: str
    effects: Sequence["Effect"]
    is_charm: bool


class Means(NamedTuple):
    """What a build has to work with."""

    rules: Rules
    swaps: int
    charms: int
    empty_slots: int
    marked: Sequence[str]  # Ranks.
    counts_cards: bool  # Whether something pays for each card of some kind.


class SoundHand(Struct):
    """A hand that is being scored."""

    played: PlayedHand
    cards: Sequence[Card]  # Those that count as held, each as many times as it counts.
    means: Means
    held: Sequence[Held]  # In the order in which they fire.
    growth: Mapping[str, float]
    fired: list[Firing]  # So far.
    charms: Sequence[str]  # Oldest first, asleep or not.
    rehearsed: Sequence[Firing] = ()  # All that fired in the last pass over this hand.


class RoomPay(Struct):
    """What a cleared room pays, in cents."""

    chips: int  # The player's, before any of it.
    spare_hands: int
    spare_pay: int
    reward: int
    interest: int = 0


class Meddling(Struct, forbid_unknown_fields=True):
    """What a boss has done so far. It lasts for one attempt at the room."""

    asleep: list[str] = []  # Charms that score nothing in the next hand.
    dulled: list[str] = []  # Charms that have lost a level, once for each.
    washed: list[str] = []  # Ranks whose mark does nothing.
    raised: Annotated[int, Meta(ge=0, le=10**4)] = 0  # Per cent on the target.
    lowered: Annotated[int, Meta(ge=0, le=10**4)] = 0  # Off the ceiling.


class Aftermath(Struct):
    """A night just after a hand. A boss may change the last three fields."""

    played: PlayedHand
    fired: Sequence[Firing]
    charms: Mapping[str, str]  # Each held charm's id, and its name as it is shown.
    levels: Mapping[str, int]
    marked: Sequence[str]
    ceiling: int
    meddling: Meddling
    sleeve: Card
    multiplier: int


class Trigger(Struct, frozen=True, tag_field="on", forbid_unknown_fields=True):
    pays_for: ClassVar[tuple[Action, ...]] = ()  # Plays that it rewards, which its charm must license.
    counts_cards: ClassVar[bool] = False

    def times(self, hand: SoundHand) -> int:
        raise NotImplementedError

    def times_always(self, means: Means) -> int | None:
        """How often it holds in every hand, if that follows from the build alone."""
        return None

    def words(self) -> str:
        """Say when it holds, as the start of a charm's text."""
        raise NotImplementedError

    def can_hold(self, means: Means) -> bool:
        return True

    def ranks_sought(self) -> Sequence[str]:
        return ()


class Effect(Struct, frozen=True, tag_field="does", forbid_unknown_fields=True):
    """One thing that a charm, room, character or rung does. Nothing outside its class reads its fields."""

    def describe(self) -> str:
        """Say all that it does, caps and exceptions included."""
        raise NotImplementedError

    def describe_as_twist(self) -> str:
        """Say the same of one room alone."""
        return self.describe()

    def can_act(self, means: Means) -> bool:
        """Whether it could do anything for a build that lacks it. If not, it is not offered."""
        return True

    def trigger(self) -> Trigger | None:
        return None

    def describe_growth(self, grown: float) -> str:
        """Say what it has built up, or nothing if it does not grow."""
        return ""

    def describe_worth(self, means: Means) -> str:
        """Say what it comes to in every hand, if that follows from the build alone."""
        return ""

    # The table

    def rule_changes(self) -> RuleChanges:
        return {}

    def limits(self, lowest: int, highest: int) -> tuple[int, int]:
        return lowest, highest

    def extra_hands(self) -> int:
        return 0

    def extra_swaps(self) -> int:
        return 0

    def extra_slots(self) -> int:
        return 0

    def extra_ceiling(self, grown: float) -> int:
        return 0

    def target_percent(self) -> int:
        """How much higher each target is."""
        return 0

    def price_percent(self) -> int:
        """How much dearer the bar is."""
        return 0

    def hardship(self) -> float:
        """What it costs as a room's twist, as a share of each bet, beside any change in the edge."""
        return 0.0

    def describe_hardship(self) -> str:
        """Name that cost in a word or two, if there is one."""
        return ""

    # A hand

    def licenses(self, hand: HandView, action: Action) -> bool:
        return False

    def reaches_the_dealer(self) -> bool:
        """Whether the sleeve may be swapped with the dealer's up card."""
        return False

    def cards_held(self, played: PlayedHand, cards: Sequence[Card]) -> Sequence[Card]:
        return cards

    def card_repeats(self) -> int:
        """How many more times each held card counts."""
        return 0

    def needs_rehearsal(self) -> bool:
        """Whether it goes by charms that may fire after its own."""
        return False

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        """Add to its charm's firing."""

    def topples(self, played: PlayedHand, *, slipped: bool) -> bool:
        """Whether this hand undoes its charm's growth."""
        return False

    def slips_forgiven(self) -> int:
        """How many, in each room."""
        return 0

    def after_slip(self, before: int, after: int) -> int:
        """The multiplier, which a slip would take from `before` to `after`."""
        return after

    def meddle(self, night: Aftermath) -> str | None:
        """Act as a boss, and say what was done, if anything."""
        return None

    # Between rooms

    def on_room_cleared(self, pay: RoomPay) -> None:
        """Add to what the room pays."""

    def polishes_when_sold(self) -> bool:
        return False
