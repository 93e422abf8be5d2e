"""The results of many rounds, kept by the true count at which each began. Any spread follows from them."""

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple, TypeAlias

BET = 10  # Nets are in tenths of the bet, which makes every payout a whole number.
ERRORS_FOR_95_PERCENT = 1.96
FEWEST_BETS = 30  # Fewer say too little of how they vary for an error to be put on them.


class Results(NamedTuple):
    """Sums of whole numbers, so that no rounding depends on how the rounds were grouped."""

    rounds: int = 0
    net: int = 0
    net_squared: int = 0

    @classmethod
    def total(cls, parts: Iterable["Results"]) -> "Results":
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def edge(self) -> float:
        return self.net / (BET * self.rounds)

    @property
    def mean_square(self) -> float:
        return self.net_squared / (BET * BET * self.rounds)

    @property
    def stderr(self) -> float:
        """Of the edge."""
        return sqrt(max(self.mean_square - self.edge**2, 0.0) / self.rounds)

    @property
    def margin(self) -> float:
        """How far the true edge may be from this one, with 95% confidence."""
        return ERRORS_FOR_95_PERCENT * self.stderr


# By floored true count. A count that has not come up is left out.
Sums: TypeAlias = Mapping[int, Results]


def rounds_in(sums: Sums) -> int:
    return sum(results.rounds for results in sums.values())


def added(first: Sums, second: Sums) -> Sums:
    counts = sorted({*first, *second})
    return {
        count: Results.total(sums[count] for sums in (first, second) if count in sums) for count in counts
    }


def step_of(count: int, steps: Sequence[int]) -> int:
    """Find a count's step. Each of the rising steps holds from its count up, and the first also below."""
    return max((step for step in steps if step <= count), default=steps[0])


def pooled(sums: Sums, steps: Sequence[int]) -> Sums:
    """Gather the counts into steps."""
    alike: dict[int, list[Results]] = {}
    for count, results in sums.items():
        alike.setdefault(step_of(count, steps), []).append(results)
    return {step: Results.total(alike[step]) for step in sorted(alike)}
