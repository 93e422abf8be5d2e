"""Keeps a flurry of presses from acting twice."""

import math

from game.ui.input_devices import Input, Pointer

HAMMERING_GAP = 0.25
DOUBLE_PRESS = 0.4
DOUBLE_CLICK_REACH = 12
ALWAYS_HEARD = ("escape", "m", "l", "console", "fullscreen")


class PressGuard:
    def __init__(self) -> None:
        self._last_press: Input | None = None
        self._blocked_until = 0.0
        self._double_until = 0.0

    def block(self, now: float) -> None:
        """Ignore presses until they have stopped for a moment."""
        self._blocked_until = now + HAMMERING_GAP

    def block_double(self, now: float) -> None:
        """Ignore a quick repeat of the last press, which has staked or decided something."""
        self._double_until = now + DOUBLE_PRESS

    def is_blocked(self, now: float) -> bool:
        return now < self._blocked_until

    def admit(self, press: Input, now: float) -> bool:
        """Note a press and let it through, unless it is a quick repeat of the last."""
        last = self._last_press
        repeats = press == last
        if isinstance(press, Pointer) and isinstance(last, Pointer):
            repeats = math.dist(press.at, last.at) < DOUBLE_CLICK_REACH
        if repeats and now < self._double_until:
            return False
        self._last_press, self._double_until = press, 0.0
        return True
