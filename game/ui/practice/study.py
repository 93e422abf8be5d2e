"""Studying one table: its chart as a map of what you know, the reasons, the index plays and the edge."""

from functools import partial

from pygame import FRect

from game.engine.enums import Action, HoleCard
from game.i18n import tr, translatable
from game.modes.drills.cells import deals_by_cell
from game.session.setup import Setup
from game.strategy.advice import Advice, Situation
from game.strategy.index_plays import IndexPlay
from game.strategy.results import Chart
from game.text import coach
from game.text.rules import describe_rules, table_title
from game.text.study import hand_index_rules
from game.text.systems import by_count, system_name
from game.text.terms import situation_name
from game.text.wording import sentences
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.frames import Page
from game.ui.input.devices import Input, Pointer
from game.ui.menus.chart import (
    DealerPage,
    Placed,
    Square,
    first_page,
    lay_out,
    page_names,
    paint_closed,
    paint_key,
)
from game.ui.practice import index_list
from game.ui.practice.chart_map import (
    ChartMap,
    Grasp,
    Knowledge,
    grasp_name,
    paint_grasp_sample,
    situations_of,
    squares_in,
)
from game.ui.practice.index_list import IndexList
from game.ui.practice.printing import save_printout
from game.ui.practice.systems import SystemScene
from game.ui.widgets.answers import Answers
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.edge import BothEdges
from game.ui.widgets.rows import paint_empty

PANEL = FRect(40, 140, 1150, 606)
CHART = FRect(PANEL.x + 20, PANEL.y + 84, PANEL.w - 44, PANEL.h - 98)
PAGES = FRect(CHART.x + 50, CHART.y, CHART.w - 50, 46)
REASON = FRect(PANEL.x, 756, PANEL.w, 116)
EDGE = FRect(1202, 140, 358, 76)
SYSTEM = FRect(234, 56, 300, 52)
SAVE = FRect(1230, 56, 330, 52)


