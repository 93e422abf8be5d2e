"""Keeps a double press from acting twice, and a flurry from answering a screen that has only just come."""

import math

from game.ui.input_devices import Input, Key, Pointer

# Seconds for which the same press again is taken as part of the first.
DOUBLE_PLAY = 0.15
DOUBLE_CLICK = 0.3
DOUBLE_PRESS = 0.4  # Where money is spent, and nobody needs to be quick.
DOUBLE_CLICK_REACH = 12
# Seconds without a press that end a flurry.
HAMMERING_GAP = 0.25
TYPING_GAP = 0.5

ALWAYS_HEARD = ("escape", "m", "l", "console", "fullscreen")


class PressGuard:
    def __init__(self) -> None:
        self._last_press: Input | None = None
        self._last_at = self._double_until = self._blocked_until = self._flurry_until = 0.0

    def block(self, now: float) -> None:
        """Something new is on screen: ignore presses for a moment, and blind ones until the flurry ends."""
        self._blocked_until = now + HAMMERING_GAP
        self._flurry_until = now + self._gap

    def block_double(self, seconds: float = DOUBLE_PRESS) -> None:
        """Ignore a repeat of the last press for a fixed time after it."""
        is_click = isinstance(self._last_press, Pointer)
        self._double_until = self._last_at + (max(seconds, DOUBLE_CLICK) if is_click else seconds)

    def is_blocked(self, now: float) -> bool:
        return now < self._flurry_until

    def admit(self, press: Input, now: float) -> bool:
        """Note a press, and say whether it counts."""
        is_double = self._repeats(press) and now < self._double_until
        if not is_double:
            self._last_press, self._last_at, self._double_until = press, now, 0.0
        if self.is_blocked(now):
            self._flurry_until = now + self._gap
            if now < self._blocked_until or _is_blind(press):
                return False
        return not is_double

    @property
    def _gap(self) -> float:
        is_typing = isinstance(self._last_press, Key) and self._last_press.name.isdigit()
        return TYPING_GAP if is_typing else HAMMERING_GAP

    def _repeats(self, press: Input) -> bool:
        last = self._last_press
        if isinstance(press, Pointer) and isinstance(last, Pointer):
            return math.dist(press.at, last.at) < DOUBLE_CLICK_REACH
        return press == last


def _is_blind(press: Input) -> bool:
    """Whether it takes whatever is under the focus or the pointer."""
    return not isinstance(press, Key) or press.name in ("space", "enter")
