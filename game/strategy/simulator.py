"""One bot with a bottomless purse, playing through the real engine.

The rounds come in numbered stretches, each with a seed of its own, and are added up in order. So the
result depends on the seed alone, however many processes share the work.
"""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from math import sqrt
from random import Random

from game.engine.enums import IN_ROUND, Action
from game.engine.game import Game
from game.engine.rules import Rules
from game.engine.state import State
from game.engine.view import View
from game.strategy.bots import PLAYERS
from game.strategy.parallel import in_order
from game.strategy.roster import BotKind

# Short enough for a lively progress bar and a prompt stop, even with the slowest bot.
STRETCH = 500
_PURSE = 10**15

# The opening bet and the net of one round, in cents.
Outcome = tuple[int, int]
Watcher = Callable[[View, Action], None]


@dataclass(frozen=True)
class Totals:
    """Sums of whole cents, so that no rounding depends on how they were grouped."""

    rounds: int = 0
    bets: int = 0
    net: int = 0
    bets_squared: int = 0
    net_squared: int = 0
    products: int = 0

    def plus(self, rounds: list[Outcome]) -> "Totals":
        return Totals(
            self.rounds + len(rounds),
            self.bets + sum(bet for bet, _ in rounds),
            self.net + sum(net for _, net in rounds),
            self.bets_squared + sum(bet * bet for bet, _ in rounds),
            self.net_squared + sum(net * net for _, net in rounds),
            self.products + sum(bet * net for bet, net in rounds),
        )

    @property
    def edge(self) -> float:
        return self.net / self.bets

    @property
    def stderr(self) -> float:
        """The standard error of a ratio of two sums. One round shows no spread, and gives 0."""
        if self.rounds < 2:
            return 0.0
        edge = self.edge
        squares = self.net_squared - 2 * edge * self.products + edge * edge * self.bets_squared
        return sqrt(max(squares, 0.0) * self.rounds / (self.rounds - 1)) / self.bets


def simulate(
    rules: Rules, kind: BotKind, rounds: int, seed: int, jobs: int = 1
) -> Generator[Totals, None, None]:
    """Yield the totals so far, after each stretch. Close this to stop early."""
    play = partial(play_stretch, rules, kind, seed)
    jobs = min(jobs, rounds // STRETCH)
    totals = Totals()
    with closing(in_order(play, jobs)) as stretches:
        while totals.rounds < rounds:
            totals = totals.plus(next(stretches)[: rounds - totals.rounds])
            yield totals


def play_stretch(
    rules: Rules, kind: BotKind, seed: int, number: int, watch: Watcher | None = None
) -> list[Outcome]:
    """Play at least `STRETCH` rounds. `watch` is shown each decision.

    It ends with a shoe: stopping part-way would favour the early rounds, where a count tells least.
    """
    whim = Random(f"stretch {seed} {number}")
    bot = PLAYERS[kind]
    # The engine wants a human at a computer's table, so the bot sits in a human's seat.
    state = State.new(rules, [(kind, None)], int(whim.random() * 2**53))
    game, seat = Game(state), state.seats[0]
    seat.chips = _PURSE
    rounds: list[Outcome] = []
    while len(rounds) < STRETCH or (rules.decks and not state.shoe.is_past(rules.penetration)):
        # A pot's stake is not a bot's to choose, and a flat bet stands from the first round.
        if not rules.pot and not (bot.bets_flat and rounds):
            game.next_round()
            game.bet(bot.bet(game.view(), 0, whim), 0)
        house = state.dealer.net
        game.deal()
        while state.phase in IN_ROUND:
            view = game.view()
            action = bot.play(view)
            if watch:
                watch(view, action)
            game.act(action)
        rounds.append((seat.bet, house - state.dealer.net))
    return rounds
