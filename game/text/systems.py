"""Counting systems in words."""

from collections import defaultdict

from game.engine.rules import Rules
from game.i18n import listing, tr
from game.strategy.systems import OWN, System
from game.text.chart import rank_name
from game.text.figures import signed


def system_name(system: System) -> str:
    return {
        "hi-lo": tr("Hi-Lo"),
        "ko": tr("KO"),
        "hi-opt-2": tr("Hi-Opt II"),
        "omega-2": tr("Omega II"),
        "zen": tr("Zen"),
        OWN: tr("Own system"),
    }[system.name]


def system_in_use(system: System) -> str:
    if system.name == OWN:
        return tr("You count with your own tags")
    return tr("You count with {system}", system=system_name(system))


def count_name(system: System) -> str:
    """Name the count that bets and indices go by, as a label."""
    return tr("True count") if system.is_balanced else tr("Running count")


def by_count(system: System) -> str:
    return tr("By the true count") if system.is_balanced else tr("By the running count")


def system_blurb(system: System) -> str:
    if system.name == OWN:
        return tr("Balanced, with a true count.") if system.is_balanced else tr("Unbalanced: no true count.")
    return {
        "hi-lo": tr("The usual first count. Most books use it."),
        "ko": tr("Unbalanced, so there is nothing to divide."),
        "hi-opt-2": tr("Strong for plays. It leaves the aces out."),
        "omega-2": tr("Strong for plays. It counts nines, but not aces."),
        "zen": tr("Two levels, good for both bets and plays."),
    }[system.name]


def count_guide(system: System, rules: Rules) -> str:
    """Say how to get the count that bets and indices go by."""
    if system.is_balanced:
        return tr("The true count is the running count ÷ the decks unseen, rounded down.")
    if not rules.decks:
        return tr("Go by the running count itself, with no dividing.")
    start = signed(system.starting_count(rules.decks), "d")
    return tr("Go by the running count itself, which starts from {start} at the shuffle.", start=start)


def tag_groups(system: System) -> list[tuple[str, int]]:
    """The cards that share each tag, the highest tag first.

    >>> tag_groups(System("hi-lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)))
    [('2–6', 1), ('7–9', 0), ('10, A', -1)]
    """
    values: dict[int, list[int]] = defaultdict(list)
    for value in (*range(2, 11), 1):
        values[system.tags[value - 1]].append(value)
    return [(_spans(values[tag]), tag) for tag in sorted(values, reverse=True)]


def tags_line(system: System) -> str:
    """Say what the cards count, leaving out those that count nothing."""
    groups = [(cards, signed(tag, "d")) for cards, tag in tag_groups(system) if tag]
    return " · ".join(tr("{cards} count {tag}", cards=cards, tag=tag) for cards, tag in groups)


def _spans(values: list[int]) -> str:
    runs: list[list[int]] = []
    for value in values:
        if runs and value == runs[-1][-1] + 1:
            runs[-1].append(value)
        else:
            runs.append([value])
    return listing(f"{run[0]}–{run[-1]}" if len(run) > 2 else listing(map(rank_name, run)) for run in runs)
