"""The scale and theme that sprites are painted for, and the cache that keeps them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from copy import copy
from functools import wraps
from typing import Concatenate, ParamSpec, TypeAlias

from msgspec import structs
from pygame import FRect, Surface

from game.progress.achievements import CardBack
from game.text import languages
from game.ui.draw.theme import Felt, Theme

# Screens are laid out on this stage, which is scaled to fit the window and centred in it.
STAGE = FRect(0, 0, 1600, 900)

CACHED_SCREENS = 3.75
LEAST_CACHE_BYTES = 20_000_000

_P = ParamSpec("_P")
_Painter: TypeAlias = Callable[Concatenate["Viewport", _P], Surface]


class Sprites:
    """A cache of so many bytes, in which the least used sprites make room for new ones."""

    def __init__(self, capacity: float) -> None:
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._free_bytes = capacity

    def get(self, key: Hashable, paint: Callable[[], Surface]) -> Surface:
        if key not in self._kept:
            sprite = paint()
            self._free_bytes -= _bytes(sprite)
            while self._kept and self._free_bytes < 0:
                self._free_bytes += _bytes(self._kept.popitem(last=False)[1])
            self._kept[key] = sprite
        self._kept.move_to_end(key)
        return self._kept[key]


class Viewport:
    """Replaced as a whole on a resize or a change of theme or language, which drops every cached sprite."""

    def __init__(
        self, size: tuple[int, int], theme: Theme, four_colour: bool, card_back: CardBack = CardBack.HOUSE
    ) -> None:
        self.size = size
        self.theme = theme
        self.four_colour = four_colour
        self.card_back = card_back
        self.language = languages.spoken()
        self.scale = max(0.1, min(size[0] / STAGE.width, size[1] / STAGE.height))
        # The whole window in layout units: the stage, and more to the sides or above and below.
        self.bounds = FRect(0, 0, max(STAGE.w, size[0] / self.scale), max(STAGE.h, size[1] / self.scale))
        self.bounds.center = STAGE.center
        self.sprites = Sprites(max(LEAST_CACHE_BYTES, CACHED_SCREENS * size[0] * size[1] * 4))

    def with_felt(self, felt: Felt) -> "Viewport":
        """Give this viewport with another colour of felt. The two keep their sprites in one cache."""
        recoloured = copy(self)
        recoloured.theme = structs.replace(self.theme, felt=felt)
        return recoloured

    @property
    def look(self) -> object:
        """All but the size that its sprites depend on."""
        return self.theme, self.four_colour, self.card_back, self.language

    def px(self, units: float) -> int:
        """A length in pixels, never less than one."""
        return max(1, round(units * self.scale))

    def to_pixels(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.bounds.x) * self.scale, (y - self.bounds.y) * self.scale

    def to_units(self, x: float, y: float) -> tuple[float, float]:
        return x / self.scale + self.bounds.x, y / self.scale + self.bounds.y


def cached(paint: _Painter[_P]) -> _Painter[_P]:
    """Paint a sprite once for each set of arguments. Callers must not draw on the result."""

    @wraps(paint)
    def sprite(viewport: Viewport, /, *args: _P.args, **kwargs: _P.kwargs) -> Surface:
        key = (paint, viewport.theme.felt, args, *kwargs.items())
        return viewport.sprites.get(key, lambda: paint(viewport, *args, **kwargs))

    return sprite


def _bytes(sprite: Surface) -> int:
    bookkeeping = 600
    return sprite.width * sprite.height * 4 + bookkeeping
