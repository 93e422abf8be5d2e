"""The solver and the simulators. They work beside the frames, so they have no target."""

from collections import deque
from collections.abc import Callable, Iterator
from statistics import median, quantiles
from time import perf_counter, process_time

from game.engine.enums import Action
from game.engine.rules import TABLES, Rules
from game.engine.view import View
from game.strategy.bankroll import simulation as bankroll
from game.strategy.bankroll.scenario import Scenario
from game.strategy.chart import chart_for
from game.strategy.coach import advise
from game.strategy.edge import table_edge
from game.strategy.index_derivation import indices_for
from game.strategy.roster import BotKind
from game.strategy.simulator import play_stretch, simulate
from game.strategy.systems import HI_LO
from tools.benchmark.cold import in_a_new_process

RULES = TABLES["casino"]
STRETCHES = 3
ROUNDS = 100_000
ARRAY_ROUNDS = 5_000_000


def figures() -> Iterator[tuple[str, str, str]]:
    for what, derive in (("chart", chart_for), ("exact edge", table_edge), ("indices", _indices)):
        seconds = in_a_new_process(_seconds, derive, RULES)
        yield f"Deriving the {what} for `casino`, once", f"{seconds:.2f} s", "none"

    times = in_a_new_process(_advice_times)
    measured = f"median {median(times):.2f} ms, 99th percentile {quantiles(times, n=100)[-1]:.1f} ms"
    yield f"Exact advice over {len(times):,} six-deck decisions", measured, "none"

    for what, play, count in (
        ("`simulate` at `casino`, rounds", _play_rounds, ROUNDS),
        ("`bankroll` at `casino`, rounds", _play_arrays, ARRAY_ROUNDS),
    ):
        rate = count / in_a_new_process(_seconds, play, count)
        yield f"{what} a second on one core, over the first {count:,}", f"{rate:,.0f}", "none"


def _indices(rules: Rules) -> None:
    indices_for(rules, HI_LO)


def _seconds(work: Callable[..., object], *arguments: object) -> float:
    start = process_time()
    work(*arguments)
    return process_time() - start


def _advice_times() -> list[float]:
    times = []

    def time_advice(view: View, action: Action) -> None:
        if Action.INSURE not in view.legal:
            start = perf_counter()  # The processor's clock is too coarse on Windows.
            advise(view)
            times.append(1000 * (perf_counter() - start))

    for number in range(STRETCHES):
        play_stretch(RULES, BotKind.BOOK, 1, number, time_advice)
    return times


def _play_rounds(count: int) -> None:
    deque(simulate(RULES, BotKind.BOOK, count, seed=1), maxlen=0)


def _play_arrays(count: int) -> None:
    deque(bankroll.simulate(Scenario(RULES), count, seed=1, jobs=1), maxlen=0)
