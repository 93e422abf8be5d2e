"""Plays that turn on the count, and how they overrule the chart. `indices` derives them."""

from collections.abc import Collection, Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct, structs

from game.engine.enums import Action
from game.strategy.advice import Situation

# As at a table, surrender is weighed first, then a split, then a double.
_ORDER = (Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.INSURE)
INDEX_RANGE = range(-999, 1000)  # Of a student's own. An unbalanced running count can start far from 0.
USUALLY_PLAYED = 22  # The most valuable. The rest together add little.

Subject = tuple[Situation, Action, Action]  # What an index decides: a hand, and the plays on either side.


class IndexPlay(Struct, frozen=True):
    """Make `play` from a count of `index` up, and `otherwise` below it."""

    hand: Situation
    play: Action
    otherwise: Action
    index: int
    gain: float = 0.0  # What knowing it adds, in lowest bets per 100 rounds, for a counter who bets 1 to 8.

    @property
    def subject(self) -> Subject:
        return self.hand, self.play, self.otherwise

    def at(self, count: int) -> Action:
        return self.play if count >= self.index else self.otherwise


class Overrule(Struct, frozen=True, array_like=True):
    """An index from the student's own book. Stored as an array."""

    hand: Situation
    play: Action
    otherwise: Action
    index: int | None  # None leaves the play out, as many do with splitting tens.

    @property
    def subject(self) -> Subject:
        return self.hand, self.play, self.otherwise


class IndexChoice(Struct, frozen=True):
    """What a student makes of a table's derived index plays."""

    # How many, from the most valuable on. None is all.
    played: Annotated[int, Meta(ge=0)] | None = USUALLY_PLAYED
    overrules: tuple[Overrule, ...] = ()

    def in_force(self, derived: Sequence[IndexPlay]) -> tuple[IndexPlay, ...]:
        """The plays that the student makes, with the student's own indices."""
        return tuple(map(self.overruled, self.chosen(derived)))

    def chosen(self, derived: Sequence[IndexPlay]) -> tuple[IndexPlay, ...]:
        """The same plays, as they were derived."""
        return tuple(play for play in derived[: self.played] if not self.leaves_out(play))

    def leaves_out(self, play: IndexPlay) -> bool:
        return Overrule(*play.subject, None) in self.overrules

    def overruled(self, play: IndexPlay) -> IndexPlay:
        own = next((each.index for each in self.overrules if each.subject == play.subject), None)
        return play if own is None else structs.replace(play, index=own)

    def without(self, play: IndexPlay) -> "IndexChoice":
        others = self.with_index(play, None).overrules
        return IndexChoice(self.played, (*others, Overrule(*play.subject, None)))

    def with_index(self, play: IndexPlay, index: int | None) -> "IndexChoice":
        """Overrule a derived play. None, or its own index, puts it back."""
        overrules = tuple(each for each in self.overrules if each.subject != play.subject)
        if index is not None and index != play.index:
            overrules += (Overrule(play.hand, play.play, play.otherwise, index),)
        return IndexChoice(self.played, overrules)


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
