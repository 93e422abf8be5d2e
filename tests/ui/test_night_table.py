"""The night's table tells the truth about each hand, and hands over to the other stages."""

import pytest
from msgspec.structs import replace

from game.modes.night.content import Tier
from game.modes.night.night import Night
from game.modes.runs.codes import Origin
from game.ui.draw.art.titles import gilded
from game.ui.felt.layout import SHOE_REACH
from game.ui.night.table import places
from game.ui.night.table.scene import tension
from support.seeing import see
from tools.tours.night_table import BUILD, CODE, WINNING_DOUBLE, enter_room


@pytest.fixture
def night(window):
    window.host.start_run(Night.tonight(CODE, Origin.FRESH))
    window.settle()
    return window


def mode(window):
    return window.host.session.mode


def clear_room(window):
    while mode(window).stage == "table":
        window.run("stack 6 6 5 10 10 10; bet 25; deal; double")


def test_one_press_deals_from_the_entrance(night):
    assert see(night).says(f"Score {mode(night).target:,} in 12 hands")
    assert night.widget("deal").label == "Deal $5"
    night.press("space")
    assert night.view.round == 1


@pytest.mark.parametrize("settings", [{}, {"speed": "instant"}, {"reduced_motion": True}])
def test_the_breakdown_stays_until_the_next_deal_and_survives_a_load(window, settings):
    window.app.change_settings(**settings)
    enter_room(window, 5, "spanish-room", BUILD, multiplier=12)
    window.run(f"{WINNING_DOUBLE}; bet 50; deal")
    window.press("d")
    last = mode(window).last
    expected = ["Sound play", "Dollars won", "+100", f"{last.bonus + 100}", "× 12", "× 2", f"{last.points:,}"]
    window.press("+")
    assert set(expected) <= set(see(window).words)
    window.run("save scored; load scored")
    assert set(expected) <= set(see(window).words)
    window.run("stack 9 6 4 8; deal")
    assert not see(window).says("Sound play")


def test_points_are_told_a_line_at_a_time_on_rising_notes(window, monkeypatch):
    enter_room(window, 5, "spanish-room", BUILD)
    window.run(f"{WINNING_DOUBLE}; deal")
    notes, told = [], []
    monkeypatch.setattr(window.app.audio, "note", notes.append)
    window.start("double")
    while window.table.busy:
        window.tick()
        told.append(len(window.table.board.arrivals))
    assert set(told) == set(range(len(window.table.board.lines) + 1))
    assert len(notes) > 3
    assert notes == sorted(set(notes))


def test_a_slip_is_explained_at_once_and_through_the_result(night):
    night.run("stack 10 6 3 10 5 9; deal")
    for step in ("hit", "stand", "save slip; load slip"):
        night.run(step)
        assert see(night).says("With 13 against the dealer’s 6, stand")
        assert see(night).says("Cracked")


def test_a_forgiven_slip_spends_the_charm_and_cracks_nothing(window):
    enter_room(window, 2, "chapel", ["nightcap"], multiplier=8)
    window.run("stack 10 6 3 10 5 9; deal; hit; stand")
    sight = see(window)
    assert sight.says("It forgives no more slips in this room")
    assert "×8" in sight.words
    assert not sight.says("Cracked")


def test_advice_costs_a_hint_whatever_the_coach_setting(night):
    night.app.change_settings(coach="always")
    night.run("stack 2 10 3 10 2 2 2 2; deal")
    for left in (2, 1, 0):
        assert not see(night).says("Return per $1 bet")
        night.press("c", "c")
        assert see(night).says("Return per $1 bet")
        assert mode(night).hints == left
        night.press("h")
    night.press("c")
    assert "none left" in night.app.toasts.showing.words
    assert not see(night).says("Return per $1 bet")


@pytest.mark.parametrize(
    ("keys", "dollars"),
    [("+", 10), ("+ + + + +", 25), ("a -", 15), ("a x", 5), ("2 0", 20), ("pagedown", 10)],
)
def test_a_betting_key_counts_even_while_the_last_hand_is_being_told(night, keys, dollars):
    night.run("stack 10 9 10 8; deal")
    night.start("stand")
    for key in keys.split():
        night.post_key(key)
        night.tick()
    assert night.widget("deal").label == f"Deal ${dollars}"
    night.press("space")
    assert (night.view.round, night.view.seats[0].hands[0].stake) == (2, 100 * dollars)


def test_a_repeated_bet_comes_down_rather_than_take_the_last_chips(night):
    night.run("chips 40; stack 10 10 10 10 5; bet 25; deal; hit; stack 10 9 10 8")
    assert night.widget("deal").label == "Deal $10"
    night.press("space")
    assert night.view.seats[0].hands[0].stake == 1000


def test_the_last_chips_are_not_staked_without_a_word(night):
    night.run("chips 30; stack 10 10 10 10 5; bet 25; deal; hit")
    assert night.widget("deal").label == "All in $5"


