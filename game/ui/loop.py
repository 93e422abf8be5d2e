"""The loop: input, fixed steps of time, and a new frame whenever something has changed."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from game.session.updates import Notice, Started, Update
from game.text.wording import capitalise
from game.ui.app import App
from game.ui.console.commands import Commands
from game.ui.draw.art.titles import window_icon
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import clamp
from game.ui.game_scenes import GameScenes
from game.ui.input_router import InputRouter
from game.ui.menus.menu import MenuScene
from game.ui.notices.notice_place import notice_place
from game.ui.practice.navigator import PracticeNavigator
from game.ui.scene import Scene

STEP = 1 / 120
STEPS_A_PROGRESS_FRAME = 8  # Drawing a progress bar any oftener takes time from the work that it shows.
LONGEST_FRAME = 0.1  # After a stall, time carries on instead of catching up.
RESIZE_SETTLES = 0.15
AMBIENT_SECONDS = 3.0
IDLE_RATE = 40


class Resize(NamedTuple):
    """A change of size that has not settled yet."""

    picture: Surface  # The last frame before it.
    size: tuple[int, int]
    at: float


class Loop:
    def __init__(self, app: App, script: Sequence[str] = ()) -> None:
        self.app = app
        self.commands = Commands(app, script, self.draw)
        self.console = self.commands.overlay
        self.inputs = InputRouter(app, self.console)
        self._scenes = GameScenes(app, self.commands.tell)
        self._leftover = 0.0
        self._resize: Resize | None = None

        app.display.window.set_icon(window_icon(app.viewport))
        app.menu = MenuScene(app)
        app.practice = PracticeNavigator(app)
        app.host.updates.listeners.append(self._hear)
        if app.host.session:
            self._scenes.start()
        else:
            app.show_menu()

    @property
    def top(self) -> Scene:
        """The scene that takes input."""
        return self.inputs.target

    @property
    def at_rest(self) -> bool:
        """Whether the screen is waiting for a person."""
        table, stack = self.app.table, self.app.stack
        playing = table is not None and (table.finished or (table is stack.top and table.busy))
        moving = stack.fading or stack.top.moving or self.console.moving or self._resize
        return not (playing or moving or self.app.requests)

    def run(self) -> None:
        self._show()  # The window is on screen before the speakers open or a script starts.
        clock, drew = pygame.Clock(), True
        while self.app.running:
            drew = self.frame(clock.tick(self.app.display.refresh_rate if drew else IDLE_RATE) / 1000)

    def frame(self, seconds: float) -> bool:
        """Take input, let that much time pass, and draw if need be. Returns whether it drew."""
        app, started = self.app, time.perf_counter()
        self.inputs.read(seconds)
        app.host.poll()
        if app.requests.answer_finished():
            app.stack.top.refresh()
        # Working out odds ahead would slow the frames that paint a new screen.
        if not app.stack.fading:
            app.host.work_ahead()
        self.commands.run_next(self.at_rest)
        if not app.running:
            return False
        self._leftover += min(seconds, LONGEST_FRAME)
        while self._leftover >= STEP:
            self._leftover -= STEP
            self._step()
        self._scenes.follow_stage()
        self._scenes.follow_language()
        self._watch_size()
        app.audio.music(next(scene.music for scene in reversed(app.stack.scenes) if scene.music))
        app.audio.update(seconds)

        drew = app.dirty
        if drew:
            self._show()
            self.commands.fps.frame_seconds.append(time.perf_counter() - started)
        if not (app.stack.fading or self._resize):
            app.stack.top.prepare()
        return drew

    def _show(self) -> None:
        self.inputs.follow_typing()
        self.draw()
        self.app.display.window.flip()

    def draw(self) -> None:
        app, surface = self.app, self.app.display.surface
        if self._resize:
            # Repainting every sprite at each size along the way would make the drag stutter.
            pygame.transform.scale(self._resize.picture, surface.size, surface)
        else:
            canvas = Canvas(surface, app.viewport, app.time + self._leftover, self._ambience)
            app.stack.draw(canvas)
            self.console.draw(canvas)
            self._draw_notices(canvas)
            self.commands.fps.draw(canvas, app)
        app.dirty = app.stack.fading

    def _draw_notices(self, canvas: Canvas) -> None:
        app = self.app
        place = notice_place(canvas.bounds, has_top_bar=self.console.is_open or app.stack.top.has_top_bar)
        if app.toasts.showing:
            app.toasts.draw(canvas, place)
        else:
            app.requests.draw_words(canvas, place, can_be_given_up=app.practice.is_waiting)
        app.requests.draw_track(canvas, place)

    def close(self) -> None:
        self.app.host.updates.listeners.remove(self._hear)
        self.app.audio.close()
        self.app.display.window.destroy()

    @property
    def _ambience(self) -> float:
        """How strong ambient motion is: it winds down after the last input."""
        if self.app.host.settings.reduced_motion or not self.app.stack.top.has_ambience:
            return 0.0
        return clamp(self.inputs.last_at + AMBIENT_SECONDS - self.app.time)

    def _step(self) -> None:
        app = self.app
        was_moving = app.stack.top.moving or self.console.moving or self._ambience > 0
        was_moving |= bool(app.requests) and round(app.time / STEP) % STEPS_A_PROGRESS_FRAME == 0
        app.time += STEP
        app.stack.top.update(STEP)
        if app.toasts.update(app.time) or was_moving:
            app.dirty = True

    def _hear(self, update: Update) -> None:
        app = self.app
        if isinstance(update, Started):
            self._scenes.start()
        if isinstance(update, Notice):
            app.toast(update.text)
            self.commands.tell(capitalise(update.text))
            app.stack.top.refresh()
        elif app.table:
            app.table.hear(update)

    def _watch_size(self) -> None:
        app, resize = self.app, self._resize
        size = app.display.surface.size
        if size != (resize.size if resize else app.viewport.size):
            self._resize = Resize(resize.picture if resize else self._snapshot(), size, app.time)
            app.dirty = True
        elif resize and app.time >= resize.at + RESIZE_SETTLES:
            self._resize = None
            app.renew_viewport()
            app.host.store.change_settings(**app.display.settle())

    def _snapshot(self) -> Surface:
        app = self.app
        picture = Surface(app.viewport.size, 0, app.display.surface)
        app.stack.draw(Canvas(picture, app.viewport, app.time))
        return picture
