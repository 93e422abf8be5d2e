"""The array simulator: its speed, its scaling and its memory, and the frames of its page."""

import multiprocessing
import os
import tempfile
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import quantiles
from time import perf_counter, process_time

from game.engine.rules import TABLES
from game.strategy.bankroll.simulation import simulate
from game.strategy.chart import chart_for
from game.strategy.index_derivation import indices_for
from game.strategy.index_plays import IndexPlay
from tools.benchmark.footprint import FULL_HD
from tools.benchmark.frames import timed_frame
from tools.benchmark.memory import STATUS, megabytes
from tools.driver import Driver
from tools.tours.bankroll import play_some_rounds

RULES = TABLES["casino"]
ROUNDS = 10_000_000
MANY_ROUNDS = 60_000_000
FRAMES = 600


def figures() -> Iterator[tuple[str, str, str]]:
    chart_for(RULES)
    for what, indices in (("`bankroll`", ()), ("`bankroll --indices`", indices_for(RULES))):
        start = process_time()
        _play(ROUNDS, indices)
        rate = ROUNDS / (process_time() - start)
        yield f"{what} at `casino`, rounds a second on one core", f"{rate:,.0f}", "at least 1,000,000"

    jobs, seconds = os.cpu_count() or 1, []
    for processes in (1, jobs):
        start = perf_counter()
        _play(MANY_ROUNDS, jobs=processes)
        seconds.append(perf_counter() - start)
    times = f"{seconds[0]:.1f} s, {seconds[1]:.1f} s: {seconds[0] / seconds[1]:.1f} times as fast"
    yield f"{MANY_ROUNDS:,} rounds with `--jobs 1`, and with `--jobs {jobs}`", times, "scales"

    if STATUS.exists():
        # A new process has a peak of its own.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            peaks = ", ".join(f"{peak:.0f} MB" for peak in pool.map(_peak_after, (ROUNDS, MANY_ROUNDS)))
        yield f"Peak memory after {ROUNDS:,} rounds, and after {MANY_ROUNDS:,} more", peaks, "under 300 MB"

    slow = quantiles(_frame_costs(), n=100)[-1]
    yield "99th percentile frame of the Bankroll page as it refines", f"{slow:.1f} ms", "under 16 ms"


def _play(rounds: int, indices: Sequence[IndexPlay] = (), jobs: int = 1) -> None:
    deque(simulate(RULES, indices, rounds, seed=1, jobs=jobs), maxlen=0)


def _peak_after(rounds: int) -> float:
    _play(rounds)
    return megabytes("VmHWM")


def _frame_costs() -> list[float]:
    with tempfile.TemporaryDirectory() as folder, Driver(Path(folder), FULL_HD, background=True) as driver:
        driver.frame_seconds = 1 / 60
        driver.run("scene bankroll")
        play_some_rounds(driver)
        driver.press("r")
        return [timed_frame(driver) for _ in range(FRAMES)]
