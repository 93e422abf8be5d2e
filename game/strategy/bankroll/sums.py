"""The results of many rounds, kept by the count at which each began. Any spread follows from them."""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple, TypeAlias

BET = 10  # Nets are in tenths of the bet on one hand, which makes every payout a whole number.
ERRORS_FOR_95_PERCENT = 1.96
FEWEST_BETS = 30  # Fewer say too little of how they vary for an error to be put on them.


class Results(NamedTuple):
    """Sums of whole numbers, so that no rounding depends on how the rounds were grouped."""

    rounds: int = 0
    net: int = 0
    net_squared: int = 0  # Of whole rounds, so it holds how the hands of a round win and lose together.
    extra_hands: int = 0  # The hands bet on beyond one a round.

    @classmethod
    def total(cls, parts: Iterable["Results"]) -> "Results":
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def hands(self) -> float:
        """The hands bet on in a round."""
        return 1 + self.extra_hands / self.rounds

    @property
    def mean(self) -> float:
        """A round's net, in bets on one hand."""
        return self.net / (BET * self.rounds)

    @property
    def edge(self) -> float:
        """The player's, as a share of all that was bet."""
        return self.mean / self.hands

    @property
    def mean_square(self) -> float:
        return self.net_squared / (BET * BET * self.rounds)

    @property
    def stderr(self) -> float:
        """Of the edge."""
        return sqrt(max(self.mean_square - self.mean**2, 0.0) / self.rounds) / self.hands

    @property
    def margin(self) -> float:
        """How far the true edge may be from this one, with 95% confidence."""
        return ERRORS_FOR_95_PERCENT * self.stderr


# By the system's own count. A count that has not come up is left out.
Sums: TypeAlias = Mapping[int, Results]


def rounds_in(sums: Sums) -> int:
    return sum(results.rounds for results in sums.values())


def flat_results(sums: Sums) -> Results:
    """All the counts together, which is what the same bet on every hand gets."""
    return Results.total(sums.values())


def added(first: Sums, second: Sums) -> Sums:
    counts = sorted({*first, *second})
    return {
        count: Results.total(sums[count] for sums in (first, second) if count in sums) for count in counts
    }


def step_of(count: int, steps: Sequence[int]) -> int:
    """Find a count's step. Each of the rising steps holds from its count up, and the first also below."""
    return steps[max(bisect(steps, count) - 1, 0)]


def pooled(sums: Sums, steps: Sequence[int]) -> Sums:
    """Gather the counts into steps."""
    alike: dict[int, list[Results]] = {}
    for count, results in sums.items():
        alike.setdefault(step_of(count, steps), []).append(results)
    return {step: Results.total(alike[step]) for step in sorted(alike)}
