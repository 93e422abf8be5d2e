"""What every control has in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from pygame import FRect

from game.i18n import tr_context
from game.ui.draw.canvas import Canvas, Point
from game.ui.input.devices import Key


@dataclass(eq=False)
class Widget(ABC):
    """A control. Scenes rebuild their widgets freely, and the focus stays with the id."""

    id: str  # A lower-case code, the same in every language.
    rect: FRect
    label: str = field(kw_only=True)  # What a person reads.
    key: str | None = field(default=None, kw_only=True)  # The shortcut.
    barred: str | None = field(default=None, kw_only=True)  # Why it cannot be used now.
    explanation: str = field(default="", kw_only=True)  # Shown under its label, on hover or focus.

    # Whether Left and Right change its value, so that Up and Down must reach every other control.
    uses_sideways = False
    detour = 0  # How much further off the arrows take it to be, so that they prefer its neighbours.
    sound = "button"

    @abstractmethod
    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        """Draw the control. `focus` is 0 without the focus, and rises to 1 as it arrives."""

    @abstractmethod
    def activate(self) -> None:
        """Do what Enter or the shortcut asks for."""

    def click(self, at: Point) -> None:
        self.activate()

    def drag(self, at: Point) -> None:
        """Follow a pointer that went down on this control."""
        return

    def on_key(self, key: Key) -> bool:
        """Take a key while focused, and say whether it was used."""
        return False

    @property
    def key_label(self) -> str | None:
        """The shortcut as it is printed on a key cap."""
        match self.key:
            case "escape":
                return tr_context("key", "Esc")
            case "delete":
                return tr_context("key", "Del")
            case "space":
                return tr_context("key", "Space")
        return self.key and self.key.upper()
