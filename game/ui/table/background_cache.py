"""Most frames move only cards and chips, so the rest of the table is kept as one picture."""

from collections.abc import Callable

from pygame import Surface

from game.ui.canvas import Canvas


class BackgroundCache:
    def __init__(self) -> None:
        self._picture: Surface | None = None
        self._last_frame: Canvas | None = None

    def forget(self) -> None:
        """Mark the picture as out of date."""
        self._last_frame = None

    def drop(self) -> None:
        """Forget the picture, and give its memory back."""
        self._picture = self._last_frame = None

    def show(self, canvas: Canvas, paint: Callable[[], None]) -> None:
        if self._picture and self._last_frame and self._last_frame.surface is canvas.surface:
            # The window still holds the last frame, so only what was drawn over the picture is wiped.
            canvas.surface.blits([(self._picture, area, area) for area in self._last_frame.touched])
        else:
            paint()
            if self._picture and self._picture.size == canvas.surface.size:
                self._picture.blit(canvas.surface)
            else:
                self._picture = canvas.surface.copy()
        canvas.touched.clear()
        self._last_frame = canvas
