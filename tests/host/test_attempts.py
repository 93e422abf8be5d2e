"""No route shows the cards of a night that stays ranked, and one copy at a time has a game."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from game.console.console import Console
from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.modes.night.night import Night
from game.modes.runs.codes import Origin
from game.session.saved_game import Unranked
from game.storage import store
from support.hosting import CLASSIC, SIXTEEN, WIN, credits, deal, finish, play
from support.nights import TODAY
from tools.tours.scenarios import play_night

CODE = Code.numbered(Tier.TOURIST, "records")
DAILY = Code.daily(TODAY)
CLOSED = "the first attempt at this code is closed, and counts as it stood"


def run(host, lines):
    for line in lines.split(";"):
        assert Console(host).run(line).error is None
        host.poll()


def board(host, code=CODE):
    return [(row.name, row.score) for row in host.records.code_board(code).result() if not row.bot]


def offered(host):
    return [slot.game for slot in host.find_latest_games().result()]


def switch_to(host, name):
    host.profiles.choose((host.profiles.named(name) or host.profiles.create(name, 2)).id)


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / "records.sqlite")) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


@pytest.fixture
def begun(host):
    """Ann's first attempt at the code, in hand. `early` is a save that it has gone beyond."""
    run(host, f"night {CODE}")
    play_night(host, hands=1)
    host.save("early")
    play_night(host, hands=2)
    assert board(host) == [("Ann", host.playing(Night).score)] and host.playing(Night).score
    return host.session.save


# Looking ahead

ROUTES = {f"night {CODE}": Unranked.REPEAT, "load early": Unranked.WENT_BACK}


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("route", ROUTES)
def test_seeing_the_cards_again_closes_the_first_attempt_as_it_stood(host, launch, begun, route, restart):
    stood = board(host)
    run(host, route)
    assert host.session.unranked is ROUTES[route] and CLOSED in host.notices()
    play_night(host, hands=5)
    if restart:
        host.close()
        host = launch()
    run(host, "load night/previous")
    assert (host.session.save.id, host.session.unranked) == (begun.id, Unranked.CLOSED)
    play_night(host, hands=3)
    run(host, "undo")
    assert board(host) == stood


@pytest.mark.parametrize("route", ROUTES)
def test_locked_records_open_no_route(host, launch, folder, begun, route, monkeypatch):
    stood = board(host)
    host.close()
    monkeypatch.setattr(store, "PATIENCE_SECONDS", 0)
    host = launch()
    with locked(folder):
        run(host, route)
        assert host.session.unranked is ROUTES[route]
        host.close()
        host.store.queue = type(host.store.queue)(host.updates)  # What it could not write dies with it.
    host = launch()
    run(host, "load night/previous")
    assert host.session.unranked is Unranked.CLOSED and board(host) == stood


def test_nothing_is_closed_until_the_player_agrees(host, begun):
    assert host.prepare_run(Night.tonight(CODE, Origin.TYPED)).result().closes_attempt
    assert host.read_save("early").result().closes_attempt
    play_night(host, hands=2)
    assert not host.session.unranked and board(host) == [("Ann", host.playing(Night).score)]


def test_a_night_that_was_never_dealt_is_no_attempt(host):
    run(host, f"night {CODE}; night {CODE}")
    assert not host.session.unranked
    run(host, "peek 6; load night/previous")
    assert host.session.unranked is Unranked.REPEAT


def test_a_finished_attempt_stays_ranked_and_the_next_is_not(host, begun):
    run(host, f"cashout; night {CODE}")
    assert host.session.unranked is Unranked.REPEAT and host.notices() == []
    assert json.loads(Console(host).run("state").lines[0])["ranked"] is False
    run(host, "load night/previous")
    assert not host.session.unranked


def test_a_friends_attempt_closes_nothing(host, begun):
    switch_to(host, "Bo")
    run(host, f"night {CODE}; deal")
    assert not host.session.unranked
    run(host, "load night/previous")
    assert not host.session.unranked and host.notices() == []


def test_a_deleted_profiles_attempt_says_that_it_is_unranked(host, begun):
    host.profiles.delete(host.current_profile)
    assert "profile was deleted" in host.notices()[0] and host.session.unranked is Unranked.NO_PROFILE


# The daily night


@pytest.mark.parametrize(
    "meanwhile",
    ["help", "new", "night", "night; night; night; night", "save mine; night; night; delete"],
)
@pytest.mark.parametrize("words", ["daily", DAILY])
def test_an_unfinished_daily_goes_on_wherever_it_is_kept(host, launch, meanwhile, words):
    run(host, "night daily; deal")
    moment = host.moment
    run(host, meanwhile.removesuffix("; delete"))
    if meanwhile.endswith("delete"):
        host.store.delete_save("unfinished/1").result()
    host.close()
    host = launch()
    run(host, f"night {words}")
    assert host.moment == moment and not host.session.unranked


