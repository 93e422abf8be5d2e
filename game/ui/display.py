"""The window itself: its size, full screen, and whether the system sends it text."""

import pygame
from pygame import Surface

from game.engine.errors import Refused

TITLE = "Velvet Blackjack"
SMALLEST = (640, 360)
USUAL = (1600, 900)


class Display:
    def __init__(self, size: tuple[int, int] | None, remembered: tuple[int, int] | None) -> None:
        """A size that was asked for is obeyed. A remembered one may be from a larger screen."""
        desktop = pygame.display.get_desktop_sizes()[0]
        wanted = remembered or USUAL
        if wanted[0] > desktop[0] or wanted[1] > desktop[1]:
            shrink = 0.9 * min(desktop[0] / wanted[0], desktop[1] / wanted[1])
            wanted = round(wanted[0] * shrink), round(wanted[1] * shrink)
        try:
            self.window = pygame.Window(TITLE, size or wanted, resizable=True, allow_high_dpi=True)
            self.window.minimum_size = SMALLEST
            # Sprites are converted to this surface's format, so it must exist before any is painted.
            self.window.get_surface()
        except pygame.error as error:
            raise Refused(f"the window cannot be opened ({error}); `text` plays in the terminal") from None
        self.refresh_rate = max(60, min(pygame.display.get_desktop_refresh_rates()[0], 144))
        self.fullscreen = False
        self._typing = False
        pygame.key.stop_text_input()

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    def to_pixels(self, x: float, y: float) -> tuple[float, float]:
        """On a dense screen the surface has more pixels than the window has points."""
        density = self.surface.width / self.window.size[0]
        return x * density, y * density

    def set_fullscreen(self, on: bool) -> None:
        if on and not self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not on:
            self.window.set_windowed()
        self.fullscreen = on

    def take_text(self, field: pygame.FRect | None) -> None:
        """Text input is on only while a field, given in pixels, has the focus."""
        if field:
            density = self.surface.width / self.window.size[0]
            pygame.key.set_text_input_rect([round(edge / density) for edge in field])
        if bool(field) != self._typing:
            self._typing = bool(field)
            pygame.key.start_text_input() if field else pygame.key.stop_text_input()
