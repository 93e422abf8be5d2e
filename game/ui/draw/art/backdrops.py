"""Full-window backgrounds. Per-pixel shading is too slow, so soft light is painted small and scaled up."""

import math
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.draw.art import svg
from game.ui.draw.art.svg import Point
from game.ui.draw.theme import mix
from game.ui.draw.viewport import STAGE, Viewport, cached

RAIL_WIDTH = 64
_SOFT = 1 / 8  # Pixels to a layout unit, for light and shadow.
_RIM_STEPS = 120
_HOLE = "#ff00ff"
_RIM_ANGLES = [math.pi * step / _RIM_STEPS for step in range(_RIM_STEPS + 1)]
_HALF_CIRCLE = [(math.cos(angle), math.sin(angle)) for angle in _RIM_ANGLES]
_UNIT_RIM = [(math.copysign(abs(x) ** (2 / 3), x), abs(y) ** (2 / 3)) for x, y in _HALF_CIRCLE]


class Rim(NamedTuple):
    """The edge of the felt: the lower half of a superellipse."""

    top: float
    half_width: float
    depth: float

    def y_at(self, x: float) -> float:
        across = abs(x - STAGE.centerx) / self.half_width
        return self.top + self.depth * float((1 - across**3) ** (1 / 3))

    def points(self, outwards: float) -> list[Point]:
        """From the right, round the bottom, to the left."""
        x, across, down = STAGE.centerx, self.half_width + outwards, self.depth + outwards
        return [(x + across * right, self.top + down * low) for right, low in _UNIT_RIM]


@cached
def table(viewport: Viewport, rim: Rim) -> Surface:
    theme = viewport.theme
    edge = svg.line(rim.points(0))
    shade = "".join(svg.path(edge, stroke="#000000", width=width, opacity=0.16) for width in (20, 44, 76))
    light = (STAGE.centerx, rim.top + rim.depth * 0.6)
    surface = _lit_felt(viewport, light, (rim.half_width * 1.16, rim.depth * 0.98), shade)

    _lay_floor(surface, viewport, rim)

    bands = viewport.px(RAIL_WIDTH / 2)
    for band in range(bands):
        across = band / bands
        shine = math.exp(-(((across - 0.36) / 0.2) ** 2))
        leather = mix(theme.rail[2], theme.rail[1], math.sin(math.pi * across) ** 0.6)
        strip = rim.points(across * RAIL_WIDTH) + rim.points((band + 2) / bands * RAIL_WIDTH)[::-1]
        pygame.draw.polygon(surface, mix(leather, theme.rail[0], 0.7 * shine), _pixels(viewport, strip))
    trim = _left_trim(viewport, rim)
    surface.blit(trim, (0, 0), (0, 0, surface.width - trim.width, trim.height))
    surface.blit(pygame.transform.flip(trim, True, False), (surface.width - trim.width, 0))
    return _tiled(surface, _grain(), pygame.BLEND_RGB_ADD)


