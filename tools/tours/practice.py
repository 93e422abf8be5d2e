"""A tour of the Practice page, of each drill, and of the ways into one."""

from collections.abc import Iterator

from msgspec import structs

from game.modes.drills.questions import BetQuestion, PlayQuestion
from game.modes.drills.sittings import Level, Mark, Part, Sitting, Skill
from game.strategy.bankroll.bets import read_spread
from game.text.tips import TIPS
from game.ui.practice.drill.entry import spelling
from tools.driver import Driver


def practice(driver: Driver) -> Iterator[str]:
    driver.app.change_settings(tips_seen=tuple(TIPS))
    driver.run("new casino; stack 10 10 2 8; deal; stand; scene mistakes")
    yield "mistakes-to-drill"
    driver.click("drill")
    yield "drill-mistakes"
    driver.run("drill strategy pairs seed=1")
    answer(driver, right=6)
    yield "drill-strategy"
    answer(driver, wrong=1)
    yield "drill-correction"
    answer(driver, wrong=3, right=10)
    yield "drill-result"
    driver.run("drill indices classic timed seed=1")
    yield "drill-indices"
    driver.run("drill count hands seed=1")
    driver.wait(1.3)
    yield "drill-count"
    answer(driver, wrong=1)
    yield "drill-count-correction"
    driver.run("drill true seed=1")
    answer(driver, wrong=1)
    yield "drill-true-count"
    driver.run("drill count deck")
    driver.press("space")
    yield "drill-countdown"
    answer(driver, right=1)
    yield "drill-personal-best"
    driver.run("scene practice")
    yield "practice-under-way"
    driver.click("how_to_count")
    yield "how-counting-works"
    driver.app.change_settings(practice_table="endless")
    driver.run("scene practice")
    yield "practice-nothing-to-count"
    driver.app.change_settings(practice_table="casino")


def harder_practice(driver: Driver) -> Iterator[str]:
    host = driver.host
    driver.app.change_settings(tips_seen=tuple(TIPS))
    driver.run("scene practice")
    yield "practice-at-first"
    driver.press("p")
    yield "progress-none"
    driver.run("drill strategy endless harder seed=2")
    yield "drill-long-hand"
    plan = host.plans.at(host.plans.practice_table).with_spread(
        read_spread("-1:0,0:25,2:50,3:100,4:2x100,6:3x150")
    )
    host.plans.keep(structs.replace(plan, leave=-3))
    driver.run("drill bet seed=1")
    yield "drill-bet"
    driver.run("drill bet harder seed=2")
    answer(driver, wrong=1)
    yield "drill-bet-correction"
    _remember_some_weeks(driver)
    driver.run("scene practice")
    yield "practice-harder"
    driver.press("p")
    yield "progress-rehearsals"
    driver.click("skill_true")
    yield "progress-drill"
    driver.run("system zen; drill true harder seed=1")
    driver.press("1")
    yield "drill-two-digits"
    driver.run("system ko; drill count harder hands seed=1")
    yield "drill-fresh-shoe"
    answer(driver, wrong=1)
    yield "drill-shoe-correction"
    driver.run("drill bet seed=1")
    yield "drill-bet-unbalanced"
    driver.run("system hi-lo; scene menu")


def _remember_some_weeks(driver: Driver) -> None:
    drills, profile = driver.host.drills, driver.host.profiles.current_id
    for place, right in enumerate((11, 13, 12, 16, 17, 19, 14, 20, 16, 18)):
        level = Level.HARDER if place in (6, 8, 9) else Level.NORMAL
        drills.record(profile, Sitting(Skill.TRUE, "hi-lo", 20, right, 300 - 12 * right, level))
    for right in (18, 23, 22):
        parts = {
            Part.COUNT: Mark(6, 6),
            Part.DECKS: Mark(4, 4),
            Part.BETS: Mark(30, right),
            Part.PLAYS: Mark(38, 36),
        }
        drills.record(profile, Sitting.of_shoe("hi-lo", parts, 400 - 8 * right))


def answer(driver: Driver, *, wrong: int = 0, right: int = 0) -> None:
    """Give so many wrong answers, and then so many right ones."""
    for is_right in [False] * wrong + [True] * right:
        question = driver.host.drills.require().require_question()
        if is_right:
            driver.start(f"answer {spelling(question.right)}")
        elif isinstance(question, BetQuestion):
            other = next(choice for choice in question.choices if choice != question.right)
            driver.start(f"answer {spelling(other)}")
        elif isinstance(question, PlayQuestion):
            driver.start(f"answer {next(play for play in question.view.legal if not question.accepts(play))}")
        else:
            driver.start(f"answer {question.right + 1}")
    driver.settle()
