"""Two plans side by side: their figures, which does better by each, and where their choices differ."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.i18n import tr, translatable
from game.progress.plans import table_of
from game.session.setup import Setup
from game.strategy.bankroll.bets import why_no_spread
from game.strategy.bankroll.estimates import Lead, Measure, Outlook
from game.strategy.bankroll.plan import Plan
from game.strategy.systems import System
from game.text import plan_figures as figure_words
from game.text.plan import Setting, plan_table_name, setting_name, setting_values, spread_steps, steps_of_both
from game.text.systems import count_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.dirty_rects import Remembered
from game.ui.draw.theme import BAD, GOOD, mix
from game.ui.frames import Page
from game.ui.practice.plan import figures
from game.ui.practice.plan.settings import system_names
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.choosers import Chooser
from game.ui.widgets.explanation import Term
from game.ui.widgets.meter import paint_meter
from game.ui.widgets.refiner import Refiner

TABLE, SYSTEM, TAKE_UP = FRect(50, 140, 520, 52), FRect(582, 140, 368, 52), FRect(1190, 140, 360, 52)
FIGURES, CHOICES = FRect(50, 204, 900, 656), FRect(960, 204, 590, 656)
# The middles of the columns, from the left of their panels.
FIGURE_XS, DIFFERENCE_X, CHOICE_XS = (330, 550), 770, (272, 470)
_LINE, _MOST_STEPS = 28, 10


@dataclass(eq=False)
class Comparison(Term):
    """One figure of both plans."""

    measure: Measure
    outlooks: list[Outlook | None]

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, y, measure = canvas.theme, self.rect.centery, self.measure
        canvas.plaque(self.rect, "well")
        canvas.text(self.label, (self.rect.x + 20, y), text.sans(19), width=186)
        for x, outlook in zip(FIGURE_XS, self.outlooks, strict=True):
            estimate = outlook.estimates.get(measure) if outlook else None
            words = figure_words.value_words(measure, estimate), figure_words.range_words(measure, estimate)
            self._paint_pair(canvas, x, *words, theme.gold, theme.muted)
        first, second = self.outlooks
        if first and second and first.estimates and second.estimates:
            gap, lead = figure_words.difference_words(first, second, measure)
            colour = {Lead.BETTER: GOOD, Lead.WORSE: BAD}.get(lead, theme.muted)
            self._paint_pair(canvas, DIFFERENCE_X, gap, figure_words.lead_name(lead), colour, colour)
        super().paint(canvas, focus, pressed)

    def _paint_pair(self, canvas: Canvas, x: float, large: str, small: str, ink: str, small_ink: str) -> None:
        x, y = FIGURES.x + x, self.rect.centery
        canvas.text(large, (x, y - 10 * bool(small)), text.serif(24), ink, "centre", 200)
        canvas.text(small, (x, y + 16 * bool(large)), text.sans(16), small_ink, "centre", 200)


class CompareScene(Page):
    title = translatable("Compare")

    def __init__(self, app: App, plan: Plan, take_up: Callable[[Plan], object]) -> None:
        super().__init__(app)
        self.plan, self._take_up = plan, take_up
        self.second = self.host.plans.rival_of(plan)
        self.outlooks: list[Outlook | None] = []
        self.refiner = Refiner(app)
        self._pinned = self.host.plans.pinned
        self._remembered: Remembered = {}

    def prepare(self) -> None:
        if self.refiner.step():
            self.refresh()

    def build(self) -> list[Widget]:
        self._remembered.clear()
        plans, forecasts = (self.plan, self.second), self.host.forecasts
        self.refiner.follow({forecasts.of(plan): 1 for plan in plans if not why_no_spread(plan.rules)})
        sums = [forecasts.of(plan).sums for plan in plans]
        self.outlooks = [Outlook.of(*each) if each[1] else None for each in zip(plans, sums, strict=True)]
        return [
            *self._choosers(),
            Button("take_up", TAKE_UP, self._switch, label=tr("Switch to the other plan"), key="t", size=21),
            self.back_button(),
            *(
                Comparison(
                    measure,
                    FRect(FIGURES.x + 16, FIGURES.y + 56 + 67 * place, FIGURES.w - 32, 62),
                    measure,
                    self.outlooks,
                    label=figure_words.measure_name(measure),
                    explanation=figure_words.measure_meaning(measure),
                )
                for place, measure in enumerate(Measure)
            ),
        ]

    def _choosers(self) -> list[Widget]:
        is_pinned, own_table = self.second is self._pinned, table_of(self.second)
        tables: dict[Setup | None, str] = {None: tr("The pinned copy")} if self._pinned else {}
        for table in (*self.host.plans.tables(), table_of(self.plan), own_table):
            tables[table] = plan_table_name(table)
        systems, system = system_names(self.host, self.second.system), self.second.system
        label, chosen = tr("Compare with"), None if is_pinned else own_table
        return [
            Chooser("table", TABLE, tables, chosen, partial(self._choose, system=system), label=label),
            Chooser("system", SYSTEM, systems, system, partial(self._choose, own_table), label=tr("System")),
        ]

    def _choose(self, table: Setup | None, system: System) -> None:
        self.second = self.host.plans.at(table, system) if table else self._pinned or self.second

    def _switch(self) -> None:
        self._take_up(self.second)
        self.back()

    def draw(self, canvas: Canvas) -> None:
        with self.app.stack.changes_only(canvas, self._remembered) as sketch:
            super().draw(sketch)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        names = tr("This plan"), tr("Pinned") if self.second is self._pinned else tr("The other")
        for panel, xs in ((FIGURES, FIGURE_XS), (CHOICES, CHOICE_XS)):
            canvas.plaque(panel)
            for x, name in zip(xs, names, strict=True):
                canvas.heading(name, (panel.x + x, panel.y + 32), "centre")
        canvas.heading(tr("This plan is"), (FIGURES.x + DIFFERENCE_X, FIGURES.y + 32), "centre")
        self._paint_progress(canvas)
        self._paint_spreads(canvas, self._paint_choices(canvas))

    def _paint_progress(self, canvas: Canvas) -> None:
        for x, plan, outlook in zip(FIGURE_XS, (self.plan, self.second), self.outlooks, strict=True):
            sums = outlook.sums if outlook else {}
            words, share = figures.progress(self.host, plan, sums, running=self.refiner.running)
            track = FRect(FIGURES.x + x - 95, FIGURES.bottom - 26, 190, 6)
            canvas.text(
                words, (track.centerx, track.y - 18), text.sans(15), canvas.theme.muted, "centre", 206
            )
            paint_meter(canvas, track, share, canvas.theme.brass[1])

    def _paint_choices(self, canvas: Canvas) -> float:
        """Paint the plans' choices, and return where they end."""
        first, second = setting_values(self.plan), setting_values(self.second)
        shown = [setting for setting in Setting if setting is not Setting.WIDEST]  # That changes no figure.
        for place, setting in enumerate(shown):
            differs = _choice_of(self.plan, setting) != _choice_of(self.second, setting)
            line = setting_name(setting), first[setting], second[setting]
            _paint_line(canvas, CHOICES.y + 70 + _LINE * place, line, differs=differs)
        return CHOICES.y + 70 + _LINE * len(shown)

    def _paint_spreads(self, canvas: Canvas, top: float) -> None:
        """Bets are matched up count by count, unless the counts are of two systems."""
        theme, plans, y = canvas.theme, (self.plan, self.second), top + 22
        canvas.hairline(CHOICES.x + 24, CHOICES.right - 24, top - 2)
        steps = steps_of_both(*plans)
        if self.plan.system == self.second.system and len(steps) <= _MOST_STEPS:
            canvas.heading(count_name(self.plan.system), (CHOICES.x + 28, y))
            for place, step in enumerate(steps, 1):
                _paint_line(canvas, y + _LINE * place, step, differs=step[1] != step[2])
            return
        for x, plan in zip(CHOICE_XS, plans, strict=True):
            left, right = CHOICES.x + x - 88, CHOICES.x + x + 88
            canvas.heading(count_name(plan.system), (CHOICES.x + x, y), "centre")
            for place, (counts, bet) in enumerate(spread_steps(plan), 1):
                canvas.text(counts, (left, y + _LINE * place), text.sans(16), width=90)
                canvas.text(bet, (right, y + _LINE * place), text.bold(17), theme.gold, "right", 84)


def _choice_of(plan: Plan, setting: Setting) -> object:
    return plan.table_rules if setting is Setting.TABLE else getattr(plan, setting)


def _paint_line(canvas: Canvas, y: float, line: Sequence[str], *, differs: bool) -> None:
    """Paint a name and each plan's choice, on a band if they differ."""
    theme, (name, *values) = canvas.theme, line
    if differs:
        band = FRect(CHOICES.x + 16, y - 13, CHOICES.w - 32, 26)
        canvas.fill(band, mix(theme.panel[1], theme.brass[1], 0.16), 5)
    canvas.text(name, (CHOICES.x + 28, y), text.sans(17), theme.text if differs else theme.muted, width=146)
    style, ink = (text.bold(17), theme.gold) if differs else (text.sans(17), theme.muted)
    for x, value in zip(CHOICE_XS, values, strict=True):
        canvas.text(value, (CHOICES.x + x, y), style, ink, "centre", 186)
