"""Everything round the felt: the top bar, the name plates, and who gets each corner."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.enums import Phase
from game.engine.money import DOLLAR, dollars
from game.engine.rules import SHIFT_ROUNDS
from game.engine.view import View
from game.text.wording import count_of
from game.ui import text
from game.ui.art import furniture, shapes
from game.ui.canvas import Canvas
from game.ui.motion import Tween
from game.ui.table import advice_panel, panels, plates
from game.ui.table.layout import BAR_HEIGHT
from game.ui.table.tips import TIPS
from game.ui.theme import BAD
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import BarButton

if TYPE_CHECKING:
    from game.ui.scenes.table import TableScene

SPEECH_SECONDS = 5.0


class Hud:
    def __init__(self, table: TableScene) -> None:
        self._table, self._host = table, table.host
        self._streaks: list[int] = []
        self._faces: list[int] = []
        self._money: list[tuple[FRect, Tween]] = []
        self.speech: tuple[int, str] | None = None
        self._speech_ends = 0.0

    def reset(self) -> None:
        self.speech = None
        self._faces = [self._host.face(seat) for seat in range(len(self._table.view.seats))]
        self.read_streaks()

    def read_streaks(self) -> None:
        """The host knows a round's result before the screen does, so this waits until it is shown."""
        self._streaks = [self._host.streak(seat) for seat in range(len(self._table.view.seats))]

    def say(self, seat: int, words: str, now: float) -> None:
        self.speech, self._speech_ends = (seat, words), now + SPEECH_SECONDS

    def expire(self, now: float) -> bool:
        """Whether a speech bubble has just gone."""
        if self.speech and now >= self._speech_ends:
            self.speech = None
            return True
        return False

    def build(self) -> list[Widget]:
        table, settings = self._table, self._host.settings
        bounds = table.tableau.layout.bounds

        def place(from_right: float, width: float) -> FRect:
            return FRect(bounds.right - from_right, bounds.top + 5, width, BAR_HEIGHT - 10)

        widgets: list[Widget] = []
        if (
            settings.coach == "request"
            and table.view.human_to_act
            and len(table.view.legal) > 1
            and not table.busy
        ):
            widgets.append(
                BarButton("Coach", place(486, 134), table.coaching.ask, key="c", icon="star", label="Coach")
            )
        return [
            *widgets,
            BarButton("Log", place(344, 86), partial(table.app.open, "log"), key="l", label="Log"),
            BarButton(
                "Mute",
                place(250, 80),
                table.app.toggle_mute,
                key="m",
                icon="muted" if settings.muted else "sound",
            ),
            BarButton("Menu", place(162, 150), table.back, key="escape", icon="menu", label="Menu"),
        ]

    def paint(self, canvas: Canvas, with_speech: bool) -> None:
        tableau = self._table.tableau
        view, layout = tableau.shown, tableau.layout
        bettor = None if self._table.busy else self._table.dock.bettor(view)
        self._paint_bar(canvas, view, bettor)
        self._money = []
        for index, spot in enumerate(layout.seats):
            betting = index == bettor and not view.seats[index].bot
            place = plates.paint(canvas, view, index, spot.plate, self._faces[index], betting)
            self._money.append((place, tableau.chips[index]))
        if self._host.settings.count_panel:
            panels.paint_count(canvas, layout.count_panel, view)
        if view.human_dealer:
            place = panels.paint_bank(canvas, layout.corner(1, panels.BANK_HEIGHT), view)
            self._money.append((place, tableau.bank))
        else:
            advice_panel.paint(canvas, self._table.coaching, layout, 1, with_aside=not layout.full)
        self._paint_left_corner(canvas, view, with_speech)

    def paint_money(self, canvas: Canvas, now: float) -> None:
        for place, counter in self._money:
            plates.paint_money(canvas, place, counter, now)

    def _paint_left_corner(self, canvas: Canvas, view: View, with_speech: bool) -> None:
        table, layout = self._table, self._table.tableau.layout
        if view.human_dealer and table.coaching.on_show:
            advice_panel.paint(canvas, table.coaching, layout, -1, with_aside=True)
            return
        speech: tuple[str, str, int | None] | None = None
        if layout.full and table.coaching.aside:
            speech = "Coach", table.coaching.aside, None
        elif table.tip and not table.busy:
            speech = "Tip", TIPS[table.tip], None
        elif self.speech and with_speech:
            seat, words = self.speech
            speech = view.seats[seat].name, f"“{words}”", self._faces[seat]
        # A full table has room there for one panel only.
        with_log = self._host.settings.log_panel and not (speech and layout.full)
        if with_log:
            panels.paint_log(canvas, layout.corner(-1, panels.LOG_HEIGHT), list(table.log)[-4:])
        if speech:
            panels.paint_speech(canvas, layout, *speech, lift=panels.LOG_HEIGHT + 10 if with_log else 0)

    def _paint_bar(self, canvas: Canvas, view: View, bettor: int | None) -> None:
        theme, bounds, rules = canvas.theme, canvas.bounds, view.rules
        y = bounds.top + BAR_HEIGHT / 2
        canvas.put(furniture.top_bar(canvas.viewport, BAR_HEIGHT), (bounds.centerx, y))
        canvas.put(shapes.suit(canvas.viewport, "s", 24, theme.brass[1]), (bounds.x + 33, y))
        title = canvas.text(f"{rules.name.title()} table", (bounds.x + 56, y), text.serif(22), theme.gold)
        limits = f"{dollars(rules.lowest_bet)} to {dollars(rules.max_bet * DOLLAR)}"
        terms = f"{'Dealer' if view.human_dealer else 'Player'} mode · {limits}"
        taken = canvas.text(terms, (title.right + 16, y + 1), text.sans(16), theme.muted, width=280)
        if not self._host.ranked:
            canvas.put(shapes.outline(canvas.viewport, 96, 26, BAD), (taken.right + 14, y), "left")
            canvas.text("Unranked", (taken.right + 62, y), text.bold(15), BAD, "centre")

        number = view.round + (view.phase is Phase.BETTING)
        if view.human_dealer:
            label, figure = "Shift", f"{(number - 1) % SHIFT_ROUNDS + 1} of {SHIFT_ROUNDS}"
        else:
            at_play = [seat for seat in view.humans if seat in (view.turn, bettor)]
            streak = max(self._streaks[seat] for seat in at_play or view.humans)
            label, figure = "Streak", count_of(streak, "win")
        middle = bounds.centerx - 8
        taken = canvas.text(f"{number:,}", (middle - 20, y), text.serif(23), align="right")
        canvas.text("Round", (taken.x - 9, y + 1), text.sans(16), theme.muted, "right")
        canvas.put(shapes.suit(canvas.viewport, "d", 12, theme.brass[1]), (middle, y))
        taken = canvas.text(label, (middle + 20, y + 1), text.sans(16), theme.muted)
        canvas.text(figure, (taken.right + 9, y), text.serif(22), theme.gold)
