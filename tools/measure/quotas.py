"""Print how often a dealer earns each star: `python -m tools.measure.quotas [TABLE]...`."""

import sys
from collections.abc import Sequence
from random import Random

from game.engine.enums import Phase
from game.engine.game import Game
from game.engine.rules import TABLES, Rules
from game.engine.state import State
from game.modes.quota import STARS, targets
from game.modes.shift import SHIFT_ROUNDS
from game.strategy.bots import PLAYERS, choose_bet
from game.strategy.coach import advise
from game.strategy.roster import DIFFICULTIES, BotKind

SHIFTS = 300


def best_dealers_net(rules: Rules, kinds: Sequence[BotKind], seed: int) -> int:
    game = Game(State.new(rules, [(str(seat), kind) for seat, kind in enumerate(kinds)], seed, "Dealer"))
    whim = Random(seed)
    while game.state.round < SHIFT_ROUNDS and game.state.phase is not Phase.OVER:
        game.next_round()
        view = game.view()
        for index, seat in enumerate(view.seats):
            if seat.bet and not rules.pot:
                game.bet(choose_bet(view, index, whim), index)
        game.deal()
        while (view := game.view()).legal:
            if view.turn is not None:
                game.act(PLAYERS[kinds[view.turn]].play(view))
            else:
                advice = advise(view) if len(view.legal) > 1 else None
                game.act(advice.best if advice else view.legal[0])
    return game.state.dealer.net


def star_shares(rules: Rules, kinds: Sequence[BotKind], shifts: int) -> list[float]:
    """The share of first shifts that earn at least one star, two and three."""
    nets = [best_dealers_net(rules, kinds, seed) for seed in range(shifts)]
    stars = targets(rules, kinds, SHIFT_ROUNDS, rules.lowest_bet)
    return [sum(net >= target for net in nets) / shifts for target in stars]


def main() -> None:
    print("Table, opponents, and the share of shifts with at least 1 to", STARS, "stars")
    for table in sys.argv[1:] or TABLES:
        for level, kinds in DIFFICULTIES.items():
            shares = (f"{share:4.0%}" for share in star_shares(TABLES[table], kinds, SHIFTS))
            print(f"{table:10}{level:8}", *shares, flush=True)


if __name__ == "__main__":
    main()
