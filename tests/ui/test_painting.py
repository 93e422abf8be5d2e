"""The short cuts in painting give the same pixels as the long way."""

import subprocess
import sys
from random import Random

import pygame
import pytest
from pygame import FRect, Surface

from game.paths import ROOT
from game.ui.draw.art import shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.dirty_rects import DirtyRectRenderer
from game.ui.draw.viewport import Viewport


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def small_canvas(window):
    viewport = Viewport((320, 180), window.app.viewport.theme, four_colour=False)
    return Canvas(Surface(viewport.size), viewport)


def paint_things(canvas, things):
    canvas.fill(canvas.bounds, "#204060")
    for kind, x, y, alpha in things:
        if kind == "glow":
            canvas.glow(FRect(x, y, 200, 120), alpha)
        else:
            canvas.fill(FRect(x, y, 300, 150), kind, radius=40)


def test_a_retouched_frame_equals_one_painted_whole(window):
    random, renderer, things = Random(1), DirtyRectRenderer(), []
    retouched, whole = small_canvas(window), small_canvas(window)
    for _ in range(200):
        thing = random.choice(["glow", "red", "white"]), *random.choices(range(-200, 1700), k=2), 0.6
        match random.randrange(5):
            case 0 | 1:
                things.insert(random.randint(0, len(things)), thing)
            case 2:
                things[random.randint(0, len(things)) :] = things[:1]  # One may now be there twice.
            case 3:
                random.shuffle(things)
            case 4:
                retouched.fill(FRect(thing[1:3], (400, 90)), "green")  # As a toast does.
        with renderer.frame(retouched, {}) as sketch:
            paint_things(sketch, things)
        paint_things(whole, things)
        assert pixels(retouched.surface) == pixels(whole.surface)


def test_what_has_not_changed_is_not_painted_again(window):
    canvas, renderer = small_canvas(window), DirtyRectRenderer()
    for x in (100, 140):
        canvas.surface.set_at((300, 170), "magenta")
        with renderer.frame(canvas, {}) as sketch:
            paint_things(sketch, [("red", x, 100, 1)])
    assert canvas.surface.get_at((300, 170)) == pygame.Color("magenta")


@pytest.mark.parametrize("width", [20, 49, 700])
def test_a_plaque_has_two_cut_ends_and_a_level_edge(window, width):
    viewport = Viewport((1600, 900), window.app.viewport.theme, four_colour=False)
    plaque = shapes.plaque(viewport, width, 30, "panel")
    assert plaque.size == (width, 30)
    assert plaque.get_at((1, 1)).a == plaque.get_at((width - 2, 1)).a == 0
    assert len({tuple(plaque.get_at((x, 1))) for x in range(9, width - 9)}) == 1


def test_no_screen_loads_numpy_by_being_imported():
    code = "import sys, game.cli.play, game.ui.launch; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
