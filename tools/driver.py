"""Works the window as a person would, on a simulated clock. The tests and the other tools share it."""

import os
from concurrent.futures import wait
from pathlib import Path
from typing import Any, Self

import pygame
from pygame import Surface
from pygame.event import Event

from game.console.reply import Reply
from game.engine.errors import Refused
from game.engine.view import View
from game.host import Host
from game.text import languages
from game.ui.app import App
from game.ui.input.press_guard import DOUBLE_PRESS
from game.ui.launch import start_video
from game.ui.loop import Loop
from game.ui.table.play import PlayScene
from game.ui.widgets.base import Widget

_KEY_CODES = {"enter": pygame.K_RETURN, "pageup": pygame.K_PAGEUP, "pagedown": pygame.K_PAGEDOWN}


class Driver:
    def __init__(
        self, folder: Path, size: tuple[int, int] = (1600, 900), *, background: bool = False, **settings: Any
    ) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        start_video()
        pygame.event.clear()
        self.frame_seconds = 1 / 30
        self.host = Host(folder, background=background)
        self.host.store.change_settings(**settings)
        if "language" in settings:
            languages.speak(settings["language"])
        self.loop = Loop(App(self.host, size))
        self.app = self.loop.app
        self.tick()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.loop.close()
        self.host.close()
        if languages.spoken() != languages.ENGLISH:
            languages.speak(languages.ENGLISH)

    @property
    def view(self) -> View:
        """The engine's view, which the screen may still be catching up with."""
        assert self.host.view is not None
        return self.host.view

    @property
    def table(self) -> PlayScene:
        assert isinstance(self.app.table, PlayScene)
        return self.app.table

    @property
    def scene(self) -> str:
        return type(self.loop.top).__name__

    def tick(self) -> bool:
        self.app.running = True  # A monkey may have pressed Quit.
        return self.loop.frame(self.frame_seconds)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / self.frame_seconds)):
            self.tick()

    def settle(self) -> None:
        """Let time pass until the screen waits for a person."""
        for _ in range(20_000):
            # Workers take real time, which the simulated clock would outrun.
            wait([request.job for request in self.app.requests], timeout=self.frame_seconds)
            self.tick()
            is_deaf = self.app.presses.is_blocked(self.app.time)
            if self.loop.at_rest and not self.loop.commands.waiting and not is_deaf:
                if self.app.time >= self.app.presses.doubted_until:
                    return
                self.app.time = self.app.presses.doubted_until  # A person reads what has come.
        raise TimeoutError("the screen never came to rest")

    def skip(self) -> None:
        """Press a key to skip ahead."""
        if self.app.table and self.app.stack.top is self.app.table and self.app.table.busy:
            self.post_key("q")
        self.settle()

    def _pause(self) -> None:
        """As a person would between two presses that are both meant."""
        self.settle()
        self.app.time += DOUBLE_PRESS

    def post_key(self, name: str, modifiers: int = 0) -> None:
        code = _KEY_CODES.get(name) or pygame.key.key_code(name)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(Event(kind, key=code, mod=modifiers, scancode=0))

    def press(self, *names: str) -> None:
        for name in names:
            self.post_key(name)
            self._pause()

    def type(self, words: str) -> None:
        pygame.event.post(Event(pygame.TEXTINPUT, text=words))
        self.tick()

    def widget(self, name: str) -> Widget:
        widgets = {widget.id: widget for widget in self.loop.top.widgets}
        if name not in widgets:
            raise LookupError(f"{self.scene} has no {name!r}, only {list(widgets)}")
        return widgets[name]

    def post_move(self, at: tuple[float, float]) -> None:
        pygame.event.post(Event(pygame.MOUSEMOTION, pos=self.app.viewport.to_pixels(*at)))

    def post_click(self, at: tuple[float, float]) -> None:
        self.post_move(at)
        position = self.app.viewport.to_pixels(*at)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(Event(kind, pos=position, button=pygame.BUTTON_LEFT))

    def click(self, *names: str) -> None:
        for name in names:
            self.post_click(self.widget(name).rect.center)
            self._pause()

    def start(self, line: str) -> None:
        """Run one console command, and leave its animation to be watched."""
        replies: list[Reply] = []
        self.loop.commands.run(line, replies.append)
        while not replies:
            self.tick()
        if error := replies[0].error:
            raise Refused(f"{line}: {error}")

    def run(self, lines: str) -> None:
        """Run console commands, separated by semicolons, skipping their animations."""
        for line in lines.split(";"):
            self.start(line)
            self.app.hurry_table()
            self.settle()

    def resize(self, size: tuple[int, int]) -> None:
        self.app.display.window.size = size
        self.tick()

    def picture(self) -> Surface:
        self.loop.draw()
        return self.app.display.surface.copy()
