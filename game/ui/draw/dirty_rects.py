"""Frames that are noted before they are painted, so that only what differs from the last one is."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager

from pygame import Rect

from game.ui.draw.canvas import Canvas, Mark
from game.ui.draw.viewport import Viewport

Remembered = dict[Hashable, list[Mark]]  # The marks of each part that was painted `once`.


class Sketch(Canvas):
    """A canvas that lists its marks, and leaves the surface alone."""

    def __init__(self, canvas: Canvas, viewport: Viewport | None = None) -> None:
        super().__init__(canvas.surface, viewport or canvas.viewport, canvas.now, canvas.ambience)
        self.marks: list[Mark] = []
        self.remembered: Remembered = {}

    def make(self, *marks: Mark) -> None:
        self.marks += marks

    def once(self, key: Hashable, paint: Callable[[Canvas], object]) -> None:
        if key in self.remembered:
            self.marks += self.remembered[key]
        else:
            first = len(self.marks)
            paint(self)
            self.remembered[key] = self.marks[first:]


class DirtyRectRenderer:
    """Paints one sketch after another. The first mark of each must cover the whole surface."""

    def __init__(self) -> None:
        self._marks: list[Mark] = []
        self._canvas: Canvas | None = None  # The one that those are on.

    def forget(self) -> None:
        """The surface no longer holds the last sketch."""
        self._marks, self._canvas = [], None

    @contextmanager
    def frame(self, canvas: Canvas, remembered: Remembered) -> Iterator[Canvas]:
        """Lend a sketch to draw the whole frame on, and then paint what has changed."""
        sketch = Sketch(canvas)
        sketch.remembered = remembered
        yield sketch
        self._paint(sketch.marks, canvas)

    def _paint(self, marks: list[Mark], canvas: Canvas) -> None:
        surface, areas = canvas.surface, [mark.area for mark in marks]
        for patch in self._patches(marks, canvas):
            surface.set_clip(patch)
            for index in patch.collidelistall(areas):
                marks[index].paint(surface, *marks[index].arguments)
        surface.set_clip(None)
        canvas.touched.clear()
        self._marks, self._canvas = marks, canvas

    def _patches(self, marks: list[Mark], canvas: Canvas) -> list[Rect]:
        """Find where marks have come or gone, and what was drawn over the last sketch, such as a toast."""
        changed = set(self._marks).symmetric_difference(marks)
        kept_before = [mark for mark in self._marks if mark not in changed]
        kept_now = [mark for mark in marks if mark not in changed]
        if self._canvas is None or self._canvas.surface is not canvas.surface or kept_before != kept_now:
            return [canvas.surface.get_rect()]
        return _merged([*self._canvas.touched, *(Rect(mark.area) for mark in changed)])


def _merged(areas: Iterable[Rect]) -> list[Rect]:
    """Join the areas that overlap, so that no pixel is painted twice."""
    patches: list[Rect] = []
    for area in areas:
        while (index := area.collidelist(patches)) >= 0:
            area = area.union(patches.pop(index))
        patches.append(area)
    return patches
