"""The odds, worked out ahead of need. The solver is imported late because NumPy is slow to load."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from game.engine.enums import Phase
from game.engine.game import Game
from game.engine.rules import Rules
from game.engine.state import State
from game.engine.view import View
from game.host.worker import Job, Worker
from game.strategy.advice import Advice

if TYPE_CHECKING:
    from game.strategy.bots import Decision
    from game.strategy.chart import Chart

T = TypeVar("T")


class Thinker:
    """Whole tables have a worker of their own, so that no decision queues behind one."""

    def __init__(self, background: bool) -> None:
        self._background = background
        self._decisions = Worker("decisions", background)
        self._tables = Worker("tables", background)
        self._polled = False
        self._charts: dict[Rules, Job[Chart]] = {}
        self._edges: dict[Rules, Job[float]] = {}
        self.advice: Job[Advice | None] | None = None
        self.decision: Job[Decision] | None = None
        self.bets: Job[dict[int, int]] | None = None
        self.held: tuple[Job[Any], Callable[[], None]] | None = None

    def consider(self, state: State, view: View) -> None:
        """Start on whatever this table needs next. `state` must not change afterwards."""
        self._forget()
        if view.human_to_act:
            self.advice = self._decisions.prepare(partial(_advise, view))
        elif view.decider is not None:
            self.decision = self._decisions.prepare(partial(_decide, view, view.decider))
        elif view.phase is not Phase.OVER:
            self.bets = self._decisions.prepare(partial(_choose_bets, state))

    def warm_up(self) -> None:
        self._decisions.prepare(_import_solver)

    def is_ready(self, job: Job[Any]) -> bool:
        """Without a worker nothing is gained by asking again later."""
        self._start()
        return job.done or not self._background

    def once_ready(self, job: Job[Any] | None, move: Callable[[], None]) -> None:
        """Make the move now, or at the first poll after the job is done unless the table changes first."""
        if job is None or self.is_ready(job):
            move()
        elif self.held is None:
            self.held = (job, move)

    def chart(self, rules: Rules) -> Job["Chart"]:
        return self._once(self._charts, rules, _chart)

    def edge(self, rules: Rules) -> Job[float]:
        return self._once(self._edges, rules, _edge)

    def poll(self) -> None:
        # Working ahead begins with the second frame, so that loading NumPy cannot delay the first.
        if self._polled:
            self._start()
        self._polled = True
        self._decisions.check()
        self._tables.check()
        if self.held and self.held[0].done:
            move, self.held = self.held[1], None
            move()

    def wait(self) -> None:
        self._decisions.wait()
        self._tables.wait()

    def close(self) -> None:
        self._forget()
        jobs: list[Job[Any]] = [*self._charts.values(), *self._edges.values()]
        for job in jobs:
            job.wanted = False
        self._decisions.stop()
        self._tables.stop()

    def _start(self) -> None:
        self._decisions.start()
        self._tables.start()

    def _once(self, jobs: dict[Rules, Job[T]], rules: Rules, work: Callable[[Rules], T]) -> Job[T]:
        if rules not in jobs:
            jobs[rules] = self._tables.prepare(partial(work, rules))
        return jobs[rules]

    def _forget(self) -> None:
        for job in (self.advice, self.decision, self.bets):
            if job:
                job.wanted = False
        self.advice = self.decision = self.bets = self.held = None


def _import_solver() -> None:
    import game.strategy.coach  # noqa: F401


def _advise(view: View) -> Advice | None:
    if len(view.legal) < 2:
        return None
    from game.strategy.coach import advise

    return advise(view)


def _decide(view: View, seat: int) -> "Decision":
    from game.strategy.bots import decide

    return decide(view, seat)


def _choose_bets(state: State) -> dict[int, int]:
    """The bots' bets on the table as it will be once cleared."""
    if state.rules.pot or not any(seat.bot for seat in state.seats):
        return {}
    from game.strategy.bots import choose_bet

    game = Game(state.copy())
    game.next_round()
    view = game.view()
    # Whims follow from the seed and the round, so a save needs no more to keep the same future.
    return {
        index: choose_bet(view, index, Random(f"whim {state.shoe.seed} {state.round} {index}"))
        for index, seat in enumerate(view.seats)
        if seat.bot and seat.limits[1]
    }


def _chart(rules: Rules) -> "Chart":
    from game.strategy.chart import chart_for

    return chart_for(rules)


def _edge(rules: Rules) -> float:
    from game.strategy.edge import table_edge

    return table_edge(rules)
