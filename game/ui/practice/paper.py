"""A sheet of paper to paint on, and the file that it becomes. It needs no display."""

import io
from pathlib import Path

import pygame
from msgspec import structs
from pygame import FRect, Surface

from game.storage import files
from game.text.chart import Mark
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import INK, load_themes
from game.ui.draw.viewport import Viewport
from game.ui.menus.chart import COLOURS

# At 300 to the inch this fits inside the margins of both A4 and Letter.
PAGE_PIXELS = (2280, 3080)
PAPER, GREY, RULE = "#ffffff", "#4a4d55", "#a9acb3"


def blank_page() -> Canvas:
    pygame.font.init()
    screen, *_ = load_themes()[0].values()
    paper = structs.replace(screen, text=INK, muted=GREY, brass=(INK, INK, INK))
    surface = Surface(PAGE_PIXELS, depth=24)
    surface.fill(PAPER)
    return Canvas(surface, Viewport(PAGE_PIXELS, paper, four_colour=False))


def paint_mark(canvas: Canvas, rect: FRect, mark: Mark) -> None:
    """The colours are the screen's. In black and white, the letters tell the plays apart."""
    canvas.fill(rect, COLOURS[mark.action], 4)
    canvas.text(
        mark.letters, rect.center, text.bold(min(32, round(rect.h * 0.68))), INK, "centre", rect.w - 4
    )


def save_page(page: Surface, path: Path) -> Path:
    picture = io.BytesIO()
    pygame.image.save(page, picture, "png")
    return files.export(path, picture.getvalue())
