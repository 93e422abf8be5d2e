"""What a frame costs at 1080p while five seats are dealt to and paid."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

from game.engine.enums import Action
from tools.driver import Driver

ROUNDS = 6
TABLE = "new casino seats=bot:counter,bot:oracle,Alex,bot:book,bot:rookie seed=1"


def figures() -> Iterator[tuple[str, str, str]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Driver(Path(folder), (1920, 1080), background=True, coach="always") as driver,
    ):
        driver.frame_seconds = 1 / 60
        driver.run(TABLE)
        driver.wait(1)
        costs = list(_frame_costs(driver))
        picture, surface = driver.picture(), driver.app.display.surface
        blits = []
        for _ in range(200):
            started = time.perf_counter()
            surface.blit(picture, (0, 0))
            blits.append(1000 * (time.perf_counter() - started))
    usual, blit = median(costs), median(blits)
    yield (
        "Median frame, five seats at 1080p",
        f"{usual:.1f} ms, {usual / blit:.1f} blits of {blit:.2f} ms",
        "at most 15 blits",
    )
    yield (
        f"99th percentile of {len(costs):,} such frames",
        f"{quantiles(costs, n=100)[-1]:.1f} ms",
        "under 16 ms",
    )


def _frame_costs(driver: Driver) -> Iterator[float]:
    """Only frames in which something on the table moves are counted."""
    while driver.view.round < ROUNDS or driver.view.in_round or driver.table.busy:
        if driver.loop.at_rest:
            legal = driver.view.legal
            driver.post_key("n" if Action.DECLINE in legal else "s" if legal else "space")
        started = time.perf_counter()
        driver.tick()
        cost = time.perf_counter() - started
        if driver.table.table_view.tabletop.moving:
            yield 1000 * cost
        # In real time, so that the odds and the saves are worked on beside the frames as they are in play.
        time.sleep(max(0, driver.frame_seconds - cost))
