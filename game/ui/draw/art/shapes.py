"""Plaques, pills, ribbons, glows and icons."""

from typing import Literal, TypeAlias

import pygame
from pygame import Surface

from game.ui.draw.art import svg
from game.ui.draw.theme import IVORY, mix
from game.ui.draw.viewport import Viewport, cached

Finish: TypeAlias = Literal["panel", "gold", "accent", "off", "lit", "well", "paper", "lane"]

GLOW_REACH = 26


@cached
def plaque(viewport: Viewport, width: int, height: int, finish: Finish) -> Surface:
    """The cut-cornered, double-ruled plate behind every panel and button."""
    theme = viewport.theme
    light, brass, dark = theme.brass
    fill, edge, opacity = {
        "panel": (theme.panel, dark, 1.0),
        "lit": (theme.panel, light, 1.0),
        "gold": ((light, mix(light, brass, 0.7), mix(brass, dark, 0.35)), light, 1.0),
        "accent": (theme.accent, mix(theme.accent[0], light, 0.55), 1.0),
        "off": ((theme.panel[1],) * 2, mix(theme.panel[1], theme.muted, 0.25), 1.0),
        "well": ((mix(theme.panel[1], "#000000", 0.5), theme.panel[1]), theme.rule, 1.0),
        "paper": ((IVORY, "#ebdfc2"), brass, 1.0),
        "lane": ((theme.felt[2],) * 2, brass, 0.4),
    }[finish]
    # Vector art costs by the pixel, so only the two ends are rasterised.
    cut, ends = min(14, height * 0.2), min(width, viewport.px(48) / viewport.scale)
    outer = svg.polygon(svg.cut_corners(1, 1, ends - 2, height - 2, cut))
    inner = svg.polygon(svg.cut_corners(5, 5, ends - 10, height - 10, cut - 2))
    body = svg.path(outer, "url(#fill)", edge, 2 if finish == "lit" else 1.4, opacity)
    if finish not in ("well", "lane", "paper") and height > 40:
        body += svg.path(inner, stroke=dark if finish == "gold" else edge, opacity=0.35)
    return _widened(svg.paint(viewport, ends, height, svg.gradient("fill", *fill), body), viewport.px(width))


def _widened(sprite: Surface, width: int) -> Surface:
    """Draw out the middle column of pixels."""
    half, height = sprite.width // 2, sprite.height
    wide = pygame.transform.scale(sprite.subsurface(half, 0, 1, height), (width, height))
    for start, end, x in ((0, half, 0), (half, sprite.width, width - sprite.width + half)):
        wide.fill(0, (x, 0, end - start, height))
        wide.blit(sprite, (x, 0), (start, 0, end - start, height))
    return wide


@cached
def ring(viewport: Viewport, width: int, height: int) -> Surface:
    """The outline of a plaque."""
    shape = svg.polygon(svg.cut_corners(1.5, 1.5, width - 3, height - 3, min(14, height * 0.2)))
    return svg.paint(viewport, width, height, svg.path(shape, stroke=viewport.theme.text, width=2.2))


@cached
def pill(viewport: Viewport, width: int, height: int, gold: bool) -> Surface:
    theme = viewport.theme
    shape = svg.rounded(1, 1, width - 2, height - 2, height / 2 - 1)
    fill = svg.gradient("fill", *(theme.brass[:2] if gold else theme.panel))
    return svg.paint(viewport, width, height, fill, svg.path(shape, "url(#fill)", theme.brass[not gold], 1.3))


@cached
def ribbon(viewport: Viewport, width: int, height: int, colour: str) -> Surface:
    """`width` is that of the face; the tails reach further."""
    tail, drop = height * 0.42, 4
    top, bottom = 2 * drop, height + 2 * drop - 1
    notched = [(1, top), (tail + 6, top), (tail + 6, bottom), (1, bottom), (tail * 0.5, height / 2 + top)]
    left_tail = svg.path(svg.polygon(notched), mix(colour, "#000000", 0.45), viewport.theme.brass[1])
    right_tail = svg.group(f"translate({width + 2 * tail} 0) scale(-1 1)", left_tail)
    fill = svg.gradient("fill", mix(colour, "#ffffff", 0.16), mix(colour, "#000000", 0.1))
    face = svg.path(svg.rounded(tail, drop, width, height, 2), "url(#fill)", viewport.theme.gold, 1.1)
    return svg.paint(viewport, width + 2 * tail, height + 2 * drop, fill, left_tail, right_tail, face)


