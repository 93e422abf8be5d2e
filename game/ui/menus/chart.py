"""A strategy chart in colour. Every cell has its letter too."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from pygame import FRect

from game.engine.enums import Action
from game.engine.rules import Rules
from game.i18n import tr
from game.strategy.model import Holding, Pack, unbust_hands
from game.strategy.results import Cell, Chart
from game.text.chart import Block, Mark, Row, chart_blocks, column_name, key_to, mark_of
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.theme import INK
from game.ui.widgets.rows import paint_empty

HEADER = 66
LABEL_WIDTH = 50
KEY_HEIGHT = 44
NARROWEST_HEADING = 320  # A block's title and the note on its columns, which a thin deck has few of.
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


class Square(NamedTuple):
    """One cell of the chart, in its place."""

    rect: FRect
    row: Row
    shown: Holding
    cell: Cell


class Placed(NamedTuple):
    """A block in its place. `zoom` enlarges its lettering and margins."""

    block: Block
    dealers: Sequence[Holding]
    at: Point
    cell_size: tuple[float, float]
    zoom: float = 1.0

    @property
    def bottom(self) -> float:
        return self.at[1] + HEADER * self.zoom + self.cell_size[1] * len(self.block.rows)

    def squares(self) -> Iterator[Square]:
        (x, y), (width, height) = self.at, self.cell_size
        left, top = x + LABEL_WIDTH * self.zoom, y + (HEADER - 4) * self.zoom
        for place, row in enumerate(self.block.rows):
            for column, (shown, cell) in enumerate(zip(self.dealers, row.cells, strict=True)):
                rect = FRect(left + width * column, top + height * place, width - 2, height - 2)
                yield Square(rect, row, shown, cell)


def page_names(rules: Rules) -> dict[DealerPage, str]:
    """Leave out any page whose totals the table's cards cannot make."""
    names = {
        DealerPage.LOW: tr("Dealer has 4–11"),
        DealerPage.HIGH: tr("Dealer has hard 12–20"),
        DealerPage.SOFT: tr("Dealer has a soft total"),
    }
    hands = (Holding().plus(cards) for cards in unbust_hands(Pack.full(rules).values, 2))
    dealt = {_page_of(shown) for shown in hands if not shown.is_blackjack}
    return {page: name for page, name in names.items() if page in dealt}


def first_page(rules: Rules) -> DealerPage:
    return next(iter(page_names(rules)))


def paint_chart(canvas: Canvas, area: FRect, chart: Chart, rules: Rules, page: DealerPage) -> None:
    """Paint the chart against every up card, or against one page of the dealer's totals."""
    blocks = lay_out(area, chart, rules, page)
    for placed in blocks:
        paint_block(canvas, placed, lambda square: paint_mark(canvas, square.rect, mark_of(square.cell)))
    paint_key(canvas, area, blocks)


def paint_closed(canvas: Canvas, area: FRect) -> None:
    """Say why there is no chart while a night's hand is open."""
    advice = tr("Finish the night’s hand to open them, or spend a hint.")
    paint_empty(canvas, area, tr("The charts are closed while a hand is open"), advice)


def lay_out(area: FRect, chart: Chart, rules: Rules, page: DealerPage) -> list[Placed]:
    """Put the blocks in three columns, leaving room for the key under them."""
    dealers = [shown for shown in chart.columns if shown.cards == 1 or _page_of(shown) is page]
    columns: list[list[Block]] = [[], [], []]
    for block in chart_blocks(chart, rules, dealers):
        min(columns, key=_row_count).append(block)
    room = area.h - KEY_HEIGHT
    fitting = [(room - HEADER * len(column)) / _row_count(column) for column in columns if column]
    cell_size = min(44, (area.w / 3 - LABEL_WIDTH - 20) // len(dealers)), min(44, *fitting)
    placed: list[Placed] = []
    for place, column in enumerate(columns):
        y = area.y
        for block in column:
            placed.append(Placed(block, dealers, (area.x + place * (area.w / 3 + 8), y), cell_size))
            y = placed[-1].bottom
    return placed


def paint_block(canvas: Canvas, placed: Placed, paint_square: Callable[[Square], object]) -> None:
    (x, y), zoom = placed.at, placed.zoom
    heading, style = text.bold(15 * zoom, 2.2), text.serif(17 * zoom)
    canvas.text(
        placed.block.title.upper(), (x + LABEL_WIDTH * zoom, y + 20 * zoom), heading, canvas.theme.brass[1]
    )
    for square in placed.squares():
        rect = square.rect
        if square.row is placed.block.rows[0]:
            canvas.text(column_name(square.shown), (rect.centerx, y + 47 * zoom), style, align="centre")
        if square.shown == placed.dealers[0]:
            canvas.text(square.row.label, (rect.x - 7 * zoom, rect.centery), style, align="right")
        paint_square(square)


def paint_mark(canvas: Canvas, rect: FRect, mark: Mark) -> None:
    canvas.fill(rect, COLOURS[mark.action], 3)
    canvas.text(mark.letters, rect.center, text.bold(17), INK, "centre")


def paint_key(canvas: Canvas, area: FRect, blocks: Sequence[Placed]) -> None:
    """Say what the marks mean, and over the first block what the columns are."""
    *_, last = blocks[0].squares()
    if last.shown.cards == 1:
        x, y = blocks[0].at
        at = max(last.rect.right, x + NARROWEST_HEADING), y + 20
        canvas.text(tr("Dealer’s up card"), at, text.sans(15), canvas.theme.muted, "right", 140)
    x, y = area.x + LABEL_WIDTH, area.bottom - 16
    marks = key_to(square.cell for placed in blocks for square in placed.squares())
    words = sum(canvas.measure(mark.meaning, text.sans(16)) for mark in marks)
    squeeze = min(1, (area.right - x - 50 * len(marks)) / words)
    for mark in marks:
        paint_mark(canvas, FRect(x, y - 13, 27, 27), mark)
        width = squeeze * canvas.measure(mark.meaning, text.sans(16)) + 1
        x = canvas.text(mark.meaning, (x + 34, y), text.sans(16), width=width).right + 16


def _page_of(shown: Holding) -> DealerPage:
    if shown.soft:
        return DealerPage.SOFT
    return DealerPage.LOW if shown.total < 12 else DealerPage.HIGH


def _row_count(column: list[Block]) -> int:
    return sum(len(block.rows) for block in column)
