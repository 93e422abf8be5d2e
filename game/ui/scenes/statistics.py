"""One profile's statistics, mistakes, history and achievements."""

from datetime import datetime
from enum import StrEnum, auto
from functools import partial

from pygame import FRect

from game.engine.errors import Refused
from game.engine.money import dollars
from game.i18n import tr, tr_plural, translatable
from game.progress.achievements import Achievement
from game.storage.records.history import PastRound
from game.storage.records.profiles import Profile
from game.storage.records.statistics import Mistake, Statistics
from game.text.achievements import achievement_feat, achievement_title
from game.text.dates import show_date, show_date_and_time
from game.text.records import outcome_name
from game.text.rules import table_name
from game.text.terms import action_name, situation_name
from game.ui import text
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scenes.frames import Figure, Page, paint_figures
from game.ui.scenes.luck import paint_luck
from game.ui.scenes.review import ReviewScene, paint_small_cards
from game.ui.theme import BAD, GOOD, INK
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side
from game.ui.widgets.rows import Column, Rows, Scroll, cell_positions, paint_empty, paint_headings
from game.workers import Progress

PANEL = FRect(110, 218, 1380, 622)
LIST = FRect(136, 276, 1340, 548)
EXPORT = FRect(1280, 56, 250, 52)
PAGE = 50
MISTAKE_COLUMNS = (
    Column(translatable("Situation"), 0),
    Column(translatable("You chose"), 480),
    Column(translatable("Right play"), 700),
    Column(translatable("Times"), 930),
    Column(translatable("Cost"), 1100),
)
HISTORY_COLUMNS = (
    Column(translatable("When"), 0),
    Column(translatable("Table"), 190),
    Column(translatable("Hand"), 370),
    Column(translatable("Dealer"), 640),
    Column(translatable("Result"), 860),
    Column(translatable("Net"), 1140),
)


class StatisticsTab(StrEnum):
    OVERVIEW = auto()
    MISTAKES = auto()
    HISTORY = auto()
    ACHIEVEMENTS = auto()


