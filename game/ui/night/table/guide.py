"""What the night's table explains: one lesson at a time, why a slip was one, and its terms."""

from concurrent.futures import Future

from pygame import FRect

from game.engine.view import View
from game.i18n import tr
from game.modes.night.content import Tier
from game.modes.night.judge import rule_on
from game.modes.night.state import NightState
from game.progress.night_ranks import par_night
from game.session.updates import Update
from game.text import night_terms
from game.text.night import slip_line
from game.text.night_lessons import LESSONS, lesson_for, licensing_charm
from game.text.wording import sentences
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.felt.layout import Layout, Side
from game.ui.night import top_bar
from game.ui.night.table import boss_panel, breakdown, charms_panel, room_panel
from game.ui.night.table.scoreboard import Scoreboard
from game.ui.runs import cuff
from game.ui.runs.notices import paint_pointer
from game.ui.table import panels
from game.ui.table.coaching import is_persons_move
from game.ui.widgets.base import Widget
from game.ui.widgets.explanation import Term

TOTAL_SIZE = (96, 36)
# The id of the widget that each lesson points at.
_POINTS_AT = {
    "night-hints": "hint",
    "night-multiplier": "multiplier",
    "night-ceiling": "multiplier",
    "night-target": "target",
    "night-bets": "more",
    "night-par": "par",
    "night-sleeve": "sleeve",
    "night-strong-sleeve": "sleeve",
    "night-sound": "points",
}


class Guide:
    def __init__(self, app: App, board: Scoreboard) -> None:
        self._host, self._board = app.host, board
        self._has_finished = app.host.records.has_finished_a_night(app.host.profiles.current_id)
        self._par: Future[NightState] | None = None
        self._is_newcomer = True
        self._pointed_at: FRect | None = None
        self.lesson: str | None = None
        self.par: NightState | None = None  # A newcomer has none, and would take it for a second target.
        self.catch_up()

    @property
    def points_out_the_sleeve(self) -> bool:
        night = self._board.night
        return not self._is_newcomer or night.number > 1 or night.swap_count > 0

    def ask_for_par(self) -> None:
        self._par = self._par or par_night(self._host.odds, self._board.night.code)

    def catch_up(self) -> bool:
        """Take what the workers have found, and say whether any of it is new."""
        finished, before = self._has_finished, (self._is_newcomer, self.par is None)
        self._is_newcomer = not (finished.done() and not finished.exception() and finished.result())
        if self._par and self._par.done() and not self._is_newcomer:
            self.par = self._par.result()
        return before != (self._is_newcomer, self.par is None)

    def hear(self, update: Update) -> None:
        """A lesson has been read once its reader makes a move."""
        if self.lesson and is_persons_move(update):
            self._host.store.change_settings(tips_seen=(*self._host.settings.tips_seen, self.lesson))
            self.lesson = None

    def choose_lesson(self, view: View, night: NightState) -> None:
        """`night` is the game's own, since no news tells the scoreboard's that a slip's hand is over."""
        board, seen, shows_par = self._board, self._host.settings.tips_seen, self.par is not None
        self.lesson = None if board.outcome else lesson_for(view, night, seen, shows_par=shows_par)

    def explain(self, controls: list[Widget], view: View, layout: Layout) -> list[Widget]:
        """Give the table's controls their explanations, and list its terms after them."""
        night = self._board.night
        for control in controls:
            control.explanation = control.explanation or night_terms.of_button(control.id, view.rules)
        widgets = [
            *controls,
            *_totals(view, layout),
            Term(
                "sleeve", cuff.with_card(layout), label=tr("Sleeve"), explanation=night_terms.of_sleeve(night)
            ),
            *breakdown.terms(layout, self._board),
            *room_panel.terms(layout, night, self.par is not None),
            *boss_panel.terms(layout, night),
            *charms_panel.terms(layout, night),
            *top_bar.terms(layout.bounds, night),
        ]
        subject = self._subject(view)
        self._pointed_at = next((widget.rect for widget in widgets if widget.id == subject), None)
        return widgets

    def paint(self, canvas: Canvas, layout: Layout) -> None:
        """Paint the corner that is kept for it, where it covers nothing."""
        board, lesson = self._board, tr(LESSONS[self.lesson]) if self.lesson else ""
        reason = board.slip_reason if board.slip and board.night.code.tier is Tier.TOURIST else ""
        if board.slip and board.outcome:
            # The room's notice has taken the place of the slip's.
            title, words = tr("A slip"), slip_line(board.slip)
            words = tr("{slip}. {reason}", slip=words, reason=reason) if reason else words
        elif reason:
            title, words = tr("Why it is a slip"), sentences(reason, lesson) if lesson else reason
        else:
            title, words = tr("Tip"), lesson
        if words:
            panels.paint_bubble(canvas, layout, title, words, None, side=Side.RIGHT)

    def paint_pointer(self, canvas: Canvas) -> None:
        """Outline what the lesson speaks of."""
        if self.lesson and self._pointed_at:
            paint_pointer(canvas, self._pointed_at)

    def _subject(self, view: View) -> str | None:
        if self.lesson == "night-licence" and view.legal:
            return f"held-{licensing_charm(rule_on(view, self._board.night.build))}"
        return _POINTS_AT.get(self.lesson or "")


def _totals(view: View, layout: Layout) -> list[Widget]:
    seat, pill = view.seats[0], FRect((0, 0), TOTAL_SIZE)
    terms: list[Widget] = [
        Term(
            f"total-{place}",
            pill.move_to(center=spot.total),
            label=tr("Your hand"),
            explanation=night_terms.of_hand(hand, seat.has_blackjack),
        )
        for place, (hand, spot) in enumerate(zip(seat.hands, layout.seats[0].hands, strict=False))
        if hand.cards
    ]
    if view.dealer.cards:
        rect = pill.move_to(center=layout.dealer_total)
        terms.append(Term("dealer", rect, label=tr("The dealer"), explanation=night_terms.of_dealer(view)))
    return terms
