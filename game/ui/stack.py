"""The scene stack, and the fades between its scenes."""

from contextlib import AbstractContextManager
from typing import Protocol

from pygame import Surface

from game.ui.draw.art import backdrops
from game.ui.draw.canvas import Canvas
from game.ui.draw.dirty_rects import DirtyRectRenderer, Remembered
from game.ui.draw.motion import Span, ease_in_out

FADE_SECONDS = 0.2


class Stackable(Protocol):
    """What the stack and the loop ask of a scene."""

    is_dialog: bool = False  # A dialog stands over a frozen picture of the scene below it.
    has_ambience: bool = False  # Whether it keeps moving gently for a while after each input.
    has_top_bar: bool = False
    music: str | None = None  # None keeps whatever is playing.

    @property
    def moving(self) -> bool: ...

    def refresh(self) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...

    def resume(self) -> None:
        """The scene has come to the top of the stack: read anything that may have changed."""
        return

    def leave(self) -> None:
        """The scene is no longer on top: let go of any large picture."""
        return

    def update(self, seconds: float) -> None:
        """One fixed step of time, while the scene is on top."""
        return

    def prepare(self) -> None:
        """A frame is done. If nothing is moving, there is time for a little work ahead."""
        return


class Stack:
    """Only the top scene takes input and moves. The bottom one is never closed."""

    def __init__(self) -> None:
        self.scenes: list[Stackable] = []
        self.fades = True
        self._changed = False
        self._frozen: Surface | None = None
        self._leaving: Surface | None = None
        self._fade = Span()
        self._renderer = DirtyRectRenderer()

    @property
    def top(self) -> Stackable:
        return self.scenes[-1]

    @property
    def fading(self) -> bool:
        return self._changed or self._leaving is not None

    def open(self, scene: Stackable) -> None:
        self.reset(*self.scenes, scene)

    def close(self, scene: Stackable) -> None:
        if scene in self.scenes[1:]:
            self.reset(*self.scenes[: self.scenes.index(scene)])

    def reset(self, *scenes: Stackable) -> None:
        if self.scenes and scenes[-1] is not self.top:
            self._leave(self.top)
            self._changed = True
        self.scenes = list(scenes)
        self._frozen = None
        self.top.resume()
        self.top.refresh()

    def forget_pictures(self) -> None:
        """The window has changed size or theme."""
        self._frozen = self._leaving = None
        self._changed = False
        self._renderer.forget()

    def repaint(self) -> None:
        """Have the next frame painted whole."""
        self._renderer.forget()
        self.top.refresh()

    def changes_only(self, canvas: Canvas, remembered: Remembered) -> AbstractContextManager[Canvas]:
        """Lend a busy scene a canvas, of which only what differs from its last frame is painted."""
        return self._renderer.frame(canvas, remembered)

    def draw(self, canvas: Canvas) -> None:
        if self._changed and self.fades:
            # The window still holds the last frame of the scene that is leaving.
            self._leaving, self._fade = canvas.surface.copy(), Span(canvas.now, FADE_SECONDS)
            self._changed = False
            return  # Nothing of the new scene would show yet, and this frame has had to build it.
        self._changed = False
        self._draw_top(canvas)
        if canvas.now >= self._fade.end:
            self._leaving = None
        if self._leaving:
            cover = 1 - ease_in_out(self._fade.share(canvas.now))
            canvas.put(self._leaving, canvas.bounds.center, alpha=cover)

    def _leave(self, scene: Stackable) -> None:
        scene.leave()
        self._renderer.forget()

    def _draw_top(self, canvas: Canvas) -> None:
        if self.top.is_dialog:
            if self._frozen is None:
                below = next(scene for scene in reversed(self.scenes) if not scene.is_dialog)
                below.refresh()
                below.draw(canvas)
                self._leave(below)
                self._frozen = backdrops.frosted(canvas.surface)
            canvas.surface.blit(self._frozen, (0, 0))
        self.top.draw(canvas)
