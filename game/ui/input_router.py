"""Takes each input to the scene on top, unless it is part of a flurry that must not act twice."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.errors import Refused
from game.ui.input_devices import Input, InputDevices, Key, Pointer, Typed
from game.ui.widgets.fields import Line

if TYPE_CHECKING:
    from game.ui.app import App

HAMMERING_GAP = 0.25
DOUBLE_PRESS = 0.4
DOUBLE_CLICK_REACH = 12
ALWAYS_HEARD = ("escape", "m", "l", "console", "fullscreen")
# What the console's key types on one layout or another.
_CONSOLE_KEY_TEXT = frozenset("`^²ёЁ§º")


class InputRouter:
    def __init__(self, app: App) -> None:
        self.devices = InputDevices()
        self.last_at = 0.0
        self._app = app
        self._last_press: Input | None = None
        self._hushed_until = 0.0
        self._not_again_until = 0.0
        self._typing_in: Line | None = None

    def hush(self) -> None:
        """Ignore presses until they have stopped for a moment."""
        self._hushed_until = self._app.time + HAMMERING_GAP

    def skip(self) -> None:
        """This press only hurries the table along."""
        self.hush()
        if self._app.table and self._app.table.busy:
            self._app.table.hurry()

    def once_only(self) -> None:
        """The press in hand has staked or decided something, so its double does not count."""
        self._not_again_until = self._app.time + DOUBLE_PRESS

    def read(self, seconds: float) -> None:
        app, toggled_console = self._app, False
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                app.quit()
            elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED):
                app.dirty = True
            for given in self.devices.read(event, app.top.is_typing):
                is_echo = toggled_console and isinstance(given, Typed) and given.text in _CONSOLE_KEY_TEXT
                toggled_console = isinstance(given, Key) and given.name == "console"
                if not is_echo:
                    self._deliver(given)
        for key in self.devices.repeats(seconds):
            self._deliver(key)

    def follow_typing(self) -> None:
        """Have the system send text only while something takes it, and tell an input method where."""
        app, viewport = self._app, self._app.viewport
        line, area = app.top.text_entry or (None, None)
        if self._typing_in and line is not self._typing_in:
            self._typing_in.composing = ""
        self._typing_in = line
        if area:
            area = FRect(viewport.to_pixels(*area.topleft), (viewport.px(area.w), viewport.px(area.h)))
        app.display.take_text(area)

    def _deliver(self, given: Input) -> None:
        app = self._app
        self.last_at = app.time
        if not self._counts(given):
            return
        if isinstance(given, Pointer):
            given = replace(given, at=app.viewport.to_units(*app.display.to_pixels(*given.at)))
        elif isinstance(given, Key):
            app.top.let_go()
        try:
            match given:
                case Key("console"):
                    app.console.toggle()
                case Key("fullscreen"):
                    app.change_settings(fullscreen=not app.display.fullscreen)
                case _:
                    app.top.handle(given)
        except Refused as refusal:
            app.audio.play("refusal")
            app.toast(str(refusal), "refusal")
        app.stack.top.refresh()

    def _counts(self, given: Input) -> bool:
        is_click = isinstance(given, Pointer) and given.kind == "press"
        is_key = isinstance(given, Key) and given.name not in ALWAYS_HEARD
        if not (is_click or is_key) or self._app.console.is_open:
            return True
        if self._app.time < self._hushed_until:
            self.hush()
            return False
        if self._app.time < self._not_again_until and _is_same_press(given, self._last_press):
            self.skip()
            return False
        self._last_press, self._not_again_until = given, 0.0
        return True


def _is_same_press(press: Input, other: Input | None) -> bool:
    if isinstance(press, Pointer) and isinstance(other, Pointer):
        return math.dist(press.at, other.at) < DOUBLE_CLICK_REACH
    return press == other
