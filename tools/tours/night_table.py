"""A tour of the night's table, and the short cut that reaches any room."""

from collections.abc import Iterator, Sequence

from game.modes.night.charms.charm import TOP_LEVEL
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS, Mark, Tier
from game.modes.night.moves import Enter, night_in
from game.modes.night.night import Night
from game.modes.night.state import Cleared, Door, Stage
from game.modes.runs.codes import Origin
from game.text.night_lessons import LESSONS
from tools.driver import Driver

CODE = Code.numbered(Tier.TOURIST, "tour")
BUILD = ("sweethearts", "gramophone", "champagne", "rocket", "nightcap")
# A double to 21, which sets off most of that build.
WINNING_DOUBLE = "stack 7h 6s 4h Qs Kh 3d"
POLISHED_BUILD = ("sweethearts", "seventh-heaven", "kid-gloves", "champagne", "valentine")
# Swap the first card and double: that makes 21 in hearts, which sets off all five.
ONE_SWAP_AWAY = "sleeve 7h; stack 2c 6s 4h Qs Kh 3d; deal"
FAR_TARGETS = (10**7,) * ROOMS  # One hand does not reach them.
BOOK_IS_WRONG = "stack 10 10 3 6"  # In the Glass House, the book hits this 13 against a 16.


def night_table(driver: Driver) -> Iterator[str]:
    driver.host.start_run(Night.tonight(CODE, Origin.FRESH))
    driver.settle()
    yield "night-entrance"
    driver.run("stack 10 6 3 10 5 9; deal")
    yield "night-first-hand"
    driver.run("hit; stand")
    yield "night-slip"
    driver.app.change_settings(tips_seen=tuple(LESSONS))

    enter_room(driver, 5, "spanish-room", BUILD, multiplier=6)
    driver.run(f"{WINNING_DOUBLE}; bet 50; deal; hint")
    yield "night-hint"
    driver.run("double")
    yield "night-doubled"
    driver.run("stack 8 6 8 K 8 8 3 2 9 J 2 5 9; bet 15; deal; split; split; split; hit; hit; stand; stand")
    driver.run("stand")
    yield "night-splits"

    enter_room(driver, 8, "junos-penthouse", BUILD[:3], multiplier=10)
    yield "night-boss"
    driver.run("chips 50; stack 10 10 10 10 5; bet 50; deal; hit")
    yield "night-life-lost"
    driver.press("space")
    driver.run(f"chips 5000; {WINNING_DOUBLE}; bet {driver.view.rules.max_bet}; deal; double")
    yield "night-cleared"
    yield from _sleeve(driver)


def _sleeve(driver: Driver) -> Iterator[str]:
    marks = {"A": Mark.GILT, "6": Mark.GLASS}
    charms = ("sweethearts", "champagne", "iron-nerve", "sticky-fingers")
    enter_room(driver, 7, "front-room", charms, sleeve="As", marks=marks)
    yield "night-sleeve-bet"
    driver.run("stack 10h Ad 6h 7; deal")
    yield "night-sleeve"
    driver.press("up", "right")
    yield "night-swap-preview"
    driver.press("enter")
    yield "night-swapped"
    driver.run("stack 10h 9 2c 8 8d; deal; hit")
    driver.press("up", "right")
    yield "night-swap-would-bust"

    enter_room(driver, 5, "glass-house")
    driver.run(f"{BOOK_IS_WRONG}; deal")
    yield "night-book-is-wrong"

    enter_with_polished_build(driver)
    driver.run(f"bet 50; {ONE_SWAP_AWAY}")
    driver.post_move(driver.widget("swap-1").rect.center)
    driver.settle()
    yield "night-swap"
    driver.run("swap 1; double")
    yield "night-scored"


def enter_with_polished_build(driver: Driver) -> None:
    levels, marks = dict.fromkeys(POLISHED_BUILD, TOP_LEVEL), {"7": Mark.GILT, "K": Mark.GLASS}
    enter_room(driver, 7, "downtown-bar", POLISHED_BUILD, 8, levels=levels, marks=marks, targets=FAR_TARGETS)


def enter_room(
    driver: Driver, number: int, room: str, charms: Sequence[str] = (), multiplier: int = 1, **fields: object
) -> None:
    """Start a night, and go straight through the door of a later room. `fields` are set on the night."""
    driver.host.start_run(Night.tonight(CODE, Origin.FRESH))
    session = driver.host.require_session()
    session.deal()
    while advice := session.advice(wait=True):
        session.act(advice.best)
    with session.change() as draft:
        night = night_in(draft.save.mode)
        night.cleared = [
            Cleared("front-room", night.target_of(past), night.target_of(past), 12, 1, 0, 0, 0, 0, 0)
            for past in range(1, number)
        ]
        night.number, night.stage, night.doors = number - 1, Stage.DOOR, [Door(room, 6000)]
        night.charm_ids, night.multiplier = list(charms), multiplier
        night.offer_ids, night.work = [], []
        night.base_ceiling = max(night.base_ceiling, multiplier)
        for name, value in fields.items():
            setattr(night, name, value)
    session.make(Enter(1))
    driver.app.hurry_table()
    driver.settle()
