"""The dealer's game, which is summed up and ranked in shifts."""

from collections.abc import Iterable

from game.engine.enums import Action
from game.engine.game import Game
from game.engine.state import State
from game.engine.view import View
from game.modes.mode import Mode, News
from game.modes.summary import Summary, summarise
from game.modes.tally import Tallies, add_round, check_tallies, fresh_tallies
from game.strategy.advice import Standard
from game.strategy.grade import Grade

SHIFT_ROUNDS = 20


class ShiftEnded(News, frozen=True):
    summary: Summary


class Shift(Mode, tag="shift"):
    tallies: Tallies  # Of the present shift.

    def start_round(self, view: View) -> None:
        if round_of_shift(view.round) == 1:
            self.tallies = fresh_tallies(view)

    def hear_decision(self, view: View, action: Action, grade: Grade) -> Iterable[News]:
        assert view.decider is not None
        self.tallies[view.decider].add_decision(grade)
        return ()

    def end_round(self, game: Game, view: View) -> Iterable[News]:
        add_round(self.tallies, view)
        return [ShiftEnded(summarise(view, self.tallies, Standard.EXACT))] if ends_shift(view.round) else []

    def check(self, state: State) -> None:
        check_tallies(self.tallies, len(state.seats))


def round_of_shift(round: int) -> int:
    """A round's number within its shift, from 1."""
    return (round - 1) % SHIFT_ROUNDS + 1


def ends_shift(round: int) -> bool:
    return round_of_shift(round) == SHIFT_ROUNDS
