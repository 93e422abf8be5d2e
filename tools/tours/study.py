"""A tour of the Study page."""

from collections.abc import Iterator

from game.text.tips import TIPS
from tools.driver import Driver


def study(driver: Driver) -> Iterator[str]:
    driver.app.change_settings(tips_seen=tuple(TIPS))
    driver.run("new casino; scene study")
    driver.press(*["down"] * 8, *["right"] * 8)
    driver.wait(0.4)
    yield "study"
    driver.run("indices 5; index insurance 2")
    driver.click("indices")
    driver.press("down", "down")
    driver.wait(0.4)
    yield "study-own-indices"
    driver.press("enter", "up")
    yield "overrule-an-index"
    driver.press("escape", "c", "2")
    yield "counting-systems"
    driver.press("e", "right", "up")
    yield "own-tags"
    driver.press("escape", "1")
    driver.run("indices 22; index reset")
    driver.run("new exposure decks=0 max_cards=5; scene study")
    driver.click("soft")
    driver.wait(0.4)
    yield "study-open-hole-card"
