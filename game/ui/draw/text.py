"""All text is drawn through here, so that nothing a person types can break the renderer."""

import math
import unicodedata
from bisect import bisect_right
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Surface

from game.text.wrapping import break_lines, is_wide
from game.ui.draw import fonts
from game.ui.draw.viewport import Viewport, cached

SMALLEST = 15
SMALLEST_EASY_CHINESE = 21
LONGEST = 400
TIGHTEST = 0.62  # How far a line may be condensed before it is cut short.
_RIGHT_TO_LEFT = {"AL": "Arab", "R": "Hebr"}


class Type(NamedTuple):
    face: str
    size: float
    spacing: float = 0

    @property
    def leading(self) -> float:
        return round(self.size * 1.3)


serif = partial(Type, "serif")
book = partial(Type, "book")
sans = partial(Type, "sans")
bold = partial(Type, "bold")
mono = partial(Type, "mono")
HEADING = bold(15, 2.2)


def measure(viewport: Viewport, text: str, style: Type) -> float:
    return _pixel_width(text, style, viewport.scale, viewport.language) / viewport.scale


def fit(viewport: Viewport, text: str, style: Type, width: float) -> tuple[str, Type]:
    """Make room by using smaller type, then by condensing, and only then by cutting the text short."""
    while style.size > SMALLEST and measure(viewport, text, style) > width:
        style = style._replace(size=max(SMALLEST, style.size - 1))
    if text and measure(viewport, text, style) * TIGHTEST > width:
        text = text[: _longest_start(viewport, text, style, width)][:-1] + "…"
    return text, style


@cached
def lettering(viewport: Viewport, text: str, style: Type, colour: str, width: float | None = None) -> Surface:
    """One line, with the middle of its capitals at the middle of the sprite."""
    if width is not None:
        text, style = fit(viewport, text, style, width)
    factor, pixels = _rendering(text, style, viewport.scale)
    size = max(1, _pixel_width(text, style, viewport.scale, viewport.language)), viewport.px(style.size * 1.6)
    line = Surface((size[0] * factor, size[1] * factor), pygame.SRCALPHA)
    line.fill((*pygame.Color(colour)[:3], 0))
    baseline = round((line.height / 2 + pixels * 0.335) / factor) * factor
    x = 0.0
    for piece, font in _pieces(text, style, pixels, viewport.language):
        advance = font.size(piece)[0]
        if advance:
            line.blit(font.render(piece, True, colour), (round(x), baseline - font.get_ascent()))
        x += advance + style.spacing * viewport.scale * factor
    if width is not None:
        size = min(size[0], viewport.px(width)), size[1]
    return line if line.size == size else pygame.transform.smoothscale(line, size)


def wrap(viewport: Viewport, text: str, style: Type, width: float) -> list[str]:
    return break_lines(text, lambda rest: _longest_start(viewport, rest, style, width))


def _longest_start(viewport: Viewport, text: str, style: Type, width: float) -> int:
    """How many characters fit, and at least one so that wrapping always advances."""
    if len(text) <= LONGEST and measure(viewport, text, style) <= width:
        return len(text)
    lengths = range(1, min(len(text), LONGEST) + 1)
    return max(1, bisect_right(lengths, width, key=lambda length: measure(viewport, text[:length], style)))


@lru_cache(maxsize=4096)
def _pixel_width(text: str, style: Type, scale: float, language: str) -> int:
    factor, pixels = _rendering(text, style, scale)
    pieces = _pieces(text, style, pixels, language)
    gaps = style.spacing * scale * max(0, len(pieces) - 1)
    return math.ceil(sum(font.size(piece)[0] for piece, font in pieces) / factor + gaps)


def _rendering(text: str, style: Type, scale: float) -> tuple[int, int]:
    """How many times too large to render, and the type size for that in pixels.

    Letters advance by whole pixels, which spaces tiny type unevenly unless it is drawn large and reduced.
    Chinese has too many strokes for small type, so there it is set halfway up to an easy size.
    """
    size = style.size
    if size < SMALLEST_EASY_CHINESE and style.face != "mono" and any(map(is_wide, text[:LONGEST])):
        size = (size + SMALLEST_EASY_CHINESE) / 2
    factor = 3 if size * scale < 14.5 else 1
    return factor, max(1, round(size * scale * factor))


def _pieces(text: str, style: Type, pixels: int, language: str) -> list[tuple[str, fonts.Font]]:
    """The line from left to right, cut wherever the face or the direction changes, or a gap goes."""
    text = text[:LONGEST]
    if fonts.is_plain(text):
        font = fonts.font(style.face, pixels)
        return [(piece, font) for piece in (text if style.spacing else [text])]
    text = "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cs"))
    pieces = []
    faced = zip(text, _faces(text, style.face, language), strict=True)
    for (face, script), letters in groupby(faced, key=lambda pair: pair[1]):
        run = "".join(letter for letter, _ in letters)
        is_square = all(map(is_wide, run))
        # In the console a Chinese character takes two cells, as in a terminal, so that columns line up.
        size = fonts.font("mono", pixels).size("00")[0] if is_square and style.face == "mono" else pixels
        is_spaced = style.spacing and (is_square or fonts.is_plain(run))
        pieces += [(piece, fonts.font(face, size, script)) for piece in (run if is_spaced else [run])]
    return pieces


def _faces(text: str, preferred: str, language: str) -> list[tuple[fonts.Face, str | None]]:
    faces: list[tuple[fonts.Face, str | None]] = []
    for letter, following in zip(text, text[1:] + " ", strict=False):
        joins_words = letter == " " and unicodedata.bidirectional(following) in _RIGHT_TO_LEFT
        is_mark = unicodedata.category(letter) in ("Mn", "Cf")
        if faces and (is_mark or (joins_words and faces[-1][1])):
            faces.append(faces[-1])
        else:
            script = _RIGHT_TO_LEFT.get(unicodedata.bidirectional(letter))
            faces.append((fonts.face_for(letter, preferred, language), script))
    return faces
