"""What the host tells its listeners. No update holds a hidden card."""

from typing import Literal, TypeAlias

from msgspec import Struct

from game.engine.enums import Action
from game.engine.events import Event
from game.engine.view import View
from game.host.achievements import Achievement
from game.host.summary import Summary
from game.strategy.advice import Advice
from game.strategy.remarks import Rationale

Why = Literal["new", "load", "undo", "master", "rename"]


class Beat(Struct, frozen=True):
    """An event, and the table at that very moment."""

    event: Event
    view: View


class Replaced(Struct, frozen=True):
    """The table changed without events: rebuild from this view."""

    view: View
    why: Why


class Remark(Struct, frozen=True):
    """A bot's reason, sent just before the beats of its action."""

    seat: int
    rationale: Rationale


class Verdict(Struct, frozen=True):
    """A human decision was scored. It is sent just before the beats of the action."""

    seat: int
    action: Action
    advice: Advice
    cost: float  # Cents; 0 for a best play.


class Notice(Struct, frozen=True):
    """One line about saving or ranking, worded like a refusal: a lower-case start and no full stop."""

    text: str


class Earned(Struct, frozen=True):
    name: str
    achievement: Achievement


class ShiftEnded(Struct, frozen=True):
    summary: Summary


Update: TypeAlias = Beat | Replaced | Remark | Verdict | Notice | Earned | ShiftEnded
