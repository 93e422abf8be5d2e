"""The solver over decisions from real six-deck play, and the simulators."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import median, quantiles
from time import perf_counter, process_time

from game.engine.enums import Action
from game.engine.rules import TABLES
from game.engine.view import View
from game.modes.night import rooms
from game.modes.night.content import Tier, content
from game.modes.night.players import Player
from game.modes.night.simulation import simulate_nights
from game.modes.night.state import SLOTS
from game.strategy.changes import changed_plays
from game.strategy.chart import chart_for
from game.strategy.coach import advise
from game.strategy.edge import table_edge
from game.strategy.index_derivation import indices_for
from game.strategy.roster import BotKind
from game.strategy.simulator import play_stretch, simulate

STRETCHES = 8
ROUNDS = 50_000
NIGHTS = 30
BUILDS = 100


def figures() -> Iterator[tuple[str, str, str]]:
    rules = TABLES["casino"]
    start = perf_counter()
    chart_for(rules)
    yield "Deriving the chart for `casino`, once", f"{perf_counter() - start:.2f} s", "none"

    for table in ("casino", "exposure"):
        start = process_time()
        indices_for(TABLES[table])
        yield f"Deriving the indices for `{table}`, once", f"{process_time() - start:.1f} s", "under 10 s"
    start = perf_counter()
    table_edge(TABLES["endless"])
    yield "The exact edge for `endless`, once", f"{(perf_counter() - start) * 1000:.1f} ms", "none"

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
    yield "`book` at `casino`, rounds a second on one core", f"{rate:,.0f}", "at least 25,000"

    slowest = max(_edge_times())
    yield "The edge and changed plays of a night's offer or door, slowest", f"{slowest:.0f} ms", "none"
    start = process_time()
    nights = list(islice(simulate_nights(Player(), Tier.REGULAR, seed=1), NIGHTS))
    rate = len(nights) / (process_time() - start)
    yield "`regular` nights a second on one core", f"{rate:.1f}", "at least 2"


def _edge_times() -> Iterator[float]:
    """Milliseconds for random rooms, each with a random build of the charms that change the rules."""
    random, every_room = Random(1), list(content().rooms.values())
    rule_charms = [charm for charm in content().charms.values() if charm.rules]
    for _ in range(BUILDS):
        room, charms = random.choice(every_room), random.sample(rule_charms, random.randint(1, SLOTS))
        start = perf_counter()
        rooms.edge_in(room, charms)
        changed_plays(rooms.rules_in(room, 1, charms[:-1]), rooms.rules_in(room, 1, charms))
        yield (perf_counter() - start) * 1000
