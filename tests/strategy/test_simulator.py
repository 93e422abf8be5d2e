import signal
import sys
from multiprocessing.context import SpawnProcess
from statistics import stdev

import pytest

from game.engine.rules import TABLES
from game.strategy.edge import table_edge
from game.strategy.simulator import STRETCH, Totals, play_stretch, simulate


def result(*arguments, **options):
    *_, tally = simulate(*arguments, **options)
    return tally


@pytest.mark.parametrize(
    ("table", "kind", "rounds"),
    [
        ("classic", "book", 12_000),
        ("endless", "book", 20_000),
        ("casino", "book", 6_000),
        ("pot", "book", 6_000),
        ("european", "book", 4_000),
        ("exposure", "book", 4_000),
        ("classic", "oracle", 1_500),
    ],
)
def test_a_simulated_edge_is_within_three_standard_errors_of_the_exact_one(table, kind, rounds):
    tally = result(TABLES[table].changed({"penetration": 0}), kind, rounds, seed=1)
    assert tally.rounds == rounds
    assert tally.stderr == pytest.approx(1.07 / rounds**0.5, rel=0.15)
    assert abs(tally.edge - table_edge(TABLES[table])) < 3 * tally.stderr


def test_a_seed_gives_one_result_whatever_the_jobs():
    alone, shared = (result(TABLES["endless"], "rookie", 2_345, seed=7, jobs=jobs) for jobs in (1, 2))
    assert alone == shared != result(TABLES["endless"], "rookie", 2_345, seed=8)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_is_not_lost_while_the_workers_start(monkeypatch):
    start = SpawnProcess.start

    def interrupted(worker):
        signal.raise_signal(signal.SIGINT)
        start(worker)

    monkeypatch.setattr(SpawnProcess, "start", interrupted)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            result(TABLES["endless"], "rookie", 2_000, seed=1, jobs=2)
    finally:
        signal.signal(signal.SIGINT, before)


def test_a_stretch_ends_with_its_shoe():
    lengths = {len(play_stretch(TABLES["casino"], "rookie", 1, number)) for number in range(4)}
    assert len(lengths) > 1 and all(STRETCH <= length < STRETCH + 60 for length in lengths)


def test_the_edge_is_net_over_bets_and_its_error_that_of_a_mean():
    nets = [500, -500, 750, 0, -1000]
    flat = Totals().plus([(500, net) for net in nets])
    assert (flat.edge, flat.stderr) == (-0.1, pytest.approx(stdev(nets) / 500 / 5**0.5))
    in_proportion = Totals().plus([(500, 500)]).plus([(4000, 4000)])
    assert (in_proportion.edge, in_proportion.stderr) == (1, 0)
