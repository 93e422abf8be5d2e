"""The Practice page: the drills in the order in which they are learnt, and the other ways to study."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.engine.enums import Role
from game.engine.rules import CUSTOM, TABLES, Rules, table_id
from game.i18n import tr, translatable
from game.modes.drills.plan import DEFAULT_TABLE, FOCUSES, DrillPlan, Focus, Kind, Pace
from game.session.setup import Setup
from game.storage.records.drills import DrillStanding
from game.strategy.results import Chart
from game.text import drills as words
from game.text.rules import table_name
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.frames import Page
from game.ui.input.devices import Key
from game.ui.menus.custom_rules import CustomRulesScene
from game.ui.menus.new_game import NewGameScene
from game.ui.practice import tiles
from game.ui.practice.bankroll import BankrollScene
from game.ui.practice.counting import CountingScene
from game.ui.practice.study import StudyScene
from game.ui.records.statistics import StatisticsScene, StatisticsTab
from game.ui.widgets.answers import Answers
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tab, Tile, side_by_side
from game.ui.widgets.choosers import Chooser
from game.ui.widgets.edge import STEADY_SECONDS

TABLE, EDIT = FRect(70, 148, 460, 52), FRect(544, 148, 240, 52)
LENGTHS = FRect(1070, 148, 460, 52)
DRILLS = dict(zip(Kind, side_by_side(FRect(70, 222, 1460, 396), [1] * len(Kind), 16), strict=True))
OPTIONS = {kind: FRect(rect.x, rect.bottom + 8, rect.w, 46) for kind, rect in DRILLS.items()}
EXTRAS = side_by_side(FRect(70, 706, 1460, 134), [1] * 4, 16)


class PracticeScene(Page):
    """A press on a drill starts it. Every choice is already made, and can be changed in place."""

    title = translatable("Practice")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        tables, wanted = self._known_tables(), self.host.settings.practice_table
        usual = Setup.at(DEFAULT_TABLE)
        self._table = next((table for table in tables if (table.name or table.table) == wanted), usual)
        self._unnamed: list[Setup] = []  # Rules edited here, which last only as long as the page.
        self._focuses = {kind: FOCUSES[kind][0] for kind in Kind} | {Kind.MISTAKES: Focus.MIXED}
        self._pace, self._timed = Pace.STEADY, False
        self._standing: DrillStanding | None = None  # Until it has been read.
        self._charts: Answers[Rules, Chart] = Answers(
            app, lambda rules, _: self.host.odds.chart(rules), STEADY_SECONDS
        )
        self.focus_id = Kind.STRATEGY
        if self.host.drills.current:
            self._take_up(self.host.drills.current.plan)

    def resume(self) -> None:
        self.app.when_done(self.host.drills.standing(self._table.rules), partial(setattr, self, "_standing"))

    def update(self, seconds: float) -> None:
        # The chart is worked out while the page is being read, so that the first drill starts at once.
        self._charts.get(self._table.rules)
        self._charts.update()

    def leave(self) -> None:
        self.app.practice.stop_waiting()

    def build(self) -> list[Widget]:
        tables = {
            table: table_name(table.table, table.name) for table in self._known_tables() + self._unnamed
        }
        lengths = {"untimed": words.length_name(False), "timed": words.length_name(True)}
        edit = partial(self.open, CustomRulesScene, self._table.rules, self._table.name, self._use_rules)
        return [
            Chooser("table", TABLE, tables, self._table, self._choose_table, label=tr("Table")),
            Button("edit_rules", EDIT, edit, label=tr("Edit the rules"), key="e", size=21),
            *self.tabs(LENGTHS, lengths, "timed" if self._timed else "untimed", self._set_length),
            *(widget for kind in Kind for widget in (self._drill_tile(kind), *self._options(kind))),
            *self._extras(),
            self.back_button(),
        ]

    def on_key(self, key: Key) -> bool:
        self._timed ^= key.name == "t"
        return key.name == "t"

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.key_cap("T", (LENGTHS.x - 12, LENGTHS.centery), canvas.theme.text)

    # Choices

    def _known_tables(self) -> list[Setup]:
        kept = [table.setup for table in self.host.store.tables.last_read]
        return [*map(Setup.at, TABLES), *kept]

    def _take_up(self, last: DrillPlan) -> None:
        """Start from the choices of the last drill."""
        self._pace, self._timed, self.focus_id = last.pace, last.timed, last.kind
        if last.kind is not Kind.MISTAKES and last.focus in self._open_focuses(last.kind):
            self._focuses[last.kind] = last.focus

    def _choose_table(self, table: Setup) -> None:
        self._table, self._standing = table, None
        if table not in self._unnamed:
            self.app.change_settings(practice_table=table.name or table.table)
        if self._focuses[Kind.STRATEGY] not in self._open_focuses(Kind.STRATEGY):
            self._focuses[Kind.STRATEGY] = Focus.ALL
        self.resume()

    def _set_length(self, length: str) -> None:
        self._timed = length == "timed"

    def _use_rules(self, rules: Rules, name: str | None) -> None:
        table = Setup(CUSTOM if name else table_id(self._table.table, rules), rules, name=name)
        self._unnamed = [] if table in self._known_tables() else [table]
        self._choose_table(table)

    def _plan(self, kind: Kind, focus: Focus | None = None) -> DrillPlan:
        table, focus = self._table, focus or self._focuses[kind]
        timed = self._timed and focus is not Focus.DECK
        return DrillPlan(kind, focus, table.table, table.rules, table.name, self._pace, timed)

    def _open_focuses(self, kind: Kind) -> list[Focus]:
        """The countdown has a tile of its own."""
        if kind is Kind.COUNT:
            return [focus for focus in FOCUSES[kind] if focus is not Focus.DECK]
        return [
            focus for focus in FOCUSES[kind] if not DrillPlan(kind, focus, rules=self._table.rules).problem()
        ]

    # Controls

    def _drill_tile(self, kind: Kind) -> Widget:
        plan, key = self._plan(kind), str(list(Kind).index(kind) + 1)
        start, paint = partial(self._start, kind, plan), partial(tiles.paint_drill, plan, key, self._standing)
        return Tile(kind, DRILLS[kind], start, contents=paint, key=key)

    def _options(self, kind: Kind) -> Iterator[Widget]:
        rect, focus = OPTIONS[kind], self._focuses[kind]
        focuses = {each: words.focus_name(each) for each in self._open_focuses(kind)}
        set_focus = partial(self._focuses.__setitem__, kind)
        if kind is Kind.STRATEGY:
            yield tiles.Stepper("hands", rect, focuses, focus, set_focus, label="")
        elif kind is Kind.MISTAKES:
            show = partial(self.open, StatisticsScene, StatisticsTab.MISTAKES)
            yield Tab("mistake_list", rect, show, label=tr("See the list"), chosen=False)
        elif kind is Kind.COUNT:
            left, right = side_by_side(rect, [1, 1], 6)
            paces, set_pace = {pace: words.pace_name(pace) for pace in Pace}, partial(setattr, self, "_pace")
            yield tiles.Stepper("groups", left, focuses, focus, set_focus, label="")
            yield tiles.Stepper("pace", right, paces, self._pace, set_pace, label="")
        elif kind is Kind.TRUE:
            explain = partial(self.open, CountingScene)
            yield Tab("how_to_count", rect, explain, label=tr("How counting works"), chosen=False)
        else:
            yield Tab("index_list", rect, self._study, label=tr("See the indices"), chosen=False)

    def _extras(self) -> Iterator[Widget]:
        countdown = self._plan(Kind.COUNT, Focus.DECK)
        best = self._standing.bests.get(countdown.contest) if self._standing else None
        start_countdown = partial(self._start, "countdown", countdown)
        extras: list[tuple[str, str, Callable[[], object], Callable[[str, Canvas, FRect], None]]] = [
            ("study", "s", self._study, tiles.paint_chart),
            ("countdown", "d", start_countdown, partial(tiles.paint_countdown, countdown, best)),
            ("count_along", "c", self._count_along, partial(tiles.paint_count_along, self._plan(Kind.COUNT))),
            ("bankroll", "b", partial(self.open, BankrollScene, self._table), tiles.paint_bankroll),
        ]
        for (id, key, action, paint), rect in zip(extras, EXTRAS, strict=True):
            yield Tile(id, rect, action, contents=partial(paint, key), key=key)

    # Ways on

    def _start(self, id: str, plan: DrillPlan) -> None:
        self.focus_id = id
        self.app.practice.start_drill(plan)

    def _study(self) -> None:
        self.open(StudyScene, self._table)

    def _count_along(self) -> None:
        self._plan(Kind.COUNT).check()
        self.app.change_settings(count_along=True)
        self.app.toast(tr("Count along is on, until you turn it off in Settings"))
        self.open(NewGameScene, Role.PLAYER, self._table)
