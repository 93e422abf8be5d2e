"""A signed number between two arrows."""

from collections.abc import Callable
from dataclasses import dataclass

from game.text.figures import signed
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Point
from game.ui.input.devices import Key
from game.ui.widgets.choosers import Adjustable, check_number

_STEPS = {"up": 1, "down": -1}
_ARROW_INSET = 20


@dataclass(eq=False)
class Dial(Adjustable):
    """Up and Down turn it, so that Left and Right can move along a row of them. Enter calls `submit`."""

    value: int
    limits: range
    change: Callable[[int], object]
    submit: Callable[[], object]

    uses_sideways = False
    takes_signs = True

    @property
    def takes_numbers(self) -> bool:
        return True

    def take_number(self, number: float) -> None:
        check_number(number, self.limits[0], self.limits[-1], whole=True)
        self.change(int(number))

    def nudge(self, steps: int) -> None:
        if self.value + steps in self.limits:
            self.change(self.value + steps)

    def activate(self) -> None:
        self.submit()

    def click(self, at: Point) -> None:
        """The middle only takes the focus."""
        above = self.rect.centery - at[1]
        if abs(above) > self.rect.h / 6:
            self.nudge(1 if above > 0 else -1)

    def on_key(self, key: Key) -> bool:
        if key.name in _STEPS:
            self.nudge(_STEPS[key.name])
        return key.name in _STEPS

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, rect = canvas.theme, self.rect
        canvas.glow(rect, 0.45 * focus)
        canvas.plaque(rect, "lit" if focus else "well")
        for icon, y in (("up", rect.top + _ARROW_INSET), ("down", rect.bottom - _ARROW_INSET)):
            can_turn = self.value + _STEPS[icon] in self.limits
            colour = theme.brass[0 if focus else 1] if can_turn else theme.rule
            canvas.icon(icon, 22, colour, (rect.centerx, y))
        shown = self.or_typed(signed(self.value, "d"))
        canvas.text(shown, rect.center, text.serif(34), theme.gold, "centre", rect.w - 12)
