"""What each index play is worth to a counter, alone at a table that is dealt to its cut card.

The bet goes by the count before the round, and the play by the count once the hand's own cards are seen.
In few decks these are far apart, so each hand is followed from every depth and running count.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from game.engine.enums import Action
from game.engine.rules import Rules
from game.strategy.advice import Holds, Situation
from game.strategy.chart import dealer_columns
from game.strategy.index_counts import Course, Seen, Tilt
from game.strategy.index_curves import Curves
from game.strategy.index_plays import IndexPlay, play_at_count
from game.strategy.model import ACE, Holding, Opponent, dealt_hands, may_draw
from game.strategy.results import Cell

# The chance, in a round off a full shoe, of coming to a hand with each lot of cards seen.
Ways = dict[Seen, float]

_HIT = (Action.HIT,)
_TOO_RARE = 1e-7  # A way to a hand that is less likely than this is not followed.


class Decision(NamedTuple):
    """A hand with one set of choices."""

    curves: Curves
    charted: Action
    ways: Ways


def gains(
    course: Course, plays: Sequence[IndexPlay], decision: Decision
) -> Iterator[tuple[IndexPlay, float]]:
    """Credit each departure from the chart to the index that calls for it, in units per 100 rounds."""
    curves, charted, ways = decision
    if not (plays and ways):
        return
    counts = course.all_steps.counts
    stakes = np.tensordot(list(ways.values()), [course.stakes(seen) for seen in ways], axes=1)
    # The play is the same all the way from one index to the next.
    edges = {0, len(counts), *np.searchsorted(counts, [play.index for play in plays]).tolist()}
    for first, last in pairwise(sorted(edges)):
        action, decider = play_at_count(plays, charted, curves, int(counts[first]))
        if decider and action is not charted:
            yield decider, 100 * float(stakes[first:last].sum(axis=0) @ (curves[action] - curves[charted]))


def insurance_ways(tilt: Tilt) -> Ways:
    ways = _no_ways()
    for cards, chance in dealt_hands(tilt.shoe.without(ACE), 2):
        ways[tilt.seen([ACE, *cards])] += tilt.shoe.chance(ACE) * chance
    return ways


def arrivals(
    rules: Rules, tilt: Tilt, shown: Holding, cells: Mapping[Situation, Cell]
) -> tuple[Mapping[Situation, Ways], Mapping[Situation, Ways]]:
    """Estimate how a seat that plays a column's cells meets each hand: as dealt, and after a hit or split."""
    shoe, opponent = tilt.shoe, Opponent(rules, shown)
    dealt: dict[Situation, Ways] = defaultdict(_no_ways)
    drawn: dict[Situation, Ways] = defaultdict(_no_ways)
    hitting: dict[Holding, Ways] = defaultdict(_no_ways)
    for dealers, dealers_chance in dealer_columns(rules)[shown]:
        for cards, cards_chance in dealt_hands(shoe.without(*dealers), 2):
            holding, seen = Holding().plus(cards), tilt.seen([*dealers, *cards])
            chance = dealers_chance * cards_chance
            if opponent.peeks:  # A blackjack would end the round.
                chance *= 1 - shoe.without(*dealers, *cards).chance(opponent.blackjack_card)
            if rules.max_hands > 1 and cards[0] == cards[1]:
                hand = Situation.against(Holds.PAIR, cards[0], shown)
            else:
                hand = Situation.of_total(holding, shown)
            dealt[hand][seen] += chance
            charted = cells.get(hand, _HIT)[0]
            if charted is Action.HIT and not holding.is_blackjack:
                hitting[holding][seen] += chance
            elif charted is Action.SPLIT and rules.max_hands > 2:
                drawn[hand][seen.plus(tilt.tags[cards[0] - 1])] += 2 * chance * shoe.chance(cards[0])
    chances = {value: shoe.chance(value) for value in shoe.values}
    while hitting:
        shorter, hitting = hitting, defaultdict(_no_ways)
        for holding, value in product(shorter, chances):
            longer = holding.plus([value])
            if not may_draw(longer, rules.max_cards):
                continue
            hand = Situation.of_total(longer, shown)
            hits_again = cells.get(hand, _HIT)[-1] is Action.HIT
            for before, chance_before in shorter[holding].items():
                seen, chance = before.plus(tilt.tags[value - 1]), chance_before * chances[value]
                if chance > _TOO_RARE:
                    drawn[hand][seen] += chance
                    if hits_again:
                        hitting[longer][seen] += chance
    return dealt, drawn


def _no_ways() -> Ways:
    return defaultdict(float)
