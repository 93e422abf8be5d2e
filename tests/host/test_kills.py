"""Nothing is lost to a kill, a fault or a second copy of the program."""

import contextlib
import random
import shutil
import subprocess
import sys
import time
from functools import partial

import pytest

from game.engine import settlement
from game.engine.enums import Action
from game.engine.rules import TABLES
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.hustle import Hustle
from game.modes.hustle.moves import SwapHole, TakePerk
from game.modes.night.content import Ware
from game.modes.night.moves import Buy, BuyWork, Encore, Enter, Pass, Polish, Stop, Swap, Take
from game.modes.night.state import Stage
from game.modes.runs.codes import Origin
from game.modes.runs.sleeve import PutUpSleeve
from game.paths import ROOT
from game.storage import files
from game.storage.records import database
from support.hosting import (
    SIXTEEN,
    WIN,
    abandoned_rounds,
    assert_records_match_the_chips,
    contents,
    credits,
    deal,
    finish,
    rig,
)
from tools.fuzz.hustle import bring_to_the_last_round


@pytest.fixture
def instants(folder, tmp_path, monkeypatch):
    """A recorder of the folder as a kill would leave it, either side of every change to it."""
    copies = []

    def photographed(function):
        def call(*arguments, **options):
            copies.append(shutil.copytree(folder, tmp_path / f"instant {len(copies)}"))
            return function(*arguments, **options)

        return call

    @contextlib.contextmanager
    def record():
        first = len(copies)
        taken = []
        with monkeypatch.context() as patch:
            patch.setattr(files, "move", photographed(files.move))
            patch.setattr(database.Database, "write", photographed(database.Database.write))
            yield taken
        photographed(list)()
        taken += copies[first:]

    return record


def test_a_kill_at_any_write_costs_one_step_at_most_and_no_round(host, launch, instants):
    rig(host, "10 10 6 9 2 A 9 K 9")
    steps = (
        lambda: host.session.bet(1000),
        host.session.deal,
        lambda: host.session.act(Action.HIT),
        lambda: finish(host),
        host.session.deal,
    )
    for step in steps:
        before = host.view
        with instants() as folders:
            step()
        assert len(folders) >= 3
        for folder in folders:
            survivor = launch(folder)
            survivor.carry_on()
            assert survivor.view in (before, host.view) and survivor.notices() == []
            if survivor.view.legal:
                # Play on differently, which would show if the records had run ahead of the save.
                survivor.session.act(Action.HIT)
            assert_records_match_the_chips(survivor)


def test_a_kill_while_two_games_swap_loses_neither(host, launch, instants):
    deal(host, SIXTEEN)
    first = host.view
    host.new_game(TABLES["casino"], "player")
    second = host.view
    with instants() as folders:
        host.load("previous")
    for folder in folders:
        survivor = launch(folder)
        survivor.carry_on()
        resumed = survivor.view
        survivor.load("previous")
        assert [resumed, survivor.view] in ([first, second], [second, first])


def test_a_kill_while_a_round_is_abandoned_leaves_it_lost_or_in_hand(host, launch, instants):
    deal(host, SIXTEEN)
    host.close()
    later = launch()
    with instants() as folders:
        later.new_game(TABLES["casino"], "player")
    for folder in folders:
        survivor = launch(folder)
        survivor.carry_on()
        assert survivor.view == host.view or credits(survivor) == {"Ann": (-500, 1)}


@pytest.fixture
def survivors(host, launch, instants):
    """Take a step, and give the game as it reopens after a kill at each instant of it."""

    def reopen(step):
        before = host.moment
        with instants() as folders:
            step()
        for folder in folders:
            survivor = launch(folder)
            survivor.load("autosave")
            assert survivor.moment in (before, host.moment) and survivor.notices() == []
            yield survivor
            survivor.close()

    return reopen


def test_a_kill_at_any_stage_of_a_night_costs_one_step_at_most(host, survivors):
    deal(host, SIXTEEN)
    table = host.moment
    host.new_night()
    session, stages = host.session, set()

    def survive(step):
        for survivor in survivors(step):
            stages.add(survivor.session.mode.stage)
            survivor.load("table/autosave")
            assert survivor.moment == table and survivor.notices() == [] == abandoned_rounds(survivor)

    def bring_within_a_hand(number):
        with session.change() as draft:
            night = draft.save.mode
            night.number, night.cleared = number, night.cleared[:1] * (number - 1)
            night.attempt.points = night.target - 1
        host.master.make(PutUpSleeve("Qh"))
        host.master.stack(["K", "K", "K", "9"])
        session.deal()

    for step in (session.deal, lambda: finish(host)):
        survive(step)
    bring_within_a_hand(1)
    survive(partial(session.make, Swap(1)))
    survive(lambda: session.act(Action.STAND))
    host.master.set_chips(500_000, [0])
    for move in (Buy(Ware.HINT), BuyWork(1), Take(1), Enter(1)):
        survive(partial(session.make, move))
    bring_within_a_hand(8)
    survive(lambda: session.act(Action.STAND))
    survive(partial(session.make, Stop()))
    assert not session.mode.may_encore
    host.master.undo()
    for move in (Encore(), Polish(1), Pass(), Enter(1)):
        survive(partial(session.make, move))
    survive(partial(host.master.set_chips, 0, [0]))
    assert (session.mode.number, session.mode.stage) == (9, Stage.WON)
    host.new_night()
    survive(host.session.cash_out)
    assert stages == set(Stage)


