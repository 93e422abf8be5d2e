"""A tour of the Bankroll page."""

import time
from collections.abc import Iterator

from game.ui.practice.bankroll import BankrollScene
from tools.driver import Driver


def bankroll(driver: Driver) -> Iterator[str]:
    driver.run("new pot; scene bankroll")
    yield "bankroll-refused"
    driver.run("new casino; scene bankroll")
    play_some_rounds(driver)
    yield "bankroll"


def play_some_rounds(driver: Driver) -> BankrollScene:
    """Wait in real time for the page's first figures, and then stop its simulator."""
    page = driver.loop.top
    assert isinstance(page, BankrollScene)
    while not page.sums:
        driver.tick()
        time.sleep(0.02)
    driver.press("r")
    return page
