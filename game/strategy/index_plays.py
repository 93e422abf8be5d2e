"""Plays that turn on the true count, and how they overrule the chart. `indices` derives them."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from game.engine.enums import Action
from game.strategy.advice import Situation

# As at a table, surrender is weighed first, then a split, then a double.
_ORDER = (Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.INSURE)


class IndexPlay(Struct, frozen=True):
    """Make `play` from a floored true count of `index` up, and `otherwise` below it."""

    hand: Situation
    play: Action
    otherwise: Action
    index: int
    gain: float = 0.0  # What knowing it adds, in lowest bets per 100 rounds, for a counter who bets 1 to 8.

    def at(self, count: int) -> Action:
        return self.play if count >= self.index else self.otherwise


def play_at_count(
    plays: Iterable[IndexPlay], charted: Action, legal: Collection[Action], count: int
) -> tuple[Action, IndexPlay | None]:
    """Let one hand's index plays overrule the chart.

    The index play that comes back is the one that decided: the last to change the action, or else the
    nearest to changing it.
    """
    open_plays = sorted((play for play in plays if {play.play, play.otherwise} <= set(legal)), key=_turn)
    action, decider = charted, None
    while rival := next((p for p in _about(action, open_plays) if p.at(count) is not action), None):
        action, decider = rival.at(count), rival
        open_plays.remove(rival)
    nearest = min(_about(action, open_plays), key=lambda play: abs(play.index - count), default=None)
    return action, decider or nearest


def _about(action: Action, plays: list[IndexPlay]) -> list[IndexPlay]:
    return [play for play in plays if action in (play.play, play.otherwise)]


def _turn(play: IndexPlay) -> list[bool]:
    return [action not in (play.play, play.otherwise) for action in _ORDER]
