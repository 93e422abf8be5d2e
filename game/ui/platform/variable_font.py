"""One weight of a variable font. `pygame.Font` can open only the default, which in Noto Sans CJK is Thin."""

from pathlib import Path

import pygame
import pygame.freetype
from pygame import Surface


class VariableFont:
    """Draws with the freetype module, which takes a weight, and answers as a `pygame.Font` does."""

    def __init__(self, file: Path, index: int, pixels: int) -> None:
        pygame.freetype.init()
        self.point_size = pixels
        self._font = pygame.freetype.Font(file, font_index=index)
        self._font.origin = True

    def get_ascent(self) -> int:
        return self._font.get_sized_ascender(self.point_size)

    def size(self, text: str) -> tuple[int, int]:
        glyphs = filter(None, self._font.get_metrics(text, self.point_size))
        width = round(sum(advance for *_, advance, _ in glyphs))
        return width, self.get_ascent() - self._font.get_sized_descender(self.point_size)

    def render(self, text: str, antialias: bool, colour: str) -> Surface:
        line = Surface(self.size(text), pygame.SRCALPHA)
        self._font.antialiased = antialias
        self._font.render_to(line, (0, self.get_ascent()), text, colour, size=self.point_size)
        return line
