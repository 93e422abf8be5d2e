"""The menu, starting and pausing a night, and the kept tables."""

import pygame
import pytest

from game.modes.night import content
from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.modes.night.night import Night
from game.modes.night.state import Stage
from game.modes.runs.codes import Origin
from support.nights import TODAY
from support.seeing import see
from tools.driver import Driver

OPEN_HAND = "stack 10 9 6 8; deal"
CLOSED = "The charts are closed"


def test_each_game_is_one_press_away_and_enter_takes_the_last(tmp_path):
    with Driver(tmp_path, (640, 360)) as window:
        window.run(f"new endless; {OPEN_HAND}")
        table = window.view
        window.run(f"night shark; {OPEN_HAND}")
        night = window.view
    for key, view in (("enter", night), ("c", table), ("enter", table), ("n", night)):
        with Driver(tmp_path, (640, 360), speed="instant") as window:
            assert "Shark · Room 1 of 8 · 0 points" in see(window).words
            window.press(key)
            assert window.view == view


def test_the_menu_goes_back_and_forth_between_the_games(window):
    window.run(f"new endless; {OPEN_HAND}; night")
    for key, table in (("c", "endless"), ("n", "night"), ("c", "endless")):
        window.run("scene menu")
        window.press(key)
        assert window.host.session.setup.table == table and window.scene != "MenuScene"


def test_the_menu_greets_with_the_daily_and_the_best_night(window):
    window.press("tab")
    assert see(window).says(content.content().characters[Code.daily(TODAY).character].name) and see(
        window
    ).says("Still to come")
    window.press("d")
    assert window.host.playing(Night).origin is Origin.DAILY
    session = window.host.session
    session.deal()
    while window.view.legal:
        session.act(session.advice(wait=True).best)
    window.run("scene menu")
    assert see(window).words.count(f"{window.host.playing(Night).score} points") == 2
    assert see(window).says("1 day running")
    window.press("d")
    assert window.host.session is session and window.loop.top is not window.app.menu

    window.host.profiles.choose(window.host.profiles.create("Bo", 1).id)
    window.run("scene menu")
    window.press("d", "y")
    assert window.view.seats[0].name == "Bo"


@pytest.mark.parametrize("link", ["statistics", "achievements", "charms", "leaderboard"])
def test_a_newcomer_can_open_the_records(window, link):
    window.click(link)
    assert window.scene == f"{link.title()}Scene"


@pytest.mark.parametrize("tier", Tier)
def test_a_tile_starts_its_tier(window, tier):
    window.click("night", tier)
    assert (window.host.playing(Night).code.tier, window.host.playing(Night).origin) == (tier, Origin.FRESH)


def test_a_bad_code_is_refused_at_the_field(window):
    window.click("night", "code")
    code = str(Code.numbered(Tier.SHARK, "a test", "countess", 5))  # A code plays, locked or not.
    window.type(code[:-1] + ("1" if code[-1] == "0" else "0"))
    window.press("enter")
    assert see(window).says("has a typo") and window.host.session is None
    window.press("backspace")
    window.type(code[-1])
    window.press("enter")
    assert (str(window.host.playing(Night).code), window.host.playing(Night).origin) == (code, Origin.TYPED)


def test_a_code_from_another_version_says_so_and_is_unranked(window):
    window.click("night", "code")
    window.type(str(Code(Tier.TOURIST, 0, 5)))
    assert see(window).says("another version")
    window.click("play")
    assert window.host.session.unranked


def test_a_pasted_result_of_todays_daily_is_the_daily(window, monkeypatch):
    result = f"Velvet Blackjack: the daily night\n★ ★ ×\n1,200 points\nCode {Code.daily(TODAY)}"
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: result)
    window.click("night")
    window.post_key("v", pygame.KMOD_LCTRL)
    window.settle()
    window.press("enter")
    assert window.host.playing(Night).origin is Origin.DAILY


def test_a_new_night_asks_first_and_keeps_the_old_one(window):
    window.run(f"night; {OPEN_HAND}; scene pause")
    old = window.host.playing(Night).code
    window.click("new_night", "shark", "cancel")
    assert window.host.playing(Night).code == old
    window.click("shark", "confirm")
    assert window.host.playing(Night).code.tier is Tier.SHARK
    window.run("load night/previous")
    assert window.host.playing(Night).code == old


def test_damaged_content_is_refused_and_the_tables_still_play(tmp_path, monkeypatch):
    monkeypatch.setattr(content, "FOLDER", tmp_path)
    content.content.cache_clear()
    with Driver(tmp_path, (640, 360), speed="instant") as window:
        for attempt in (
            lambda: window.press("enter"),
            lambda: window.click("night"),
            lambda: window.click("daily"),
        ):
            window.app.toasts.clear()
            attempt()
            assert window.scene == "MenuScene" and see(window).says("charms.json cannot be used")
        window.click("help", "night", "back", "player", "start")
        window.press("space")
        assert window.view.round == 1


def test_the_pause_menu_shows_the_room_and_gives_the_night_up(window):
    window.run("night; scene pause")
    assert {str(window.host.playing(Night).code), "Unlimited deck"} <= set(see(window).words)
    window.click("give_up", "confirm")
    assert window.host.playing(Night).stage is Stage.LOST


def test_every_chart_is_closed_while_a_nights_hand_is_open(tmp_path):
    with Driver(tmp_path, (640, 360), speed="instant") as window:
        window.run("night; scene chart")
        assert see(window).says("This room") and not see(window).says(CLOSED)
        window.run(f"{OPEN_HAND}; scene chart")
        window.click("table")
        assert see(window).says(CLOSED) and not see(window).says("HARD TOTALS")
    with Driver(tmp_path, (640, 360), speed="instant") as window:
        window.click("help", "chart")
        assert see(window).says(CLOSED)


def test_a_new_table_game_inherits_nothing_from_a_night(window):
    window.run(f"night; {OPEN_HAND}; scene new")
    window.click("start")
    assert (window.host.session.setup.table, window.host.session.unranked) == ("classic", None)


def test_a_table_is_kept_renamed_played_and_deleted(window):
    window.click("player", "edit_rules", "decks", "keep")
    window.type("First")
    window.press("enter")
    window.host.store.change_settings(practice_table="First")
    window.click("use_rules", "my_tables", "rename")
    window.type("6:5 no more")
    window.press("enter", "escape")
    assert window.host.plans.practice_table.name == "6:5 no more"
    window.click("start")
    assert {"6:5 no more", "Unranked"} <= set(see(window).words) and window.view.rules.decks == 3
    window.run("scene save")
    window.press("enter")
    assert window.host.store.has_save("6 5 no more round 0").result()

    window.run("scene new")
    window.click("my_tables", "delete", "confirm", "back", "start")
    assert window.host.session.setup.name is None and window.view.rules.decks == 3


def test_keeping_over_another_table_asks_first(window):
    window.click("player", "edit_rules", "decks", "keep", "save", "decks", "keep", "save", "cancel")
    assert window.host.store.read_tables().result()[0].rules.decks == 3
    window.click("save", "confirm")
    assert window.scene == "CustomRulesScene"
    assert [table.rules.decks for table in window.host.store.read_tables().result()] == [4]
