"""A rehearsal in the window, and the discard tray."""

import re

import pygame
import pytest

from game.modes.drills.sittings import Mark, Part
from game.modes.rehearsal.estimates import decks_left
from game.modes.rehearsal.rehearsal import Rehearsal
from game.strategy.counting import running_count
from support.rehearsing import few_indices, keep_plan
from support.seeing import see

pytestmark = pytest.mark.usefixtures(few_indices.__name__)


def words(window):
    return " ".join(writing.words for writing in see(window).writings)


def rehearsal(window):
    return window.host.playing(Rehearsal)


@pytest.fixture
def table(window):
    window.app.change_settings(count_panel=True, coach="always", speed="instant")
    keep_plan(window.host, "0:10,2:2x50")
    window.run("rehearse casino seed=2")
    return window


def sit_out_until_asked(table):
    while not rehearsal(table).asking:
        table.press("o")


@pytest.mark.parametrize("decks", [2, 8])
def test_the_pile_in_the_tray_is_as_high_as_the_cards_in_it(window, decks):
    window.resize((1280, 720))
    window.run(f"new casino decks={decks}")

    def pile_after(cards):
        window.run(f"burn {cards}")
        picture, (x, y) = window.picture(), window.table.table_view.layout.tray
        (column, top), (_, bottom) = (window.app.viewport.to_pixels(x + 10, y + reach) for reach in (-66, 90))
        return sum(
            pygame.Color(picture.get_at((column, row))).b > 120 for row in range(int(top), int(bottom))
        )

    heights = [pile_after(26 * decks // 2) for _ in range(3)]
    assert heights[0] > 25 and heights == pytest.approx([heights[2] * part / 3 for part in (1, 2, 3)], abs=3)


def test_no_total_count_or_unasked_advice_is_on_show(table):
    table.run("stack 9 9 9 9 9 5 8 6; deal")
    assert not re.findall(r"(?<![$\d])1[478]\b|Showing|cards left|discarded|Running|says", words(table))
    table.press("c")
    assert "The coach says: hit." in words(table)


def test_two_hands_bring_no_drumroll_and_no_win_covers_the_cards(table, monkeypatch):
    heard = []
    monkeypatch.setattr(table.app.audio, "play", lambda effect, pan=0: heard.append(effect))
    table.app.change_settings(speed="fast")
    table.run("stack K K K K K K K K K 9; bet 2x50; deal; stand; stand")
    assert table.view.own_net == 10_000 and "win" in heard
    assert not {"drumroll", "shower", "jackpot"} & {*heard}


def test_two_hands_are_bet_and_played(table):
    table.run("stack " + "K " * 10)
    table.press("5", "t", "0")
    assert "Deal 2 × $50" in words(table)
    table.press("space", "s", "s")
    assert [seat.hands[0].stake for seat in table.view.seats[1:3]] == [5000, 5000]
    table.press("o")
    assert not table.view.seats[1].hands and "You sat this round out" in words(table)


def test_questions_are_answered_by_keyboard(table):
    sit_out_until_asked(table)
    played = table.view.round
    table.press(
        "space", *f"{running_count(table.view):+d}", "enter", *f"{decks_left(table.view):.1f}", "enter"
    )
    table.press("9", "9", "enter")
    assert "not +99" in words(table) and table.view.round == played
    assert [rehearsal(table).sheet.marks[part] for part in (Part.COUNT, Part.DECKS)] == [
        Mark(2, 1),
        Mark(1, 1),
    ]


def test_a_mouse_alone_gets_from_a_question_to_the_next_shoe(table):
    sit_out_until_asked(table)
    table.click("much-more", "check", "much-less", "check", "skip", "leave-shoe")
    assert table.scene == "ReportScene" and "You sat out. The plan bets $10." in words(table)
    assert rehearsal(table).report.marks[Part.DECKS] == Mark(1, 1)
    table.click("again")
    assert "A fresh shoe: count from 0" in words(table)
    table.click("sit-out", "leave-shoe", "leave")
    assert table.scene == "PracticeScene" and table.view.cashed_out


def test_a_flurry_of_spaces_leaves_the_cards_to_be_counted(table):
    table.app.change_settings(speed="normal")
    table.post_key("o")
    for _ in range(12):
        table.wait(0.2)
        table.post_key("space")
    table.settle()
    assert table.view.round == 1 and table.view.dealer.cards
