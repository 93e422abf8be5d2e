"""A press that is meant is never lost, and one that is not stakes nothing."""

import pygame
import pytest
from pygame.event import Event

from game.engine.enums import Phase
from game.engine.money import DOLLAR
from game.engine.rules import Rules
from game.ui.table.wager import chip_values

PACES = (0.05, 0.2, 0.3)
WIN = "stack 10 10 10 8 2 9 2 8; deal"
LOSS = "stack 10 10 8 9 2 9 2 8"
TWOS = "new endless; stack 2 10 2 7 2 2 2 2 2 2; deal"


@pytest.fixture
def window(window, monkeypatch):
    """Frames are not drawn, which is most of their cost."""
    window.frame_seconds = 0.05
    monkeypatch.setattr(window.loop, "draw", window.app.stack.forget_pictures)
    monkeypatch.setattr("game.ui.table.play.PlayScene.prepare", lambda self: None)
    return window


def tap(window, keys, pace):
    for key in keys.split():
        window.post_key(key)
        window.wait(pace)


def wait_for(window, holds):
    for _ in range(200):
        if holds():
            return
        window.tick()
    raise AssertionError("it never came")


def stakes(window):
    return [window.view.seats[seat].staked // DOLLAR for seat in window.view.humans]


def cards(window, seat=0):
    return len(window.view.seats[seat].hands[0].cards)


@pytest.mark.parametrize(
    ("table", "keys", "staked"),
    [
        (f"new; {WIN}; stand", "b 1 5 0 space", [150]),
        (f"new; {WIN}; stand", "2 5 space", [25]),
        (f"new; {WIN}", "s 1 0 0 space", [100]),
        (f"new; {WIN}", "s + + + - space", [15]),
        (f"new; burn 50; {WIN}", "s b 2 5 space", [25]),
        ("new seats=Ann,bot:rookie; stack 10 10 10 10 10 8 2 2 9 2 2 8; deal", "s 2 5 space", [25]),
        (
            "new seats=Ann,Bo; stack 10 10 10 10 10 8 2 2 9 2 2 8; deal; stand",
            "s 2 5 space 4 0 space",
            [25, 40],
        ),
        (f"night; {WIN}", "s b 1 5 space", [15]),
    ],
)
def test_betting_keys_count_in_order_at_any_pace(window, table, keys, staked):
    for pace in PACES:
        window.run(table)
        tap(window, keys, pace)
        assert (pace, window.view.round, stakes(window)) == (pace, 2, staked)


def test_a_typed_bet_that_the_table_refuses_says_why(window):
    window.run(f"new; {WIN}")
    for key in ("s", "7", "space"):
        window.post_key(key)
    window.settle()
    assert (window.view.round, window.app.toasts.showing.words) == (1, "bets go in steps of $5")


@pytest.mark.parametrize(("pace", "drawn"), [(0.05, 1), (0.2, 3), (0.3, 5)])
def test_a_tapped_play_acts_on_every_card_that_could_be_read(window, pace, drawn):
    window.run(TWOS)
    tap(window, "h h h h h", pace)
    assert cards(window) == 2 + drawn


def test_further_presses_do_not_extend_the_moment_that_is_ignored(window):
    window.app.change_settings(speed="instant")
    window.run(TWOS)
    tap(window, "h h", 0.1)
    assert cards(window) == 3
    tap(window, "h", 0.1)
    assert cards(window) == 4


def test_a_double_press_that_opens_a_table_does_not_deal(window):
    tap(window, "enter enter", 0.2)
    assert (window.scene, window.view.round) == ("NightTableScene", 0)


def test_a_held_key_plays_once(window):
    window.run(TWOS)
    pygame.event.post(Event(pygame.KEYDOWN, key=pygame.K_h, mod=0, scancode=0))
    window.wait(2)
    assert cards(window) == 3


@pytest.mark.parametrize("table", ["new", "night"])
def test_a_play_before_the_cards_are_up_only_skips(window, table):
    window.run(f"{table}; stack 2 10 2 7 2")
    tap(window, "space h", 0.2)
    assert (cards(window), window.table.busy) == (2, False)


def test_a_play_in_sight_of_the_cards_does_not_wait_for_the_bots(window):
    window.run("new seats=bot:rookie,Ann; stack 10 2 10 10 2 7 2")
    window.post_key("space")
    wait_for(window, lambda: window.table.view.bot_to_act)
    window.wait(0.1)
    assert window.table.busy
    tap(window, "h", 0.1)
    assert cards(window, 1) == 3


def test_tapping_past_a_bust_does_not_play_a_friends_hand(window):
    window.run("new seats=Ann,Bo; stack 10 2 9 10 3 8 10; deal")
    tap(window, "h h", 0.3)
    assert (window.view.turn, cards(window, 1)) == (1, 2)


def test_a_dealers_key_waits_for_sight_of_the_hole_card(window):
    window.run("new classic dealer seats=bot:rookie; stack 10 10 10 7 A")
    tap(window, "space h", 0.2)
    assert (window.view.dealer.total, window.table.busy) == (17, False)
    tap(window, "h s", 0.3)
    assert (window.view.dealer.total, window.view.phase) == (18, Phase.SETTLED)


@pytest.mark.parametrize("table", ["new", "night"])
def test_space_skips_until_the_result_is_on_show(window, table):
    window.run(f"{table}; {WIN}")
    tap(window, "s space", 0.2)
    assert (window.view.round, window.table.busy) == (1, False)

    window.run(f"{table}; {WIN}")
    tap(window, "s", 0.2)
    wait_for(window, lambda: window.table.result_on_show)
    assert window.table.busy
    tap(window, "space", 0.05)
    assert window.view.round == 2


@pytest.mark.parametrize("press", ["enter", "click"])
def test_enter_and_a_click_only_skip(window, press):
    window.run(TWOS)
    hit = window.widget("hit").rect.center
    tap(window, "h", 0.25)
    window.post_click(hit) if press == "click" else window.post_key("enter")
    window.tick()
    assert (cards(window), window.table.busy) == (3, False)


@pytest.mark.parametrize("pace", PACES)
def test_the_last_chips_are_not_staked_unseen(window, pace):
    window.run(f"new; {LOSS}; bet 150; deal")
    tap(window, "s space space", pace)
    assert (window.view.round, window.widget("deal-again").label) == (1, "All in $50")
    window.wait(0.7)
    tap(window, "space", 0.5)
    assert (stakes(window), window.app.toasts.showing.words) == ([50], "Player is all in for $50")


def test_an_all_in_warning_does_not_outlast_its_round(window):
    window.run("new; stack 10 10 10 7 10 10 10 7; bet all; deal; stand")
    warning = window.app.toasts.showing
    assert "all in" in warning.words
    window.start("deal")
    window.wait(1)
    assert window.app.toasts.showing != warning


def test_a_pots_lowered_stake_is_announced(window):
    window.run("new pot seats=Ann,bot:rookie; stack 10 10 10 10 8 9 2 2 9 2 2 8; bet 150; deal; stand")
    tap(window, "space", 0.5)
    assert window.app.toasts.showing.words == "The bet is lowered to $50"


@pytest.mark.parametrize("pace", PACES)
def test_a_bet_typed_ahead_does_not_dismiss_the_end_of_a_room(window, pace):
    window.run(f"night; chips 10; {LOSS}; bet 10; deal")
    tap(window, "s 1 5 space", pace)
    assert (window.scene, window.table.board.outcome is not None) == ("NightTableScene", True)


def test_buttons_say_what_they_stake_and_only_advice_is_gold(window):
    window.run("new casino; stack 8 6 8 10; bet 25")
    assert window.widget("deal").label == "Deal $25"
    window.press("space")
    plays = window.table.bar.buttons
    assert [play.id for play in plays if play.detail == "$25 more"] == ["double", "split"]
    assert not any(play.advised for play in plays)
    window.press("c")
    assert [play.id for play in window.table.bar.buttons if play.advised] == ["split"]


@pytest.mark.parametrize(("standard", "gold"), [("chart", "hit"), ("exact", "stand")])
def test_the_gold_button_is_the_play_that_the_coach_names(window, standard, gold):
    window.run(f"new classic; grade {standard}; stack 6 10 5 9 5; deal; hit")
    window.press("c")
    assert window.table.coaching.advice.play == gold
    assert [play.id for play in window.table.bar.buttons if play.advised] == [gold]


@pytest.mark.parametrize("table", ["new classic", "new casino", "night"])
def test_alone_the_first_decision_comes_within_a_second(window, table):
    window.run(f"{table}; stack 10 9 10 9 2 9 2 8; deal; stand")
    tap(window, "space", 1.0)
    assert (window.view.round, window.table.busy) == (2, False)


@pytest.mark.parametrize(
    ("rules", "purse", "rack"),
    [
        ({"max_bet": 50}, 200, [5, 25]),
        ({}, 200, [5, 25, 100, 500]),
        ({"min_bet": 25, "max_bet": 2_000}, 200, [5, 25, 100, 500, 1_000]),
        ({"min_bet": 25, "bet_step": 25, "max_bet": 2_000}, 200, [25, 100, 500, 1_000]),
        ({"min_bet": 10, "bet_step": 10}, 200, [10, 100, 500]),
        ({"min_bet": 3, "bet_step": 3, "max_bet": 1_000}, 200, [1, 5, 25, 100, 500, 1_000]),
        ({"max_bet": 100_000}, 200, [5, 25, 100, 500, 1_000, 5_000, 25_000]),
        ({"max_bet": 100_000}, 200_000, [5, 100, 500, 1_000, 5_000, 25_000, 100_000]),
    ],
)
def test_the_chip_rack_follows_the_limit(rules, purse, rack):
    assert chip_values(Rules(**rules), purse * DOLLAR) == [value * DOLLAR for value in rack]


@pytest.mark.parametrize(("clicks", "bet"), [(["chip-100"], 100), (["chip-5"], 30), (["chip-25"] * 2, 50)])
def test_a_first_chip_replaces_the_minimum_only_if_it_is_a_bet_by_itself(window, clicks, bet):
    window.run("new casino min_bet=25")
    window.click(*clicks, "deal")
    assert window.view.seats[0].bet == bet * DOLLAR
