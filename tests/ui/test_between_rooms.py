"""The bar, the doors and the ending of a night, as a player meets them."""

import pygame
import pytest
from pygame.event import Event

from game.modes.night import bar, rooms
from game.modes.night.content import Tier, Ware, content
from game.modes.night.night import Night
from game.modes.night.state import MOST_LIVES, Door, Origin, Stage
from game.progress.night_ranks import par_night
from game.text.figures import signed
from game.text.night import shared_result
from game.ui.draw.theme import load_themes
from game.ui.night.felts import felt_of
from game.ui.night.stage import STILL_SECONDS
from support.seeing import see
from tools.tours.between_rooms import BUILD, CODE, arrange, clear_room, night_in, reach_dawn

CHARMS = content().charms


@pytest.fixture
def at_bar(window):
    window.app.change_settings(speed="instant")
    window.host.profiles.create("Alex", 6)
    window.host.start_run(Night.tonight(CODE, Origin.FRESH))
    clear_room(window)
    window.app.time += STILL_SECONDS
    window.tick()
    return window


@pytest.fixture
def at_dawn(at_bar):
    reach_dawn(at_bar)
    return at_bar


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_digit_takes_a_charm_and_opens_a_door(at_bar, reduced_motion):
    at_bar.app.change_settings(speed="normal", reduced_motion=reduced_motion)
    offer = night_in(at_bar).offer_ids[1]
    at_bar.press("2")
    assert (at_bar.scene, night_in(at_bar).charm_ids) == ("DoorsScene", [offer])
    door = night_in(at_bar).doors[1]
    at_bar.press("2")
    assert (at_bar.scene, night_in(at_bar).door) == ("NightTableScene", door)


@pytest.mark.parametrize(("speed", "key", "gap"), [("normal", "space", 0.3), ("instant", "enter", 0.6)])
def test_a_hammered_key_chooses_nothing(at_bar, speed, key, gap):
    at_bar.app.change_settings(speed=speed)
    at_bar.start("pass")
    for _ in range(8):
        at_bar.post_key(key)
        at_bar.wait(gap)
    assert at_bar.scene == "DoorsScene"
    at_bar.wait(STILL_SECONDS)
    at_bar.press(key)
    assert night_in(at_bar).stage is Stage.TABLE


def test_a_press_during_the_deal_only_skips_it(at_bar):
    at_bar.app.change_settings(speed="normal")
    at_bar.start("buy redraw")
    at_bar.press("1")
    assert (at_bar.scene, night_in(at_bar).charm_ids) == ("BarScene", [])


def test_a_gamepad_takes_a_charm(at_bar):
    offer = night_in(at_bar).offer_ids[1]
    for button in (pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_A):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pygame.event.post(Event(kind, button=button))
        at_bar.settle()
    assert night_in(at_bar).charm_ids == [offer]


def test_an_offer_shows_its_edge_its_plays_and_its_partner(at_bar):
    arrange(at_bar, charm_ids=["seventh-heaven"], offer_ids=["lucky-dice", "twin-masks", "scissors"])
    plain, sight = night_in(at_bar).room, see(at_bar)
    gain = rooms.edge_in(plain, [CHARMS["scissors"]]) - rooms.edge_in(plain, [])
    assert sight.says(f"Your edge {signed(gain, '.2%')}")
    assert sight.says("Combines with your Seventh Heaven")
    assert sight.says("About 1 hand in 7")
    assert sum(", not " in words for words in sight.words) == 6


def test_the_bar_sells_its_wares_and_says_why_not(at_bar):
    chips, before = at_bar.view.seats[0].chips, night_in(at_bar)
    at_bar.press("v", "c", "r")
    night = night_in(at_bar)
    assert (night.lives, night.hints) == (before.lives + 1, before.hints + 1)
    assert at_bar.view.seats[0].chips == chips - sum(bar.price(before, ware) for ware in Ware)
    assert all(see(at_bar).says(charm.name) for charm in night.offers)
    at_bar.run("chips 5")
    assert see(at_bar).says("Not enough chips")


def test_enter_on_a_ware_that_has_sold_out_takes_no_charm(at_bar):
    at_bar.run("chips 5000")
    at_bar.click("life")
    at_bar.press("enter", "enter", "enter")
    assert (at_bar.scene, night_in(at_bar).lives) == ("BarScene", MOST_LIVES)
    at_bar.press("up", "enter")
    assert at_bar.scene == "DoorsScene"


