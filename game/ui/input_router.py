"""Takes each input to the scene on top, unless it is part of a flurry that must not act twice."""

from itertools import zip_longest

import pygame
from pygame import FRect

from game.engine.errors import Refused
from game.ui.app import App
from game.ui.console.scene import ConsoleScene
from game.ui.input.devices import Input, InputDevices, Key, Pointer, Typed, is_press, layout_hides_signs
from game.ui.input.press_guard import ALWAYS_HEARD
from game.ui.scene import Scene
from game.ui.widgets.fields import TextBuffer


class InputRouter:
    def __init__(self, app: App, console: ConsoleScene) -> None:
        self.devices = InputDevices()
        self.last_at = 0.0
        self._app, self._console = app, console
        self._typing_in: TextBuffer | None = None

    @property
    def target(self) -> Scene:
        """The console while it is open, or else the scene on top."""
        top = self._console if self._console.is_open else self._app.stack.top
        assert isinstance(top, Scene)
        return top

    @property
    def _has_field(self) -> bool:
        return self.target.text_entry is not None

    def read(self, seconds: float) -> None:
        app, took_as_key = self._app, False
        events = pygame.event.get()
        for event, following in zip_longest(events, events[1:]):
            # A key's own `unicode` is wrong when it is pressed twice in one frame.
            character = following.text if following and following.type == pygame.TEXTINPUT else ""
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                app.quit()
            elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED):
                # The window's pixels may be lost even at the same size, so all of them are painted again.
                app.stack.repaint()
            elif event.type == pygame.KEYMAPCHANGED:
                self.follow_typing()
            app.display.hear(event)
            for given in self.devices.read(event, self.target.is_typing, character):
                # A key that opens a field must not also type into it.
                is_echo = took_as_key and isinstance(given, Typed)
                took_as_key = isinstance(given, Key) and (given.name == "console" or not self._has_field)
                if not is_echo:
                    self._deliver(given)
            took_as_key &= event.type == pygame.KEYDOWN
        for key in self.devices.repeats(seconds):
            self._deliver(key)

    def follow_typing(self) -> None:
        """Have the system send text only while it is needed, and tell an input method where."""
        app, viewport = self._app, self._app.viewport
        line, area = self.target.text_entry or (None, None)
        if self._typing_in and line is not self._typing_in:
            self._typing_in.composing = ""
        self._typing_in = line
        if area:
            area = FRect(viewport.to_pixels(*area.topleft), (viewport.px(area.w), viewport.px(area.h)))
        app.display.take_text(area, for_keys=layout_hides_signs())

    def _deliver(self, given: Input) -> None:
        app = self._app
        self.last_at = app.time
        if isinstance(given, Pointer):
            app.presses.follow(given)
        if not self._counts(given):
            return
        if isinstance(given, Pointer):
            given = Pointer(given.kind, app.viewport.to_units(*app.display.to_pixels(*given.at)))
        elif isinstance(given, Key):
            self.target.cancel_click()
        try:
            match given:
                case Key("console"):
                    self._console.toggle()
                case Key("fullscreen"):
                    app.change_settings(fullscreen=not app.display.fullscreen)
                case Key(name) if app.practice.is_waiting and name != "m" and not self._console.is_open:
                    # These keys are meant for the drill that is coming, and not for the screen behind it.
                    if name == "escape":
                        app.practice.stop_waiting()
                case _:
                    self.target.handle(given)
        except Refused as refusal:
            app.refuse(refusal)
        app.stack.top.refresh()

    def _counts(self, given: Input) -> bool:
        always_heard = isinstance(given, Key) and given.name in ALWAYS_HEARD
        if always_heard or not is_press(given) or self._console.is_open:
            return True
        return self._app.presses.admit(given, self._app.time)