def test_a_kill_at_any_stage_of_a_hustle_costs_one_step_at_most(host, survivors):
    host.start_run(Hustle.today(HustleCode.numbered("a kill"), Origin.TYPED))
    session, stages = host.session, set()

    def survive(step):
        for survivor in survivors(step):
            stages.add(survivor.session.mode.stage)

    bring_to_the_last_round(host)
    host.master.stack(["K", "K", "K", "K", "9", "9", "9", "6"])
    survive(session.deal)
    session.play_on()
    for step in (partial(session.make, SwapHole()), partial(session.make, TakePerk(1)), session.cash_out):
        survive(step)
    assert stages == {"table", "perks", "lost"}


def test_a_kill_while_two_nights_swap_loses_neither(host, launch, instants):
    host.new_night("first")
    first = host.moment
    host.new_night("second")
    second = host.moment
    with instants() as folders:
        host.load("night/previous")
    for folder in folders:
        survivor = launch(folder)
        survivor.carry_on()
        resumed = survivor.moment
        survivor.load("night/previous")
        assert [resumed, survivor.moment] in ([first, second], [second, first])


ENDLESS_PLAY = """
import pathlib, sys
from game.host import Host
host = Host(pathlib.Path(sys.argv[1]), background=sys.argv[2] == "window")
host.resume(host.read_save(host.latest.name).result())
for _ in range(30):
    if not host.view.in_round:
        host.session.deal()
    while host.view.legal:
        host.session.act(host.view.legal[1])
    print(flush=True)
host.close()
"""


def start_playing(folder, mode):
    return subprocess.Popen(
        [sys.executable, "-c", ENDLESS_PLAY, folder, mode], cwd=ROOT, stdout=subprocess.PIPE
    )


@pytest.mark.parametrize("mode", ["text", "window"])
@pytest.mark.parametrize("rounds", [2, 9])
def test_a_real_kill(host, launch, folder, mode, rounds):
    host.close()
    with start_playing(folder, mode) as process:
        for _ in range(rounds):
            assert process.stdout.readline()
        time.sleep(random.Random(rounds).random() / 100)
        process.kill()
    survivor = launch()
    survivor.carry_on()
    assert_records_match_the_chips(survivor)
    assert survivor.notices() == []


def test_an_unexpected_error_keeps_the_last_good_game(host, folder, monkeypatch):
    deal(host, WIN)
    before = (host.view, contents(folder))
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(settlement, "payouts", lambda rules, hands: 1 / 0)
        host.session.act(Action.STAND)
    host.flush()
    assert (host.view, contents(folder)) == before


def test_an_interrupt_in_mid_write_is_made_good_on_closing(host, launch, monkeypatch):
    def interrupt(source, target):
        raise KeyboardInterrupt

    deal(host, WIN)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(files, "move", interrupt)
        host.session.act(Action.STAND)
    host.close()
    assert credits(launch()) == {"Ann": (500, 1)}


def test_a_second_copy_saves_under_another_name_and_says_so(host, launch):
    deal(host, SIXTEEN)
    second = launch()
    second.new_game(TABLES["casino"], "player", ["Bo"])
    assert second.notices() == ["another copy of the game is running, so this one saves as autosave-2"]
    assert credits(second) == {}
    host.store.change_settings(muted=True)
    second.store.change_settings(theme="ruby")
    second.session.bet(1000)
    host.close()
    second.close()

    later = launch()
    assert (later.settings.muted, later.settings.theme) == (True, "ruby")
    assert later.latest.name == "autosave-2"
    later.carry_on()
    assert later.view == second.view
    later.load("previous")
    assert later.view == host.view


def test_two_processes_playing_one_game_lose_no_round_and_rank_each_once(host, launch, folder):
    host.close()
    with start_playing(folder, "text") as one, start_playing(folder, "text") as two:
        one.communicate(), two.communicate()
    later = launch()
    rounds = later.records.history(later.profiles.current.id, count=100).result()
    numbers = [past.number for past in rounds if past.ranked]
    assert len(rounds) == 60 and len(numbers) >= 30 and sorted(numbers) == list(range(1, len(numbers) + 1))
    assert later.notices() == [] and not any(slot.problem for slot in later.slots())
