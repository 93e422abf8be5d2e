"""The boards, collections and card backs that nights fill, as a player meets them."""

import pygame
import pytest

from game.engine.cards import HIDDEN
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS, Tier, content
from game.modes.night.moves import Encore
from game.modes.night.night import Night
from game.modes.runs.codes import Origin
from game.paths import ASSETS
from game.progress.achievements import GOALS, Achievement
from game.ui.draw.art import cards
from game.ui.input.press_guard import DOUBLE_PRESS
from game.ui.records.leaderboard import LeaderboardScene
from support.nights import TODAY
from support.seeing import see
from tools.driver import Driver
from tools.tours.scenarios import play_night

CODE = Code.numbered(Tier.TOURIST, "records")


def play(window, code=CODE, origin=Origin.FRESH, easy=False, **how):
    window.app.change_settings(speed="instant")
    night = Night.tonight(code, origin)
    night.targets = (1,) * ROOMS if easy else night.targets
    window.host.start_run(night)
    play_night(window.host, **how)
    window.app.hurry_table()
    window.settle()
    return window.host.session.mode


def toasts(window):
    """Each toast in turn, as time passes."""
    for _ in range(100):
        window.app.time += 2
        window.app.toasts.update(window.app.time)
        if window.app.toasts.showing:
            yield window.app.toasts.showing


def back_on_show(viewport):
    return pygame.image.tobytes(cards.resting(viewport, HIDDEN, 100), "RGBA")


def test_every_achievement_has_an_emblem_and_a_goal():
    emblems = {path.stem for path in (ASSETS / "art" / "achievements").glob("*.svg")}
    assert emblems == set(Achievement) == set(GOALS)
    assert GOALS[Achievement.NIGHT_COLLECTOR] <= len(content().charms)


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ("statistics", "No rounds on record"),
        ("achievements", f"0 of {len(Achievement)} earned"),
        ("charms", "Not met yet"),
        ("leaderboard", "Bot · Oracle"),
    ],
)
def test_the_pages_open_before_there_is_a_profile(tmp_path, scene, words):
    with Driver(tmp_path, (640, 360), speed="instant") as window:
        window.run(f"scene {scene}")
        assert see(window).says(words) and not window.host.profiles.all()


def test_the_leaderboard_opens_on_the_latest_tier_and_a_row_leads_to_its_code(window):
    night = play(window, Code.numbered(Tier.SHARK, "row"), hands=3)
    window.run("scene leaderboard")
    assert {"Shark", f"{night.score:,}", str(night.code), "YOU"} <= set(see(window).words)
    rows = window.host.records.night_board(Tier.SHARK).result()
    window.press("down", *["down"] * [row.name for row in rows].index(window.view.seats[0].name), "enter")
    assert see(window).words.count(str(night.code)) == 6  # The chooser, the player and four bots.


def test_the_leaderboard_opens_directly_on_a_code(window):
    night = play(window, Code.daily(TODAY), Origin.DAILY, hands=3)
    window.loop.top.open(LeaderboardScene, night.code)
    window.settle()
    assert {"Today’s daily", f"{night.score:,}"} <= set(see(window).words)


@pytest.mark.parametrize(("tab", "origin"), [("nights", Origin.FRESH), ("codes", Origin.DAILY)])
def test_a_night_can_be_started_from_its_board(window, tab, origin):
    window.run("scene leaderboard")
    window.click(tab, "play")
    assert window.host.session.mode.origin is origin and window.loop.top is window.app.table


def test_only_a_charm_that_has_been_met_is_named_with_all_its_levels(window):
    night = play(window, easy=True, hands=3)
    window.run("scene charms")
    sight, held = see(window), content().charms[window.loop.top.focus_id]
    assert held.id in night.charm_ids and held.name in sight.words and sight.says("Held on 1 night")
    assert sight.says(f"{len(night.met)} of {len(content().charms)} met")
    assert all(content().charm(held.id, level).describe() in " ".join(sight.words) for level in (1, 2, 3))
    unmet = next(charm for charm in content().charms.values() if charm.id not in night.met)
    window.click(unmet.id)
    assert unmet.name not in see(window).words and see(window).says(unmet.rarity.upper())


def test_a_win_at_shark_opens_a_character_and_the_ladder_on_the_new_night_screen(window):
    window.click("night", "acrobat")
    assert see(window).says("Beat the first boss") and not see(window).says("Ladder")
    assert "The Acrobat is locked" in window.app.toasts.showing.words
    play(window, Code.numbered(Tier.SHARK, "ladder"), easy=True)
    window.run("scene menu")
    window.wait(DOUBLE_PRESS)
    window.click("night")
    assert see(window).says(content().balance.rungs[0].describe())
    window.click("rung_2", "shark")
    code = window.host.playing(Night).code
    assert (code.character, code.rung) == ("drifter", 1)
    window.run("scene menu")
    window.wait(DOUBLE_PRESS)
    window.click("night", "acrobat")
    window.press("enter")
    code = window.host.playing(Night).code
    assert (code.tier, code.character, code.rung) == (Tier.SHARK, "acrobat", 0)


def test_a_locked_rung_cannot_be_played_from_its_board(window):
    window.run("scene leaderboard")
    window.loop.top.focus_id = "tier"
    window.press("right", "right", "right")
    assert see(window).says("Shark, rung 1")
    window.press("p")
    assert window.host.session is None and "Win at Shark" in window.app.toasts.showing.words


def test_every_page_tells_of_a_night_after_hours(window):
    play(window, easy=True)
    window.run("scene menu")
    assert see(window).says("Encore")
    window.run("scene load")
    assert see(window).says("Won, and can go on")
    window.host.session.make(Encore())
    play_night(window.host, hands=1)
    window.app.hurry_table()
    for scene in ("pause", "menu", "load", "leaderboard"):
        window.run(f"scene {scene}")
        assert see(window).says("After hours, room"), scene
    window.run("scene statistics")
    assert {"Won 1 of 1", "Deepest room", "100.0% in all"} <= set(see(window).words)
    unlocks = window.host.records.unlocks(window.host.current_profile).result()
    for id, character in list(content().characters.items())[1:]:
        assert see(window).says(f"{character.name} {'Locked' if unlocks.lacks(id) else 'Not played yet'}")
    assert see(window).says("Locked")


def test_a_card_back_can_be_chosen_once_it_is_earned_and_is_used_on_every_felt(window):
    plain = back_on_show(window.app.viewport)
    window.click("settings", "card_back", "dawn")
    assert window.host.settings.card_back == "house" and "First Light" in window.app.toasts.showing.words
    play(window, easy=True)
    assert any(key == "night-tourist" and "Dawn card back" in words for words, _, key in toasts(window))
    window.run("scene settings")
    window.wait(DOUBLE_PRESS)
    window.click("card_back", "dawn")
    viewport = window.app.viewport
    assert window.host.settings.card_back == "dawn"
    assert plain != back_on_show(viewport) == back_on_show(viewport.with_felt(("#102030",) * 3))


def test_an_unknown_card_back_in_the_settings_is_the_house_s(window):
    plain = back_on_show(window.app.viewport)
    window.app.change_settings(card_back="../tartan")
    assert back_on_show(window.app.viewport) == plain


def test_a_mistake_opens_the_hand_in_which_it_was_last_made(window):
    play(window, hands=12, careless=True)
    window.run("scene mistakes")
    window.press("down", "enter")
    assert window.scene == "ReviewScene" and see(window).says("Best was to")
