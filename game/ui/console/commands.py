"""Console commands in the window. The overlay, a script and the terminal feed one queue."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.console import terminal
from game.console.console import Console
from game.console.registry import Later
from game.console.reply import Reply
from game.engine.errors import Refused
from game.i18n import tr
from game.ui.app import App
from game.ui.console.directory import OVER_THE_TABLE, SCENES
from game.ui.console.fps_overlay import FpsOverlay
from game.ui.console.scene import ConsoleScene


class Commands:
    def __init__(self, app: App, script: Sequence[str], draw: Callable[[], None]) -> None:
        self.failed = False  # Whether a script or a pipe had a command refused.
        self.fps = FpsOverlay()
        self._app, self._draw = app, draw
        self._console = Console(app.host, self)
        self.overlay = ConsoleScene(app, self.submit, self._console.complete)
        self._terminal = terminal.TerminalReader()
        self._script = deque(script)
        self._typed: deque[str] = deque()
        self._narrating = False  # Once the terminal has been used, it hears what happens.

    def submit(self, line: str) -> None:
        self._typed.append(line)

    @property
    def waiting(self) -> bool:
        return bool(self._script or self._typed)

    def run_next(self, at_rest: bool) -> None:
        """Run one command, once the screen has come to rest."""
        app = self._app
        if self._typed:
            app.hurry_table()
        if not at_rest:
            return
        if self._typed:
            self.run(self._typed.popleft(), by_hand=True)
            return
        # A person at the terminal is answered at once. A script waits out a pause in the middle of a move.
        unattended = bool(self._script) or not self._terminal.interactive
        if unattended and app.table and app.table.busy:
            return
        line = self._script.popleft() if self._script else self._terminal.poll()
        if line is not None:
            self._narrating = True
            self.run(line, partial(self._show_in_terminal, unattended), by_hand=not unattended)

    def tell(self, line: str) -> None:
        """Pass on a line of the table's narration."""
        if self._narrating or self.overlay.is_open:
            self.overlay.tell(line)
        if self._narrating:
            terminal.say(line)

    def run(
        self, line: str, then: Callable[[Reply], object] = lambda reply: None, *, by_hand: bool = False
    ) -> None:
        """Run one command. `then` is given its reply, in a later frame if the command needs the disk."""
        app, before = self._app, self._app.host.view

        def answer(reply: Reply) -> None:
            self.overlay.answer(reply)
            if app.host.view != before:
                app.show_table()
            app.stack.top.resume()
            app.stack.top.refresh()
            if self._console.quitting:
                app.quit()
            then(reply)

        self.overlay.echo(line)
        app.in_command = True
        started = self._console.start(line, by_hand=by_hand)
        app.in_command = False
        if isinstance(started, Later):

            def finish(outcome: object) -> None:
                answer(self._console.finish(started))

            app.when_done(started.job, finish, refused=finish)
        else:
            answer(started)

    def _show_in_terminal(self, unattended: bool, reply: Reply) -> None:
        terminal.show(reply)
        self.failed |= unattended and reply.error is not None

    # What the window-only commands need

    def screenshot(self, path: Path) -> None:
        self._draw()
        try:
            pygame.image.save(self._app.display.surface, path)
        except (pygame.error, OSError, ValueError) as error:
            raise Refused(tr("cannot write {path}: {error}", path=path, error=error)) from None

    def open_scene(self, name: str) -> None:
        app = self._app
        if name == "menu":
            app.show_menu()
        elif name == "table":
            app.show_table()
        else:
            scene = SCENES[name](app)
            if name in OVER_THE_TABLE or app.table in app.stack.scenes:
                app.show_table()
            else:
                app.show_menu()
            app.stack.open(scene)

    def show_drill(self) -> None:
        self._app.practice.show_drill()

    def scene_names(self) -> list[str]:
        return ["menu", "table", *SCENES]

    def toggle_fps(self) -> bool:
        self.fps.shown = not self.fps.shown
        return self.fps.shown
