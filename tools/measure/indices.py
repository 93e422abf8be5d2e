"""Set the summed worth of a table's index plays beside what they gain in the array simulator."""

from copy import deepcopy

import numpy as np

from game.engine.rules import TABLES, Rules
from game.strategy.bankroll.playbook import Playbook
from game.strategy.bankroll.rounds import play_round
from game.strategy.bankroll.scenario import Scenario
from game.strategy.bankroll.shoes import Shoes
from game.strategy.bankroll.simulation import WIDTH
from game.strategy.bankroll.sums import BET
from game.strategy.index_counts import Course
from game.strategy.index_derivation import indices_for
from game.strategy.systems import HI_LO, System, read_system

ROUNDS = 20_000_000
CASES = (
    ("casino", "hi-lo"),
    ("casino", "ko"),
    ("casino", "zen"),
    ("downtown", "hi-lo"),
    ("downtown", "ko"),
    ("downtown", "hi-opt-2"),
)


def simulated_gain(rules: Rules, rounds: int, system: System = HI_LO) -> tuple[float, float]:
    """Give the gain in units per 100 rounds, and its standard error.

    Each round is played with and without the indices from the same cards, so that most of the luck cancels.
    """
    chart = Playbook(Scenario(rules, system))
    counter = Playbook(Scenario(rules, system, indices_for(rules, system)))
    course, random = Course(rules, system), np.random.default_rng(1)
    played, total, squares = 0, 0.0, 0.0
    while played < rounds:
        shoes = Shoes(rules, system, WIDTH, random)
        while len(shoes):
            counts = shoes.counts()
            bets = course.bets(counts.astype(np.intp)) / BET
            by_chart = play_round(chart, deepcopy(shoes), counts)
            gains = bets * (play_round(counter, shoes, counts) - by_chart)
            played, total, squares = played + len(gains), total + gains.sum(), squares + (gains**2).sum()
            shoes.end_round()
    return 100 * total / played, 100 * squares**0.5 / played


def main() -> None:
    print("| Table | System | Sum | Simulated ± standard error |\n|---|---|--:|--:|")
    for table, name in CASES:
        rules, system = TABLES[table], read_system(name)
        worth = sum(play.gain for play in indices_for(rules, system))
        gain, error = simulated_gain(rules, ROUNDS, system)
        print(f"| `{table}` | `{name}` | {worth:.2f} | {gain:.2f} ± {error:.2f} |", flush=True)


if __name__ == "__main__":
    main()
