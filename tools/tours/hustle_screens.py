"""A tour of the Hustle's screens away from the table, and the short cuts that reach them."""

from collections.abc import Iterator

from game.engine.enums import Action
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.hustle import Hustle
from game.modes.hustle.moves import TakePerk, hustle_in
from game.modes.hustle.preview import best_draw
from game.modes.hustle.shifts import ROUNDS
from game.modes.runs.codes import Origin
from game.session.session import Session
from game.ui.runs.stage import StageScene
from tools.driver import Driver
from tools.tours.between_rooms import arrange

CODE = HustleCode.numbered("tour")


def hustle_screens(driver: Driver) -> Iterator[str]:
    driver.click("dealer")
    yield "dealer"
    driver.click("help")
    yield "help-hustle"
    driver.host.start_run(Hustle.today(CODE, Origin.FRESH))
    clear_shift(driver)
    yield "hustle-perks"
    driver.press("escape")
    yield "hustle-pause"
    driver.click("menu")
    yield "menu-hustle"
    driver.click("continue")
    for _ in range(3):
        driver.host.require_session().make(TakePerk(1))
        clear_shift(driver)
    arrange(
        driver,
        perk_ids=["misdirection", "fat-envelope", "champagne"],
        offer_ids=["forgettable-face", "on-the-house"],
    )
    yield "hustle-perks-late"
    driver.host.require_session().make(TakePerk(1))
    clear_shift(driver)
    yield "hustle-won"
    driver.host.start_run(Hustle.today(HustleCode.numbered("tour again"), Origin.TYPED))
    clear_shift(driver)
    driver.run("scene hustle")
    yield "dealer-under-way"
    driver.click("continue")
    driver.host.require_session().make(TakePerk(2))
    lose(driver)
    yield "hustle-lost"


def hustle_of(driver: Driver) -> Hustle:
    return hustle_in(driver.host.require_session().mode)


def clear_shift(driver: Driver) -> None:
    """Clear the shift in one round, and wait for the next screen."""
    hustle = hustle_of(driver)
    _deal_last_round(driver.host.require_session(), 2 * hustle.quota + 20 * hustle.rules.lowest_bet)
    _reach_stage(driver)


def lose(driver: Driver) -> None:
    """Miss the quota until no life is left."""
    while not (hustle := hustle_of(driver)).is_over:
        _deal_last_round(driver.host.require_session(), -20 * hustle.rules.lowest_bet)
    _reach_stage(driver)


def _deal_last_round(session: Session, takings: int) -> None:
    with session.change() as draft:
        hustle = hustle_in(draft.save.mode)
        hustle.attempt.rounds, hustle.attempt.takings = ROUNDS - 1, takings
        for seat, guest in enumerate(hustle.guests):
            guest.suspicion = 82 - 17 * seat
    session.deal()
    session.play_on()
    while (view := session.view).in_round:
        session.act(Action.REVEAL if Action.REVEAL in view.legal else best_draw(view))


def _reach_stage(driver: Driver) -> None:
    driver.tick()
    driver.app.hurry_table()
    driver.settle()
    if not isinstance(driver.app.table, StageScene):
        driver.press("space")  # The shift's result is still on show.
    driver.app.toasts.clear()
