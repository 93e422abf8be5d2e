"""Dealing, and playing with friends, in the window."""

from concurrent.futures import Future

import pytest
from msgspec import structs

from game.engine.enums import Action, Phase
from game.engine.rules import TABLES
from game.storage.records.boards import Board, Climb
from game.ui.felt.effects import Headline
from game.ui.menus.custom_rules import CustomRulesScene
from game.ui.notices.notice_place import notice_place
from support.seeing import see

DEALING = "new classic dealer seats=bot:rookie; stack 10 10 9 2 3 5"
WIN, PUSH = "stack 10 10 10 10 7 9; deal; stand", "stack 10 10 10 9 7 9; deal; stand"


@pytest.fixture
def window(window):
    window.app.change_settings(speed="instant")
    return window


def test_the_window_makes_routine_moves_and_grades_none(window):
    window.run(DEALING)
    window.press("space")
    assert (window.view.phase, window.view.dealer.total) == (Phase.SETTLED, 20)
    assert window.host.session.summary().decisions == 0
    window.run("stack 10 10 9 2 5")
    window.press("space")
    assert (window.view.dealer.total, window.view.legal) == (17, (Action.HIT, Action.STAND))


def test_a_round_dealt_by_a_command_waits_for_each_hit(window):
    window.run(f"{DEALING}; deal; hit")
    window.wait(1)
    assert (window.view.dealer.total, window.view.legal) == (15, (Action.HIT,))


def test_no_run_of_spaces_skips_the_summary_of_a_shift(window):
    window.run("new classic dealer seats=bot:rookie decks=0; stack" + " 10 10 9 A" * 20)
    for _ in range(19):
        window.host.session.deal()
    window.settle()
    for _ in range(8):
        window.post_key("space")
        window.wait(0.5)
    assert (window.scene, window.view.round) == ("SummaryScene", 20)
    assert see(window).says("A shift to remember")


def test_friends_are_offered_a_match_that_ends_on_a_podium_with_a_rematch(window):
    window.run("new seats=Ann,Bo; scene new")
    assert window.widget("rounds_20").chosen
    window.click("rounds_10", "start")
    assert window.host.session.mode.rounds == 10
    window.run("new seats=Ann,Bo rounds=2; stack 10 10 A 9 9 K; bet 200; deal")
    assert window.scene == "TableScene"
    window.press("y")
    window.run("stack A 9 K 9; deal")
    assert window.app.stack.top.title == "Ann wins the match"
    window.press("r")
    assert (window.scene, window.view.round, window.host.session.mode.rounds) == ("TableScene", 0, 2)
    assert [(seat.name, seat.chips) for seat in window.view.seats] == [("Ann", 20000), ("Bo", 20000)]


def test_friends_are_told_who_leads(window):
    window.run(f"new seats=Ann,Bo rounds=10; bet 20 Ann; {WIN}; stand")
    assert see(window).says("Ann leads by $25. 9 rounds to go")


def test_a_placed_bet_can_be_changed_and_the_next_bettor_keeps_their_draft(window):
    window.run("new seats=Ann,Bo; stack 9 9 9 9 9 9")
    window.press("2", "0", "space", "3", "0", "b", "4", "5", "space", "space")
    assert [seat.hands[0].stake for seat in window.view.seats] == [4500, 3000]


def test_a_streak_has_a_name_and_a_push_does_not_celebrate_it_again(window):
    window.run(f"new seats=Ann,Bo; {WIN}; stand; {WIN}; stand")
    for play, headlines in ((WIN, {"Ann: 3 wins running"}), (PUSH, set())):
        window.run(play)
        window.app.change_settings(speed="fast")
        window.start("stand")
        seen = set()
        for _ in range(25):
            window.tick()
            seen |= {
                each.words for each in window.table.table_view.tabletop.effects if isinstance(each, Headline)
            }
        assert seen == headlines
    assert see(window).says("Ann’s streak")


def test_a_remark_goes_with_its_round(window):
    window.run("new seats=Ann,bot:rookie; stack 10 10 10 9 9 9; deal; stand")
    assert window.table.speech
    window.press("b")
    assert window.table.speech is None


def test_a_dealer_called_otto_is_shown_the_bots_that_come(window):
    window.host.profiles.choose(window.host.profiles.create("Otto", 3).id)
    window.run("scene new")
    window.click("dealer")
    shown = see(window).words
    window.click("start")
    assert {seat.name for seat in window.view.seats} <= set(shown)


def test_the_editor_words_a_conflict_with_no_raw_key(window):
    window.app.stack.top.open(CustomRulesScene, structs.replace(TABLES["casino"], charlie=True), None, print)
    window.settle()
    sight = see(window)
    assert sight.says("Charlie needs a card cap")
    assert not sight.says("_")


def test_the_pot_is_on_show(window):
    window.run("new pot seats=Ann,Bo; stack 10 10 10 6 10 9 K; bet 20; deal; hit")
    assert "Pot $40" in see(window).words


def test_game_over_shows_the_personal_best(window):
    window.run("new; deal; cashout")
    assert see(window).says("Personal best")


@pytest.mark.parametrize("length", ["rounds=1", ""], ids=["podium", "figures"])
def test_a_summary_keeps_clear_of_toasts_when_everyone_climbs(window, monkeypatch, length):
    names, climbs = ["Ann", "Bo", "Cy", "Di", "Ed"], Future()
    climbs.set_result([Climb(name, Board.CREDITS, None, 1) for name in names])
    monkeypatch.setattr(window.host.records, "climbs", lambda session, shift: climbs)
    window.run(f"new casino seats={','.join(names)} {length}; stack 9 9 9 9 9 K 9 9 9 9 9 A; deal")
    if not length:
        window.run("cashout")
    sight, bounds = see(window), window.app.viewport.bounds
    assert sight.says("Ed is now #1") and bounds.contains(window.app.stack.top.rect)
    assert not window.app.stack.top.rect.colliderect(notice_place(bounds, has_top_bar=False))
