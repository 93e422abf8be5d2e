"""Measure the night's balance: each tier by kind of player, or with `charms`, what each charm is worth."""

import sys
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from statistics import mean, median

from game.modes.night.codes import Code
from game.modes.night.content import Tier, content
from game.modes.night.night import Night
from game.modes.night.players.player import Bets, Player
from game.modes.night.state import Stage

PLAYERS = {
    Tier.TOURIST: (Player(), Player(0.15), Player(0.35), Player(draws_to_17=True)),
    Tier.REGULAR: (Player(), Player(0.05), Player(0.15)),
    Tier.SHARK: (Player(), Player(bets=Bets.MIN), Player(bets=Bets.MAX), Player(0.05)),
}
# Charms are tried where a night is most in doubt, and where slips happen.
CHARM_TIER, CHARM_PLAYER = Tier.REGULAR, Player(0.05)


def main(arguments: Sequence[str]) -> None:
    count = next((int(word) for word in arguments if word.isdecimal()), 1000)
    with ProcessPoolExecutor() as pool:
        (_charms if "charms" in arguments else _tiers)(pool, count)


def _tiers(pool: Executor, count: int) -> None:
    print("tier     player        cleared  past room 2  hands when cleared")
    for tier, players in PLAYERS.items():
        for player in players:
            nights = _nights(pool, tier, player, count)
            won = [night.hands_played for night in nights if night.stage is Stage.WON]
            name = "draws to 17" if player.draws_to_17 else f"{player.slips:.2f} {player.bets}"
            past_two = mean(len(night.cleared) >= 2 for night in nights)
            print(f"{tier:8} {name:12} {len(won) / count:8.1%} {past_two:12.1%} {median(won or [0]):19}")


def _charms(pool: Executor, count: int) -> None:
    print("held from the start  cleared")
    for charm in (None, *content().charms):
        nights = _nights(pool, CHARM_TIER, CHARM_PLAYER, count, charm)
        print(
            f"{charm or 'nothing':20} {mean(night.stage is Stage.WON for night in nights):7.1%}", flush=True
        )


def _nights(pool: Executor, tier: Tier, player: Player, count: int, charm: str | None = None) -> list[Night]:
    codes = [Code.numbered(tier, f"balance {number}") for number in range(count)]
    return list(pool.map(partial(player.play, charms=[charm] if charm else []), codes, chunksize=20))


if __name__ == "__main__":
    main(sys.argv[1:])