def test_a_sale_is_asked_about_first(at_bar):
    arrange(at_bar, charm_ids=BUILD[:2])
    at_bar.click("slot_1")
    at_bar.press("enter")
    assert night_in(at_bar).charm_ids == BUILD[:2]
    at_bar.click("slot_1", "confirm")
    assert (at_bar.scene, night_in(at_bar).charm_ids) == ("BarScene", BUILD[1:2])


def test_full_slots_swap_a_charm_but_not_on_a_double_press(at_bar):
    arrange(at_bar, charm_ids=BUILD, offer_ids=["rocket", "monocle", "umbrella"])
    for _ in range(2):
        at_bar.post_key("2")
        at_bar.wait(0.3)
    assert (at_bar.scene, night_in(at_bar).charm_ids) == ("SwapScene", BUILD)
    at_bar.wait(0.5)
    at_bar.press("1")
    assert (at_bar.scene, night_in(at_bar).charm_ids) == ("DoorsScene", [*BUILD[1:], "monocle"])


@pytest.mark.parametrize(
    ("room", "charm", "words"),
    [
        ("tourist-trap", "royal-favour", "Your Royal Favour cancels the twist"),
        ("viviennes-parlour", "horseshoe", "Vivienne overrides your Horseshoe"),
    ],
)
def test_a_door_gives_its_edge_with_the_charms_held(at_bar, room, charm, words):
    at_bar.run("pass")
    arrange(at_bar, charm_ids=[charm], doors=[Door(room, 1000)])
    sight = see(at_bar)
    assert sight.says(words)
    assert sight.says(signed(rooms.edge_in(content().rooms[room], [CHARMS[charm]]), ".2%"))


def test_each_stage_survives_undo_load_and_pause(at_bar):
    at_bar.run("save bar; take 1; save doors; undo")
    assert at_bar.scene == "BarScene"
    for slot, scene in (("doors", "DoorsScene"), ("bar", "BarScene")):
        at_bar.run(f"load {slot}")
        at_bar.press("escape")
        assert at_bar.scene == "PauseScene"
        at_bar.press("escape")
        assert at_bar.scene == scene
    at_bar.run("cashout")
    assert see(at_bar).says("You walked out after clearing 1 of 8 rooms")
    at_bar.run("undo")
    assert at_bar.scene == "BarScene"


@pytest.mark.parametrize("line", ["buy hint", "pass", "cashout"])
def test_nothing_is_drawn_while_idle(at_bar, line):
    at_bar.app.change_settings(speed="normal")
    at_bar.run(line)
    at_bar.wait(2)
    at_bar.app.toasts.clear()
    assert not any(at_bar.tick() for _ in range(20))


def test_a_busy_clipboard_is_reported_and_the_game_goes_on(at_dawn, monkeypatch):
    def busy(*text):
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", busy)
    monkeypatch.setattr(pygame.scrap, "get_text", busy)
    at_dawn.press("c")
    assert see(at_dawn).says("nothing was copied") and not see(at_dawn).says("is on the clipboard")
    at_dawn.press("f1")
    at_dawn.post_key("v", pygame.KMOD_LCTRL)
    at_dawn.settle()
    assert see(at_dawn).says("clipboard could not be read")


def test_dawn_shows_a_new_best_and_leads_to_the_next_tier(at_dawn):
    night, sight = night_in(at_dawn), see(at_dawn)
    assert sight.says("New best!")
    assert sight.says(f"With a prize of {night.prize:,}")
    assert sight.says(f"{par_night(at_dawn.host.odds, CODE).result().score:,}")
    at_dawn.press("c")
    assert pygame.scrap.get_text() == shared_result(night)
    at_dawn.press("u")
    assert (at_dawn.scene, night_in(at_dawn).code.tier) == ("NightTableScene", Tier.REGULAR)


@pytest.mark.parametrize(("key", "same"), [("n", False), ("r", True)])
def test_one_key_starts_another_night(at_bar, key, same):
    at_bar.run("cashout")
    assert "harder" not in [widget.id for widget in at_bar.loop.top.widgets]
    at_bar.press(key)
    night = night_in(at_bar)
    assert (night.stage, night.code.tier, night.code == CODE) == (Stage.TABLE, CODE.tier, same)


def test_no_room_lightens_the_contrast_theme():
    theme = load_themes()[0]["contrast"]
    for room in content().rooms.values():
        assert max(pygame.Color(felt_of(room, theme)[0])[:3]) < 64
