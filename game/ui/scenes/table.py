"""The table: it passes decisions to the host, and what happens to the director."""

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import cycle

from game.engine import events
from game.engine.enums import Phase
from game.engine.view import View
from game.host.updates import Beat, Earned, Remark, Replaced, ShiftEnded, Update, Verdict
from game.text.narration import narrate
from game.ui.app import App
from game.ui.art import cards
from game.ui.canvas import Canvas
from game.ui.input_devices import Input, Key, Pointer
from game.ui.press_guard import ALWAYS_HEARD
from game.ui.scene import Scene
from game.ui.table import felt
from game.ui.table.action_bar import ActionBar
from game.ui.table.background_cache import BackgroundCache
from game.ui.table.coaching import Coaching
from game.ui.table.director import Director
from game.ui.table.hud import Hud
from game.ui.table.layout import Layout
from game.ui.table.tableau import Tableau
from game.ui.table.tips import tip_for
from game.ui.toasts import ToastKind
from game.ui.widgets.base import Widget

RATES = {"slow": 0.65, "normal": 1.0, "fast": 1.9, "instant": 1.0}
LOG_LINES = 500
STREAK_FROM = 3
LAST_LOOK_SECONDS = 2.5  # At the final hand, before a summary covers it.


class TableScene(Scene):
    music = "table"
    has_ambience = True

    def __init__(self, app: App, tell: Callable[[str], None]) -> None:
        super().__init__(app)
        self._tell = tell
        self.log: deque[str] = deque(maxlen=LOG_LINES)
        self.coaching = Coaching(self.host)
        self.dock = ActionBar(self.host, app.open)
        self.hud = Hud(self)
        self.tip: str | None = None
        self._hurrying = False
        self._summary_due: partial[None] | None = None
        self._summary_at = 0.0
        self._docked: list[Widget] = []
        self._docked_for: View | None = None
        self._background = BackgroundCache()
        self._still_layout: Layout | None = None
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
        return super().moving or self.director.busy or self.tableau.moving or bool(self._summary_due)

    def hurry(self) -> None:
        """Skip to the next human decision."""
        self._hurrying = True

    def rearrange(self) -> None:
        """The window has changed. Cards take their new places, and play carries on."""
        self.tableau.rearrange(self.app.viewport.bounds, self.host.settings.count_panel)

    def resume(self) -> None:
        self.rearrange()
        self.coaching.obey_settings()

    def leave(self) -> None:
        self._background.drop()

    def back(self) -> None:
        # The pause menu shows how the game stands, so the table must not be behind it.
        self.director.finish()
        self.app.open("pause")

    # What happens

    def hear(self, update: Update) -> None:
        match update:
            case Replaced(why=why):
                self.director.finish()
                if why != "rename":
                    self._summary_due = None
                self._lay_out()
                self._landed(update)
            case Verdict():
                self.coaching.hear(update)
            case Beat(event, view):
                if _moves_on(event, view):
                    self.coaching.move_on(new_round=not isinstance(event, events.Acted))
                    self._retire_tip()
                self.director.queue(update)
            case Earned() | ShiftEnded() if not self.director.busy:
                self._landed(update)
            case Remark() | Earned() | ShiftEnded():
                self.director.queue(update)
        self._background.forget()
        self.app.dirty = True

    def update(self, seconds: float) -> None:
        was = self.busy, self.tableau.shown
        self.director.flourishes = not self.host.settings.reduced_motion
        if self._hurrying or self.host.settings.speed == "instant":
            self.director.finish()
        else:
            self.director.advance(seconds * RATES[self.host.settings.speed])
        # The engine takes a step only once the screen has shown the last one.
        if not self.director.busy and self.busy:
            self.host.step()
        if not self.busy:
            self._hurrying = False
            if self._summary_due and self.app.time >= self._summary_at:
                self._open_summary()
            if self.view.human_to_act and self.coaching.look_for_advice():
                self.refresh()
        if was != (self.busy, self.tableau.shown) or self.hud.expire(self.app.time):
            self.refresh()

    def _open_summary(self) -> None:
        show, self._summary_due = self._summary_due, None
        if show:
            show()
            self.app.presses.block(self.app.time)

    def _landed(self, update: Update) -> None:
        self._background.forget()
        if line := narrate(update):
            self._tell(line)
            if not isinstance(update, Remark):
                self.log.append(line)
        match update:
            case Remark(seat, words):
                self.hud.say(seat, words, self.app.time)
            case Earned(name, achievement):
                self.app.toast(f"{name} earns “{achievement.title}” · {achievement.text}", ToastKind.REWARD)
                self.app.audio.play("achievement")
            case ShiftEnded(summary) if self.view.phase is not Phase.OVER:
                self._summary_due = partial(self.app.open, "summary", summary)
                self._summary_at = self.app.time + LAST_LOOK_SECONDS
            case Beat(events.Shuffled()):
                self.app.toast(self.log[-1])
            case Beat(events.BetSet(seat), view) if seat == self.dock.bettor(view):
                self.dock.wager.set(None)
            case Beat(events.RoundStarted()):
                self.dock.wager.restart()
            case Beat(events.RoundSettled(), view):
                self.hud.read_streaks()
                best = max((self.host.streak(seat) for seat in view.humans), default=0)
                if best >= STREAK_FROM:
                    self.director.celebrate_streak(best)
            case Beat(events.GameOver(), view):
                self._summary_at = self.app.time + (0 if view.cashed_out else LAST_LOOK_SECONDS)
                self._summary_due = partial(self.app.open, "summary")

    def _lay_out(self) -> None:
        self.tableau = Tableau(self.view, self.app.viewport.bounds, self.host.settings.count_panel)
        self.director = Director(self.tableau, self.app.audio.play, self._landed)
        self.coaching.move_on(new_round=True)
        self.dock.wager.restart()
        self.hud.reset()
        self._docked_for = None

    def _retire_tip(self) -> None:
        if self.tip:
            self.host.change_settings(tips_seen=(*self.host.settings.tips_seen, self.tip))
            self.tip = None

    # Input

    def build(self) -> list[Widget]:
        if not self.busy:
            if self.view != self._docked_for:
                self.focus_id = self.dock.first_focus(self.view)
            self._docked, self._docked_for = self.dock.build(self.view, self.tableau), self.view
            self.tip = tip_for(self.view, self.host.settings.tips_seen)
        elif self._docked_for is None or _moment(self.tableau.shown) != _moment(self._docked_for):
            # While a card of one's own is on its way the buttons stay, rather than blink.
            self._docked, self._docked_for = [], None
        return self._docked + self.hud.build()

    @property
    def focused(self) -> Widget | None:
        focused = super().focused
        # With the dock empty, the focus waits for it instead of jumping to the top bar.
        return focused if self._docked or (focused and focused.id == self.focus_id) else None

    def handle(self, given: Input) -> None:
        is_press = isinstance(given, Key) or (isinstance(given, Pointer) and given.kind == "press")
        if is_press and self._summary_due and not self.busy:
            self._open_summary()
            return
        if self.busy and not self._always_heard(given):
            self.let_go()
            if is_press:
                self.app.presses.block(self.app.time)
                self.hurry()
            return
        before = self.view, self.dock.bettor(self.view)
        super().handle(given)
        if self.busy or before != (self.view, self.dock.bettor(self.view)):
            self.app.presses.block_double(self.app.time)

    def on_key(self, key: Key) -> bool:
        # Space deals and nothing else, so a late one can never hit.
        return self.dock.on_key(key, self.view) or (key.name == "space" and self.view.in_round)

    def _always_heard(self, given: Input) -> bool:
        if isinstance(given, Pointer):
            on_bar = any(widget.rect.collidepoint(given.at) for widget in self.hud.build())
            return on_bar or given.kind == "move"
        return isinstance(given, Key) and given.name in ALWAYS_HEARD

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for effect in self.tableau.effects:
            effect.draw(canvas, self._table_time(canvas))

    def paint(self, canvas: Canvas) -> None:
        now, layout = self._table_time(canvas), self.tableau.layout
        if layout is not self._still_layout:
            self._background.forget()
            self._still_layout = layout
        self._background.show(canvas, partial(self._paint_still, canvas))
        self.hud.paint_money(canvas, now)
        felt.paint_hands(canvas, self.tableau, now)

    def refresh(self) -> None:
        self._background.forget()
        super().refresh()

    def _paint_still(self, canvas: Canvas) -> None:
        felt.paint_table(canvas, self.tableau)
        # While the dock has no buttons, a bot speaks there, right under its seat.
        speech = None if self._docked or self.tableau.shown.turn is None else self.hud.speech
        self.hud.paint(canvas, with_speech=speech is None)
        self.dock.paint(canvas, self.tableau, self.busy, bool(self._docked), speech)

    def prepare(self) -> None:
        """Keep the slow cards painted, one a frame, so that none drops a frame as it is dealt."""
        cards.flat(self.app.viewport, next(self._ornate), cards.MASTER)

    def _table_time(self, canvas: Canvas) -> float:
        """The table's own clock, carried on to the instant of this frame."""
        return self.tableau.now + (canvas.now - self.app.time) * RATES[self.host.settings.speed]


def _moment(view: View) -> tuple[object, ...]:
    """Equal for as long as the same person has the same kind of choice."""
    return view.round, view.phase, view.turn, view.dealer.total >= 21 or view.settling


def _moves_on(event: events.Event, view: View) -> bool:
    """Whether a person has just dealt or decided."""
    if isinstance(event, events.Acted):
        return view.turn is None or not view.seats[view.turn].bot
    return isinstance(event, events.TableCleared | events.RoundStarted)
