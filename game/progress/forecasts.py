"""The simulations behind plans. Their rounds are kept while the program runs, and shared by like plans."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from functools import cached_property, partial

from msgspec import structs

from game.engine.rules import Rules
from game.progress.counting import Counting
from game.progress.index_cache import Plays
from game.strategy import solver
from game.strategy.bankroll.plan import Plan
from game.strategy.bankroll.scenario import Scenario
from game.strategy.bankroll.sums import Sums, added, rounds_in
from game.strategy.index_plays import IndexChoice
from game.workers import make_worker, mapped

ROUNDS = 100_000_000  # In one go.
ROUNDS_TO_JUDGE = 20_000_000  # With fewer, the wide margin would call for needlessly small bets.
_MOST_KEPT = 24
_SEED = 1

_Learnt = tuple[Rules, IndexChoice]  # Stands for a plan's index plays, which may not be derived yet.


class Simulation:
    """The worker is given one short stretch at a time. So the work stops by itself when nobody asks."""

    def __init__(
        self, worker: Executor, scenario: Scenario, fetch_plays: Callable[[], Future[Plays]] | None
    ) -> None:
        """`fetch_plays` gives the scenario's index plays, and is not called until a round is wanted."""
        self.sums: Sums = {}  # As of the last `publish`, so that a screen changes only when it means to.
        self.wanted = ROUNDS
        self.is_cancelled = False
        self._worker, self._scenario, self._fetch_plays = worker, scenario, fetch_plays
        self._plays: Future[Plays] | None = None
        self._stretch: Future[None] | None = None
        # Only the worker changes the rest.
        self._played: Sums = {}
        self._stretches = 0
        self._book: solver.Playbook | None = None

    @property
    def rounds_played(self) -> int:
        return rounds_in(self._played)

    @property
    def is_done(self) -> bool:
        return rounds_in(self.sums) >= self.wanted

    @property
    def is_busy(self) -> bool:
        """Whether a stretch is being played. It raises any fault that the last one met."""
        if self._stretch and self._stretch.done():
            finished, self._stretch = self._stretch, None
            finished.result()
        return self._stretch is not None

    @property
    def awaits_indices(self) -> bool:
        return self._plays is not None and not self._plays.done()

    def publish(self) -> None:
        self.sums = self._played

    def advance(self) -> None:
        """Start the next stretch, as soon as the index plays are known."""
        self.ask_for_plays()
        if not self.is_busy and not self.awaits_indices:
            self._stretch = self._worker.submit(self._play_stretch)

    def ask_for_plays(self) -> None:
        if self._fetch_plays and not self._plays:
            self._plays = self._fetch_plays()

    def play_up_to(self, rounds: int) -> Sums:
        """A job for the worker, after `ask_for_plays`."""
        while self.rounds_played < rounds and not self.is_cancelled:
            self._play_stretch()
        return self._played

    def _play_stretch(self) -> None:
        if self._book is None:
            plays = self._plays.result() if self._plays else ()
            self._book = solver.Playbook(structs.replace(self._scenario, indices=plays))
        self._played = added(self._played, solver.play_stretch(self._book, _SEED, self._stretches))
        self._stretches += 1


class Forecasts:
    def __init__(self, counting: Counting) -> None:
        self._counting = counting
        self._simulations: dict[tuple[Scenario, _Learnt | None], Simulation] = {}

    @cached_property
    def worker(self) -> Executor:
        """A thread even in text mode, as a job may be long."""
        return make_worker("bankroll", background=True)

    def of(self, plan: Plan) -> Simulation:
        """Results are kept by count, so no amount, and no sitting out, needs more rounds."""
        if not plan.rules.decks or plan.indices.played == 0:
            return self._simulation(plan.scenario(()))
        learnt = plan.table_rules, plan.indices
        return self._simulation(plan.scenario(()), learnt, partial(self.plays_of, plan))

    def plays_of(self, plan: Plan) -> Future[Plays]:
        """Those that its table's drill teaches, however deep the plan expects the shoe to be dealt.

        A pinned plan keeps the choice of indices that it was pinned with.
        """
        return mapped(self._counting.derived(plan.table_rules, plan.system), plan.indices.in_force)

    def of_chart(self, rules: Rules) -> Simulation:
        """One hand that plays the printed chart, to the cut card."""
        return self._simulation(Scenario(rules))

    def judge(self, plans: Sequence[Plan]) -> Future[list[Sums]]:
        """Play enough rounds of each plan to go by."""
        for plan in plans:
            plan.scenario(()).check()
        simulations = [self.of(plan) for plan in plans]
        for simulation in simulations:
            simulation.ask_for_plays()
        return self.worker.submit(lambda: [each.play_up_to(ROUNDS_TO_JUDGE) for each in simulations])

    def close(self) -> None:
        for simulation in self._simulations.values():
            simulation.is_cancelled = True
        if self._simulations:
            self.worker.shutdown(wait=False, cancel_futures=True)

    def _simulation(
        self,
        scenario: Scenario,
        learnt: _Learnt | None = None,
        fetch_plays: Callable[[], Future[Plays]] | None = None,
    ) -> Simulation:
        """The one that was asked for longest ago makes room."""
        kept, key = self._simulations, (scenario, learnt)
        kept[key] = kept.pop(key) if key in kept else Simulation(self.worker, scenario, fetch_plays)
        if len(kept) > _MOST_KEPT:
            del kept[next(iter(kept))]
        return kept[key]
