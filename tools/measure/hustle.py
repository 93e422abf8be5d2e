"""Print the Hustle's balance: `python -m tools.measure.hustle [RUNS] [SEED] [STYLE]...`."""

import os
import sys
from collections.abc import Sequence
from contextlib import closing
from itertools import islice, zip_longest
from statistics import mean

from game.engine.money import dollars
from game.modes.hustle.players import Swaps
from game.modes.hustle.simulation import Figures, Outcome, simulate_hustles


def main(arguments: Sequence[str]) -> None:
    count = int(arguments[0]) if arguments else 500
    seed = int(arguments[1]) if arguments[1:] else 1
    for swaps in map(Swaps, arguments[2:] or Swaps):
        with closing(simulate_hustles(swaps, seed, os.cpu_count() or 1)) as played:
            runs = list(islice(played, count))
        figures = Figures.of(runs)
        print(
            f"{swaps:9}cleared {figures.cleared:5.1%}, median score {dollars(figures.score)},"
            f" choices {figures.choices:.0%}; a run has {mean(run.rounds for run in runs):.0f} rounds,"
            f" {mean(run.swaps for run in runs):.1f} swaps,"
            f" {mean(run.gifts for run in runs):.1f} of them at a loss,"
            f" and {mean(run.times_caught for run in runs):.1f} calls for the pit boss;"
            f" first tries met the quotas {_first_tries(runs)}",
            flush=True,
        )


def _first_tries(runs: Sequence[Outcome]) -> str:
    by_shift = zip_longest(*(run.first_tries for run in runs))
    return ", ".join(f"{mean(met for met in tries if met is not None):.0%}" for tries in by_shift)


if __name__ == "__main__":
    main(sys.argv[1:])
