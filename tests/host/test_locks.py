"""Locked records are not empty ones, and no copy undoes another's change to them."""

import shutil
import sqlite3
from pathlib import Path

import pytest

from game.modes.drills.plan import DrillPlan, Focus, Kind
from game.session.saved_game import Unranked
from game.storage import store
from support.hosting import CLASSIC, WIN, credits, deal, everything_recorded, finish, locked, play

COUNT, COUNTDOWN = DrillPlan(Kind.TRUE), DrillPlan(Kind.COUNT, Focus.DECK)


@pytest.fixture(autouse=True)
def no_patience(monkeypatch):
    monkeypatch.setattr(store, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(store, "BACKGROUND_PATIENCE_SECONDS", 0)


def names(host):
    return [profile.name for profile in host.profiles.all()]


def rename(host, name):
    host.profiles.edit(host.profiles.current.id, name, host.profiles.current.avatar)


@pytest.mark.parametrize("background", [False, True])
@pytest.mark.parametrize("chosen", [False, True])
def test_the_current_profile_is_seated_while_the_records_are_locked(host, launch, folder, chosen, background):
    bo = host.profiles.create("Bo", 1)
    if chosen:
        host.profiles.choose(bo.id)
    me = host.profiles.current
    host.close()
    with locked(folder):
        later = launch(background=background)
        later.new_night()
        later.session.deal()
        later.flush()
        assert later.view.seats[0].name == me.name
    later.close()
    last = launch()
    assert names(last) == ["Ann", "Bo"] and last.records.night_standing(me.id).result().played == 1


def test_old_records_are_read_while_locked(launch, folder):
    folder.mkdir()
    shutil.copy(Path(__file__).parent.parent / "data/records-1.sqlite", folder / "records.sqlite")
    with locked(folder):
        host = launch()
        assert names(host) == ["Zoë"] and credits(host) == {"Zoë": (500, 2)}


def test_locked_records_read_as_they_stand(host, launch, folder):
    play(host, "A 9 K 9")
    before = everything_recorded(host)
    with locked(folder) as other:
        other.execute("DELETE FROM totals")
        assert everything_recorded(launch()) == before


def test_going_back_is_noticed_while_the_records_are_locked(host, launch, folder):
    host.save("early")
    play(host, WIN)
    host.new_game(CLASSIC, "player")
    host.new_game(CLASSIC, "player")
    host.close()
    with locked(folder):
        later = launch()
        later.load("early")
    assert later.session.unranked is Unranked.WENT_BACK


@pytest.mark.parametrize("typed", [False, True])
def test_a_renamed_profile_is_not_made_again_under_a_lock(host, launch, folder, typed):
    rename(host, "Annie")
    host.follow_profiles()
    host.close()
    with locked(folder):
        later = launch()
        later.new_game(CLASSIC, "player", ["Annie"]) if typed else later.carry_on()
        play(later, WIN)
    assert credits(later) == {"Annie": (500, 1)} and names(launch()) == ["Annie"]


@pytest.mark.parametrize("resumed", [False, True])
def test_play_counts_for_the_right_profile_when_the_records_cannot_be_opened(
    host, launch, monkeypatch, resumed
):
    def refuse(*_, **options):
        if options:
            raise PermissionError("in use by another program")
        return connect(":memory:")

    host.profiles.choose(host.profiles.current.id)
    rename(host, "Annie")
    host.follow_profiles()
    host.close()
    connect = sqlite3.connect
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", refuse)
        later = launch()
        later.carry_on() if resumed else later.new_game(CLASSIC, "player")
        deal(later, WIN)
        finish(later)
    assert credits(later) == {"Annie": (500, 1)} and names(launch()) == ["Annie"]


def test_a_window_hears_of_a_rename_before_it_seats_that_name(host, launch):
    window = launch(background=True)
    rename(host, "Annie")
    window.new_game(CLASSIC, "player", ["Annie"])
    window.flush()
    assert names(launch()) == ["Annie"]


def test_a_new_avatar_does_not_undo_another_copys_rename(host, launch):
    other = launch()
    ann = other.profiles.current
    rename(host, "Annie")
    other.profiles.edit(ann.id, ann.name, 2)
    assert [(profile.name, profile.avatar) for profile in launch().profiles.all()] == [("Annie", 2)]


def test_two_copies_that_take_one_name_under_a_lock_end_with_two_names(host, launch, folder):
    other = launch()
    with locked(folder):
        rename(host, "Bo")
        other.profiles.create("bo", 1)
    host.flush()
    other.flush()
    assert names(launch()) == ["Bo", "bo 2"]


def begin(host, plan):
    host.drills.begin(host.drills.prepare(plan).result())


def score(host, *, wrong=0, seconds=0):
    drill = host.drills.current
    host.drills.pass_time(seconds)
    while drill.question:
        host.drills.answer(drill.question.right + (len(drill.answers) < wrong))
    return drill


def best(host, plan):
    return host.drills.standing(plan.rules).result().bests[plan.contest]


def test_a_worse_score_under_a_lock_leaves_the_best(host, launch, folder):
    begin(host, COUNT)
    score(host)
    with locked(folder):
        later = launch()
        begin(later, COUNT)
        assert not score(later, wrong=5).is_best
    assert best(later, COUNT) == 20


@pytest.mark.parametrize("better_first", [False, True])
@pytest.mark.parametrize(
    ("plan", "worse", "expected"), [(COUNT, {"wrong": 5}, 20), (COUNTDOWN, {"seconds": 50}, 30)]
)
def test_the_better_of_two_copies_scores_stands(host, launch, plan, worse, expected, better_first):
    other = launch()
    begin(host, plan)
    begin(other, plan)
    runs = [{"seconds": 30}, worse]
    for copy, run in zip((host, other), runs if better_first else runs[::-1], strict=True):
        score(copy, **run)
    assert best(host, plan) == expected
