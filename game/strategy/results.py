"""Charts as plain data, which can be shown without loading the solver."""

from dataclasses import dataclass

from game.engine.enums import Action
from game.strategy.advice import Holds
from game.strategy.model import Holding

# Actions in order of preference, ending in hit or stand: take the first that is legal.
Cell = tuple[Action, ...]
# By total, or by a pair's value with an ace as 1, and then by what the dealer shows.
Grid = dict[int, dict[Holding, Cell]]


@dataclass(frozen=True)
class Chart:
    # The up cards from 2 to ace, or with an open hole card the dealer's hard totals and then the soft.
    columns: tuple[Holding, ...]
    hard: Grid
    soft: Grid
    pairs: Grid  # Empty where there is no split.
    # For a hand one card short of the cap, where the next card ends it or makes a Charlie. Empty with no cap.
    last_hard: Grid
    last_soft: Grid

    def grid_for(self, holds: Holds) -> Grid:
        return {Holds.HARD: self.hard, Holds.SOFT: self.soft, Holds.PAIR: self.pairs}[holds]
