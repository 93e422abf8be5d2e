"""Gilded lettering and its ornaments."""

import pygame
from pygame import Surface

from game.ui.draw import text
from game.ui.draw.art import svg
from game.ui.draw.theme import mix
from game.ui.draw.viewport import Viewport, cached


@cached
def gilded(viewport: Viewport, words: str, size: float, spacing: float = 0) -> Surface:
    """Raised brass letters."""
    light, brass, dark = viewport.theme.brass
    style = text.serif(size, spacing)
    face = text.lettering(viewport, words, style, "#ffffff").copy()
    glint, shadow = mix(light, "#ffffff", 0.4), mix(brass, dark, 0.2)
    shades = (light, light, glint, light, shadow, light, brass, dark, dark)
    sheen = svg.rasterise(svg.gradient("gold", *shades) + svg.path("M0 0h4v64h-4Z", "url(#gold)"), 4, 64, 1)
    face.blit(pygame.transform.smoothscale(sheen, face.size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)

    depth = viewport.px(size / 28)
    side = text.lettering(viewport, words, style, mix(dark, "#000000", 0.35))
    sprite = Surface((face.width, face.height + 2 * depth), pygame.SRCALPHA)
    for drop in range(depth, 0, -1):
        sprite.blit(side, (0, depth + drop))
    sprite.blit(face, (0, depth))
    return sprite


@cached
def divider(viewport: Viewport, width: float) -> Surface:
    brass, middle = viewport.theme.brass[1], width / 2
    lines = svg.path(f"M0 10H{middle - 16}M{middle + 16} 10H{width}", stroke=brass, width=1.4, opacity=0.85)
    return svg.paint(viewport, width, 20, lines, svg.suit("d", middle, 10, 16, brass))


@cached
def crest(viewport: Viewport, width: float) -> Surface:
    light, brass, _ = viewport.theme.brass
    middle = width / 2
    lines = f"M14 62H{middle - 34}M{middle + 34} 62H{width - 14}"
    lines += f"M74 55H{middle - 46}M{middle + 46} 55H{width - 74}"
    lines += svg.rays(middle, 54, 26, 48, range(-72, 73, 36))
    lines += svg.rays(middle, 54, 26, 39, range(-54, 55, 36))
    spade = svg.suit("s", middle, 52, 34, mix(light, brass, 0.4))
    diamonds = [svg.suit("d", x, 62, 13, brass) for x in (6, width - 6)]
    return svg.paint(viewport, width, 74, svg.path(lines, stroke=brass, width=1.4), spade, *diamonds)


@cached
def halo(viewport: Viewport) -> Surface:
    """The dial above the menu's fan of cards."""
    x, y, radius, brass = 340, 520, 470, viewport.theme.brass[1]
    outer, inner = (svg.line(svg.arc(x, y, reach, range(-43, 44))) for reach in (radius, radius - 8))
    ticks = svg.rays(x, y, radius + 8, radius + 21, range(-42, 43, 2))
    ticks += svg.rays(x, y, radius + 8, radius + 40, range(-36, 37, 12))
    bright = svg.path(outer + ticks, stroke=brass, width=1.4, opacity=0.8)
    return svg.paint(viewport, 2 * x, 190, bright, svg.path(inner, stroke=brass, opacity=0.4))


def window_icon(viewport: Viewport, scale: float = 1) -> Surface:
    theme = viewport.theme
    tile = svg.gradient("felt", *theme.felt[:2])
    tile += svg.path(svg.rounded(3, 3, 122, 122, 26), "url(#felt)", theme.brass[1], 5)
    return svg.rasterise(tile + svg.suit("s", 64, 63, 76, theme.gold), 128, 128, scale)
