"""One profile's statistics, nights, hustles, mistakes, history and practice."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import partial

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr, tr_plural, translatable
from game.modes.drills.plan import DrillPlan, Focus, Kind
from game.modes.drills.sittings import Skill
from game.progress.unlocks import Unlocks
from game.session.setup import Setup
from game.storage.records.history import PastRound
from game.storage.records.hustles import HustleRow, HustleStanding
from game.storage.records.night_boards import NightRow, NightStanding
from game.storage.records.profiles import Profile
from game.storage.records.statistics import Mistake, Statistics
from game.text.dates import show_date_and_time
from game.text.history import counts_at_bet
from game.text.records import level_name, outcome_name
from game.text.rules import table_name
from game.text.study import graded_by
from game.text.terms import action_name, situation_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import BAD, GOOD
from game.ui.frames import Figure, Page, paint_figures
from game.ui.records.achievements import AchievementsScene
from game.ui.records.hustle_figures import paint_hustle_figures
from game.ui.records.luck_plot import paint_luck
from game.ui.records.night_figures import paint_night_figures
from game.ui.records.practice_tab import PracticeTab
from game.ui.records.review import ReviewScene, paint_small_cards
from game.ui.records.run_rows import paint_hustle, paint_night, paint_run_headings
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.rows import Column, Rows, Scroll, cell_positions, paint_empty, paint_headings
from game.workers import Progress

PANEL = FRect(110, 218, 1380, 622)
LIST = FRect(136, 276, 1340, 548)
NIGHT_FIGURES = FRect(136, 240, 1328, 578)
HUSTLE_FIGURES = FRect(136, 240, 1328, 100)
HUSTLE_LIST = FRect(136, 408, 1340, 412)
EXPORT = FRect(1280, 56, 250, 52)
MISTAKE_LIST = FRect(136, 276, 1340, 486)
DRILL = FRect(640, 770, 320, 54)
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
    Column(translatable("Count"), 366),
    Column(translatable("Hand"), 480),
    Column(translatable("Dealer"), 712),
    Column(translatable("Result"), 892),
    Column(translatable("Net"), 1140),
)


class StatisticsTab(StrEnum):
    TABLES = auto()
    NIGHTS = auto()
    PAST_NIGHTS = auto()
    HUSTLES = auto()
    MISTAKES = auto()
    HISTORY = auto()
    PRACTICE = auto()


NIGHT_TABS = (StatisticsTab.NIGHTS, StatisticsTab.PAST_NIGHTS)


class StatisticsScene(Page):
    """Given no tab, it opens on the tables, or on the runs of someone who has played only those."""

    title = translatable("Statistics")

    def __init__(
        self,
        app: App,
        tab: StatisticsTab | None = None,
        profile: Profile | None = None,
        *,
        table: Setup | None = None,
        skill: Skill | None = None,
    ) -> None:
        """The tab on practice suggests what to do at `table`, and first plots `skill`."""
        super().__init__(app)
        self._profile = profile = profile or self.host.profiles.current
        self._tab = self.focus_id = tab or StatisticsTab.TABLES
        self._stats: Statistics | None = None  # Nothing is shown until they have been read.
        self._standing: NightStanding | None = None
        self._unlocks = Unlocks()
        self._nights: list[NightRow] = []
        self._hustle_standing: HustleStanding | None = None
        self._hustles: list[HustleRow] = []
        self._rounds = 0
        self._pages: dict[int, list[PastRound]] = {}
        self._scroll = Scroll()
        self._practice = PracticeTab(
            app, profile.id if profile else self.host.profiles.current_id, table, skill
        )
        if profile:
            records = self.host.records
            app.when_done(records.history_length(profile.id), partial(setattr, self, "_rounds"))
            app.when_done(records.unlocks(profile.id), partial(setattr, self, "_unlocks"))
            app.when_done(records.night_standing(profile.id), partial(setattr, self, "_standing"))
            app.when_done(records.latest_nights(profile.id), self._nights.extend)
            app.when_done(records.hustles.standing(profile.id), partial(setattr, self, "_hustle_standing"))
            app.when_done(records.hustles.latest(profile.id), self._hustles.extend)
            app.when_done(records.statistics(profile.id), partial(self._show_stats, tab=tab))

    def resume(self) -> None:
        self._practice.read()

    def build(self) -> list[Widget]:
        tabs = {
            StatisticsTab.TABLES: tr("Tables"),
            StatisticsTab.NIGHTS: tr("Nights"),
            StatisticsTab.PAST_NIGHTS: tr("Past nights"),
            StatisticsTab.HUSTLES: tr("Hustles"),
            StatisticsTab.MISTAKES: tr("Mistakes"),
            StatisticsTab.HISTORY: tr("History"),
            StatisticsTab.PRACTICE: tr("Practice"),
        }
        widgets: list[Widget] = [*self.tabs(FRect(110, 150, 1030, 54), tabs, self._tab, self._show)]
        if self._tab is StatisticsTab.PRACTICE:
            widgets += self._practice.build()
        if profile := self._profile:
            widgets += self._lists(profile)
            export = partial(self._export, profile)
            barred = tr("no rounds yet") if self._stats and not self._rounds else None
            widgets.append(
                Button("export", EXPORT, export, label=tr("Export as CSV"), key="e", size=21, barred=barred)
            )
        rect, show = FRect(234, 56, 230, 52), partial(self.open, AchievementsScene, self._profile)
        achievements = Button("achievements", rect, show, label=tr("Achievements"), key="a", size=21)
        return [*widgets, self.back_button(), achievements]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        if self._profile:
            at = (PANEL.right - 68, 177)
            name = canvas.text(self._profile.shown_name, at, text.serif(28), align="right", width=266)
            canvas.avatar(self._profile.avatar, 56, (name.right + 40, 177))
        under = (PANEL.centerx, PANEL.bottom + 24)
        if self._tab is StatisticsTab.PRACTICE:
            self._practice.paint(canvas, under)
            return
        if self._profile and self._stats is None:
            return
        if self._tab is StatisticsTab.HUSTLES:
            self._paint_hustles(canvas)
            return
        if self._stats and self._tab not in NIGHT_TABS:
            canvas.text(graded_by(self._stats.standard), under, text.sans(18), align="centre")
        if self._tab in NIGHT_TABS:
            self._paint_nights(canvas)
        elif not (self._stats and self._rounds):
            advice = tr("Play a game, and see how much of it was skill and how much was luck.")
            paint_empty(canvas, PANEL, tr("No rounds on record"), advice)
        elif self._tab is StatisticsTab.TABLES:
            self._paint_tables(canvas, self._stats)
        elif self._tab is StatisticsTab.MISTAKES and not self._stats.mistakes:
            praise = tr("Every decision on record was the best there was.")
            paint_empty(canvas, PANEL, tr("Not one mistake"), praise)
        else:
            columns = MISTAKE_COLUMNS if self._tab is StatisticsTab.MISTAKES else HISTORY_COLUMNS
            paint_headings(canvas, columns, (LIST.x + 20, PANEL.y + 34))

    def _lists(self, profile: Profile) -> Iterator[Widget]:
        """The open tab's list and what goes with it, if it has any rows."""
        scroll = self._scroll
        if self._tab is StatisticsTab.PAST_NIGHTS and self._nights:
            yield Rows("night_list", LIST, scroll, self._nights, 68, _paint_night)
        if self._tab is StatisticsTab.HUSTLES and self._hustles:
            yield Rows("hustle_list", HUSTLE_LIST, scroll, self._hustles, 68, _paint_hustle)
        if self._tab is StatisticsTab.MISTAKES and self._stats and (mistakes := self._stats.mistakes):
            review = partial(self._review_mistake, profile)
            yield Rows("mistake_list", MISTAKE_LIST, scroll, mistakes, 54, _paint_mistake, review)
            drill = partial(self.app.practice.start_drill, DrillPlan(Kind.MISTAKES, Focus.MIXED), profile.id)
            yield Button("drill", DRILL, drill, label=tr("Drill these"), key="d", finish="accent")
        if self._tab is StatisticsTab.HISTORY and self._rounds:
            paint, open_ = partial(self._paint_round, profile), partial(self._review, profile)
            yield Rows("rounds", LIST, scroll, range(self._rounds), 68, paint, open_)

    def _show_stats(self, stats: Statistics, tab: StatisticsTab | None) -> None:
        self._stats = stats
        if tab is not None or self._tab is not StatisticsTab.TABLES or stats.rounds:
            return
        if self._nights:
            self._tab = self.focus_id = StatisticsTab.NIGHTS
        elif self._hustles and not stats.dealer_rounds:
            self._tab = self.focus_id = StatisticsTab.HUSTLES

    def _show(self, tab: StatisticsTab) -> None:
        self._tab, self._scroll = tab, Scroll()

    def _export(self, profile: Profile) -> None:
        progress, toast = Progress(), self.app.toast
        writing = self.host.records.export_history(profile, progress)
        self.app.when_done(writing, lambda path: toast(tr("the history is in {path}", path=path)), progress)

    def _round(self, profile: Profile, row: int) -> PastRound | None:
        """The round in a row of the history, or None while it is being read or if it has gone."""
        page, place = divmod(row, PAGE)
        if page not in self._pages:
            nearby = {number: rounds for number, rounds in self._pages.items() if abs(number - page) == 1}
            self._pages = nearby | {page: []}
            reading = self.host.records.history(profile.id, page * PAGE, PAGE)
            self.app.when_done(reading, self._pages[page].extend)
        return next(iter(self._pages[page][place:]), None)

    def _review(self, profile: Profile, row: int) -> None:
        if past := self._round(profile, row):
            self.open(ReviewScene, past)

    def _review_mistake(self, profile: Profile, mistake: Mistake) -> None:
        """Show the last round that held it, with the rules that made it one."""

        def show(found: list[PastRound]) -> None:
            for past in found:
                self.open(ReviewScene, past)

        self.app.when_done(self.host.records.past_round(profile.id, mistake.latest), show)

    def _paint_nights(self, canvas: Canvas) -> None:
        if not (self._standing and self._standing.played):
            advice = tr("Play the Long Night, and your best scores and builds will be kept here.")
            paint_empty(canvas, PANEL, tr("No nights on record"), advice)
        elif self._tab is StatisticsTab.NIGHTS:
            paint_night_figures(canvas, NIGHT_FIGURES, self._standing, self._unlocks)
        else:
            canvas.heading(tr("Latest nights"), (LIST.x + 20, PANEL.y + 34))
            paint_run_headings(canvas, LIST.right - 42, PANEL.y + 34, tr("Build"))

    def _paint_hustles(self, canvas: Canvas) -> None:
        if not (self._hustle_standing and self._hustle_standing.played):
            advice = tr("Play the Hustle, under Play as Dealer, and your takings will be kept here.")
            paint_empty(canvas, PANEL, tr("No hustles on record"), advice)
            return
        paint_hustle_figures(canvas, HUSTLE_FIGURES, self._hustle_standing)
        canvas.heading(tr("Latest hustles"), (LIST.x + 20, HUSTLE_LIST.y - 24))
        paint_run_headings(canvas, LIST.right - 42, HUSTLE_LIST.y - 24, tr("Perks"))

    def _paint_tables(self, canvas: Canvas, stats: Statistics) -> None:
        theme = canvas.theme
        plot = FRect(PANEL.x + 30, PANEL.y + 24, 850, PANEL.h - 48)
        if stats.rounds:
            paint_luck(canvas, plot, stats)
        else:
            advice = tr("Play as a player at any table to see your luck plotted here.")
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

    def _paint_round(self, profile: Profile, canvas: Canvas, area: FRect, row: int) -> None:
        theme, past = canvas.theme, self._round(profile, row)
        if past is None:
            return
        when, table, count, hands, dealer, result, net = cell_positions(HISTORY_COLUMNS, area.midleft)
        canvas.text(show_date_and_time(past.played_at), when, text.sans(17), theme.muted)
        canvas.text(
            table_name(past.table, past.log.table_name), (table[0], table[1] - 10), text.sans(19), width=166
        )
        number = " · ".join([f"#{past.number:,}", *([] if past.ranked else [tr("Unranked")])])
        canvas.text(number, (table[0], table[1] + 14), text.sans(15), theme.muted, width=166)
        if counts := counts_at_bet(past, self.host.counting.system_of(profile.id)):
            figure, running = counts
            canvas.text(figure, (count[0], count[1] - (10 if running else 0)), text.serif(21), width=104)
            canvas.text(running, (count[0], count[1] + 14), text.sans(15), theme.muted, width=104)
        if past.hands:
            paint_small_cards(canvas, [hand.cards for hand in past.hands], hands, 222)
        else:
            has_swapped = any(step.swap for step in past.log.steps)
            canvas.text(
                tr("You dealt, and swapped") if has_swapped else tr("You dealt"),
                hands,
                text.sans(19),
                theme.muted,
                width=222,
            )
        paint_small_cards(canvas, [past.dealer_cards], dealer, 170)
        outcome = outcome_name(past)
        if past.best_decisions < past.decisions:
            outcome = tr("{outcome} · a mistake", outcome=outcome)
        canvas.text(outcome, result, text.sans(19), width=236)
        canvas.text(dollars(past.net, signed=True), net, text.serif(23), theme.of_gain(past.net), width=140)


