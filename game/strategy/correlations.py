"""How closely a system's tags follow what each card is worth, to the bet and to insurance."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.engine.rules import Rules
from game.strategy.edge import effects_of_removal
from game.strategy.model import TEN, VALUES, Pack
from game.strategy.systems import System

_NO_VARIANCE = 1e-18


class Correlations(NamedTuple):
    """Each is from −1 to 1. It is 0 where the tags, or the cards' effects, are all alike."""

    betting: float
    insurance: float


def correlations(rules: Rules, system: System) -> Correlations:
    deck, effects = Pack.full(rules).deck, effects_of_removal(rules)
    return Correlations(
        betting=_correlation(system.tags, [effects.get(value, 0.0) for value in VALUES], deck),
        # Any card but a ten helps insurance equally by leaving.
        insurance=_correlation(system.tags, [value != TEN for value in VALUES], deck),
    )


def _correlation(tags: Sequence[float], effects: Sequence[float], deck: Sequence[int]) -> float:
    (of_tags, shared), (_, of_effects) = np.cov(tags, effects, fweights=deck)
    if min(of_tags, of_effects) < _NO_VARIANCE:
        return 0.0
    return float(np.clip(shared / np.sqrt(of_tags * of_effects), -1, 1))
