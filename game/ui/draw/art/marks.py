"""Cards of a marked rank: gilt ones in a beaded frame with a sun, and glass ones cut in facets with a gem."""

import pygame
from pygame import Surface

from game.engine.cards import Card
from game.modes.night.content import Mark
from game.ui.draw.art import cards, svg
from game.ui.draw.viewport import Viewport, cached

GLASS = ("#f2fdff", "#8fd8ee", "#2f86ad")  # From light to dark.
GILT = ("#fff3bf", "#e0ac3c", "#8a5c12")

_WIDE, _TALL = 250, 350
_OUTLINE = svg.rounded(1, 1, 248, 348, 17)
# The corners that have no index. The lower one stays in sight in a fan.
_SEALS = ((39, 309), (211, 41))


@cached
def marked_card(
    viewport: Viewport, card: Card, height: float, mark: Mark | None, angle: float = 0, dimmed: bool = False
) -> Surface:
    """A card with its shadow, the same size as `cards.resting`."""
    if dimmed:
        return cards.dim(marked_card(viewport, card, height, mark, angle))
    source = max(height, cards.MASTER)
    face = cards.flat(viewport, card, source).copy()
    if mark:
        # The tint multiplies, so that the pips keep their contrast.
        face.blit(_tint(viewport, mark, source), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        face.blit(_trim(viewport, mark, source), (0, 0))
    return cards.laid_down(viewport, face, height, angle)


def prepare(viewport: Viewport, mark: Mark) -> None:
    """Paint a mark's vector art ahead of need, since it takes long enough to drop a frame."""
    _tint(viewport, mark, cards.MASTER)
    _trim(viewport, mark, cards.MASTER)


@cached
def _tint(viewport: Viewport, mark: Mark, height: float) -> Surface:
    body = svg.path(f"M0 0H{_WIDE}V{_TALL}H0Z", "url(#tint)")
    if mark is Mark.GILT:
        body = svg.gradient("tint", "#fff0b4", "#f6cf6a", "#fff6cf", "#f2c65c", "#ffe9a0", across=80) + body
        body += svg.path(svg.rays(125, 175, 30, 230, range(0, 360, 10)), "none", GILT[1], 1.6, 0.4)
    else:
        body = svg.gradient("tint", "#e4faff", "#b4e6ff", "#dff8ff", "#a2dcff", across=80) + body
        for facet in ("M0 0L125 175L0 350Z", "M250 0L125 175L250 175Z", "M125 350L125 175L250 350Z"):
            body += svg.path(facet, "#6fc0f0", opacity=0.2)
    return svg.rasterise(body, _WIDE, _TALL, viewport.scale * height / _TALL)


@cached
def _trim(viewport: Viewport, mark: Mark, height: float) -> Surface:
    body = _gilding() if mark is Mark.GILT else _glazing()
    return svg.rasterise(body, _WIDE, _TALL, viewport.scale * height / _TALL)


def _gilding() -> str:
    light, gold, dark = GILT
    body = svg.gradient("leaf", light, gold, dark, gold, light, gold, across=70)
    body += svg.path(svg.rounded(5, 5, 240, 340, 13), stroke="url(#leaf)", width=9)
    body += svg.path(_OUTLINE + svg.rounded(10, 10, 230, 330, 9), stroke=dark, width=1.4)
    beads = [(x, y) for x in (5, 245) for y in range(25, 330, 15)]
    beads += [(x, y) for y in (5, 345) for x in range(20, 235, 15)]
    body += svg.path("".join(svg.ellipse(x, y, 2.2, 2.2) for x, y in beads), light)
    for x, y in _SEALS:
        sun = svg.polygon(svg.polar(x, y, 17 if tip % 2 else 26, tip * 15) for tip in range(24))
        body += svg.path(sun, gold, dark, 1.8) + svg.path(svg.ellipse(x, y, 11, 11), light, dark, 1.8)
    return body


def _glazing() -> str:
    light, ice, deep = GLASS
    body = svg.gradient("bevel", light, ice, deep, ice, light, deep, across=70)
    table = svg.polygon(svg.cut_corners(9, 9, 232, 332, 12))
    body += svg.path(svg.rounded(5, 5, 240, 340, 13), stroke="url(#bevel)", width=8)
    body += svg.path(_OUTLINE, stroke=deep, width=1.6) + svg.path(table, stroke="#ffffff", width=2)
    body += svg.path("M150 9H192L9 262V204ZM206 9H218L9 298V281Z", "#ffffff", opacity=0.26)
    for x, y in _SEALS:
        gem = svg.path("M-24 -7L-13 -20H13L24 -7L0 23Z", ice, "#17516e", 2.2)
        gem += svg.path("M-9 -7L0 -19L9 -7L0 21Z", light)
        gem += svg.path("M-24 -7H24M-13 -20L-9 -7L0 23L9 -7L13 -20", stroke="#17516e", width=1.4)
        body += svg.group(f"translate({x} {y})", gem)
    return body