def _paint_night(canvas: Canvas, area: FRect, row: NightRow) -> None:
    _paint_kind_of_run(canvas, area, row, level_name(row.code))
    paint_night(canvas, area, row)


def _paint_hustle(canvas: Canvas, area: FRect, row: HustleRow) -> None:
    kind = tr("The daily hustle") if row.daily else tr("A fresh code") if row.fresh else tr("A shared code")
    _paint_kind_of_run(canvas, area, row, kind)
    paint_hustle(canvas, area, row)


def _paint_kind_of_run(canvas: Canvas, area: FRect, row: NightRow | HustleRow, kind: str) -> None:
    title = canvas.text(kind, area.midleft, text.serif(25), width=180)
    if not (row.first and row.code.is_current):
        note = tr("A code played before") if row.code.is_current else tr("By an earlier version’s rules")
        canvas.text(note, (title.right + 16, area.centery), text.sans(17), canvas.theme.muted, width=220)


def _paint_mistake(canvas: Canvas, area: FRect, mistake: Mistake) -> None:
    situation, chosen, best, times, cost = cell_positions(MISTAKE_COLUMNS, area.midleft)
    canvas.text(situation_name(mistake.situation), situation, text.serif(23), width=460)
    canvas.text(action_name(mistake.action), chosen, text.sans(20), BAD)
    canvas.text(action_name(mistake.best), best, text.bold(20), GOOD)
    canvas.text(f"{mistake.times:,}", times, text.sans(20))
    canvas.text(dollars(round(mistake.cost)), cost, text.serif(23), canvas.theme.gold, width=176)
