"""A tour of the Study page and of Count along."""

from collections.abc import Iterator

from game.engine.enums import Action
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
    driver.run("new casino seed=2; count along")
    while not driver.host.count_along.is_due(driver.host.require_session()):
        driver.run("deal")
        while driver.view.legal:
            driver.run("stand" if Action.STAND in driver.view.legal else "decline")
    driver.press("-", "2")
    yield "count-along"
    driver.press("enter")
    yield "count-along-checked"
    driver.run("count off")
