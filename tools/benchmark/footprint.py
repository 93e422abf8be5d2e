"""An idle table's share of a core, and memory over a long game. It reads /proc, so it needs Linux."""

import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from game.engine.enums import Action
from tools.benchmark.cold import in_a_new_process
from tools.benchmark.frames import FULL_HD, TABLE
from tools.benchmark.memory import MEMORY_TARGET, STATUS, megabytes
from tools.driver import Driver
from tools.tours.between_rooms import between_rooms

IDLE_SECONDS = 5
ROUNDS = 2_000
DRAWN_EVERY = 20  # The screen plays out every round, but painting each would take minutes.
RESIZES = 40


def figures() -> Iterator[tuple[str, str, str]]:
    if not STATUS.exists():
        return
    yield from in_a_new_process(_measure)
    english, chinese = (in_a_new_process(_peak_of_a_tour, language) for language in ("en", "zh"))
    yield (
        "Peak memory over the trainer's pages and then a night, in English and in Chinese",
        f"{english:.0f} MB, {chinese:.0f} MB",
        MEMORY_TARGET,
    )


def _measure() -> list[tuple[str, str, str]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Driver(Path(folder), FULL_HD, background=True, coach="always") as driver,
    ):
        driver.run(f"{TABLE} start_chips=1000000")
        driver.host.counting.derived(driver.view.rules).result()  # They are worked out only once.
        idle = _idle_share(driver)
        driver.run("scene menu; scene settings; scene chart; scene leaderboard; scene pause; scene table")
        driver.app.change_settings(speed="instant")
        _play(driver, ROUNDS // 2)
        early = megabytes("VmRSS")
        _play(driver, ROUNDS)
        late = megabytes("VmRSS")
        _resize(driver, RESIZES // 2)
        resized_early = megabytes("VmRSS")
        _resize(driver, RESIZES // 2)
        return [
            ("An idle table at 1080p, music playing", f"{idle:.1%} of a core", "under 3%"),
            (
                f"Memory after {ROUNDS // 2:,} rounds, and after {ROUNDS:,}",
                f"{early:.0f} MB, {late:.0f} MB",
                "flat",
            ),
            (
                f"Then after {RESIZES // 2} resizes, and after {RESIZES}",
                f"{resized_early:.0f} MB, {megabytes('VmRSS'):.0f} MB",
                "flat",
            ),
            ("Peak memory over all of that", f"{megabytes('VmHWM'):.0f} MB", MEMORY_TARGET),
        ]


def _peak_of_a_tour(language: str) -> float:
    with (
        tempfile.TemporaryDirectory() as folder,
        Driver(Path(folder), FULL_HD, background=True, language=language) as driver,
    ):
        driver.run("scene practice; scene study; scene bankroll; drill strategy; scene menu")
        for _ in between_rooms(driver):
            driver.tick()
        return megabytes("VmHWM")


def _idle_share(driver: Driver) -> float:
    """The real loop runs twice: once to wind down, and once to be measured."""
    for seconds in (4, IDLE_SECONDS):
        used = time.process_time()
        driver.app.running = True
        threading.Timer(seconds, driver.app.quit).start()
        driver.loop.run()
    return (time.process_time() - used) / IDLE_SECONDS


def _play(driver: Driver, until_round: int) -> None:
    session = driver.host.require_session()
    while driver.view.round < until_round:
        session.deal()
        session.play_on()
        while legal := driver.view.legal:
            session.act(Action.STAND if Action.STAND in legal else Action.DECLINE)
            session.play_on()
        if driver.view.round % DRAWN_EVERY == 0:
            driver.host.store.flush()
            driver.tick()


def _resize(driver: Driver, times: int) -> None:
    for step in reversed(range(times)):
        driver.resize((FULL_HD[0] - 47 * (step % 20), FULL_HD[1] - 53 * (step % 10)))
        driver.settle()
