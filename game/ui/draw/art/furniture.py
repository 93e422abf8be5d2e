"""What stands on the felt or is printed on it, and the bars above and below."""

import math

import pygame
from pygame import Surface

from game.engine.cards import HIDDEN
from game.ui.draw import text
from game.ui.draw.art import cards, shapes, svg
from game.ui.draw.theme import RED, mix
from game.ui.draw.viewport import Viewport, cached

SHOE_ANGLE = 10
SHOE_CARDS = 16  # Edges drawn for a full shoe.


@cached
def shoe(viewport: Viewport, edges: int) -> Surface:
    theme = viewport.theme
    wood = svg.gradient("wood", theme.rail[0], theme.rail[1], across=40)
    body = svg.path(svg.rounded(22, 20, 172, 100, 11), "url(#wood)", theme.brass[1], 1.5)
    body += svg.path(svg.rounded(30, 29, 156, 82, 5), "#0b0707")
    for edge in range(edges):
        colour = RED if edge == edges * 2 // 3 and edges > 5 else "#d9d2bf"
        body += svg.path(f"M{115 + edge * 2.9} 33v74", stroke=colour, width=2)
    wedge = 116 + edges * 2.9
    body += svg.gradient("brass", *theme.brass, across=60)
    body += svg.path(f"M{wedge} 32l22 7v62l-22 7Z", "url(#brass)")
    sprite = _shadowed(viewport, svg.paint(viewport, 216, 140, wood, body), 172, 100)

    card = cards.resting(viewport, HIDDEN, 104, 90)
    sprite.blit(card, card.get_rect(center=(viewport.px(58), viewport.px(70))))
    lip = svg.path("M50 21h62v98h-62v-20h12a29 29 0 0 0 0-58h-12Z", "url(#wood)", theme.brass[1], 1.3)
    sprite.blit(svg.paint(viewport, 216, 140, wood, lip, svg.suit("d", 101, 70, 11, theme.brass[1])), (0, 0))
    return pygame.transform.rotozoom(sprite, SHOE_ANGLE, 1)


@cached
def cut_card(viewport: Viewport) -> Surface:
    """The yellow card that says that the shoe is finished, lying across its mouth."""
    face = svg.path(svg.rounded(20, 20, 136, 92, 8), "#f5c92e", "#8a6a0c", 1.5)
    return _shadowed(viewport, svg.paint(viewport, 176, 132, face), 136, 92)


@cached
def dish(viewport: Viewport, used: bool) -> Surface:
    """Where used cards go when there is no pile of them to judge, as with an unlimited deck."""
    theme = viewport.theme
    wood = svg.gradient("wood", theme.rail[0], theme.rail[1], across=60)
    body = svg.path(svg.rounded(20, 20, 100, 128, 11), "url(#wood)", theme.brass[1], 1.5)
    body += svg.path(svg.rounded(28, 28, 84, 112, 6), mix(theme.felt[2], "#000000", 0.5))
    body += svg.suit("s", 70, 84, 30, theme.rail[1])
    sprite = _shadowed(viewport, svg.paint(viewport, 140, 168, wood, body), 100, 128)
    if used:
        card = cards.resting(viewport, HIDDEN, 102, -2)
        sprite.blit(card, card.get_rect(center=(viewport.px(70), viewport.px(86))))
    return sprite


@cached
def banner(viewport: Viewport, headline: str, small_print: str, zoom: float) -> Surface:
    """The table's terms, printed in an arc. The headline's middle is the middle of the sprite."""
    theme, radius = viewport.theme, 900
    x, y = 370, 100 - radius

    tips = svg.arc(x, y, radius, (158, 202))
    upper = svg.arc(x, y, radius - 28, range(160, 201))
    lower = svg.arc(x, y, radius + 28, range(200, 159, -1))
    band = [tips[0], *upper, tips[1], *lower]
    body = svg.path(svg.polygon(band), stroke=theme.brass[1], width=1.4, opacity=0.7)
    for side in (-20, 20):
        body += svg.suit("d", *svg.polar(x, y, radius, 180 + side), 18, theme.brass[1], side)
    sprite = svg.rasterise(body, 2 * x, 200, viewport.scale * zoom)
    gold, pale = mix(theme.brass[0], theme.brass[1], 0.3), mix(theme.text, theme.felt[0], 0.12)
    _, large = text.fit(viewport, headline, text.serif(36 * zoom, 5 * zoom), 590 * zoom)
    _, small = text.fit(viewport, small_print, text.book(21 * max(zoom, 0.85), 0.6), 640 * zoom)
    _print_on_arc(viewport, sprite, headline, large, gold, radius * zoom, 0)
    _print_on_arc(viewport, sprite, small_print, small, pale, radius * zoom, 50 * zoom)
    return sprite


