"""A page that shows a collection: a grid of emblems, and the one in focus at full size beside it."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect, Surface

from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import emblems, svg
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span
from game.ui.draw.viewport import Viewport, cached
from game.ui.frames import Page
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Tile
from game.ui.widgets.meter import paint_meter

GRID = FRect(70, 150, 1070, 700)
SHOWCASE = FRect(1160, 150, 370, 700)
GAP = 8
DEAL_SECONDS = 0.35  # The pieces appear in turn, since painting them all would stall the first frame.
LARGE = 210
PORTRAIT_TINT = "#59615d"
# Where the showcase's lines go.
MIDDLE = SHOWCASE.centerx
LINE = SHOWCASE.inflate(-56, 0)
STAND = (MIDDLE, SHOWCASE.y + 160)


class CollectionPage(Page):
    """Each piece is known by its id, which is also its tile's."""

    def __init__(self, app: App, pieces: Sequence[str], rows: int) -> None:
        super().__init__(app)
        self._pieces, self._rows = pieces, rows
        self._shown = self.focus_id = pieces[0]
        self._dealing = Span(app.time, DEAL_SECONDS)

    @property
    def moving(self) -> bool:
        return super().moving or self._dealing.running(self.app.time)

    @abstractmethod
    def paint_tile(self, piece: str, canvas: Canvas, rect: FRect) -> None: ...

    @abstractmethod
    def paint_showcase(self, piece: str, canvas: Canvas) -> None: ...

    def place(self, index: int) -> FRect:
        """The room for one tile, counting along the rows."""
        columns = -(-len(self._pieces) // self._rows)
        across, down = (GRID.w + GAP) / columns, (GRID.h + GAP) / self._rows
        row, column = divmod(index, columns)
        return FRect(GRID.x + across * column, GRID.y + down * row, across - GAP, down - GAP)

    def build(self) -> list[Widget]:
        show = partial(setattr, self, "focus_id")
        tiles = [
            Tile(
                piece,
                self.place(index),
                partial(show, piece),
                contents=partial(self._paint_once_dealt, index),
            )
            for index, piece in enumerate(self._pieces)
        ]
        return [*tiles, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.focus_id in self._pieces:
            self._shown = self.focus_id
        canvas.plaque(SHOWCASE)
        self.paint_showcase(self._shown, canvas)

    def _paint_once_dealt(self, index: int, canvas: Canvas, rect: FRect) -> None:
        if index < self._dealing.share(canvas.now) * len(self._pieces):
            self.paint_tile(self._pieces[index], canvas, rect)


def paint_tally(canvas: Canvas, words: str, share: float) -> None:
    """Say in the top corner how much of the collection has been gathered."""
    canvas.text(words, (SHOWCASE.right, 72), text.serif(26), canvas.theme.gold, "right", 340)
    paint_meter(canvas, FRect(SHOWCASE.right - 280, 98, 280, 8), share)


def paint_rays(canvas: Canvas, size: float, at: tuple[float, float]) -> None:
    canvas.put(emblems.sunburst(canvas.viewport, size, canvas.theme.brass[1]), at)


def portrait(viewport: Viewport, character: str, size: float, *, is_lit: bool) -> Surface:
    if is_lit:
        return emblems.portrait(viewport, character, size)
    return unlit(viewport, f"portraits/{character}", size, PORTRAIT_TINT)


@cached
def unlit(viewport: Viewport, art: str, size: float, tint: str) -> Surface:
    """An emblem of `assets/art` without its colours, and no brighter than the tint."""
    sprite = pygame.transform.grayscale(svg.rasterise(svg.art(art), 100, 100, viewport.scale * size / 100))
    sprite.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return sprite
