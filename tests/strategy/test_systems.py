"""Reading a counting system, counting by it, and choosing among its index plays."""

from random import Random

import pytest

from game.engine.cards import VALUE
from game.engine.enums import Action
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.rules import TABLES
from game.engine.state import State
from game.strategy.advice import Holds, Situation
from game.strategy.counting import floored_count, running_count
from game.strategy.index_plays import IndexChoice, IndexPlay
from game.strategy.systems import OWN, SYSTEMS, read_system, system_of

PLAYS = tuple(
    IndexPlay(Situation(Holds.HARD, total, up), Action.STAND, Action.HIT, 2)
    for total in (12, 13, 14)
    for up in range(1, 11)
)


@pytest.mark.parametrize(
    ("name", "spellings"),
    {
        "hi-lo": ["HiLo", "High-Low", " hi lo ", "Hi–Lo", "-1,1,1,1,1,1,0,0,0,-1"],
        "ko": ["K-O", "K.O.", "knock-out", "ＫＯ", "−1 +1 +1 +1 +1 +1 +1 0 0 −1"],
        "hi-opt-2": ["Hi Opt II", "hiopt2", "Hi-Opt Ⅱ", "０，１，１，２，２，１，１，０，０，－２"],
        "omega-2": ["omega2", "Omega II", "omega_2", "[0, 1, 1, 2, 2, 2, 1, 0, -1, -2]"],
        "zen": ["ZEN", "Zen Count", "- 1; + 1; 1; 2; 2; 2; 1; 0; 0; - 2"],
    }.items(),
)
def test_the_usual_spellings_of_a_system(name, spellings):
    assert {read_system(typed).name for typed in spellings} == {name}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "no counting system"),
        ("hi-opt 1", "no counting system called “hi-opt 1”"),
        ("1,1,1", "ten tags, for A, 2 to 9 and 10, not 3"),
        ("1 " * 13, "not 13"),
        ("0 " * 10, "all 0"),
        ("1 " * 9 + "6", "from -5 to 5, not “6”"),
        ("1 " * 9 + "0.5", "not “0.5”"),
        ("x" + " 1" * 9, "not “x”"),
        ("1 " * 9 + "9" * 5000, "from -5 to 5"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_system_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refused, match=cause):
        read_system(typed)


def test_any_system_is_read_back_from_its_key():
    random = Random(1)
    own = [system_of([random.randint(-5, 5) for _ in range(10)]) for _ in range(50)]
    assert {system.name for system in own} == {OWN}
    assert all(read_system(system.key) == system for system in (*SYSTEMS, *own))


@pytest.mark.parametrize(
    ("typed", "start"), [("hi-lo", 0), ("ko", -20), ("omega-2", 0), ("-1,1,1,1,1,0,0,0,0,-1", 20)]
)
def test_the_count_is_that_of_the_cards_on_the_table(typed, start):
    system, game = read_system(typed), Game(State.new(TABLES["casino"], [("Ann", None)], seed=3))
    running, seen = start, 0
    for _ in range(20):
        game.deal()
        while legal := game.view().legal:
            game.act(Action.STAND if Action.STAND in legal else Action.DECLINE)
        view = game.view()
        cards = [*view.dealer.cards, *view.seats[0].hands[0].cards]
        running, seen = running + sum(system.tags[VALUE[card] - 1] for card in cards), seen + len(cards)
        assert running_count(view, system) == running
        assert floored_count(view, system) == (running if start else running * 52 // (312 - seen))
        game.next_round()


def test_a_student_plays_the_head_of_the_list():
    assert IndexChoice().in_force(PLAYS) == PLAYS[:22]
    assert IndexChoice(0).in_force(PLAYS) == ()
    assert IndexChoice(None).in_force(PLAYS) == IndexChoice(500).in_force(PLAYS) == PLAYS


def test_an_overrule_changes_one_index_and_can_be_put_back():
    choice = IndexChoice(3).with_index(PLAYS[1], 5).with_index(PLAYS[1], 0).with_index(PLAYS[9], 7)
    assert [play.index for play in choice.in_force(PLAYS)] == [2, 0, 2]
    assert choice.with_index(PLAYS[1], None).with_index(PLAYS[9], 2) == IndexChoice(3)
