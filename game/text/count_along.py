"""The count, and a person's answers about it, in words."""

from game.engine.view import View
from game.i18n import tr, tr_plural
from game.progress.count_along import Check
from game.strategy.counting import cards_to_come, floored_count, running_count
from game.strategy.systems import System
from game.text.figures import signed
from game.text.wording import sentences


def cut_card_line() -> str:
    return tr("The cut card is out: the next round comes from a fresh shoe")


def count_line(view: View, system: System) -> str:
    unseen, running = sum(cards_to_come(view)), signed(running_count(view, system), "d")
    if not system.is_balanced:
        return tr_plural(
            "Running count {running}, with {count:,} card unseen",
            "Running count {running}, with {count:,} cards unseen",
            unseen,
            running=running,
        )
    return tr_plural(
        "Running count {running}, true count {true}, with {count:,} card unseen",
        "Running count {running}, true count {true}, with {count:,} cards unseen",
        unseen,
        running=running,
        true=signed(floored_count(view, system), "d"),
    )


def starting_line(count: int) -> str:
    return tr("Count along from here: the running count is {count}", count=signed(count, "d"))


def check_line(check: Check) -> str:
    said, count = signed(check.said, "d"), signed(check.count, "d")
    if check.said == check.count:
        verdict = tr("Right: the running count is {count}.", count=count)
    else:
        verdict = tr("The running count is {count}, not {said}.", count=count, said=said)
    return sentences(
        verdict, tr("{right:,} of {asked:,} right so far.", right=check.right, asked=check.asked)
    )
