"""A screen: its controls, its focus, and how it takes input."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec

from pygame import FRect

from game.engine.errors import Refused
from game.i18n import tr
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span
from game.ui.input.devices import Input, Key, Pointer, Typed, Wheel, is_press
from game.ui.stack import Stackable
from game.ui.widgets import focus
from game.ui.widgets.base import Widget
from game.ui.widgets.choosers import Adjustable
from game.ui.widgets.explanation import Term, paint_explanation
from game.ui.widgets.fields import Field, TextBuffer
from game.ui.widgets.number_entry import NumberEntry
from game.ui.widgets.rows import Rows

FOCUS_SECONDS = 0.12
# The wait for an explanation. A control's is longer, so that someone on the way to a click sees none.
TERM_SECONDS, CONTROL_SECONDS = 0.2, 0.8

P = ParamSpec("P")


class Scene(Stackable):
    """`build` lists the controls for the present state. It is called again after anything changes."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.host = app.host
        self.widgets: list[Widget] = []
        self.focus_id = ""
        self._focus_arrives = Span()
        self._pressed: str | None = None
        self._pointed_at: str | None = None
        self._explained: str | None = None
        self._explanation_arrives = Span()
        self._number = NumberEntry()

    @abstractmethod
    def build(self) -> list[Widget]: ...

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Paint everything under the controls."""

    def paint_over(self, canvas: Canvas) -> None:
        """Paint what lies over the controls."""

    def kept_in_sight(self, widget: Widget) -> FRect:
        """Give the area that a control's explanation stands beside."""
        return widget.rect

    def open(self, make: Callable[Concatenate[App, P], "Scene"], *args: P.args, **kwargs: P.kwargs) -> None:
        """Make a scene with these arguments, and put it on top."""
        self.app.stack.open(make(self.app, *args, **kwargs))

    def on_key(self, key: Key) -> bool:
        """Take a key that the focused control did not want, and say whether it was used."""
        return False

    def back(self) -> None:
        self.app.stack.close(self)

    @property
    def moving(self) -> bool:
        now = self.app.time
        return self._focus_arrives.running(now) or bool(
            self.explained and now < self._explanation_arrives.end
        )

    @property
    def explained(self) -> Widget | None:
        """The control that the pointer or the arrows have come to rest on, if it has an explanation."""
        return next((each for each in self.widgets if each.id == self._explained and each.explanation), None)

    @property
    def focused(self) -> Widget | None:
        usable = self._usable()
        chosen = [widget for widget in usable if widget.id == self.focus_id]
        return next(iter(chosen or usable), None) or next(iter(usable), None)

    @property
    def text_entry(self) -> tuple[TextBuffer, FRect] | None:
        """What takes typed text now, and where it is."""
        return (self.focused.line, self.focused.rect) if isinstance(self.focused, Field) else None

    @property
    def is_typing(self) -> bool:
        """Whether the key under Esc is wanted for its letter."""
        return self.text_entry is not None

    def has_shortcut(self, key: Key) -> bool:
        return any(widget.key == key.name for widget in self.widgets)

    def cancel_click(self) -> None:
        """Release the control that the pointer holds down, without pressing it."""
        self._pressed = None

    def refresh(self) -> None:
        self.widgets = self.build()
        self._number.show_in(self.widgets)
        self.app.dirty = True

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        focused = self.focused
        # The focused control goes last, so that its glow lies over its neighbours.
        for widget in sorted(self.widgets, key=lambda widget: widget is focused):
            strength = 0.2 + 0.8 * self._focus_arrives.share(canvas.now) if widget is focused else 0.0
            pressed = widget.id == self._pressed
            canvas.once((widget, strength, pressed), partial(widget.paint, focus=strength, pressed=pressed))
        self.paint_over(canvas)
        if (explained := self.explained) and (alpha := self._explanation_arrives.share(canvas.now)):
            paint_explanation(canvas, explained, self.kept_in_sight(explained), alpha)

    def handle(self, given: Input) -> None:
        if is_press(given):
            self._explain(None)
        if self._type_number(given):
            return
        focused = self.focused
        match given:
            case Key():
                self._handle_key(given)
            case Pointer():
                self._handle_pointer(given)
            case Typed() if isinstance(focused, Field):
                focused.line.take(given)
            case Wheel(rows):
                for widget in self.widgets:
                    if isinstance(widget, Rows):
                        widget.roll(rows)

    def _type_number(self, given: Input) -> bool:
        """Let a number be typed into the focused control, and say whether that used up the input.

        Any other press first sets the number. Enter usually does no more, as it would step on from it.
        """
        key = (
            given
            if isinstance(given, Key) and (given.name == "escape" or not self.has_shortcut(given))
            else None
        )
        if key and self._number.take(key, self.focused):
            return True
        if not self._number.text:
            return False
        if not is_press(given):
            return True  # A nudge of the mouse must not take the focus from someone who is typing.
        self._number.finish()
        self.refresh()
        submits = isinstance(self.focused, Adjustable) and self.focused.submits_typed
        return key is not None and key.name in ("enter", "space") and not submits

    def _handle_key(self, key: Key) -> None:
        focused = self.focused
        if (focused and focused.on_key(key)) or self.on_key(key) or key.ctrl:
            return
        shortcut = next((widget for widget in self.widgets if widget.key == key.name), None)
        if key.name == "enter" and focused:
            self._use(focused)
        elif shortcut:
            self._use(shortcut)
        elif key.name == "escape":
            self.back()
        elif key.name == "m":
            self.app.toggle_mute()
        elif focused is None:
            return
        elif key.name == "space":
            self._use(focused)
        elif key.name == "tab":
            self._step_to(focus.following(self._usable(), focused, -1 if key.shift else 1))
        elif key.name in focus.ARROWS:
            self._step_to(focus.neighbour(self._usable(), focused, key.name))

    def _handle_pointer(self, pointer: Pointer) -> None:
        under = next((widget for widget in self.widgets if widget.rect.collidepoint(pointer.at)), None)
        held = next((widget for widget in self.widgets if widget.id == self._pressed), None)
        pointed_at = under.id if under else None
        if (pointer.kind == "move" and pointed_at != self._pointed_at) or isinstance(under, Term):
            self._explain(under)
        self._pointed_at = pointed_at
        if isinstance(under, Term):
            under = None
        if pointer.kind == "release":
            self._pressed = None
            if under and under is held:
                self._use(under, pointer)
        elif held and pointer.kind == "move":
            held.drag(pointer.at)
        elif under and pointer.kind == "press":
            self._pressed = under.id
            self._focus_on(under)
            under.drag(pointer.at)
        elif under and not isinstance(self.focused, Field):
            # A nudge of the mouse must not take the focus from someone who is typing.
            self._focus_on(under)

    def _use(self, widget: Widget, pointer: Pointer | None = None) -> None:
        if isinstance(widget, Term):
            self._explain(widget)
            return
        if widget.barred:
            raise Refused(tr("{label}: {reason}", label=widget.label, reason=widget.barred))
        self.app.audio.play(widget.sound)
        if pointer:
            widget.click(pointer.at)
        else:
            widget.activate()

    def _step_to(self, widget: Widget) -> None:
        self._focus_on(widget)
        self._explain(widget)

    def _explain(self, widget: Widget | None) -> None:
        id, wait = (
            widget.id if widget else None,
            TERM_SECONDS if isinstance(widget, Term) else CONTROL_SECONDS,
        )
        if id != self._explained:
            self._explained, self._explanation_arrives = id, Span(self.app.time + wait, FOCUS_SECONDS)

    def _focus_on(self, widget: Widget) -> None:
        if widget is not self.focused and not widget.barred:
            self.focus_id = widget.id
            self._focus_arrives = Span(self.app.time, FOCUS_SECONDS)

    def _usable(self) -> list[Widget]:
        return [widget for widget in self.widgets if not widget.barred]
