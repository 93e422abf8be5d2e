"""A table's edge, its index plays and the standards of play, in words."""

from collections.abc import Iterable, Sequence

from game.engine.enums import Action
from game.engine.rules import Rules
from game.i18n import tr
from game.strategy.advice import Holds, Situation, Standard
from game.strategy.index_plays import IndexPlay
from game.strategy.systems import System
from game.text.chart import rank_name
from game.text.figures import signed
from game.text.systems import count_guide, system_name, tags_line
from game.text.terms import action_name, action_verb
from game.text.wording import sentences


def standard_name(standard: Standard) -> str:
    return {
        Standard.CHART: tr("Chart"),
        Standard.INDICES: tr("Chart and indices"),
        Standard.EXACT: tr("Exact"),
    }[standard]


def graded_by(standard: Standard) -> str:
    return {
        Standard.CHART: tr("Graded by the chart"),
        Standard.INDICES: tr("Graded by the chart and indices"),
        Standard.EXACT: tr("Graded by exact play"),
    }[standard]


def edge_line(edge: float) -> str:
    """Say whose the edge is, given the player's.

    >>> edge_line(-0.0033), edge_line(0.002)
    ('House edge 0.330%', 'Player’s edge 0.200%')
    """
    if edge > 0:
        return tr("Player’s edge {edge:.3%}", edge=edge)
    return tr("House edge {edge:.3%}", edge=abs(edge))


def edge_terms(rules: Rules) -> str:
    """Say what the edge takes for granted."""
    if rules.pot:
        return tr("With best play, alone against the dealer")
    return tr("With best play, off a full shoe") if rules.decks else tr("With best play")


def no_indices(rules: Rules) -> str:
    if rules.decks:
        return tr("This count says too little about the cards left to change any play here.")
    return tr("An unlimited deck has no memory, so there is nothing to count.")


def index_guide(plays: Iterable[IndexPlay], system: System, rules: Rules) -> str:
    """Say how to count, and how to use a list of index plays."""
    tags = tr("{system}: {tags}.", system=system_name(system), tags=tags_line(system))
    return sentences(tags, using_indices(plays, system, rules))


def using_indices(plays: Iterable[IndexPlay], system: System, rules: Rules) -> str:
    if any(map(involves_surrender, plays)):
        return sentences(count_guide(system, rules), tr("Weigh surrender before any other play."))
    return count_guide(system, rules)


def hand_index_rules(plays: Sequence[IndexPlay]) -> str:
    """Give all of one hand's index plays. Surrender is weighed first, so the rest are for playing on."""
    first = [index_rule(play) for play in plays if involves_surrender(play)]
    others = [index_rule(play) for play in plays if not involves_surrender(play)]
    if first:
        others = [tr("Playing on: {rule}", rule=rule) for rule in others]
    return " · ".join(first + others)


def involves_surrender(play: IndexPlay) -> bool:
    return Action.SURRENDER in (play.play, play.otherwise)


def index_hand(hand: Situation) -> str:
    """Name an index play's hand in short, as charts do.

    >>> index_hand(Situation(Holds.SOFT, 19, 6)), index_hand(Situation(Holds.PAIR, 10, 5))
    ('A,8 v 6', '10,10 v 5')
    """
    if hand.holds is Holds.INSURANCE:
        return tr("Insurance")
    return tr("{hand} v {dealer}", hand=spelt_hand(hand), dealer=spelt_dealer(hand))


def index_rule(play: IndexPlay) -> str:
    """Give an index play's rule: `Stand from +2, else hit`."""
    action, index = action_name(play.play), signed(play.index, "d")
    if play.otherwise is Action.DECLINE:
        return tr("{play} from {index}", play=action, index=index)
    return tr(
        "{play} from {index}, else {other}", play=action, index=index, other=action_verb(play.otherwise)
    )


def spelt_hand(hand: Situation) -> str:
    """Spell a total or a pair the same in any language: `16`, `A,7` or `10,10`."""
    if hand.holds is Holds.PAIR:
        return f"{rank_name(hand.total)},{rank_name(hand.total)}"
    return spelt_total(hand.total, hand.holds is Holds.SOFT)


def spelt_dealer(hand: Situation) -> str:
    return spelt_total(hand.dealer, hand.dealer_soft) if hand.dealer else rank_name(hand.up)


def spelt_total(total: int, soft: bool) -> str:
    return f"A,{rank_name(total - 11)}" if soft else str(total)
