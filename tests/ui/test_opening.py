"""What the window offers to open, and what it asks first."""

import shutil
from datetime import timedelta
from types import SimpleNamespace

import pytest

from game.host import Host
from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.modes.night.night import Night
from game.modes.runs import codes
from game.modes.runs.codes import Origin
from game.session.saved_game import Unranked
from support.nights import TODAY
from support.seeing import see
from tools.driver import Driver
from tools.tours.scenarios import play_night

CODE = Code.numbered(Tier.TOURIST, "records")


def test_playing_a_code_again_asks_before_it_closes_the_first_attempt(window):
    window.run(f"night {CODE}; deal; scene menu")
    first = window.host.session
    window.click("night", "code")
    window.type(str(CODE))
    window.press("enter")
    assert see(window).says("in your first attempt")
    window.press("n")
    assert window.host.session is first and not first.unranked
    window.press("enter", "y")
    assert window.host.session.unranked is Unranked.REPEAT and see(window).says("Unranked")


def test_continue_asks_when_only_an_earlier_save_is_left(tmp_path):
    with Driver(tmp_path, (640, 360)) as window:
        window.run(f"night {CODE}; save early")
        play_night(window.host, hands=2)
    shutil.move(tmp_path / "early.json", tmp_path / "night" / "autosave.json")
    with Driver(tmp_path, (640, 360)) as window:
        window.press("n")
        assert see(window).says("in your first attempt") and window.host.session is None


def test_a_game_that_another_copy_is_playing_is_opened_only_after_asking(tmp_path):
    other = Host(tmp_path, background=False)
    other.start_run(Night.tonight(CODE, Origin.TYPED))
    with Driver(tmp_path, (640, 360)) as window:
        window.press("n")
        assert see(window).says("Another copy is playing")
        window.press("n")
        other.close()
        window.press("n")
        assert window.host.playing(Night).code == CODE and not window.host.session.unranked


def test_d_resumes_a_daily_that_other_nights_have_pushed_out(window):
    window.run("night daily; deal")
    view = window.view
    window.run("night; night; night; scene menu")
    window.press("d")
    assert window.view == view and not window.host.session.unranked


@pytest.mark.parametrize("clicks", [(), ("night",)])
def test_the_daily_tile_turns_over_at_midnight(window, monkeypatch, clicks):
    window.run("night daily; deal; scene menu")
    window.click(*clicks)
    assert see(window).says("1 day running")
    monkeypatch.setattr(codes, "date", SimpleNamespace(today=lambda: TODAY + timedelta(1)))
    window.wait(0.5)
    assert see(window).says("Play to make it 2 days running")


def test_a_new_profile_is_switched_to_and_has_nothing_to_continue(window):
    window.run("new; deal; night; deal; scene menu")
    night = window.view
    window.click("profiles", "new", "save")
    assert window.host.profiles.current == window.host.profiles.all()[1]
    window.press("escape")
    assert not see(window).says("Continue")
    window.press("d")
    window.run("deal; scene menu")
    window.press("p", "up", "space", "n")
    assert window.view == night


@pytest.mark.parametrize(("keys", "tier"), [((), Tier.TOURIST), (("right", "right"), Tier.SHARK)])
def test_play_with_no_code_starts_the_chosen_tier(window, keys, tier):
    window.click("night")
    window.press(*keys)
    window.click("play")
    assert (window.host.playing(Night).code.tier, window.host.playing(Night).origin) == (tier, Origin.FRESH)
