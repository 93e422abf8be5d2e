"""A strategy chart in colour. Every cell has its letter too."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.engine.enums import Action
from game.engine.rules import Rules
from game.i18n import tr, tr_context, tr_plural
from game.text.terms import action_name
from game.ui import text
from game.ui.canvas import Canvas
from game.ui.theme import INK

if TYPE_CHECKING:  # The solver loads NumPy, which is too slow to do on opening a screen.
    from game.strategy.chart import Cell, Chart, Grid
    from game.strategy.model import Holding

PAIRS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
CELL = 29
HEADER = 66
LABEL_WIDTH = 50
COLOURS = {
    Action.HIT: "#7fd6a6",
    Action.STAND: "#f09a92",
    Action.DOUBLE: "#f3d27f",
    Action.SPLIT: "#93c1f5",
    Action.SURRENDER: "#d9d9de",
}


class DealerPage(StrEnum):
    """The dealer's totals with an open hole card are too many for one page."""

    LOW = auto()
    HIGH = auto()
    SOFT = auto()


class Block(NamedTuple):
    """A titled part of the chart. Each row is a hand, and its play in each column."""

    title: str
    rows: list[tuple[str, list[Cell]]]


class Mark(NamedTuple):
    """How a play is written in a cell, and what the legend says of it."""

    action: Action
    letters: str
    meaning: str


def page_names(rules: Rules) -> dict[DealerPage, str]:
    names = {
        DealerPage.LOW: tr("Dealer has 4–11"),
        DealerPage.HIGH: tr("Dealer has hard 12–20"),
        DealerPage.SOFT: tr("Dealer has a soft total"),
    }
    if "A" in rules.without:
        del names[DealerPage.SOFT]
    return names


def paint_chart(canvas: Canvas, area: FRect, chart: Chart, rules: Rules, page: DealerPage) -> None:
    """Paint the chart against every up card, or against one page of the dealer's totals."""
    dealers = [shown for shown in chart.columns if shown.cards == 1 or _page_of(shown) is page]
    heads = [_rank(shown.hard) if shown.cards == 1 else str(shown.total) for shown in dealers]
    # One card short of the cap, the next card is the last, so some plays differ.
    short = rules.max_cards - 1
    last_hard = _differences(chart.last_hard, chart.hard, dealers)
    last_soft = _differences(chart.last_soft, chart.soft, dealers)
    blocks = [
        _totals(tr("Hard totals"), chart.hard, dealers),
        _totals(tr("Soft totals"), chart.soft, dealers),
        _pairs(chart.pairs, dealers),
        _totals(tr_plural("Hard, with {count} card", "Hard, with {count} cards", short), last_hard, dealers),
        _totals(tr_plural("Soft, with {count} card", "Soft, with {count} cards", short), last_soft, dealers),
    ]
    columns: list[list[Block]] = [[], [], []]
    for block in blocks:
        if block.rows:
            min(columns, key=_row_count).append(block)
    room = area.h - 44
    fitting = [(room - HEADER * len(column)) / _row_count(column) for column in columns if column]
    row_height = min(44, *fitting)
    for place, column in enumerate(columns):
        x, y = area.x + place * (area.w / 3 + 8), area.y
        for block in column:
            _paint_block(canvas, x, y, block, heads, row_height)
            y += HEADER + row_height * len(block.rows)
    _paint_legend(canvas, area, {cell for block in blocks for _, cells in block.rows for cell in cells})


def _page_of(shown: Holding) -> DealerPage:
    if shown.soft:
        return DealerPage.SOFT
    return DealerPage.LOW if shown.total < 12 else DealerPage.HIGH


def _row_count(column: list[Block]) -> int:
    return sum(len(block.rows) for block in column)


def _differences(grid: Grid, usual: Grid, dealers: list[Holding]) -> Grid:
    return {
        total: row
        for total, row in grid.items()
        if total not in usual or any(row[shown][-1] != usual[total][shown][-1] for shown in dealers)
    }


def _pairs(grid: Grid, dealers: list[Holding]) -> Block:
    pairs = [pair for pair in PAIRS if pair in grid]
    rows = [(f"{_rank(pair)},{_rank(pair)}", [grid[pair][shown] for shown in dealers]) for pair in pairs]
    return Block(tr("Pairs"), rows)


def _totals(title: str, grid: Grid, dealers: list[Holding]) -> Block:
    """A block in which neighbouring totals that play alike share a row."""
    runs: list[tuple[list[int], list[Cell]]] = []
    for total in sorted(grid):
        cells = [grid[total][shown] for shown in dealers]
        if runs and runs[-1][1] == cells and runs[-1][0][-1] == total - 1 and len(set(cells)) == 1:
            runs[-1][0].append(total)
        else:
            runs.append(([total], cells))
    rows = [(f"{totals[0]}–{totals[-1]}" if totals[1:] else str(totals[0]), cells) for totals, cells in runs]
    return Block(title, rows)


def _paint_block(canvas: Canvas, x: float, y: float, block: Block, heads: list[str], height: float) -> None:
    left = x + LABEL_WIDTH
    canvas.heading(block.title, (left, y + 20))
    for column, heading in enumerate(heads):
        canvas.text(heading, (left + CELL * (column + 0.5), y + 47), text.serif(17), align="centre")
    for place, (label, cells) in enumerate(block.rows):
        top = y + HEADER - 4 + height * place
        canvas.text(label, (left - 7, top + height / 2), text.serif(17), align="right")
        for column, cell in enumerate(cells):
            _paint_cell(canvas, FRect(left + CELL * column, top, CELL - 2, height - 2), _mark(cell))


def _paint_cell(canvas: Canvas, rect: FRect, mark: Mark) -> None:
    canvas.fill(rect, COLOURS[mark.action], 3)
    canvas.text(mark.letters, rect.center, text.bold(17), INK, "centre")


def _paint_legend(canvas: Canvas, area: FRect, cells: set[Cell]) -> None:
    x, y = area.x + LABEL_WIDTH, area.bottom - 16
    marks = set(map(_mark, cells))
    for mark in sorted(marks, key=lambda mark: (list(COLOURS).index(mark.action), mark.letters)):
        _paint_cell(canvas, FRect(x, y - 13, CELL - 2, CELL - 2), mark)
        x = canvas.text(mark.meaning, (x + CELL + 6, y), text.sans(16)).right + 22


def _mark(cell: Cell) -> Mark:
    """The mark for a cell's first choice, and for what to do where that is not allowed."""
    best, else_stand = cell[0], cell[-1] is Action.STAND
    match best:
        case Action.DOUBLE if else_stand:
            return Mark(best, tr_context("chart", "Ds"), tr("Double, else stand"))
        case Action.DOUBLE:
            return Mark(best, tr_context("chart", "D"), tr("Double, else hit"))
        case Action.SURRENDER if else_stand:
            return Mark(best, tr_context("chart", "Rs"), tr("Surrender, else stand"))
        case Action.SURRENDER:
            return Mark(best, tr_context("chart", "R"), tr("Surrender, else hit"))
        case Action.SPLIT:
            return Mark(best, tr_context("chart", "P"), action_name(best))
        case Action.STAND:
            return Mark(best, tr_context("chart", "S"), action_name(best))
    return Mark(best, tr_context("chart", "H"), action_name(best))


def _rank(value: int) -> str:
    return "A" if value == 1 else str(value)
