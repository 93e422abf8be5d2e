"""The count and the cut card, in words."""

from game.engine.view import View
from game.i18n import tr, tr_plural
from game.strategy.counting import cards_to_come, floored_count, running_count
from game.strategy.systems import System
from game.text.figures import signed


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
