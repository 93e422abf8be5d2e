"""What a frame costs at 1080p while five seats are dealt to and paid, and while a night's hand is scored."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

from game.engine.enums import Action
from tools.driver import Driver
from tools.tours.night_table import BUILD, CODE, WINNING_DOUBLE, enter_room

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
        scoring = list(_scoring_costs(driver))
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
        "at most 9 blits",
    )
    yield (
        f"99th percentile of {len(costs):,} such frames",
        f"{quantiles(costs, n=100)[-1]:.1f} ms",
        "under 16 ms",
    )
    yield (
        f"99th percentile of {len(scoring):,} frames of a night's scoring",
        f"{quantiles(scoring, n=100)[-1]:.1f} ms",
        "under 16 ms",
    )


def _frame_costs(driver: Driver) -> Iterator[float]:
    """Only frames in which something on the table moves are counted."""
    while driver.view.round < ROUNDS or driver.view.in_round or driver.table.busy:
        if driver.loop.at_rest:
            legal = driver.view.legal
            driver.post_key("n" if Action.DECLINE in legal else "s" if legal else "space")
        cost = timed_frame(driver)
        if driver.table.table_view.tabletop.moving:
            yield cost


def _scoring_costs(driver: Driver) -> Iterator[float]:
    """Five charms and ever bigger wins, up to a jackpot that clears the room."""
    enter_room(driver, 5, "downtown-bar", BUILD, multiplier=4)
    driver.host.odds.rival(CODE).result()
    for bet in (15, 25, 50, 125):
        driver.run(f"{WINNING_DOUBLE}; bet {bet}; deal")
        driver.wait(0.5)
        driver.start("double")
        while not driver.loop.at_rest:
            cost = timed_frame(driver)
            if not driver.table.view.in_round:
                yield cost


def timed_frame(driver: Driver) -> float:
    """Give the milliseconds that one frame takes."""
    started = time.perf_counter()
    driver.tick()
    cost = time.perf_counter() - started
    # In real time, so that the odds and the saves are worked on beside the frames as they are in play.
    time.sleep(max(0, driver.frame_seconds - cost))
    return 1000 * cost
