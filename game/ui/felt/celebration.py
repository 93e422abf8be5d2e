"""The parts of a big win: a gilded figure, rays and a shower of chips."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import pygame
from msgspec import Struct
from pygame import Surface

from game.engine.money import DOLLAR, dollars
from game.ui.draw.art import chips, emblems, shapes, titles
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import Span, clamp, ease_out, overshoot
from game.ui.draw.viewport import Viewport, cached
from game.ui.felt.wins import Size

FIGURE_HEIGHTS = {Size.PLAIN: 60, Size.GOOD: 78, Size.BIG: 100, Size.HUGE: 124}
RAYS_WIDTH = 560
GRAVITY = 1500
_CHIP_VALUES = (5, 25, 100, 500)
_TUMBLES = 8  # Pictures of a chip in half a turn.


def draw_figure(canvas: Canvas, words: str, at: Point, height: float, alpha: float = 1.0) -> None:
    """Draw a gilded figure a sign at a time, so that counting it up paints nothing new."""
    viewport = canvas.viewport
    signs = [titles.gilded(viewport, sign, height) for sign in words]
    x = at[0] - sum(sign.width for sign in signs) / viewport.scale / 2
    for sign in signs:
        canvas.put(sign, (x, at[1]), "left", alpha)
        x += sign.width / viewport.scale


class Winnings(Struct, frozen=True):
    """An amount that counts up, over a shade that hides the felt's lettering."""

    cents: int
    size: Size
    at: Point
    span: Span

    def draw(self, canvas: Canvas, now: float) -> None:
        share = self.span.share(now)
        alpha, counted = clamp(8 * min(share, 1 - share)), ease_out(clamp(share / 0.4))
        cents = self.cents if counted == 1 else round(self.cents * counted / DOLLAR) * DOLLAR
        canvas.put(_shade(canvas.viewport), self.at, alpha=alpha)
        at = self.at[0], self.at[1] + 36 * (1 - overshoot(clamp(6 * share)))
        draw_figure(canvas, dollars(max(DOLLAR, cents), signed=True), at, FIGURE_HEIGHTS[self.size], alpha)


class Rays(Struct, frozen=True):
    at: Point
    span: Span

    def draw(self, canvas: Canvas, now: float) -> None:
        share = self.span.share(now)
        canvas.put(_rays(canvas.viewport), self.at, alpha=min(10 * share, 2 * (1 - share)))


class Shower(Struct, frozen=True):
    """A fountain of tumbling chips."""

    at: Point
    span: Span
    count: int
    spread: float

    def draw(self, canvas: Canvas, now: float) -> None:
        random, share = Random(self.count).random, self.span.share(now)
        for chip in range(self.count):
            age = (share - 0.3 * chip / self.count) * self.span.seconds
            sideways = self.spread * (2 * random() - 1)
            upwards = 480 + 480 * random()
            spin = 10 + 20 * random()
            if age > 0:
                value = _CHIP_VALUES[chip % len(_CHIP_VALUES)]
                sprite = _tumbling(canvas.viewport, value, int(chip + spin * age) % _TUMBLES)
                at = self.at[0] + sideways * age, self.at[1] - upwards * age + GRAVITY * age * age / 2
                canvas.put(sprite, at, alpha=6 * (1 - share))


def kick(span: Span, now: float) -> float:
    """How far the whole table is knocked downwards."""
    share = span.share(now)
    return 12 * (1 - share) ** 2 * math.sin(share * 6 * math.pi)


def painters() -> Iterator[Callable[[Viewport], Surface]]:
    """List what is worth painting ahead, because a celebration needs it all in one frame."""
    yield _rays
    yield _shade
    for value in _CHIP_VALUES:
        yield partial(_tumbling, value=value, step=0)


def _rays(viewport: Viewport) -> Surface:
    return emblems.sunburst(viewport, RAYS_WIDTH, viewport.theme.gold)


def _shade(viewport: Viewport) -> Surface:
    return shapes.glow(viewport, 560, 96, viewport.theme.panel[1], 60)


@cached
def _tumbling(viewport: Viewport, value: int, step: int) -> Surface:
    face, turn = chips.top(viewport, value, 46), math.pi * step / _TUMBLES
    edge_on = face.width, max(1, round(face.height * max(0.22, abs(math.cos(turn)))))
    return pygame.transform.rotozoom(pygame.transform.smoothscale(face, edge_on), math.degrees(turn), 1)
