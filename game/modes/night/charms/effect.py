"""What every effect can do, and what its hooks are given."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from game.modes.night.charms.triggers import PlayedHand, Trigger

RuleChanges = dict[str, str | int | bool]


class Firing(Struct, forbid_unknown_fields=True):
    """What one charm added to a hand."""

    charm: str
    bonus: int = 0
    factor: int = 1
    multiplier: int = 0
    chips: int = 0  # Cents.
    grown: int = 0


class SoundHand(NamedTuple):
    """A hand that is being scored, as one charm finds it."""

    played: PlayedHand
    held: Sequence[str]  # Every charm's id, in the order in which they fire.
    fired: Sequence[Firing]  # By the charms before this one.
    grown: int  # What this charm has built up so far.


class RoomPay(Struct):
    """What a cleared room pays beside its door's reward, in cents."""

    chips: int  # The player's, before any of it.
    spare_hands: int
    spare_pay: int
    interest: int = 0


class Forecast(NamedTuple):
    """What the computer player expects of the rest of a night. Money is in dollars."""

    points: float  # Of an average hand, before the multiplier.
    multiplier: float
    bet: float
    hands: float  # How many an effect that builds up will have had, on average.
    slips: float  # The share of its decisions.

    def income(self, dollars: float) -> float:
        """The worth of that much more a hand."""
        return 0.6 * dollars / self.bet


class Effect(Struct, frozen=True, tag_field="does", forbid_unknown_fields=True):
    """One thing that a charm or a room does. Nothing outside its class reads its fields."""

    def explain(self) -> str:
        """Say what it is good for."""
        raise NotImplementedError

    def worth(self, forecast: Forecast) -> float:
        """Roughly, the share by which it would raise the points to come, beside any change in the edge."""
        raise NotImplementedError

    # The table

    def rule_changes(self) -> RuleChanges:
        return {}

    def limits(self, lowest: int, highest: int) -> tuple[int, int]:
        return lowest, highest

    def hands_allowed(self, hands: int) -> int:
        return hands

    # Play

    def on_sound_hand(self, hand: SoundHand, firing: Firing) -> None:
        """Add to its charm's firing."""

    def slips_forgiven(self) -> int:
        """How many, in each room."""
        return 0

    def after_slip(self, before: int, after: int) -> int:
        """The multiplier, which a slip would take from `before` to `after`."""
        return after

    def on_room_cleared(self, pay: RoomPay) -> None:
        """Add to what the room pays."""

    # For offers, doors, panels and the computer player

    def trigger(self) -> Trigger | None:
        return None

    def grows(self) -> bool:
        return False

    def usual_bonus(self) -> float:
        """What it adds to an average sound hand."""
        return 0.0

    def usual_factor(self) -> float:
        """What it adds to an average sound hand's factor."""
        return 0.0

    def hardship(self) -> float:
        """What it costs as a room's twist, as a share of each bet, beside any change in the edge."""
        return 0.0

    def helps(self, other: "Effect") -> bool:
        return False

    def hinders(self, other: "Effect") -> bool:
        return False
