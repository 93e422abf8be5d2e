"""A table's chart as one page to print. It needs no display."""

import io
from collections.abc import Sequence
from pathlib import Path

import pygame
from msgspec import structs
from pygame import FRect, Surface

from game.engine.enums import Action, HoleCard
from game.engine.rules import Rules
from game.i18n import tr
from game.session.setup import Setup
from game.storage import files
from game.strategy.index_plays import IndexPlay
from game.strategy.results import Chart
from game.strategy.systems import HI_LO
from game.text.chart import Block, Mark, cells_in, chart_blocks, key_to, mark_of
from game.text.rules import describe_rules, table_title
from game.text.study import edge_line, edge_terms, index_guide, index_hand, index_rule
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import INK, load_themes
from game.ui.draw.viewport import Viewport
from game.ui.menus.chart import HEADER, LABEL_WIDTH, Placed, paint_block

# At 300 to the inch this fits inside the margins of both A4 and Letter.
PAGE_PIXELS = (2280, 3080)
MARGIN = 56
PAPER, GREY, RULE = "#ffffff", "#4a4d55", "#a9acb3"
SIDEBAR = 520
INDEX_PITCH = 45
# Paper and ink. Each is a clear step darker than the last, so the plays differ in black and white too.
SHADES = {
    Action.HIT: (PAPER, INK),
    Action.STAND: ("#fbdf8f", INK),
    Action.DOUBLE: ("#62bf8d", INK),
    Action.SPLIT: ("#3869b0", PAPER),
    Action.SURRENDER: ("#4a1420", PAPER),
}


def has_room_for_indices(rules: Rules) -> bool:
    """The dealer's open totals take the whole width of the page."""
    return rules.hole_card is not HoleCard.OPEN


def paint_page(table: Setup, chart: Chart, edge: float, plays: Sequence[IndexPlay]) -> Surface:
    canvas = _blank_page()
    page = canvas.bounds.inflate(-2 * MARGIN, -2 * MARGIN)
    blocks = chart_blocks(chart, table.rules, chart.columns)
    top = _paint_head(canvas, page, table, edge)
    bottom = _paint_key(canvas, page, key_to(cells_in(blocks)))
    body = FRect(page.x, top, page.w, bottom - top)
    if plays and has_room_for_indices(table.rules):
        _paint_indices(canvas, FRect(body.right - SIDEBAR, body.y, SIDEBAR, body.h), plays, table.rules)
        body.w -= SIDEBAR + 56
    _paint_blocks(canvas, body, chart, blocks)
    return canvas.surface


def save_page(page: Surface, path: Path) -> Path:
    picture = io.BytesIO()
    pygame.image.save(page, picture, "png")
    return files.export(path, picture.getvalue())


def _blank_page() -> Canvas:
    pygame.font.init()
    screen, *_ = load_themes()[0].values()
    paper = structs.replace(screen, text=INK, muted=GREY, brass=(INK, INK, INK))
    surface = Surface(PAGE_PIXELS, depth=24)
    surface.fill(PAPER)
    return Canvas(surface, Viewport(PAGE_PIXELS, paper, four_colour=False))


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
        _paint_mark(canvas, FRect(x, y - 20, 50, 40), mark)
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
        paint_block(canvas, placed, lambda square: _paint_mark(canvas, square.rect, mark_of(square.cell)))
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


def _paint_mark(canvas: Canvas, rect: FRect, mark: Mark) -> None:
    paper, ink = SHADES[mark.action]
    canvas.fill(rect, RULE if paper == PAPER else paper, 4)
    canvas.fill(rect.inflate(-2.8, -2.8), paper, 3)
    canvas.text(
        mark.letters, rect.center, text.bold(min(32, round(rect.h * 0.68))), ink, "centre", rect.w - 4
    )


def _paint_indices(canvas: Canvas, area: FRect, plays: Sequence[IndexPlay], rules: Rules) -> None:
    """List as many as fit."""
    canvas.text(tr("Index plays").upper(), (area.x, area.y + 32), text.bold(24, 2.2))
    canvas.text(tr("By the true count, the most valuable first"), (area.x, area.y + 74), text.sans(23), GREY)
    guide, style = index_guide(plays, HI_LO, rules), text.sans(22)
    foot = area.bottom - canvas.paragraph_height(guide, area.w, style)
    canvas.paragraph(guide, (area.x, foot - 6), area.w, style, GREY)
    top = area.y + 100
    for place, play in enumerate(plays[: int((foot - 16 - top) // INDEX_PITCH)]):
        y = top + INDEX_PITCH * place
        canvas.hairline(area.x, area.right, y, RULE)
        canvas.text(index_hand(play.hand), (area.x, y + INDEX_PITCH / 2), text.serif(27), width=148)
        canvas.text(index_rule(play), (area.x + 158, y + INDEX_PITCH / 2), text.sans(24), width=area.w - 158)
