"""The array simulator: one seat plays the chart, and its results are added up by true count.

The rounds come in numbered stretches of whole shoes, each with a seed of its own. So the result depends on
the seed alone, however many processes share the work. No bet is needed, as a bet changes no card.
"""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.engine.errors import Refused
from game.engine.rules import Rules
from game.i18n import tr
from game.strategy.bankroll.playbook import BET, Playbook
from game.strategy.bankroll.rounds import play_round
from game.strategy.bankroll.shoes import COUNTS, Shoes
from game.strategy.index_plays import IndexPlay
from game.strategy.parallel import in_order

# Enough shoes that NumPy's cost per call is spread thin, and few enough to stay in the processor's cache.
WIDTH = 16_384
STRETCH = 500_000
# Fewer rounds than this for each process are over before it could start.
_ROUNDS_A_JOB = 5_000_000
# From four doubled hands and the insurance lost, to all of them won on a 21 that pays 2 to 1.
_NETS = np.arange(-9 * BET, 17 * BET + 1)


@dataclass(frozen=True, eq=False)
class Sums:
    """For each of `COUNTS`: the rounds that began there, their nets and their squared nets.

    Nets are whole tenths of the bet, so that no rounding depends on how the rounds were grouped.
    """

    by_count: NDArray[np.int64]

    @classmethod
    def none(cls) -> "Sums":
        return cls(np.zeros((3, len(COUNTS)), np.int64))

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(self.by_count + other.by_count)

    @property
    def rounds(self) -> int:
        return int(self.by_count[0].sum())


def check_rules(rules: Rules) -> None:
    """Refuse, by name, a rule under which a bet is not the seat's own to size by the count."""
    if rules.pot:
        raise Refused(tr("a shared pot has one stake for all, so no bet spread can be simulated (pot)"))
    if rules.push_carries and rules.decks and rules.penetration:
        raise Refused(
            tr("a carried push overrules the next bet, so no bet spread can be simulated (push_carries)")
        )


def simulate(
    rules: Rules, indices: Sequence[IndexPlay], rounds: int, seed: int, jobs: int = 1
) -> Generator[Sums, None, None]:
    """Yield the sums so far, after each stretch, up to exactly so many rounds. Close this to stop early."""
    check_rules(rules)
    play = partial(play_stretch, Playbook(rules, indices), seed)
    sums = Sums.none()
    with closing(in_order(play, min(jobs, rounds // _ROUNDS_A_JOB))) as stretches:
        for number, stretch in enumerate(stretches):
            wanted = rounds - sums.rounds
            sums += stretch if stretch.rounds <= wanted else play(number, wanted)
            yield sums
            if sums.rounds == rounds:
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
    return Sums(np.array([times @ _NETS**power for power in range(3)]))
