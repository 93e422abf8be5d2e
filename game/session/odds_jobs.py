"""The odds that a session needs, as futures. Each job names the solver itself, so a worker loads it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from random import Random
from typing import Any, TypeVar

from msgspec import structs

from game.engine.enums import Phase
from game.engine.game import Game
from game.engine.rules import Rules
from game.engine.state import State
from game.engine.view import View
from game.modes.drills.examples import advise_cell
from game.strategy import solver
from game.strategy.advice import Advice, Situation
from game.strategy.index_plays import IndexPlay
from game.strategy.remarks import Rationale
from game.strategy.results import Chart
from game.strategy.systems import HI_LO, System
from game.workers import InlineExecutor, Progress, make_worker

T = TypeVar("T")
Indices = tuple[System, Sequence[IndexPlay]]


class OddsJobs:
    """Charts and edges each have a worker of their own, so that no decision queues behind one."""

    def __init__(
        self, background: bool = False, indices: Callable[[View], Indices] = lambda view: (HI_LO, ())
    ) -> None:
        self._indices = indices  # Gives the plays of whoever must decide, if they are ready.
        self._decisions = make_worker("decisions", background)
        self._tables = make_worker("tables", background)
        self._edges = make_worker("edges", background)
        self._subject: object = None
        self._job: Future[Any] | None = None

    def advice(self, view: View) -> Future[Advice | None]:
        system, plays = self._indices(view)
        return self._about((view, system, plays), lambda: _advise(view, system, plays))

    def decision(self, view: View) -> Future[Rationale]:
        return self._about(view, lambda: solver.decide(view))

    def bets(self, state: State, view: View) -> Future[dict[int, int]]:
        """The bots' next bets, by seat. `state` must not change afterwards."""
        if view.rules.pot or view.in_round or view.phase is Phase.OVER or len(view.humans) == len(view.seats):
            return InlineExecutor().submit(dict)
        return self._about((state.shoe.seed, view), lambda: _choose_bets(state))

    def chart(self, rules: Rules) -> Future[Chart]:
        return self._tables.submit(lambda: solver.chart_for(rules))

    def cell_advice(self, rules: Rules, cell: Situation, cards: int) -> Future[Advice | None]:
        return self._tables.submit(advise_cell, rules, cell, cards)

    def edge(self, rules: Rules, progress: Progress | None = None) -> Future[float]:
        return self._edges.submit(lambda: solver.table_edge(rules, progress=progress))

    def work_out(self, work: Callable[[], T]) -> Future[T]:
        """Any long job of a mode's own, such as par."""
        return self._tables.submit(work)

    def between_rounds(self, work: Callable[[], T]) -> Future[T]:
        """A job that the player waits for. No decision is open, so that worker is free."""
        return self._decisions.submit(work)

    def work_ahead(self, state: State, view: View) -> None:
        """Start on whatever this table needs next."""
        if self._job is None:
            self._job = self._decisions.submit(lambda: solver.advise)  # Loads it before the deal.
        if view.human_to_act:
            self.advice(view)
        elif view.bot_to_act:
            self.decision(view)
        else:
            self.bets(state, view)

    def close(self) -> None:
        for worker in (self._decisions, self._tables, self._edges):
            worker.shutdown(wait=False, cancel_futures=True)

    def _about(self, subject: object, work: Callable[[], T]) -> Future[T]:
        """A table at rest has one question open, so only the latest job is kept."""
        if self._job is None or subject != self._subject:
            if self._job:
                self._job.cancel()
            self._subject, self._job = subject, self._decisions.submit(work)
        return self._job


def _advise(view: View, system: System, indices: Sequence[IndexPlay]) -> Advice | None:
    if len(view.legal) < 2:
        return None
    advice = solver.advise(view)
    return structs.replace(advice, call=solver.count_call(indices, view, system)) if advice else None


def _choose_bets(state: State) -> dict[int, int]:
    """The bots' bets on the table as it will be once cleared."""
    game = Game(state.copy())
    game.next_round()
    view = game.view()
    # Whims follow from the seed and the round, so a save needs no more to keep the same future.
    return {
        index: solver.choose_bet(view, index, Random(f"whim {state.shoe.seed} {state.round} {index}"))
        for index, seat in enumerate(view.seats)
        if seat.bot and seat.limits[1]
    }
