"""Chips, from above and in stacks."""

import math

import pygame
from pygame import Surface

from game.engine.money import DOLLAR
from game.ui.draw.art import shapes, svg
from game.ui.draw.theme import IVORY, mix
from game.ui.draw.viewport import Viewport, cached

# By value in dollars.
COLOURS = {
    1: "#7d8794",
    5: "#bf1e33",
    10: "#27569c",
    25: "#17805a",
    100: "#1d2027",
    500: "#5d3596",
    1_000: "#b8641b",
    5_000: "#7a4a2b",
    25_000: "#12747c",
    100_000: "#a82c74",
}

# A $10 chip is only for a table that bets in tens.
USUAL = tuple(value for value in COLOURS if value != 10)

_TILT = 0.62  # How flat a lying chip's face looks.
_THICKNESS = 0.105


def change_for(cents: int, most: int) -> tuple[int, ...]:
    """Chips that picture an amount, largest first, and no more than `most` of them."""
    left, chips = max(cents // DOLLAR, 1 if cents else 0), []
    for value in reversed(USUAL):
        count, left = divmod(left, value)
        chips += [value] * min(count, most)
    return tuple(chips[:most])


def piles_for(cents: int, count: int) -> list[tuple[int, ...]]:
    """Stacks that picture a purse, one value to a stack, as a player would keep them."""
    left = cents // DOLLAR
    values = [value for value in reversed(USUAL) if value <= max(left / 3, 1)]
    piles = []
    for place, value in enumerate(values[:count], 1):
        # Each stack but the last leaves something for the next.
        chips = min(5, left // value - (place < min(count, len(values))))
        piles.append((value,) * chips)
        left -= value * chips
    return [pile for pile in piles if pile]


@cached
def top(viewport: Viewport, value: int, size: float) -> Surface:
    """A chip from above, with room in the middle for its value."""
    return svg.rasterise(_face(COLOURS[value], 0, viewport.theme.gold), 100, 100, viewport.scale * size / 100)


@cached
def stack(viewport: Viewport, chips: tuple[int, ...], width: float) -> Surface:
    """The bottom chip's face is at the middle of the sprite."""
    rise = width * _THICKNESS
    height = 2 * (rise * len(chips) + width * _TILT)
    sprite = Surface((viewport.px(width * 1.5), viewport.px(height)), pygame.SRCALPHA)
    x, y = sprite.get_rect().center
    shadow = shapes.glow(viewport, round(width * 0.85), round(width * 0.42), "#000000", round(width / 4))
    sprite.blit(shadow, shadow.get_rect(center=(x + viewport.px(2), y + viewport.px(rise * 1.7))))
    for level, value in enumerate(chips):
        chip = _lying(viewport, value, width, level % 2)
        lean = (level * 7 % 3 - 1) * width * 0.014
        centre = (x + lean * viewport.scale, y - (level - 0.5) * rise * viewport.scale)
        sprite.blit(chip, chip.get_rect(center=centre))
    return sprite


@cached
def _lying(viewport: Viewport, value: int, width: float, twist: int) -> Surface:
    colour, turn = COLOURS[value], twist * 20
    middle, thick = 50 * _TILT, 100 * _THICKNESS

    def edge(start: float, end: float) -> str:
        angles = [math.radians(start + (end - start) * step / 10) for step in range(11)]
        rim = [(50 + 49 * math.sin(angle), middle - 49 * _TILT * math.cos(angle)) for angle in angles]
        return svg.polygon(rim + [(x, y + thick) for x, y in reversed(rim)])

    side = svg.path(edge(90, 180) + edge(180, 270), mix(colour, "#000000", 0.3))
    for spot in range(turn + 45, 270, 45):
        if spot + 9 > 90:
            side += svg.path(edge(max(90, spot - 9), min(270, spot + 9)), "#cfc8b8")
    base = [(x, middle + thick + drop * _TILT) for x, drop in svg.arc(50, 0, 49, range(90, 271, 10))]
    side += svg.path(svg.line(base), stroke="#000000", width=1.2, opacity=0.55)
    spade = svg.suit("s", 50, 50, 30, viewport.theme.gold)
    face = svg.group(f"scale(1 {_TILT})", _face(colour, turn, viewport.theme.gold), spade)
    return svg.rasterise(side + face, 100, 2 * middle + thick, viewport.scale * width / 100)


def _face(colour: str, turn: int, gold: str) -> str:
    face = svg.path(svg.ellipse(50, 50, 49, 49), colour, mix(colour, "#ffffff", 0.25))
    for spot in range(turn, turn + 360, 45):
        corners = [(49, spot - 9), (49.5, spot), (49, spot + 9), (38, spot + 9), (38, spot - 9)]
        face += svg.path(svg.polygon(svg.polar(50, 50, *corner) for corner in corners), IVORY)
    face += svg.path(svg.ellipse(50, 50, 33, 33), mix(colour, "#000000", 0.22), gold, 1.8)
    return face + svg.path(svg.ellipse(50, 50, 28.5, 28.5), stroke=gold, width=0.7, opacity=0.6)
