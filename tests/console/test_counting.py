"""The console's `system`, `indices` and `index`."""

import pytest

from game.engine.rules import TABLES
from support.index_lists import derive_the_short_list, indices_in_force

CASINO = TABLES["casino"]
DERIVED = [3, 0, 1, 5, 1, -3]


@pytest.fixture(autouse=True)
def short_list(monkeypatch):
    derive_the_short_list(monkeypatch)


def test_the_system_is_shown_and_set(talk):
    assert talk.run("system")[0] == "You count with Hi-Lo"
    assert " ".join(talk.run("system Hi Opt II")[2].split()) == "0 +1 +1 +2 +2 +1 +1 0 0 −2"
    assert "starts from −20" in talk.run("system ko")[-1]
    assert "all 0" in talk.refusal("system 0 0 0 0 0 0 0 0 0 0")
    assert talk.run("system")[0] == "You count with KO"
    assert talk.run("system -1,1,1,2,2,1,1,0,-1,-1")[0] == "You count with your own tags"


def test_the_count_goes_by_the_system(talk):
    talk.run("new; stack 2 7 4 K; deal; system zen")
    assert talk.run("count") == ["Running count +4, true count +2, with 101 cards unseen"]
    talk.run("system ko")
    assert talk.run("count") == ["Running count −1, with 101 cards unseen"]


@pytest.mark.parametrize(
    ("hand", "place"),
    [
        *((hand, 0) for hand in ("insurance", "INS")),
        *((hand, 1) for hand in ("16 v 10 stand", "hard 16 against K stay", "16vT stand from")),
        *((hand, 2) for hand in ("A,8 v 6", "soft 19 vs. 6", "a8 6", "Ａ，８ ｖ ６")),
        *((hand, 3) for hand in ("10,10 v 5", "T, T v 5", "TTv5", "K,Q v 5")),
        *((hand, 4) for hand in ("11 v A", "11 versus ace", "11vA")),
        ("16 v 10 surrender", 5),
    ],
)
def test_an_index_is_overruled_and_put_back(talk, hand, place):
    assert "from −7" in talk.run(f"index {hand} −7")[1]
    assert indices_in_force(talk.host, CASINO) == [*DERIVED[:place], -7, *DERIVED[place + 1 :]]
    talk.run(f"index {hand} reset")
    assert indices_in_force(talk.host, CASINO) == DERIVED


def test_a_play_is_left_out_until_it_is_put_back(talk):
    assert "You leave it out" in talk.run("index 10,10 v 5 never")[-1]
    listed = talk.run("indices")
    assert listed[-1] == "You play 5 of the 6 index plays" and "10,10" not in "".join(listed)
    talk.run("index 10,10 v 5 reset")
    assert talk.run("indices")[-1] == "You play 6 of the 6 index plays"


def test_the_list_has_the_plays_chosen_and_the_derived_index_beside_a_books(talk):
    assert talk.run("indices 2")[-1] == "You play 2 of the 6 index plays"
    talk.run("index 16 v 10 2")
    assert [" ".join(line.split()) for line in talk.run("indices")[2:-1]] == [
        "Insurance insure +3 decline",
        "16 v 10 stand +2 hit derived: 0",
    ]
    assert "indices 4 takes it in" in talk.run("index 10,10 v 5")[-1]
    talk.run("indices all; index reset")
    assert indices_in_force(talk.host, CASINO) == DERIVED


def test_they_are_for_the_table_in_hand(talk):
    talk.run("new downtown; indices none")
    assert indices_in_force(talk.host, TABLES["downtown"]) == []
    assert indices_in_force(talk.host, CASINO) == DERIVED


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("index 16 v 10 2", "put stand or surrender before the number"),
        ("index 20 v 3 1", "no index for"),
        ("index 11 v A split 1", "no index for"),
        ("index 11 v A 1.5", "whole number"),
        ("index 11 v A 1000", "from -999 to 999"),
        ("index 11 v A 1 2", "usage"),
        ("indices 7", "only 6"),
        ("indices -1", "not a number"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(talk, line, cause):
    assert cause in talk.refusal(line)
    assert indices_in_force(talk.host, CASINO) == DERIVED
