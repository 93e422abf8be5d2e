"""What a run's screens away from the table share: a clock, and a guard on presses."""

import math
from abc import abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from game.progress.achievements import Earned
from game.session.session import Session
from game.session.updates import Update
from game.storage.records.profiles import Profile
from game.text.narration import narrate
from game.ui.app import App
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import Span
from game.ui.felt.effects import Burst
from game.ui.input.devices import Input, Key, is_press
from game.ui.input.press_guard import ALWAYS_HEARD, REACTING, READING
from game.ui.menus.pause import PauseScene
from game.ui.notices.requests import Request, Requests
from game.ui.scene import Scene
from game.ui.table import bar_parts
from game.ui.table.play import RATES, announce_achievement
from game.ui.widgets import focus
from game.ui.widgets.base import Widget

T = TypeVar("T")

# How long the table's keys and the mouse's button must rest before they choose anything.
STILL_SECONDS = 0.8


class StageScene(Scene):
    """One stage of a run. Nothing has the focus until the presses that led here have stopped."""

    music: str | None = "night"
    has_top_bar = True
    free_keys: tuple[str, ...] = ALWAYS_HEARD  # They choose nothing, so they need no guard.
    table_keys: tuple[str, ...] = ("space", "enter")  # Those that may still be coming from the last round.

    def __init__(self, app: App, session: Session, tell: Callable[[str], None]) -> None:
        """`tell` is given each line of narration, for the console."""
        super().__init__(app)
        self.session = session
        self.now = 0.0  # The screen's own clock, which runs at the chosen speed.
        self._tell = tell
        self._busy_until = self._moving_until = 0.0
        self._cues: list[tuple[float, Callable[[], object]]] = []
        self._sparks: list[Burst] = []
        self._awaited = Requests()
        self._guarded = True
        self._opened_at = app.time
        self._hammered_at = -math.inf
        app.presses.block(app.time)
        app.audio.set_tension(0)

    @abstractmethod
    def controls(self) -> list[Widget]:
        """Build the stage's own controls. The first is the first to have the focus."""

    @abstractmethod
    def react(self, update: Update) -> None:
        """Show an update."""

    @abstractmethod
    def catch_up(self) -> None:
        """Take the run as it now is. Once the stage is left, the way out shows it as it last was."""

    @property
    @abstractmethod
    def is_left(self) -> bool:
        """Whether the run has gone on from this stage."""

    @property
    def player(self) -> Profile | None:
        return self.host.profiles.named(self.session.view.seats[0].name)

    # Time

    @property
    def busy(self) -> bool:
        return self.now < self._busy_until

    @property
    def moving(self) -> bool:
        return super().moving or self.now < self._moving_until

    @property
    def finished(self) -> bool:
        """Whether the run has left this stage, and the way out has been shown."""
        return self.is_left and not self.busy

    @property
    def is_calm(self) -> bool:
        """Whether flights and sparks are left out."""
        return self.host.settings.reduced_motion

    def animate(self, delay: float, seconds: float, *, holds: bool = True) -> Span:
        """Plan a stretch of motion. While one that `holds` is running, a press only skips it."""
        if self.host.settings.speed == "instant":
            return Span()
        span = Span(self.now + delay, seconds)
        self._moving_until = max(self._moving_until, span.end)
        if holds:
            self._busy_until = max(self._busy_until, span.end)
        return span

    def cue(self, span: Span, sound: Callable[[], object]) -> None:
        """Play a sound as a stretch of motion starts, unless that is skipped."""
        if span.start >= self.now:
            self._cues.append((span.start, sound))

    def cue_effect(self, span: Span, effect: str, pan: float = 0.0) -> None:
        self.cue(span, partial(self.app.audio.play, effect, pan))

    def sparkle(self, at: Point, delay: float = 0.0, sparks: int = 24, reach: float = 200) -> None:
        if not self.is_calm:
            self._sparks.append(Burst(at, self.animate(delay, 0.9, holds=False), sparks, reach))

    def hurry(self) -> None:
        self.now = max(self.now, self._moving_until)
        self._cues.clear()
        self.refresh()

    def update(self, seconds: float) -> None:
        was_busy, presses = self.busy, self.app.presses
        self.now += seconds * RATES[self.host.settings.speed]
        if was_busy and not self.busy and not self.is_left:
            presses.doubt(self.app.time, READING if self._guarded else REACTING)
        while self._cues and (cue := min(self._cues, key=lambda cue: cue[0]))[0] <= self.now:
            self._cues.remove(cue)
            cue[1]()
        if self._awaited.answer_finished():
            self.refresh()
        self._sparks = [burst for burst in self._sparks if self.now < burst.span.end]
        still_for = self.app.time - max(self._opened_at, self._hammered_at)
        is_read = not self.busy and self.app.time >= presses.doubted_until
        if self._guarded and is_read and still_for >= STILL_SECONDS:
            self._lift_guard()

    # What happens

    def hear(self, update: Update) -> None:
        if line := narrate(update):
            self._tell(line)
        if isinstance(update, Earned):
            announce_achievement(self.app, update)
        if not self.is_left:
            self.catch_up()
        self.react(update)
        self.refresh()

    def when_ready(self, job: Future[T], then: Callable[[T], object]) -> None:
        """Act on a slow answer, such as par's run. The player is not told to wait for it."""
        self._awaited.append(Request(job, then, self.app.refuse, None, self.app.time))
        self._awaited.answer_finished()

    def rearrange(self) -> None:
        self.refresh()

    # Input

    def build(self) -> list[Widget]:
        return [*self.controls(), *bar_parts.mute_and_menu(self.app, self.back)]

    @property
    def focused(self) -> Widget | None:
        # If its control is sold out or gone, the focus must not slip to an offer under the next press.
        focused = super().focused
        return focused if focused and focused.id == self.focus_id else None

    def handle(self, given: Input) -> None:
        key = given.name if isinstance(given, Key) else None
        if not is_press(given) or key in self.free_keys:
            super().handle(given)
        elif self.busy or self.is_left:
            self._hammered_at = self.app.time
            self.app.presses.block_double()
            self.hurry()
        elif self._guarded and self._may_be_hammering(key):
            self._hammered_at = self.app.time
        elif self.focused is None and key in (*focus.ARROWS, "tab"):
            self._guarded = False
            self._focus_on(self.widgets[0])
        else:
            self._lift_guard()
            super().handle(given)

    def back(self) -> None:
        self.hurry()
        self.open(PauseScene)

    def _may_be_hammering(self, key: str | None) -> bool:
        """A click was aimed at something, so it is only doubted on the heels of another press."""
        return key in self.table_keys or (key is None and self.app.time < self._hammered_at + STILL_SECONDS)

    def _lift_guard(self) -> None:
        self._guarded = False
        self.refresh()
        if not self.focus_id:
            self._focus_on(self.widgets[0])

    # Drawing

    def paint_over(self, canvas: Canvas) -> None:
        for burst in self._sparks:
            if burst.span.running(self.now):
                burst.draw(canvas, self.now)
