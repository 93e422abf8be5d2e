"""The plan's page: what a spread wins and risks at a table, refined as the rounds come in."""

from functools import partial

from pygame import FRect

from game.engine.rules import CUSTOM, Rules, table_id
from game.i18n import tr, translatable
from game.progress.forecasts import ROUNDS_TO_JUDGE
from game.session.setup import Setup
from game.strategy.bankroll.bets import why_no_spread
from game.strategy.bankroll.estimates import Measure, Outlook
from game.strategy.bankroll.plan import Plan
from game.strategy.bankroll.plan_advice import Suggestion, suggested
from game.strategy.bankroll.prospects import SpreadVerdict
from game.strategy.bankroll.sums import Sums
from game.strategy.model import playing_rules
from game.text.bankroll import verdict_words
from game.text.plan import Setting, plan_table_name
from game.text.systems import count_name
from game.text.wording import capitalise
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.dirty_rects import Remembered
from game.ui.draw.theme import BAD, GOOD
from game.ui.frames import Page
from game.ui.menus.custom_rules import CustomRulesScene
from game.ui.practice.plan import figures, rows, settings
from game.ui.practice.plan.compare import CompareScene
from game.ui.practice.plan.counts import CountsScene
from game.ui.practice.plan.fan import Fan, fan_of, paint_fan
from game.ui.practice.plan.printed import save_plan
from game.ui.practice.plan.sit_out import SitOutScene
from game.ui.widgets.answers import Answers
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import BarButton, Button
from game.ui.widgets.edge import STEADY_SECONDS
from game.ui.widgets.meter import paint_meter
from game.ui.widgets.refiner import Refiner

TOP = FRect(50, 136, 1500, 160)
CHOICES = FRect(50, 304, 400, 556)
SPREAD = FRect(458, 304, 676, 556)
OUTLOOK = FRect(1142, 304, 408, 556)
ROWS = FRect(SPREAD.x + 16, SPREAD.y + 52, SPREAD.w - 32, 9 * rows.PITCH)
FOOT = SPREAD.bottom - 68  # The top of the last row of each panel.
PIN, COMPARE = FRect(232, 56, 130, 52), FRect(374, 56, 176, 52)
PRINT, REHEARSE = FRect(1150, 56, 180, 52), FRect(1342, 56, 188, 52)
_CHART_SHARE = 0.25  # Of the plan's time, for the edge to the cut card.


