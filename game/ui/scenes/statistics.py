"""One profile's statistics, mistakes, history and achievements."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.errors import Refused
from game.engine.money import dollars
from game.host.records import PastRound
from game.storage.records.profiles import Profile
from game.text.wording import capitalise, count_of
from game.ui import text
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.scenes.frames import Page, paint_figure
from game.ui.scenes.luck import paint_luck
from game.ui.scenes.review import ReviewScene, paint_small_cards
from game.ui.theme import BAD, GOOD, INK
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side
from game.ui.widgets.rows import Rows, Scroll, paint_empty

if TYPE_CHECKING:
    from game.ui.app import App

PANEL = FRect(110, 218, 1380, 622)
LIST = FRect(136, 276, 1340, 548)
TABS = ("Overview", "Mistakes", "History", "Achievements")
PAGE = 50
MISTAKE_COLUMNS = {"Situation": 0, "You chose": 480, "Right play": 700, "Times": 930, "Cost": 1100}
HISTORY_COLUMNS = {"When": 0, "Table": 190, "Hand": 370, "Dealer": 640, "Result": 860, "Net": 1140}


class StatisticsScene(Page):
    title = "Statistics"

    def __init__(self, app: App, tab: str, profile: Profile | None = None) -> None:
        super().__init__(app)
        records, profile = self.host.records, profile or self.host.profile
        if profile is None:
            raise Refused("there is no profile yet")
        self._profile, self._tab = profile, tab
        self.focus_id = tab
        self._figures = records.statistics(profile.id)
        self._achievements = records.achievements(profile.id)
        self._rounds = records.history_length(profile.id)
        self._pages: dict[int, list[PastRound]] = {}
        self._scroll = Scroll()

    def build(self) -> list[Widget]:
        widgets: list[Widget] = [*self.tabs(FRect(110, 150, 920, 54), TABS, self._tab, self._show)]
        mistakes = len(self._figures.mistakes)
        if self._tab == "Mistakes" and mistakes:
            widgets.append(Rows("Mistake list", LIST, self._scroll, mistakes, 54, self._paint_mistake))
        if self._tab == "History" and self._rounds:
            widgets.append(
                Rows("Rounds", LIST, self._scroll, self._rounds, 68, self._paint_round, self._review)
            )
        barred = None if self._rounds else "no rounds yet"
        export = Button(
            "Export as CSV", FRect(1280, 56, 250, 52), self._export, key="e", size=21, barred=barred
        )
        return [*widgets, export, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        name = canvas.text(
            self._profile.name, (PANEL.right - 68, 177), text.serif(28), align="right", width=370
        )
        canvas.put(shapes.avatar(canvas.viewport, self._profile.avatar, 56), (name.right + 40, 177))
        canvas.plaque(PANEL)
        if self._tab == "Achievements":
            self._paint_achievements(canvas)
        elif not self._rounds:
            paint_empty(
                canvas,
                PANEL,
                "No rounds on record",
                "Play a ranked game, and see how much of it was skill and how much was luck.",
            )
        elif self._tab == "Overview":
            self._paint_overview(canvas)
        elif self._tab == "Mistakes" and not self._figures.mistakes:
            paint_empty(canvas, PANEL, "Not one mistake", "Every decision on record was the best there was.")
        else:
            for heading, x in (MISTAKE_COLUMNS if self._tab == "Mistakes" else HISTORY_COLUMNS).items():
                canvas.heading(heading, (LIST.x + 20 + x, PANEL.y + 34))

    def _show(self, tab: str) -> None:
        self._tab, self._scroll = tab, Scroll()

    def _export(self) -> None:
        self.app.toast(f"the history is in {self.host.records.export_history(self._profile.id)}")

    def _round(self, row: int) -> PastRound | None:
        """None if another copy of the game has removed it meanwhile."""
        page, place = divmod(row, PAGE)
        if page not in self._pages:
            nearby = {number: rounds for number, rounds in self._pages.items() if abs(number - page) == 1}
            self._pages = nearby | {page: self.host.records.history(self._profile.id, page * PAGE, PAGE)}
        return next(iter(self._pages[page][place:]), None)

    def _review(self, row: int) -> None:
        if past := self._round(row):
            self.app.stack.open(ReviewScene(self.app, past))

    def _paint_overview(self, canvas: Canvas) -> None:
        theme, figures = canvas.theme, self._figures
        plot = FRect(PANEL.x + 30, PANEL.y + 24, 850, PANEL.h - 48)
        if figures.rounds:
            paint_luck(canvas, plot, figures)
        else:
            paint_empty(
                canvas, plot, "No rounds in a seat yet", "Play as a player to see your luck plotted here."
            )
        accuracy = "None yet" if figures.accuracy is None else f"{figures.accuracy:.1%}"
        grid: list[list[tuple[str, str, str | None]]] = [
            [
                ("Wins", f"{figures.wins:,}", None),
                ("Losses", f"{figures.losses:,}", None),
                ("Pushes", f"{figures.pushes:,}", None),
            ],
            [
                ("Rounds in a seat", f"{figures.rounds:,}", None),
                ("Blackjacks", f"{figures.blackjacks:,}", None),
            ],
            [
                ("Streak now", str(figures.streak), None),
                ("Best streak", str(figures.longest_streak), None),
                ("Worst run", str(figures.longest_losing_streak), None),
            ],
            [
                (f"Accuracy over {count_of(figures.decisions, 'play')}", accuracy, None),
                ("Cost of mistakes", dollars(round(figures.value_lost)), None),
            ],
            [
                ("Rounds dealt", f"{figures.dealer_rounds:,}", None),
                (
                    "Net as dealer",
                    dollars(figures.dealer_net, signed=True),
                    theme.of_gain(figures.dealer_net),
                ),
            ],
        ]
        for place, row in enumerate(grid):
            area = FRect(PANEL.x + 910, PANEL.y + 28 + 115 * place, 442, 105)
            for rect, figure in zip(side_by_side(area, [1] * len(row), 10), row, strict=True):
                paint_figure(canvas, rect, *figure)

    def _paint_mistake(self, canvas: Canvas, area: FRect, row: int) -> None:
        mistake = self._figures.mistakes[row]
        at = {heading: (area.x + x, area.centery) for heading, x in MISTAKE_COLUMNS.items()}
        canvas.text(mistake.situation, at["Situation"], text.serif(23), width=460)
        canvas.text(mistake.action.title(), at["You chose"], text.sans(20), BAD)
        canvas.text(mistake.best.title(), at["Right play"], text.bold(20), GOOD)
        canvas.text(f"{mistake.times:,}", at["Times"], text.sans(20))
        canvas.text(dollars(round(mistake.cost)), at["Cost"], text.serif(23), canvas.theme.gold, width=176)

    def _paint_round(self, canvas: Canvas, area: FRect, row: int) -> None:
        theme, past = canvas.theme, self._round(row)
        if past is None:
            return
        at = {heading: (area.x + x, area.centery) for heading, x in HISTORY_COLUMNS.items()}
        canvas.text(f"{past.played_at:%d %b %Y, %H:%M}", at["When"], text.sans(17), theme.muted)
        canvas.text(f"{past.table.title()} #{past.number:,}", at["Table"], text.sans(19), width=166)
        if past.hands:
            paint_small_cards(canvas, [hand.cards for hand in past.hands], at["Hand"], 250)
        else:
            canvas.text("You dealt", at["Hand"], text.sans(19), theme.muted)
        paint_small_cards(canvas, [past.dealer_cards], at["Dealer"], 200)
        slip = " · a mistake" if past.best_decisions < past.decisions else ""
        canvas.text(capitalise(past.outcome) + slip, at["Result"], text.sans(19), width=264)
        canvas.text(
            dollars(past.net, signed=True), at["Net"], text.serif(23), theme.of_gain(past.net), width=140
        )

    def _paint_achievements(self, canvas: Canvas) -> None:
        theme, columns = canvas.theme, 4
        height = (PANEL.h - 38) / -(-len(self._achievements) // columns)
        for place, (achievement, earned) in enumerate(self._achievements):
            row = FRect(PANEL.x + 24, PANEL.y + 24 + height * (place // columns), PANEL.w - 48, height - 10)
            rect = side_by_side(row, [1] * columns, 10)[place % columns]
            canvas.plaque(rect, "lit" if earned else "well")
            medal = (rect.x + 42, rect.centery)
            canvas.put(shapes.pill(canvas.viewport, 54, 54, bool(earned)), medal)
            canvas.put(
                shapes.icon(
                    canvas.viewport, "star" if earned else "lock", 28, INK if earned else theme.muted
                ),
                medal,
            )
            x, width, top = rect.x + 82, rect.w - 96, rect.y + (0 if earned else 16)
            canvas.text(
                achievement.title,
                (x, top + 28),
                text.serif(22),
                theme.gold if earned else None,
                width=width,
            )
            canvas.paragraph(
                achievement.text,
                (x, top + 46),
                width,
                text.sans(16),
                theme.text if earned else theme.muted,
            )
            if earned:
                canvas.text(f"Earned {earned:%d %b %Y}", (x, rect.bottom - 22), text.bold(15), GOOD)