@cached
def betting_circle(viewport: Viewport, width: float, lit: bool) -> Surface:
    colour = viewport.theme.brass[0 if lit else 1]
    x, y = width / 2 + 2, width * 0.3 + 2
    outer = svg.path(svg.ellipse(x, y, x - 2, y - 2), stroke=colour, width=1.8, opacity=0.9)
    inner = svg.path(svg.ellipse(x, y, x - 8, y - 7), stroke=colour, opacity=0.45)
    return svg.paint(viewport, 2 * x, 2 * y, outer, inner)


@cached
def fan_print(viewport: Viewport, turn: float) -> Surface:
    """An ornament for empty felt."""
    brass = viewport.theme.brass[1]
    lines = svg.polygon(svg.arc(100, 125, 86, range(-90, 91, 5))) + "M28 133h144M50 141h100"
    lines += svg.rays(100, 125, 26, 78, range(-80, 81, 20)) + svg.rays(100, 125, 40, 68, range(-70, 71, 20))
    body = svg.path(lines, stroke=brass, width=1.2, opacity=0.3)
    body += f'<g opacity="0.35">{svg.suit("s", 100, 112, 18, brass)}</g>'
    return svg.paint(viewport, 200, 200, svg.group(f"rotate({turn} 100 100)", body))


@cached
def top_bar(viewport: Viewport, height: float) -> Surface:
    strip = svg.gradient("fill", *viewport.theme.panel) + svg.path(f"M0 0h8v{height}h-8Z", "url(#fill)")
    strip += svg.path(f"M0 {height - 0.7}h8", stroke=viewport.theme.brass[2], width=1.4)
    column = svg.paint(viewport, 8, height, strip)
    return pygame.transform.scale(column, (viewport.size[0] + 2, column.height)).convert()


@cached
def action_bar(viewport: Viewport, width: float, height: float) -> Surface:
    theme, slope = viewport.theme, 26
    shape = svg.polygon([(0, height + 2), (slope, 1), (width - slope, 1), (width, height + 2)])
    plate = svg.path(shape, "url(#fill)", theme.brass[2], 1.5)
    return svg.paint(viewport, width, height, svg.gradient("fill", *theme.panel), plate)


def _shadowed(viewport: Viewport, piece: Surface, width: int, height: int) -> Surface:
    sprite = Surface(piece.size, pygame.SRCALPHA)
    shadow = shapes.glow(viewport, width, height, "#000000", 15)
    sprite.blit(shadow, shadow.get_rect(center=(piece.width / 2, piece.height / 2 + viewport.px(5))))
    sprite.blit(piece, (0, 0))
    return sprite


def _print_on_arc(
    viewport: Viewport, sprite: Surface, words: str, style: text.Type, colour: str, radius: float, drop: float
) -> None:
    # Letters are drawn at twice the size and halved as they turn, which keeps them crisp and evenly set.
    large = style._replace(size=style.size * 2, spacing=0)
    ends = [
        text.measure(viewport, words[: place + 1], large) / 2 + place * style.spacing
        for place in range(len(words))
    ]
    for letter, end in zip(words, ends, strict=True):
        angle = (end - text.measure(viewport, letter, large) / 4 - ends[-1] / 2) / (radius + drop)
        upright = text.lettering(viewport, letter, large, colour)
        turned = pygame.transform.rotozoom(upright, math.degrees(angle), 1)
        glyph = pygame.transform.smoothscale_by(turned, 0.5) if min(turned.size) > 1 else turned
        x, y = (radius + drop) * math.sin(angle), (radius + drop) * math.cos(angle) - radius
        centre = (sprite.width / 2 + x * viewport.scale, sprite.height / 2 + y * viewport.scale)
        sprite.blit(glyph, glyph.get_rect(center=centre))
