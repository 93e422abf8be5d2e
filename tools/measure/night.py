"""Print the night's balance: `python -m tools.measure.night NIGHTS [WORD]...`, for the rows with a word."""

import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from game.modes.night.codes import Code
from game.modes.night.content import FIRST_CHARACTER, ROOMS, RUNGS, Tier, content
from game.modes.night.night import Night
from game.modes.night.players.player import Bets, Picks, Player, Swaps
from game.modes.night.simulation import Figures, Outcome


class Row(NamedTuple):
    tier: Tier
    name: str
    player: Player
    character: str = FIRST_CHARACTER
    rung: int = 0
    after_hours: bool = False  # It changes only the scores.


def rows() -> list[Row]:
    return [
        Row(Tier.TOURIST, "slips 0.15, first", Player(0.15, picks=Picks.FIRST)),
        Row(Tier.TOURIST, "the same, no swaps", Player(0.15, picks=Picks.FIRST, swaps=Swaps.NEVER)),
        Row(Tier.TOURIST, "slips 0.35, first", Player(0.35, picks=Picks.FIRST)),
        Row(Tier.REGULAR, "sensible", Player(), after_hours=True),
        Row(Tier.REGULAR, "slips 0.05", Player(0.05)),
        Row(Tier.REGULAR, "first", Player(picks=Picks.FIRST)),
        Row(Tier.REGULAR, "no swaps", Player(swaps=Swaps.NEVER)),
        *(Row(Tier.SHARK, f"as {id}", Player(), id) for id in content().characters),
        Row(Tier.SHARK, "bets min", Player(bets=Bets.MIN)),
        Row(Tier.SHARK, "bets max", Player(bets=Bets.MAX)),
        Row(Tier.SHARK, f"rung {RUNGS}", Player(), rung=RUNGS),
    ]


def main(arguments: Sequence[str]) -> None:
    count, words = int(arguments[0]), arguments[1:]
    shark_wins: list[Night] = []
    with ProcessPoolExecutor() as pool:
        for row in rows():
            if not words or any(word in f"{row.tier} {row.name}" for word in words):
                codes = [Code.numbered(row.tier, f"1 {n}", row.character, row.rung) for n in range(count)]
                nights = list(pool.map(partial(row.player.play, after_hours=row.after_hours), codes))
                print(_line(row, nights), flush=True)
                shark_wins += [night for night in nights if night.is_won and row.tier is Tier.SHARK]
    if shark_wins:
        print(f"Of {len(shark_wins)} wins at shark:")
        print(
            "  commonest charms", Counter(id for night in shark_wins for id in night.charm_ids).most_common(5)
        )
        print("  builds", Counter(build for night in shark_wins for build in _builds(night)).most_common())


def _line(row: Row, nights: Sequence[Night]) -> str:
    figures = Figures.of([Outcome.of(night) for night in nights])
    tries = [room.attempts for night in nights for room in night.cleared[:ROOMS] if room.attempts > 1]
    second_tries = len(tries) + sum(not night.is_won and night.attempt.number > 2 for night in nights)
    commonest = Counter(id for night in nights if night.is_won for id in night.charm_ids).most_common(1)
    return (
        f"{row.tier:8}{row.name:20}cleared {figures.cleared:4.0%} in {figures.cleared_hands} hands,"
        f" second tries {tries.count(2)} of {second_tries}, scores {figures.winning_scores}, {commonest}"
    )


def _builds(night: Night) -> list[str]:
    """Those that two or more of its charms belong to."""
    counts = Counter(build for charm in night.charms for build in charm.builds)
    return [build for build, count in counts.items() if count > 1]


if __name__ == "__main__":
    main(sys.argv[1:])
