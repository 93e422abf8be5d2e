"""One bot with a bottomless purse, playing through the real engine.

The rounds come in numbered stretches, each with a seed of its own, and are added up in order. So the
result depends on the seed alone, however many processes share the work.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from math import sqrt
from random import Random

from game.engine.enums import IN_ROUND, Action
from game.engine.game import Game
from game.engine.rules import Rules
from game.engine.state import State
from game.engine.view import View
from game.strategy.bots import PLAYERS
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
    with closing(_in_parallel(play, jobs) if jobs > 1 else (play(number) for number in count())) as stretches:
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
        game.next_round()
        if not rules.pot:  # There the stake is not a bot's to choose.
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


def _in_parallel(play: Callable[[int], list[Outcome]], jobs: int) -> Generator[list[Outcome], None, None]:
    """Yield stretch after stretch, in order. Every system can spawn, so all of them do."""
    bystanders = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_start_worker)
    try:
        futures = (pool.submit(play, number) for number in count())
        with _ctrl_c_held():
            pending = deque(islice(futures, 2 * jobs))
        while True:
            yield pending.popleft().result()
            pending.append(next(futures))
    finally:
        with _ctrl_c_held():
            # Left to itself, the pool would first finish stretches that nobody is waiting for.
            for worker in set(multiprocessing.active_children()) - bystanders:
                worker.terminate()
            pool.shutdown()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put off Ctrl-C until the block ends. Workers that start inside it never hear it."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    # Ctrl-C goes to every process of the terminal, and it is for the parent to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Exit when the parent does, since one that is killed cannot dismiss its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
