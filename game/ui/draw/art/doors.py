"""A room's double door, shut or swinging open on a lit room."""

import pygame
from pygame import FRect, Rect, Surface

from game.ui.draw.art import svg
from game.ui.draw.theme import mix
from game.ui.draw.viewport import Viewport, cached

_WIDE, _TALL = 200, 320
_LEAVES = FRect(21, 108, 158, 200)  # In the units of the art.
_ART_FELT = "#147555"


@cached
def door(viewport: Viewport, felt: str, height: float) -> Surface:
    return svg.rasterise(svg.art("door", {_ART_FELT: felt}), _WIDE, _TALL, viewport.scale * height / _TALL)


def opened(viewport: Viewport, felt: str, height: float, share: float) -> Surface:
    """Paint the door with its leaves that share of the way open."""
    shut = door(viewport, felt, height)
    if share <= 0:
        return shut
    sprite, scale = shut.copy(), shut.height / _TALL
    way = Rect([round(length * scale) for length in _LEAVES])
    sprite.blit(_doorway(viewport, felt, way.size), way)
    # Through a crack there is only dazzle, which clears as the door opens.
    sprite.fill(mix("#ffe9a8", "#000000", share**2), way, pygame.BLEND_RGB_MAX)
    width = max(1, round(way.w / 2 * (1 - 0.86 * share)))
    shade = (round(255 - 120 * share),) * 3
    for start, end in ((way.x, way.x), (way.centerx, way.right - width)):
        leaf = pygame.transform.smoothscale(shut.subsurface(start, way.y, way.w // 2, way.h), (width, way.h))
        leaf.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
        sprite.blit(leaf, (end, way.y))
    return sprite


@cached
def spill(viewport: Viewport, width: float, depth: float) -> Surface:
    """Paint the light that falls on the floor before a door that is `width` across."""
    gold = viewport.theme.gold
    stops = f'<stop offset="0" stop-color="{gold}" stop-opacity="0.55"/>'
    stops += f'<stop offset="1" stop-color="{gold}" stop-opacity="0"/>'
    fade = (
        f'<defs><linearGradient id="fade" x1="0%" y1="0%" x2="0%" y2="100%">{stops}</linearGradient></defs>'
    )
    beam = svg.polygon([(width * 0.4, 0), (width * 1.2, 0), (width * 1.6, depth), (0, depth)])
    return svg.paint(viewport, width * 1.6, depth, fade, svg.path(beam, "url(#fade)"))


@cached
def _doorway(viewport: Viewport, felt: str, size: tuple[int, int]) -> Surface:
    """Paint what is seen through the door: a lamp's light, and a table in the room's felt."""
    light, brass, dark = viewport.theme.brass
    body = svg.gradient("light", mix(light, "#ffffff", 0.75), light, brass)
    body += svg.path("M0 0h158v200h-158Z", "url(#light)")
    body += svg.path(svg.rays(79, 30, 22, 220, range(100, 261, 16)), stroke="#ffffff", width=5, opacity=0.25)
    body += svg.path("M79 0v20", stroke=dark, width=1.5) + svg.path("M62 34a17 15 0 0 1 34 0Z", felt, dark)
    body += svg.path("M0 168h158v32h-158Z", dark, opacity=0.55)
    body += svg.path("M70 150h18l4 30h12v4h-50v-4h12Z", viewport.theme.rail[2])
    body += svg.path(svg.ellipse(79, 143, 54, 13), viewport.theme.rail[1])
    body += svg.path(svg.ellipse(79, 140, 50, 10), felt, brass, 1.2)
    return pygame.transform.smoothscale(svg.rasterise(body, *_LEAVES.size, size[1] / _LEAVES.h), size)
