"""How to Play: the basics, the two runs, each table's rules and chart, and the controls."""

from concurrent.futures import Future
from enum import StrEnum, auto

from pygame import FRect

from game.engine.enums import HoleCard
from game.engine.rules import TABLES, Rules
from game.i18n import tr, translatable
from game.modes.hustle.hustle import Hustle
from game.modes.night.night import Night
from game.strategy.results import Chart
from game.text.help import chart_guide, controls, glossary, lessons
from game.text.rules import table_name, table_title
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.frames import Page
from game.ui.menus.chart import DealerPage, first_page, page_names, paint_chart, paint_closed
from game.ui.menus.rule_list import paint_rule_list
from game.ui.menus.run_help import paint_hustle_help, paint_night_help
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import side_by_side
from game.ui.widgets.choosers import Chooser

PANEL = FRect(70, 218, 1460, 622)
CHART = FRect(PANEL.x + 340, PANEL.y + 22, PANEL.w - 370, PANEL.h - 40)
PAGES = FRect(CHART.x + 50, CHART.y - 4, CHART.w - 50, 52)


class HelpTab(StrEnum):
    BASICS = auto()
    NIGHT = auto()
    HUSTLE = auto()
    CHART = auto()
    CONTROLS = auto()


class HelpScene(Page):
    title = translatable("How to Play")

    def __init__(self, app: App, tab: HelpTab = HelpTab.BASICS) -> None:
        super().__init__(app)
        self._tab = self.focus_id = tab
        self._tables = dict(TABLES)
        self._table = self.host.session.setup.table if self.host.session else "classic"
        if self.host.view:
            self._tables[self._table] = self.host.view.rules
        self._names = {table: (table_name(table), table_title(table)) for table in self._tables}
        if night := self.host.playing(Night):
            self._names[self._table] = tr("This room"), tr(night.room.name)
        elif self.host.playing(Hustle):
            self._names[self._table] = tr("This shift"), tr("The Hustle")
        elif self.host.session and (name := self.host.session.setup.name):
            self._names[self._table] = name, name
        self._charts: dict[str, Future[Chart]] = {}
        self._page = first_page(self._rules)

    def build(self) -> list[Widget]:
        tabs = {
            HelpTab.BASICS: tr("The basics"),
            HelpTab.NIGHT: tr("The Long Night"),
            HelpTab.HUSTLE: tr("The Hustle"),
            HelpTab.CHART: tr("Rules and chart"),
            HelpTab.CONTROLS: tr("Controls"),
        }
        widgets: list[Widget] = [*self.tabs(FRect(70, 150, 1050, 54), tabs, self._tab, self._show)]
        if self._tab is HelpTab.CHART:
            rect, tables = (
                FRect(1140, 150, 390, 54),
                {table: short for table, (short, _) in self._names.items()},
            )
            widgets.append(Chooser("table", rect, tables, self._table, self._choose, label=tr("Table")))
            if self._has_pages:
                widgets += self.tabs(PAGES, page_names(self._rules), self._page, self._turn_to)
        return [*widgets, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        if self._tab is HelpTab.BASICS:
            _paint_basics(canvas)
        elif self._tab is HelpTab.NIGHT:
            paint_night_help(canvas, PANEL)
        elif self._tab is HelpTab.HUSTLE:
            paint_hustle_help(canvas, PANEL)
        elif self._tab is HelpTab.CHART:
            self._paint_table(canvas)
        else:
            _paint_controls(canvas)

    def _chart(self) -> Future[Chart]:
        if self._table not in self._charts:
            self._charts[self._table] = job = self.host.odds.chart(self._rules)
            self.app.when_done(job, lambda chart: None)  # Its arrival repaints the screen.
        return self._charts[self._table]

    @property
    def _rules(self) -> Rules:
        return self._tables[self._table]

    @property
    def _has_pages(self) -> bool:
        return self._rules.hole_card is HoleCard.OPEN and not self.host.charts_are_closed

    def _turn_to(self, page: DealerPage) -> None:
        self._page = page

    def _show(self, tab: HelpTab) -> None:
        self._tab = tab

    def _choose(self, table: str) -> None:
        self._table, self._page = table, first_page(self._tables[table])

    def _paint_table(self, canvas: Canvas) -> None:
        theme, left, rules = canvas.theme, PANEL.x + 34, self._rules
        canvas.text(self._names[self._table][1], (left, PANEL.y + 46), text.serif(30), theme.gold, width=290)
        y = paint_rule_list(canvas, FRect(left, PANEL.y + 76, 290, 330), rules) + 10
        if self.host.charts_are_closed:
            paint_closed(canvas, CHART)
            return
        canvas.paragraph(chart_guide(rules), (left, y + 6), 268, text.sans(17), theme.muted)
        top = PAGES.bottom if self._has_pages else CHART.y
        area = FRect(CHART.x, top, CHART.w, CHART.bottom - top)
        if self._chart().done():
            paint_chart(canvas, area, self._chart().result(), rules, self._page)


def _paint_basics(canvas: Canvas) -> None:
    theme, steps = canvas.theme, lessons()
    columns = side_by_side(PANEL.inflate(-80, 0), [1] * len(steps), 44)
    for (title, hand, words), column in zip(steps, columns, strict=True):
        for place, card in enumerate(hand):
            offset = place - (len(hand) - 1) / 2
            at = (column.centerx + 62 * offset, PANEL.y + 122 + 4 * abs(offset))
            canvas.card(card, 160, -6 * offset, at)
        canvas.text(title, (column.centerx, PANEL.y + 246), text.serif(28), theme.gold, "centre")
        canvas.paragraph(words, (column.centerx, PANEL.y + 274), column.w, text.sans(19), align="centre")
    canvas.hairline(PANEL.x + 40, PANEL.right - 40, PANEL.y + 426)
    for place, (term, meaning) in enumerate(glossary()):
        x, y = PANEL.x + 44 + 700 * (place // 3), PANEL.y + 470 + 50 * (place % 3)
        canvas.text(term, (x, y), text.serif(22), theme.gold)
        canvas.text(meaning, (x + 134, y), text.sans(18), width=552)


def _paint_controls(canvas: Canvas) -> None:
    groups = controls()
    columns = side_by_side(PANEL.inflate(-90, 0), [1] * len(groups), 20)
    for (heading, keys), column in zip(groups, columns, strict=True):
        canvas.text(heading, (column.x, PANEL.y + 56), text.serif(28), canvas.theme.gold)
        canvas.hairline(column.x, column.right, PANEL.y + 86)
        for place, (key, meaning) in enumerate(keys):
            y = PANEL.y + 124 + 55 * place
            canvas.key_cap(key, (column.x + 70, y), canvas.theme.gold)
            canvas.text(meaning, (column.x + 84, y), text.sans(19), width=column.w - 88)
