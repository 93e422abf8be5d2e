"""Keeps a double press from acting twice, and a press that was meant to skip from taking what comes next."""

import math

from game.ui.input.devices import Input, Key, Pointer

# Seconds for which the same press again is taken as part of the first.
DOUBLE_PLAY = 0.15
DOUBLE_CLICK = 0.3
DOUBLE_PRESS = 0.4  # Where money is spent, and nobody needs to be quick.
DOUBLE_CLICK_REACH = 12
# Seconds without a press that end a flurry.
HAMMERING_GAP = 0.25
TYPING_GAP = 0.5
# Seconds that a person needs to see that something has stopped moving, and to read what has come.
REACTING = 0.35
READING = 0.7
AIMING_REACH = 24  # A hand that rests on the mouse drifts by less.

ALWAYS_HEARD = ("escape", "m", "l", "console", "fullscreen")


class PressGuard:
    def __init__(self) -> None:
        self._last_press: Input | None = None
        self._last_at = self._double_until = self._blocked_until = self._flurry_until = 0.0
        self.doubted_until = self._doubt_gap = 0.0
        self._doubts_space = False
        self._pointer: Pointer | None = None
        self._pointer_at_press: Pointer | None = None
        self._has_aimed = False  # Whether the pointer has moved since the last press.

    def block(self, now: float) -> None:
        """Something new is on screen: ignore presses for a moment, and blind ones until the flurry ends."""
        self._blocked_until = now + HAMMERING_GAP
        self._flurry_until = now + self._gap

    def block_double(self, seconds: float = DOUBLE_PRESS) -> None:
        """Ignore a repeat of the last press for a fixed time after it."""
        is_click = isinstance(self._last_press, Pointer)
        self._double_until = self._last_at + (max(seconds, DOUBLE_CLICK) if is_click else seconds)

    def doubt(self, now: float, seconds: float, *, space: bool = True) -> None:
        """New controls are up: for a while, take an unaimed press for a late try at skipping.

        That is Enter, a click with a pointer that has not moved, and Space unless `space` is false.
        """
        self.doubted_until, self._doubts_space = now + seconds, space
        self._doubt_gap = max(HAMMERING_GAP, seconds / 2)

    def follow(self, pointer: Pointer) -> None:
        self._pointer, rest = pointer, self._pointer_at_press
        self._has_aimed |= math.dist(pointer.at, rest.at) > AIMING_REACH if rest else pointer.kind == "move"

    def is_blocked(self, now: float) -> bool:
        return now < self._flurry_until

    def admit(self, press: Input, now: float) -> bool:
        """Note a press, and say whether it counts."""
        is_doubted = self._is_doubted(press, now)
        self._pointer_at_press, self._has_aimed = self._pointer, False
        is_double = self._repeats(press) and now < self._double_until
        if not is_double:
            self._last_press, self._last_at, self._double_until = press, now, 0.0
        if self.is_blocked(now):
            self._flurry_until = now + self._gap
            if now < self._blocked_until or _is_blind(press):
                return False
        return not (is_double or is_doubted)

    def _is_doubted(self, press: Input, now: float) -> bool:
        """A doubt outlasts a flurry of such presses, and ends at the first that shows a choice."""
        is_space = isinstance(press, Key) and press.name == "space"
        if now >= self.doubted_until or (is_space and not self._doubts_space):
            return False
        if not _is_blind(press) or (isinstance(press, Pointer) and self._has_aimed):
            self.doubted_until = now
            return False
        self.doubted_until = max(self.doubted_until, now + self._doubt_gap)
        return True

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
