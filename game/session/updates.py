"""What listeners are told, and the queue that carries it to them. No update holds a hidden card."""

from collections import deque
from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct

from game.engine.enums import Action, Place
from game.engine.events import Event
from game.engine.view import View
from game.modes.mode import News
from game.strategy.advice import Advice, Lapse
from game.strategy.remarks import Rationale


class Started(Struct, frozen=True):
    """Another game is now in hand."""

    view: View
    table: str
    resumed: bool
    custom_name: str | None = None


class Beat(Struct, frozen=True):
    """An event, and the table at that very moment."""

    event: Event
    view: View


class Replaced(Struct, frozen=True):
    """The table changed without events: rebuild from this view."""

    view: View
    why: Literal["undo", "master", "rename"]


class Remark(Struct, frozen=True):
    """A bot's reason, sent just before the beats of its action."""

    seat: int
    rationale: Rationale


class Verdict(Struct, frozen=True):
    """A human decision was scored. It is sent just before the beats of the action."""

    seat: Place
    action: Action
    advice: Advice
    lapse: Lapse | None  # None for a play that is right by the advice's standard.


class Notice(Struct, frozen=True):
    """One line about saving or ranking, worded like a refusal: a lower-case start and no full stop."""

    text: str


class CutCardOut(Struct, frozen=True):
    """The next bets are on a fresh shoe. The window tells this when it sees it in a view."""


Update: TypeAlias = Started | Beat | Replaced | Remark | Verdict | Notice | CutCardOut | News


class Updates:
    """Any thread may post. Listeners are called only by `deliver`, on the game's thread."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[Update], None]] = []
        self._waiting: deque[Update] = deque()

    def post(self, update: Update) -> None:
        self._waiting.append(update)

    def notify(self, text: str) -> None:
        self.post(Notice(text))

    def deliver(self) -> None:
        if self.listeners:
            while self._waiting:
                update = self._waiting.popleft()
                for listener in list(self.listeners):
                    listener(update)
            return
        # Only notices are worth keeping for a listener who has yet to come.
        for _ in range(len(self._waiting)):
            update = self._waiting.popleft()
            if isinstance(update, Notice):
                self._waiting.append(update)
