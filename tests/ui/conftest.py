import pygame
import pytest

from game.ui.draw import fonts
from support.reuse import reuse_sounds, reuse_sprites
from tools.driver import Driver

SMALL = (640, 360)


@pytest.fixture(autouse=True)
def no_screen_or_speakers(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture(autouse=True)
def sprites_and_sounds(request, monkeypatch):
    if not request.node.get_closest_marker("own_sprites"):
        reuse_sprites(monkeypatch)
    if not request.node.get_closest_marker("own_sounds"):
        reuse_sounds(monkeypatch)


@pytest.fixture
def window(tmp_path):
    with Driver(tmp_path, SMALL) as driver:
        driver.frame_seconds = 0.1
        yield driver


@pytest.fixture
def chinese_font():
    pygame.font.init()
    if not fonts.can_draw("中文", "zh"):
        pytest.skip("this system has no Chinese font")
