"""A tour of the panels round the night's table, at their fullest."""

from collections.abc import Iterator

from game.modes.night.codes import Code
from game.modes.night.content import RUNGS, Mark, Tier
from game.modes.night.state import MOST_LIVES
from tools.driver import Driver
from tools.tours.night_table import FAR_TARGETS, WINNING_DOUBLE, enter_room

WORDY = ("lead-crown", "five-card-trick", "house-of-cards", "rocket", "gramophone")
MARKS = {"7": Mark.GILT, "K": Mark.GILT, "4": Mark.GLASS}
LEVELS = {"rocket": 3, "house-of-cards": 3, "five-card-trick": 2}


def night_panels(driver: Driver) -> Iterator[str]:
    code = Code.numbered(Tier.SHARK, "tour", "conjuror", RUNGS)
    build = {"levels": LEVELS, "marks": MARKS, "growth": {"house-of-cards": 12.25, "gramophone": 1200}}
    enter_room(driver, 8, "silass-vault", WORDY, 8, code=code, lives=MOST_LIVES, targets=FAR_TARGETS, **build)
    yield "night-full-build"
    driver.run("chips 3000; stack 10 10 8 10; deal; stand")
    yield "night-boss-acts"

    enter_room(driver, 20, "barnabys-lodge", WORDY, 8, code=code, **build)
    driver.run(f"chips 3000; {WINNING_DOUBLE}; deal")
    yield "night-after-hours"
    driver.run("double")
    yield "night-many-lines"

    code = Code.numbered(Tier.TOURIST, "tour", "conjuror")
    enter_room(driver, 9, "downtown-bar", WORDY, 8, code=code, **build)
    driver.run("chips 50; stack 10 6 3 10 10; bet 25; deal; double")
    yield "night-ends-after-hours"