@cached
def tail(viewport: Viewport, lean: int) -> Surface:
    """Of a speech bubble: it points up, and `lean` to the side."""
    shape = svg.line([(17, 25), (30 + lean, 1), (43, 25)])
    return svg.paint(viewport, 60, 25, svg.path(shape, IVORY))


@cached
def outline(viewport: Viewport, width: int, height: int, colour: str) -> Surface:
    shape = svg.rounded(1, 1, width - 2, height - 2, 5)
    return svg.paint(viewport, width, height, svg.path(shape, stroke=colour, width=1.2, opacity=0.75))


@cached
def glow(viewport: Viewport, width: int, height: int, colour: str, reach: int = GLOW_REACH) -> Surface:
    """A soft halo round a rectangle. Blurring is slow, so it is done small and scaled up."""
    shrink, margin = reach / 5, 5
    core = pygame.Rect(margin, margin, max(1, round(width / shrink)), max(1, round(height / shrink)))
    small = Surface(core.inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
    red, green, blue, _ = pygame.Color(colour)
    small.fill((red, green, blue, 0))
    pygame.draw.rect(small, (red, green, blue, 210), core, border_radius=2)
    small = pygame.transform.box_blur(pygame.transform.box_blur(small, 2), 2)
    size = viewport.px(width + 2 * reach), viewport.px(height + 2 * reach)
    return pygame.transform.smoothscale(small, size)


@cached
def suit(viewport: Viewport, letter: str, size: float, colour: str) -> Surface:
    box = size * 1.1
    return svg.paint(viewport, box, box, svg.suit(letter, box / 2, box / 2, size, colour))


@cached
def avatar(viewport: Viewport, face: int, size: float) -> Surface:
    return svg.rasterise(svg.art(f"avatar-{face}"), 100, 100, viewport.scale * size / 100)


# Each is an outline and a filled shape in a 24-unit box.
_SPEAKER = "M3 9h4l5-4v14l-5-4h-4Z"
_ICONS = {
    "menu": ("M3 6h18M3 12h18M3 18h18", ""),
    "left": ("M15 5l-7 7l7 7", ""),
    "right": ("M9 5l7 7l-7 7", ""),
    "up": ("M5 15l7-7l7 7", ""),
    "down": ("M5 9l7 7l7-7", ""),
    "pointer": ("", "M5 1l16 11l-16 11l4-11Z"),
    "tick": ("M4 13l5 5l11-12", ""),
    "cross": ("M5 5l14 14M19 5l-14 14", ""),
    "again": ("M19 8a8 8 0 1 0 1 5", "M22 3v8h-8Z"),
    "plus": ("M12 4v16M4 12h16", ""),
    "minus": ("M4 12h16", ""),
    "sound": ("M15 9q3 3 0 6M18 6q6 6 0 12", _SPEAKER),
    "muted": ("M16 9l6 6M22 9l-6 6", _SPEAKER),
    "star": ("", svg.polygon(svg.polar(12, 13, 5 if tip % 2 else 12, tip * 36) for tip in range(10))),
    "spark": ("", "M12 0Q13 11 24 12Q13 13 12 24Q11 13 0 12Q11 11 12 0Z"),
    "lock": ("M8 11v-3a4 4 0 0 1 8 0v3", svg.rounded(5, 11, 14, 10, 2)),
}


@cached
def icon(viewport: Viewport, name: str, size: float, colour: str) -> Surface:
    drawn, filled = _ICONS[name]
    body = svg.path(drawn, stroke=colour, width=2.2) + svg.path(filled, colour)
    return svg.rasterise(body, 24, 24, viewport.scale * size / 24)
