"""A tour of the plan's page."""

import time
from collections.abc import Iterator

from game.ui.practice.plan.compare import CompareScene
from game.ui.practice.plan.page import PlanScene
from tools.driver import Driver


def plan(driver: Driver) -> Iterator[str]:
    driver.run("new pot; scene plan")
    yield "plan-refused"
    driver.run("new casino; plan indices=0 leave=-2 spread=-1:0,0:10,2:2x25,4:2x50; scene plan")
    play_some_rounds(driver)
    yield "plan"
    driver.click("counts")
    yield "plan-counts"
    driver.press("escape", "n")
    driver.run("plan bankroll=10000 spread=0:10,2:2x25,3:2x40,4:2x75")
    driver.press("c")
    compared = driver.loop.top
    assert isinstance(compared, CompareScene)
    compared.refiner.stop()
    yield "plan-compared"


def play_some_rounds(driver: Driver) -> PlanScene:
    """Wait in real time for the page's first figures, and then stop its simulator."""
    page = driver.loop.top
    assert isinstance(page, PlanScene)
    while not page.sums:
        driver.tick()
        time.sleep(0.02)
    driver.press("x")
    return page
