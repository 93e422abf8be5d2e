"""The hustle's table: the choice by every device, its guards, and what is told afterwards."""

import pygame
import pytest
from pygame.event import Event

from game.engine.enums import Action
from game.engine.money import dollars
from game.modes.hustle.guests import ALARM
from game.modes.hustle.shifts import ROUNDS
from game.ui.felt.layout import HOLE
from support.seeing import see
from tools.tours.hustle_table import THREE_STAND, arrange, enter_shift, finish_honestly


@pytest.fixture
def table(window):
    enter_shift(window, 1)
    window.run(THREE_STAND)
    return window


def hustle(window):
    return window.host.session.mode


def use_pad(window):
    for button in ("DPAD_RIGHT", "A"):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pygame.event.post(Event(kind, button=getattr(pygame, f"CONTROLLER_BUTTON_{button}")))
        window.settle()


@pytest.mark.parametrize(
    "swap", [lambda window: window.press("w"), lambda window: window.click("swap"), use_pad]
)
def test_a_swap_does_what_its_button_and_the_meters_said(table, swap):
    table.press("space")
    promised, rises = table.widget("swap").expected, table.table.choice.rises
    assert table.table.table_view.tabletop.cards[HOLE].glimpse == "6d"
    swap(table)
    board = table.table.board
    assert table.view.dealer.cards == ("10s", "As")
    assert (board.sleeve.piece.card, board.sleeve.swaps) == ("6d", hustle(table).terms.swaps - 1)
    assert board.takings.target == promised > 0
    assert tuple(meter.target for meter in board.suspicion) == rises


def test_a_guest_who_has_bust_is_promised_no_win(table):
    table.run("stack 10 10 10 10 2 2 2 7 K K K; deal")
    assert [seat.hands[0].total for seat in table.view.seats] == [22, 22, 22]
    assert not see(table).says("on a win")


def test_the_choice_leaves_the_bar_once_it_is_made(table):
    table.press("space")
    table.post_key("r")
    table.wait(0.3)
    assert table.table.busy
    assert not see(table).says("House expects")


@pytest.mark.parametrize("key", ["space", "enter"])
def test_hammering_the_deal_makes_no_choice(table, key):
    for _ in range(25):
        table.post_key(key)
        table.wait(0.2)
    assert Action.REVEAL in table.view.legal


def test_a_swap_pressed_before_its_price_is_shown_only_skips(table):
    table.post_key("space")
    table.wait(1.5)
    assert table.table.busy
    table.press("w")
    assert Action.REVEAL in table.view.legal


@pytest.mark.parametrize(("by_hand", "cards"), [(False, 3), (True, 2)])
def test_a_forced_draw_needs_no_press_unless_dealing_by_hand(table, by_hand, cards):
    table.app.change_settings(deal_by_hand=by_hand)
    table.run(f"{THREE_STAND} 2c")
    table.press("space", "r")
    assert len(table.view.dealer.cards) == cards


def test_a_swap_that_brings_the_boss_asks_first_and_then_costs_a_life(table):
    arrange(table, suspicion=(0, ALARM - 1, 0))
    lives = hustle(table).lives
    table.press("space", "w", "enter")
    assert (table.scene, hustle(table).swap_count) == ("HustleTableScene", 0)
    table.press("w", "y")
    board = table.table.board
    assert (board.outcome.title, board.caller, board.lives) == ("Caught", 1, lives - 1)
    table.press("space")
    assert board.at_entrance
    assert board.hustle == hustle(table)


def test_a_click_too_many_on_reveal_stands(table):
    table.run("stack 10 10 10 10 9 9 9 K; deal")
    place = table.widget("reveal").rect
    table.click("reveal")
    assert table.widget("stand").rect == place


@pytest.mark.parametrize(("draw", "words"), [("4c", "16, then 20"), ("9c", "16, then bust")])
def test_a_button_counts_a_forced_draw_that_is_on_show(table, draw, words):
    arrange(table, table_won=True)
    table.run(f"{THREE_STAND} {draw}; deal")
    assert (table.widget("reveal").detail, table.widget("swap").detail) == (words, "Makes 21")


def test_a_dealer_who_stops_short_of_17_is_told_why(table):
    table.run("stack 10 10 10 10 2 2 2 2 K K K; deal")
    finish_honestly(table)
    assert see(table).says("No hand is left to beat")


def test_the_notice_that_ends_a_shift_keeps_clear_of_split_hands(window):
    enter_shift(window, 4)
    arrange(window, rounds=ROUNDS - 1, takings=1_000_000)
    window.run("stack 8 8 8 8 8 6 8 8 8 8 8 K" + " K" * 12 + "; deal")
    finish_honestly(window)
    layout = window.table.table_view.layout
    boxes = [hand.box for seat in layout.seats for hand in seat.hands]
    assert window.table.board.outcome
    assert len(boxes) > len(layout.seats)
    assert layout.notice(700, 108).collidelist([*boxes, layout.dealer.box]) == -1


def test_a_met_quota_is_told_and_leads_through_the_perks_to_a_fuller_table(table):
    arrange(table, rounds=ROUNDS - 1, takings=100_000)
    table.run("deal")
    finish_honestly(table)
    assert dollars(hustle(table).score) in table.table.board.outcome.details[1]
    table.press("space")
    assert table.scene == "PerksScene"
    table.run("take 1")
    assert len(table.table.table_view.layout.seats) == len(hustle(table).guests) > 3


def test_a_command_can_take_a_perk_over_the_notice(table):
    arrange(table, rounds=ROUNDS - 1, takings=100_000)
    table.run("deal")
    finish_honestly(table)
    table.frame_seconds = 1 / 30
    table.start("take 1")
    table.settle()
    assert table.table.board.at_entrance
    assert table.table.board.hustle.shift == 2


def test_a_loaded_choice_shows_the_hole_card_and_the_same_figures(table):
    table.press("space")
    expected = table.widget("reveal").expected
    table.run("save halfway; new casino; load halfway")
    assert table.widget("reveal").expected == expected
    assert table.table.table_view.tabletop.cards[HOLE].glimpse == "6d"


def test_a_winner_is_seen_to_calm_down(table):
    arrange(table, suspicion=(30, 30, 30))
    table.run(f"{THREE_STAND} K")
    table.press("space", "r")
    assert see(table).words.count(f"−{hustle(table).terms.calm_of_a_win}") == 3


def test_undo_and_a_change_of_language_leave_the_choice_as_it_was(table):
    table.press("space")
    before = table.table.choice
    table.press("w")
    table.run("undo")
    assert (table.table.choice, table.table.board.sleeve.piece.card) == (before, "As")
    table.app.change_settings(language="zh")
    table.settle()
    assert table.table.choice == before


def test_a_lesson_stays_until_a_move_is_made(table):
    assert table.table.lesson[0] == "hustle-goal"
    table.press("space")
    assert table.table.lesson[0] == "hustle-choice"
    assert table.host.settings.tips_seen == ("hustle-goal",)
