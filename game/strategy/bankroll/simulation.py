"""The array simulator: one seat plays the chart, and its results are added up by true count.

The rounds come in numbered stretches of whole shoes, each with a seed of its own. So the result depends on
the seed alone, however many processes share the work. No bet is needed, as a bet changes no card.
"""

from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial
from random import Random

import numpy as np

from game.engine.errors import Refused
from game.engine.rules import Rules
from game.strategy.bankroll.playbook import Playbook
from game.strategy.bankroll.rounds import play_round
from game.strategy.bankroll.shoes import COUNTS, Shoes
from game.strategy.bankroll.spread import why_no_spread
from game.strategy.bankroll.sums import BET, Results, Sums, added, rounds_in
from game.strategy.index_plays import IndexPlay
from game.strategy.parallel import in_order

# Enough shoes that NumPy's cost per call is spread thin, and few enough to stay in the processor's cache.
WIDTH = 16_384
STRETCH = 500_000
# Fewer rounds than this for each process are over before it could start.
ROUNDS_A_JOB = 5_000_000
# From four doubled hands and the insurance lost, to all of them won on a 21 that pays 2 to 1.
_NETS = np.arange(-9 * BET, 17 * BET + 1)


def simulate(
    rules: Rules, indices: Sequence[IndexPlay], rounds: int, seed: int, jobs: int = 1
) -> Generator[Sums, None, None]:
    """Yield the sums so far, after each stretch, up to exactly so many rounds. Close this to stop early."""
    if reason := why_no_spread(rules):
        raise Refused(reason)
    play = partial(play_stretch, Playbook(rules, indices), seed)
    sums: Sums = {}
    with closing(in_order(play, min(jobs, rounds // ROUNDS_A_JOB))) as stretches:
        for number, stretch in enumerate(stretches):
            wanted = rounds - rounds_in(sums)
            sums = added(sums, stretch if rounds_in(stretch) <= wanted else play(number, wanted))
            yield sums
            if rounds_in(sums) == rounds:
                return


def play_stretch(book: Playbook, seed: int, number: int, most: int | None = None) -> Sums:
    """Play whole shoes for at least `STRETCH` rounds, and add them up, or else only the first `most`."""
    random = np.random.default_rng(Random(f"bankroll {seed} {number}").getrandbits(128))
    outcomes, shoe_numbers = [], []
    rounds = 0
    while rounds < STRETCH:
        shoes, first = Shoes(book.rules, WIDTH, random), rounds
        while len(shoes):
            if most:
                shoe_numbers.append(first + shoes.numbers)
            rounds += len(shoes)
            counts = shoes.true_counts().astype(np.int32) - COUNTS[0]
            outcomes.append(counts * len(_NETS) + (play_round(book, shoes) - int(_NETS[0])))
            shoes.end_round()
    played = np.concatenate(outcomes)
    if most:
        # Shoe by shoe: the first rounds of every shoe would favour the counts that tell least.
        played = played[np.concatenate(shoe_numbers).argsort(kind="stable")[:most]]
    times = np.bincount(played, minlength=len(COUNTS) * len(_NETS)).reshape(len(COUNTS), len(_NETS))
    rows = (times @ np.vander(_NETS, 3, increasing=True)).tolist()
    return {count: Results(*row) for count, row in zip(COUNTS, rows, strict=True) if any(row)}
