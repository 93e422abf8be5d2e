"""A choice that is on or off, with a line that says what it does."""

from dataclasses import dataclass

from pygame import FRect

from game.i18n import tr
from game.text.wording import capitalise
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import INK
from game.ui.widgets.buttons import Pressable


@dataclass(eq=False, kw_only=True)
class OptionTile(Pressable):
    """While it is barred, it is off and shows the reason in place of its detail."""

    detail: str
    is_on: bool

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, rect = canvas.theme, self.rect.move(0, 2 * pressed - 3 * focus)
        canvas.glow(rect, focus)
        canvas.plaque(rect, "lit" if self.is_on or focus else "off" if self.barred else "panel")
        switch = FRect(rect.x + 16, rect.centery - 16, 62, 32)
        canvas.pill(round(switch.w), round(switch.h), self.is_on, switch.center)
        state, ink = (tr("On"), INK) if self.is_on else (tr("Off"), theme.muted)
        canvas.text(state, switch.center, text.bold(16), ink, "centre", switch.w - 10)
        x = switch.right + 14
        width = rect.right - x - 16
        colour = theme.muted if self.barred else theme.gold
        canvas.text(self.label, (x, rect.centery - 12), text.serif(21), colour, width=width)
        detail = capitalise(self.barred) if self.barred else self.detail
        canvas.text(detail, (x, rect.centery + 14), text.sans(15), theme.muted, width=width)
