"""What the index plays say about the decision in hand."""

from collections.abc import Iterable

from game.engine.enums import Action, Phase
from game.engine.rules import Rules
from game.engine.view import View
from game.strategy.advice import CountCall
from game.strategy.chart import chart_play, one_card_to_go
from game.strategy.coach import situation_of
from game.strategy.counting import floored_count
from game.strategy.index_plays import IndexPlay, play_at_count
from game.strategy.position import hand_in_play
from game.strategy.systems import HI_LO, System


def index_play(
    indices: Iterable[IndexPlay], view: View, system: System = HI_LO
) -> tuple[Action, IndexPlay | None]:
    """Give a seat's right play by chart and indices, and the index play that bears on it, if any does."""
    return index_play_at(indices, view, floored_count(view, system))


def index_play_at(indices: Iterable[IndexPlay], view: View, count: int) -> tuple[Action, IndexPlay | None]:
    """The same, for someone who takes that to be the count."""
    hand = hand_in_play(view)
    charted = Action.DECLINE if view.phase is Phase.INSURANCE else chart_play(view, hand)
    if one_card_to_go(view.rules, hand) and not indices_hold_for_last_card(view.rules, hand.soft):
        return charted, None
    situation = situation_of(view)
    plays = [play for play in indices if play.hand == situation]
    return play_at_count(plays, charted, view.legal, count)


def count_call(indices: Iterable[IndexPlay], view: View, system: System = HI_LO) -> CountCall | None:
    """Give the coach the index that bears on the open decision, if any does. None bears on a dealer's."""
    play = None if view.turn is None else index_play(indices, view, system)[1]
    return (
        CountCall(play.play, play.otherwise, play.index, floored_count(view, system), system)
        if play
        else None
    )


def indices_hold_for_last_card(rules: Rules, soft: bool) -> bool:
    """One card short of the cap, a soft hand or the chance of a Charlie is a different decision."""
    return not (soft or rules.charlie)
