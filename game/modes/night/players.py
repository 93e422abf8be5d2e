"""Computer players of whole nights, for par, for the bots' marks and for measuring the balance."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from random import Random

from game.engine.enums import Action
from game.engine.money import DOLLAR
from game.engine.state import State
from game.engine.view import View
from game.modes.mode import ModeGame
from game.modes.night import bar, rooms
from game.modes.night.charms.charm import Charm, effects_of
from game.modes.night.charms.effect import Forecast
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS, Ware
from game.modes.night.moves import Buy, Enter, Pass, Sell, Take
from game.modes.night.night import Night
from game.modes.night.scoring import SOUND_BONUS, SOUND_WITHIN
from game.modes.night.state import MOST_LIVES, SLOTS, Origin, Stage, room_behind
from game.strategy import solver
from game.strategy.advice import TIE
from game.strategy.grade import Grade
from game.strategy.roster import BotKind

# What the steady player reckons with.
STEADY_SHARE = 0.02  # Of its chips, while it is ahead of the pace.
BOLDEST_SHARE = 0.35
WON_A_DOLLAR = 0.5  # The dollars won in an average hand, for each dollar bet.
SAFETY = 1.25
HANDS_A_ROOM = 7
SLIPS_DRAWING_TO_17 = 0.25


class Bets(StrEnum):
    STEADY = auto()
    MIN = auto()
    MAX = auto()


@dataclass(frozen=True)
class Player:
    slips: float = 0.0  # The share of decisions on which it slips.
    bets: Bets = Bets.STEADY
    draws_to_17: bool = False  # In place of weighing each play.

    def play(self, code: Code, charms: Sequence[str] = ()) -> Night:
        """Play a whole night through the real rules, and return it as it ended. It starts with `charms`."""
        night = Night.begin(code, Origin.TYPED, date.min)
        night.charm_ids = list(charms)
        game = ModeGame(State.new(night.rules, [("Par", None)], night.seed), night)
        whim = code.stream("slips")
        while not night.is_over:
            if night.stage is Stage.TABLE:
                self._play_hand(night, game, whim)
            elif night.stage is Stage.CHARMS:
                self._visit_bar(night, game)
            else:
                Enter(_best_door(night, game)).make(game)
            game.come_to_rest()
        return night

    @property
    def _usual_slips(self) -> float:
        return SLIPS_DRAWING_TO_17 if self.draws_to_17 else self.slips

    def _play_hand(self, night: Night, game: ModeGame, whim: Random) -> None:
        game.next_round()
        game.bet(self._bet(night, game.view()))
        game.deal()
        while (view := game.view()).in_round:
            values, stake = solver.seat_odds(view).values, solver.hand_in_play(view).stake
            best, action = solver.best_of(values), self._choose(view, values, whim)
            lost = (values[best] - values[action]) * stake
            grade = Grade(solver.situation_of(view), best, lost, stake, False)
            game.decide(action, grade)

    def _choose(self, view: View, values: "solver.Values", whim: Random) -> Action:
        if self.draws_to_17:
            total = solver.hand_in_play(view).total
            return Action.HIT if total < 17 and Action.HIT in values else Action.STAND
        best = solver.best_of(values)
        unsound = {
            action: value for action, value in values.items() if values[best] - value > SOUND_WITHIN + TIE
        }
        # People who slip mostly choose the nearest wrong play.
        return solver.best_of(unsound) if whim.random() < self.slips and unsound else best

    def _bet(self, night: Night, view: View) -> int:
        (lowest, highest), chips = view.seats[0].limits, view.seats[0].chips
        if self.bets is not Bets.STEADY:
            return lowest if self.bets is Bets.MIN else highest
        left = night.hands_left
        multiplier = night.multiplier + (left - 1) / 2 * max(0.0, 1 - 6 * self._usual_slips)
        needed = SAFETY * (night.target - night.attempt.points) / left / multiplier
        for_the_pace = (needed / _usual_factor(night.charms) - _usual_bonus(night)) / WON_A_DOLLAR * DOLLAR
        wanted = int(max(STEADY_SHARE * chips, min(for_the_pace, chips * max(BOLDEST_SHARE, 1 / left))))
        return max(lowest, min(wanted - wanted % (view.rules.bet_step * DOLLAR), highest))

    def _visit_bar(self, night: Night, game: ModeGame) -> None:
        seat = game.state.seats[0]
        while night.lives < MOST_LIVES and seat.chips - bar.price(night, Ware.LIFE) >= 2 * night.least_chips:
            Buy(Ware.LIFE).make(game)
        best = max(night.offers, key=lambda charm: self._worth(night, charm))
        if len(night.charms) == SLOTS:
            worst = min(night.charms, key=lambda charm: self._worth(night, charm))
            if self._worth(night, worst) >= self._worth(night, best):
                Pass().make(game)
                return
            Sell(night.charms.index(worst) + 1).make(game)
        Take(night.offers.index(best) + 1).make(game)

    def _worth(self, night: Night, charm: Charm) -> float:
        """Roughly, the share by which a charm would raise the points of the rooms to come."""
        bet = night.least_chips / DOLLAR
        # What builds up hand by hand is worth, on average, half of what it comes to.
        hands = HANDS_A_ROOM * (ROOMS - night.number) / 2
        forecast = Forecast(
            points=_usual_bonus(night) + WON_A_DOLLAR * bet,
            multiplier=night.multiplier + 2 * hands * max(0.1, 1 - 5 * self._usual_slips),
            bet=bet,
            hands=hands,
            slips=self._usual_slips,
        )
        shares = [effect.worth(forecast) for effect in charm.effects]
        shares += [night.grown(charm.id) / forecast.points, 2 * _edge_gained(night, charm)]
        # Rounded, so that every system makes the same choice.
        return round(sum(shares), 6)


# How each bot plays a night. The oracle's score is par.
RIVALS = {
    BotKind.ROOKIE: Player(draws_to_17=True),
    BotKind.BOOK: Player(bets=Bets.MIN),
    BotKind.COUNTER: Player(bets=Bets.MAX),  # With nothing to count, it always bets the limit.
    BotKind.ORACLE: Player(),
}


def _usual_bonus(night: Night) -> float:
    grown = sum(night.grown(charm.id) for charm in night.charms)
    return SOUND_BONUS + grown + sum(effect.usual_bonus() for effect in effects_of(night.charms))


def _edge_gained(night: Night, charm: Charm) -> float:
    plain, others = rooms.rooms_ahead(night.code, 1)[0], [held for held in night.charms if held is not charm]
    return rooms.edge_in(plain, [*others, charm]) - rooms.edge_in(plain, others) if charm.rules else 0.0


def _usual_factor(charms: Iterable[Charm]) -> float:
    return 1 + sum(effect.usual_factor() for effect in effects_of(charms))


def _best_door(night: Night, game: ModeGame) -> int:
    """The door whose reward best makes up for what its room will cost."""
    turnover = HANDS_A_ROOM * game.state.seats[0].chips * BOLDEST_SHARE
    worths = [
        door.reward - turnover * rooms.hardship(room_behind(door), night.charms) for door in night.doors
    ]
    return max(range(len(worths)), key=lambda place: round(worths[place])) + 1
