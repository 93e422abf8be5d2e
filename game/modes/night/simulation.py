"""Many nights by one computer player. Each has a code that follows from the seed and its number."""

from collections.abc import Generator, Sequence
from functools import partial
from statistics import median
from typing import NamedTuple

from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.modes.night.players import Player
from game.modes.night.state import Stage
from game.strategy.parallel import in_order


class Outcome(NamedTuple):
    cleared: bool
    hands: int
    score: int


class Figures(NamedTuple):
    nights: int
    cleared: float  # A share of them.
    hands: float  # This and the rest are medians.
    score: float
    cleared_hands: float | None

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> "Figures":
        won = [night.hands for night in outcomes if night.cleared]
        return cls(
            nights=len(outcomes),
            cleared=len(won) / len(outcomes),
            hands=median(night.hands for night in outcomes),
            score=median(night.score for night in outcomes),
            cleared_hands=median(won) if won else None,
        )


def simulate_nights(player: Player, tier: Tier, seed: int, jobs: int = 1) -> Generator[Outcome, None, None]:
    """Yield night after night, the same ones however many processes play them. Close this to stop."""
    return in_order(partial(_play, player, tier, seed), jobs)


def _play(player: Player, tier: Tier, seed: int, number: int) -> Outcome:
    night = player.play(Code.numbered(tier, f"{seed} {number}"))
    return Outcome(night.stage is Stage.WON, night.hands_played, night.score)
