"""Choosing a counting system and index plays in the window."""

import pytest

from game.engine.rules import TABLES
from game.strategy.systems import HI_LO
from support.index_lists import derive_the_short_list, indices_in_force
from support.seeing import see

CLASSIC = TABLES["classic"]


@pytest.fixture(autouse=True)
def short_list(monkeypatch):
    derive_the_short_list(monkeypatch)


def words(window):
    return " ".join(writing.words for writing in see(window).writings)


def click_at(window, name, down):
    """Click a control that far below its top."""
    rect = window.widget(name).rect
    window.post_click((rect.centerx, rect.y + down))
    window.settle()


def test_the_study_page_follows_the_system_chosen(window):
    window.run("new classic; scene study")
    window.press("c", "down", "enter")
    assert "You count with KO" in words(window) and "0.78" in words(window)
    window.press("escape")
    assert "starts from −4" in words(window) and "true count" not in words(window)


def test_own_tags_by_arrows_digits_and_pointer(window):
    window.run("scene system")
    window.press("6", *["down"] * 6, "right", "-", "3", "right", "9", "right")
    click_at(window, "tag_10", 15)
    assert window.host.counting.system == HI_LO
    window.click("use")
    assert window.host.counting.system.tags == (-5, -3, 1, 1, 1, 1, 0, 0, 0, 0)
    window.press("1", "6")
    assert window.host.counting.system.tags[0] == -5


def test_tags_that_are_all_zero_stay_in_the_editor(window):
    window.run("scene system")
    window.press("e", *["0", "right"] * 10)
    window.click("use")
    assert window.host.counting.system == HI_LO and "Give some card a tag" in words(window)


def test_an_index_is_overruled_shown_beside_the_derived_one_and_put_back(window):
    window.run("new classic; scene study")
    click_at(window, "indices", 75)
    assert "Hard 16 against 10" in words(window)
    click_at(window, "indices", 75)
    window.press("-", "1", "2", "up", "enter")
    assert indices_in_force(window.host, CLASSIC)[1] == -11
    assert "Stand from −11 else hit · derived 0" in words(window)
    window.click("overrule", "put_back")
    assert indices_in_force(window.host, CLASSIC)[1] == 0
    window.click("overrule")
    window.press("3", "enter")
    assert indices_in_force(window.host, CLASSIC)[1] == 3


def test_one_play_is_left_out_and_taken_in_again(window):
    window.run("new classic; scene study")
    first, *rest = indices_in_force(window.host, CLASSIC)
    window.press("o", "x")
    assert indices_in_force(window.host, CLASSIC) == rest and words(window).count("not played") == 1
    window.press("o", "enter")
    assert indices_in_force(window.host, CLASSIC) == [first, *rest]


def test_the_rest_of_the_list_is_not_played(window):
    window.run("new classic; scene study")
    window.click("played")
    window.press("2", "enter")
    assert indices_in_force(window.host, CLASSIC) == [3, 0] and words(window).count("not played") == 4
    window.press("down", "down", "down", "down", "enter")
    window.click("play_to_here")
    assert len(indices_in_force(window.host, CLASSIC)) == 4


def test_the_panel_and_the_coach_follow_a_change_in_mid_hand(window):
    window.app.change_settings(count_panel=True, coach="always", grade_by="indices")
    window.run("new classic; stack 10 10 6 9; deal")
    assert "Hi-Lo: −1 · True −0.6" in words(window) and "the count is −1" in words(window)
    window.run("system ko")
    assert "KO: running −5" in words(window) and "True" not in words(window)
    assert "count is −5" in words(window)