def test_a_daily_that_is_over_starts_again_unranked_and_nobody_gets_anothers(host):
    run(host, "night daily; deal; save early")
    switch_to(host, "Bo")
    run(host, "night daily")
    assert (host.view.seats[0].name, host.view.round, host.session.unranked) == ("Bo", 0, None)
    switch_to(host, "Ann")
    run(host, "night daily; cashout; night; night; night daily")
    assert (host.view.round, host.session.unranked) == (0, Unranked.REPEAT)


# Two copies


def test_a_night_stays_ranked_in_the_first_copy_and_has_other_cards_in_the_second(host, launch, begun):
    second = launch()
    run(second, "load autosave")
    assert second.session.unranked is Unranked.OTHER_COPY and "another copy is playing" in second.notices()[0]
    assert (
        second.playing(Night).score == host.playing(Night).score
        and second.playing(Night).seed != host.playing(Night).seed
    )
    play_night(second, hands=6)
    play_night(host, hands=3)
    assert not host.session.unranked and board(host) == [("Ann", host.playing(Night).score)]


def test_a_table_game_stays_ranked_in_the_first_copy_and_has_other_cards_in_the_second(host, launch):
    deal(host, SIXTEEN)
    second = launch()
    run(second, "load autosave")
    assert second.master.peek(20)[1] != host.session.save.state.copy().shoe.upcoming(20)
    finish(second)
    finish(host)
    assert credits(host) == {"Ann": (-500, 1)}
    assert host.records.history_length(host.current_profile).result() == 2


def test_a_copy_is_told_when_the_other_closes_its_attempt(host, launch, begun):
    stood = board(host)
    run(launch(), f"night {CODE}")
    play_night(host, hands=1)
    assert "now unranked" in host.notices()[0] and host.session.unranked is Unranked.CLOSED
    assert board(host) == stood


def test_of_two_undealt_nights_on_one_code_neither_can_scout_for_the_other(host, launch):
    second = launch()
    for copy in (host, second):
        run(copy, f"night {CODE}")
    run(host, "deal")
    run(second, "peek 6")
    finish(host)
    run(host, "deal")
    assert host.session.unranked is Unranked.CLOSED


def test_a_game_is_free_once_it_is_left_or_its_copy_declines_it(host, launch, folder):
    host.save("early")
    play(host, WIN)
    game = host.session.save.id
    host.new_night()
    second = launch()
    assert second.read_save("early").result().goes_back_in
    host.resume(host.read_game(game).result())
    assert not host.session.unranked
    host.close()
    assert not list(folder.glob(".game-*"))


# Continue


def test_continue_opens_the_save_that_the_other_copy_took_further(host, launch):
    play(host, WIN)
    game = host.session.save.id
    host.new_night()
    second = launch()
    second.load("table/autosave")
    play(second, WIN)
    second.close()
    host.resume(host.read_game(game).result())
    assert host.view == second.view and not host.session.unranked


def test_continue_opens_the_ranked_game_though_the_other_copy_saved_last(host, launch):
    play(host, WIN)
    second = launch()
    second.load("autosave")
    play(host, WIN)
    assert offered(second) == [second.session.save.id]
    second.session.bet(1000)
    assert offered(host) == offered(launch()) == [host.session.save.id]


@pytest.mark.parametrize("name", ["autosave", "previous"])
def test_a_stale_copy_stands_for_the_furthest_save(host, launch, folder, begun, name):
    host.save("my furthest")
    host.close()
    for stale in ("autosave.json", "previous.json"):
        shutil.copy(folder / "early.json", folder / "night" / stale)
    later = launch()
    assert later.find_latest_games().result()[0].name == "my furthest"
    later.load("night/" + name)
    assert later.moment == host.moment and not later.session.unranked


def test_each_profile_continues_its_own_games(host, launch, begun):
    hers = offered(host)
    switch_to(host, "Bo")
    assert len(hers) == 2 and offered(host) == []
    for _ in range(7):
        run(host, "night; deal")
    his = host.session.save.id
    switch_to(host, "Ann")
    assert begun.id in hers and set(offered(host)) == set(hers)
    switch_to(host, "Bo")
    host.new_game(CLASSIC, "player", ["Cy", "Dee"])
    host.close()
    assert offered(launch()) == [host.session.save.id, his]
