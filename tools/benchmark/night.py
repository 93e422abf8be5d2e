"""What a night could keep a player waiting for, and how long the computer takes to play one."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from statistics import median
from time import perf_counter, process_time
from typing import Any

from game.modes.night.codes import Code
from game.modes.night.content import LAST_ROOM, ROOMS, Tier
from game.modes.night.moves import Enter, Pass, night_in
from game.modes.night.night import Night
from game.modes.night.players.player import Player
from game.modes.runs.codes import Origin
from game.progress.night_ranks import par_night
from tools.benchmark.cold import in_a_new_process
from tools.benchmark.frames import in_a_window, timed_frame
from tools.driver import Driver
from tools.tours.between_rooms import play_last_hand
from tools.tours.night_table import ONE_SWAP_AWAY, enter_with_polished_build

NIGHTS = 15
RULE_BENDERS = ["five-card-trick", "second-sight", "scissors"]  # Each offer of these needs the solver.


def figures() -> Iterator[tuple[str, str, str]]:
    previews = in_a_new_process(in_a_window, _preview_costs)
    yield "Longest frame on previewing a swap", f"{max(previews):.0f} ms", "at most 200 ms"

    waits = in_a_new_process(in_a_window, _waits_between_rooms)
    for what, seconds in zip(("a bar's offers", "the doors"), zip(*waits, strict=True), strict=True):
        yield f"The odds of {what}, over {len(seconds)} rooms", _spread(seconds), "under 0.5 s"

    pars = [wait for tier in Tier for wait in in_a_new_process(in_a_window, partial(_wait_for_par, tier))]
    yield "Par, from the start of a night at each tier", _spread(pars), "within 3 s"

    seconds, rooms = zip(*in_a_new_process(_play_nights), strict=True)
    what = f"Processor time of {NIGHTS} sensible `regular` nights, to room {max(rooms)} of {LAST_ROOM}"
    yield what, _spread(seconds), "under 2 s"


def _spread(seconds: Sequence[float]) -> str:
    return f"median {median(seconds):.2f} s, longest {max(seconds):.2f} s"


def _preview_costs(driver: Driver) -> Iterator[float]:
    """A preview is worked out and painted in the frame that points at its card."""
    enter_with_polished_build(driver)
    driver.run(ONE_SWAP_AWAY)
    for tag in ("swap-1", "swap-2"):
        driver.post_move(driver.widget(tag).rect.center)
        yield timed_frame(driver)


def _waits_between_rooms(driver: Driver) -> Iterator[tuple[float, float]]:
    """For each room before dawn, from the opening of its bar and of its doors until they have their odds."""
    driver.host.start_run(Night.tonight(Code.numbered(Tier.REGULAR, "benchmark"), Origin.FRESH))
    session = driver.host.require_session()
    for _ in range(ROOMS - 1):
        play_last_hand(session, slips=False)
        with session.change() as draft:
            night_in(draft.save.mode).offer_ids = list(RULE_BENDERS)
        driver.app.hurry_table()
        driver.settle()
        driver.post_key("space")  # The room's result is on show.
        offers = _wait_at(driver, "BarScene")
        session.make(Pass())
        yield offers, _wait_at(driver, "DoorsScene")
        session.make(Enter(1))
        _go_to(driver, "NightTableScene")


def _wait_at(driver: Driver, scene: str) -> float:
    started = _go_to(driver, scene)
    # The worker does its jobs in order, so this one is done when the scene's are.
    return _wait_for(driver, driver.host.odds.between_rounds(lambda: None), started)


def _go_to(driver: Driver, scene: str) -> float:
    """Skip ahead, and give the time at which the frame that opened the scene began."""
    while True:
        driver.app.hurry_table()
        started = perf_counter()
        driver.tick()
        if driver.scene == scene:
            return started


def _wait_for_par(tier: Tier, driver: Driver) -> Iterator[float]:
    code, started = Code.numbered(tier, "benchmark"), perf_counter()
    driver.host.start_run(Night.tonight(code, Origin.FRESH))
    yield _wait_for(driver, par_night(driver.host.odds, code), started)


def _wait_for(driver: Driver, job: Future[Any], started: float) -> float:
    while not job.done():
        timed_frame(driver)
    return perf_counter() - started


def _play_nights() -> list[tuple[float, int]]:
    """Give each night's seconds, after hours included, and the room that it ended in."""
    played = []
    for number in range(NIGHTS):
        started = process_time()
        night = Player().play(Code.numbered(Tier.REGULAR, f"benchmark {number}"))
        played.append((process_time() - started, night.number))
    return played
