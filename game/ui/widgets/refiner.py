"""Keeps simulations going beside the frame, for as long as a screen keeps asking."""

from collections.abc import Mapping

from game.progress.forecasts import ROUNDS, Simulation
from game.ui.app import App

REFRESH_SECONDS = 0.5
LINGER_SECONDS = 0.3  # No work is started for a choice that is only stepped past.


class Refiner:
    """Call `follow` when the screen is built, and `step` after each frame."""

    def __init__(self, app: App) -> None:
        self.stopped = False
        self._app = app
        self._shares: Mapping[Simulation, float] = {}
        self._starts_at = self._shown_at = 0.0
        self._has_news = False

    @property
    def running(self) -> bool:
        return not self.stopped and not all(each.is_done for each in self._shares)

    def follow(self, shares: Mapping[Simulation, float]) -> None:
        """Share the time among these, in proportion. Other simulations than before start by themselves."""
        if shares != self._shares:
            self._shares, self.stopped = shares, False
            self._starts_at, self._shown_at = self._app.time + LINGER_SECONDS, -REFRESH_SECONDS
            self._publish()

    def stop(self) -> None:
        self.stopped = True

    def carry_on(self) -> None:
        """Resume, or set out on more rounds if all that were wanted are in."""
        self.stopped = False
        if not self.running:
            for simulation in self._shares:
                simulation.wanted += ROUNDS

    def step(self) -> bool:
        """Say whether it is time to show new figures.

        Then no stretch is started, so the frame that shows them has the interpreter to itself.
        """
        now = self._app.time
        if not self.running or now < self._starts_at or any(each.is_busy for each in self._shares):
            return False
        unfinished = [each for each in self._shares if each.rounds_played < each.wanted]
        if not unfinished or (self._has_news and now >= self._shown_at + REFRESH_SECONDS):
            self._shown_at = now
            self._publish()
            return True
        min(unfinished, key=lambda each: each.rounds_played / self._shares[each]).advance()
        self._has_news = True
        return False

    def _publish(self) -> None:
        self._has_news = False
        for simulation in self._shares:
            simulation.publish()
