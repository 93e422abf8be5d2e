"""Keyboard, mouse and gamepad events, turned into the few inputs that scenes understand."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, TypeAlias

import pygame
from msgspec import Struct
from pygame._sdl2 import controller
from pygame.event import Event

REPEAT_AFTER = 0.38
REPEAT_EVERY = 0.06
STICK_PUSHED, STICK_RELEASED = 20_000, 12_000


class Key(Struct, frozen=True):
    """A letter, a digit or a name such as `enter`. A gamepad's buttons are keys too."""

    name: str
    ctrl: bool = False
    shift: bool = False


class Pointer(Struct, frozen=True):
    kind: Literal["move", "press", "release"]
    at: tuple[float, float]


class Wheel(Struct, frozen=True):
    rows: int


class Typed(Struct, frozen=True):
    text: str
    composing: bool = False  # An input method is still working on it.


Input: TypeAlias = Key | Pointer | Wheel | Typed


def is_press(given: Input) -> bool:
    """Whether a key or a mouse button has just gone down."""
    return isinstance(given, Key) or (isinstance(given, Pointer) and given.kind == "press")


_NAMES = {
    **{pygame.K_UP: "up", pygame.K_DOWN: "down", pygame.K_LEFT: "left", pygame.K_RIGHT: "right"},
    **{pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter", pygame.K_SPACE: "space"},
    **{pygame.K_ESCAPE: "escape", pygame.K_TAB: "tab", pygame.K_INSERT: "insert"},
    **{pygame.K_BACKSPACE: "backspace", pygame.K_DELETE: "delete"},
    **{pygame.K_HOME: "home", pygame.K_END: "end", pygame.K_PAGEUP: "pageup", pygame.K_PAGEDOWN: "pagedown"},
    **{pygame.K_PLUS: "+", pygame.K_EQUALS: "+", pygame.K_KP_PLUS: "+"},
    **{pygame.K_MINUS: "-", pygame.K_KP_MINUS: "-"},
    **{pygame.K_F1: "console", pygame.K_F11: "fullscreen"},
}
_DIGITS = {pygame.KSCAN_1 + place: digit for place, digit in enumerate("1234567890")}
_KEYPAD = {pygame.KSCAN_KP_1 + place: digit for place, digit in enumerate("1234567890")}
_KEYPAD_ARROWS = {"8": "up", "2": "down", "4": "left", "6": "right"}  # With Num Lock off.
_LETTERS = {pygame.KSCAN_A + place: chr(ord("a") + place) for place in range(26)}

_BUTTONS = {
    **{pygame.CONTROLLER_BUTTON_DPAD_UP: "up", pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down"},
    **{pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left", pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right"},
    **{pygame.CONTROLLER_BUTTON_A: "enter", pygame.CONTROLLER_BUTTON_X: "space"},
    **{pygame.CONTROLLER_BUTTON_B: "escape", pygame.CONTROLLER_BUTTON_START: "escape"},
    **{pygame.CONTROLLER_BUTTON_Y: "c", pygame.CONTROLLER_BUTTON_BACK: "l"},
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pageup",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pagedown",
}
_STICK = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}

# pygame's own key repeat is all or nothing, and a held H must not keep hitting.
_REPEATING = {"up", "down", "left", "right", "backspace", "delete", "pageup", "pagedown", "+", "-"}


class InputDevices:
    def __init__(self) -> None:
        self._pads: dict[int, controller.Controller] = {}
        self._stick: dict[int, str] = {}
        self._held: Key | None = None
        self._repeat_in = 0.0
        # Pads that are already plugged in announce themselves like new ones.
        with suppress(pygame.error):
            controller.init()

    def read(self, event: Event, typing: bool, character: str) -> Iterator[Input]:
        """`character` is what a key typed, if that is known. Pointer positions are the window's own."""
        match event.type:
            case pygame.KEYDOWN:
                if name := _key_name(event, typing, character or getattr(event, "unicode", "")):
                    yield self._press(_with_modifiers(name, getattr(event, "mod", 0)))
            case pygame.KEYUP | pygame.WINDOWFOCUSLOST:
                self._held = None
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                yield Typed(event.text, composing=event.type == pygame.TEXTEDITING)
            # A window that opens under a resting pointer gets a motion of no distance.
            case pygame.MOUSEMOTION if getattr(event, "rel", None) != (0, 0):
                yield Pointer("move", event.pos)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                yield Pointer("press" if event.type == pygame.MOUSEBUTTONDOWN else "release", event.pos)
            case pygame.MOUSEWHEEL if event.y:
                yield Wheel(-event.y)
            case _:
                yield from self._read_gamepad(event)

    def repeats(self, seconds: float) -> Iterator[Key]:
        self._repeat_in -= seconds
        if self._held and self._repeat_in <= 0:
            self._repeat_in = REPEAT_EVERY
            yield self._held

    def _read_gamepad(self, event: Event) -> Iterator[Key]:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                yield self._press(Key(_BUTTONS[event.button]))
            case pygame.CONTROLLERBUTTONUP:
                self._release(_BUTTONS.get(event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                if abs(event.value) < STICK_RELEASED:
                    self._release(self._stick.pop(event.axis, None))
                name = _STICK[event.axis][event.value > 0]
                if abs(event.value) > STICK_PUSHED and self._stick.get(event.axis) != name:
                    self._stick[event.axis] = name
                    yield self._press(Key(name))
            case pygame.CONTROLLERDEVICEADDED:
                # It may be unplugged again before the event is read.
                with suppress(pygame.error, IndexError):
                    pad = controller.Controller(event.device_index)
                    self._pads[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._held, self._stick = None, {}

    def _press(self, key: Key) -> Key:
        self._held = key if key.name in _REPEATING else None
        self._repeat_in = REPEAT_AFTER
        return key

    def _release(self, name: str | None) -> None:
        if self._held and self._held.name == name:
            self._held = None


def layout_hides_signs() -> bool:
    """Whether + or - may be on the number row, as in French, Czech and Hungarian.

    SDL names those keys as digits whatever they type, and only text input tells. It stays off on the
    layouts with - to the right of 0, which are the ones that an input method would take letters from.
    """
    # The wrapper looks a key up by its place, so wrapping the places themselves tells where a key is.
    places = pygame.key.ScancodeWrapper(range(len(pygame.key.get_pressed())))  # type: ignore[arg-type]
    return places[pygame.K_MINUS] != pygame.KSCAN_MINUS


def _key_name(event: Event, typing: bool, character: str) -> str | None:
    """Name a key by the digit or sign that it types. Its position is the fallback."""
    scancode, modifiers = getattr(event, "scancode", 0), getattr(event, "mod", 0)
    if modifiers & pygame.KMOD_LALT:
        return "fullscreen" if event.key == pygame.K_RETURN else None
    if scancode in _KEYPAD and sys.platform != "darwin" and not modifiers & pygame.KMOD_NUM:
        return _KEYPAD_ARROWS.get(_KEYPAD[scancode])
    if character.isdecimal():
        return str(int(character))
    if character in ("+", "-"):
        return character
    if character == "`" and event.key != pygame.K_BACKQUOTE:
        return "console"
    # The key under Esc is ё in Russian and " in Turkish, which a name or a command may need.
    wanted_as_text = typing and (character or event.key == ord("ё"))
    if event.key == pygame.K_BACKQUOTE or (scancode == pygame.KSCAN_GRAVE and not wanted_as_text):
        return None if modifiers & pygame.KMOD_SHIFT else "console"
    if character in (".", ","):
        return character
    if digit := _DIGITS.get(scancode) or _KEYPAD.get(scancode):
        return digit
    if event.key in _NAMES:
        return _NAMES[event.key]
    if 0 < event.key < 128:
        return chr(event.key) if chr(event.key).isalnum() else None
    # A layout without Latin letters uses the places that they have on an English keyboard.
    return _LETTERS.get(scancode)


def _with_modifiers(name: str, modifiers: int) -> Key:
    # Windows reports AltGr as Ctrl with Alt.
    ctrl = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not modifiers & pygame.KMOD_ALT
    return Key(name, ctrl=bool(ctrl), shift=bool(modifiers & pygame.KMOD_SHIFT))
