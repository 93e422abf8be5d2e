"""A game of a set number of rounds, won by the best net."""

from collections.abc import Sequence

from game.engine import rising
from game.engine.enums import IN_ROUND
from game.engine.errors import Refused
from game.engine.state import State
from game.engine.view import View
from game.i18n import tr
from game.modes.mode import Mode, ModeGame, News, OpenTable
from game.modes.shift import Shift

MAX_ROUNDS = 10_000


class BetsRise(News, frozen=True):
    """It is told a round ahead, and again when it is in force."""

    round: int  # The first with the new lowest bet.
    lowest_bet: int
    in_force: bool


class Match(Mode, tag="match"):
    rounds: int
    play: OpenTable | Shift  # The game that it puts an end to.

    @property
    def parts(self) -> Sequence[Mode]:
        return self.play, self

    def end_round(self, game: ModeGame, view: View) -> None:
        if game.state.closed:
            return
        for round, bet in rising.rises(view.rules, view.rising_over).items():
            if round - view.round in (1, 2):
                game.announce(BetsRise(round, bet, in_force=round == view.round + 1))

    def after_change(self, game: ModeGame) -> None:
        if self._should_end(game.state):
            game.end()

    def check(self, state: State) -> None:
        check_rounds(self.rounds)
        if state.rising_over:
            rising.check_rise(state.rules, self.rounds)
        if state.round > self.rounds or self._should_end(state):
            raise Refused(tr("the match should be over"))

    def _should_end(self, state: State) -> bool:
        return state.round == self.rounds and state.phase not in IN_ROUND and not state.closed


def check_rounds(rounds: int) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        raise Refused(tr("a match has 1 to {most:,} rounds", most=MAX_ROUNDS))
