"""What each index play is worth to a counter, alone at a table that is dealt to its cut card.

The bet goes by the count before the round, and the play by the count once the hand's own cards are seen.
In few decks these are far apart, so each hand is followed from every depth and running count.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.engine.cards import DECK
from game.engine.enums import Action
from game.engine.rules import Rules
from game.strategy.advice import Situation
from game.strategy.counting import TAGS
from game.strategy.hands import Floats
from game.strategy.index_plays import IndexPlay, play_at_count
from game.strategy.model import Pack

# Each action's value at the middle of each of some floored counts.
Curves = dict[Action, Floats]

TOP_BET = 8  # The counter bets a unit for each point of true count, from one up to this many.
_CARDS_A_ROUND = 5.4  # One seat's and the dealer's, on average.
_FEWEST_CARDS = 4
_NEGLIGIBLE = 1e-8


class Seen(NamedTuple):
    """The cards that a round has shown so far, as a counter takes them in."""

    cards: int = 0
    running: int = 0

    def plus(self, values: Sequence[int]) -> "Seen":
        return Seen(self.cards + len(values), self.running + sum(TAGS[value - 1] for value in values))


# The chance, in a round off a full shoe, of coming to a hand with each lot of cards seen.
Ways = Mapping[Seen, float]


class Decision(NamedTuple):
    """A hand with one set of choices."""

    hand: Situation
    curves: Curves
    counts: range  # Those of the curves.
    charted: Action
    ways: Ways


def gains(rules: Rules, plays: Iterable[IndexPlay], decisions: Iterable[Decision]) -> dict[IndexPlay, float]:
    """Credit each departure from the chart to the index that calls for it, in units per 100 rounds."""
    shoe, found = Pack.full(rules), dict.fromkeys(plays, 0.0)
    by_hand = defaultdict(list)
    for play in found:
        by_hand[play.hand].append(play)
    for hand, curves, counts, charted, ways in decisions:
        if not (ways and by_hand[hand]):
            continue
        stakes, offsets = np.array(list(ways.values())) @ np.stack(
            [_stakes(shoe, rules.penetration, seen, counts) for seen in ways], axis=1
        )
        for place, count in enumerate(counts):
            action, decider = play_at_count(by_hand[hand], charted, curves, count)
            if decider and action is not charted:
                lead = curves[action] - curves[charted]
                gain = stakes[place] * lead[place] + offsets[place] * np.gradient(lead)[place]
                found[decider] += 100 * float(gain)
    return found


def centred_tags(shoe: Pack) -> tuple[Floats, float]:
    """Give each value's tag less the shoe's mean tag, and their variance."""
    tags = np.array(TAGS) - _mean_tag(shoe)
    return tags, float(np.average(tags**2, weights=shoe.counts))


def _mean_tag(shoe: Pack) -> float:
    return float(np.average(TAGS, weights=shoe.counts))


@lru_cache(maxsize=256)
def _stakes(shoe: Pack, penetration: float, seen: Seen, counts: range) -> Floats:
    """Give two rows: the units at stake at each floored count once these cards are seen, and those units
    times how far the count lies from the middle of its step. The first and last step take all beyond.
    """
    left, running, shares = _round_starts(shoe, penetration)
    before = len(DECK) * running / left
    shift = seen.running - seen.cards * _mean_tag(shoe)
    after = len(DECK) * (running + shift) / np.maximum(left - seen.cards, 1)
    # A high count deals more high cards. The second term keeps the chances of all hands adding up to one.
    variance = centred_tags(shoe)[1]
    tilt = before / (len(DECK) * variance)
    likelihood = np.exp(-shift * tilt - seen.cards * variance * tilt**2 / 2)
    stakes = shares * likelihood * np.floor(before).clip(1, TOP_BET)
    steps = np.floor(after).clip(counts[0], counts[-1]).astype(int)
    rows = stakes, stakes * (after - steps - 0.5)
    return np.array([np.bincount(steps - counts[0], row, len(counts)) for row in rows])


@lru_cache(maxsize=1)
def _round_starts(shoe: Pack, penetration: float) -> tuple[Floats, Floats, Floats]:
    """List how a round can begin: the cards left, the running count less its drift, and the share of rounds.

    At any depth the running count is a whole number, spread normally.
    """
    gone = np.arange(_FEWEST_CARDS, int(penetration * shoe.size) + 1)[:, None]
    drift = _mean_tag(shoe) * gone
    variance = centred_tags(shoe)[1] * gone * (shoe.size - gone) / (shoe.size - 1)
    reach = 5 * int(np.sqrt(variance.max(initial=0)) + 1)
    running = np.arange(-reach, reach + 1) + (drift.round() - drift)
    chances = np.exp(-(running**2) / (2 * variance))
    rounds = chances / chances.sum(axis=1, keepdims=True) / _CARDS_A_ROUND
    likely = rounds > _NEGLIGIBLE
    left = np.broadcast_to(shoe.size - gone, rounds.shape)
    # Every shoe also has one round off the top.
    shares = np.append(rounds[likely], 1.0)
    return np.append(left[likely], shoe.size), np.append(running[likely], 0.0), shares / shares.sum()
