"""The chart as a map of what a person knows, with a cursor on one square."""

import math
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from pygame import FRect

from game.engine.enums import Action
from game.i18n import tr
from game.modes.drills.memory import KNOWN
from game.strategy.advice import Situation
from game.text.chart import mark_of
from game.ui.draw import text
from game.ui.draw.art import shapes
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.theme import mix
from game.ui.input.devices import Key
from game.ui.menus.chart import COLOURS, Placed, Square, paint_block, paint_mark
from game.ui.widgets.base import Widget

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Grasp(Enum):
    UNASKED = auto()  # No drill asks this hand.
    UNTRIED = auto()
    SHAKY = auto()
    KNOWN = auto()


@dataclass(frozen=True)
class Knowledge:
    drilled: Container[Situation]
    strengths: Mapping[Situation, float]

    def grasp_of(self, square: Square) -> Grasp:
        """A square that stands for several totals is as well known as the weakest that has been tried."""
        asked = [each for each in situations_of(square) if each in self.drilled and square.row.cards == 2]
        tried = [self.strengths[each] for each in asked if each in self.strengths]
        if not tried:
            return Grasp.UNTRIED if asked else Grasp.UNASKED
        return Grasp.KNOWN if min(tried) >= KNOWN else Grasp.SHAKY


@dataclass(eq=False)
class ChartMap(Widget):
    blocks: Sequence[Placed]
    knowledge: Knowledge
    cursor: Square
    move: Callable[[Square], object]

    def activate(self) -> None:
        """Go on to the next square that is not yet known."""
        squares = squares_in(self.blocks)
        after = squares.index(self.cursor) + 1
        for wanted in (Grasp.SHAKY, Grasp.UNTRIED):
            for square in squares[after:] + squares[:after]:
                if self.knowledge.grasp_of(square) is wanted:
                    self.move(square)
                    return

    def click(self, at: Point) -> None:
        self.drag(at)

    def drag(self, at: Point) -> None:
        for square in squares_in(self.blocks):
            if square.rect.inflate(2, 2).collidepoint(at):
                self.move(square)

    def on_key(self, key: Key) -> bool:
        if key.name not in _DIRECTIONS:
            return False
        nearest = min(squares_in(self.blocks), key=lambda square: self._distance(square, key.name))
        if self._distance(nearest, key.name) == math.inf:
            return key.name in ("left", "down")  # No other control lies that way.
        self.move(nearest)
        return True

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        for placed in self.blocks:
            paint_block(canvas, placed, lambda square: self._paint_square(canvas, square))
        rect, colour = self.cursor.rect, canvas.theme.text if focus else canvas.theme.muted
        for reach in (6, 8, 10) if focus else (6,):
            ring = shapes.outline(canvas.viewport, round(rect.w) + reach, round(rect.h) + reach, colour)
            canvas.put(ring, rect.center)

    def _paint_square(self, canvas: Canvas, square: Square) -> None:
        _paint_grasp(canvas, square.rect, square.cell, self.knowledge.grasp_of(square))

    def _distance(self, square: Square, arrow: str) -> float:
        """Up and down keep to a column, and sideways crosses to the nearest row of the next block."""
        x, y = _DIRECTIONS[arrow]
        across, down = square.rect.x - self.cursor.rect.x, square.rect.y - self.cursor.rect.y
        ahead, aside = across * x + down * y, abs(across * y + down * x)
        return math.inf if ahead < 1 or (y and aside > 1) else ahead + aside


def squares_in(blocks: Sequence[Placed]) -> list[Square]:
    return [square for placed in blocks for square in placed.squares()]


def situations_of(square: Square) -> list[Situation]:
    return [Situation.against(square.row.holds, total, square.shown) for total in square.row.totals]


def grasp_name(grasp: Grasp) -> str:
    return {
        Grasp.UNASKED: tr("Not in the drills"),
        Grasp.UNTRIED: tr("Not tried yet"),
        Grasp.SHAKY: tr("Missed or slow"),
        Grasp.KNOWN: tr("Known"),
    }[grasp]


def paint_grasp_sample(canvas: Canvas, grasp: Grasp, left: Point) -> FRect:
    """Paint a square as it looks with that grasp, and its name. Return the room that the name took."""
    x, y = left
    _paint_grasp(canvas, FRect(x, y - 13, 27, 27), (Action.HIT,), grasp)
    return canvas.text(grasp_name(grasp), (x + 34, y), text.sans(16), width=130)


def _paint_grasp(canvas: Canvas, rect: FRect, cell: tuple[Action, ...], grasp: Grasp) -> None:
    """Known is solid, shaky is framed with a corner marked, and the rest is faint."""
    mark, ground = mark_of(cell), canvas.theme.panel[1]
    if grasp is Grasp.KNOWN:
        paint_mark(canvas, rect, mark)
        return
    colour = COLOURS[mark.action]
    if grasp is Grasp.SHAKY:
        canvas.fill(rect, colour, 3)
        canvas.fill(rect.inflate(-5, -5), ground, 2)
        canvas.fill(FRect(rect.right - 8, rect.y, 8, 8), colour, 2)
    else:
        canvas.fill(rect, mix(ground, colour, 0.17), 3)
    canvas.text(mark.letters, rect.center, text.bold(17), colour, "centre")
