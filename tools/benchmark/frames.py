"""What a moving frame costs at 1080p, on the busiest screens."""

import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median, quantiles
from typing import TypeVar

from game.engine.enums import Action
from game.modes.hustle.moves import hustle_in
from game.modes.hustle.shifts import SHIFTS
from game.modes.night.content import ROOMS
from game.progress.night_ranks import par_night
from tools.benchmark.cold import in_a_new_process
from tools.driver import Driver
from tools.tours.between_rooms import arrange, night_of
from tools.tours.hustle_table import FIVE_STAND, enter_shift
from tools.tours.night_table import (
    CODE,
    FAR_TARGETS,
    ONE_SWAP_AWAY,
    POLISHED_BUILD,
    enter_with_polished_build,
)
from tools.tours.plan import play_some_rounds

T = TypeVar("T")

ROUNDS = 2
PLAN_FRAMES = 300
FULL_HD = (1920, 1080)
TABLE = "new casino seats=bot:counter,bot:oracle,Alex,bot:book,bot:rookie seed=1"


def figures() -> Iterator[tuple[str, str, str]]:
    for what, play in (
        ("five seats being dealt to and paid", _table_costs),
        ("swaps and scoring, with five polished charms firing", _scoring_costs),
        ("a hustle's five guests, with a swap that brings the pit boss near", _hustle_costs),
        ("the plan's page as it refines", _plan_costs),
    ):
        costs = in_a_new_process(in_a_window, play)
        measured = f"median {median(costs):.1f} ms, 99th percentile {quantiles(costs, n=100)[-1]:.1f} ms"
        yield f"{len(costs):,} frames of {what}, at 1080p", measured, "99% under 16 ms"


def in_a_window(play: Callable[[Driver], Iterator[T]]) -> list[T]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Driver(Path(folder), FULL_HD, background=True, coach="always") as driver,
    ):
        driver.frame_seconds = 1 / 60
        return list(play(driver))


def _table_costs(driver: Driver) -> Iterator[float]:
    """Only frames in which something on the table moves are counted."""
    driver.run(TABLE)
    driver.wait(1)
    while driver.view.round < ROUNDS or driver.view.in_round or driver.table.busy:
        if driver.loop.at_rest:
            legal = driver.view.legal
            driver.post_key("n" if Action.DECLINE in legal else "s" if legal else "space")
        cost = timed_frame(driver)
        if driver.table.table_view.tabletop.moving:
            yield cost


def _scoring_costs(driver: Driver) -> Iterator[float]:
    """Three hands that a swap and a double win. The last is a jackpot, which clears the room."""
    enter_with_polished_build(driver)
    par_night(driver.host.odds, CODE).result()
    for targets in (FAR_TARGETS, FAR_TARGETS, (1,) * ROOMS):
        arrange(driver, targets=targets)
        driver.run(ONE_SWAP_AWAY)
        for move in ("swap 1", "double"):
            driver.wait(0.5)
            driver.start(move)
            while not driver.loop.at_rest:
                yield timed_frame(driver)
        score = night_of(driver).last
        assert score and {firing.charm for firing in score.firings} >= set(POLISHED_BUILD)


def _hustle_costs(driver: Driver) -> Iterator[float]:
    """Two whole rounds of the last shift, in a room that darkens. The first has a swap."""
    enter_shift(driver, SHIFTS)
    driver.host.records.hustles.par(hustle_in(driver.table.game.mode).code).result()
    for choice in ("w", "r"):
        driver.run(FIVE_STAND)
        driver.app.toasts.clear()
        key: str | None = "space"
        while key:
            driver.wait(0.5)
            driver.post_key(key)
            yield timed_frame(driver)
            while not driver.loop.at_rest:
                yield timed_frame(driver)
            legal = driver.view.legal
            key = choice if Action.REVEAL in legal else "s" if legal else None


def _plan_costs(driver: Driver) -> Iterator[float]:
    driver.run("scene plan")
    play_some_rounds(driver)
    driver.press("x")
    for _ in range(PLAN_FRAMES):
        yield timed_frame(driver)


def timed_frame(driver: Driver) -> float:
    """Give the milliseconds that one frame takes."""
    started = time.perf_counter()
    driver.tick()
    cost = time.perf_counter() - started
    # In real time, so that the odds and the saves are worked on beside the frames as they are in play.
    time.sleep(max(0, driver.frame_seconds - cost))
    return 1000 * cost
