"""The array simulator: one player plays a scenario, and the results are added up by count.

The rounds come in numbered stretches of whole shoes, each with a seed of its own. So the result depends on
the seed alone, however many processes share the work. No amounts are needed, as they change no card.
"""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.strategy.bankroll.playbook import Playbook
from game.strategy.bankroll.rounds import play_round
from game.strategy.bankroll.scenario import Scenario
from game.strategy.bankroll.shoes import Ints, Shoes, Shorts
from game.strategy.bankroll.sums import Results, Sums, added, rounds_in
from game.strategy.parallel import in_order

# Enough shoes that NumPy's cost per call is spread thin, and few enough to stay in the processor's cache.
WIDTH = 45_000
STRETCH = 500_000
# Fewer rounds than this for each process are over before it could start.
ROUNDS_A_JOB = 5_000_000


class _Rounds(NamedTuple):
    """One round at each of some shoes."""

    shoes: Ints
    counts: Shorts
    nets: Shorts


def simulate(scenario: Scenario, rounds: int, seed: int, jobs: int = 1) -> Generator[Sums, None, None]:
    """Yield the sums so far, after each stretch, up to exactly so many rounds. Close this to stop early."""
    play = partial(play_stretch, Playbook(scenario), seed)
    sums: Sums = {}
    longest = STRETCH
    with closing(in_order(play, min(jobs, rounds // ROUNDS_A_JOB))) as whole_stretches:
        for number in count():
            wanted = rounds - rounds_in(sums)
            stretch = next(whole_stretches) if wanted > longest else None
            if stretch is None or rounds_in(stretch) > wanted:
                stretch = play(number, wanted)
            sums, longest = added(sums, stretch), max(longest, rounds_in(stretch))
            yield sums
            if rounds_in(sums) == rounds:
                return


def play_stretch(book: Playbook, seed: int, number: int, exactly: int | None = None) -> Sums:
    """Add up whole shoes for at least `STRETCH` rounds, or else exactly so many rounds."""
    random = np.random.Generator(np.random.SFC64(Random(f"bankroll {seed} {number}").getrandbits(128)))
    if exactly is None:
        return _sums(book.scenario, _play_shoes(book, random, STRETCH))
    shoes, counts, nets = map(np.concatenate, zip(*_play_shoes(book, random, exactly), strict=True))
    # Shoe by shoe: the first rounds of every shoe would favour the counts that tell least.
    kept = shoes.argsort(kind="stable")[:exactly]
    return _sums(book.scenario, [_Rounds(shoes[kept], counts[kept], nets[kept])])


def _play_shoes(book: Playbook, random: np.random.Generator, least: int) -> Iterator[_Rounds]:
    """Play whole shoes for at least so many rounds."""
    scenario, rounds = book.scenario, 0
    width = min(WIDTH, least // 10 + 1)  # Most shoes last ten rounds or more, so a short run needs few.
    while rounds < least:
        shoes, first = Shoes(book.rules, scenario.system, width, random), rounds
        while len(shoes):
            counts = shoes.counts()
            yield _Rounds(first + shoes.numbers, counts, play_round(book, shoes, counts))
            rounds += len(shoes)
            shoes.end_round(scenario.leave)


def _sums(scenario: Scenario, played: Iterable[_Rounds]) -> Sums:
    parts = [_totals(counts, nets) for _, counts, nets in played]
    counts, places = np.unique(np.concatenate([counts for counts, _ in parts]), return_inverse=True)
    totals = np.zeros((len(counts), 3), np.int64)
    np.add.at(totals, places, np.concatenate([rows for _, rows in parts]))
    return {
        count: Results(rounds, net, net_squared, rounds * (scenario.hands_at(count) - 1))
        for count, (rounds, net, net_squared) in zip(counts.tolist(), totals.tolist(), strict=True)
        if rounds
    }


def _totals(counts: Shorts, nets: Shorts) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Give a range of counts, and for each the rounds, the net and its square.

    Counting how often each net came at each count is quicker than adding the rounds up.
    """
    all_counts = np.arange(counts.min(), counts.max() + 1, dtype=np.int64)
    all_nets = np.arange(nets.min(), nets.max() + 1, dtype=np.int64)
    outcomes = (counts - counts.min()).astype(np.int32) * len(all_nets) + (nets - nets.min())
    times = np.bincount(outcomes, minlength=len(all_counts) * len(all_nets)).reshape(len(all_counts), -1)
    return all_counts, times @ np.vander(all_nets, 3, increasing=True)
