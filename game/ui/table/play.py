"""A game being played on the table view, and what each mode supplies to it."""

from abc import abstractmethod
from collections.abc import Callable, Iterable

from pygame import FRect

from game.engine.enums import Phase
from game.engine.view import View
from game.progress.achievements import Earned
from game.progress.seating import faces
from game.session.session import Session
from game.session.updates import Replaced, Update
from game.text import prompts
from game.text.achievements import achievement_news
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.felt.layout import Layout
from game.ui.felt.sprite_warmer import SpriteWarmer
from game.ui.felt.table_view import TableView
from game.ui.input.devices import Input, Key
from game.ui.menus.pause import PauseScene
from game.ui.notices.toasts import Toast, ToastKind
from game.ui.scene import Scene
from game.ui.table import action_bar
from game.ui.table.coaching import Coaching, CoachMode
from game.ui.table.input_gate import InputGate
from game.ui.table.narrator import Narrator
from game.ui.table.wager import Wager
from game.ui.widgets.base import Widget

RATES = {"slow": 0.65, "normal": 1.0, "fast": 1.9, "instant": 1.0}


class PlayScene(Scene):
    """Decisions go to `game`, and its updates come back through `hear`. Each mode subclasses it."""

    music: str | None = "table"
    has_ambience = True
    has_top_bar = True
    layout_type = Layout
    # The keys that count if pressed early, in sight of the cards: the plays, and asking the coach.
    # A mode adds a play by listing its control in `build` and its key here.
    decision_keys: tuple[str, ...] = (*action_bar.KEYS.values(), "c")

    def __init__(self, app: App, game: Session, tell: Callable[[str], None]) -> None:
        """`tell` is given each line of narration, for the console."""
        super().__init__(app)
        self.game = game
        bounds = app.viewport.bounds
        self.table_view = TableView(
            game.view, self._faces(), bounds, app.audio, self.on_shown, self.layout_type
        )
        self.wager = Wager(game, self.table_view.tabletop)
        self.coaching = Coaching(game)
        self.bar = action_bar.ActionBar()
        self._narrator = Narrator(app, game.view, tell)
        self.log = self._narrator.log
        self._gate = InputGate(app, self)
        self._sprites = SpriteWarmer()

    # What a mode supplies

    @abstractmethod
    def top_buttons(self) -> list[Widget]:
        """Build the buttons that work even while the table is busy."""

    @abstractmethod
    def buttons_after_round(self, row: FRect) -> list[Widget]:
        """Build the action bar's buttons for a settled round or a finished game."""

    def paint_surround(self, canvas: Canvas) -> None:
        """Paint the bars and panels round the felt. The picture is kept until the next `refresh`."""
        self.bar.paint(canvas, self.table_view.layout, self.prompt())

    def paint_on_top(self, canvas: Canvas, now: float) -> None:
        """Paint what lies over the effects too, in every frame."""

    def prompt(self) -> str:
        """Word the line above the action bar's buttons."""
        return prompts.while_waiting(self.view) if self.busy else prompts.at_rest(self.view, self.bettor)

    def script_for(self, update: Update) -> Iterable[float]:
        """Give an animation to follow the update's own. Play waits for it, and skipping skips it."""
        return ()

    def on_shown(self, update: Update) -> None:
        """React to an update as it reaches the screen."""
        self.wager.follow(update)
        self._narrator.follow(update, self.view)
        if isinstance(update, Earned):
            announce_achievement(self.app, update)
        elif isinstance(update, Replaced):
            self.table_view.faces = self._faces()
            self.bar.view, self._gate.hand_read = None, ()

    @property
    def coach_mode(self) -> CoachMode:
        return self.host.settings.coach

    @property
    def result_on_show(self) -> bool:
        """Whether the screen has said how the round ended for those who are watching."""
        view = self.view
        own = view.seats if view.human_dealer else [view.seats[seat] for seat in view.humans]
        return all(hand.result for seat in own for hand in seat.hands)

    @property
    def takes_bets(self) -> bool:
        """Whether the table, at rest, is ready for the next round, with nothing to be read first."""
        return self.view.phase in (Phase.BETTING, Phase.SETTLED)

    @property
    def has_left_panel(self) -> bool:
        """Whether a panel stands in the top left corner, so that the tray must make room."""
        return False

    @property
    def rate(self) -> float:
        """How fast the table's clock runs."""
        return RATES[self.host.settings.speed]

    # What happens

    @property
    def view(self) -> View:
        return self.table_view.view

    @property
    def busy(self) -> bool:
        """Whether play is going on by itself."""
        bot_to_move = self.view.in_round and not self.view.human_to_act
        return self.table_view.director.busy or self.game.move_pending or bot_to_move

    @property
    def finished(self) -> bool:
        return False

    @property
    def moving(self) -> bool:
        return super().moving or self.table_view.director.busy or self.table_view.tabletop.moving

    @property
    def bettor(self) -> int | None:
        """The seat whose bet a person is setting."""
        return None if self.busy else self.wager.seat(self.view)

    def hear(self, update: Update) -> None:
        """Take an update from the game, as it happens."""
        self.coaching.hear(update, self.view, self.coach_mode)
        self.table_view.feed(update, self.script_for(update))
        self.app.dirty = True

    def hurry(self) -> None:
        """Skip to the next human decision."""
        self._gate.skipping = True

    def update(self, seconds: float) -> None:
        settings, director = self.host.settings, self.table_view.director
        was_busy, old_view, skipping = self.busy, self.view, self._gate.skipping
        director.flourishes = not settings.reduced_motion
        if self._gate.skipping or settings.speed == "instant":
            director.finish()
        else:
            director.advance(seconds * self.rate)
        # The engine takes a step only once the screen has shown the last one.
        if not director.busy and self.busy:
            self.game.step()
        if not self.busy:
            self._gate.skipping = False
            if self.view.human_to_act and self.coaching.look_for_advice(self.coach_mode):
                self._show_advice()
        if (was_busy, old_view) != (self.busy, self.view):
            self.refresh()
        self._gate.take_early_keys()
        if was_busy and not self.busy:
            self._gate.doubt_late_skips(skipping)

    def _show_advice(self) -> None:
        """Move the ring to the advised play. Unasked advice leaves it where a person has put it."""
        self.refresh()
        advice, is_untouched = self.coaching.advice, self.focus_id == action_bar.first_focus(self.view)
        if advice and (self.coach_mode == "request" or is_untouched):
            self.focus_id = advice.play.value

    def rearrange(self) -> None:
        """Move everything to its place in a changed window, while play carries on."""
        self.table_view.tabletop.rearrange(self.app.viewport.bounds, self.has_left_panel)

    def resume(self) -> None:
        self.rearrange()
        if self.coach_mode == "off":
            self.coaching.clear()

    def leave(self) -> None:
        self._gate.early_keys.clear()
        self.table_view.repaint()

    def back(self) -> None:
        # The pause menu shows how the game stands, so the table must not be behind it.
        self.table_view.director.finish()
        self.open(PauseScene)

    def _faces(self) -> list[int]:
        by_place = faces(self.host.profiles, self.game)
        return [by_place[seat] for seat in range(len(self.game.view.seats))]

    # Input

    def refresh(self) -> None:
        view = self.view
        if not self.busy:
            if view != self.bar.view:
                self.focus_id = action_bar.first_focus(view)
            self.table_view.tabletop.offers = self.wager.offers(view)
            self.bar.show(self.build_bar(), view)
        else:
            self.bar.clear_if_stale(view)
        self.table_view.repaint()
        super().refresh()

    def build(self) -> list[Widget]:
        return self.bar.buttons + self.top_buttons()

    def build_bar(self) -> Iterable[Widget]:
        """Build the action bar's controls, for a table at rest."""
        view, row = self.view, action_bar.button_row(self.table_view.layout)
        if view.legal:
            advice = self.coaching.advice
            return action_bar.play_buttons(self.game, view, row, advice.play if advice else None)
        if self.bettor is not None:
            return self.wager.widgets(view, self.bettor, row)
        if view.phase is Phase.BETTING:
            return [action_bar.deal_button(self.game, row)]
        return self.buttons_after_round(row)

    @property
    def focused(self) -> Widget | None:
        focused = super().focused
        # With the action bar empty, the focus waits for it instead of jumping to the top bar.
        return focused if self.bar.buttons or (focused and focused.id == self.focus_id) else None

    def handle(self, given: Input) -> None:
        awaits_hint = self.coaching.is_awaited and self.coach_mode == "request" and not self.busy
        if awaits_hint and given == Key("enter"):
            return  # It is meant for the play that the hint will name.
        self._gate.handle(given)

    def respond(self, given: Input) -> None:
        """Act on an input that counts."""
        super().handle(given)

    def on_key(self, key: Key) -> bool:
        if self.bettor is not None:
            return self.wager.on_key(key, self.view, self.bettor)
        # Space deals and nothing else, so a late one can never hit.
        return key.name == "space" and self.view.in_round

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        with self.app.stack.changes_only(canvas, self.table_view.remembered) as sketch:
            super().draw(sketch)
        self.table_view.kick(canvas, self.table_time(canvas))

    def paint_over(self, canvas: Canvas) -> None:
        now = self.table_time(canvas)
        self.table_view.paint_effects(canvas, now)
        self.paint_on_top(canvas, now)

    def kept_in_sight(self, widget: Widget) -> FRect:
        # The line above the action bar's buttons may hold a warning.
        bar = self.table_view.layout.action_bar
        return (
            widget.rect.union((widget.rect.x, bar.top, 1, 1)) if widget in self.bar.buttons else widget.rect
        )

    def paint(self, canvas: Canvas) -> None:
        self.table_view.paint(canvas, self.table_time(canvas), self.paint_surround, self.bettor)

    def prepare(self) -> None:
        if not self.table_view.tabletop.moving:
            self._sprites.paint_next(self.app.viewport)
            self.app.audio.read_ahead()

    def table_time(self, canvas: Canvas) -> float:
        """Read the table's own clock, carried on to the instant of this frame."""
        return self.table_view.tabletop.now + (canvas.now - self.app.time) * self.rate


def announce_achievement(app: App, earned: Earned) -> None:
    news = achievement_news(earned)
    app.toasts.add(Toast(news, ToastKind.REWARD, earned.achievement), app.time)
    app.audio.play("achievement")