class StatisticsScene(Page):
    title = translatable("Statistics")

    def __init__(
        self, app: App, tab: StatisticsTab = StatisticsTab.OVERVIEW, profile: Profile | None = None
    ) -> None:
        super().__init__(app)
        records, profile = self.host.records, profile or self.host.profiles.current
        if profile is None:
            raise Refused(tr("there is no profile yet"))
        self._profile, self._tab = profile, tab
        self.focus_id = tab
        self._stats: Statistics | None = None  # Nothing is shown until they have been read.
        self._earned: dict[str, datetime] = {}
        self._rounds = 0
        self._pages: dict[int, list[PastRound]] = {}
        self._scroll = Scroll()
        app.when_done(records.achievements(profile.id), self._earned.update)
        app.when_done(records.history_length(profile.id), partial(setattr, self, "_rounds"))
        app.when_done(records.statistics(profile.id), partial(setattr, self, "_stats"))

    def build(self) -> list[Widget]:
        tabs = {
            StatisticsTab.OVERVIEW: tr("Overview"),
            StatisticsTab.MISTAKES: tr("Mistakes"),
            StatisticsTab.HISTORY: tr("History"),
            StatisticsTab.ACHIEVEMENTS: tr("Achievements"),
        }
        widgets: list[Widget] = [*self.tabs(FRect(110, 150, 920, 54), tabs, self._tab, self._show)]
        if self._tab is StatisticsTab.MISTAKES and self._stats and (mistakes := self._stats.mistakes):
            widgets.append(Rows("mistake_list", LIST, self._scroll, mistakes, 54, _paint_mistake))
        if self._tab is StatisticsTab.HISTORY and self._rounds:
            rows = range(self._rounds)
            widgets.append(Rows("rounds", LIST, self._scroll, rows, 68, self._paint_round, self._review))
        export = Button("export", EXPORT, self._export, label=tr("Export as CSV"), key="e", size=21)
        if self._stats and not self._rounds:
            export.barred = tr("no rounds yet")
        return [*widgets, export, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        at = (PANEL.right - 68, 177)
        name = canvas.text(self._profile.name, at, text.serif(28), align="right", width=370)
        canvas.avatar(self._profile.avatar, 56, (name.right + 40, 177))
        canvas.plaque(PANEL)
        if self._stats is None:
            return
        if self._tab is StatisticsTab.ACHIEVEMENTS:
            self._paint_achievements(canvas)
        elif not self._rounds:
            advice = tr("Play a ranked game, and see how much of it was skill and how much was luck.")
            paint_empty(canvas, PANEL, tr("No rounds on record"), advice)
        elif self._tab is StatisticsTab.OVERVIEW:
            self._paint_overview(canvas, self._stats)
        elif self._tab is StatisticsTab.MISTAKES and not self._stats.mistakes:
            praise = tr("Every decision on record was the best there was.")
            paint_empty(canvas, PANEL, tr("Not one mistake"), praise)
        else:
            columns = MISTAKE_COLUMNS if self._tab is StatisticsTab.MISTAKES else HISTORY_COLUMNS
            paint_headings(canvas, columns, (LIST.x + 20, PANEL.y + 34))

    def _show(self, tab: StatisticsTab) -> None:
        self._tab, self._scroll = tab, Scroll()

    def _export(self) -> None:
        progress, toast = Progress(), self.app.toast
        writing = self.host.records.export_history(self._profile, progress)
        self.app.when_done(writing, lambda path: toast(tr("the history is in {path}", path=path)), progress)

    def _round(self, row: int) -> PastRound | None:
        """The round in a row of the history, or None while it is being read or if it has gone."""
        page, place = divmod(row, PAGE)
        if page not in self._pages:
            nearby = {number: rounds for number, rounds in self._pages.items() if abs(number - page) == 1}
            self._pages = nearby | {page: []}
            reading = self.host.records.history(self._profile.id, page * PAGE, PAGE)
            self.app.when_done(reading, self._pages[page].extend)
        return next(iter(self._pages[page][place:]), None)

    def _review(self, row: int) -> None:
        if past := self._round(row):
            self.open(ReviewScene, past)

    def _paint_overview(self, canvas: Canvas, stats: Statistics) -> None:
        theme = canvas.theme
        plot = FRect(PANEL.x + 30, PANEL.y + 24, 850, PANEL.h - 48)
        if stats.rounds:
            paint_luck(canvas, plot, stats)
        else:
            advice = tr("Play as a player to see your luck plotted here.")
            paint_empty(canvas, plot, tr("No rounds in a seat yet"), advice)
        accuracy = tr("None yet") if stats.accuracy is None else f"{stats.accuracy:.1%}"
        over = tr_plural("Accuracy over {count:,} play", "Accuracy over {count:,} plays", stats.decisions)
        dealer_net = dollars(stats.dealer_net, signed=True)
        results = ((tr("Wins"), stats.wins), (tr("Losses"), stats.losses), (tr("Pushes"), stats.pushes))
        seated = ((tr("Rounds in a seat"), stats.rounds), (tr("Blackjacks"), stats.blackjacks))
        grid = [
            [Figure(caption, f"{count:,}") for caption, count in results],
            [Figure(caption, f"{count:,}") for caption, count in seated],
            [
                Figure(tr("Streak now"), str(stats.streak)),
                Figure(tr("Best streak"), str(stats.longest_streak)),
                Figure(tr("Worst run"), str(stats.longest_losing_streak)),
            ],
            [Figure(over, accuracy), Figure(tr("Cost of mistakes"), dollars(round(stats.value_lost)))],
            [
                Figure(tr("Rounds dealt"), f"{stats.dealer_rounds:,}"),
                Figure(tr("Net as dealer"), dealer_net, theme.of_gain(stats.dealer_net)),
            ],
        ]
        for place, row in enumerate(grid):
            paint_figures(canvas, FRect(PANEL.x + 910, PANEL.y + 28 + 115 * place, 442, 105), row, gap=10)

    def _paint_round(self, canvas: Canvas, area: FRect, row: int) -> None:
        theme, past = canvas.theme, self._round(row)
        if past is None:
            return
        when, table, hands, dealer, result, net = cell_positions(HISTORY_COLUMNS, area.midleft)
        canvas.text(show_date_and_time(past.played_at), when, text.sans(17), theme.muted)
        numbered = tr("{table} #{number:,}", table=table_name(past.table), number=past.number)
        canvas.text(numbered, table, text.sans(19), width=166)
        if past.hands:
            paint_small_cards(canvas, [hand.cards for hand in past.hands], hands, 250)
        else:
            canvas.text(tr("You dealt"), hands, text.sans(19), theme.muted)
        paint_small_cards(canvas, [past.dealer_cards], dealer, 200)
        outcome = outcome_name(past)
        if past.best_decisions < past.decisions:
            outcome = tr("{outcome} · a mistake", outcome=outcome)
        canvas.text(outcome, result, text.sans(19), width=264)
        canvas.text(dollars(past.net, signed=True), net, text.serif(23), theme.of_gain(past.net), width=140)

    def _paint_achievements(self, canvas: Canvas) -> None:
        theme, columns = canvas.theme, 4
        height = (PANEL.h - 38) / -(-len(Achievement) // columns)
        for place, achievement in enumerate(Achievement):
            earned = self._earned.get(achievement)
            row = FRect(PANEL.x + 24, PANEL.y + 24 + height * (place // columns), PANEL.w - 48, height - 10)
            rect = side_by_side(row, [1] * columns, 10)[place % columns]
            canvas.plaque(rect, "lit" if earned else "well")
            medal = (rect.x + 42, rect.centery)
            canvas.pill(54, 54, bool(earned), medal)
            canvas.icon("star" if earned else "lock", 28, INK if earned else theme.muted, medal)
            x, width, top = rect.x + 82, rect.w - 96, rect.y + (0 if earned else 16)
            title_ink, ink = (theme.gold, theme.text) if earned else (theme.text, theme.muted)
            canvas.text(achievement_title(achievement), (x, top + 28), text.serif(22), title_ink, width=width)
            canvas.paragraph(achievement_feat(achievement), (x, top + 46), width, text.sans(16), ink)
            if earned:
                since = tr("Earned {date}", date=show_date(earned))
                canvas.text(since, (x, rect.bottom - 22), text.bold(15), GOOD)


def _paint_mistake(canvas: Canvas, area: FRect, mistake: Mistake) -> None:
    situation, chosen, best, times, cost = cell_positions(MISTAKE_COLUMNS, area.midleft)
    canvas.text(situation_name(mistake.situation), situation, text.serif(23), width=460)
    canvas.text(action_name(mistake.action), chosen, text.sans(20), BAD)
    canvas.text(action_name(mistake.best), best, text.bold(20), GOOD)
    canvas.text(f"{mistake.times:,}", times, text.sans(20))
    canvas.text(dollars(round(mistake.cost)), cost, text.serif(23), canvas.theme.gold, width=176)
