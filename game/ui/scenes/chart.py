"""A strategy chart in colour. Every cell has its letter too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.enums import Action
from game.engine.rules import Rules
from game.ui import text
from game.ui.canvas import Canvas
from game.ui.theme import INK

if TYPE_CHECKING:
    from game.strategy.chart import Cell, Chart, Grid

    Rows = list[tuple[str, list[Cell]]]

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
CELL = 29
HEADER = 66
LABEL_WIDTH = 50
PLAYS = {
    Action.HIT: ("H", "#7fd6a6"),
    Action.STAND: ("S", "#f09a92"),
    Action.DOUBLE: ("D", "#f3d27f"),
    Action.SPLIT: ("P", "#93c1f5"),
    Action.SURRENDER: ("R", "#d9d9de"),
}


def paint_chart(canvas: Canvas, area: FRect, chart: Chart, rules: Rules) -> None:
    # One card short of the cap, the next card is the last, so some plays differ.
    short = f"with {rules.max_cards - 1} cards"
    grids = {
        "Hard totals": chart.hard,
        "Soft totals": chart.soft,
        "Pairs": chart.pairs,
        f"Hard, {short}": _differences(chart.last_hard, chart.hard),
        f"Soft, {short}": _differences(chart.last_soft, chart.soft),
    }
    columns: list[dict[str, Rows]] = [{}, {}, {}]
    for title, grid in grids.items():
        if grid:
            min(columns, key=_row_count)[title] = _merged_rows(grid, pairs=title == "Pairs")
    room = area.h - 44
    row_height = min(
        44, *((room - HEADER * len(column)) / _row_count(column) for column in columns if column)
    )
    for place, column in enumerate(columns):
        x, y = area.x + place * (area.w / 3 + 8), area.y
        for title, rows in column.items():
            _paint_grid(canvas, x, y, title, rows, row_height)
            y += HEADER + row_height * len(rows)
    _paint_legend(
        canvas, area, {cell for grid in grids.values() for row in grid.values() for cell in row.values()}
    )


def _row_count(column: dict[str, Rows]) -> int:
    return sum(map(len, column.values()))


def _differences(grid: Grid, usual: Grid) -> Grid:
    return {
        total: row
        for total, row in grid.items()
        if total in usual and any(row[up][-1] != usual[total][up][-1] for up in UP_CARDS)
    }


def _merged_rows(grid: Grid, pairs: bool) -> Rows:
    """Neighbouring totals that play alike share a row."""
    if pairs:
        return [
            (f"{_name(pair)},{_name(pair)}", [grid[pair][up] for up in UP_CARDS])
            for pair in UP_CARDS
            if pair in grid
        ]
    runs: list[tuple[list[int], list[Cell]]] = []
    for total in sorted(grid):
        cells = [grid[total][up] for up in UP_CARDS]
        if runs and runs[-1][1] == cells and runs[-1][0][-1] == total - 1 and len(set(cells)) == 1:
            runs[-1][0].append(total)
        else:
            runs.append(([total], cells))
    return [(f"{totals[0]}–{totals[-1]}" if totals[1:] else str(totals[0]), cells) for totals, cells in runs]


def _paint_grid(canvas: Canvas, x: float, y: float, title: str, rows: Rows, height: float) -> None:
    left = x + LABEL_WIDTH
    canvas.heading(title, (left, y + 20))
    for column, up in enumerate(UP_CARDS):
        canvas.text(_name(up), (left + CELL * (column + 0.5), y + 47), text.serif(17), align="centre")
    for place, (label, cells) in enumerate(rows):
        top = y + HEADER - 4 + height * place
        canvas.text(label, (left - 7, top + height / 2), text.serif(17), align="right")
        for column, cell in enumerate(cells):
            _paint_cell(canvas, FRect(left + CELL * column, top, CELL - 2, height - 2), cell)


def _paint_cell(canvas: Canvas, rect: FRect, cell: Cell) -> None:
    canvas.fill(rect, PLAYS[cell[0]][1], 3)
    canvas.text(_letters(cell), rect.center, text.bold(17), INK, "centre")


def _paint_legend(canvas: Canvas, area: FRect, cells: set[Cell]) -> None:
    x, y = area.x + LABEL_WIDTH, area.bottom - 16
    examples = {_letters(cell): cell for cell in cells}
    for letters, cell in sorted(examples.items(), key=lambda item: (list(PLAYS).index(item[1][0]), item[0])):
        _paint_cell(canvas, FRect(x, y - 13, CELL - 2, CELL - 2), cell)
        words = cell[0].title() + (
            ", else stand" if len(letters) > 1 else ", else hit" if letters in "DR" else ""
        )
        x = canvas.text(words, (x + CELL + 6, y), text.sans(16)).right + 22


def _letters(cell: Cell) -> str:
    """A small s says to stand where the first choice is not allowed."""
    else_stand = cell[0] in (Action.DOUBLE, Action.SURRENDER) and cell[-1] is Action.STAND
    return PLAYS[cell[0]][0] + "s" * else_stand


def _name(value: int) -> str:
    return "A" if value == 1 else str(value)
