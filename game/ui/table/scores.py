"""The streaks, the standings and the quota, as far as the screen has got."""

from msgspec import Struct

from game.engine.enums import Phase
from game.engine.view import View
from game.modes.quota import Quota
from game.modes.shift import opening_quota, round_of_shift
from game.modes.summary import Summary
from game.session.session import Session


class Scores(Struct, frozen=True):
    summary: Summary
    streaks: dict[int, int]  # Of the people, by seat.

    @classmethod
    def of(cls, game: Session) -> "Scores":
        return cls(game.summary(), {seat: game.streak(seat) for seat in game.view.humans})

    def quota(self, view: View) -> Quota | None:
        """The quota of the round on show, which may be the first of a new shift."""
        number = round_on_show(view)
        if view.human_dealer and number > self.summary.rounds and round_of_shift(number) == 1:
            return opening_quota(view, number, self.summary.match_rounds)
        return self.summary.quota


def round_on_show(view: View) -> int:
    return view.round + (view.phase is Phase.BETTING)