class PlanScene(Page):
    """Every change is kept at once."""

    title = translatable("Your plan")

    def __init__(self, app: App, table: Setup) -> None:
        super().__init__(app)
        self.table = table
        self.plan = self.host.plans.at(table)
        self.outlook: Outlook | None = None  # As shown, which is a moment behind the simulation.
        self.refiner = Refiner(app)
        self._tables = list(dict.fromkeys([*self.host.plans.tables(), table]))
        self._edge = Answers(app, self.host.odds.edge, STEADY_SECONDS)
        self._fan: Fan | None = None
        self._fan_is_stale = False
        self._suggesting: Plan | None = None  # The plan that a suggestion was asked for.
        self._remembered: Remembered = {}
        app.when_done(self.host.plans.refresh(), lambda _: None)

    @property
    def sums(self) -> Sums:
        return self.outlook.sums if self.outlook else {}

    def update(self, seconds: float) -> None:
        if self._edge.update():
            self.refresh()

    def leave(self) -> None:
        self._edge.drop()

    def prepare(self) -> None:
        if self._fan_is_stale:
            # A frame after the figures, so that neither frame is long.
            self._fan_is_stale, self.app.dirty = False, True
            self._fan = self.outlook and fan_of(self.outlook.prospects, self.plan.bankroll, self.plan.pace)
        elif self.refiner.step():
            self.refresh()
        elif self._suggesting and self._can_suggest:
            self._suggest(self._suggesting)

    def build(self) -> list[Widget]:
        self._take_plan()
        self._remembered.clear()
        plan, barred = self.plan, _why_barred(self.plan.rules)
        compare = partial(self.open, CompareScene, plan, self._take_up)
        rehearse = partial(self.app.practice.rehearse, self.table)
        return [
            *self._choosers(),
            *rows.count_rows(ROWS, plan, self.sums, self._change),
            settings.figure_chooser(Setting.WIDEST, FRect(ROWS.x, FOOT, 364, 52), plan, self._change),
            self._suggest_button(barred),
            self._run_button(barred),
            self.back_button(),
            self._pin_button(),
            Button("compare", COMPARE, compare, label=tr("Compare"), key="c", size=21),
            self._print_button(barred),
            Button("rehearse", REHEARSE, rehearse, label=tr("Rehearse"), key="r", size=21, finish="accent"),
            *self._small_buttons(),
            *figures.plates(FRect(TOP.x + 16, TOP.y + 14, TOP.w - 32, 98), plan, self.outlook),
            *rows.headings(ROWS.x, SPREAD.y + 29),
            *self._facts(),
        ]

    # What happens

    def _take_plan(self) -> None:
        self.plan = plan = self.host.plans.at(self.table)
        if plan != self._suggesting:
            self._suggesting = None
        if why_no_spread(plan.rules):
            self.refiner.follow({})
            self.outlook = self._fan = None
            return
        own = self.host.forecasts.of(plan)
        chart = {self.host.forecasts.of_chart(plan.rules): _CHART_SHARE} if plan.rules.decks else {}
        self.refiner.follow({own: 1.0} | {each: share for each, share in chart.items() if each is not own})
        if not self.outlook or (self.outlook.plan, self.outlook.sums) != (plan, own.sums):
            self.outlook = Outlook.of(plan, own.sums) if own.sums else None
            self._fan_is_stale = bool(self.outlook or self._fan)

    def _change(self, plan: Plan) -> None:
        self.host.plans.keep(plan)

    def _choose_table(self, table: Setup) -> None:
        self.table, self._tables = table, list(dict.fromkeys([*self._tables, table]))
        self.host.plans.choose_table(table)

    def _use_rules(self, rules: Rules, name: str | None) -> None:
        self._tables = self.host.plans.tables()
        self._choose_table(Setup(CUSTOM if name else table_id(self.table.table, rules), rules, name=name))

    def _take_up(self, plan: Plan) -> None:
        self._choose_table(self.host.plans.take_up(plan))

    def _pin(self) -> None:
        self.host.plans.pin(self.plan)
        self.app.toast(tr("Pinned. Change the plan, and then Compare shows what that does."))

    def _ask_for_suggestion(self) -> None:
        """It is made once enough rounds are in, or the simulation is stopped."""
        self._suggesting = self.plan
        if not self.outlook:
            self.refiner.carry_on()

    @property
    def _can_suggest(self) -> bool:
        rounds = self.outlook.prospects.rounds if self.outlook else 0
        return rounds >= ROUNDS_TO_JUDGE or (rounds > 0 and not self.refiner.running)

    def _suggest(self, plan: Plan) -> None:
        def offer(found: Suggestion) -> None:
            if self.plan != plan or self.app.stack.top is not self:
                return
            if found.enters_at is not None:
                self.open(SitOutScene, found, sums, self._change)
            elif found.plan == plan:
                self.app.toast(tr("These bets are already the ones to suggest."))
            else:
                self._change(found.plan)

        self._suggesting, sums = None, self.sums
        self.app.when_done(self.host.forecasts.worker.submit(suggested, plan, sums), offer)
        self.refresh()

    # Controls

    def _choosers(self) -> list[Widget]:
        plan, host = self.plan, self.host
        tables = {table: plan_table_name(table) for table in self._tables}
        systems = settings.system_names(host)
        by_the_count: list[Widget] = [
            settings.figure_chooser(Setting.PENETRATION, _choice(1), plan, self._change),
            settings.chooser(Setting.SYSTEM, _choice(2), systems, plan.system, host.counting.choose),
            settings.played_chooser(_choice(3), host, plan),
            settings.leave_chooser(_choice(4), plan, self._change),
        ]
        if not plan.rules.decks:
            for chooser in by_the_count:
                chooser.barred = tr("unlimited deck")
        money = (Setting.BANKROLL, Setting.PACE, Setting.TRIP, Setting.RISK)
        return [
            settings.chooser(Setting.TABLE, _choice(0), tables, self.table, self._choose_table),
            *by_the_count,
            *(
                settings.figure_chooser(setting, _choice(5.84 + place), plan, self._change)
                for place, setting in enumerate(money)
            ),
        ]

    def _small_buttons(self) -> list[Widget]:
        edit = partial(self.open, CustomRulesScene, self.table.rules, self.table.name, self._use_rules)
        counts = partial(self.open, CountsScene, self.plan, self._change)
        edit_at = FRect(CHOICES.right - 186, CHOICES.y + 11, 170, 36)
        return [
            BarButton("edit_rules", edit_at, edit, label=tr("Edit the rules"), key="e"),
            rows.CountsButton(
                "counts",
                FRect(ROWS.x, SPREAD.y + 13, rows.SHARE_X - 4, 32),
                counts,
                label=count_name(self.plan.system),
                explanation=tr("Press to choose the counts at which your bet changes."),
            ),
        ]

    def _suggest_button(self, barred: str | None) -> Widget:
        rect = FRect(ROWS.right - 270, FOOT, 270, 52)
        label = tr("Suggesting…") if self._suggesting else tr("Suggest bets")
        button = Button("suggest", rect, self._ask_for_suggestion, label=label, key="s", size=21)
        button.barred = barred
        button.explanation = tr(
            "Sets the amounts that win most within your risk and your largest spread."
            " Your numbers of hands, and the counts that you sit out, stay as they are."
        )
        return button

    def _pin_button(self) -> Widget:
        meaning = tr("Keep a copy of this plan as it is now, to compare it with after a change.")
        return Button("pin", PIN, self._pin, label=tr("Pin"), key="n", size=21, explanation=meaning)

    def _print_button(self, barred: str | None) -> Widget:
        button = Button(
            "print", PRINT, partial(save_plan, self.app, self.plan), label=tr("Print"), key="p", size=21
        )
        button.barred = tr("the charts are closed") if self.host.charts_are_closed else barred
        button.explanation = tr("Saves one page to print: this plan, the chart and your index plays.")
        return button

    def _run_button(self, barred: str | None) -> Widget:
        rect, refiner = FRect(OUTLOOK.right - 176, FOOT, 160, 52), self.refiner
        action, label = (refiner.stop, tr("Stop")) if refiner.running else (refiner.carry_on, tr("Play more"))
        return Button("run", rect, action, label=label, key="x", size=19, barred=barred)

    def _facts(self) -> list[Widget]:
        lines = [FRect(OUTLOOK.x + 16, OUTLOOK.y + 14 + 28 * place, OUTLOOK.w - 32, 28) for place in range(4)]
        exact = self._edge.get(playing_rules(self.plan.rules))
        return [
            *figures.edges(lines[:2], self.plan.rules, exact, self.host.forecasts),
            figures.fact(Measure.AVERAGE_BET, lines[2], self.outlook),
            figures.fact(Measure.SWING, lines[3], self.outlook),
        ]

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        with self.app.stack.changes_only(canvas, self._remembered) as sketch:
            super().draw(sketch)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for panel in (TOP, CHOICES, SPREAD, OUTLOOK):
            canvas.plaque(panel)
        canvas.heading(tr("Your game"), (CHOICES.x + 24, CHOICES.y + 29))
        canvas.heading(tr("Your money and time"), (CHOICES.x + 24, _choice(5.84).y - 21))
        canvas.hairline(OUTLOOK.x + 24, OUTLOOK.right - 24, OUTLOOK.y + 134)
        canvas.heading(tr("Bankroll by hours played"), (OUTLOOK.x + 24, OUTLOOK.y + 156))
        self._paint_verdict(canvas)
        self._paint_progress(canvas)
        area = FRect(OUTLOOK.x + 12, OUTLOOK.y + 178, OUTLOOK.w - 32, 298)
        if self._fan:
            canvas.once(self._fan, partial(paint_fan, rect=area, fan=self._fan))
        else:
            canvas.text(tr("No rounds yet"), area.center, text.sans(19), canvas.theme.muted, "centre")

    def _paint_verdict(self, canvas: Canvas) -> None:
        theme = canvas.theme
        if reason := why_no_spread(self.plan.rules):
            words, colour = capitalise(reason), BAD
        elif self.outlook:
            verdict = self.outlook.verdict
            words = verdict_words(verdict, self.plan.risk)
            is_open = verdict in (SpreadVerdict.TOO_CLOSE, SpreadVerdict.MAYBE_RISKY, SpreadVerdict.NO_BETS)
            colour = GOOD if verdict is SpreadVerdict.WINS else theme.text if is_open else BAD
        else:
            words, colour = tr("Set a bet for each count. The figures follow as you change it."), theme.muted
        canvas.text(words, (TOP.centerx, TOP.bottom - 26), text.book(22), colour, "centre", TOP.w - 60)

    def _paint_progress(self, canvas: Canvas) -> None:
        words, share = figures.progress(self.host, self.plan, self.sums, running=self.refiner.running)
        track = FRect(OUTLOOK.x + 24, FOOT + 36, OUTLOOK.w - 214, 8)
        canvas.text(words, (track.x, track.y - 20), text.sans(16), canvas.theme.muted, width=track.w)
        paint_meter(canvas, track, share, canvas.theme.brass[1])


def _why_barred(rules: Rules) -> str | None:
    """`why_no_spread`, short enough for a button."""
    if not why_no_spread(rules):
        return None
    return tr("the pot sets the bet") if rules.pot else tr("pushes carry the bet")


def _choice(row: float) -> FRect:
    return FRect(CHOICES.x + 16, CHOICES.y + 52 + 50 * row, CHOICES.w - 32, 46)
