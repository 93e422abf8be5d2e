"""The figures of a plan, each with its range, and which of two plans does better by each."""

from enum import StrEnum, auto
from math import hypot, inf, isfinite, sqrt
from typing import NamedTuple

from game.strategy.bankroll.plan import Plan
from game.strategy.bankroll.prospects import Prospects, SpreadVerdict, verdict_on
from game.strategy.bankroll.sums import Sums


class Measure(StrEnum):
    WIN = auto()  # An hour.
    RUIN = auto()
    BANKROLL_NEEDED = auto()
    TRIP_RUIN = auto()
    SCORE = auto()
    N0 = auto()
    SWING = auto()  # An hour.
    AVERAGE_BET = auto()  # Of those placed.


# Whether more of it is better. The swing and the average bet are neither good nor bad in themselves.
_MORE_IS_BETTER = {
    **dict.fromkeys((Measure.WIN, Measure.SCORE), True),
    **dict.fromkeys((Measure.RUIN, Measure.BANKROLL_NEEDED, Measure.TRIP_RUIN, Measure.N0), False),
}


class Estimate(NamedTuple):
    """With the range that the win's 95% margin allows. What never comes is infinite."""

    value: float
    low: float
    high: float


class Outlook(NamedTuple):
    """What the rounds so far say of a plan."""

    plan: Plan
    sums: Sums
    prospects: Prospects
    verdict: SpreadVerdict
    estimates: dict[Measure, Estimate]  # Empty until enough bets have been placed to put a range on them.

    @classmethod
    def of(cls, plan: Plan, sums: Sums) -> "Outlook":
        prospects = Prospects.of(sums, plan.spread)
        verdict = verdict_on(plan.scenario(()), sums, plan.spread, plan.bankroll, plan.risk)
        estimates = _estimates(plan, prospects) if prospects.is_telling else {}
        return cls(plan, sums, prospects, verdict, estimates)


class Lead(StrEnum):
    """How one plan stands to another by some measure."""

    BETTER = auto()
    WORSE = auto()
    UNSURE = auto()  # The difference is within the error.
    SAME = auto()
    NEITHER = auto()  # The measure has no better end.


def _estimates(plan: Plan, own: Prospects) -> dict[Measure, Estimate]:
    wins = (each.win * plan.pace for each in (own, own.at_worst, own.at_best))
    trip, swing, bet = plan.trip * plan.pace, own.sd * sqrt(plan.pace), own.average_placed
    return {
        Measure.WIN: Estimate(*wins),
        Measure.RUIN: Estimate(own.ruin(plan.bankroll), *own.ruin_range(plan.bankroll)),
        Measure.BANKROLL_NEEDED: Estimate(own.bankroll_for(plan.risk), *own.bankroll_range(plan.risk)),
        Measure.TRIP_RUIN: Estimate(
            own.trip_ruin(plan.bankroll, trip), *own.trip_ruin_range(plan.bankroll, trip)
        ),
        Measure.SCORE: Estimate(own.score or 0.0, *own.score_range),
        Measure.N0: Estimate(own.n0 or inf, *own.n0_range),
        Measure.SWING: Estimate(swing, swing, swing),
        Measure.AVERAGE_BET: Estimate(bet, bet, bet),
    }


def lead_of(first: Outlook, second: Outlook, measure: Measure) -> Lead:
    """Say how the first stands to the second."""
    own, other = first.estimates[measure], second.estimates[measure]
    if own == other:
        return Lead.SAME
    if measure not in _MORE_IS_BETTER:
        return Lead.NEITHER
    higher, lower = (own, other) if own.value > other.value else (other, own)
    gap = higher.value - lower.value
    if first.sums == second.sums:
        # The same rounds were lucky or unlucky for both, so like ends are compared.
        is_clear = gap > 0 and higher.low >= lower.low and higher.high >= lower.high
    elif isfinite(gap):
        is_clear = gap > hypot(higher.value - higher.low, lower.high - lower.value)
    else:
        is_clear = higher.low > lower.high
    if not is_clear:
        return Lead.UNSURE
    return Lead.BETTER if (higher is own) == _MORE_IS_BETTER[measure] else Lead.WORSE
