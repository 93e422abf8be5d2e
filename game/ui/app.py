"""The loop: input, fixed steps of time, and a new frame whenever something has changed."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame
from pygame import Surface

from game.engine.errors import Refused
from game.host import Host
from game.host.updates import Notice, Replaced, Update
from game.text.wording import capitalise
from game.ui.art.titles import window_icon
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.commands import Commands
from game.ui.display import Display
from game.ui.fps_overlay import FpsOverlay
from game.ui.input_router import InputRouter
from game.ui.motion import clamp
from game.ui.scene import Scene
from game.ui.scenes.console import ConsoleScene
from game.ui.scenes.directory import make_scene
from game.ui.scenes.menu import MenuScene
from game.ui.stack import Stack
from game.ui.theme import load_themes
from game.ui.toasts import Toast, Toasts
from game.ui.viewport import Viewport

if TYPE_CHECKING:
    from game.ui.scenes.table import TableScene

STEP = 1 / 120
LONGEST_FRAME = 0.1  # After a stall, time carries on instead of catching up.
RESIZE_SETTLES = 0.15
AMBIENT_SECONDS = 3.0
IDLE_RATE = 40


class Resize(NamedTuple):
    """A change of size that has not settled yet."""

    picture: Surface  # The last frame before it.
    size: tuple[int, int]
    at: float


class App:
    def __init__(self, host: Host, size: tuple[int, int] | None = None, script: Sequence[str] = ()) -> None:
        self.host = host
        self.time = 0.0
        self.running = True
        self.dirty = True
        self.themes, problems = load_themes()
        self.display = Display(size, host.settings.window_size)
        self.display.set_fullscreen(host.settings.fullscreen and size is None)
        self.viewport = self._wanted_viewport()
        self.audio = Audio()
        self.inputs = InputRouter(self)
        self.toasts = Toasts()
        self.fps_overlay = FpsOverlay()
        self.stack = Stack()
        self.commands = Commands(self, script)
        self.console = ConsoleScene(self)
        self.menu = MenuScene(self)
        self.table: TableScene | None = None
        self._frames = 0
        self._leftover = 0.0
        self._resize: Resize | None = None

        self._apply_settings()
        host.subscribe(self._hear)
        if host.view:
            self._start_table()
        else:
            self.show_menu()
        for problem in problems:
            self.toast(problem)

    # What scenes ask for

    def open(self, name: str, *arguments: object) -> None:
        """Put a screen from the directory on top."""
        self.stack.open(make_scene(self, name, *arguments))

    def show_menu(self) -> None:
        self.stack.reset(self.menu)

    def show_table(self) -> None:
        if self.table is None:
            raise Refused("there is no game yet")
        if self.stack.scenes[-1:] != [self.table]:
            self.stack.reset(self.menu, self.table)

    def toast(self, words: str, kind: str = "notice") -> None:
        self.toasts.add(Toast(words, kind), self.time)

    def change_settings(self, **changes: Any) -> None:
        self.host.change_settings(**changes)
        if "fullscreen" in changes:
            self.display.set_fullscreen(changes["fullscreen"])
        self._apply_settings()

    def toggle_mute(self) -> None:
        self.change_settings(muted=not self.host.settings.muted)

    def quit(self) -> None:
        self.running = False

    # The loop

    @property
    def top(self) -> Scene:
        return self.console if self.console.is_open else self.stack.top

    @property
    def at_rest(self) -> bool:
        """Whether the screen is waiting for a person."""
        playing = self.table is self.stack.top and self.table.busy
        return not (
            playing or self.stack.fading or self.stack.top.moving or self.console.moving or self._resize
        )

    def run(self) -> None:
        clock = pygame.Clock()
        while self.running:
            drew = self.frame(clock.get_time() / 1000)
            clock.tick(self.display.refresh_rate if drew else IDLE_RATE)

    def frame(self, seconds: float) -> bool:
        """Take input, let that much time pass, and draw if need be. Returns whether it drew."""
        started = time.perf_counter()
        self.inputs.read(seconds)
        self.host.poll()
        if self._frames:
            self.commands.run_next()
        self._leftover += min(seconds, LONGEST_FRAME)
        while self._leftover >= STEP:
            self._leftover -= STEP
            self._step()
        self._watch_size()
        self.audio.music(next(scene.music for scene in reversed(self.stack.scenes) if scene.music))
        self.audio.update(seconds)

        drew = self.dirty
        if drew:
            self.inputs.follow_typing()
            self.draw()
            self.display.window.flip()
            self.fps_overlay.note(time.perf_counter() - started)
        if self._frames and self.at_rest:
            self.stack.top.prepare()
        self._frames += 1
        if self._frames == 2:
            self.display.window.set_icon(window_icon(self.viewport))
            self.inputs.devices.find_gamepads()
        return drew

    def draw(self) -> None:
        surface = self.display.surface
        if self._resize:
            # Repainting every sprite at each size along the way would make the drag stutter.
            pygame.transform.scale(self._resize.picture, surface.size, surface)
        else:
            canvas = Canvas(surface, self.viewport, self.time + self._leftover, self._ambience)
            self.stack.draw(canvas)
            self.console.draw(canvas)
            self.toasts.draw(canvas)
            self.fps_overlay.draw(canvas, self)
        self.dirty = self.stack.fading

    def close(self) -> None:
        self.host.unsubscribe(self._hear)
        self.audio.close()
        self.display.window.destroy()

    @property
    def _ambience(self) -> float:
        if self.host.settings.reduced_motion or not self.stack.top.has_ambience:
            return 0.0
        return clamp(self.inputs.last_at + AMBIENT_SECONDS - self.time)

    def _step(self) -> None:
        was_moving = self.stack.top.moving or self.console.moving or self._ambience > 0
        self.time += STEP
        self.stack.top.update(STEP)
        if self.toasts.update(self.time) or was_moving:
            self.dirty = True

    def _hear(self, update: Update) -> None:
        if isinstance(update, Replaced) and update.why in ("new", "load"):
            self._start_table()
        if isinstance(update, Notice):
            self.toast(update.text)
            self.commands.tell(capitalise(update.text))
            self.stack.top.refresh()
        elif self.table:
            self.table.hear(update)

    def _start_table(self) -> None:
        from game.ui.scenes.table import TableScene

        self.table = TableScene(self)
        self.show_table()

    def _apply_settings(self) -> None:
        settings = self.host.settings
        master = 0 if settings.muted else settings.master_volume / 100
        self.audio.set_levels(master * settings.music_volume / 100, master * settings.effects_volume / 100)
        self.stack.fades = settings.speed != "instant"
        wanted = self._wanted_viewport()
        if (wanted.theme, wanted.four_colour) != (self.viewport.theme, self.viewport.four_colour):
            self._change_viewport()

    def _wanted_viewport(self) -> Viewport:
        settings = self.host.settings
        theme = self.themes.get(settings.theme) or next(iter(self.themes.values()))
        return Viewport(self.display.surface.size, theme, settings.four_colour)

    def _change_viewport(self) -> None:
        self.viewport, self._resize = self._wanted_viewport(), None
        self.stack.forget_pictures()
        if self.table:
            self.table.rearrange()
        self.stack.top.refresh()

    def _watch_size(self) -> None:
        size, resize = self.display.surface.size, self._resize
        if size != (resize.size if resize else self.viewport.size):
            self._resize = Resize(resize.picture if resize else self._snapshot(), size, self.time)
            self.dirty = True
        elif resize and self.time >= resize.at + RESIZE_SETTLES:
            self._change_viewport()
            if not self.display.fullscreen:
                self.host.change_settings(window_size=self.display.window.size)

    def _snapshot(self) -> Surface:
        picture = Surface(self.viewport.size, 0, self.display.surface)
        self.stack.draw(Canvas(picture, self.viewport, self.time))
        return picture
