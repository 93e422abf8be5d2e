"""The table of a rehearsal: no totals, no count, and a question now and then."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.engine import events
from game.engine.enums import Phase
from game.i18n import tr
from game.modes.rehearsal.estimates import decks_left
from game.modes.rehearsal.grading import edge_in, has_company
from game.modes.rehearsal.moves import Answered, LeaveShoe, PlayHands
from game.modes.rehearsal.rehearsal import Rehearsal, ShoeEnded
from game.modes.rehearsal.sheet import Question
from game.progress.plans import table_of
from game.session.session import Session
from game.session.updates import Beat, Replaced, Update, Verdict
from game.strategy.counting import running_count
from game.text import rehearsal as words
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import BAD, GOOD
from game.ui.felt.layout import Side
from game.ui.input.devices import Key
from game.ui.input.press_guard import READING
from game.ui.practice.rehearsal import briefing, surround
from game.ui.practice.rehearsal.question import AnswerBar
from game.ui.practice.rehearsal.report import ReportScene
from game.ui.practice.rehearsal.surround import Note
from game.ui.table import action_bar, bar_parts, panels
from game.ui.table.coaching import CoachMode, is_persons_move
from game.ui.table.log import LogScene
from game.ui.table.play import PlayScene
from game.ui.table.wager import changes_amount, deal_label
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import BarButton, Button, side_by_side

CARD_PAUSE = 0.3  # After each card, which slows the deal to about two cards a second.


class RehearsalScene(PlayScene):
    def __init__(self, app: App, game: Session, tell: Callable[[str], None]) -> None:
        super().__init__(app, game, tell)
        self._answer = AnswerBar(game)
        self._note: Note | None = None
        self._thought = 0.0  # Seconds that the table has waited since the last answer, bet or play.
        self.table_view.director.celebrates_money = False  # It would cover the cards to be counted.
        self._tell_count()
        # The first wrong bet would otherwise wait for what its cost is worked out from.
        self.host.odds.work_out(partial(edge_in, game.view))

    @property
    def rehearsal(self) -> Rehearsal:
        assert isinstance(self.game.mode, Rehearsal)
        return self.game.mode

    @property
    def question(self) -> Question | None:
        return None if self.busy else next(iter(self.rehearsal.asking), None)

    @property
    def coach_mode(self) -> CoachMode:
        """Advice that came unasked would leave nothing to grade."""
        return "off" if super().coach_mode == "off" else "request"

    @property
    def result_on_show(self) -> bool:
        """The others' cards have yet to be counted, so a Space that skips never deals as well."""
        return False

    @property
    def takes_bets(self) -> bool:
        return super().takes_bets and not (self.rehearsal.asking or self.rehearsal.shows_report)

    @property
    def bettor(self) -> int | None:
        return super().bettor if self.takes_bets else None

    # What happens

    def hear(self, update: Update) -> None:
        match update:
            case Verdict() | Answered() | ShoeEnded() | Beat(events.RoundStarted()):
                self.host.rehearsals.add_thought(self._thought)
                self._thought = 0.0
        super().hear(update)

    def script_for(self, update: Update) -> Iterable[float]:
        shows_card = isinstance(update, Beat) and isinstance(
            update.event, events.CardDealt | events.HoleRevealed
        )
        return [CARD_PAUSE] if shows_card else ()

    def on_shown(self, update: Update) -> None:
        super().on_shown(update)
        match update:
            case Answered(check):
                self._note = Note(words.check_line(check), GOOD if check.is_right else BAD)
                self._answer.clear()
                if check.question is not Question.TRUE:
                    self._answer.last_told[check.question] = check.truth
                self.app.audio.play("win" if check.is_right else "loss")
                self.focus_id = ""
            case Beat(events.Shuffled(), view) if not view.in_round:
                self._tell_count()
            case ShoeEnded() if self.view.phase is Phase.BETTING or self.view.cashed_out:
                if self.app.stack.top is self:
                    self._open_report()
            case Replaced():
                self._note = None
            case _ if is_persons_move(update):
                self._note = None
                self._answer.clear()

    def _tell_count(self) -> None:
        view, system = self.view, self.rehearsal.plan.system
        if view.phase is not Phase.OVER and not view.cut_card_out:
            self._note = Note(words.starting_line(view, system))
        self._answer.last_told = {
            Question.RUNNING: running_count(view, system),
            Question.DECKS: decks_left(view),
        }

    def update(self, seconds: float) -> None:
        was_busy = self.busy
        if not (was_busy or self.rehearsal.shows_report) and self.app.stack.top is self:
            self._thought += seconds
        super().update(seconds)
        if was_busy and not self.busy and self.view.phase is Phase.SETTLED:
            # A flurry of presses that skips the round must not sweep its cards away uncounted.
            self.app.presses.doubt(self.app.time, READING)

    # Input

    def on_key(self, key: Key) -> bool:
        if self.question:
            return self._answer.on_key(self.question, key)
        if changes_amount(key) and self.view.phase is Phase.SETTLED and self.takes_bets:
            self.game.next_round()
            self.table_view.director.finish()
        return super().on_key(key)

    def prompt(self) -> str:
        if self.question:
            return words.question_line(self.question)
        if not self.busy and self.rehearsal.shows_report and self.view.phase is Phase.BETTING:
            return tr("The shoe is over")
        return super().prompt()

    def build(self) -> list[Widget]:
        return [*super().build(), *(self._corner_buttons() if self.takes_bets and not self.busy else ())]

    def top_buttons(self) -> list[Widget]:
        place = partial(bar_parts.button_place, self.app)
        coach = BarButton(
            "coach", place(590, 134), self.coaching.ask, label=tr("Coach"), key="c", icon="star"
        )
        has_choice = not self.busy and len(self.view.legal) > 1
        show_plan = partial(self.open, briefing.BriefingScene, self.rehearsal)
        return [
            *([coach] if has_choice and self.coach_mode == "request" else []),
            BarButton("plan", place(448, 96), show_plan, label=tr("Plan"), key=briefing.KEY),
            BarButton(
                "log", place(344, 86), partial(self.open, LogScene, self.log), label=tr("Log"), key="l"
            ),
            *bar_parts.mute_and_menu(self.app, self.back),
        ]

    def build_bar(self) -> Iterable[Widget]:
        row, rehearsal = action_bar.button_row(self.table_view.layout), self.rehearsal
        if self.question:
            return self._answer.widgets(self.question, row)
        [only] = action_bar.places(row, 1)
        if rehearsal.report and (rehearsal.shows_report or self.view.phase is Phase.OVER):
            return [Button("report", only, self._open_report, label=tr("See the report"), key="space")]
        if self.view.phase is Phase.OVER:
            again = partial(self.app.practice.rehearse, table_of(rehearsal.plan))
            return [Button("again", only, again, label=tr("Rehearse again"), key="space")]
        return super().build_bar()

    def buttons_after_round(self, row: FRect) -> list[Widget]:
        first, second = action_bar.places(row, 2)
        seat, deal = self.rehearsal.seat, partial(self.game.deal, wait=False)
        bet = self.view.seats[seat].bet
        again = deal_label(self.view, seat, bet) if bet else tr("Sit out")
        return [
            Button("deal-again", first, deal, label=again, key="space"),
            Button("change-bet", second, self.game.next_round, label=tr("Change bet"), key="b"),
        ]

    def _corner_buttons(self) -> Iterator[Widget]:
        """The choices of a bet other than its amount."""
        rehearsal, corner = self.rehearsal, self.table_view.layout.corner(Side.RIGHT, 104)
        upper, lower = FRect(corner.topleft, (corner.w, 48)), FRect(corner.x, corner.y + 56, corner.w, 48)
        sit_out = upper
        if rehearsal.spots > 1:
            hands, sit_out = side_by_side(upper, [1, 1], 8)
            now = self.game.view.seats[rehearsal.seat].spots_played
            change = partial(self.game.make, PlayHands(now % rehearsal.spots + 1))
            yield Button("hands", hands, change, label=words.hands_name(now), key="t", size=20)
        alone = None if has_company(self.view) else tr("nobody else is playing")
        yield Button("sit-out", sit_out, self._sit_out, label=tr("Sit out"), key="o", size=20, barred=alone)
        if rehearsal.sheet.rounds:
            leave = partial(self.game.make, LeaveShoe())
            yield Button("leave-shoe", lower, leave, label=tr("Leave the shoe"), key="v", size=20)

    def _sit_out(self) -> None:
        self.game.make(PlayHands(0))
        self.game.deal(wait=False)

    def _open_report(self) -> None:
        if report := self.rehearsal.report:
            self.open(ReportScene, report, self.rehearsal.plan)
            self.app.presses.block(self.app.time)

    # Drawing

    @property
    def _note_on_show(self) -> Note | None:
        advice = self.coaching.advice
        return Note(words.hint_line(advice)) if advice else self._note

    def paint(self, canvas: Canvas) -> None:
        self.table_view.shows_lettering = self._note_on_show is None
        super().paint(canvas)

    def paint_surround(self, canvas: Canvas) -> None:
        layout = self.table_view.layout
        surround.paint_top_bar(canvas, self.view, self.rehearsal, self.game.setup)
        if self.host.settings.log_panel:
            lines = [line.words for line in list(self.log)[-4:]]
            panels.paint_log(canvas, layout.corner(Side.LEFT, panels.LOG_HEIGHT), lines)
        if note := self._note_on_show:
            surround.paint_note(canvas, layout, note)
        super().paint_surround(canvas)
