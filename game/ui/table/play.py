"""A game being played on the table view: the action bar, the coach, and the guards on input."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, cycle

from pygame import FRect, Surface

from game.engine import events
from game.engine.cards import Card
from game.engine.enums import Phase
from game.engine.errors import Refused
from game.engine.view import View
from game.progress.achievements import Earned
from game.progress.seating import faces
from game.session.session import Session
from game.session.updates import Beat, CutCardOut, Remark, Replaced, Update
from game.text import prompts
from game.text.achievements import achievement_news
from game.text.narration import narrate
from game.ui.app import App
from game.ui.draw.art import cards
from game.ui.draw.canvas import Canvas
from game.ui.draw.dirty_rects import Sketch
from game.ui.draw.viewport import Viewport
from game.ui.felt import celebration
from game.ui.felt.table_view import TableView
from game.ui.input.devices import Input, Key, Pointer, is_press
from game.ui.input.press_guard import ALWAYS_HEARD, DOUBLE_PLAY, REACTING, READING
from game.ui.menus.pause import PauseScene
from game.ui.notices.toasts import Toast, ToastKind
from game.ui.scene import Scene
from game.ui.table import action_bar
from game.ui.table.coaching import Coaching, CoachMode
from game.ui.table.early_keys import EarlyKey
from game.ui.table.log import LogLine
from game.ui.table.wager import Wager, is_betting_key
from game.ui.widgets.base import Widget

LOG_LINES = 500
WARNING_SECONDS = 0.7  # For which a skipped-to "All in" is on show before another Space takes it.
RATES = {"slow": 0.65, "normal": 1.0, "fast": 1.9, "instant": 1.0}


class PlayScene(Scene):
    """Decisions go to `game`, and its updates come back through `hear`. Each mode subclasses it."""

    music: str | None = "table"
    has_ambience = True
    has_top_bar = True

    def __init__(self, app: App, game: Session, tell: Callable[[str], None]) -> None:
        """`tell` is given each line of narration, for the console."""
        super().__init__(app)
        self.game = game
        self.log: deque[LogLine] = deque(maxlen=LOG_LINES)
        self._tell = tell
        bounds = app.viewport.bounds
        self.table_view = TableView(game.view, self._faces(), bounds, app.audio, self.on_shown)
        self.wager = Wager(game, self.table_view.tabletop)
        self.coaching = Coaching(game)
        self.bar_buttons: list[Widget] = []
        self._bar_view: View | None = None  # The view that those buttons were built for.
        self._hand_read: tuple[object, ...] = ()  # The last hand that a person was given time to read.
        self._hurrying = False
        self._early_keys: deque[EarlyKey] = deque()
        self._stakes_offered = game.view  # The latest view from between rounds.
        self._cut_card_told = False
        # The press that led here must not also deal.
        app.presses.block_double()
        ornate = [partial(_paint_card, card) for card in cards.ORNATE]
        self._painters: Iterator[Callable[[Viewport], Surface]] = cycle(chain(ornate, celebration.painters()))

    # What a mode supplies

    @abstractmethod
    def top_buttons(self) -> list[Widget]:
        """Build the buttons that work even while the table is busy."""

    @abstractmethod
    def buttons_after_round(self, row: FRect) -> list[Widget]:
        """Build the action bar's buttons for a settled round or a finished game."""

    def paint_surround(self, canvas: Canvas) -> None:
        """Paint the bars and panels round the felt. The picture is kept until the next `refresh`."""
        if not self.bar_buttons:
            action_bar.paint_waiting(canvas, self.table_view.layout, self.prompt())
        else:
            action_bar.paint_prompt(canvas, self.table_view.layout, self.prompt())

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
        self._narrate(update)
        if self.view.cut_card_out and not self._cut_card_told:
            self._narrate(CutCardOut())
        self._cut_card_told = self.view.cut_card_out
        if isinstance(update, Beat | Replaced):
            self._warn_of_stakes(update)
        if isinstance(update, Earned):
            announce_achievement(self.app, update)
        elif isinstance(update, Replaced):
            self.table_view.faces = self._faces()
            self._bar_view, self._hand_read = None, ()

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
        self._hurrying = True

    def update(self, seconds: float) -> None:
        settings, director = self.host.settings, self.table_view.director
        was_busy, old_view, skipping = self.busy, self.view, self._hurrying
        director.flourishes = not settings.reduced_motion
        if self._hurrying or settings.speed == "instant":
            director.finish()
        else:
            director.advance(seconds * RATES[settings.speed])
        # The engine takes a step only once the screen has shown the last one.
        if not director.busy and self.busy:
            self.game.step()
        if not self.busy:
            self._hurrying = False
            if self.view.human_to_act and self.coaching.look_for_advice(self.coach_mode):
                self._show_advice()
        if (was_busy, old_view) != (self.busy, self.view):
            self.refresh()
        self._take_early_keys()
        if was_busy and not self.busy:
            self._doubt_late_skips(skipping)

    def _show_advice(self) -> None:
        """Move the ring to the advised play. Unasked advice leaves it where a person has put it."""
        self.refresh()
        advice, is_untouched = self.coaching.advice, self.focus_id == action_bar.first_focus(self.view)
        if advice and (self.coach_mode == "request" or is_untouched):
            self.focus_id = advice.play.value

    def _doubt_late_skips(self, skipped: bool) -> None:
        """The table has come to rest, perhaps with a new button under a press that is on its way."""
        view, doubt = self.view, partial(self.app.presses.doubt, self.app.time, space=False)
        hand = view.round, view.phase, view.turn, view.hand
        is_new, self._hand_read = hand != self._hand_read, hand
        if is_new and not self.takes_bets:
            doubt(READING)
        elif self.host.settings.speed != "instant" and (is_new or not skipped):
            doubt(REACTING)

    def rearrange(self) -> None:
        """Move everything to its place in a changed window, while play carries on."""
        self.table_view.tabletop.rearrange(self.app.viewport.bounds, self.has_left_panel)

    def resume(self) -> None:
        self.rearrange()
        if self.coach_mode == "off":
            self.coaching.clear()

    def leave(self) -> None:
        self._early_keys.clear()
        self.table_view.repaint()
        self.app.renderer.forget()

    def back(self) -> None:
        # The pause menu shows how the game stands, so the table must not be behind it.
        self.table_view.director.finish()
        self.open(PauseScene)

    def _narrate(self, update: Update) -> None:
        if line := narrate(update):
            self._tell(line)
            if not isinstance(update, Remark):
                self.log.append(LogLine(update))

    def _warn_of_stakes(self, update: Beat | Replaced) -> None:
        starts_round = isinstance(update, Beat) and isinstance(update.event, events.RoundStarted)
        if starts_round and (warning := prompts.stake_warning(self._stakes_offered)):
            self.app.toast(warning, ToastKind.WARNING)
        elif starts_round:
            self.app.toasts.withdraw(ToastKind.WARNING, self.app.time)  # It was about the last round.
        if not update.view.in_round:
            self._stakes_offered = update.view

    def _faces(self) -> list[int]:
        by_place = faces(self.host.profiles, self.game)
        return [by_place[seat] for seat in range(len(self.game.view.seats))]

    # Input

    def refresh(self) -> None:
        view = self.view
        if not self.busy:
            if view != self._bar_view:
                self.focus_id = action_bar.first_focus(view)
            self.table_view.tabletop.offers = self.wager.offers(view)
            self.bar_buttons, self._bar_view = self._build_bar(), view
        elif self._bar_view is None or _choice(view) != _choice(self._bar_view):
            # While a card of one's own is on its way the buttons stay, rather than blink.
            self.bar_buttons, self._bar_view = [], None
        self.table_view.repaint()
        super().refresh()

    def build(self) -> list[Widget]:
        return self.bar_buttons + self.top_buttons()

    def _build_bar(self) -> list[Widget]:
        view, row = self.view, action_bar.button_row(self.table_view.layout)
        if view.legal:
            advice = self.coaching.advice
            return list(action_bar.play_buttons(self.game, view, row, advice.play if advice else None))
        if self.bettor is not None:
            return list(self.wager.widgets(view, self.bettor, row))
        if view.phase is Phase.BETTING:
            return [action_bar.deal_button(self.game, row)]
        return self.buttons_after_round(row)

    @property
    def focused(self) -> Widget | None:
        focused = super().focused
        # With the action bar empty, the focus waits for it instead of jumping to the top bar.
        return focused if self.bar_buttons or (focused and focused.id == self.focus_id) else None

    def handle(self, given: Input) -> None:
        if self._always_heard(given):
            self.respond(given)
            return
        awaits_hint = self.coaching.is_awaited and self.coach_mode == "request" and not self.busy
        if awaits_hint and given == Key("enter"):
            return  # It is meant for the play that the hint will name.
        if not self.busy:
            bettor = self.bettor
            self.respond(given)
            moved_on = self.busy or self.bettor != bettor
        else:
            self.cancel_click()
            moved_on = is_press(given)
            if isinstance(given, Key):
                face_up = self.table_view.tabletop.face_up()
                self._early_keys.append(EarlyKey(given, self.view, face_up, self.result_on_show))
            if moved_on:
                self.hurry()
        if moved_on and not is_betting_key(given):
            self.app.presses.block_double(DOUBLE_PLAY)

    def respond(self, given: Input) -> None:
        """Act on an input that counts."""
        super().handle(given)

    def _take_early_keys(self) -> None:
        while self._early_keys and not self.busy:
            try:
                self._take_early(self._early_keys.popleft())
            except Refused as refusal:
                self.app.refuse(refusal)
            self.refresh()
        if self._early_keys:
            self.hurry()

    def _take_early(self, early: EarlyKey) -> None:
        """Act on a key now that the table has caught up, if it was meant for what is there."""
        view, presses, key = self.view, self.app.presses, early.key
        if view.in_round:
            if early.decides(view):
                self.respond(key)
        elif is_betting_key(key):
            if self.takes_bets:
                self.respond(key)
            else:
                # The rest of that bet must not dismiss what has come in its place.
                self._early_keys.clear()
                presses.block(self.app.time)
        elif key.name == "space":
            warned = self.takes_bets and prompts.stake_warning(view)
            if self.wager.is_changed or (early.follows_result(view) and not warned):
                self.respond(key)
            elif warned and not self._early_keys:
                presses.block_double(WARNING_SECONDS)

    def on_key(self, key: Key) -> bool:
        if self.bettor is not None:
            return self.wager.on_key(key, self.view, self.bettor)
        # Space deals and nothing else, so a late one can never hit.
        return key.name == "space" and self.view.in_round

    def _always_heard(self, given: Input) -> bool:
        if isinstance(given, Pointer):
            on_top_bar = any(widget.rect.collidepoint(given.at) for widget in self.top_buttons())
            return on_top_bar or given.kind == "move"
        return isinstance(given, Key) and given.name in ALWAYS_HEARD

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        sketch, now = Sketch(canvas), self.table_time(canvas)
        sketch.remembered = self.table_view.remembered
        super().draw(sketch)
        self.table_view.paint_effects(sketch, now)
        self.paint_on_top(sketch, now)
        self.app.renderer.paint(sketch.marks, canvas)
        self.table_view.kick(canvas, now)

    def paint(self, canvas: Canvas) -> None:
        self.table_view.paint(canvas, self.table_time(canvas), self.paint_surround, self.bettor)

    def prepare(self) -> None:
        """Keep the slow sprites painted, one a frame, so that none drops a frame when it is needed."""
        if not self.table_view.tabletop.moving:
            next(self._painters)(self.app.viewport)

    def table_time(self, canvas: Canvas) -> float:
        """Read the table's own clock, carried on to the instant of this frame."""
        return self.table_view.tabletop.now + (canvas.now - self.app.time) * RATES[self.host.settings.speed]


def announce_achievement(app: App, earned: Earned) -> None:
    news = achievement_news(earned)
    app.toasts.add(Toast(news, ToastKind.REWARD, earned.achievement), app.time)
    app.audio.play("achievement")


def _paint_card(card: Card, viewport: Viewport) -> Surface:
    return cards.flat(viewport, card, cards.MASTER)


def _choice(view: View) -> tuple[object, ...]:
    """Make a key that stays equal while the same person has the same kind of choice."""
    return view.round, view.phase, view.turn, view.dealer.total >= 21 or view.settling
