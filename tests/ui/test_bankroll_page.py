"""The Bankroll page."""

import threading

import pygame
import pytest

from game.engine.rules import TABLES
from game.strategy import solver_parts
from game.strategy.bankroll import simulation
from game.strategy.bankroll.spread import Prospects
from game.strategy.bankroll.sums import rounds_in
from game.ui.practice import bankroll
from support.seeing import see
from tools.tours.bankroll import play_some_rounds


def words(window):
    return " ".join(writing.words for writing in see(window).writings)


def test_a_bet_takes_its_neighbours_along_and_a_suggestion_keeps_to_the_risk(window):
    window.run("scene bankroll")
    page = play_some_rounds(window)
    assert "Too risky for this bankroll" in words(window)
    assert f"±{page.sums[0].margin:.2%}" in words(window)
    page.focus_id = "count_1"
    window.press("left", "left")
    assert list(page.spread.values())[:5] == [0, 0, 0, 0, 2000]
    window.press("s")
    assert 0.01 < Prospects.of(page.sums, page.spread).ruin_range(5000)[1] <= 0.1 and not page.spread[-2]
    assert "This spread beats the game" in words(window)
    page.bankroll = 100
    window.press("s")
    assert "it takes a larger bankroll" in words(window)


@pytest.mark.parametrize(
    ("control", "keys", "value"),
    [
        ("bankroll", [*"10000", "enter"], 10_000),
        ("bankroll", [*"12k", "space"], 12_000),
        ("bankroll", [*"12345", "backspace", "down"], 1234),
        ("bankroll", [*"999", "escape"], 5000),
        ("bankroll", ["5", "enter"], 5000),
        ("pace", [*"75", "enter"], 75),
        ("risk", ["3", "enter"], 0.03),
        ("penetration", [*"67", "enter"], 0.67),
    ],
)
def test_a_typed_number_is_taken_as_typed(window, control, keys, value):
    window.run("scene bankroll")
    page = window.loop.top
    page.simulation.stopped, page.focus_id = True, control
    window.press(*keys)
    assert window.loop.top is page and getattr(page, control) == value


@pytest.mark.parametrize(
    ("control", "typed", "value"),
    [("risk", "2.5", 0.025), ("risk", "2,5", 0.025), ("bankroll", "12,500", 12_500)],
)
def test_a_point_or_a_comma_can_be_typed(window, control, typed, value):
    window.run("scene bankroll")
    page = window.loop.top
    page.simulation.stopped, page.focus_id = True, control
    for character in typed:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(character), unicode=character))
    window.press("enter")
    assert getattr(page, control) == value


def test_a_typed_bet_must_be_one_that_the_table_takes_and_watched_rounds_leave_the_average_alone(window):
    window.run("scene bankroll")
    page = play_some_rounds(window)
    page.focus_id = "count_6"
    window.press(*"37")
    assert "37_" in words(window)
    window.press("enter")
    assert "steps of $5" in words(window) and page.spread[6] == 6000
    window.press(*"35", "enter", "up", "0", "enter")
    assert "$35 Average bet placed" in words(window)
    window.press("down", "right")
    assert page.spread[6] == 4000


def test_a_suggestion_asked_for_at_once_comes_when_the_rounds_are_in(window, monkeypatch):
    monkeypatch.setattr(bankroll, "ROUNDS_TO_SUGGEST", 2 * simulation.STRETCH)
    window.run("scene bankroll")
    page = window.loop.top
    page.bankroll, before = 20_000, page.spread
    window.post_key("s")
    window.tick()
    assert "Suggesting" in words(window)
    while rounds_in(page.sums) < bankroll.ROUNDS_TO_SUGGEST:
        window.tick()
    assert page.spread != before


def test_frames_go_on_while_a_stretch_is_played_and_stopping_asks_for_no_more(window, monkeypatch):
    go_on, asked, play_stretch = threading.Event(), [], simulation.play_stretch

    def held_stretch(book, seed, number):
        asked.append(number)
        go_on.wait(30)
        return play_stretch(book, seed, number)

    monkeypatch.setattr(solver_parts, "play_stretch", held_stretch)
    window.run("new classic; scene bankroll")
    window.wait(1)
    assert "Shuffling" in words(window)
    go_on.set()
    page = play_some_rounds(window)
    rounds = rounds_in(page.sums)
    window.wait(2)
    assert rounds_in(page.sums) == rounds and len(asked) <= rounds // simulation.STRETCH + 1
    assert "Play more" in words(window) and "−$" in words(window)


def test_a_kept_table_and_another_cut_can_be_chosen_and_a_pot_says_why_not(window):
    rules = TABLES["classic"].changed({"min_bet": 25})
    window.host.store.keep_table("Harbour", rules).result()
    window.run("new pot; scene bankroll")
    assert "cannot be simulated (pot)" in words(window)
    window.press("left", "down", "right", "r")
    assert window.loop.top.rules == rules.changed({"pen": 0.6})
    assert "Harbour" in words(window) and window.loop.top.spread[0] == 2500


@pytest.mark.parametrize(
    ("table", "controls", "reason"),
    [
        ("pot", ["suggest", "run"], "the pot sets the bet"),
        ("casino push_carries=yes", ["suggest", "run"], "pushes carry the bet"),
        ("endless", ["penetration", "with_indices"], "unlimited deck"),
    ],
)
def test_a_barred_control_names_the_rule_that_bars_it(window, table, controls, reason):
    window.run(f"new {table}; scene bankroll")
    assert [window.widget(control).barred for control in controls] == [reason, reason]
    shown = [writing for writing in see(window).writings if writing.words == reason.capitalize()]
    assert [writing.cut_short for writing in shown] == [False, False]
