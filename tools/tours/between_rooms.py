"""A tour of the night's screens away from the table, and the short cuts that reach them."""

from collections.abc import Iterator

from game.engine.enums import Action
from game.modes.night.codes import Code
from game.modes.night.content import Mark, Tier, WorkKind
from game.modes.night.moves import Enter, Pass, night_in
from game.modes.night.night import Night
from game.modes.night.state import Door, Stage, Work
from game.modes.runs.codes import Origin
from game.session.session import Session
from game.session.updates import Replaced
from tools.driver import Driver

CODE = Code.numbered(Tier.TOURIST, "tour")
BUILD = ["five-card-trick", "seventh-heaven", "horseshoe", "gramophone", "thimble"]


def between_rooms(driver: Driver) -> Iterator[str]:
    driver.host.start_run(Night.tonight(CODE, Origin.FRESH))
    clear_room(driver)
    yield "night-bar"
    driver.run("take 1")
    yield "night-doors"
    driver.run("door 1")
    clear_room(driver, slips=True)
    yield "night-bar-shop"
    driver.click("offer_1")
    yield "night-leave"
    driver.click("cancel")
    driver.run("pass; door 1")
    clear_room(driver, slips=True)
    driver.run("cashout")  # It stays ranked, so the next night is not a first one.
    yield "night-closing"

    driver.host.start_run(Night.tonight(Code.numbered(Tier.SHARK, "tour", "conjuror", 2), Origin.TYPED))
    clear_room(driver)
    driver.run("chips 400")
    arrange(
        driver,
        charm_ids=BUILD,
        levels={"five-card-trick": 2, "horseshoe": 3},
        offer_ids=["lucky-dice", "silver-cloth", "four-leaf-clover"],
        work=[
            Work(WorkKind.STRIKE, "5", 2500),
            Work(WorkKind.COPY, "A", 90000),
            Work(WorkKind.GLASS, "10", 3500),
        ],
        copied=["7"],
        marks={"7": Mark.GILT},
    )
    yield "night-bar-full"
    driver.click("slot_1")
    yield "night-polish"
    driver.click("polish", "work_1", "work_3")
    yield "night-bar-spent"
    driver.click("deck")
    yield "night-deck"
    driver.click("back", "offer_3")
    yield "night-make-room"
    driver.click("cancel", "pass")
    arrange(driver, doors=[Door("glass-house", 9000), Door("cloakroom", 2000)])
    yield "night-doors-twists"
    driver.run("door 2")
    clear_room(driver)
    driver.run("pass; door 1")
    clear_room(driver)
    yield "night-bar-before-boss"
    driver.run("pass")
    yield "night-boss-door"
    reach_dawn(driver)
    yield "night-dawn"
    driver.click("encore")
    yield "night-bar-after-hours"
    reach_dawn(driver)
    yield "night-last-room"
    driver.host.start_run(Night.tonight(Code.numbered(Tier.TOURIST, "stopping"), Origin.FRESH))
    clear_room(driver)
    reach_dawn(driver)
    driver.click("stop")
    yield "night-dawn-stopped"


def night_of(driver: Driver) -> Night:
    return night_in(driver.host.require_session().mode)


def arrange(driver: Driver, **fields: object) -> None:
    """Set fields of the night in hand, to reach a state that would take long to play to."""
    with driver.host.require_session().change() as draft:
        for name, value in fields.items():
            setattr(draft.save.mode, name, value)
        draft.updates.append(Replaced(draft.game.view(), "master"))
    driver.settle()


def clear_room(driver: Driver, *, slips: bool = False) -> None:
    """Clear the room in one hand, and wait for the next screen. With `slips` the hand draws all it can."""
    play_last_hand(driver.host.require_session(), slips)
    _catch_up(driver)


def reach_dawn(driver: Driver) -> None:
    """Go from between two rooms to dawn, or after hours to the last room, with slips in every other room."""
    session = driver.host.require_session()
    while not (night := night_of(driver)).is_over:
        if night.stage is Stage.CHARMS:
            session.make(Pass())
        session.make(Enter(1))
        play_last_hand(session, slips=night.number % 2 == 1)
    _catch_up(driver)


def play_last_hand(session: Session, slips: bool) -> None:
    with session.change() as draft:
        night = night_in(draft.save.mode)
        night.attempt.points = night.target
    session.deal()
    while advice := session.advice(wait=True):
        session.act(Action.HIT if slips and Action.HIT in session.view.legal else advice.best)


def _catch_up(driver: Driver) -> None:
    driver.app.hurry_table()
    driver.settle()
    if driver.scene == "NightTableScene":
        driver.press("space")  # The room's result is still on show.
    driver.app.toasts.clear()
