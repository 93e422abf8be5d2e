"""A table's chart as one page to print. It needs no display."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from game.engine.enums import HoleCard
from game.engine.rules import Rules
from game.i18n import tr
from game.session.setup import Setup
from game.strategy.index_plays import IndexPlay
from game.strategy.results import Chart
from game.strategy.systems import System
from game.text.chart import Block, Mark, cells_in, chart_blocks, key_to, mark_of
from game.text.rules import describe_rules, table_title
from game.text.study import edge_line, edge_terms
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import INK
from game.ui.menus.chart import HEADER, LABEL_WIDTH, Placed, paint_block
from game.ui.practice.paper import GREY, blank_page, paint_mark
from game.ui.practice.printed_indices import paint_indices

MARGIN = 56

# Paints a band across the top of an area, and returns where the band ends.
Inset = Callable[[Canvas, FRect], float]


class Sheet(NamedTuple):
    """What a page shows."""

    table: Setup
    chart: Chart
    edge: float
    system: System
    plays: Sequence[IndexPlay]  # Those in force, if the page has room for them.


def has_room_for_indices(rules: Rules) -> bool:
    """The dealer's open totals take the whole width of the page."""
    return rules.hole_card is not HoleCard.OPEN


def paint_page(sheet: Sheet, inset: Inset | None = None) -> Surface:
    canvas, chart, rules = blank_page(), sheet.chart, sheet.table.rules
    page = canvas.bounds.inflate(-2 * MARGIN, -2 * MARGIN)
    blocks = chart_blocks(chart, rules, chart.columns)
    top = _paint_head(canvas, page, sheet.table, sheet.edge)
    # An index play can call for a mark that the chart lacks.
    called_for = [(action,) for play in sheet.plays for action in (play.play, play.otherwise)]
    cells = cells_in(blocks) + [cell for cell in called_for if cell[0] in rules.plays]
    bottom = _paint_key(canvas, page, key_to(cells))
    if inset:
        top = inset(canvas, FRect(page.x, top, page.w, bottom - top))
    body = FRect(page.x, top, page.w, bottom - top)
    if sheet.plays:
        body.w = paint_indices(canvas, body, sheet.plays, sheet.system, rules) - 48 - body.x
    _paint_blocks(canvas, body, chart, blocks)
    return canvas.surface


def _paint_head(canvas: Canvas, page: FRect, table: Setup, edge: float) -> float:
    """Paint the table's name, edge and rules, and return where they end."""
    canvas.text(tr("Velvet Blackjack strategy chart").upper(), (page.x, page.y + 10), text.bold(20, 3), GREY)
    canvas.text(
        table_title(table.table, table.name), (page.x, page.y + 68), text.serif(66), width=page.w - 580
    )
    canvas.text(edge_line(edge), (page.right, page.y + 44), text.serif(44), align="right", width=550)
    canvas.text(edge_terms(table.rules), (page.right, page.y + 88), text.sans(23), GREY, "right", 550)
    x, y, style = page.x, page.y + 142, text.sans(26)
    for phrase in describe_rules(table.rules):
        if x + 24 + canvas.measure(phrase, style) > page.right:
            x, y = page.x, y + style.leading + 2
        canvas.fill(FRect(x + 2, y - 4, 9, 9), GREY, 5)
        x = canvas.text(phrase, (x + 22, y), style).right + 28
    canvas.fill(FRect(page.x, y + 34, page.w, 3), INK)
    return y + 48


def _paint_key(canvas: Canvas, page: FRect, marks: Sequence[Mark]) -> float:
    """Paint the key along the foot of the page, and return where it starts."""
    across = len(marks) if len(marks) <= 6 else (len(marks) + 1) // 2
    top, style = page.bottom - 52 * (1 + (len(marks) > across)), text.sans(25)
    canvas.fill(FRect(page.x, top - 14, page.w, 3), INK)
    x, y = page.x, top + 30
    for place, mark in enumerate(marks):
        if place == across:
            x, y = page.x, y + 52
        paint_mark(canvas, FRect(x, y - 20, 50, 40), mark)
        x = canvas.text(mark.meaning, (x + 62, y), style).right + 36
    return top - 30


def _paint_blocks(canvas: Canvas, area: FRect, chart: Chart, blocks: Sequence[Block]) -> None:
    rows = sum(len(block.rows) for block in blocks)
    zoom = min(1.6, area.h / (HEADER * len(blocks) + 22 * rows))
    width = (area.w - LABEL_WIDTH * zoom) / len(chart.columns)
    height = min(72, (area.h - HEADER * zoom * len(blocks)) / rows)
    y = area.y
    for block in blocks:
        placed = Placed(block, chart.columns, (area.x, y), (width, height), zoom)
        paint_block(canvas, placed, lambda square: paint_mark(canvas, square.rect, mark_of(square.cell)))
        _paint_column_notes(canvas, placed)
        y = placed.bottom


def _paint_column_notes(canvas: Canvas, placed: Placed) -> None:
    """Say what the columns are, and part the dealer's soft totals from the hard."""
    squares, style = list(placed.squares()), text.sans(14 * placed.zoom)
    y, right = placed.at[1] + 20 * placed.zoom, squares[-1].rect.right
    if squares[0].shown.cards == 1:
        canvas.text(tr("Dealer’s up card"), (right, y), style, GREY, "right")
        return
    if soft := next((square.rect for square in squares if square.shown.soft), None):
        canvas.fill(FRect(soft.x - 3, y - 10, 4, squares[-1].rect.bottom - y + 10), INK)
        canvas.text(tr("Dealer’s soft total"), (soft.x + 14, y), style, GREY)
        right = soft.x - 16
    canvas.text(tr("Dealer’s hard total"), (right, y), style, GREY, "right")
