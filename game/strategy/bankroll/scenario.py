"""All that decides which cards are dealt. The size of a bet does not, so it is no part of this."""

from math import sqrt

from msgspec import Struct

from game.engine.errors import Refused
from game.engine.rules import Rules
from game.i18n import tr
from game.strategy.bankroll.bets import Spread, why_no_spread
from game.strategy.bankroll.sums import step_of
from game.strategy.index_plays import IndexPlay
from game.strategy.systems import HI_LO, System

# How many hands are played from each count up, and the first also below.
HandSteps = tuple[tuple[int, int], ...]
ONE_HAND: HandSteps = ((0, 1),)

_HI_LO_STEPS = range(-2, 7)
_USUAL_SHARE_DEALT = 1 / 2  # When a running count is high enough to bet on.


class Scenario(Struct, frozen=True):
    """Equal scenarios have the same sums, so one simulation serves all the spreads that share it."""

    rules: Rules
    system: System = HI_LO
    indices: tuple[IndexPlay, ...] = ()
    hands: HandSteps = ONE_HAND
    leave: int | None = None  # A round that would start at this count or below gets a fresh shoe.

    def hands_at(self, count: int) -> int:
        steps = dict(self.hands)
        return steps[step_of(count, list(steps))]

    def check(self) -> None:
        if reason := why_no_spread(self.rules):
            raise Refused(reason)
        check_leave(self.rules, self.system, self.leave)


def hands_of(spread: Spread) -> HandSteps:
    """Keep only the counts at which a spread's number of hands changes. A watched round deals one."""
    steps: list[tuple[int, int]] = []
    for count in sorted(spread):
        if not steps or spread[count].hands != steps[-1][1]:
            steps.append((count, spread[count].hands))
    # The first step also holds below its own count, so that count must not tell two scenarios apart.
    first_count = steps[1][0] - 1 if len(steps) > 1 else 0
    return ((first_count, steps[0][1]), *steps[1:])


def fresh_count(rules: Rules, system: System) -> int:
    """The count of a shoe's first round."""
    return system.starting_count(rules.decks) if rules.decks else 0


def check_leave(rules: Rules, system: System, leave: int | None) -> None:
    fresh = fresh_count(rules, system)
    if leave is not None and leave >= fresh:
        problem = tr(
            "leaving at {leave} would never deal a round: a fresh shoe starts at a count of {fresh}",
            leave=leave,
            fresh=fresh,
        )
        raise Refused(problem)


def count_steps(rules: Rules, system: System) -> range:
    """Choose nine counts to bet by, which cover about what −2 to +6 do in Hi-Lo.

    >>> from game.strategy.systems import SYSTEMS
    >>> [count_steps(Rules(decks=6), system) for system in SYSTEMS[:3]]
    [range(-2, 7), range(-14, 13, 3), range(-4, 14, 2)]
    """
    point, neutral = _tag_size(system) / _tag_size(HI_LO), 0
    if rules.decks and not system.is_balanced:
        # A running count drifts as the shoe is dealt, and moves further the more decks there are.
        neutral = fresh_count(rules, system) + round(system.deck_sum * rules.decks * _USUAL_SHARE_DEALT)
        point *= rules.decks / 2
    stride = max(1, round(point))
    return range(neutral + stride * _HI_LO_STEPS.start, neutral + stride * _HI_LO_STEPS.stop, stride)


def _tag_size(system: System) -> float:
    """The standard deviation of a card's tag."""
    by_rank = (*system.tags, *system.tags[-1:] * 3)
    mean = sum(by_rank) / len(by_rank)
    return sqrt(sum((tag - mean) ** 2 for tag in by_rank) / len(by_rank))
