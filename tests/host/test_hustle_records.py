"""What a hustle leaves in the records, and when it leaves nothing."""

import shutil
from datetime import timedelta

import pytest

from game.modes.hustle.codes import HustleCode
from game.modes.hustle.hustle import Hustle
from game.modes.hustle.players import Swaps, par_hustle, play
from game.modes.hustle.shifts import SHIFTS
from game.modes.hustle.state import Cleared, Stage
from game.modes.runs.codes import Origin
from game.progress import feats
from game.progress.achievements import GOALS, Achievement, Earned
from game.progress.hustle_records import marks_code
from game.session.saved_game import Unranked
from game.storage.records.boards import Board
from game.storage.records.hustles import HustleBoard
from game.text.history import tell
from game.text.hustle import hole_swapped
from game.workers import Progress
from support.dealing import play_hustle
from support.nights import TODAY


@pytest.fixture
def code():
    """One that the sensible dealer wins, however the shifts are tuned."""
    return marks_code()


@pytest.fixture
def host(launch, code):
    host = launch()
    host.profiles.create("Ann", 1)
    host.start_run(Hustle.today(code, Origin.FRESH))
    return host


def people(host, code=None):
    return [(row.name, row.score) for row in host.records.hustles.people_on(HustleBoard(code)).result()]


def standing(host):
    return host.records.hustles.standing(host.profiles.current.id).result()


def result(host):
    return host.records.hustles.result(host.session).result()


def test_a_whole_hustle_ties_with_par_and_earns_only_its_own_achievements(host, code):
    hustle = play_hustle(host)
    assert hustle.is_won and people(host) == people(host, code) == [("Ann", par_hustle(code).score)]
    rows = host.records.hustles.board(HustleBoard()).result()
    assert {row.bot: row.score for row in rows if row.bot} == {way: play(code, way).score for way in Swaps}
    found = result(host)
    assert (found.is_best, found.best_before, found.board) == (True, None, HustleBoard())
    assert found.place == next(row.rank for row in rows if row.bot is Swaps.SENSIBLE)
    assert found.earned == [news.achievement for news in host.heard(Earned)]
    assert {"hustle-shift", "hustle-win"} <= set(found.earned) and "hustle-par" not in found.earned
    counts = host.records.achievement_counts(host.profiles.current.id).result()
    assert not any(count for key, count in counts.items() if not key.startswith("hustle-"))
    assert not any(host.records.board(board).result() for board in Board)
    assert not host.records.personal_bests(host.session).result()
    figures = standing(host)
    assert (figures.played, figures.won, figures.shifts) == (1, 1, SHIFTS)
    assert (figures.swaps, figures.best_round) == (hustle.swap_count, hustle.best_round)


def test_its_rounds_are_in_the_history_with_their_swaps_but_on_no_other_board(host):
    hustle, me = play_hustle(host, shifts=1), host.profiles.current
    assert not any(host.records.board(board).result() for board in Board)
    found = host.records.statistics(me.id).result()
    assert (found.dealer_rounds, found.dealer_net, found.decisions, found.mistakes) == (0, 0, 0, [])
    history = host.records.history(me.id).result()
    assert len(history) == hustle.rounds_played and not any(
        row.note for past in history for row in tell(past)
    )
    swaps = [(past, step.swap) for past in history for step in past.log.steps if step.swap]
    assert len(swaps) == hustle.swap_count > 0
    exported = host.records.export_history(me, Progress()).result().read_text("utf-8-sig")
    for past, (given_up, card) in swaps:
        assert hole_swapped(given_up, card) in [row.text for row in tell(past)]
        assert f"swap:{given_up}>{card}" in exported


def test_a_second_attempt_closes_the_first_as_it_stood(host, code):
    score = play_hustle(host, shifts=1).score
    host.save("first")
    opening = host.prepare_run(Hustle.today(code, Origin.TYPED)).result()
    assert opening.closes_attempt and opening.save.unranked is Unranked.REPEAT
    host.resume(opening)
    play_hustle(host, rounds=1)
    assert result(host).place is None and result(host).best_before == score
    host.load("first")
    assert host.session.unranked is Unranked.CLOSED
    play_hustle(host, rounds=1)
    assert people(host, code) == [("Ann", score)] and standing(host).best.cleared == 1


