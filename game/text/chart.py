"""A strategy chart in rows and letters, as the terminal, the screen and the printed page all show it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.enums import Action
from game.engine.rules import Rules
from game.i18n import tr, tr_context, tr_plural
from game.strategy.advice import Holds
from game.strategy.model import ACE, Holding
from game.strategy.results import Cell, Chart, Grid
from game.text.terms import action_name

PAIRS = (2, 3, 4, 5, 6, 7, 8, 9, 10, ACE)


class Row(NamedTuple):
    """A pair, a total, or neighbouring totals that play alike, with the play in each column."""

    holds: Holds
    totals: list[int]  # For a pair, the value of one card.
    cells: list[Cell]
    cards: int = 2  # More for a hand that is one card short of the cap.

    @property
    def label(self) -> str:
        first, last = self.totals[0], self.totals[-1]
        if self.holds is Holds.PAIR:
            return f"{rank_name(first)},{rank_name(first)}"
        return str(first) if first == last else f"{first}–{last}"


class Block(NamedTuple):
    title: str
    rows: list[Row]


class Mark(NamedTuple):
    """How a play is written in a cell, and what the key says of it."""

    action: Action
    letters: str
    meaning: str


def chart_blocks(chart: Chart, rules: Rules, dealers: Sequence[Holding]) -> list[Block]:
    """Lay out the chart against some of its columns, leaving out any block with no rows."""
    # One card short of the cap, the next card is the last, so some plays differ.
    short = rules.max_cards - 1
    pairs = [pair for pair in PAIRS if pair in chart.pairs]
    blocks = [
        Block(tr("Hard totals"), _totals(Holds.HARD, chart.hard, dealers)),
        Block(tr("Soft totals"), _totals(Holds.SOFT, chart.soft, dealers)),
        Block(tr("Pairs"), [Row(Holds.PAIR, [pair], _cells(chart.pairs, pair, dealers)) for pair in pairs]),
        Block(
            tr_plural("Hard, with {count} card", "Hard, with {count} cards", short),
            _totals(Holds.HARD, _differences(chart.last_hard, chart.hard, dealers), dealers, short),
        ),
        Block(
            tr_plural("Soft, with {count} card", "Soft, with {count} cards", short),
            _totals(Holds.SOFT, _differences(chart.last_soft, chart.soft, dealers), dealers, short),
        ),
    ]
    has_aces = "A" not in rules.without
    return [block for block in blocks if block.rows and (has_aces or block.rows[0].holds is not Holds.SOFT)]


def column_name(shown: Holding) -> str:
    """Name an up card, or with an open hole card the dealer's total."""
    return rank_name(shown.hard) if shown.cards == 1 else str(shown.total)


def rank_name(value: int) -> str:
    return "A" if value == ACE else str(value)


def mark_of(cell: Cell) -> Mark:
    """Write a cell's first choice, and what to do where that is not allowed."""
    best, else_split, else_stand = cell[0], Action.SPLIT in cell[1:], cell[-1] is Action.STAND
    match best:
        case Action.DOUBLE if else_split:
            return Mark(best, tr_context("chart", "Dp"), tr("Double, else split"))
        case Action.DOUBLE if else_stand:
            return Mark(best, tr_context("chart", "Ds"), tr("Double, else stand"))
        case Action.DOUBLE:
            return Mark(best, tr_context("chart", "D"), tr("Double, else hit"))
        case Action.SURRENDER if else_split:
            return Mark(best, tr_context("chart", "Rp"), tr("Surrender, else split"))
        case Action.SURRENDER if else_stand:
            return Mark(best, tr_context("chart", "Rs"), tr("Surrender, else stand"))
        case Action.SURRENDER:
            return Mark(best, tr_context("chart", "R"), tr("Surrender, else hit"))
        case Action.SPLIT:
            return Mark(best, tr_context("chart", "P"), action_name(best))
        case Action.STAND:
            return Mark(best, tr_context("chart", "S"), action_name(best))
    return Mark(best, tr_context("chart", "H"), action_name(best))


def key_to(cells: Iterable[Cell]) -> list[Mark]:
    """List the marks that these cells use."""
    return sorted(set(map(mark_of, cells)), key=lambda mark: (list(Action).index(mark.action), mark.letters))


def cells_in(blocks: Iterable[Block]) -> list[Cell]:
    return [cell for block in blocks for row in block.rows for cell in row.cells]


def _cells(grid: Grid, total: int, dealers: Sequence[Holding]) -> list[Cell]:
    return [grid[total][shown] for shown in dealers]


def _differences(grid: Grid, usual: Grid, dealers: Sequence[Holding]) -> Grid:
    return {
        total: row
        for total, row in grid.items()
        if total not in usual or any(row[shown][-1] != usual[total][shown][-1] for shown in dealers)
    }


def _totals(holds: Holds, grid: Grid, dealers: Sequence[Holding], cards: int = 2) -> list[Row]:
    rows: list[Row] = []
    for total in sorted(grid):
        cells = _cells(grid, total, dealers)
        if rows and rows[-1].cells == cells and rows[-1].totals[-1] == total - 1 and len(set(cells)) == 1:
            rows[-1].totals.append(total)
        else:
            rows.append(Row(holds, [total], cells, cards))
    return rows
