"""Spaced repetition: how well a cell is known, and how soon it should be asked again."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

T = TypeVar("T")

KNOWN = 0.6  # The strength that one quick right answer gives.
_QUICK_SECONDS, _SLOW_SECONDS = 3.0, 8.0
_DAY = 86_400


class Memory(Struct, frozen=True, array_like=True):
    strength: Annotated[float, Meta(ge=0, le=1)] = 0.0
    asked_at: int = 0  # Unix time.

    def after(self, right: bool, seconds: float, now: int) -> "Memory":
        """A miss takes most of the strength. Slow answers never lead past half, and quick ones towards 1."""
        if not right:
            return Memory(self.strength / 5, now)
        slowness = min(1.0, max(0.0, seconds - _QUICK_SECONDS) / (_SLOW_SECONDS - _QUICK_SECONDS))
        return Memory(self.strength + KNOWN * (1 - slowness / 2 - self.strength), now)

    def need(self, now: int) -> float:
        """Weigh this cell against one never tried, which is 1. The stronger it is, the longer it rests."""
        rest: float = _DAY * 30**self.strength / 10
        overdue = min(2.0, max(0, now - self.asked_at) / rest)
        return 0.1 + overdue + 100 * (1 - self.strength) ** 6


def draw(weights: Mapping[T, float], count: int, random: Random) -> list[T]:
    """Draw by weight. Nothing comes twice until everything has come, nor twice running if there is choice."""
    drawn: list[T] = []
    while len(drawn) < count:
        order = sorted(weights, key=lambda item: -(random.random() ** (1 / weights[item])))
        drawn += order[::-1] if drawn[-1:] == order[:1] else order
    return drawn[:count]
