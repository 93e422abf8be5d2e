"""Typing a number into a control that Left and Right otherwise step through."""

from game.engine.errors import Refused
from game.engine.money import DOLLAR, read_money
from game.i18n import tr
from game.ui.input.devices import Key
from game.ui.widgets.base import Widget
from game.ui.widgets.choosers import Adjustable

_LONGEST = 13
_MINUS = "−"
_SIGNS = {"+": "+", "-": _MINUS}


class NumberEntry:
    """The text so far. It lives apart from its control, which is rebuilt after every key."""

    def __init__(self) -> None:
        self.text = ""
        self._control: Adjustable | None = None

    def take(self, key: Key, focused: Widget | None) -> bool:
        """Add to the number, rub some out or give it up, and say whether the key did."""
        if key.ctrl or not (isinstance(focused, Adjustable) and focused.takes_numbers):
            return False
        if focused.takes_signs and key.name in _SIGNS:
            self.text, self._control = _SIGNS[key.name], focused
        elif key.name.isdecimal() or (self.text and key.name in (".", ",", "k")):
            self.text, self._control = (self.text + key.name)[:_LONGEST], focused
        elif self.text and key.name in ("backspace", "escape"):
            self.text = self.text[:-1] if key.name == "backspace" else ""
        else:
            return False
        return True

    def show_in(self, widgets: list[Widget]) -> None:
        for widget in widgets:
            if isinstance(widget, Adjustable) and self._control and widget.id == self._control.id:
                widget.typed = self.text

    def finish(self) -> None:
        """Give the control its number."""
        text, self.text = self.text, ""
        cents = read_money(text.lstrip(f"+{_MINUS}").rstrip(".,"))
        if cents is None or self._control is None:
            raise Refused(tr("{text} is not a number", text=text))
        self._control.take_number((-cents if text.startswith(_MINUS) else cents) / DOLLAR)
