"""The Practice page: every step from the chart to a rehearsal, in the order in which they are learnt."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import structs
from pygame import FRect

from game.engine.rules import CUSTOM, Rules, table_id
from game.i18n import tr, translatable
from game.modes.drills.next_step import NextStep
from game.modes.drills.plan import FOCUSES, DrillPlan, Focus, Kind, Pace
from game.modes.drills.sittings import Level, Skill
from game.modes.rehearsal.rehearsal import why_no_rehearsal
from game.session.setup import Setup
from game.storage.records.drills import DrillStanding
from game.strategy.index_plays import IndexPlay
from game.strategy.results import Chart
from game.text import drills as words
from game.text.rules import table_name
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.frames import Page
from game.ui.input.devices import Key
from game.ui.menus.custom_rules import CustomRulesScene
from game.ui.practice import tiles
from game.ui.practice.counting import CountingScene
from game.ui.practice.plan.page import PlanScene
from game.ui.practice.study import StudyScene
from game.ui.practice.systems import SystemScene
from game.ui.records import next_step
from game.ui.records.statistics import StatisticsScene, StatisticsTab
from game.ui.widgets.answers import Answers
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tab, Tile, side_by_side
from game.ui.widgets.choosers import Chooser
from game.ui.widgets.edge import STEADY_SECONDS

STUDY = FRect(1240, 56, 290, 52)
TABLE, EDIT = FRect(70, 142, 400, 50), FRect(482, 142, 220, 50)
LEVELS, LENGTHS = FRect(818, 142, 290, 50), FRect(1180, 142, 350, 50)
SYSTEM, PLAN = "system", "plan"
# The steps in order, each with its key.
KEYS = {
    **{Skill.STRATEGY: "1", Skill.MISTAKES: "2", SYSTEM: "y", Skill.COUNT: "3", Skill.COUNTDOWN: "d"},
    **{Skill.TRUE: "4", Skill.INDICES: "5", PLAN: "b", Skill.BET: "6", Skill.REHEARSAL: "c"},
}
_PLACES = [rect for top in (208, 506) for rect in side_by_side(FRect(70, top, 1460, 234), [1] * 5, 16)]
STEPS = dict(zip(KEYS, _PLACES, strict=True))
STRIP, PROGRESS = FRect(70, 758, 1165, 82), FRect(1251, 758, 279, 82)


class PracticeScene(Page):
    """A press on a drill starts it. Every choice is already made, and can be changed in place."""

    title = translatable("Practice")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._table = self.host.plans.practice_table
        self._unnamed: list[Setup] = []  # Rules edited here, which last only as long as the page.
        self._focuses = {kind: FOCUSES[kind][0] for kind in (Kind.STRATEGY, Kind.COUNT)}
        self._pace, self._timed, self._level = Pace.STEADY, False, Level.NORMAL
        self._standing: DrillStanding | None = None  # Until it has been read.
        self._next: NextStep | None = None
        self._indices: tuple[IndexPlay, ...] = ()  # Those in force, once any are known.
        self._charts: Answers[Rules, Chart] = Answers(
            app, lambda rules, _: self.host.odds.chart(rules), STEADY_SECONDS
        )
        self.focus_id = Skill.STRATEGY
        if self.host.drills.current:
            self._take_up(self.host.drills.current.plan)

    def resume(self) -> None:
        if self._table not in self._unnamed:
            self._table = self.host.plans.practice_table  # The plan's page can change it.
        self.app.when_done(self.host.drills.standing(self._table.rules), self._show)

    def prepare(self) -> None:
        # The chart is worked out while the page is being read, so that the first drill starts at once.
        self._charts.get(self._table.rules)
        self._charts.update()

    def leave(self) -> None:
        self.app.practice.stop_waiting()

    def build(self) -> list[Widget]:
        tables = {
            each: table_name(each.table, each.name) for each in self.host.plans.named_tables() + self._unnamed
        }
        levels = {level: words.level_name(level) for level in Level}
        lengths = {"untimed": words.length_name(False), "timed": words.length_name(True)}
        edit = partial(self.open, CustomRulesScene, self._table.rules, self._table.name, self._use_rules)
        study = partial(self.open, StudyScene, self._table)
        return [
            Chooser("table", TABLE, tables, self._table, self._choose_table, label=tr("Table")),
            Button("edit_rules", EDIT, edit, label=tr("Edit the rules"), key="e", size=21),
            *self.tabs(LEVELS, levels, self._level, self._set_level),
            *self.tabs(LENGTHS, lengths, "timed" if self._timed else "untimed", self._set_length),
            *(widget for step in STEPS for widget in (self._tile(step), *self._options(step))),
            *([next_step.start_button(self.app, STRIP, self._next, self._table)] if self._next else []),
            Button("progress", PROGRESS, self._show_progress, label=tr("Your progress"), key="p"),
            self.back_button(),
            Button("study", STUDY, study, label=tr("Chart and indices"), key="s", size=21),
        ]

    def on_key(self, key: Key) -> bool:
        if key.name == "t":
            self._timed = not self._timed
        elif key.name == "h":
            self._set_level(Level.NORMAL if self._level is Level.HARDER else Level.HARDER)
        return key.name in ("t", "h")

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.key_cap("H", (LEVELS.x - 12, LEVELS.centery), canvas.theme.text)
        canvas.key_cap("T", (LENGTHS.x - 12, LENGTHS.centery), canvas.theme.text)
        if self._next:
            next_step.paint_strip(canvas, STRIP, self._next)

    def _show(self, standing: DrillStanding) -> None:
        self._standing, self._next = standing, standing.next_step(self.host.drills.skills_at(self._table))
        if standing.indices_known and self._table.rules.decks:
            # They have been drilled, so they are stored and take no time.
            self.app.when_done(
                self.host.counting.plays(self._table.rules), partial(setattr, self, "_indices")
            )

    # Choices

    def _take_up(self, last: DrillPlan) -> None:
        """Start from the choices of the last drill."""
        self._pace, self._timed, self._level, self.focus_id = last.pace, last.timed, last.level, last.skill
        if last.kind in self._focuses and last.focus in self._open_focuses(last.kind):
            self._focuses[last.kind] = last.focus

    def _choose_table(self, table: Setup) -> None:
        self._table, self._standing, self._next = table, None, None
        self.host.plans.choose_table(table)
        self._set_level(self._level)
        self.resume()

    def _set_level(self, level: Level) -> None:
        self._level = level
        if self._focuses[Kind.STRATEGY] not in self._open_focuses(Kind.STRATEGY):
            self._focuses[Kind.STRATEGY] = Focus.ALL

    def _set_length(self, length: str) -> None:
        self._timed = length == "timed"

    def _use_rules(self, rules: Rules, name: str | None) -> None:
        table = Setup(CUSTOM if name else table_id(self._table.table, rules), rules, name=name)
        self._unnamed = [] if table in self.host.plans.named_tables() else [table]
        self._choose_table(table)

    def _plan(self, skill: Skill) -> DrillPlan:
        plan = self.host.drills.usual(self._table, skill)
        if plan.is_countdown:
            return plan
        focus = self._focuses.get(plan.kind, plan.focus)
        return structs.replace(plan, focus=focus, pace=self._pace, timed=self._timed, level=self._level)

    def _open_focuses(self, kind: Kind) -> list[Focus]:
        """The countdown has a tile of its own."""
        if kind is Kind.COUNT:
            return [focus for focus in FOCUSES[kind] if focus is not Focus.DECK]
        plan = self._plan(Skill.STRATEGY)
        return [focus for focus in FOCUSES[kind] if not structs.replace(plan, focus=focus).problem()]

    # Controls

    def _tile(self, step: str) -> Widget:
        face, action = self._face_and_action(step)
        paint = partial(tiles.paint, face, KEYS[step], self._next is not None and self._next.skill == step)
        return Tile(step, STEPS[step], partial(self._take, step, action), contents=paint, key=KEYS[step])

    def _face_and_action(self, step: str) -> tuple[tiles.Face, Callable[[], object]]:
        table, system, practice = self._table, self.host.counting.system, self.app.practice
        if step == SYSTEM:
            return tiles.system_face(system), partial(self.open, SystemScene, table.rules)
        if step == PLAN:
            plans = self.host.plans.kept()
            kept = next(
                (each for each in plans if (each.table_rules, each.system) == (table.rules, system)), None
            )
            return tiles.plan_face(kept), partial(self.open, PlanScene, table)
        if step == Skill.REHEARSAL:
            problem = why_no_rehearsal(table.rules)
            return tiles.rehearsal_face(self._standing, problem), partial(practice.rehearse, table)
        plan = self._plan(Skill(step))
        return tiles.drill_face(plan, self._standing, self._indices), partial(practice.start_drill, plan)

    def _options(self, step: str) -> Iterator[Widget]:
        """Those under the tiles of the upper row."""
        rect = FRect(STEPS[step].x, STEPS[step].bottom + 6, STEPS[step].w, 42)
        match step:
            case Skill.STRATEGY:
                yield self._focus_stepper("hands", rect, Kind.STRATEGY)
            case Skill.MISTAKES:
                show = partial(self.open, StatisticsScene, StatisticsTab.MISTAKES)
                yield Tab("mistake_list", rect, show, label=tr("See the list"), chosen=False)
            case "system":
                explain = partial(self.open, CountingScene, self._table.rules)
                yield Tab("how_to_count", rect, explain, label=tr("How counting works"), chosen=False)
            case Skill.COUNT:
                left, right = side_by_side(rect, [1, 1], 6)
                paces, set_pace = (
                    {pace: words.pace_name(pace) for pace in Pace},
                    partial(setattr, self, "_pace"),
                )
                yield self._focus_stepper("groups", left, Kind.COUNT)
                yield tiles.Stepper("pace", right, paces, self._pace, set_pace, label="")
            case Skill.COUNTDOWN:
                times = partial(self._show_progress, Skill.COUNTDOWN)
                yield Tab("countdown_times", rect, times, label=tr("See your times"), chosen=False)

    def _focus_stepper(self, id: str, rect: FRect, kind: Kind) -> Widget:
        focuses = {each: words.focus_name(each) for each in self._open_focuses(kind)}
        set_focus = partial(self._focuses.__setitem__, kind)
        return tiles.Stepper(id, rect, focuses, self._focuses[kind], set_focus, label="")

    # Ways on

    def _take(self, step: str, action: Callable[[], object]) -> None:
        self.focus_id = step
        action()

    def _show_progress(self, skill: Skill | None = None) -> None:
        self.open(StatisticsScene, StatisticsTab.PRACTICE, table=self._table, skill=skill)
