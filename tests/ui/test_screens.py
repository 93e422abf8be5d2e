"""The coach, the tips, the settings, the profiles and the records, as a player meets them."""

import csv
import json
import shutil

import pygame
import pytest

from game.paths import ASSETS
from game.ui.draw import text, theme
from game.ui.menus.settings import EXPLANATIONS
from support.seeing import see
from tools.driver import Driver
from tools.tours.scenarios import play_ranked

TWENTY = "new; stack 10 6 10 10 A; bet 10; deal"


@pytest.mark.parametrize(
    ("mode", "unasked", "asked", "after"),
    [
        ("off", False, False, False),
        ("request", False, True, True),
        ("mistakes", False, False, True),
        ("always", True, True, True),
    ],
)
def test_when_the_coach_speaks(window, mode, unasked, asked, after):
    window.app.change_settings(coach=mode)
    window.run(TWENTY)
    assert see(window).says("Bust if you hit") == unasked
    window.press("c")
    assert see(window).says("Bust if you hit 92%") == asked
    window.press("h")
    assert see(window).says("Choosing hit over stand cost $15.") == after


@pytest.mark.parametrize("asks", [False, True])
def test_a_decision_is_scored_as_advised_only_with_advice_on_screen(window, asks):
    window.run("new")
    while not window.view.legal:
        window.press("space")
    window.press(*"c" * asks)
    window.app.change_settings(coach="off")
    window.run("stand")
    [past] = window.host.records.history(window.host.profiles.current.id, count=1).result()
    assert [step.grade.advised for step in past.log.steps if step.grade] == [asks]


def test_a_bot_gives_its_reason(window):
    window.run("new classic seats=bot:oracle,Ann; stack 10 10 10 2 6 7 9")
    window.start("deal")
    while not window.table.speech:
        window.tick()
    assert see(window).says("Vivienne: “")
    assert see(window).says("of the 99 unseen cards bust me")


def test_the_count_panel_shows_the_unseen_cards(window):
    window.app.change_settings(count_panel=True)
    window.run("new; stack 5 6 4 K; deal")
    assert see(window).says("Hi-Lo: +3")
    assert "32" in see(window).words


def test_a_tip_is_shown_once_and_swallows_no_key(window):
    window.run("new; stack 2 10 2 7 2")
    assert see(window).says("Get closer to 21")
    window.press("space")
    assert see(window).says("Hit takes a card")
    window.press("h")
    assert len(window.view.seats[0].hands[0].cards) == 3
    assert not see(window).says("Hit takes a card")


def test_every_setting_changes_and_is_kept(tmp_path):
    with Driver(tmp_path, (640, 360), tips_seen=("bet",)) as window:
        window.click("settings")
        for name in filter("card_back".__ne__, EXPLANATIONS):  # That one opens a dialog.
            before = window.host.settings
            window.click(name)
            if window.host.settings == before:
                window.press("left")
            assert window.host.settings != before, name
        changed = window.host.settings
    with Driver(tmp_path, (640, 360)) as window:
        assert window.host.settings == changed


def test_a_theme_and_four_colours_apply_at_once(window):
    window.click("settings")
    pictures = {pygame.image.tobytes(window.picture().subsurface(440, 90, 150, 200), "RGB")}
    for name in ("theme", "theme", "theme", "four_colour"):
        window.click(name)
        pictures.add(pygame.image.tobytes(window.picture().subsurface(440, 90, 150, 200), "RGB"))
    assert len(pictures) == 5


def test_m_mutes(window, monkeypatch):
    levels = []
    monkeypatch.setattr(window.app.audio, "set_levels", lambda *both: levels.append(both))
    window.run("new")
    window.press("m", "m")
    assert levels[0] == (0, 0)
    assert min(levels[1]) > 0


