"""The solver and the simulators. `against` sets two of them beside an earlier release."""

from collections import deque
from collections.abc import Callable, Iterator
from statistics import median, quantiles
from time import perf_counter, process_time

from game.engine.enums import Action
from game.engine.rules import TABLES
from game.engine.view import View
from game.strategy.bankroll import simulation as bankroll
from game.strategy.bankroll.scenario import Scenario
from game.strategy.chart import chart_for
from game.strategy.coach import advise
from game.strategy.edge import table_edge
from game.strategy.index_derivation import indices_for
from game.strategy.roster import BotKind
from game.strategy.simulator import play_stretch, simulate
from game.strategy.systems import read_system
from tools.benchmark.cold import in_a_new_process
from tools.benchmark.memory import megabytes

RULES = TABLES["casino"]
STRETCHES = 3
ROUNDS = 100_000
ARRAY_TURNS = 3
ARRAY_ROUNDS = 50_000_000


def figures() -> Iterator[tuple[str, str, str]]:
    for what, derive in (("chart", chart_for), ("exact edge", table_edge)):
        seconds = in_a_new_process(_seconds, derive, RULES)
        yield f"Deriving the {what} for `casino`, once", f"{seconds:.2f} s", "none"
    for name in ("hi-lo", "ko", "zen"):
        seconds = in_a_new_process(_seconds, indices_for, RULES, read_system(name))
        yield f"Deriving the `{name}` indices for `casino`, once", f"{seconds:.2f} s", "none"

    times = in_a_new_process(_advice_times)
    measured = f"median {median(times):.2f} ms, 99th percentile {quantiles(times, n=100)[-1]:.1f} ms"
    yield f"Exact advice over {len(times):,} six-deck decisions", measured, "none"

    rate = ROUNDS / in_a_new_process(_seconds, _play_rounds, ROUNDS)
    yield "`simulate` at `casino`, rounds a second on one core", f"{rate:,.0f}", "none"

    # They take turns, so that all three meet the same load on the machine.
    turns = [[in_a_new_process(_arrays, hands) for hands in (1, 2, 3)] for _ in range(ARRAY_TURNS)]
    rates = [median(rate for rate, _ in runs) for runs in zip(*turns, strict=True)]
    peaks = [peak for turn in turns for _, peak in turn]
    measured = ", ".join(f"{rate / 1e6:.1f}" for rate in rates)
    yield "`bankroll` on 1, 2 and 3 hands, million rounds a second on one core", measured, "none"
    yield "`bankroll`, the cost of two hands against one", f"{rates[0] / rates[1]:.2f} times", "at most 2"
    yield "`bankroll`, peak memory", f"{max(peaks):.0f} MB", "under 300 MB"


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


def _arrays(hands: int) -> tuple[float, float]:
    """Give the rounds a second once the chart is known, and the peak of memory."""
    chart_for(RULES)
    stretches = bankroll.simulate(Scenario(RULES, hands=((0, hands),)), ARRAY_ROUNDS, seed=1)
    return ARRAY_ROUNDS / _seconds(list, stretches), megabytes("VmHWM")
