"""Each profile's counting system and index plays: what they grade, and what they outlast."""

import sqlite3
from contextlib import closing

import pytest

from game.engine.enums import Action
from game.engine.rules import TABLES
from game.session.updates import Verdict
from game.strategy import solver_parts
from game.strategy.advice import Holds, Situation
from game.strategy.index_plays import IndexChoice, IndexPlay
from game.strategy.systems import HI_LO, read_system
from game.text.coach import reason
from support.hosting import CLASSIC, deal, locked

HIT, STAND = Action.HIT, Action.STAND
KO, ZEN, MINE = map(read_system, ("ko", "zen", "-1,1,1,2,2,1,1,0,-1,-1"))
SIXTEEN = IndexPlay(Situation(Holds.HARD, 16, 10), STAND, HIT, 1)
TWELVE = IndexPlay(Situation(Holds.HARD, 12, 3), STAND, HIT, 2)
FROM_A_BOOK = IndexChoice(1).with_index(SIXTEEN, -9)


@pytest.fixture(autouse=True)
def derived(monkeypatch):
    """The system of each set of indices that gets worked out."""
    asked = []
    monkeypatch.setattr(
        solver_parts, "indices_for", lambda rules, system, _: asked.append(system) or (SIXTEEN, TWELVE)
    )
    return asked


def take_up(host, system=ZEN, choice=FROM_A_BOOK):
    host.counting.choose(system)
    host.counting.set_choice(CLASSIC, choice)


def habits(host):
    return host.counting.system, host.counting.choice(CLASSIC)


def damage(folder, statement):
    with closing(sqlite3.connect(folder / "records.sqlite")) as db, db:
        db.execute(statement)


def test_the_coach_follows_each_change_within_one_hand(host):
    host.store.change_settings(grade_by="indices")
    deal(host, "10 10 6 9 K")
    assert reason(host.session.advice(wait=True)).endswith("Stand from +1; the count is −1.")
    host.counting.choose(KO)
    assert reason(host.session.advice(wait=True)).endswith("Stand from +1; the running count is −5.")
    host.counting.set_choice(CLASSIC, FROM_A_BOOK)
    assert host.session.advice(wait=True).play is STAND
    host.counting.set_choice(CLASSIC, IndexChoice(0, FROM_A_BOOK.overrules))
    advice = host.session.advice(wait=True)
    assert (advice.play, advice.call) == (HIT, None)


def test_each_person_is_graded_by_their_own_profile(launch):
    host = launch()
    host.store.change_settings(grade_by="indices")
    host.new_game(CLASSIC, "player", ["Ann", "Bo"])
    host.profiles.choose(host.profiles.named("Bo").id)
    take_up(host)
    deal(host, "10 10 10 6 6 9")
    systems = []
    for _ in range(2):
        systems.append(host.system_at(host.view))
        host.session.act(STAND)
    assert systems == [HI_LO, ZEN]
    assert [bool(verdict.lapse) for verdict in host.heard(Verdict)] == [True, False]


def test_a_choice_belongs_to_its_system_and_its_rules_at_any_stakes(host):
    take_up(host)
    assert [play.index for play in host.counting.plays(CLASSIC).result()] == [-9]
    assert host.counting.choice(CLASSIC.changed({"min_bet": 25, "penetration": 0.6})) == FROM_A_BOOK
    assert host.counting.choice(TABLES["casino"]) == host.counting.choice(CLASSIC, KO) == IndexChoice()


def test_indices_are_derived_once_for_each_system(launch, derived):
    for host in (launch(), launch()):
        for system in (HI_LO, KO, MINE):
            host.counting.derived(CLASSIC, system).result()
    assert derived == [HI_LO, KO, MINE]


def test_a_newcomers_habits_outlast_a_restart_and_a_new_name(launch):
    host = launch()
    host.counting.choose(MINE)
    take_up(host)
    host.profiles.edit(host.current_profile, "Zoe", 1)
    again = launch()
    assert habits(again) == (ZEN, FROM_A_BOOK) and again.counting.own_system == MINE


def test_they_go_with_a_deleted_profile(host, launch):
    take_up(host)
    ann = host.current_profile
    host.profiles.delete(ann)
    host.profiles.create("Ann", 1)
    assert habits(host) == (HI_LO, IndexChoice()) and launch().counting.system_of(ann) == HI_LO


def test_they_hold_while_the_records_are_locked_and_are_written_afterwards(host, launch, folder):
    host.store.database.patience = 0
    with locked(folder):
        take_up(host)
        host.counting.refresh()
        assert habits(host) == (ZEN, FROM_A_BOOK)
    host.flush()
    assert habits(launch()) == (ZEN, FROM_A_BOOK)


def test_two_copies_keep_each_others_changes(host, launch):
    other = launch()
    host.counting.set_choice(CLASSIC, FROM_A_BOOK)
    other.counting.set_choice(CLASSIC, IndexChoice().with_index(TWELVE, 4))
    host.new_game(CLASSIC, "player", ["Ann"])
    assert host.counting.choice(CLASSIC) == FROM_A_BOOK.with_index(TWELVE, 4)


def test_a_repair_keeps_them(host, launch, folder):
    take_up(host, MINE)
    damage(folder, "DROP TABLE edges")
    again = launch()
    assert habits(again) == (MINE, FROM_A_BOOK) and any("repaired" in notice for notice in again.notices())


@pytest.mark.parametrize(
    ("statement", "left"),
    [
        ("UPDATE systems SET system = 'zem'", HI_LO),
        ("UPDATE systems SET own = 7", ZEN),
        ("UPDATE index_choices SET choice = '{\"played\":-1}'", ZEN),
    ],
)
def test_a_damaged_value_costs_only_itself(host, launch, folder, statement, left):
    take_up(host)
    damage(folder, statement)
    again = launch()
    assert again.counting.system == left and any("repaired" in notice for notice in again.notices())
    assert (again.counting.choice(CLASSIC, ZEN) == FROM_A_BOOK) is ("choice" not in statement)


def test_records_that_vanish_get_them_back(host, launch, folder):
    take_up(host)
    (folder / "records.sqlite").unlink()
    host.new_game(CLASSIC, "player", ["Ann"])
    host.profiles.create("Bo", 1)
    assert habits(host) == habits(launch()) == (ZEN, FROM_A_BOOK)
