"""A press that was meant to skip never takes what comes under it, and one that is aimed always does."""

import pygame
import pytest
from pygame.event import Event

from game.engine.enums import Phase
from game.modes.night.night import Night
from game.modes.night.state import Stage
from game.ui.input.press_guard import REACTING, READING
from tools.tours.night_table import WINNING_DOUBLE

TABLES = ("night shark", "new casino", "new casino seats=bot:book,Ann")
SIXTEEN = "stack 10 10 10 6 6 8 6 6"


@pytest.fixture
def window(window, monkeypatch):
    """Frames are not drawn, which is most of their cost."""
    window.frame_seconds = 0.05
    monkeypatch.setattr(window.loop, "draw", window.app.stack.forget_pictures)
    monkeypatch.setattr("game.ui.table.play.PlayScene.prepare", lambda self: None)
    return window


def wait_until(window, holds):
    for _ in range(400):
        window.tick()
        if holds():
            return
    raise AssertionError("it never came")


def come_to_rest(window):
    wait_until(window, lambda: not window.app.table.busy)


def rest_pointer_on(window, at):
    pygame.event.post(Event(pygame.MOUSEMOTION, pos=window.app.viewport.to_pixels(*at)))


def press(window, how, at):
    window.post_click(at) if how == "click" else window.post_key(how)
    window.tick()


def deal_under_a_play(window, table, how):
    """Deal with the pointer resting where Surrender will come, and give that place."""
    window.run(f"{table}; {SIXTEEN}; deal")
    at = window.widget("surrender").rect.center
    window.run(f"{table}; {SIXTEEN}")
    window.wait(0.5)
    rest_pointer_on(window, at)
    window.tick()
    press(window, how if how != "click" or window.widget("deal").rect.collidepoint(at) else "space", at)
    come_to_rest(window)
    return at


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("how", ["click", "enter"])
def test_a_late_skip_makes_no_play_until_the_hand_could_be_read(window, table, how):
    at = deal_under_a_play(window, table, how)
    dealt = window.view
    for _ in range(6):
        window.wait(0.25)
        press(window, how, at)
    assert window.view == dealt
    window.wait(READING)
    press(window, how, at)
    assert window.view != dealt


@pytest.mark.parametrize("table", TABLES[:2])
@pytest.mark.parametrize("aim", ["pointer", "arrow", "key"])
def test_an_aimed_press_plays_at_once(window, table, aim):
    deal_under_a_play(window, table, "click")
    if aim == "pointer":
        window.post_click(window.widget("stand").rect.center)
    for key in {"pointer": (), "arrow": ("left", "right", "enter"), "key": ("s",)}[aim]:
        window.post_key(key)
    window.tick()
    assert not window.view.human_to_act and len(window.view.seats[0].hands[0].cards) == 2


def test_a_click_to_skip_a_card_does_not_draw_another(window):
    window.run("new endless; stack 2 10 2 7 2 2 2; deal")
    at = window.widget("hit").rect.center
    press(window, "click", at)
    come_to_rest(window)
    press(window, "click", at)
    assert len(window.view.seats[0].hands[0].cards) == 3
    window.wait(REACTING)
    press(window, "click", at)
    assert len(window.view.seats[0].hands[0].cards) == 4


@pytest.mark.parametrize(("how", "rounds"), [("click", 1), ("enter", 1), ("space", 2)])
def test_only_space_deals_the_moment_that_a_round_has_ended(window, how, rounds):
    window.run("new classic; stack 10 10 10 8; deal")
    at = window.widget("hit").rect.center
    rest_pointer_on(window, at)
    press(window, "s", at)
    come_to_rest(window)
    assert window.widget("deal-again").rect.collidepoint(at)
    press(window, how, at)
    assert window.view.round == rounds


@pytest.mark.parametrize("how", ["click", "enter", "space"])
def test_a_late_skip_takes_no_charm_and_opens_no_door(window, how):
    window.run("night; chips 900")
    while window.host.playing(Night).stage is Stage.TABLE:
        window.run(f"{WINNING_DOUBLE}; bet max; deal; double")
    at = 800, 450
    rest_pointer_on(window, at)
    for scene, way_in in (("BarScene", "space"), ("DoorsScene", "p")):
        window.wait(1)
        window.post_key(way_in)
        wait_until(window, lambda scene=scene: window.scene == scene)
        come_to_rest(window)
        stage = window.host.playing(Night).stage
        window.wait(0.3)
        press(window, how, (at[0] + 20, at[1]))
        assert window.host.playing(Night).stage is stage


@pytest.mark.parametrize("how", ["click", "enter", "space"])
def test_a_late_skip_does_not_leave_the_ending(window, how):
    window.run("night; chips 5; stack 9 K 9 K; deal; stand")
    at = 150, 830
    rest_pointer_on(window, at)
    window.press("q")
    window.start("cashout")
    wait_until(window, lambda: window.scene == "EndingScene")
    assert window.widget("another").rect.collidepoint(at)
    come_to_rest(window)
    window.wait(0.3)
    press(window, how, at)
    assert window.host.playing(Night).is_over


def test_a_press_skips_a_podium_and_no_more(window):
    window.run("new casino seats=Ann,bot:book rounds=1; stack 10 10 10 10 10 8; deal")
    window.start("stand")
    wait_until(window, lambda: window.scene == "SummaryScene")
    window.wait(READING + 0.1)
    assert window.loop.top.moving
    for _ in range(3):
        window.post_key("enter")
        window.wait(0.3)
        assert (window.scene, window.loop.top.moving) == ("SummaryScene", False)


@pytest.mark.parametrize("how", ["click", "enter"])
def test_a_second_press_does_not_answer_a_drills_next_hand(window, how):
    window.run("drill strategy seed=1")
    drill = window.host.drills.require()
    at = window.widget(drill.question.right.value).rect.center
    press(window, "click", at)
    window.wait(0.2)
    press(window, how, at)
    assert len(drill.answers) == 1
    window.wait(REACTING)
    press(window, how, at)
    assert len(drill.answers) == 2


@pytest.mark.parametrize("table", TABLES[:2])
@pytest.mark.parametrize("ask", ["key", "click", "always"])
def test_enter_takes_the_play_that_a_hint_names(window, table, ask):
    window.app.change_settings(coach="always" if ask == "always" else "request")
    window.run(f"{table}; stack 10 5 3 8 9; deal")
    is_night = table.startswith("night")
    if ask == "click":
        window.click("hint" if is_night else "coach")
    elif ask == "key" or is_night:
        window.press("c")
    assert window.loop.top.focused.id == window.table.coaching.advice.play == "stand"
    window.press("enter")
    assert (window.view.phase, len(window.view.seats[0].hands[0].cards)) == (Phase.SETTLED, 2)


def test_enter_does_not_play_ahead_of_a_hint(window):
    window.run("new casino; stack 10 5 3 8 9; deal")
    window.post_key("c")
    window.press("enter")
    assert len(window.view.seats[0].hands[0].cards) == 2