def enter_high_room(window):
    """With $600, which is less than the room's limit."""
    enter_room(window, 7, "chapel", code=replace(CODE, tier=Tier.SHARK))
    window.run("chips 600")


def test_a_share_of_the_purse_is_one_press_and_steps_stop_short_of_all_in(window):
    enter_high_room(window)
    for button, label in (("quarter", "Deal $150"), ("half", "Deal $300"), ("less", "Deal $200")):
        window.click(button)
        assert window.widget("deal").label == label
    window.press(*["pagedown"] * 9)
    assert window.widget("deal").label == "Deal $500"
    assert window.widget("max").label == "All in"
    window.press("a", "+")
    assert window.widget("deal").label == "All in $600"


@pytest.mark.parametrize(("keys", "is_dealt"), [("a", False), ("6 0 0", True)])
def test_an_early_space_goes_all_in_only_on_a_typed_amount(window, keys, is_dealt):
    enter_high_room(window)
    window.run("stack 10 10 9 9 10 9 10 8; deal")
    window.start("stand")
    for key in (*keys.split(), "space"):
        window.post_key(key)
        window.tick()
    window.settle()
    assert window.view.in_round == is_dealt


def test_a_lost_life_waits_to_be_dismissed(night):
    night.run("chips 5; stack 10 10 10 10 5; deal; hit")
    assert see(night).says("OUT OF CHIPS")
    assert night.view.seats[0].chips == mode(night).attempt.entry.chips
    night.run("save failed; load failed")
    assert see(night).says("A LIFE IS LOST")
    night.press("space")
    assert (night.view.round, see(night).says("ATTEMPT 2")) == (1, True)


def test_a_cleared_room_stays_until_a_key_dismisses_it(night):
    clear_room(night)
    night.wait(5)
    night.press("+")
    assert night.scene == "NightTableScene"
    night.press("space")
    assert night.scene == "BarScene"


def test_the_scene_follows_commands_undo_and_load(night):
    clear_room(night)
    steps = {
        "save bar; take 1": "DoorsScene",
        "door 1": "NightTableScene",
        "undo": "DoorsScene",
        "undo; undo": "NightTableScene",
        "load bar": "BarScene",
        "cashout": "EndingScene",
    }
    for lines, scene in steps.items():
        night.run(lines)
        assert night.scene == scene, lines


def test_a_dialog_stays_over_the_next_stage(night):
    clear_room(night)
    night.run("scene pause")
    night.host.session.cash_out()
    night.table.table_view.director.finish()
    night.settle()
    assert [type(scene).__name__ for scene in night.app.stack.scenes[1:]] == ["EndingScene", "PauseScene"]


def test_the_music_tightens_as_the_hands_run_out(night):
    levels = []
    for _ in range(11):
        levels.append(tension(mode(night)))
        night.run("stack 10 10 10 10 5; deal; hit")
    assert levels == sorted(levels)
    assert set(levels) == {0, 1, 2}


def test_an_idle_table_draws_nothing(window):
    enter_room(window, 4, "marlowes-office", BUILD, multiplier=40)
    window.run(f"{WINNING_DOUBLE}; deal; double")
    window.wait(8)
    assert not any(window.tick() for _ in range(20))


def test_the_first_decision_comes_within_a_second_of_the_deal(night):
    night.run("stack 10 9 10 8; deal; stand; stack 10 9 10 8")
    night.start("deal")
    night.wait(1)
    assert not night.table.busy


@pytest.mark.parametrize("draws", ["10", "2 2 A 10"])
def test_a_long_figure_keeps_between_the_dealers_cards_and_the_shoe(window, draws):
    enter_room(window, 8, "junos-penthouse", BUILD, multiplier=140)
    window.run(f"chips 50000; stack 8h 6 8h 5 3 10 3 10 A {draws}; bet {window.view.rules.max_bet}")
    window.run("deal; split; double; double")
    layout, words = window.table.table_view.layout, f"+{mode(window).last.points:,}"
    (x, _), height = places.figure(layout, words, window.table.board.size)
    viewport = window.app.viewport
    width = sum(gilded(viewport, sign, height).width for sign in words) / viewport.scale
    assert layout.dealer.box.right < x - width / 2 < x + width / 2 < layout.shoe[0] - SHOE_REACH


@pytest.mark.parametrize(
    ("number", "room", "charm", "true", "false"),
    [
        (8, "junos-penthouse", "kings-ransom", "Juno overrides", "pays 3 to 1"),
        (3, "salon-prive", "second-sight", "cancels the twist", "No hole card"),
    ],
)
def test_the_table_states_no_rule_that_is_not_in_force(window, number, room, charm, true, false):
    enter_room(window, number, room, [charm])
    sight = see(window)
    assert sight.says(true) and not sight.says(false)


def test_a_twist_that_adds_only_struck_ranks_is_not_stated(window):
    enter_room(window, 3, "boiler-room", struck=["5", "6"])
    sight = see(window)
    assert sight.says("Your build cancels the twist") and not sight.says("Four more")