def _left_trim(viewport: Viewport, rim: Rim) -> Surface:
    """The rail's fine lines, which also hide the stepped edges of its bands.

    The right half is a mirror image, because a line that crosses a row twice costs as much as filling it.
    """
    theme, bounds = viewport.theme, viewport.bounds

    def along(offset: float, colour: str, width: float, opacity: float = 1) -> str:
        left_half = rim.points(offset)[_RIM_STEPS // 2 - 1 :]
        return svg.path(svg.line(left_half), stroke=colour, width=width, opacity=opacity)

    seams = along(13, theme.brass[1], 1.1, 0.3) + along(RAIL_WIDTH - 12, theme.brass[1], 1.1, 0.22)
    lines = svg.group(
        f"translate({-bounds.x} {-bounds.y})",
        along(RAIL_WIDTH + 8, "#000000", 18, 0.3),
        along(RAIL_WIDTH + 2, mix(theme.rail[2], "#000000", 0.6), 6),
        f'<g stroke-dasharray="7 7">{seams}</g>',
        along(1, theme.brass[2], 7),
        along(0, mix(theme.brass[1], theme.brass[0], 0.4), 2.2),
        along(-22, theme.brass[1], 1.3, 0.35),
    )
    return svg.paint(viewport, math.ceil(viewport.size[0] / 2) / viewport.scale, bounds.h, lines)


@cached
def lobby(viewport: Viewport, centre: Point = STAGE.center) -> Surface:
    """A sunburst on felt inside a brass frame, behind the menu and every page."""
    theme = viewport.theme
    surface = _lit_felt(viewport, centre, (1080, 820), "", dim=0.3)
    beams, light = Surface(surface.size), mix("#000000", theme.felt[0], 0.05)
    for angle in range(0, 360, 10):
        wedge = [centre, *svg.arc(*centre, 3000, (angle, angle + 5))]
        pygame.draw.polygon(beams, light, _pixels(viewport, wedge))
    surface.blit(beams, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    for inset, width, strength in ((16, 2, 0.75), (24, 1, 0.35)):
        frame = viewport.bounds.inflate(-2 * inset, -2 * inset)
        corners = _pixels(viewport, svg.cut_corners(frame.x, frame.y, frame.w, frame.h, 34 - inset / 2))
        colour = mix(theme.felt[2], theme.brass[1], strength)
        for start, end in pairwise([*corners, corners[0]]):
            pygame.draw.aaline(surface, colour, start, end, viewport.px(width))
    return _tiled(surface, _grain(), pygame.BLEND_RGB_ADD)


@cached
def gloom(viewport: Viewport, strength: float) -> Surface:
    """A strip of darkness that closes in from the sides. A whole screen of it would crowd the cache."""
    small = Surface((49, 1), pygame.SRCALPHA)
    for x in range(small.width):
        out = x / (small.width // 2) - 1
        small.set_at((x, 0), (14, 0, 6, round(255 * strength * (0.5 + 0.5 * out * out))))
    return pygame.transform.smoothscale(small, (viewport.size[0], 32))


def frosted(surface: Surface) -> Surface:
    """A blurred, darkened copy, to stand behind a dialog."""
    size = 240, max(1, 240 * surface.height // surface.width)
    small = pygame.transform.smoothscale(
        surface if surface.get_bitsize() == 32 else surface.convert(32), size
    )
    small = pygame.transform.box_blur(pygame.transform.box_blur(small, 1), 1)
    small.fill((115, 115, 115), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, surface.size)


def _lit_felt(viewport: Viewport, centre: Point, reach: Point, shade: str, dim: float = 0) -> Surface:
    """The felt as a pool of light that fades out at `reach` from its centre."""
    bounds, (bright, middle, edge) = viewport.bounds, viewport.theme.felt
    stops = ((0, mix(bright, middle, dim)), (0.25, mix(bright, middle, 0.2 + dim)), (0.66, middle), (1, edge))
    tags = "".join(f'<stop offset="{offset}" stop-color="{colour}"/>' for offset, colour in stops)
    gradient = f'<defs><radialGradient id="light" cx="50%" cy="50%" r="50%">{tags}</radialGradient></defs>'
    disc = svg.path(svg.ellipse(0, 0, 100, 100), "url(#light)")
    pool = svg.group(f"translate({centre[0]} {centre[1]}) scale({reach[0] / 100} {reach[1] / 100})", disc)
    body = svg.group(f"translate({-bounds.x} {-bounds.y})", gradient, pool, shade)
    light = svg.rasterise(body, bounds.w, bounds.h, _SOFT)
    small = Surface(light.size)
    small.fill(edge)
    small.blit(light, (0, 0))
    return pygame.transform.smoothscale(small, viewport.size)


def _lay_floor(surface: Surface, viewport: Viewport, rim: Rim) -> None:
    """Cover all but the felt."""
    ground, pattern = viewport.theme.room
    fans = ""
    for x, y in ((40, 0), (0, 28), (80, 28), (40, 56), (0, 84), (80, 84)):
        fans += svg.path(svg.ellipse(x, y, 40, 40), ground, pattern, 1.3)
        fans += svg.path(svg.rays(x, y + 12, 22, 44, range(-40, 41, 20)), stroke=pattern)
    tile = svg.paint(viewport, 80, 56, svg.path("M0 0h80v56h-80Z", ground), fans)
    floor = _tiled(Surface(surface.size), tile)
    floor.set_colorkey(_HOLE)
    pygame.draw.polygon(floor, _HOLE, _pixels(viewport, rim.points(2)))
    surface.blit(floor, (0, 0))


@cache
def _grain() -> Surface:
    side = 192
    grain = pygame.image.frombytes(Random(0).randbytes(side * side), (side, side), "P")
    grain.set_palette([(level % 6,) * 3 for level in range(256)])
    return grain.convert()


def _tiled(surface: Surface, tile: Surface, blend: int = 0) -> Surface:
    for x in range(0, surface.width, tile.width):
        for y in range(0, surface.height, tile.height):
            surface.blit(tile, (x, y), special_flags=blend)
    return surface


def _pixels(viewport: Viewport, points: list[Point]) -> list[Point]:
    return [viewport.to_pixels(*point) for point in points]
