"""The table: it passes decisions to the host, and what happens to the director."""

from __future__ import annotations

from collections import deque
from functools import partial
from itertools import cycle
from typing import TYPE_CHECKING

from game.console.narration import narrate
from game.engine import events
from game.engine.terms import Action, Phase
from game.engine.view import View
from game.host.updates import Beat, Earned, Remark, Replaced, ShiftEnded, Update, Verdict
from game.ui.art import cards
from game.ui.canvas import Canvas
from game.ui.controls import Input, Key, Pointer
from game.ui.scene import Scene
from game.ui.table import felt, prompts
from game.ui.table.coaching import Coaching
from game.ui.table.director import Director
from game.ui.table.dock import Dock
from game.ui.table.surround import Surround
from game.ui.table.tableau import Tableau
from game.ui.table.tips import tip_for
from game.ui.widgets.base import Widget

if TYPE_CHECKING:
    from game.ui.app import App

RATES = {"slow": 0.65, "normal": 1.0, "fast": 1.9, "instant": 1.0}
# After a skip, presses count again only once they have stopped for this long.
HAMMERING_GAP = 0.25
LOG_LINES = 500
STREAK_FROM = 3


class TableScene(Scene):
    music = "table"
    has_ambience = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.log: deque[str] = deque(maxlen=LOG_LINES)
        self.coaching = Coaching(self.host)
        self.dock = Dock(self.host, self.act, partial(app.open, "summary"))
        self.surround = Surround(self)
        self.tip: str | None = None
        self._hurrying = False
        self._deaf_until = 0.0
        self._docked: list[Widget] = []
        self._docked_for: object = None
        self._ornate = cycle(cards.ORNATE)
        self._lay_out()

    @property
    def view(self) -> View:
        assert self.host.view is not None
        return self.host.view

    @property
    def busy(self) -> bool:
        """Whether play is going on by itself."""
        bot_to_move = self.view.in_round and not self.view.human_to_act
        return self.director.busy or self.host.move_pending or bot_to_move

    @property
    def moving(self) -> bool:
        return super().moving or self.director.busy or self.tableau.moving

    def act(self, action: Action) -> None:
        self.host.act(action, advised=self.coaching.advice is not None, wait=False)

    def hurry(self) -> None:
        """Skip to the next human decision."""
        self._hurrying = True

    def rearrange(self) -> None:
        """The window has changed. Cards take their new places, and play carries on."""
        self.tableau.rearrange(self.app.look.bounds, self.host.settings.count_panel)
        self._docked_for = None

    def resume(self) -> None:
        self.tableau.rearrange(self.app.look.bounds, self.host.settings.count_panel)
        self.director.flourishes = not self.host.settings.reduced_motion
        self.coaching.obey_settings()

    def back(self) -> None:
        self.app.open("pause")

    # What happens

    def hear(self, update: Update) -> None:
        match update:
            case Replaced():
                self._lay_out()
                self._landed(update)
            case Verdict():
                self.coaching.hear(update)
            case Beat(event, view):
                if _moves_on(event, view):
                    self.coaching.move_on(new_round=not isinstance(event, events.Acted))
                    self._retire_tip()
                self.director.queue(update)
            case Remark() | Earned() | ShiftEnded():
                self.director.queue(update)
        self.app.dirty = True

    def update(self, seconds: float) -> None:
        was = self.busy, self.tableau.shown
        if self._hurrying or self.host.settings.speed == "instant":
            self.director.finish()
        else:
            self.director.advance(seconds * RATES[self.host.settings.speed])
        # The engine takes a step only once the screen has shown the last one.
        if not self.director.busy and self.busy:
            self.host.step()
        if not self.busy:
            self._hurrying = False
            if self.view.human_to_act and self.coaching.look_for_advice():
                self.refresh()
        if was != (self.busy, self.tableau.shown) or self.surround.expire(self.app.time):
            self.refresh()

    def _landed(self, update: Update) -> None:
        if not isinstance(update, Remark) and (line := narrate(update)):
            self.log.append(line)
        match update:
            case Remark(seat, words):
                self.surround.say(seat, words, self.app.time)
            case Earned(name, achievement):
                self.app.toast(f"{name} earns “{achievement.title}” · {achievement.text}", "reward")
                self.app.audio.play("achievement")
            case ShiftEnded(summary) if self.view.phase is not Phase.OVER:
                self.app.open("summary", summary)
            case Beat(events.Shuffled()):
                self.app.toast(self.log[-1])
            case Beat(events.BetSet()):
                self.dock.wager.set(None)
            case Beat(events.RoundStarted()):
                self.dock.wager.restart()
            case Beat(events.RoundSettled(), view):
                self.surround.read_streaks()
                best = max((self.host.streak(seat) for seat in prompts.humans(view)), default=0)
                if best >= STREAK_FROM:
                    self.director.celebrate_streak(best)
            case Beat(events.GameOver()):
                self.app.open("summary")

    def _lay_out(self) -> None:
        self.tableau = Tableau(self.view, self.app.look.bounds, self.host.settings.count_panel)
        self.director = Director(self.tableau, self.app.audio.play, self._landed)
        self.director.flourishes = not self.host.settings.reduced_motion
        self.coaching.move_on(new_round=True)
        self.dock.wager.restart()
        self.surround.reset()
        self._docked_for = None

    def _retire_tip(self) -> None:
        if self.tip:
            self.host.change_settings(tips_seen=(*self.host.settings.tips_seen, self.tip))
            self.tip = None

    # Input

    def build(self) -> list[Widget]:
        shown = self.tableau.shown
        moment = shown.round, shown.phase, shown.turn
        if not self.busy:
            self._docked = self.dock.build(self.view, self.tableau)
            self.tip = tip_for(self.view, self.host.settings.tips_seen)
            if moment != self._docked_for:
                self.focus_name = self.dock.first_focus(self.view)
            self._docked_for = moment
        elif moment != self._docked_for:
            # While a card of one's own is on its way the buttons stay, rather than blink.
            self._docked, self._docked_for = [], None
        return self._docked + self.surround.build()

    @property
    def focused(self) -> Widget | None:
        focused = super().focused
        # With the dock empty, the focus waits for it instead of jumping to the top bar.
        return focused if self._docked or (focused and focused.name == self.focus_name) else None

    def handle(self, given: Input) -> None:
        is_press = isinstance(given, Key) or (isinstance(given, Pointer) and given.kind == "press")
        if is_press and (self.busy or self.app.time < self._deaf_until) and not self._always_heard(given):
            self._deaf_until = self.app.time + HAMMERING_GAP
            if self.busy:
                self.hurry()
        else:
            super().handle(given)

    def on_key(self, key: Key) -> bool:
        # Space deals and nothing else, so a late one can never hit.
        return self.dock.on_key(key, self.view) or (key.name == "space" and self.view.in_round)

    def _always_heard(self, given: Input) -> bool:
        if isinstance(given, Pointer):
            return any(widget.rect.collidepoint(given.at) for widget in self.surround.build())
        return isinstance(given, Key) and given.name in ("escape", "m", "l")

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for effect in self.tableau.effects:
            effect.draw(canvas, self._table_time(canvas))

    def paint(self, canvas: Canvas) -> None:
        now = self._table_time(canvas)
        felt.paint(canvas, self.tableau, now)
        self.surround.paint(canvas, now)
        self.dock.paint(canvas, self.tableau, self.busy, has_buttons=bool(self._docked))

    def prepare(self) -> None:
        """Keep the slow cards painted, one a frame, so that none drops a frame as it is dealt."""
        cards.flat(self.app.look, next(self._ornate), cards.MASTER)

    def _table_time(self, canvas: Canvas) -> float:
        """The table's own clock, carried on to the instant of this frame."""
        return self.tableau.now + (canvas.now - self.app.time) * RATES[self.host.settings.speed]


def _moves_on(event: events.Event, view: View) -> bool:
    """Whether a person has just dealt or decided."""
    if isinstance(event, events.Acted):
        return view.turn is None or not view.seats[view.turn].bot
    return isinstance(event, events.TableCleared | events.RoundStarted)
