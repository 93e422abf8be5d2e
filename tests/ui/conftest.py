import pytest

from tools.driver import Driver

SMALL = (640, 360)


@pytest.fixture(autouse=True)
def no_screen_or_speakers(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def window(tmp_path):
    with Driver(tmp_path, SMALL) as driver:
        driver.frame_seconds = 0.1
        yield driver
