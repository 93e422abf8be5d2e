"""A computer player, who goes through a whole night by the same steps as a person."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from random import Random

from game.engine.enums import Action
from game.engine.state import State
from game.engine.view import View
from game.modes.mode import ModeGame
from game.modes.night.codes import Code
from game.modes.night.judge import Ruling, rule_on
from game.modes.night.moves import Encore, Swap
from game.modes.night.night import Night
from game.modes.night.players import shopping, tactics
from game.modes.night.players.samples import Sampler
from game.modes.night.state import Stage
from game.modes.runs.codes import Origin
from game.strategy import solver
from game.strategy.grade import Grade
from game.strategy.roster import BotKind

SAFETY = 1.5  # How far ahead of the pace it likes to be.
BOLDEST = 2.5  # Times its usual share, until the last hands.
LAST_HANDS = 2
GROWTH = 1.5  # Of its points a hand, since the last rooms.
LEAST_POINTS = 15


class Bets(StrEnum):
    STEADY = auto()
    MIN = auto()
    MAX = auto()


class Picks(StrEnum):
    SENSIBLE = auto()
    FIRST = auto()  # It takes the first offer while it has room, and buys nothing.


class Swaps(StrEnum):
    SENSIBLE = auto()
    NEVER = auto()


@dataclass(frozen=True)
class Player:
    slips: float = 0.0  # The share of decisions on which it slips.
    bets: Bets = Bets.STEADY
    picks: Picks = Picks.SENSIBLE
    swaps: Swaps = Swaps.SENSIBLE
    draws_to_17: bool = False  # In place of weighing each play.

    def play(self, code: Code, charms: Sequence[str] = (), *, after_hours: bool = True) -> Night:
        """Play a whole night, and return it as it ended. It starts with `charms` beside its character's."""
        night = Night.begin(code, Origin.TYPED, date.min)
        night.charm_ids += charms
        game = ModeGame(State.new(night.rules, [("Par", None)], night.seed), night)
        sampler = Sampler(code, slips=self.slips, swaps=self.swaps is Swaps.SENSIBLE)
        whim = code.stream("slips")
        while not night.is_over or (night.may_encore and after_hours):
            if night.stage is Stage.TABLE:
                self._play_room(night, game, whim)
            elif night.stage is Stage.DOOR:
                shopping.best_door(night, game.state.seats[0].chips).make(game)
            elif night.stage is Stage.WON:
                Encore().make(game)
            elif self.picks is Picks.FIRST:
                shopping.take_the_first(night, game)
            else:
                shopping.Visit(night, game, sampler).run()
            game.come_to_rest()
        return night

    def _play_room(self, night: Night, game: ModeGame, whim: Random) -> None:
        while night.stage is Stage.TABLE:
            game.next_round()
            usual = _usual_points(night)
            hands_needed = (night.target - night.attempt.points) / usual / night.ceiling
            game.bet(self._bet(night, game.view(), hands_needed))
            game.deal()
            while (view := game.view()).in_round:
                hands_to_go = min(night.hands_left, hands_needed + 1)
                swaps = (
                    [] if self.swaps is Swaps.NEVER else tactics.wanted_swaps(night, view, hands_to_go, usual)
                )
                if swaps:
                    Swap(swaps[0]).make(game)
                else:
                    self._decide(view, game, rule_on(view, night.build), whim)
            game.come_to_rest()

    def _bet(self, night: Night, view: View, hands_needed: float) -> int:
        lowest, highest = view.seats[0].limits
        if self.bets is not Bets.STEADY:
            return lowest if self.bets is Bets.MIN else highest
        behind = SAFETY * hands_needed / night.hands_left
        if behind > SAFETY and night.hands_left <= LAST_HANDS:
            return highest
        boldness = min(max(behind, 1.0), BOLDEST)
        return tactics.steady_bet(
            night, view.seats[0].chips, swaps=self.swaps is Swaps.SENSIBLE, boldness=boldness
        )

    def _decide(self, view: View, game: ModeGame, ruling: Ruling, whim: Random) -> None:
        hand = solver.hand_in_play(view)
        slips = {action: value for action, value in ruling.values.items() if not ruling.is_sound(action)}
        if self.draws_to_17:
            action = Action.HIT if hand.total < 17 and Action.HIT in view.legal else Action.STAND
        elif whim.random() < self.slips and slips:
            action = solver.best_of(slips)  # People who slip mostly choose the nearest wrong play.
        else:
            action = tactics.sound_play(ruling)
        cost = max(0.0, ruling.gives_up(action)) * hand.stake
        game.decide(action, Grade(solver.situation_of(view), ruling.best, cost, hand.stake, advised=False))


# How each bot plays a night. The oracle's score is par.
RIVALS = {
    BotKind.ROOKIE: Player(picks=Picks.FIRST, swaps=Swaps.NEVER, draws_to_17=True),
    BotKind.BOOK: Player(picks=Picks.FIRST, swaps=Swaps.NEVER),
    BotKind.COUNTER: Player(bets=Bets.MAX, picks=Picks.FIRST),  # With nothing to count, it bets the limit.
    BotKind.ORACLE: Player(),
}


def _usual_points(night: Night) -> float:
    """What a hand scores before the multiplier, going by the last two rooms and this one so far."""
    rooms = night.cleared[-2:]
    points = night.attempt.points + sum(room.points for room in rooms)
    hands = night.attempt.hands + sum(room.hands for room in rooms)
    return max(GROWTH * points / max(1, hands) / night.ceiling, LEAST_POINTS)
