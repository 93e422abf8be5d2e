"""A game of a set number of rounds, won by the best net."""

from collections.abc import Iterable

from game.engine.enums import IN_ROUND, Action
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.state import State
from game.engine.view import View
from game.i18n import tr
from game.modes.mode import Mode, News, OpenTable
from game.modes.shift import Shift
from game.strategy.grade import Grade

MAX_ROUNDS = 10_000


class Match(Mode, tag="match"):
    rounds: int
    play: OpenTable | Shift  # The game that it puts an end to.

    def start_round(self, view: View) -> None:
        self.play.start_round(view)

    def hear_decision(self, view: View, action: Action, grade: Grade) -> Iterable[News]:
        return self.play.hear_decision(view, action, grade)

    def end_round(self, game: Game, view: View) -> Iterable[News]:
        return self.play.end_round(game, view)

    def steer(self, game: Game) -> Iterable[News]:
        if self._should_end(game.state):
            game.end()
        return ()

    def check(self, state: State) -> None:
        check_rounds(self.rounds)
        if state.round > self.rounds or self._should_end(state):
            raise Refused(tr("the match should be over"))
        self.play.check(state)

    def _should_end(self, state: State) -> bool:
        return state.round == self.rounds and state.phase not in IN_ROUND and not state.closed


def check_rounds(rounds: int) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        raise Refused(tr("a match has 1 to {most:,} rounds", most=MAX_ROUNDS))
