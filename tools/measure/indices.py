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
from game.strategy.index_counts import TOP_BET
from game.strategy.index_derivation import indices_for
from game.strategy.systems import HI_LO

ROUNDS = 20_000_000
CUTS = {"casino": (0.5, 0.75, 0.85), "downtown": (0.4, 0.6, 0.75), "classic": (0.5, 0.75)}


def simulated_gain(rules: Rules, rounds: int) -> tuple[float, float]:
    """Give the gain in units per 100 rounds, and its standard error.

    Each round is played with and without the indices from the same cards, so that most of the luck cancels.
    """
    chart, counter = Playbook(Scenario(rules)), Playbook(Scenario(rules, HI_LO, indices_for(rules, HI_LO)))
    random = np.random.default_rng(1)
    played, total, squares = 0, 0.0, 0.0
    while played < rounds:
        shoes = Shoes(rules, HI_LO, WIDTH, random)
        while len(shoes):
            counts = shoes.counts()
            bets = counts.clip(1, TOP_BET) / BET
            by_chart = play_round(chart, deepcopy(shoes), counts)
            gains = bets * (play_round(counter, shoes, counts) - by_chart)
            played, total, squares = played + len(gains), total + gains.sum(), squares + (gains**2).sum()
            shoes.end_round()
    return 100 * total / played, 100 * squares**0.5 / played


def main() -> None:
    print("| Table | `penetration` | Sum of the column | Simulated |\n|---|--:|--:|--:|")
    for table, penetrations in CUTS.items():
        for penetration in penetrations:
            rules = TABLES[table].changed({"penetration": penetration})
            worth = sum(play.gain for play in indices_for(rules, HI_LO))
            gain, error = simulated_gain(rules, ROUNDS)
            print(f"| `{table}` | {penetration} | {worth:.2f} | {gain:.2f} ± {error:.2f} |", flush=True)


if __name__ == "__main__":
    main()