class StudyScene(Page):
    title = translatable("Study")

    def __init__(self, app: App, table: Setup) -> None:
        super().__init__(app)
        self._table, self._rules = table, table.rules
        self._charting = None if self.host.charts_are_closed else self.host.odds.chart(self._rules)
        self._chart: Chart | None = None
        self._page = first_page(self._rules)
        self._blocks: list[Placed] = []
        self._cursor: Square | None = None
        self._knowledge = Knowledge(deals_by_cell(self._rules), {})
        self._tally = 0, 0  # The squares that are known, and those that can be.
        self._edge = BothEdges(app)
        self._advice: Answers[tuple[Situation, int], Advice | None] = Answers(
            app, lambda hand, _: self.host.odds.cell_advice(self._rules, *hand)
        )
        self._indices = IndexList(app, self._rules, self._find)
        self.focus_id = "map"
        self._take_chart()

    def resume(self) -> None:
        if profile := self.host.profiles.current:
            self.app.when_done(self.host.records.mastery(profile.id, self._rules), self._show_mastery)

    def leave(self) -> None:
        self._edge.drop()

    def update(self, seconds: float) -> None:
        # The rest waits for the chart, which would otherwise share the processor with it.
        if self._chart is None:
            if self._take_chart():
                self.refresh()
            return
        self._edge.update()
        self._advice.update()
        if self._indices.system != self.host.counting.system:
            self._indices = IndexList(self.app, self._rules, self._find)
            self.refresh()
        if self._indices.update():
            self.refresh()

    def prepare(self) -> None:
        if self._chart and self.host.counting.derived(self._rules).done():
            self._edge.refine(self._rules)

    def build(self) -> list[Widget]:
        widgets: list[Widget] = []
        if self._cursor:
            squares = [square.rect for square in squares_in(self._blocks)]
            rect = squares[0].unionall(squares)
            widgets.append(
                ChartMap("map", rect, self._blocks, self._knowledge, self._cursor, self._point, label="")
            )
            if self._has_pages:
                widgets += self.tabs(PAGES, page_names(self._rules), self._page, self._turn_to)
            widgets += self._indices.build()
        widgets.append(self.back_button())
        if self._charting:
            choose = partial(self.open, SystemScene, self._rules)
            label = tr("Count: {system}", system=system_name(self.host.counting.system))
            widgets.append(Button("system", SYSTEM, choose, label=label, key="c", size=21))
            label = tr("Save a page to print")
            widgets.append(Button("save", SAVE, self._save_chart, label=label, key="p", size=21))
        return widgets

    def handle(self, given: Input) -> None:
        super().handle(given)
        if isinstance(given, Pointer) and isinstance(self.focused, ChartMap):
            self.focused.drag(given.at)

    # What happens

    @property
    def _has_pages(self) -> bool:
        return self._rules.hole_card is HoleCard.OPEN

    def _take_chart(self) -> bool:
        if self._charting and self._charting.done():
            self._chart = self._charting.result()
            self._turn_to(self._page)
        return self._chart is not None

    def _show_mastery(self, strengths: dict[Situation, float]) -> None:
        self._knowledge = Knowledge(self._knowledge.drilled, strengths)
        self._count_known()

    def _turn_to(self, page: DealerPage) -> None:
        self._page, self._blocks = page, self._lay_out(page)
        self._cursor = squares_in(self._blocks)[0]
        self._count_known()

    def _lay_out(self, page: DealerPage) -> list[Placed]:
        top = PAGES.bottom if self._has_pages else CHART.y
        area = FRect(CHART.x, top, CHART.w, CHART.bottom - top)
        return lay_out(area, self._chart, self._rules, page) if self._chart else []

    def _every_square(self) -> list[tuple[DealerPage, Square]]:
        pages = page_names(self._rules) if self._has_pages else [self._page]
        return [(page, square) for page in pages for square in squares_in(self._lay_out(page))]

    def _count_known(self) -> None:
        grasps = [self._knowledge.grasp_of(square) for _, square in self._every_square()]
        self._tally = grasps.count(Grasp.KNOWN), len(grasps) - grasps.count(Grasp.UNASKED)

    def _point(self, square: Square) -> None:
        self._cursor = square

    def _find(self, play: IndexPlay) -> None:
        """Put the cursor on an index play's square."""
        for page, square in self._every_square():
            if square.row.cards == 2 and play.hand in situations_of(square):
                self._turn_to(page)
                self._point(square)

    def _save_chart(self) -> None:
        save_printout(self.app, self._table, self.host.counting.system)

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self._charting is None:
            whole = PANEL.union(index_list.PANEL)
            canvas.plaque(whole)
            paint_closed(canvas, whole)
            return
        for panel in (PANEL, REASON):
            canvas.plaque(panel)
        self._paint_head(canvas)
        self._edge.paint(canvas, EDGE, self._rules)
        self._indices.paint(canvas, is_deriving=self._chart is not None)
        if self._cursor:
            paint_key(canvas, CHART, self._blocks)
            self._paint_reason(canvas, self._cursor)
        else:
            advice = tr("Every square is solved for these very rules.")
            paint_empty(canvas, CHART, tr("Working out the chart…"), advice)

    def _paint_head(self, canvas: Canvas) -> None:
        theme, x, y = canvas.theme, PANEL.x + 28, PANEL.y + 36
        title = table_title(self._table.table, self._table.name)
        taken = canvas.text(title, (x, y), text.serif(28), theme.gold, width=330)
        if self._chart:
            tally = tr("You know {known} of {squares} plays", known=self._tally[0], squares=self._tally[1])
            canvas.text(tally, (taken.right + 20, y + 2), text.bold(18), width=230)
        for place, grasp in enumerate((Grasp.UNTRIED, Grasp.SHAKY, Grasp.KNOWN)):
            paint_grasp_sample(canvas, grasp, (PANEL.right - 484 + 172 * place, y))
        rules = " · ".join(describe_rules(self._rules)[:-1])
        canvas.text(rules, (x, y + 33), text.sans(16), theme.muted, width=PANEL.w - 56)

    def _paint_reason(self, canvas: Canvas, square: Square) -> None:
        theme, x, y = canvas.theme, REASON.x + 28, REASON.y + 30
        # Of the totals that share a row, the one nearest to being played otherwise says the most.
        hand = situations_of(square)[0 if square.cell[0] is Action.STAND else -1]
        canvas.text(situation_name(hand), (x, y), text.serif(24), theme.gold, width=300)
        canvas.text(grasp_name(self._knowledge.grasp_of(square)), (x, y + 30), text.sans(16), theme.muted)
        left, width = x + 332, REASON.w - 390
        if plays := [play for play in self._indices.in_force if play.hand == hand and square.row.cards == 2]:
            canvas.text(by_count(self._indices.system), (x, y + 62), text.bold(16), width=300)
            canvas.text(hand_index_rules(plays), (left, y + 62), text.bold(16), theme.gold, width=width)
        if advice := self._advice.get((hand, square.row.cards)):
            words = sentences(coach.reason(advice), coach.caveat(advice)).strip()
        elif self._advice.knows((hand, square.row.cards)):
            words = tr("This hand never has a choice to make.")
        else:
            return
        style, middle = text.sans(18), y + 14 if plays else REASON.centery
        canvas.level_paragraph(words, (left, middle), width, style)
