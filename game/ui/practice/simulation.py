"""Keeps the array simulator going beside the frame, for as long as a screen keeps asking."""

from collections.abc import Callable
from concurrent.futures import Executor, Future

from game.engine.rules import Rules
from game.progress.index_cache import Plays
from game.strategy import solver
from game.strategy.bankroll.sums import Sums, added, rounds_in

ROUNDS = 100_000_000  # In one go.
_SEED = 1


class Simulation:
    """The worker is given one short stretch at a time. So the work stops by itself when nobody asks."""

    def __init__(
        self, worker: Executor, rules: Rules, fetch_indices: Callable[[], Future[Plays]] | None
    ) -> None:
        """With no `fetch_indices`, the seat plays the chart alone."""
        self.sums: Sums = {}
        self.wanted = ROUNDS
        self.stopped = False
        self._worker, self._rules, self._fetch_indices = worker, rules, fetch_indices
        self._indices: Future[Plays] | None = None
        self._stretch: Future[Sums] | None = None
        self._stretches = 0
        self._book: solver.Playbook | None = None  # Only the worker touches it.

    @property
    def running(self) -> bool:
        return not self.stopped and rounds_in(self.sums) < self.wanted

    @property
    def awaits_indices(self) -> bool:
        return self._indices is not None and not self._indices.done()

    def carry_on(self) -> None:
        """Resume, or set out on more rounds if all that were wanted are in."""
        self.stopped = False
        if not self.running:
            self.wanted += ROUNDS

    def advance(self) -> None:
        """Take in the stretch that has finished, if one has, and start the next."""
        if self._fetch_indices:
            self._indices = self._fetch_indices()
        if self.running and self._stretch and self._stretch.done():
            self.sums, self._stretch = added(self.sums, self._stretch.result()), None
        if self.running and self._stretch is None and not self.awaits_indices:
            self._stretch = self._worker.submit(self._play, self._stretches)
            self._stretches += 1

    def _play(self, number: int) -> Sums:
        indices = self._indices.result() if self._indices else ()
        self._book = self._book or solver.Playbook(self._rules, indices)
        return solver.play_stretch(self._book, _SEED, number)
