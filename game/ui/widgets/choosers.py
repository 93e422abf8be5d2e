"""Labelled controls that hold a value, changed with Left and Right. A number can also be typed."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar, cast

from pygame import FRect

from game.engine.errors import Refused
from game.i18n import listing, tr
from game.text.wording import capitalise
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import clamp
from game.ui.input.devices import Key
from game.ui.widgets.base import Widget

_T = TypeVar("_T")


def on_off() -> dict[bool, str]:
    """The options of a chooser that is a switch."""
    return {False: tr("Off"), True: tr("On")}


def check_number(number: float, low: float, high: float, *, whole: bool) -> None:
    if not low <= number <= high:
        raise Refused(tr("type a number from {low:,} to {high:,}", low=low, high=high))
    if whole and not number.is_integer():
        raise Refused(tr("type a whole number"))


@dataclass(eq=False)
class Adjustable(Widget):
    """A label on the left, and a value on the right."""

    submits_typed: bool = field(default=False, kw_only=True)  # Whether Enter after typing activates it too.
    typed: str = field(default="", kw_only=True)  # A number that is still being typed.

    uses_sideways = True
    takes_signs = False  # Whether a typed number may start with one.

    @abstractmethod
    def nudge(self, steps: int) -> None: ...

    @property
    def takes_numbers(self) -> bool:
        return False

    def take_number(self, number: float) -> None:
        """Set the value from a typed number, in the units shown, or refuse it."""
        raise NotImplementedError

    def or_typed(self, value: str) -> str:
        """Give what to show in the value's place."""
        return f"{self.typed}_" if self.typed else value

    @property
    def control(self) -> FRect:
        width = min(self.rect.w * 0.5, 290)
        return FRect(self.rect.right - width - 8, self.rect.y, width, self.rect.h)

    def activate(self) -> None:
        self.nudge(1)

    def on_key(self, key: Key) -> bool:
        if key.name in ("left", "right"):
            self.nudge(1 if key.name == "right" else -1)
        return key.name in ("left", "right")

    def paint_label(self, canvas: Canvas, focus: float) -> None:
        canvas.glow(self.rect, 0.45 * focus)
        canvas.plaque(self.rect, "lit" if focus else "well")
        at = (self.rect.x + 20, self.rect.centery)
        colour = canvas.theme.muted if self.barred else None
        canvas.text(self.label, at, text.sans(19), colour, width=self.control.x - at[0] - 6)

    def paint_arrows(self, canvas: Canvas, focus: float, size: float = 20, inset: float = 18) -> None:
        for icon, x in (("left", self.control.x + inset), ("right", self.control.right - inset)):
            canvas.icon(icon, size, canvas.theme.brass[0 if focus else 1], (x, self.control.centery))


@dataclass(eq=False)
class Chooser(Adjustable, Generic[_T]):
    """Steps through values. `options` gives the words shown for each."""

    options: Mapping[_T, str]
    value: _T
    change: Callable[[_T], object]
    # The least and the most that can be typed, where numbers between the options will do too.
    limits: tuple[float, float] | None = field(default=None, kw_only=True)

    @property
    def takes_numbers(self) -> bool:
        return all(type(option) in (int, float) for option in self.options)

    def take_number(self, number: float) -> None:
        is_share = any(isinstance(option, float) for option in self.options)  # It is typed in per cent.
        value = round(number / 100, 4) if is_share else number
        if self.limits:
            check_number(number, *self.limits, whole=not is_share)
        elif value not in self.options:
            raise Refused(tr("choose one of {options}", options=listing(self.options.values())))
        self.change(cast(_T, value if is_share else int(value)))

    def nudge(self, steps: int) -> None:
        values = list(self.options)
        place = values.index(self.value) + steps if self.value in values else 0
        self.change(values[place % len(values)])

    def click(self, at: Point) -> None:
        self.nudge(-1 if self.control.x - 10 <= at[0] < self.control.x + 50 else 1)

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        self.paint_label(canvas, focus)
        theme, control = canvas.theme, self.control
        if self.barred:
            reason = capitalise(self.barred)
            canvas.text(reason, control.center, text.sans(16), theme.muted, "centre", control.w)
            return
        self.paint_arrows(canvas, focus)
        shown = self.or_typed(self.options.get(self.value, str(self.value)))
        canvas.text(shown, control.center, text.serif(21), theme.gold, "centre", control.w - 68)


@dataclass(eq=False)
class Slider(Adjustable):
    """Sets a percentage, in steps of five."""

    value: int
    change: Callable[[int], object]

    @property
    def track(self) -> FRect:
        return FRect(self.control.x + 12, self.rect.centery - 4, self.control.w - 96, 8)

    @property
    def takes_numbers(self) -> bool:
        return True

    def take_number(self, number: float) -> None:
        check_number(number, 0, 100, whole=True)
        self.change(int(number))

    def nudge(self, steps: int) -> None:
        self.change(round(clamp(self.value + 5 * steps, 0, 100)))

    def click(self, at: Point) -> None:
        self.drag(at)

    def drag(self, at: Point) -> None:
        if at[0] >= self.track.x - 40:
            self.change(5 * round(20 * clamp((at[0] - self.track.x) / self.track.w)))

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        self.paint_label(canvas, focus)
        theme, track = canvas.theme, self.track
        knob = track.x + track.w * self.value / 100
        canvas.fill(track, theme.rule, 4)
        canvas.fill(FRect(track.x, track.y, knob - track.x, track.h), theme.brass[1], 4)
        canvas.pill(22, 22, True, (knob, track.centery))
        at = (self.control.right - 8, track.centery)
        canvas.text(self.or_typed(f"{self.value}%"), at, text.serif(20), theme.gold, "right")