def test_theme_files_may_be_resaved_and_a_bad_one_is_named(tmp_path, monkeypatch):
    shutil.copytree(ASSETS / "themes", tmp_path / "themes")
    emerald = json.loads((tmp_path / "themes/emerald.json").read_text(encoding="utf-8"))
    resaved = json.dumps(emerald, indent="\t", sort_keys=True).replace("\n", "\r\n")
    (tmp_path / "themes/resaved.json").write_bytes(resaved.encode("utf-16"))
    (tmp_path / "themes/bad.json").write_text(json.dumps(emerald | {"text": "white"}), encoding="utf-8")
    monkeypatch.setattr(theme, "ASSETS", tmp_path)
    themes, [problem] = theme.load_themes()
    assert themes["resaved"] == themes["emerald"]
    assert "bad.json" in problem
    assert "text" in problem


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (" ", "cannot be empty"),
        ("ANN", "already a profile"),
        ("a\x07b", "control characters"),
        ("x" * 21, "at most 20"),
    ],
)
def test_a_bad_name_gets_a_message_at_the_field(window, typed, message):
    window.run("new seats=Ann; scene profiles")
    window.press("n")
    window.type(typed)
    window.press("enter")
    assert window.scene == "ProfileEditor"
    assert see(window).says(message)


def test_profiles_are_created_picked_renamed_and_deleted(window):
    window.run("new seats=Ann; scene profiles")
    window.click("new")
    pygame.event.post(pygame.Event(pygame.TEXTEDITING, text="li"))
    window.press("enter")
    assert window.scene == "ProfileEditor"
    window.type("李")
    window.click("avatar_2", "save", "pick")
    assert (window.host.profiles.current.name, window.host.profiles.current.avatar) == ("李", 2)

    window.run("scene profiles")
    window.click("edit")
    window.type("Anna")
    window.press("enter")
    assert (window.scene, window.view.seats[0].name) == ("ProfilesScene", "Anna")
    window.click("delete", "cancel")
    assert len(window.host.profiles.all()) == 2
    window.click("delete", "confirm")
    assert [profile.name for profile in window.host.profiles.all()] == ["李"]


def test_a_past_hand_is_read_and_the_history_exported(window):
    play_ranked(window, "classic", "player", ["=1+1"], 3)
    window.run("scene history")
    window.press("down", "enter")
    assert window.scene == "ReviewScene"
    assert "=1+1 bets $5" in see(window).words
    window.press("escape", "e")
    [export] = window.host.store.folder.glob("*.csv")
    with export.open(encoding="utf-8-sig", newline="") as file:
        assert len(list(csv.DictReader(file))) == 3


def test_a_long_leaderboard_scrolls(window):
    window.app.change_settings(speed="instant")
    for table in range(2):
        play_ranked(window, "classic", "player", [f"Guest {table}{seat}" for seat in range(5)], 1)
    window.run("scene leaderboard")
    window.click("credits")
    at_top = {words for words in see(window).words if words.startswith("Guest")}
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=-5))
    window.tick()
    at_bottom = {words for words in see(window).words if words.startswith("Guest")}
    assert (len(at_top), len(at_top | at_bottom)) == (8, 10)


@pytest.mark.parametrize("odd", ["", "\x00", "\ud800", "\u200b", "a\u0301" * 9, "x" * 100_000, "\n\t", "🂡"])
def test_any_text_can_be_drawn(window, odd):
    assert text.lettering(
        window.app.viewport, odd, text.sans(20), "#ffffff", 300
    ).width <= window.app.viewport.px(300)


@pytest.mark.parametrize("letters", ["Жф", "شك", "李龙"])
def test_other_scripts_draw_as_letters_rather_than_boxes(window, letters, request):
    if letters == "李龙":
        request.getfixturevalue("chinese_font")
    drawn = [text.lettering(window.app.viewport, letter, text.serif(60), "#ffffff") for letter in letters]
    assert len({pygame.image.tobytes(sprite, "RGBA") for sprite in drawn}) == 2


def test_arabic_letters_join(window):
    def width(words):
        return text.measure(window.app.viewport, words, text.sans(60))

    assert width("ببب") < 0.8 * 3 * width("ب")


@pytest.mark.parametrize("style", [text.serif(60), text.book(60), text.sans(60)])
def test_a_per_cent_sign_does_not_overprint_the_next_word(window, style):
    assert (
        text.measure(window.app.viewport, "4%o", style) > text.measure(window.app.viewport, "4o", style) + 30
    )


def test_the_advice_on_show_follows_a_change_of_standard(window):
    window.app.change_settings(coach="always")
    window.run("new; stack 6 10 5 9 5; deal; hit")
    assert see(window).says("Hit: that is the chart’s play.")
    window.app.change_settings(grade_by="exact")
    window.settle()
    assert see(window).says("Stand: hitting is")
