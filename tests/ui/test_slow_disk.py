"""The window goes on drawing and playing while the disk does not answer."""

import threading
from contextlib import contextmanager

import pytest

from game.ui.input.press_guard import HAMMERING_GAP
from game.ui.menus.menu import MenuScene
from support.seeing import see
from tools.driver import Driver


@pytest.fixture
def window(tmp_path):
    with Driver(tmp_path, (640, 360), background=True, speed="instant") as driver:
        driver.run("new classic seats=Ann; deal; cashout; save first; new classic seats=Ann")
        yield driver


@contextmanager
def stalled(window):
    """Anything on the frame that waited for the disk would fail the job that holds it up."""
    gate = threading.Event()
    stall = window.host.store.submit(lambda: gate.wait(30))
    try:
        yield
    finally:
        gate.set()
    assert stall.result()
    window.settle()


def test_every_screen_opens_without_the_disk(window):
    with stalled(window):
        for name in window.loop.commands.scene_names():
            window.start(f"scene {name}")
            window.wait(0.1)


@pytest.mark.parametrize(
    ("scene", "answer"), [("load", "first"), ("leaderboard", "Oracle"), ("history", "Classic #1")]
)
def test_a_screen_shows_that_it_is_waiting_and_then_the_answer(window, scene, answer):
    with stalled(window):
        window.start(f"scene {scene}")
        window.wait(0.6)
        assert see(window).says("Working") and not see(window).says(answer)
    window.settle()
    assert see(window).says(answer) and not see(window).says("Working")


def test_play_goes_on_and_a_commands_reply_comes_later(window):
    replies = []
    with stalled(window):
        window.start("deal")
        window.loop.commands.run("save second", replies.append)
        window.wait(0.3)
        assert window.view.round == 1 and replies == []
    assert replies[0].lines == ["Saved as second"]


def test_an_export_runs_beside_the_frames(window, tmp_path):
    window.run("scene history")
    # Keys are ignored for a moment after the summary opens, and a quick disk gets here within it.
    window.wait(HAMMERING_GAP)
    with stalled(window):
        window.post_key("e")
        window.wait(0.3)
        assert not list(tmp_path.glob("*.csv"))
    assert see(window).says("history-Ann.csv")
    assert (tmp_path / "history-Ann.csv").read_text(encoding="utf-8-sig").count("\n") == 2


@pytest.mark.parametrize(
    ("scene", "claim"),
    [("menu", "Still to come"), ("profiles", "No ranked rounds"), ("history", "No rounds yet")],
)
def test_a_screen_does_not_call_the_records_empty_before_it_has_read_them(window, scene, claim):
    with stalled(window):
        window.app.menu = MenuScene(window.app)
        window.start(f"scene {scene}")
        window.wait(0.6)
        assert not see(window).says(claim)
