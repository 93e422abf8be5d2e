"""Small helpers for writing vector art and rasterising it."""

import io
import math
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeAlias

import pygame
from pygame import Surface

from game.paths import ASSETS
from game.ui.draw.viewport import Viewport

Point: TypeAlias = tuple[float, float]

SUIT_NAMES = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}


def rasterise(body: str, width: float, height: float, scale: float) -> Surface:
    size = max(1, round(width * scale)), max(1, round(height * scale))
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="scale({size[0] / width} {size[1] / height})" stroke-linejoin="round">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(document.encode()), "art.svg").convert_alpha()


def paint(viewport: Viewport, width: float, height: float, *parts: str) -> Surface:
    return rasterise("".join(parts), width, height, viewport.scale)


def art(name: str, recolour: Mapping[str, str] | None = None) -> str:
    """The inside of a file in `assets/art`, with some of its colours exchanged."""
    body = _read(name)
    for old, new in (recolour or {}).items():
        body = body.replace(old, new)
    return body


def suit(letter: str, x: float, y: float, size: float, colour: str, turn: float = 0) -> str:
    """A suit symbol, `size` tall, about (x, y)."""
    body = art(f"suit-{SUIT_NAMES[letter]}", {'"#16181f"': f'"{colour}"', '"#bf1e33"': f'"{colour}"'})
    return group(f"translate({x} {y}) rotate({turn}) scale({size / 100}) translate(-55 -55)", body)


def group(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def gradient(name: str, *colours: str, across: int = 0) -> str:
    """Top to bottom, leaning `across` per cent. Fill with it as `url(#name)`."""
    stops = "".join(
        f'<stop offset="{place / (len(colours) - 1)}" stop-color="{colour}"/>'
        for place, colour in enumerate(colours)
    )
    ends = f'x1="0%" y1="0%" x2="{across}%" y2="100%"'
    return f'<defs><linearGradient id="{name}" {ends}>{stops}</linearGradient></defs>'


def path(data: str, fill: str = "none", stroke: str = "none", width: float = 1, opacity: float = 1) -> str:
    return f'<path d="{data}" fill="{fill}" stroke="{stroke}" stroke-width="{width}" opacity="{opacity}"/>'


def line(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return line(points) + "Z"


def ellipse(x: float, y: float, across: float, down: float) -> str:
    half = f"a{across} {down} 0 1 0"
    return f"M{x - across} {y}{half} {2 * across} 0{half} {-2 * across} 0Z"


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    corner, across, down = f"a{radius} {radius} 0 0 1", width - 2 * radius, height - 2 * radius
    return (
        f"M{x + radius} {y}h{across}{corner} {radius} {radius}v{down}{corner} {-radius} {radius}"
        f"h{-across}{corner} {-radius} {-radius}v{-down}{corner} {radius} {-radius}Z"
    )


def cut_corners(x: float, y: float, width: float, height: float, cut: float) -> list[Point]:
    right, bottom = x + width, y + height
    top_edge = [(x, y + cut), (x + cut, y), (right - cut, y), (right, y + cut)]
    return [*top_edge, (right, bottom - cut), (right - cut, bottom), (x + cut, bottom), (x, bottom - cut)]


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """A point at that distance, measured clockwise from straight up."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def arc(x: float, y: float, radius: float, angles: Iterable[float]) -> list[Point]:
    return [polar(x, y, radius, angle) for angle in angles]


def rays(x: float, y: float, inner: float, outer: float, angles: Iterable[float]) -> str:
    return "".join(line([polar(x, y, inner, angle), polar(x, y, outer, angle)]) for angle in angles)


@cache
def _read(name: str) -> str:
    document = (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")
    return document[document.index(">", document.index("<svg")) + 1 : document.rindex("</svg>")]
