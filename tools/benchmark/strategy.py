"""The solver over decisions from real six-deck play, and the simulator."""

from collections.abc import Iterator
from statistics import median, quantiles
from time import perf_counter, process_time

from game.engine.enums import Action
from game.engine.rules import TABLES
from game.engine.view import View
from game.strategy.chart import chart_for
from game.strategy.coach import advise
from game.strategy.roster import BotKind
from game.strategy.simulator import play_stretch, simulate

STRETCHES = 8
ROUNDS = 50_000


def figures() -> Iterator[tuple[str, str, str]]:
    rules = TABLES["casino"]
    start = perf_counter()
    chart_for(rules)
    yield "Deriving the chart for `casino`, once", f"{perf_counter() - start:.2f} s", "none"

    times = []

    def time_advice(view: View, action: Action) -> None:
        if Action.INSURE not in view.legal:
            start = perf_counter()
            advise(view)
            times.append((perf_counter() - start) * 1000)

    for number in range(STRETCHES):
        play_stretch(rules, BotKind.BOOK, 1, number, time_advice)
    what = f"Exact advice over {len(times):,} six-deck decisions"
    yield f"{what}, median", f"{median(times):.2f} ms", "at most 0.75 ms"
    yield f"{what}, 99th percentile", f"{quantiles(times, n=100)[-1]:.1f} ms", "at most 15 ms"

    start = process_time()
    *_, tally = simulate(rules, BotKind.BOOK, ROUNDS, seed=1)
    rate = tally.rounds / (process_time() - start)
    yield "`book` at `casino`, rounds a second on one core", f"{rate:,.0f}", "at least 10,000"
