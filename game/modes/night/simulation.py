"""Many nights by one computer player. Each has a code that follows from the seed and its number."""

from collections.abc import Generator, Sequence
from functools import partial
from statistics import median, quantiles
from typing import NamedTuple

from game.modes.night.codes import Code
from game.modes.night.content import FIRST_CHARACTER, ROOMS, Tier
from game.modes.night.players.player import Player
from game.modes.night.state import NightState
from game.strategy.parallel import in_order


class Outcome(NamedTuple):
    cleared: bool
    hands: int  # Before dawn.
    score: int

    @classmethod
    def of(cls, night: NightState) -> "Outcome":
        hands = sum(room.hands for room in night.cleared[:ROOMS]) if night.is_won else night.hands_played
        return cls(night.is_won, hands, night.score)


class Figures(NamedTuple):
    nights: int
    cleared: float  # A share of them.
    hands: float  # These three are medians.
    score: float
    cleared_hands: float | None
    winning_scores: list[int] | None  # The 10th, 50th and 90th percentiles.

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> "Figures":
        won = [night for night in outcomes if night.cleared]
        return cls(
            nights=len(outcomes),
            cleared=len(won) / len(outcomes),
            hands=median(night.hands for night in outcomes),
            score=median(night.score for night in outcomes),
            cleared_hands=median(night.hands for night in won) if won else None,
            winning_scores=_percentiles([night.score for night in won]) if won else None,
        )


def simulate_nights(
    player: Player, tier: Tier, seed: int, jobs: int = 1, character: str = FIRST_CHARACTER, rung: int = 0
) -> Generator[Outcome, None, None]:
    """Yield night after night, the same ones however many processes play them. Close this to stop."""
    Code.numbered(tier, "", character, rung)  # A bad choice is refused here, and not in a worker.
    return in_order(partial(_play, player, tier, character, rung, seed), jobs)


def _play(player: Player, tier: Tier, character: str, rung: int, seed: int, number: int) -> Outcome:
    return Outcome.of(player.play(Code.numbered(tier, f"{seed} {number}", character, rung)))


def _percentiles(scores: list[int]) -> list[int]:
    tenths = quantiles(scores, n=10, method="inclusive") if len(scores) > 1 else scores * 9
    return [round(tenths[place]) for place in (0, 4, 8)]
