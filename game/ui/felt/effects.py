"""Flourishes. Each is a function of its span of time, and is dropped when that is over."""

import math
from random import Random
from typing import Protocol

from msgspec import Struct
from pygame import FRect

from game.engine.cards import HIDDEN
from game.ui.draw.art import cards, shapes, titles
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import Span, between, clamp, ease_in_out, ease_out, hump


class Effect(Protocol):
    @property
    def span(self) -> Span: ...

    def draw(self, canvas: Canvas, now: float) -> None: ...


class Burst(Struct, frozen=True):
    """Gold sparks thrown out from a point."""

    at: Point
    span: Span
    sparks: int = 44
    reach: float = 280

    def draw(self, canvas: Canvas, now: float) -> None:
        share, (x, y) = self.span.share(now), self.at
        flash = shapes.glow(canvas.viewport, 90, 90, canvas.theme.gold, 110)
        canvas.put(flash, self.at, alpha=0.8 - 1.8 * share)
        random = Random(self.sparks).random
        for spark in range(self.sparks):
            angle, distance = random() * math.tau, self.reach * (0.35 + 0.65 * random()) * ease_out(share)
            fall = 110 * share * share * random()
            size, colour = 14 + 7 * (spark % 4), canvas.theme.brass[spark % 3 == 0]
            sprite = shapes.icon(canvas.viewport, "spark", size, colour)
            at = x + distance * math.cos(angle), y + 0.75 * distance * math.sin(angle) + fall
            canvas.put(sprite, at, alpha=3 * (1 - share) * (0.75 + 0.25 * math.sin(spark + 30 * share)))


class Headline(Struct, frozen=True):
    """Large words on a plate over the felt's lettering."""

    words: str
    at: Point
    span: Span
    size: float = 40

    def draw(self, canvas: Canvas, now: float) -> None:
        share = self.span.share(now)
        alpha = clamp(7 * min(share, 1 - share))
        words = titles.gilded(canvas.viewport, self.words.upper(), self.size, 3)
        rect = FRect(0, 0, round(words.width / canvas.viewport.scale / 20) * 20 + 90, self.size + 28)
        rect.center = (self.at[0], self.at[1] + 14 * (1 - ease_out(clamp(4 * share))))
        canvas.plaque(rect, "lit", alpha)
        canvas.put(words, rect.center, alpha=alpha)


class Riffle(Struct, frozen=True):
    """Two packets come from the tray, fall together card by card, and leave for the shoe."""

    tray: Point
    at: Point
    shoe: Point
    span: Span

    def draw(self, canvas: Canvas, now: float) -> None:
        share, count = self.span.share(now), 14
        arrive, leave = ease_in_out(clamp(share / 0.2)), ease_in_out(clamp((share - 0.8) / 0.2))
        x, y = (
            between(between(start, middle, arrive), end, leave)
            for start, middle, end in zip(self.tray, self.at, self.shoe, strict=True)
        )
        for card in range(count):
            side = 1 if card % 2 else -1
            apart = arrive * (1 - ease_in_out(clamp((share - 0.24 - 0.42 * card / count) / 0.12)))
            sprite = cards.resting(canvas.viewport, HIDDEN, 112, -side * 4 * round(4 * apart))
            at = (x + side * 78 * apart, y - card * 0.9 - 18 * hump(apart))
            canvas.put(sprite, at, alpha=3 * (1 - leave))


def shake(span: Span, now: float) -> float:
    """How far a busted hand is knocked sideways."""
    share = span.share(now)
    return 9 * (1 - share) * math.sin(share * 7 * math.pi)
