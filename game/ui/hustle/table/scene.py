"""The scene of a hustle's shift: the dealer's choices, with the guests, the pit boss and the lessons."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec import structs
from pygame import FRect

from game.engine import events
from game.engine.enums import Action, Phase
from game.engine.view import View
from game.i18n import tr, tr_context
from game.modes.hustle.moves import SwapHole, hustle_in
from game.modes.hustle.preview import Preview, best_draw, preview
from game.modes.hustle.state import BossPlace, HustleState, Stage
from game.session.session import Session
from game.session.updates import Beat, Remark, Replaced, Update
from game.text import hustle_table
from game.text.hustle import boss_called, hustle_ended
from game.text.hustle_lessons import lesson
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.felt.layout import HOLE, Side
from game.ui.frames import ConfirmScene
from game.ui.hustle import top_bar
from game.ui.hustle.table import choices, guests, panels, pit_boss, places
from game.ui.hustle.table.board import Board
from game.ui.input.devices import Key
from game.ui.input.press_guard import READING
from game.ui.runs.notices import paint_outcome, paint_pointer
from game.ui.runs.top_bar import paint_lost_life
from game.ui.table import action_bar, bar_parts
from game.ui.table.coaching import CoachMode, is_persons_move
from game.ui.table.log import LogScene
from game.ui.table.panels import paint_bubble
from game.ui.table.play import PlayScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button

GUESTS_PACE = 1.8  # Their hands are only the run-up to the dealer's choice.
DRAW_SECONDS = 0.35  # To read the dealer's total before the window draws to it.
# The id of the widget that each lesson points at.
_POINTS_AT = {
    "hustle-goal": "takings",
    "hustle-boss": "pit-boss",
    "hustle-choice": "sleeve",
    "hustle-put-by": "sleeve",
    "hustle-glimpse": "next-card",
}
_TENSION = {BossPlace.NEAR: 1, BossPlace.BEHIND_YOU: 2}


class HustleTableScene(PlayScene):
    """It is finished once the notice that ends a shift has been dismissed."""

    music: str | None = "night"
    layout_type = places.HustleLayout
    # A swap never counts early, as its price is not yet on show.
    decision_keys = (choices.REVEAL_KEY, action_bar.KEYS[Action.HIT], action_bar.KEYS[Action.STAND])

    def __init__(self, app: App, game: Session, tell: Callable[[str], None]) -> None:
        super().__init__(app, game, tell)
        table = self.table_view
        table.shows_plates = table.tabletop.shows_counts = table.director.celebrates_money = False
        table.paint_under_cards = self._paint_dealers_side
        self.board = Board(table, self._hustle)
        self.choice: Preview | None = None  # Only while the table is at rest on it.
        self.lesson: tuple[str, str] | None = None
        # Only in a round that is played in the window, so that a script's `hit` finds its turn.
        self._helps_dealer = False
        self._next_heartbeat = 0.0
        self.board.enter()

    @property
    def _hustle(self) -> HustleState:
        """The hustle as it really stands, which the board may still be catching up with."""
        return hustle_in(self.game.mode)

    @property
    def finished(self) -> bool:
        is_told = not self.table_view.director.busy and self.board.outcome is None
        return self._hustle.stage is not Stage.TABLE and is_told

    @property
    def busy(self) -> bool:
        return super().busy or self._forced_move(self.view) is not None

    @property
    def coach_mode(self) -> CoachMode:
        return "off"  # Every button already says what it is worth.

    @property
    def rate(self) -> float:
        return super().rate * (1 if self.view.turn is None else GUESTS_PACE)

    @property
    def result_on_show(self) -> bool:
        """A round's result is its hands', but the end of a shift must be read."""
        hustle = self._hustle
        return super().result_on_show and hustle.stage is Stage.TABLE and hustle.attempt.rounds > 0

    @property
    def takes_bets(self) -> bool:
        return super().takes_bets and self.board.outcome is None

    def _forced_move(self, view: View) -> Action | None:
        """Give the dealer's move if there is no other, and the window is to make it."""
        if not self._helps_dealer or self.host.settings.deal_by_hand or not view.human_to_act:
            return None
        can_swap = Action.REVEAL in view.legal and self.board.hustle.swaps
        return view.legal[0] if len(view.legal) == 1 and not can_swap else None

    # What happens

    def hear(self, update: Update) -> None:
        if self.lesson and is_persons_move(update):
            self.host.store.change_settings(tips_seen=(*self.host.settings.tips_seen, self.lesson[0]))
            self.lesson = None
        match update:
            case Remark():
                return  # The guests have better things to say than their reasons.
            case Beat(events.RoundStarted() | events.HoleRevealed()):
                self._helps_dealer = not self.app.in_command
            case Replaced(why="undo"):
                self._helps_dealer = False
        super().hear(update)

    def script_for(self, update: Update) -> Iterable[float]:
        match update:
            case Beat(events.TurnStarted(), view) if self._forced_move(view):
                return [DRAW_SECONDS]
            case Beat(events.Reseated()):
                return self.board.seat_guests(self._hustle)
        return self.board.tell(update)

    def on_shown(self, update: Update) -> None:
        super().on_shown(update)
        if isinstance(update, Replaced) and update.why != "rename":
            self.board.reset(self._hustle)

    def update(self, seconds: float) -> None:
        director, hustle = self.table_view.director, self.board.hustle
        director.last_chance = hustle.rounds_left == 1
        super().update(seconds)
        if not (director.busy or self.game.move_pending) and (move := self._forced_move(self.game.view)):
            self.game.act(move, wait=False)
        self._glimpse_hole_card()
        is_short = hustle.rounds_left <= panels.FEW_ROUNDS and hustle.takings < hustle.quota
        self.app.audio.set_tension(max(is_short, _TENSION.get(hustle.boss_place, 0)))
        if self.choice and hustle.boss_place is BossPlace.BEHIND_YOU and self.app.stack.top is self:
            self._beat_heart()

    def _glimpse_hole_card(self) -> None:
        piece, hole = self.table_view.tabletop.cards.get(HOLE), self._hustle.hole
        if piece and hole and not piece.glimpse and self.view.round == self.game.view.round:
            piece.glimpse = hole
            self.table_view.repaint()
            self.app.dirty = True

    def _beat_heart(self) -> None:
        if self.app.time >= self._next_heartbeat:
            self._next_heartbeat = self.app.time + pit_boss.HEARTBEAT_SECONDS
            self.app.audio.play("heartbeat")

    def rearrange(self) -> None:
        super().rearrange()
        self.board.sleeve.rearrange()

    def leave(self) -> None:
        super().leave()
        self.app.audio.set_tension(0)

    def _swap(self) -> None:
        swap = partial(self.game.make, SwapHole())
        if self.choice and self.choice.callers:
            words = hustle_table.swap_warning(self._hustle, self.choice)
            self.open(ConfirmScene, tr("You would be caught"), words, tr("Swap anyway"), swap)
        else:
            swap()

    def _dismiss(self) -> None:
        if self._hustle.stage is Stage.TABLE:
            self.game.next_round()
            self.app.presses.doubt(self.app.time, READING)
        else:
            self.board.outcome = None

    # Input

    def on_key(self, key: Key) -> bool:
        if key.name == "l":
            self.open(LogScene, self.log)
        return key.name == "l" or super().on_key(key)

    def refresh(self) -> None:
        hustle, view, board = self._hustle, self.view, self.board
        is_open = not self.busy and board.outcome is None and hustle.stage is Stage.TABLE
        is_new = view != self.bar.view
        self.choice = preview(hustle, view) if is_open else None
        if is_open:
            board.follow(hustle)
            self.lesson = lesson(hustle, view, self.host.settings.tips_seen)
        elif self.bar.view and Action.REVEAL in self.bar.view.legal:
            self.bar.show((), view)  # The choice has been made, and its figures no longer hold.
        super().refresh()
        if is_open and is_new and Action.STAND in view.legal:
            self.focus_id = best_draw(view, hustle.next_card).value
        if is_open:
            board.sleeve.offer(self._considers_swap)

    @property
    def _considers_swap(self) -> bool:
        return self.choice is not None and self.focus_id == "swap"

    def build(self) -> list[Widget]:
        hustle, layout = self.board.hustle, self.table_view.layout
        return [
            *super().build(),
            *guests.terms(layout, hustle),
            *panels.terms(layout, hustle, self._shows_next_card),
            *top_bar.terms(layout.bounds, hustle),
        ]

    def build_bar(self) -> Iterable[Widget]:
        row = action_bar.button_row(self.table_view.layout)
        if self.choice:
            return choices.at_the_hole(self.game, self.choice, row, self._swap)
        return choices.draws(self.game, row) if self.view.legal else self.buttons_after_round(row)

    def buttons_after_round(self, row: FRect) -> list[Widget]:
        first, second = choices.places(row)
        log = Button("log", second, partial(self.open, LogScene, self.log), label=tr("Table log"), key="l")
        if self.board.outcome or self._hustle.stage is not Stage.TABLE:
            labels = {Stage.TABLE: tr("Try again"), Stage.PERKS: tr("Take a perk")}
            label = labels.get(self._hustle.stage, tr("See how it went"))
            return [Button("go-on", first, self._dismiss, label=label, key="space"), log]
        deal = partial(self.game.deal, wait=False)
        bets = hustle_table.bets_to_come(self._hustle)
        return [
            Button("deal", first, deal, label=tr_context("button", "Deal"), key="space", detail=bets),
            log,
        ]

    def top_buttons(self) -> list[Widget]:
        return bar_parts.mute_and_menu(self.app, self.back)

    # Drawing

    @property
    def _shows_next_card(self) -> bool:
        view = self.view
        is_in_step = view.round == self.game.view.round and view.phase is Phase.DEALER
        return is_in_step and self._hustle.next_card is not None

    @property
    def _rises(self) -> tuple[int, ...]:
        """What a swap would add to each guest's suspicion, while one is open."""
        hustle = self.board.hustle
        return self.choice.rises if self.choice and hustle.swaps else (0,) * len(hustle.guests)

    def prompt(self) -> str:
        if self.choice:
            return hustle_table.choice_prompt(self._hustle, self.choice)
        if self.board.at_entrance and not self.busy:
            return tr("The seats are ready. Deal when you are.")
        if self.view.phase is Phase.OVER and self.board.outcome:
            return hustle_ended(self._hustle)
        if self.board.caller is not None:
            return boss_called(self.board.hustle, self.board.caller)
        return super().prompt()

    def paint_surround(self, canvas: Canvas) -> None:
        hustle, view, layout = self.board.hustle, self.view, self.table_view.layout
        top_bar.paint(canvas, structs.replace(hustle, lives=self.board.lives), self.game.unranked is not None)
        panels.paint_shift(canvas, layout, hustle, view.in_round)
        panels.paint_perks(canvas, layout, hustle)
        if self._shows_next_card and self._hustle.next_card:
            panels.paint_next_card(canvas, layout, self._hustle.next_card)
        for seat, (guest, rise) in enumerate(zip(hustle.guests, self._rises, strict=True)):
            bets = hustle_table.next_bet_line(
                hustle, view, seat, self.choice if self._considers_swap else None
            )
            guests.paint_plate(canvas, layout.seats[seat].plate, guest, bets, rise, view.turn == seat)
        if self.lesson:
            paint_bubble(canvas, layout, tr("Tip"), self.lesson[1], None, side=Side.RIGHT)
        super().paint_surround(canvas)

    def paint(self, canvas: Canvas) -> None:
        board, layout, now = self.board, self.table_view.layout, self.table_time(canvas)
        has_splits = any(len(seat.hands) > 1 for seat in layout.seats)
        self.table_view.shows_lettering = not (board.has_the_middle or has_splits)
        self.table_view.tabletop.gloom = pit_boss.GLOOM[board.hustle.boss_place]
        super().paint(canvas)
        pit_boss.paint_arrival(canvas, layout, board, now)
        guests.paint_moving(canvas, layout, board, self._rises, now)
        if board.at_entrance:
            panels.paint_entrance(canvas, layout, board.hustle, board.notice.share(now))

    def _paint_dealers_side(self, canvas: Canvas, now: float) -> None:
        """Cards pass over it, on their way from the shoe and to the pit boss."""
        board, layout = self.board, self.table_view.layout
        board.sleeve.paint(canvas, now)
        panels.paint_takings(canvas, layout, board.hustle, board.takings.at(now))
        pit_boss.paint_panel(canvas, layout, board, now)

    def paint_on_top(self, canvas: Canvas, now: float) -> None:
        board, subject = self.board, _POINTS_AT.get(self.lesson[0]) if self.lesson else None
        for widget in self.widgets:
            if widget.id == subject:
                paint_pointer(canvas, widget.rect)
        if board.outcome:
            paint_outcome(canvas, self.table_view.layout, board.outcome, board.notice.share(now))
        if board.life.running(now):
            paint_lost_life(canvas, board.lives + 1, board.life.share(now))
