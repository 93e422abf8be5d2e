"""The ordinary table, for players and dealers: play, with a top bar, a log, tips and summaries."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.engine import events
from game.engine.enums import Phase
from game.engine.money import DOLLAR, dollars
from game.engine.view import View
from game.i18n import tr
from game.modes import last_round
from game.modes.match import BetsRise
from game.modes.shift import ShiftEnded, routine_move
from game.modes.summary import Summary
from game.session.session import Session
from game.session.updates import Beat, Remark, Replaced, Update
from game.text.matches import first_bettor_line
from game.text.prompts import stake_warning
from game.text.remarks import remark
from game.text.standings import lead_line
from game.text.tips import tip_for
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.felt.director import Script
from game.ui.input.devices import Input, Key, is_press
from game.ui.input.press_guard import READING
from game.ui.notices.toasts import ToastKind
from game.ui.table import action_bar, bar_parts, standings, top_bar
from game.ui.table.coaching import is_persons_move
from game.ui.table.hud import Hud, Speech
from game.ui.table.log import LogScene
from game.ui.table.play import PlayScene
from game.ui.table.scores import Scores
from game.ui.table.summary import SummaryScene
from game.ui.table.wager import bettors, changes_amount, deal_label
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import BarButton, Button

STREAK_FROM = 3
SPEECH_SECONDS = 5.0
DRAW_SECONDS = 0.45  # To read the dealer's total before the window acts on it.
LAST_HAND_SECONDS = 2.5  # How long the final hand is on show before a summary covers it.


class TableScene(PlayScene):
    def __init__(self, app: App, game: Session, tell: Callable[[str], None]) -> None:
        super().__init__(app, game, tell)
        self.hud = Hud(self.table_view, self.coaching, self.host.system_at)
        self.speech: Speech | None = None
        self._open_log = partial(self.open, LogScene, self.log)
        self._tip: str | None = None
        self._scores = Scores.of(game)
        # Only in a round that was dealt in the window, so that a script's `hit` finds its turn.
        self._helps_dealer = False
        self._summary_due: Callable[[], None] | None = None
        self._summary_at = 0.0

    @property
    def has_left_panel(self) -> bool:
        return self.host.settings.count_panel

    @property
    def moving(self) -> bool:
        return super().moving or self._summary_due is not None

    @property
    def busy(self) -> bool:
        return super().busy or self._is_routine(self.view)

    @property
    def takes_bets(self) -> bool:
        return super().takes_bets and not self._summary_due

    def _is_routine(self, view: View) -> bool:
        """Whether the window makes the dealer's next move by itself."""
        return self._helps_dealer and not self.host.settings.deal_by_hand and routine_move(view) is not None

    # What happens

    def hear(self, update: Update) -> None:
        if self._tip and is_persons_move(update):
            self.host.store.change_settings(tips_seen=(*self.host.settings.tips_seen, self._tip))
            self._tip = None
        match update:
            case Beat(events.RoundStarted()):
                self._helps_dealer = not self.app.in_command
            case Replaced(why="undo"):
                self._helps_dealer = False
        super().hear(update)

    def script_for(self, update: Update) -> Iterable[float]:
        match update:
            case Beat(events.RoundSettled()):
                return self._show_scores(Scores.of(self.game))
            case Beat(events.TurnStarted(), view) if self._is_routine(view):
                return [DRAW_SECONDS]
        return ()

    def on_shown(self, update: Update) -> None:
        super().on_shown(update)
        match update:
            case Replaced(why=why):
                self.speech, self._scores = None, Scores.of(self.game)
                if why != "rename":
                    self._summary_due = None
            case Remark(seat, rationale):
                self.speech = Speech(seat, remark(rationale), self.app.time + SPEECH_SECONDS)
            case ShiftEnded(summary) if self.view.phase is not Phase.OVER:
                self._plan_summary(LAST_HAND_SECONDS, summary)
            case Beat(events.Shuffled()):
                self.app.toast(self.log[-1].words)
            case BetsRise():
                # A warning does not queue, and goes at the next deal, so it is never out of date.
                self.app.toast(self.log[-1].words, ToastKind.WARNING)
            case Beat(events.TableCleared() | events.RoundStarted()):
                self.speech = None
            case Beat(events.GameOver(), view) if not view.rebuyers:
                self._plan_summary(0 if view.cashed_out else LAST_HAND_SECONDS)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.table_view.director.busy and self._is_routine(self.game.view):
            self.game.step_for_dealer()
        if self.app.time >= self._summary_at:
            self._open_due_summary()
        if self.speech and self.app.time >= self.speech.ends:
            self.speech = None
            self.refresh()

    def _show_scores(self, scores: Scores) -> Script:
        before, self._scores = self._scores, scores
        view, director = self.view, self.table_view.director
        grown = {seat: wins for seat, wins in scores.streaks.items() if wins > before.streaks[seat]}
        if grown and max(grown.values()) >= STREAK_FROM:
            seat = max(grown, key=grown.__getitem__)
            director.celebrate_streak(
                grown[seat], view.seats[seat].shown_name if len(view.humans) > 1 else None
            )
        old, new = before.quota(view), scores.quota(view)
        if old and new and new.stars > old.stars:
            director.note(2 + 2 * new.stars)
            director.burst(top_bar.star_place(self.table_view.layout.bounds, new.stars - 1), 14, 90)
        self.table_view.repaint()
        yield 0

    # Other scenes

    def _plan_summary(self, delay: float, shift: Summary | None = None) -> None:
        self._summary_due, self._summary_at = partial(self.open, SummaryScene, shift), self.app.time + delay

    def _open_due_summary(self) -> bool:
        """Open the summary if one is waiting and the table is at rest, and say whether it opened."""
        if self._summary_due is None or self.busy:
            return False
        open_summary, self._summary_due = self._summary_due, None
        open_summary()
        self.refresh()
        self.app.presses.block(self.app.time)
        self.app.presses.doubt(self.app.time, READING)
        return True

    # Input

    def respond(self, given: Input) -> None:
        if not (is_press(given) and self._open_due_summary()):
            super().respond(given)

    def on_key(self, key: Key) -> bool:
        starts_bet = key.name == "b" or changes_amount(key)
        if starts_bet and self.view.phase is Phase.SETTLED and self.takes_bets and bettors(self.view):
            self.game.next_round()
            if key.name == "b":
                return True
            self.table_view.director.finish()
        return super().on_key(key)

    def prompt(self) -> str:
        if self.busy:
            return super().prompt()
        view = self.view
        # A pot's line and a dealer's tell their own result.
        among_friends = len(view.humans) > 1 and not (view.rules.pot or view.human_dealer)
        if among_friends and view.phase is Phase.SETTLED:
            return lead_line(self._scores.summary)
        return super().prompt()

    def refresh(self) -> None:
        if not self.busy:
            self._tip = tip_for(self.view, self.host.settings.tips_seen)
        super().refresh()

    def build(self) -> list[Widget]:
        return [*super().build(), *self._rebuy_buttons(), *self._change_buttons()]

    def _rebuy_buttons(self) -> Iterator[Widget]:
        """Put a button in the betting circle of each person who is out. The first has a key."""
        label = tr("Rebuy {amount}", amount=dollars(self.view.rules.start_chips * DOLLAR))
        for order, seat in enumerate(() if self.busy else self.view.rebuyers):
            spot = self.table_view.layout.seats[seat]
            rect = FRect(spot.plate.centerx - 124, spot.circle[1] - 31, 248, 62)
            rebuy, key = partial(self.game.rebuy, seat), "" if order else "y"
            yield Button(f"rebuy-{seat}", rect, rebuy, label=label, key=key, finish="accent", size=21)

    def _change_buttons(self) -> Iterator[Widget]:
        """Put a button over each bet that has been placed. The latest has a key."""
        placed = [] if self.bettor is None else self.wager.placed
        for seat in placed:
            spot = self.table_view.layout.seats[seat]
            rect = FRect(spot.plate.centerx - 72, spot.circle[1] - 82, 144, 40)
            reopen, key = partial(self.wager.reopen, self.view, seat), "b" if seat == placed[-1] else ""
            yield Button(f"change-{seat}", rect, reopen, label=tr("Change"), key=key, size=19)

    def top_buttons(self) -> list[Widget]:
        place = partial(bar_parts.button_place, self.app)
        ask = self.coaching.ask
        coach = BarButton("coach", place(486, 134), ask, label=tr("Coach"), key="c", icon="star")
        has_choice = not self.busy and len(self.view.legal) > 1
        return [
            *([coach] if has_choice and self.coach_mode == "request" else []),
            BarButton("log", place(344, 86), self._open_log, label=tr("Log"), key="l"),
            *bar_parts.mute_and_menu(self.app, self.back),
        ]

    def buttons_after_round(self, row: FRect) -> list[Widget]:
        summary = partial(self.open, SummaryScene)
        if self.view.phase is Phase.OVER and self.view.rebuyers:
            first, second = action_bar.places(row, 2)
            return [
                Button("rebuy-all", first, self.game.rebuy, label=tr("Everyone rebuys"), key="e"),
                Button("summary", second, summary, label=tr("See the summary"), key="space"),
            ]
        if self._summary_due and self.view.phase is Phase.SETTLED:
            [only] = action_bar.places(row, 1)
            return [Button("summary", only, self._open_due_summary, label=tr("See the shift"), key="space")]
        if self.view.phase is Phase.OVER:
            [only] = action_bar.places(row, 1)
            return [Button("summary", only, summary, label=tr("See the summary"), key="space")]
        deal, next_round = partial(self.game.deal, wait=False), self.game.next_round
        first, second = action_bar.places(row, 2)
        people = bettors(self.view)
        # Space must not deal past someone's turn to bet, or past what the last round must bring.
        is_last = last_round.is_next(self.view, self._scores.summary)
        if not people:
            return [
                Button(
                    "next-round", first, next_round if is_last else deal, label=tr("Next round"), key="space"
                ),
                Button("review-hands", second, self._open_log, label=tr("Review hands"), key="r"),
            ]
        opener = first_bettor_line(self.view)
        if len(people) > 1 or opener or is_last:
            bets = " · ".join(dollars(self.view.seats[seat].bet) for seat in people)
            detail = stake_warning(self.view) or bets
            onward = tr("Last round") if is_last else tr("Next round")
            again = tr("Deal at once") if self.view.rising_over or len(people) == 1 else tr("Same bets")
            return [
                Button("next-round", first, next_round, label=onward, key="space", detail=opener or ""),
                Button("same-bets", second, deal, label=again, key="r", detail=detail),
            ]
        change = tr("Change stake") if self.view.rules.pot else tr("Change bet")
        again = deal_label(self.view, people[0], self.view.seats[people[0]].bet)
        return [
            Button("deal-again", first, deal, label=again, key="space"),
            Button("change-bet", second, next_round, label=change, key="b"),
        ]

    # Drawing

    @property
    def _tip_on_show(self) -> str | None:
        return None if self.busy or self._shows_needs else self._tip

    @property
    def _shows_needs(self) -> bool:
        return self.view.phase is Phase.BETTING and last_round.is_next(self.view, self._scores.summary)

    def paint(self, canvas: Canvas) -> None:
        has_plate = self.view.pot or self._shows_needs or self.hud.has_note_on_felt(self._tip_on_show)
        self.table_view.shows_lettering = not has_plate
        super().paint(canvas)
        self.hud.paint_bank_money(canvas, self.table_time(canvas))

    def paint_surround(self, canvas: Canvas) -> None:
        view, settings = self.view, self.host.settings
        top_bar.paint(canvas, view, self._scores, self.bettor, self.game.setup, not self.game.unranked)
        if self._scores.summary.match_rounds:
            standings.paint_standings(canvas, self.table_view.layout, view, self._scores.summary)
        if self._shows_needs:
            outlooks = last_round.outlooks(view, self._scores.summary, self.wager.known_bets(view))
            standings.paint_needs(canvas, self.table_view.layout, outlooks, self.bettor)
        if view.pot:
            standings.paint_pot(canvas, self.table_view.layout, view.pot)

        # While the action bar has no buttons, a bot speaks there, right under its seat.
        in_bar = None if self.bar.buttons or view.turn is None else self.speech
        in_corner = None if in_bar else self.speech
        log = [line.words for line in list(self.log)[-4:]] if settings.log_panel else None
        self.hud.paint(canvas, self._tip_on_show, in_corner, log, self.has_left_panel)
        if in_bar:
            action_bar.paint_remark(canvas, self.table_view.layout, view, in_bar.seat, in_bar.words)
        else:
            super().paint_surround(canvas)
