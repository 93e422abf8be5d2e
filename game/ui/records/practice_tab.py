"""The statistics' tab on practice: a plot for each drill and for rehearsals, and what to practise next."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.i18n import tr
from game.modes.drills.next_step import NextStep, at_level
from game.modes.drills.sittings import Sitting, Skill
from game.session.setup import Setup
from game.storage.records.drills import DrillStanding
from game.text.progress import skill_name
from game.text.systems import system_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.records import next_step
from game.ui.records.progress_plots import paint_progress
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Tab
from game.ui.widgets.rows import paint_empty

SKILLS = FRect(136, 244, 250, 52)  # The first of a column.
PLOTS = FRect(416, 244, 1044, 474)
STRIP = FRect(136, 738, 1328, 80)


class PracticeTab:
    """Given no skill, it opens on the one that was last practised."""

    def __init__(
        self, app: App, profile: int, table: Setup | None = None, skill: Skill | None = None
    ) -> None:
        self._app, self._profile = app, profile
        self._table, self._skill = table or app.host.plans.practice_table, skill
        self._sittings: list[Sitting] = []
        self._step: NextStep | None = None  # Until the records have been read.

    def read(self) -> None:
        self._app.when_done(self._app.host.drills.standing(self._table.rules, self._profile), self._show)

    def build(self) -> Iterator[Widget]:
        for place, skill in enumerate(Skill):
            choose = partial(setattr, self, "_skill", skill)
            rect, chosen = SKILLS.move(0, 60 * place), skill is self._skill
            yield Tab(f"skill_{skill}", rect, choose, label=skill_name(skill), chosen=chosen)
        if self._step:
            yield next_step.start_button(self._app, STRIP, self._step, self._table, self._profile)

    def paint(self, canvas: Canvas, note_at: tuple[float, float]) -> None:
        if self._step is None or self._skill is None:
            return
        if sittings := at_level(self._sittings, self._skill):
            paint_progress(canvas, PLOTS, sittings)
        else:
            advice = tr("Finish one, and your accuracy and speed will be plotted here.")
            paint_empty(canvas, PLOTS, tr("None finished yet"), advice)
        next_step.paint_strip(canvas, STRIP, self._step)
        system = system_name(self._app.host.counting.system_of(self._profile))
        note = tr("Counting with {system}. Each system keeps its own progress", system=system)
        canvas.text(note, note_at, text.sans(18), align="centre")

    def _show(self, standing: DrillStanding) -> None:
        sittings = standing.sittings
        if sittings and (self._skill is None or (self._step and len(sittings) > len(self._sittings))):
            self._skill = sittings[-1].skill
        self._sittings, self._skill = sittings, self._skill or Skill.STRATEGY
        self._step = standing.next_step(self._app.host.drills.skills_at(self._table, self._profile))
