"""The report on a shoe."""

from pygame import FRect

from game.engine.enums import Phase
from game.engine.money import dollars
from game.i18n import tr, translatable
from game.modes.rehearsal.moves import NextShoe
from game.modes.rehearsal.sheet import Error, Sheet
from game.progress.plans import table_of
from game.strategy.bankroll.plan import Plan
from game.text import rehearsal as words
from game.text.wording import sentences
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import BAD, GOOD
from game.ui.frames import Dialog, Figure, paint_figures
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.explanation import Term
from game.ui.widgets.rows import Column, Rows, Scroll, cell_positions, paint_empty, paint_headings

_COLUMNS = (
    Column(translatable("Round"), 0),
    Column(translatable("Count"), 90),
    Column(translatable("Error"), 250),
    Column(translatable("Cost"), 890),
)
_ROW, _MOST_ROWS, _FEWEST_ROWS = 46, 8, 4


class ReportScene(Dialog):
    def __init__(self, app: App, report: Sheet, plan: Plan) -> None:
        rows = max(_FEWEST_ROWS, min(_MOST_ROWS, len(report.errors)))
        super().__init__(app, words.report_title(report), 1120, 440 + _ROW * rows)
        self._report, self._plan, self._scroll = report, plan, Scroll()
        self._figures = FRect(self.rect.x + 40, self.rect.y + 156, self.rect.w - 80, 100)
        self._list = FRect(self.rect.x + 40, self.rect.y + 314, self.rect.w - 62, _ROW * rows)
        self.focus_id = "again"

    def build(self) -> list[Widget]:
        again, leave = self.footer(1, 1)
        label = tr("Rehearse again") if self._is_over else tr("Another shoe")
        errors = self._report.errors
        cost = FRect(self._figures.right - 190, self._figures.y, 190, self._figures.h)
        method = tr(
            "What the wrong bets and plays gave up on average, if every shoe went like this one,"
            " at {pace:,} rounds an hour. Betting too much on a good shoe costs risk, which is not priced.",
            pace=self._plan.pace,
        )
        return [
            Button("again", again, self._go_on, label=label, key="space", finish="accent"),
            Button("leave", leave, self._leave, label=tr("Leave the table"), key="q"),
            *([Rows("errors", self._list, self._scroll, errors, _ROW, self._paint_error)] if errors else []),
            Term("cost", cost, label=tr("Cost an hour"), explanation=method),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        report, (x, top) = self._report, self.rect.midtop
        about = sentences(*filter(None, (words.shoe_line(report), words.unmarked_line(report))))
        canvas.text(about, (x, top + 126), text.sans(19), canvas.theme.muted, "centre", 1040)
        figures = [
            Figure(name, mark, GOOD if 0 < report.mark_of(part).asked == report.mark_of(part).right else None)
            for part, name, mark in words.mark_rows(report, self._plan.system)
        ]
        cost = report.cost_an_hour(self._plan.pace)
        figures.append(Figure(tr("Cost an hour"), dollars(cost), BAD if cost else GOOD))
        paint_figures(canvas, self._figures, figures)
        if report.errors:
            paint_headings(canvas, _COLUMNS, (self._list.x + 20, self._list.y - 20))
        else:
            advice = tr("Every answer, bet and play kept to your plan.")
            paint_empty(canvas, self._list.move(0, 12), tr("A clean shoe"), advice)

    def _paint_error(self, canvas: Canvas, area: FRect, error: Error) -> None:
        round, counts, what, cost = words.error_row(error, self._plan.system)
        places = cell_positions(_COLUMNS, area.midleft)
        canvas.text(round, places[0], text.serif(20), canvas.theme.brass[1], width=80)
        canvas.text(counts, places[1], text.sans(18), canvas.theme.muted, width=150)
        canvas.text(what, places[2], text.sans(19), width=625)
        canvas.text(cost or "—", places[3], text.serif(21), BAD if cost else canvas.theme.muted, width=105)

    @property
    def _is_over(self) -> bool:
        return self.host.require_session().view.phase is Phase.OVER

    def _go_on(self) -> None:
        self.back()
        if self._is_over:
            self.app.practice.rehearse(table_of(self._plan))
        else:
            self.host.require_session().make(NextShoe())

    def _leave(self) -> None:
        if not self._is_over:
            self.host.require_session().cash_out()
        self.app.show_menu()
        self.app.practice.open_page()
