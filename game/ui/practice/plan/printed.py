"""A plan on paper: its bets and figures, above the chart and the index plays."""

from functools import partial

from pygame import FRect

from game.i18n import tr
from game.progress.plans import table_of
from game.session.setup import Setup
from game.strategy.bankroll.estimates import Outlook
from game.strategy.bankroll.plan import Plan
from game.strategy.bankroll.sums import Sums
from game.text.bankroll import verdict_words
from game.text.plan import Setting, setting_name, setting_values, spread_steps
from game.text.plan_figures import measure_name, range_words, value_words
from game.text.systems import count_name
from game.text.wording import labelled
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import INK
from game.ui.practice.paper import GREY
from game.ui.practice.plan.figures import HEADLINES
from game.ui.practice.printing import save_printout
from game.ui.widgets.buttons import side_by_side

_TERMS = (Setting.SYSTEM, Setting.BANKROLL, Setting.PACE)
_SHADE = "#eceae2"


def save_plan(app: App, plan: Plan) -> None:
    """The page waits for enough rounds to give figures that are worth taking along."""

    def save(sums: list[Sums]) -> None:
        inset = partial(paint_plan, Outlook.of(plan, *sums))
        shown = Setup(plan.table, plan.rules, name=plan.name)
        save_printout(app, table_of(plan), plan.system, "plan", inset, shown)

    app.when_done(app.host.forecasts.judge([plan]), save)


def paint_plan(outlook: Outlook, canvas: Canvas, area: FRect) -> float:
    """Paint a band across the top of the area, and return where it ends."""
    plan, values, y = outlook.plan, setting_values(outlook.plan), area.y + 26
    taken = canvas.text(tr("Your plan").upper(), (area.x, y), text.bold(24, 2.2))
    terms = " · ".join(labelled(setting_name(setting), values[setting]) for setting in _TERMS)
    canvas.text(terms, (area.right, y), text.sans(24), align="right", width=area.w - taken.w - 40)
    _paint_bets(canvas, FRect(area.x, y + 30, area.w, 96), plan)
    _paint_figures(canvas, FRect(area.x, y + 140, area.w, 104), outlook)
    verdict = verdict_words(outlook.verdict, plan.risk)
    canvas.text(verdict, (area.centerx, y + 268), text.book(25), align="centre", width=area.w)
    canvas.fill(FRect(area.x, y + 296, area.w, 3), INK)
    return y + 310


def _paint_bets(canvas: Canvas, area: FRect, plan: Plan) -> None:
    steps = spread_steps(plan)
    names = FRect(area.x, area.y, 160, area.h)
    for words, y in ((count_name(plan.system), 26), (tr("Bet"), 66)):
        canvas.text(words, (names.x, area.y + y), text.sans(23), GREY, width=names.w - 8)
    cells = side_by_side(FRect(names.right, area.y, area.w - names.w, area.h), [1] * len(steps), 6)
    for (counts, bet), cell in zip(steps, cells, strict=True):
        canvas.fill(cell, _SHADE, 6)
        canvas.text(counts, (cell.centerx, cell.y + 26), text.bold(24), align="centre", width=cell.w - 12)
        canvas.text(bet, (cell.centerx, cell.y + 66), text.serif(36), align="centre", width=cell.w - 12)


def _paint_figures(canvas: Canvas, area: FRect, outlook: Outlook) -> None:
    for measure, cell in zip(HEADLINES, side_by_side(area, [1] * len(HEADLINES)), strict=True):
        estimate = outlook.estimates.get(measure)
        lines = (
            (measure_name(measure, outlook.plan), 16, text.sans(21), GREY),
            (value_words(measure, estimate), 52, text.serif(34), INK),
            (range_words(measure, estimate), 88, text.sans(21), GREY),
        )
        for words, y, style, ink in lines:
            canvas.text(words, (cell.centerx, cell.y + y), style, ink, "centre", cell.w)
