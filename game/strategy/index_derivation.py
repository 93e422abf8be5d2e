"""The index plays of a table and a counting system: the counts at which one action overtakes another."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec import structs

from game.engine.enums import Action
from game.engine.rules import Rules
from game.strategy.advice import TIE, Holds, Situation
from game.strategy.chart import dealer_columns
from game.strategy.index_counts import Course, Steps, Tilt
from game.strategy.index_curves import Curves, insurance_curves, mean_curves, solve_column
from game.strategy.index_plays import IndexPlay
from game.strategy.index_worth import Decision, arrivals, gains, insurance_ways
from game.strategy.model import ACE, Holding, playing_rules
from game.strategy.odds import CAUTION
from game.strategy.systems import System
from game.workers import Progress


class _Row(NamedTuple):
    hand: Situation
    choices: list[Curves]  # Each set of them gets its own indices.
    decisions: list[Decision]  # What those indices bear on.


def indices_for(rules: Rules, system: System, progress: Progress | None = None) -> tuple[IndexPlay, ...]:
    """Derive a table's index plays, the most valuable first. Cancelling `progress` raises CancelledError.

    For a balanced system the penetration changes only their worth, and so their order.
    """
    tilt = Tilt.of(rules, system)
    if not (rules.decks and tilt.tells_cards_apart):
        return ()
    progress, course = progress or Progress(), Course(rules, system)
    if not course.is_telling:
        return ()
    plays = []
    if rules.offers_insurance and tilt.shoe.chance(ACE):
        plays += _plays(_insurance(tilt), course, course.all_steps)
    columns = dealer_columns(playing_rules(rules))
    for done, shown in enumerate(columns):
        progress.report(done, len(columns))
        for row in _column(playing_rules(rules), tilt, shown):
            plays += _plays(row, course, course.kept_steps)
    progress.report(len(columns), len(columns))
    return tuple(sorted(plays, key=lambda play: -play.gain))


def _insurance(tilt: Tilt) -> _Row:
    curves = insurance_curves(tilt)
    return _Row(
        Situation(Holds.INSURANCE), [curves], [Decision(curves, Action.DECLINE, insurance_ways(tilt))]
    )


@lru_cache(maxsize=104)  # Every open hand at four tables.
def _column(rules: Rules, tilt: Tilt, shown: Holding) -> list[_Row]:
    column = solve_column(rules, tilt, shown)
    dealt, drawn = arrivals(rules, tilt, shown, column.cells)
    rows = []
    for hand, curves in column.curves.items():
        # A hand that comes of a hit or a split has fewer choices, and they have indices of their own.
        actions = _later_actions(rules, hand)
        later: Curves = {action: curve for action, curve in curves.items() if action in actions}
        decisions = [
            Decision(choices, next(action for action in column.cells[hand] if action in choices), ways)
            for choices, ways in ((curves, dealt[hand]), (column.stiffs.get(hand, later), drawn[hand]))
        ]
        if hand in column.stiffs and drawn[hand]:
            # One index serves a total however many cards make it.
            two_cards, more = sum(dealt[hand].values()), sum(drawn[hand].values())
            later = mean_curves([(later, two_cards), (column.stiffs[hand], more)])
        arising = [choices for choices, ways in ((curves, dealt[hand]), (later, drawn[hand])) if ways]
        rows.append(_Row(hand, arising, decisions))
    return rows


def _later_actions(rules: Rules, hand: Situation) -> Collection[Action]:
    if hand.holds is not Holds.PAIR:
        return Action.HIT, Action.STAND
    return Action.HIT, Action.STAND, Action.SPLIT, *([Action.DOUBLE] if rules.double_after_split else [])


def _plays(row: _Row, course: Course, steps: Steps) -> list[IndexPlay]:
    """Find one hand's index plays, each with its worth."""
    turns = [turn for curves in row.choices for turn in _turns(row.hand, curves, steps)]
    plays = _merged(turns)
    worth = dict.fromkeys(plays, 0.0)
    for decision in row.decisions:
        for play, gain in gains(course, plays, decision):
            worth[play] += gain
    # A true count's index on the very edge of a step can lose a trifle. A running count may say more of
    # the depth than of the cards, so its index must prove its worth.
    return [
        structs.replace(play, gain=max(gain, 0.0))
        for play, gain in worth.items()
        if gain > 0 or course.balanced
    ]


def _turns(hand: Situation, curves: Curves, steps: Steps) -> Iterator[tuple[IndexPlay, float]]:
    """Find each count at which the best action changes, with the richness there."""
    actions = [action for action in (*CAUTION, Action.INSURE) if action in curves]
    values = np.array([curves[action] for action in actions]) @ steps.powers.T
    best = (values >= values.max(axis=0) - TIE).argmax(axis=0)
    for place in np.flatnonzero(best[1:] != best[:-1]) + 1:
        above, below = actions[best[place]], actions[best[place - 1]]
        yield IndexPlay(hand, above, below, int(steps.counts[place])), steps.powers[place, 1]


def _merged(turns: Iterable[tuple[IndexPlay, float]]) -> list[IndexPlay]:
    """Keep one play between the same two actions. If their indices differ, the commoner count wins."""
    kept: dict[frozenset[Action], IndexPlay] = {}
    for play, _ in sorted(turns, key=lambda turn: abs(turn[1])):
        kept.setdefault(frozenset((play.play, play.otherwise)), play)
    return list(kept.values())
