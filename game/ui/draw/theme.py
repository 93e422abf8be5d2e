"""Colours. A theme is a JSON file in `assets/themes`."""

from typing import Annotated, Literal, TypeAlias

import pygame
from msgspec import Meta, Struct

from game.engine.errors import Refused
from game.i18n import tr
from game.paths import ASSETS
from game.storage.formats import read_json

Colour: TypeAlias = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Felt: TypeAlias = tuple[Colour, Colour, Colour]  # From the centre to the edge.

DEFAULT = "emerald"

# The same in every theme, because they carry meaning.
IVORY = "#faf4e4"
INK = "#16181f"
RED = "#bf1e33"
GOOD = "#74e0a8"
BAD = "#ff9188"


class Theme(Struct, frozen=True):
    """Each list runs from light to dark, except `room`: the ground, then its pattern."""

    version: Literal[1]
    name: str
    felt: Felt
    rail: tuple[Colour, Colour, Colour]
    room: tuple[Colour, Colour]
    brass: tuple[Colour, Colour, Colour]
    panel: tuple[Colour, Colour]
    accent: tuple[Colour, Colour]
    card_back: tuple[Colour, Colour, Colour]
    text: Colour
    muted: Colour

    @property
    def gold(self) -> str:
        """For money and headings."""
        return self.brass[0]

    @property
    def rule(self) -> str:
        """For hairlines on a panel."""
        return mix(self.panel[0], self.brass[2], 0.45)

    def of_gain(self, amount: float) -> str:
        return GOOD if amount > 0 else BAD if amount < 0 else self.muted


def load_themes() -> tuple[dict[str, Theme], list[str]]:
    """The themes by file name, the default first, and what is wrong with any that cannot be read."""
    themes, problems = {}, []
    for path in sorted((ASSETS / "themes").glob("*.json"), key=lambda path: (path.stem != DEFAULT, path)):
        try:
            themes[path.stem] = read_json(path, Theme)
        except Refused as problem:
            problems.append(str(problem))
    if not themes:
        raise Refused(tr("there is no usable theme in {folder}", folder=ASSETS / "themes"))
    return themes, problems


def mix(first: str, second: str, share: float) -> str:
    red, green, blue, _ = pygame.Color(first).lerp(second, share)
    return f"#{red:02x}{green:02x}{blue:02x}"
