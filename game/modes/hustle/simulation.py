"""Many hustles by one computer dealer. Each has a code that follows from the seed and its number."""

from collections.abc import Generator, Sequence
from functools import partial
from statistics import median
from typing import NamedTuple

from game.modes.hustle.codes import HustleCode
from game.modes.hustle.players import Swaps, play
from game.modes.hustle.preview import Preview
from game.modes.hustle.state import HustleState
from game.strategy.parallel import in_order


class Outcome(NamedTuple):
    cleared: bool
    score: int
    rounds: int
    choices: int  # Rounds in which an open swap would change what the house expects by a lowest bet or more.
    swaps: int
    gifts: int  # Swaps that the house expected to lose by.
    times_caught: int
    first_tries: tuple[bool, ...]  # For each shift that was reached, whether its first try met the quota.


class Figures(NamedTuple):
    runs: int
    cleared: float  # A share of them.
    score: int  # The median, in cents.
    choices: float  # A share of the rounds.

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> "Figures":
        return cls(
            runs=len(outcomes),
            cleared=sum(run.cleared for run in outcomes) / len(outcomes),
            score=round(median(run.score for run in outcomes)),
            choices=sum(run.choices for run in outcomes) / sum(run.rounds for run in outcomes),
        )


def simulate_hustles(swaps: Swaps, seed: int, jobs: int = 1) -> Generator[Outcome, None, None]:
    """Yield run after run, the same ones however many processes play them. Close this to stop."""
    return in_order(partial(_play, swaps, seed), jobs)


def _play(swaps: Swaps, seed: int, number: int) -> Outcome:
    matters: list[bool] = []

    def watch(hustle: HustleState, seen: Preview) -> None:
        matters.append(abs(seen.gain) >= hustle.rules.lowest_bet)

    run = play(HustleCode.numbered(f"{seed} {number}"), swaps, watch)
    first_tries = [shift.attempts == 1 for shift in run.cleared]
    if not run.is_won:
        first_tries.append(False)
    return Outcome(
        cleared=run.is_won,
        score=run.score,
        rounds=run.rounds_played,
        choices=sum(matters),
        swaps=run.swap_count,
        gifts=run.gift_count,
        times_caught=run.times_caught,
        first_tries=tuple(first_tries),
    )
