"""The window itself: its size, full screen, and whether the system sends it text."""

import pygame
from pygame import Surface

from game.engine.errors import Refused
from game.i18n import tr

TITLE = "Velvet Blackjack"
SMALLEST = (640, 360)
USUAL = (1600, 900)


class Display:
    def __init__(self, size: tuple[int, int] | None, remembered: tuple[int, int] | None) -> None:
        """A size that was asked for is obeyed. A remembered one may be from a larger screen."""
        desktop = pygame.display.get_desktop_sizes()[0]
        # Windows counts real pixels, so on a dense screen the usual size would look small.
        zoom = max(1, 0.7 * min(desktop[0] / USUAL[0], desktop[1] / USUAL[1]))
        wanted = remembered or (round(USUAL[0] * zoom), round(USUAL[1] * zoom))
        if wanted[0] > desktop[0] or wanted[1] >= desktop[1]:
            shrink = 0.9 * min(desktop[0] / wanted[0], desktop[1] / wanted[1])
            wanted = round(wanted[0] * shrink), round(wanted[1] * shrink)
        try:
            self.window = pygame.Window(TITLE, size or wanted, resizable=True, allow_high_dpi=True)
            self.window.minimum_size = SMALLEST
            # Sprites are converted to this surface's format, so it must exist before any is painted.
            self.window.get_surface()
        except pygame.error as error:
            reason = tr("the window cannot be opened ({error}); `text` plays in the terminal", error=error)
            raise Refused(reason) from None
        self.refresh_rate = max(60, min(pygame.display.get_desktop_refresh_rates()[0], 144))
        self.fullscreen = False
        self.maximised = False
        self._said_maximised = False
        self._text_for: str | None = None
        pygame.key.stop_text_input()

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    @property
    def _density(self) -> float:
        """On a dense screen the surface can have more pixels than the window has points."""
        return self.surface.width / self.window.size[0]

    def to_pixels(self, x: float, y: float) -> tuple[float, float]:
        return x * self._density, y * self._density

    def set_fullscreen(self, on: bool) -> None:
        if on and not self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not on:
            self.window.set_windowed()
            if self.maximised:
                self.maximise()
        self.fullscreen = on

    def maximise(self) -> None:
        self.window.maximize()
        self.maximised = self._said_maximised = True

    def hear(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._said_maximised = event.type == pygame.WINDOWMAXIMIZED

    def settle(self) -> dict[str, object]:
        """Take note of a new size, and give the settings that would bring it back."""
        if self.fullscreen:
            return {}
        # "Restored" is also said of a window that comes back from the task bar still maximised,
        # so it is believed only when the size has changed too.
        self.maximised = self._said_maximised
        if self.maximised:
            return {"maximised": True}
        return {"maximised": False, "window_size": self.window.size}

    def take_text(self, field: pygame.FRect | None, *, for_keys: bool) -> None:
        """Text input is on only while a field, given in pixels, has the focus, or keys are read by it."""
        if field:
            pygame.key.set_text_input_rect([round(edge / self._density) for edge in field])
        # Starting afresh for a field drops an accent that a dead key has left waiting.
        wanted = "field" if field else "keys" if for_keys else None
        if wanted and wanted != self._text_for:
            pygame.key.start_text_input()
        elif self._text_for and not wanted:
            pygame.key.stop_text_input()
        self._text_for = wanted
