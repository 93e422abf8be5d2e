"""The scene of a night's room: play, with the room's panel, the charms, the lessons and the hints."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain

from pygame import FRect

from game.engine.enums import Phase
from game.i18n import tr, tr_plural
from game.modes.night import news
from game.modes.night.moves import Swap, night_in
from game.modes.night.state import NightState, Stage
from game.session.session import Session
from game.session.slips import advice_on
from game.session.updates import Replaced, Update
from game.strategy.advice import Advice
from game.text import prompts
from game.text.night_news import night_ended
from game.text.night_table import slip_reason
from game.ui.app import App
from game.ui.draw.art import marks
from game.ui.draw.canvas import Canvas, Point
from game.ui.felt.layout import SHOE_REACH, Side
from game.ui.input.devices import Input, Key, Pointer
from game.ui.input.press_guard import READING
from game.ui.night import top_bar
from game.ui.night.deck import DECK_KEY, DeckScene
from game.ui.night.felts import felt_of
from game.ui.night.sleeve import swaps
from game.ui.night.sleeve.choice import Choice
from game.ui.night.sleeve.sleeve import NightSleeve
from game.ui.night.table import boss_panel, breakdown, charms_panel, medallion, notices, places, room_panel
from game.ui.night.table.guide import Guide
from game.ui.night.table.scoreboard import Scoreboard
from game.ui.runs.notices import paint_outcome
from game.ui.runs.top_bar import paint_lost_life
from game.ui.table import action_bar, advice_panel, bar_parts
from game.ui.table.coaching import CoachMode
from game.ui.table.log import LogScene
from game.ui.table.play import PlayScene
from game.ui.table.quick_wager import QuickWager
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button

_MOVES_BETWEEN_ROOMS = news.CharmSold | news.Bought | news.BarLeft | news.RoomEntered


def tension(night: NightState) -> int:
    """Choose how tight the music is, from 0 to 2, by the hands left and the pace."""
    attempt, left = night.attempt, night.hands_left
    # The multiplier climbs through a room, so an even pace scores late.
    behind = attempt.points / night.target < (attempt.hands / night.terms.hands) ** 2
    if night.stage is not Stage.TABLE:
        return 0
    if left <= 2 or (behind and left <= 4):
        return 2
    return int(left <= 5 or night.room.boss is not None or (behind and attempt.hands >= 3))


class NightTableScene(PlayScene):
    """One scene serves one room. It is finished once the room's result has been dismissed."""

    music: str | None = "night"
    decision_keys = (*PlayScene.decision_keys, *swaps.KEYS)

    def __init__(self, app: App, game: Session, tell: Callable[[str], None]) -> None:
        super().__init__(app, game, tell)
        night = self._night
        self.wager = QuickWager(game, self.table_view.tabletop)
        self.board = Scoreboard(self.table_view, night)
        self.sleeve = NightSleeve(self.table_view, night)
        self.choice: Choice | None = None
        self._pointer: Point | None = None  # Where the mouse is, if it has moved since the last key or swap.
        self.table_view.tabletop.shows_counts = False  # The deck's button has their place.
        self.table_view.director.celebrates_money = False
        self.guide = Guide(app, self.board)
        self._room_number = night.number
        self.rearrange()
        self.board.enter()
        self._show_paid_hint()
        self._explain_saved_slip()

    def _explain_saved_slip(self) -> None:
        slip = self.board.slip
        if slip is None:
            return

        def explain(advice: Advice | None) -> None:
            if advice and self.board.slip == slip:
                self.board.slip_reason = slip_reason(advice, slip.action)

        work = partial(advice_on, slip, self.game.save.steps, self.game.view)
        self.app.when_done(self.host.odds.between_rounds(work), explain)

    @property
    def _night(self) -> NightState:
        """The night as it really stands, which the scoreboard may still be catching up with."""
        return night_in(self.game.mode)

    @property
    def finished(self) -> bool:
        moved_on = self._night.stage is not Stage.TABLE or self._night.number != self._room_number
        return moved_on and not self.table_view.director.busy and self.board.outcome is None

    @property
    def coach_mode(self) -> CoachMode:
        return "request"

    @property
    def has_left_panel(self) -> bool:
        return True

    @property
    def bettor(self) -> int | None:
        return None if self.board.outcome or self.finished else super().bettor

    @property
    def result_on_show(self) -> bool:
        """A hand's result is its points, and a room's is its notice."""
        room_is_over = self._night.stage is not Stage.TABLE or not self._night.attempt.hands
        result = self.board.outcome if room_is_over else self.board.figure
        return self.view.phase is Phase.BETTING or result is not None

    @property
    def takes_bets(self) -> bool:
        return self.bettor is not None

    # What happens

    def hear(self, update: Update) -> None:
        self.guide.hear(update)
        super().hear(update)
        if isinstance(update, news.HintUsed | Replaced):
            self._show_paid_hint()

    def script_for(self, update: Update) -> Iterable[float]:
        sleeve, board = self.sleeve.tell(update), self.board.tell(update)
        # A boss's blow lands before the sleeve shows what it did.
        return chain(board, sleeve) if isinstance(update, news.BossActed) else chain(sleeve, board)

    def on_shown(self, update: Update) -> None:
        super().on_shown(update)
        gave_up = isinstance(update, news.NightEnded) and self.game.view.cashed_out
        if isinstance(update, Replaced) and update.why != "rename":
            self.board.reset(self._night)
            self.sleeve.reset(self._night)
            self._explain_saved_slip()
        elif gave_up or isinstance(update, _MOVES_BETWEEN_ROOMS):
            # A command has gone on past the result, which dismisses it.
            self.board.outcome = None

    def update(self, seconds: float) -> None:
        self.table_view.director.last_chance = self.board.hands_left == 1
        super().update(seconds)
        self.app.audio.set_tension(tension(self.board.night))
        if self.guide.catch_up():
            self.refresh()

    def rearrange(self) -> None:
        super().rearrange()
        self.sleeve.rearrange()
        self.table_view.felt = felt_of(self.board.night.room, self.app.viewport.theme)

    def leave(self) -> None:
        super().leave()
        self.app.audio.set_tension(0)

    def _show_paid_hint(self) -> None:
        """Show the advice that a command, or the saved game, has already paid for."""
        if self.game.save.hinted and self.game.view.human_to_act:
            self.coaching.ask()

    def _dismiss(self) -> None:
        if self._night.stage is Stage.TABLE:
            self.game.next_round()
        self.board.outcome = None

    def _swap(self, move: Swap) -> None:
        self.game.make(move)
        self._pointer = None
        # At instant speed another card is under the pointer at once, and a second click would swap it back.
        self.app.presses.doubt(self.app.time, READING, space=False)

    def _open_deck(self) -> None:
        self.table_view.director.finish()
        self.open(DeckScene, self._night)

    # Input

    def handle(self, given: Input) -> None:
        if given == Key(DECK_KEY):
            self.respond(given)
        elif isinstance(given, Key) and given.name in swaps.KEYS and self.sleeve.is_swapping:
            self.hurry()  # It would spend a swap on undoing the last.
        else:
            super().handle(given)

    def respond(self, given: Input) -> None:
        """The pointer previews a card but never gives it the focus, or the next Enter would swap it."""
        focus_id = self.focus_id
        self._pointer = given.at if isinstance(given, Pointer) else None
        super().respond(given)
        took_focus = isinstance(self.focused, swaps.SwapTag) and self.focus_id != focus_id
        if took_focus and isinstance(given, Pointer):
            self.focus_id = "" if focus_id.startswith(swaps.ID_START) else focus_id

    def on_key(self, key: Key) -> bool:
        if key.name == "l":
            self.open(LogScene, self.log)
        return key.name == "l" or super().on_key(key)

    def refresh(self) -> None:
        if not self.busy:
            self.guide.choose_lesson(self.view, self._night)
            self.sleeve.follow(self._night)
        super().refresh()

    def build(self) -> list[Widget]:
        self._open_choice()
        deck, *others = self.top_buttons()
        # The arrows wrap round from the plays to either end of this list, so the cards keep to its middle.
        controls = [
            *self.bar.buttons,
            *self._hint_button(),
            deck,
            *(self.choice.tags if self.choice else ()),
            *others,
        ]
        return self.guide.explain(controls, self.view, self.table_view.layout)

    def _open_choice(self) -> None:
        if self.busy:
            self.choice = None
            return
        view, layout = self.view, self.table_view.layout
        tags = swaps.tags(self._night, view, layout, self._swap) if view.legal else ()
        self.choice = Choice(self.game, tags, self._pointer, self.focus_id)
        for tag in self.choice.tags:
            tag.is_pointed_out = self.guide.points_out_the_sleeve
        self.choice.name_licences(self.bar.buttons)
        self.sleeve.point_at(self.choice.pointed.slot if self.choice.pointed else None)

    def top_buttons(self) -> list[Widget]:
        x, y = self.table_view.layout.shoe
        rect = FRect(x + SHOE_REACH, y - 25, 122, 50)
        deck = Button("deck", rect, self._open_deck, label=tr("Deck"), key=DECK_KEY, size=21)
        return [deck, *bar_parts.mute_and_menu(self.app, self.back)]

    def buttons_after_round(self, row: FRect) -> list[Widget]:
        labels = {
            Stage.TABLE: tr("Try again"),
            Stage.WON: tr("See the dawn"),
            Stage.LOST: tr("See how it went"),
        }
        label = labels.get(self.board.night.stage, tr("To the bar"))
        return [Button("go-on", action_bar.places(row, 1)[0], self._dismiss, label=label, key="space")]

    def _hint_button(self) -> list[Widget]:
        if not (self.bar.buttons and self.view.in_round) or self.coaching.advice:
            return []
        hints, rect = self.board.night.hints, self.table_view.layout.corner(Side.LEFT, 66)
        detail = tr_plural("{count} left", "{count} left", hints)
        barred = None if hints else tr("none left; the bar sells more")
        return [
            Button("hint", rect, self.coaching.ask, label=tr("Hint"), key="c", detail=detail, barred=barred)
        ]

    # Drawing

    def prompt(self) -> str:
        if self.board.night.is_over:
            return night_ended(self.board.night)
        if self.view.phase is Phase.BETTING and not self.busy:
            return prompts.next_bet(self.view.seats[0])
        return prompts.at_rest(self.view, None) if self.view.phase is Phase.SETTLED else super().prompt()

    def paint_surround(self, canvas: Canvas) -> None:
        night, layout = self.board.night, self.table_view.layout
        top_bar.paint(canvas, night, self.game.unranked is not None)
        room_panel.paint(canvas, places.room(layout), night, self.guide.par)
        charms_panel.paint(canvas, layout, night)
        if self.coaching.advice:
            advice_panel.paint(canvas, self.coaching, layout, Side.LEFT, with_aside=False)
        self.guide.paint(canvas, layout)
        if self.choice:
            self.choice.paint(canvas, layout, self.takes_bets and self.guide.points_out_the_sleeve)
        super().paint_surround(canvas)

    def paint(self, canvas: Canvas) -> None:
        board, layout, now = self.board, self.table_view.layout, self.table_time(canvas)
        has_note = self.choice is not None and self.choice.takes_the_middle
        meets_boss = board.at_entrance and board.night.room.boss
        self.table_view.shows_lettering = not (board.slip or board.outcome or has_note or meets_boss)
        super().paint(canvas)
        self.sleeve.paint(canvas, now)
        breakdown.paint_glory(canvas, layout, board, now)
        room_panel.paint_progress(canvas, places.room(layout), board, self.view.in_round, now)
        shakes = self.table_view.director.flourishes
        medallion.paint(canvas, places.medallion(layout), places.room(layout), board, now, shakes)
        charms_panel.paint_emblems(canvas, layout, board, now)
        boss_panel.paint(canvas, layout, board, now)
        breakdown.paint_lines(canvas, layout, board, now)
        if board.at_entrance:
            notices.paint_entrance(canvas, layout, board, now)
        elif board.outcome is None and not has_note:
            notices.paint_slip(canvas, layout, board, now)

    def prepare(self) -> None:
        super().prepare()
        self.guide.ask_for_par()
        breakdown.glory(self.app.viewport)
        for mark in set(self.board.night.marks.values()):
            marks.prepare(self.app.viewport, mark)

    def paint_on_top(self, canvas: Canvas, now: float) -> None:
        layout = self.table_view.layout
        breakdown.paint_figure(canvas, layout, self.board, now)
        boss_panel.paint_blow(canvas, layout, self.board, now)
        self.guide.paint_pointer(canvas)
        if self.board.outcome:
            paint_outcome(canvas, layout, self.board.outcome, self.board.notice.share(now))
        if self.board.life.running(now):
            paint_lost_life(canvas, self.board.night.lives + 1, self.board.life.share(now))