def test_going_back_closes_the_attempt(host, code):
    play_hustle(host, rounds=1)
    host.save("early")
    play_hustle(host, rounds=1)
    host.load("early")
    assert host.session.unranked is Unranked.WENT_BACK
    assert play_hustle(host, shifts=1).score and people(host, code) == [("Ann", 0)]
    assert not host.heard(Earned)


@pytest.mark.parametrize("rounds", [0, 2])
def test_a_game_master_command_takes_it_off_the_boards_and_spends_the_attempt(host, code, rounds):
    play_hustle(host, rounds=rounds)
    host.master.peek(1)
    host.resume(host.prepare_run(Hustle.today(code, Origin.TYPED)).result())
    play_hustle(host, rounds=1)
    assert host.session.unranked is Unranked.REPEAT
    assert people(host) == people(host, code) == [] and not standing(host).played


def test_each_profile_has_a_first_attempt_and_a_typed_code_is_only_on_its_own_board(host, code):
    play_hustle(host, rounds=1)
    host.profiles.choose(host.profiles.create("Bo", 2).id)
    host.start_run(Hustle.today(code, Origin.TYPED))
    score = play_hustle(host, shifts=1).score
    host.session.cash_out()
    assert people(host, code) == [("Bo", score), ("Ann", 0)] and people(host) == [("Ann", 0)]
    assert result(host).board == HustleBoard(code) and standing(host).best.stage is Stage.LOST


def test_the_daily_hustle_goes_on_when_it_is_asked_for_again_and_has_a_streak(host):
    for day in (TODAY - timedelta(1), TODAY):
        host.start_run(Hustle.begin(HustleCode.daily(day), Origin.DAILY, day))
        play_hustle(host, rounds=1)
    host.resume(host.prepare_run(Hustle.today(HustleCode.daily(TODAY), Origin.DAILY)).result())
    assert host.session.mode.rounds_played == 1 and not host.session.unranked
    assert standing(host).streak == 2 and standing(host).daily.daily


def test_steps_that_were_saved_but_not_recorded_are_entered_at_the_next_launch(host, launch, folder):
    play_hustle(host, rounds=1)
    shutil.copy(folder / "records.sqlite", folder / "behind")
    score = play_hustle(host, shifts=1).score
    host.close()
    shutil.copy(folder / "behind", folder / "records.sqlite")
    assert people(launch()) == [("Ann", score)]


def test_a_repair_carries_hustles_over(host, launch, folder):
    score = play_hustle(host, shifts=1).score
    host.close()
    path = folder / "records.sqlite"
    path.write_bytes(bytes(16) + path.read_bytes()[16:])
    (folder / "hustle").rename(folder / "elsewhere")
    assert people(launch()) == [("Ann", score)] and (folder / "records.sqlite.kept-1").exists()


def test_a_code_from_another_version_is_on_no_board(host, code):
    other = HustleCode(code.version + 1, code.seed)
    host.start_run(Hustle.today(other, Origin.TYPED))
    play_hustle(host, rounds=1)
    assert host.records.hustles.board(HustleBoard(other)).result() == [] and not standing(host).played


def test_deleting_a_profile_removes_its_hustles(host):
    play_hustle(host, rounds=1)
    me = host.profiles.current.id
    host.profiles.delete(me)
    play_hustle(host, rounds=1)
    assert people(host) == [] and not host.records.hustles.standing(me).result().played


def test_each_achievement_is_earned_at_its_goal_and_not_short_of_it(code):
    def earned(short):
        goal = {key.removeprefix("hustle-"): count - short for key, count in GOALS.items()}
        hustle = Hustle.today(code, Origin.FRESH)
        takings = [100 * goal["fortune"], *[0] * (SHIFTS - 1)]
        hustle.cleared = [Cleared(each, 0, 1 + short, 0, goal["whisker"]) for each in takings]
        hustle.best_round, hustle.gift_count = 100 * goal["sting"], goal["gifts"]
        return {
            feat.key
            for feat in feats.of_hustle(hustle, hustle.score - 1 + short)
            if feat.reached == feat.goal
        }

    assert earned(short=0) == {key for key in Achievement if key.startswith("hustle-")}
    assert earned(short=1) == {"hustle-shift", "hustle-win"}


def test_par_is_not_beaten_by_a_run_that_is_lost(code):
    hustle = Hustle.today(code, Origin.FRESH)
    hustle.cleared = [Cleared(100_000, 0, 1, 0, 0)]
    assert "hustle-par" not in {feat.key for feat in feats.of_hustle(hustle, 1)}
