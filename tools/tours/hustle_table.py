"""A tour of the hustle's table, and the short cut that reaches any shift."""

from collections.abc import Iterator, Sequence

from game.engine.enums import Action
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.hustle import Hustle
from game.modes.hustle.moves import TakePerk, hustle_in
from game.modes.hustle.shifts import ROUNDS
from game.modes.hustle.state import Stage
from game.modes.runs.codes import Origin
from game.text.hustle_lessons import LESSONS
from tools.driver import Driver

CODE = HustleCode.numbered("table")
# Every guest stands on 20 or 19, against a ten with a six in the hole.
THREE_STAND = "stack Kh 10c Qd 10s Qs 9h Jc 6d"
FIVE_STAND = "stack Kh 10c Qd Js 10d 10s Qs 9h Jc Kd 9c 6d"
FIVE_SPLIT = "stack 8h 10c 8d Js 10d 6s 8s 9h 8c Kd 9c Kc 8d 8c 10 9 10 10 10 9"


def hustle_table(driver: Driver) -> Iterator[str]:
    enter_shift(driver, 1)
    yield "hustle-entrance"
    driver.run(f"{THREE_STAND}; deal")
    yield "hustle-first-choice"
    driver.run("stack 4c")
    driver.press("r")
    yield "hustle-draw"
    driver.app.change_settings(tips_seen=tuple(LESSONS))

    enter_shift(driver, 5)
    arrange(driver, suspicion=(20, 64, 5, 40, 0), rounds=4, takings=42_000, table_won=True)
    driver.run(f"{FIVE_STAND}; deal")
    driver.press("right")
    yield "hustle-choice"
    driver.press("enter")
    yield "hustle-swapped"
    arrange(driver, suspicion=(20, 0, 5, 10, 0), rounds=6)
    driver.run(f"{FIVE_SPLIT}; deal")
    yield "hustle-splits"
    finish_honestly(driver)
    arrange(driver, suspicion=(20, 96, 5, 70, 0))
    driver.run(f"{FIVE_STAND}; deal")
    yield "hustle-danger"
    driver.press("w")
    yield "hustle-warning"
    driver.press("y")
    yield "hustle-caught"
    driver.press("space")
    yield "hustle-second-try"

    for takings, name in ((500_000, "hustle-cleared"), (-90_000, "hustle-missed")):
        enter_shift(driver, 2)
        arrange(driver, rounds=ROUNDS - 1, takings=takings)
        driver.run("deal")
        finish_honestly(driver)
        yield name


def enter_shift(driver: Driver, number: int) -> None:
    """Start a hustle, and clear the shifts before this one with a round each."""
    driver.host.start_run(Hustle.today(CODE, Origin.FRESH))
    session = driver.host.require_session()
    while (hustle := hustle_in(session.mode)).shift < number:
        if hustle.stage is Stage.PERKS:
            session.make(TakePerk(1))
        elif legal := session.view.legal:
            session.act(Action.STAND if Action.STAND in legal else legal[0])
        else:
            with session.change() as draft:
                attempt = hustle_in(draft.save.mode).attempt
                attempt.rounds, attempt.takings = ROUNDS - 1, hustle.quota + 30 * hustle.rules.lowest_bet
            session.deal()
            session.play_on()
    driver.app.hurry_table()
    driver.settle()
    driver.app.toasts.clear()


def arrange(driver: Driver, suspicion: Sequence[int] = (), **fields: object) -> None:
    """Set the guests' suspicion, and `fields` on the try at the shift."""
    with driver.host.require_session().change() as draft:
        hustle = hustle_in(draft.save.mode)
        for guest, level in zip(hustle.guests, suspicion, strict=False):
            guest.suspicion = level
        for name, value in fields.items():
            setattr(hustle.attempt, name, value)
    driver.table.refresh()
    driver.settle()


def finish_honestly(driver: Driver) -> None:
    while legal := driver.view.legal:
        driver.run(Action.STAND if Action.STAND in legal else legal[0])
