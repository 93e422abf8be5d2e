"""Typing a line of text."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.text.wording import capitalise
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.theme import BAD, mix
from game.ui.input.devices import Key, Typed
from game.ui.platform import clipboard
from game.ui.widgets.base import Widget


class TextBuffer:
    """The text being edited. It starts out selected, so that typing replaces a suggestion."""

    def __init__(self, value: str = "", limit: int = 80) -> None:
        self.limit = limit
        self.composing = ""
        self.problem = ""
        self.set(value)
        self.selected = bool(value)

    def set(self, value: str) -> None:
        self.value, self.caret, self.selected = value, len(value), False

    def take(self, typed: Typed) -> None:
        self.composing = typed.text if typed.composing else ""
        if not typed.composing:
            self._replace(self.caret, self.caret, typed.text)

    def edit(self, key: Key) -> bool:
        """Apply an editing key, and say whether it was one."""
        moves = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.value)}
        if self.composing:
            return True  # The input method has the keys.
        if is_paste(key):
            self._replace(self.caret, self.caret, clipboard.read().strip())
        elif key.ctrl and key.name == "a":
            self.selected = bool(self.value)
        elif key.name == "backspace":
            start = self.value.rstrip().rfind(" ", 0, self.caret) + 1 if key.ctrl else self.caret - 1
            self._replace(max(0, start), self.caret, "")
        elif key.name == "delete":
            self._replace(self.caret, self.caret + 1, "")
        elif key.name in moves:
            self.caret, self.selected = max(0, min(len(self.value), moves[key.name])), False
        else:
            # Letters, digits and the space arrive again as typed text, and must not act as shortcuts.
            return len(key.name) == 1 or key.name == "space"
        return True

    def paint(self, canvas: Canvas, area: FRect, style: text.Type, focused: bool) -> None:
        """Draw as much of the text round the caret as fits the area."""
        before, after = self.value[: self.caret][-200:] + self.composing, self.value[self.caret :][:200]
        while canvas.measure(before, style) > area.w - 4:
            before = before[1:]
        while canvas.measure(before + after, style) > area.w:
            after = after[:-1]
        caret = area.x + canvas.measure(before, style)
        top, height = area.centery - style.size * 0.62, style.size * 1.24
        if focused and self.selected:
            selection = FRect(area.x - 3, top, canvas.measure(before + after, style) + 6, height)
            canvas.fill(selection, canvas.theme.accent[0], 3)
        canvas.text(before + after, area.midleft, style)
        if self.composing:
            start = caret - canvas.measure(self.composing, style)
            canvas.hairline(start, caret, top + height, canvas.theme.gold)
        if focused and not self.selected:
            # A right-to-left line grows leftwards.
            leftwards = before and unicodedata.bidirectional(before[0]) in ("AL", "R")
            x = area.x + canvas.measure(after, style) - 3 if leftwards else caret + 1
            canvas.fill(FRect(x, top, 2, height), canvas.theme.gold)

    def _replace(self, start: int, end: int, new: str) -> None:
        if self.selected:
            start, end = 0, len(self.value)
        kept_before, kept_after = self.value[:start], self.value[end:]
        new = new[: max(0, self.limit - len(kept_before) - len(kept_after))]
        self.value, self.caret = kept_before + new + kept_after, start + len(new)
        self.selected, self.problem = False, ""


@dataclass(eq=False)
class Field(Widget):
    """A box to type in. Any problem with the text is shown in place of its label."""

    line: TextBuffer
    submit: Callable[[], object]

    uses_sideways = True

    def activate(self) -> None:
        self.submit()

    def click(self, at: Point) -> None:
        self.line.selected = bool(self.line.value) and not self.line.selected

    def on_key(self, key: Key) -> bool:
        return self.line.edit(key)

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, rect = canvas.theme, self.rect
        canvas.glow(rect, 0.5 * focus)
        canvas.plaque(rect, "lit" if focus else "well")
        room = rect.inflate(-52, 0)
        caption = capitalise(self.line.problem) or self.label
        colour = BAD if self.line.problem else mix(theme.muted, theme.text, 0.2)
        canvas.text(caption, (room.x, rect.y + 24), text.sans(16), colour, width=room.w)
        self.line.paint(canvas, FRect(room.x, rect.y + 34, room.w, rect.h - 42), text.bold(26), bool(focus))


def is_paste(key: Key) -> bool:
    return (key.ctrl and key.name == "v") or (key.shift and key.name == "insert")
