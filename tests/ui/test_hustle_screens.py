"""The Hustle's screens away from the table: starting one, the perks and the ending."""

import pygame
import pytest
from pygame.event import Event

from game.engine.money import dollars
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.hustle import Hustle
from game.modes.hustle.state import Stage
from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.modes.night.night import Night
from game.modes.runs.codes import Origin, today
from game.ui.platform import clipboard
from game.ui.runs.stage import STILL_SECONDS
from support.seeing import see
from tools.tours.between_rooms import arrange
from tools.tours.hustle_screens import CODE, clear_shift, hustle_of, lose

NIGHT_CODE = Code.numbered(Tier.TOURIST, "a friend")


@pytest.fixture
def alex(window):
    window.app.change_settings(speed="instant")
    window.host.profiles.create("Alex", 6)
    window.run("scene menu")
    return window


@pytest.fixture
def at_perks(alex):
    alex.host.start_run(Hustle.today(CODE, Origin.FRESH))
    clear_shift(alex)
    return alex


def rest(window):
    window.app.time += STILL_SECONDS
    window.tick()


def type_code(window, page, words):
    window.click(page, "code")
    window.type(words)


def test_two_presses_from_the_menu_start_a_hustle_or_the_daily_one(alex):
    alex.click("dealer")
    alex.press("enter")
    assert hustle_of(alex).origin is Origin.FRESH
    alex.run("scene hustle")
    alex.press("d")
    assert hustle_of(alex).code == HustleCode.daily(today())


def test_a_code_of_the_other_run_is_named_and_then_played(alex):
    type_code(alex, "dealer", str(NIGHT_CODE).lower())
    assert see(alex).says("a night’s code")
    alex.press("enter")
    assert alex.host.playing(Night).code == NIGHT_CODE
    alex.run("scene menu")
    type_code(alex, "night", str(CODE))
    assert see(alex).says("a hustle’s code")
    alex.press("enter")
    assert hustle_of(alex).code == CODE


def test_a_bad_code_starts_nothing_and_says_what_a_code_is(alex):
    type_code(alex, "dealer", "H-123")
    alex.press("enter")
    assert alex.host.session is None
    assert see(alex).says("eight letters or digits")


def test_a_new_hustle_asks_before_it_replaces_one_under_way(at_perks):
    at_perks.run("scene hustle")
    at_perks.click("new")
    assert see(at_perks).says("You are in the middle of one")
    at_perks.click("cancel", "continue")
    assert (at_perks.scene, hustle_of(at_perks).code) == ("PerksScene", CODE)


def test_the_menu_continues_both_a_table_game_and_a_hustle(at_perks):
    at_perks.run("new classic; scene menu")
    at_perks.click("continue_older")
    assert at_perks.scene == "PerksScene"
    at_perks.run("scene menu")
    at_perks.click("continue_older")
    assert at_perks.scene == "TableScene"


def test_a_gamepad_takes_a_perk(at_perks):
    offers = hustle_of(at_perks).offer_ids
    rest(at_perks)
    for button in (pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_A):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pygame.event.post(Event(kind, button=button))
        at_perks.settle()
        rest(at_perks)
    assert hustle_of(at_perks).perk_ids == offers[1:]


def test_a_hammered_key_takes_no_perk(at_perks):
    for _ in range(4):
        at_perks.post_key("space")
        at_perks.wait(0.3)
    assert hustle_of(at_perks).stage is Stage.PERKS
    offers = hustle_of(at_perks).offer_ids
    rest(at_perks)
    at_perks.press("right", "enter")
    assert (hustle_of(at_perks).perk_ids, hustle_of(at_perks).shift) == (offers[1:], 2)


def test_the_next_shift_is_shown_as_it_then_begins(at_perks):
    arrange(at_perks, offer_ids=["forgettable-face", "fat-envelope"])
    hustle, sight = hustle_of(at_perks), see(at_perks)
    foreseen = hustle.next_shift(hustle.offers[0])
    assert sight.says(dollars(foreseen.quota))
    assert all(sight.says(guest.person.name) for guest in foreseen.guests)
    at_perks.click("offer_1")
    assert hustle_of(at_perks) == foreseen


def test_the_ending_outlasts_a_hammered_key_and_then_leads_on(alex, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "write", copied.append)
    alex.host.start_run(Hustle.today(CODE, Origin.FRESH))
    lose(alex)
    for key in ("r", "w", "enter", "r"):
        alex.post_key(key)
        alex.wait(0.3)
    assert see(alex).says("short of its quota")
    rest(alex)
    alex.press("c", "enter")
    assert HustleCode.read(copied[0]) == CODE
    assert hustle_of(alex).code != CODE


def test_walking_away_keeps_the_cleared_shifts(at_perks):
    score = hustle_of(at_perks).score
    at_perks.press("escape")
    at_perks.click("give_up", "confirm")
    assert see(at_perks).says("You cleared 1 of 5 shifts")
    assert see(at_perks).says(dollars(score))
