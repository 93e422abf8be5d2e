"""The colour of each room's felt."""

import pygame

from game.modes.night.content import Room
from game.ui.draw.theme import Felt, Theme, mix


def felt_of(room: Room, theme: Theme) -> Felt:
    """Give a room's felt, no lighter than the theme's own, so that the theme keeps its contrast.

    The first room is the plain one, and has the theme's felt.
    """
    if room.only_as == 1:
        return theme.felt
    dimming = max(0.0, 1 - _lightness(theme.felt[0]) / max(1.0, _lightness(room.felt[0])))
    centre, middle, edge = (mix(colour, "#000000", dimming) for colour in room.felt)
    return centre, middle, edge


def _lightness(colour: str) -> float:
    red, green, blue, _ = pygame.Color(colour)
    return float((0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2) ** (1 / 2.2))
