"""The window's mode, in which writes and odds run on workers."""

import threading
import time

import pytest

from game.engine.enums import Action
from game.engine.errors import Refused
from game.progress.achievements import Earned
from game.storage import files, saves
from game.strategy import edge, solver_parts
from game.strategy.advice import Holds, Situation
from support.hosting import CLASSIC, SIXTEEN, WIN, credits, deal, finish, play


@pytest.fixture
def host(launch):
    host = launch(background=True)
    host.new_game(CLASSIC, "player", ["Ann"])
    return host


def hold(monkeypatch, module, name):
    """Make a function wait for the returned event."""
    gate, real = threading.Event(), getattr(module, name)

    def held(*arguments, **options):
        assert gate.wait(20)
        return real(*arguments, **options)

    monkeypatch.setattr(module, name, held)
    return gate


def wait_until(holds):
    for _ in range(2000):
        if holds():
            return
        time.sleep(0.01)
    raise TimeoutError


def test_a_round_is_played_while_the_disk_stalls(host, folder, monkeypatch):
    deal(host, WIN)
    host.flush()
    gate = hold(monkeypatch, files, "write_whole")
    host.session.act(Action.STAND)
    host.store.change_settings(muted=True)
    host.session.next_round()
    host.poll()
    assert saves.read(folder / "autosave.json").state.seats[0].chips == 19500
    gate.set()
    host.flush()
    assert saves.read(folder / "autosave.json").state.seats[0].chips == 20500
    assert credits(host) == {"Ann": (500, 1)}


def test_slow_odds_hold_up_neither_a_step_nor_the_advice(host, monkeypatch):
    deciding, advising = hold(monkeypatch, solver_parts, "decide"), hold(monkeypatch, solver_parts, "advise")
    host.new_game(CLASSIC, "player", ["bot:rookie", "Ann"])
    deal(host, "10 10 10 10 6 9")
    assert not host.session.step()
    deciding.set()
    wait_until(host.session.step)
    assert host.session.advice() is None
    advising.set()
    assert host.session.advice(wait=True).situation == Situation(Holds.HARD, 16, 10)


def test_a_deal_need_not_wait_for_the_bots_bets(host, monkeypatch):
    gate = hold(monkeypatch, solver_parts, "choose_bet")
    host.new_game(CLASSIC, "dealer")
    for _ in range(3):
        host.session.deal(wait=False)
        host.poll()
    assert host.session.move_pending and host.view.round == 0
    gate.set()
    wait_until(lambda: host.poll() or not host.session.move_pending)
    assert host.view.round == 1


@pytest.mark.parametrize(("interrupted", "cards"), [(False, 3), (True, 2)])
def test_a_decision_left_to_poll_is_made_once_unless_the_table_changes(host, monkeypatch, interrupted, cards):
    gate = hold(monkeypatch, solver_parts, "advise")
    deal(host, "2 10 3 9")
    host.session.act(Action.HIT, wait=False)
    host.session.act(Action.HIT, wait=False)
    with pytest.raises(Refused):
        host.session.act(Action.SPLIT, wait=False)
    if interrupted:
        host.master.burn(1)
    gate.set()
    wait_until(lambda: host.poll() or not host.session.move_pending)
    assert len(host.view.seats[0].hands[0].cards) == cards


def test_a_chart_comes_later(host):
    assert set(host.odds.chart(CLASSIC).result().hard[20].values()) == {(Action.STAND,)}


def test_a_tables_edge_is_worked_out_and_kept_for_the_next_statistics(host, launch, monkeypatch):
    play(host, WIN, bet=100)
    host.records.statistics(host.profiles.current.id).result()
    host.flush()
    deserved = round(10_000 * edge.table_edge(CLASSIC))
    monkeypatch.delattr(solver_parts, "table_edge")
    assert launch().records.statistics(host.profiles.current.id).result().deserved == deserved


def test_listeners_hear_only_on_the_callers_thread(host):
    threads = set()
    host.updates.listeners.append(lambda update: threads.add(threading.current_thread()))
    play(host, "A 9 K 9")
    host.flush()
    assert host.heard(Earned) and threads == {threading.current_thread()}


def test_an_error_on_the_disk_worker_is_raised_once_and_the_last_save_stays(host, folder, monkeypatch):
    deal(host, SIXTEEN)
    host.flush()
    good = (folder / "autosave.json").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(saves, "encode", lambda save: 1 / 0)
        host.session.hint()
        host.slots()
    with pytest.raises(ZeroDivisionError):
        host.poll()
    assert (folder / "autosave.json").read_bytes() == good
    finish(host)
    assert credits(host) == {"Ann": (-500, 1)}


def test_an_error_in_the_odds_is_raised_on_the_callers_thread(host, monkeypatch):
    monkeypatch.setattr(solver_parts, "advise", lambda view: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        deal(host, SIXTEEN)
        finish(host)


def test_closing_writes_everything(host, launch):
    play(host, WIN)
    host.session.bet(2500)
    host.close()
    later = launch()
    later.carry_on()
    assert later.view == host.view and credits(later) == {"Ann": (500, 1)}
