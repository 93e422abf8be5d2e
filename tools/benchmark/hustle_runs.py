"""How long the computer takes to play a hustle, which is the wait for par."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from game.modes.hustle.codes import HustleCode
from game.modes.hustle.players import play
from tools.benchmark.cold import in_a_new_process

RUNS = 30


def figures() -> Iterator[tuple[str, str, str]]:
    seconds = in_a_new_process(_play_runs)
    measured = f"median {median(seconds):.2f} s, longest {max(seconds):.2f} s"
    yield f"Processor time of each of {RUNS} sensible hustles", measured, "under 1 s"


def _play_runs() -> list[float]:
    seconds = []
    for number in range(RUNS):
        started = process_time()
        play(HustleCode.numbered(f"benchmark {number}"))
        seconds.append(process_time() - started)
    return seconds
