"""The cuff that holds the sleeve's card. It has a brass button for each swap."""

import pygame
from pygame import FRect, Surface

from game.i18n import tr, tr_plural
from game.ui.draw import text
from game.ui.draw.art import svg
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.theme import IVORY
from game.ui.draw.viewport import Viewport, cached
from game.ui.felt.layout import CUFF_SIZE, Layout, Pose

VELVET = ("#6b3488", "#43205c", "#1f0e30")  # From light to dark. All that belongs to the sleeve wears it.
LILAC = "#e3c8f7"
CARD_HEIGHT = 120
TUCKED, PEEPING, READY = 62, 0, -20  # How far the card is pushed into the cuff.

_FADE = 44  # The arm runs off into the dark.
_BUTTONS_WIDTH = 136


def with_card(layout: Layout) -> FRect:
    """Take in the cuff and the card that peeps out of it."""
    return layout.cuff.inflate(60, 0).move(-30, 0)


def card_pose(layout: Layout, pushed_in: float) -> Pose:
    cuff = layout.cuff
    return Pose(cuff.x - 10 + pushed_in, cuff.centery, CARD_HEIGHT, 5)


def button_place(layout: Layout, number: int, count: int) -> Point:
    cuff = layout.cuff
    return cuff.x + 69 + number * min(30, _BUTTONS_WIDTH / count), cuff.centery + 30


def paint(canvas: Canvas, layout: Layout, swaps: int, allowed: int) -> None:
    cuff = layout.cuff
    canvas.put(_arm(canvas.viewport), cuff.center)
    x, y = cuff.x + 58, cuff.centery
    canvas.text(tr("Your sleeve").upper(), (x, y - 31), text.HEADING, LILAC, width=146)
    left = tr_plural("{count} swap", "{count} swaps", swaps) if swaps else tr("No swaps")
    canvas.text(left, (x, y - 3), text.serif(26), IVORY if swaps else LILAC, width=140)
    for number in range(allowed):
        canvas.put(_button(canvas.viewport, number < swaps), button_place(layout, number, allowed))


@cached
def _arm(viewport: Viewport) -> Surface:
    light, brass, dark = viewport.theme.brass
    linen = "M9 4Q26 2 52 7V133Q26 138 9 136Q-2 70 9 4Z"
    jacket = "M42 2Q130 6 232 13V127Q130 134 42 138Q31 70 42 2Z"
    folds = "M150 10Q190 20 232 22M120 131Q180 116 232 118M196 13Q212 30 232 36"
    link = svg.polygon(svg.polar(21, 70, 12, angle) for angle in range(0, 360, 90))
    arm = svg.paint(
        viewport,
        *CUFF_SIZE,
        svg.gradient("linen", "#b9b4ad", "#ffffff", "#f4f1ea", "#dcd7cd", "#8f8a84"),
        svg.gradient("velvet", VELVET[2], VELVET[0], VELVET[1], VELVET[1], VELVET[2]),
        svg.gradient("brass", light, brass, dark),
        svg.path(linen, "url(#linen)", "#4a443e", 1.4),
        svg.path("M13 8Q3 70 13 132", stroke="#9c958a", opacity=0.7),
        svg.path("M38 4Q27 70 38 136", stroke="#000000", width=6, opacity=0.22),
        svg.path(jacket, "url(#velvet)", "#12071d", 1.4),
        svg.path(folds, stroke="#12071d", width=2.4, opacity=0.35),
        svg.path("M47 3Q36 70 47 137", stroke="url(#brass)", width=3),
        svg.path(link, "url(#brass)", dark, 1.2),
        svg.path(svg.ellipse(21, 70, 4, 4), VELVET[0], light),
    )
    fade = viewport.px(_FADE)
    for step in range(fade):
        column = (arm.width - 1 - step, 0, 1, arm.height)
        arm.fill((255, 255, 255, 255 * step // fade), column, pygame.BLEND_RGBA_MULT)
    return arm


@cached
def _button(viewport: Viewport, is_left: bool) -> Surface:
    """A swap that is spent leaves only its buttonhole."""
    light, brass, dark = viewport.theme.brass
    if not is_left:
        return svg.paint(viewport, 24, 24, svg.path(svg.rounded(3, 9, 18, 6, 3), VELVET[2], "#a07cba", 1.2))
    holes = "".join(svg.ellipse(x, y, 1.3, 1.3) for x in (9.7, 14.3) for y in (9.7, 14.3))
    return svg.paint(
        viewport,
        24,
        24,
        svg.gradient("brass", light, brass),
        svg.path(svg.ellipse(12, 12, 11, 11), "url(#brass)", dark, 1.2),
        svg.path(svg.ellipse(12, 12, 7.5, 7.5), stroke=dark, opacity=0.7),
        svg.path(holes, VELVET[2]),
    )
