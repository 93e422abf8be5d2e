"""A game of a set number of rounds, won by the best net."""

from collections.abc import Sequence

from game.engine.enums import IN_ROUND
from game.engine.errors import Refused
from game.engine.state import State
from game.i18n import tr
from game.modes.mode import Mode, ModeGame, OpenTable
from game.modes.shift import Shift

MAX_ROUNDS = 10_000


class Match(Mode, tag="match"):
    rounds: int
    play: OpenTable | Shift  # The game that it puts an end to.

    @property
    def parts(self) -> Sequence[Mode]:
        return self.play, self

    def after_change(self, game: ModeGame) -> None:
        if self._should_end(game.state):
            game.end()

    def check(self, state: State) -> None:
        check_rounds(self.rounds)
        if state.round > self.rounds or self._should_end(state):
            raise Refused(tr("the match should be over"))

    def _should_end(self, state: State) -> bool:
        return state.round == self.rounds and state.phase not in IN_ROUND and not state.closed


def check_rounds(rounds: int) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        raise Refused(tr("a match has 1 to {most:,} rounds", most=MAX_ROUNDS))
