"""Drawing in layout units."""

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

import pygame
from pygame import FRect, Rect, Surface

from game.engine.cards import Card
from game.ui.draw import text as texts
from game.ui.draw.art import cards, shapes, svg
from game.ui.draw.text import Type
from game.ui.draw.viewport import Viewport

Point: TypeAlias = svg.Point
Align: TypeAlias = Literal["left", "centre", "right"]
Ink: TypeAlias = str | None  # None leaves the colour to the theme.

_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Mark(NamedTuple):
    """One thing drawn. Equal marks give equal pixels."""

    area: tuple[int, int, int, int]  # The pixels that it may change.
    paint: Callable[..., object]  # It is given the surface, and then the arguments.
    arguments: tuple[Hashable, ...]


class Canvas:
    """One frame. Positions are the middle of a thing, unless it is aligned left or right."""

    def __init__(self, surface: Surface, viewport: Viewport, now: float = 0.0, ambience: float = 0.0) -> None:
        self.surface = surface
        self.viewport = viewport
        self.theme = viewport.theme
        self.bounds = viewport.bounds
        self.now = now
        self.ambience = ambience  # 1 just after an input, winding down to 0.
        self.touched: list[Rect] = []  # The pixels drawn on so far.

    def make(self, *marks: Mark) -> None:
        for mark in marks:
            mark.paint(self.surface, *mark.arguments)
            self.touched.append(Rect(mark.area))

    def once(self, key: Hashable, paint: Callable[["Canvas"], object]) -> None:
        """Paint something that a sketch may repeat for as long as the key stays the same."""
        paint(self)

    def put(self, sprite: Surface, at: Point, align: Align = "centre", alpha: float = 1.0) -> None:
        x, y = self.viewport.to_pixels(*at)
        corner = round(x - sprite.width * _SHIFT[align]), round(y - sprite.height / 2)
        if alpha > 0:
            self.make(Mark((*corner, *sprite.size), _blit, (sprite, corner, min(255, round(255 * alpha)))))

    def repeat_down(self, strip: Surface) -> None:
        """Cover the window with a strip that is as wide as it."""
        self.make(Mark((0, 0, *self.surface.size), _repeat_down, (strip,)))

    def text(
        self,
        text: str,
        at: Point,
        style: Type,
        colour: Ink = None,
        align: Align = "left",
        width: float | None = None,
        alpha: float = 1.0,
    ) -> FRect:
        """Draw one line, fitted to `width`, and return the room that it took."""
        sprite = texts.lettering(self.viewport, text, style, colour or self.theme.text, width)
        self.put(sprite, at, align, alpha)
        taken = sprite.width / self.viewport.scale
        return FRect(at[0] - taken * _SHIFT[align], at[1] - style.size / 2, taken, style.size)

    def paragraph(
        self, text: str, at: Point, width: float, style: Type, colour: Ink = None, align: Align = "left"
    ) -> float:
        """Draw wrapped lines downwards from the top edge `at`, and return the bottom edge."""
        x, y = at
        for line in texts.wrap(self.viewport, text, style, width):
            self.text(line, (x, y + style.leading / 2), style, colour, align)
            y += style.leading
        return y

    def level_paragraph(
        self, text: str, at: Point, width: float, style: Type, colour: Ink = None, align: Align = "left"
    ) -> None:
        """Draw wrapped lines with their middle level with `at`."""
        x, y = at
        top = y - self.paragraph_height(text, width, style) / 2
        self.paragraph(text, (x, top), width, style, colour, align)

    def paragraph_height(self, text: str, width: float, style: Type) -> float:
        return len(texts.wrap(self.viewport, text, style, width)) * style.leading

    def measure(self, text: str, style: Type) -> float:
        return texts.measure(self.viewport, text, style)

    def heading(self, text: str, at: Point, align: Align = "left") -> FRect:
        return self.text(text.upper(), at, texts.HEADING, self.theme.brass[1], align)

    def key_cap(self, key: str, right: Point, colour: Ink = None) -> FRect:
        colour = colour or self.theme.muted
        width = max(26, round(self.measure(key, texts.bold(15))) + 14)
        self.put(shapes.outline(self.viewport, width, 26, colour), right, "right")
        self.text(key, (right[0] - width / 2, right[1]), texts.bold(15), colour, "centre")
        return FRect(right[0] - width, right[1] - 13, width, 26)

    def plaque(self, rect: FRect, finish: shapes.Finish = "panel", alpha: float = 1.0) -> None:
        self.put(shapes.plaque(self.viewport, round(rect.w), round(rect.h), finish), rect.center, alpha=alpha)

    def glow(self, rect: FRect, alpha: float = 1.0) -> None:
        if alpha > 0:
            sprite = shapes.glow(self.viewport, round(rect.w), round(rect.h), self.theme.brass[1])
            self.put(sprite, rect.center, alpha=alpha)

    def icon(self, name: str, size: float, colour: str, at: Point, align: Align = "centre") -> None:
        self.put(shapes.icon(self.viewport, name, size, colour), at, align)

    def suit(self, letter: str, size: float, colour: str, at: Point) -> None:
        self.put(shapes.suit(self.viewport, letter, size, colour), at)

    def avatar(self, face: int, size: float, at: Point, align: Align = "centre") -> None:
        self.put(shapes.avatar(self.viewport, face, size), at, align)

    def pill(self, width: int, height: int, gold: bool, at: Point) -> None:
        self.put(shapes.pill(self.viewport, width, height, gold), at)

    def card(self, card: Card, height: float, angle: float, at: Point) -> None:
        self.put(cards.resting(self.viewport, card, height, angle), at)

    def fill(self, rect: FRect, colour: str, radius: float = 0) -> None:
        left, top = map(round, self.viewport.to_pixels(*rect.topleft))
        right, bottom = map(round, self.viewport.to_pixels(*rect.bottomright))
        pixels = (left, top, max(1, right - left), max(1, bottom - top))
        corners = round(radius * self.viewport.scale)
        self.make(Mark(pixels, pygame.draw.rect, (colour, pixels, 0, corners)))

    def hairline(self, left: float, right: float, y: float, colour: Ink = None) -> None:
        self.fill(FRect(left, y, right - left, 1), colour or self.theme.rule)

    def stroke(self, points: Sequence[Point], colour: str, width: float = 1.0) -> None:
        pixels = [self.viewport.to_pixels(*point) for point in points]
        thickness = self.viewport.px(width)
        for start, end in pairwise(pixels):
            box = Rect(start, (end[0] - start[0], end[1] - start[1]))
            box.normalize()
            box.inflate_ip(2 * thickness + 4, 2 * thickness + 4)
            self.make(Mark((*box.topleft, *box.size), pygame.draw.aaline, (colour, start, end, thickness)))


def _repeat_down(surface: Surface, strip: Surface) -> None:
    surface.fblits([(strip, (0, y)) for y in range(0, surface.height, strip.height)])


def _blit(surface: Surface, sprite: Surface, corner: tuple[int, int], opacity: int) -> None:
    if opacity == 255:
        surface.blit(sprite, corner)
    else:
        sprite.set_alpha(opacity)
        surface.blit(sprite, corner)
        sprite.set_alpha(255)
