"""The best hand's pot, rising bets, the last round and the dealer's prompts, in the window."""

import pytest

from game.engine.enums import Phase
from game.session.updates import Beat
from game.text.prompts import while_waiting
from support.seeing import see


@pytest.fixture
def window(window):
    window.app.change_settings(speed="instant")
    return window


@pytest.mark.parametrize(
    ("seats", "clicks", "is_on"),
    [("Ann,Bo", (), True), ("Ann,Bo", ("best_hand", "rising"), False), ("Ann", ("rounds_10",), False)],
)
def test_several_people_are_offered_both_options(window, seats, clicks, is_on):
    window.run(f"new classic seats={seats}; scene menu")
    window.click("player", "pot", *clicks, "start")
    session = window.host.session
    assert (session.view.rules.best_takes_pot, session.setup.rising) == (is_on, is_on)
    assert (session.setup.table, session.unranked) == ("pot", None)


def test_the_next_person_sets_the_stake_and_an_outscored_hand_says_so(window):
    window.run(
        "new pot seats=Ann,Bo rounds=4 rising=yes pot_to=best; stack 10 10 10 10 8 7; deal; stand; stand"
    )
    sight = see(window)
    assert all(map(sight.says, ("OUTSCORED", "Bo sets the stake", "$20 from round 3")))
    window.press("space")
    assert (window.table.bettor, window.view.seats[1].limits[0]) == (1, 1000)


def test_the_last_rounds_needs_follow_the_bets_as_they_are_placed(window):
    window.run("new seats=Ann,Bo rounds=2; stack 10 10 10 10 7 9; bet 20; deal; stand; stand")
    window.press("space")
    assert see(window).says("Bet $45 and win to pass Ann, unless Ann wins too")
    window.press("space")
    assert see(window).says("Bet $65 and win to pass Ann, even if Ann wins $20")


def test_a_dealers_setup_and_table_both_speak_of_shifts(window):
    window.run("new classic; scene menu")
    window.click("dealer", "honest")
    assert window.widget("open").label == "Shifts of 20"
    window.click("start")
    assert see(window).says("Shift round")


def test_a_dealer_is_told_why_the_hand_plays_itself_and_what_a_choice_is_worth(window):
    window.run("new classic dealer seats=Bo; stack 10 10 9 2 8; deal; stand")
    heard = []
    window.host.updates.listeners.append(heard.append)
    window.run("hit; stand")
    views = [each.view for each in heard if isinstance(each, Beat) and each.view.phase is Phase.DEALER]
    said = list(dict.fromkeys(map(while_waiting, views)))
    assert said[:2] == ["You have hard 12, so the rules draw for you", "Your 20 beats every hand in play"]
    window.run("stack 10 10 9 8; deal; stand")
    assert see(window).says("Your choice: stand on hard 18 and pay $5, or hit")
    window.run("stand")
    assert see(window).says("You end on 18. The house pays $5")
