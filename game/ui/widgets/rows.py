"""A scrolling list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from game.i18n import tr
from game.ui.draw import text
from game.ui.draw.canvas import Align, Canvas, Point
from game.ui.draw.motion import clamp
from game.ui.input.devices import Key
from game.ui.widgets.base import Widget

BAR_ROOM = 22

_T = TypeVar("_T")


@dataclass
class Scroll:
    """Where a list stands. The scene keeps this, as the list itself is rebuilt."""

    first: int = 0
    cursor: int = 0


@dataclass(eq=False)
class Rows(Widget, Generic[_T]):
    """A scrolling list. It asks only for the visible rows, so it can be of any length."""

    scroll: Scroll
    items: Sequence[_T]
    row_height: float
    paint_row: Callable[[Canvas, FRect, _T], object]
    open: Callable[[_T], object] | None = None
    click_opens: bool = True
    label: str = field(default="", kw_only=True)  # The rows hold its words.

    def __post_init__(self) -> None:
        self.scroll.cursor = max(0, min(self.scroll.cursor, len(self.items) - 1))
        self.roll(0)

    @property
    def visible(self) -> int:
        return int(self.rect.h // self.row_height)

    def roll(self, rows: int) -> None:
        self.scroll.first = max(0, min(self.scroll.first + rows, len(self.items) - self.visible))

    def go_to(self, row: int) -> None:
        scroll = self.scroll
        scroll.cursor = max(0, min(row, len(self.items) - 1))
        scroll.first = max(scroll.cursor - self.visible + 1, min(scroll.first, scroll.cursor))

    def activate(self) -> None:
        if self.open and self.items:
            self.open(self.items[self.scroll.cursor])

    def on_key(self, key: Key) -> bool:
        steps = {"up": -1, "down": 1, "pageup": -self.visible, "pagedown": self.visible}
        steps |= {"home": -len(self.items), "end": len(self.items)}
        before = self.scroll.cursor
        if key.name in steps:
            self.go_to(before + steps[key.name])
        return self.scroll.cursor != before

    def drag(self, at: Point) -> None:
        if self._on_bar(at):
            share = clamp((at[1] - self.rect.y) / self.rect.h)
            self.roll(round(share * len(self.items) - self.visible / 2) - self.scroll.first)

    def click(self, at: Point) -> None:
        place = int((at[1] - self.rect.y) // self.row_height)
        if not self._on_bar(at) and place < self.visible and self.scroll.first + place < len(self.items):
            self.go_to(self.scroll.first + place)
            if self.click_opens:
                self.activate()

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        rect, first = self.rect, self.scroll.first
        for place, item in enumerate(self.items[first : first + self.visible]):
            area = FRect(rect.x, rect.y + place * self.row_height, rect.w - BAR_ROOM, self.row_height)
            if first + place == self.scroll.cursor and (focus or not self.click_opens):
                canvas.plaque(area, "lit" if focus else "well")
            else:
                canvas.hairline(area.x + 12, area.right - 12, area.bottom - 1)
            self.paint_row(canvas, area.inflate(-40, 0), item)
        if len(self.items) > self.visible:
            track = FRect(rect.right - 10, rect.y, 8, rect.h)
            length = max(36, track.h * self.visible / len(self.items))
            top = track.y + (track.h - length) * first / (len(self.items) - self.visible)
            canvas.fill(track, canvas.theme.rule, 4)
            canvas.fill(FRect(track.x, top, track.w, length), canvas.theme.brass[1], 4)

    def _on_bar(self, at: Point) -> bool:
        return at[0] >= self.rect.right - BAR_ROOM


class Column(NamedTuple):
    heading: str  # Marked with `translatable`.
    x: float  # From the left of a row.


def paint_headings(canvas: Canvas, columns: Sequence[Column], left: Point, align: Align = "left") -> None:
    for column in columns:
        canvas.heading(tr(column.heading), (left[0] + column.x, left[1]), align)


def cell_positions(columns: Sequence[Column], left: Point) -> list[Point]:
    """Where each column's text goes in the row that starts at `left`."""
    return [(left[0] + column.x, left[1]) for column in columns]


def paint_empty(canvas: Canvas, area: FRect, title: str, advice: str) -> None:
    """Draw what stands in for a list that has no rows yet."""
    x, y = area.center
    for place, suit in enumerate("shdc"):
        canvas.suit(suit, 34, canvas.theme.brass[1], (x - 75 + 50 * place, y - 80))
    canvas.text(title, (x, y - 14), text.serif(32), canvas.theme.gold, "centre")
    canvas.paragraph(advice, (x, y + 22), 640, text.sans(20), canvas.theme.muted, "centre")
