"""A charm's emblem on its way to its slot, or sold and on its way to the purse."""

from typing import NamedTuple

from game.ui.draw.art import cards, emblems
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import Span, between, ease_in_out, hump


class Flight(NamedTuple):
    charm: str
    start: Point
    end: Point
    sizes: tuple[int, int]
    span: Span

    def paint(self, canvas: Canvas, now: float) -> None:
        share = ease_in_out(self.span.share(now))
        x, y = (between(start, end, share) for start, end in zip(self.start, self.end, strict=True))
        first, last = self.sizes
        emblem = emblems.charm(canvas.viewport, self.charm, first)
        zoom = between(1, last / first, share) + 0.35 * hump(share)
        canvas.put(cards.moving(emblem, zoom, 0, 1), (x, y - 70 * hump(share)))
