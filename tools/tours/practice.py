"""A tour of the Practice page, of each drill, and of the ways into one."""

from collections.abc import Iterator

from game.modes.drills.questions import PlayQuestion
from game.text.tips import TIPS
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


def answer(driver: Driver, *, wrong: int = 0, right: int = 0) -> None:
    """Give so many wrong answers, and then so many right ones."""
    for is_right in [False] * wrong + [True] * right:
        question = driver.host.drills.require().require_question()
        if is_right:
            driver.start(f"answer {question.right}")
        elif isinstance(question, PlayQuestion):
            driver.start(f"answer {next(play for play in question.view.legal if not question.accepts(play))}")
        else:
            driver.start(f"answer {question.right + 1}")
    driver.settle()
