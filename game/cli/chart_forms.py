"""A chart for other programs, as JSON and as CSV. Nothing in either is translated."""

import csv
import io

from game.console.reply import Json
from game.engine.enums import Action
from game.strategy.model import ACE, Holding
from game.strategy.results import Cell, Chart, Grid
from game.text.chart import PAIRS, rank_name
from game.text.study import spelt_total

_LETTERS = {Action.HIT: "H", Action.STAND: "S", Action.DOUBLE: "D", Action.SPLIT: "P", Action.SURRENDER: "U"}


def chart_json(chart: Chart) -> Json:
    grids = _grids(chart)
    if chart.columns[0].cards == 1:
        heads: dict[str, object] = {"up_cards": [shown.hard for shown in chart.columns]}
    else:
        heads = {"dealer_totals": [*map(_head, chart.columns)]}
    cells = {cell for grid in grids.values() for row in grid.values() for cell in row.values()}
    codes = dict(sorted((_code(cell), ", else ".join(_choices(cell))) for cell in cells))
    rows = {
        name: {total: [_code(row[shown]) for shown in chart.columns] for total, row in grid.items()}
        for name, grid in grids.items()
    }
    return Json.of({**heads, "codes": codes, **rows})


def chart_csv(chart: Chart) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["kind", "hand", *map(_head, chart.columns)])
    for name, grid in _grids(chart).items():
        for total, row in grid.items():
            hand = f"{rank_name(total)},{rank_name(total)}" if name == "pairs" else total
            writer.writerow([name, hand, *(_code(row[shown]) for shown in chart.columns)])
    return text.getvalue().encode()


def _grids(chart: Chart) -> dict[str, Grid]:
    """Hard 4 and soft 12 are always pairs, so where pairs have rows they need none of their own."""
    grids = {
        "hard": {total: row for total, row in chart.hard.items() if total != 4 or 2 not in chart.pairs},
        "soft": {total: row for total, row in chart.soft.items() if total != 12 or ACE not in chart.pairs},
        "pairs": {pair: chart.pairs[pair] for pair in PAIRS if pair in chart.pairs},
    }
    return grids | ({"last_hard": chart.last_hard, "last_soft": chart.last_soft} if chart.last_hard else {})


def _head(shown: Holding) -> str:
    return rank_name(shown.hard) if shown.cards == 1 else spelt_total(shown.total, shown.soft)


def _choices(cell: Cell) -> Cell:
    """Keep the first choice, and what to do where that is not allowed."""
    return (cell[0], Action.SPLIT if Action.SPLIT in cell[1:] else cell[-1]) if cell[1:] else cell


def _code(cell: Cell) -> str:
    return "".join(_LETTERS[action] for action in _choices(cell)).capitalize()
