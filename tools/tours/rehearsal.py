"""A tour of a rehearsal, from its plan to its report."""

from collections.abc import Iterator

from msgspec import structs

from game.engine.enums import Action
from game.engine.money import DOLLAR
from game.modes.rehearsal.rehearsal import Rehearsal
from game.session.setup import Setup
from game.strategy.bankroll.bets import Bet
from tools.driver import Driver


def rehearsal(driver: Driver) -> Iterator[str]:
    plan = driver.host.plans.at(Setup.at("casino"))
    driver.host.plans.keep(structs.replace(plan.with_bet(4, Bet(50 * DOLLAR, hands=2)), leave=-3))
    driver.run("rehearse casino seed=2")
    driver.press("k")
    yield "rehearsal-plan"
    driver.press("space", "t", "5", "0")
    yield "rehearsal-bet"
    driver.run("bet 2x50; burn 100; stack 5 10 9 6 10 4 6 3 8 7; deal")
    driver.press("c")
    yield "rehearsal-hand"
    while not (playing := driver.host.playing(Rehearsal)) or not playing.asking:
        _play_on(driver)
    driver.press("-", "2", "enter", "3", ".", "5")
    yield "rehearsal-question"
    driver.press("enter", "n", "v")
    yield "rehearsal-report"
    driver.press("space")
    driver.host.plans.keep(plan)


def _play_on(driver: Driver) -> None:
    legal = driver.view.legal
    driver.run("stand" if Action.STAND in legal else "decline" if legal else "deal")
