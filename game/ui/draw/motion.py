"""Motion is a function of time, so it ends in the same place at any frame rate and when skipped."""

import math

from msgspec import Struct


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def hump(share: float) -> float:
    """Up and back down."""
    return math.sin(math.pi * share)


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


class Span(Struct, frozen=True):
    """A stretch of time. The default one is long over."""

    start: float = -math.inf
    seconds: float = 0.0

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def share(self, now: float) -> float:
        if now >= self.end:
            return 1.0
        return clamp((now - self.start) / self.seconds) if self.seconds else 0.0

    def running(self, now: float) -> bool:
        return self.start <= now < self.end


class Tween:
    """A number that eases towards its latest target."""

    def __init__(self, value: float) -> None:
        self._start = self.target = value
        self.span = Span()

    def at(self, now: float) -> float:
        return between(self._start, self.target, ease_out(self.span.share(now)))

    def aim(self, target: float, span: Span) -> None:
        if target != self.target:
            self._start, self.target, self.span = self.at(span.start), target, span
