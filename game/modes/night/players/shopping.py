"""How the computer player chooses at the bar and at the doors."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.modes.mode import ModeGame, Move
from game.modes.night import bar, moves, rooms
from game.modes.night.charms.charm import TOP_LEVEL, Charm
from game.modes.night.content import Ware
from game.modes.night.moves import Buy, BuyWork, Enter, Pass, Polish, Sell, Take
from game.modes.night.night import Night
from game.modes.night.players.samples import Sampler
from game.modes.night.state import room_behind
from game.modes.runs.lives import LIVES

KEPT_BETS = 12  # Usual lowest bets of the next room, which it keeps to play with.
WANTED_LIVES = 3
LEAST_GAIN = 1.05  # That is worth paying for, or changing a charm for.
TURNOVER = 2.5  # What it stakes in a room, as a multiple of its chips.

Change = Callable[[Night], object]


class Purchase(NamedTuple):
    move: Move
    price: int
    change: Change


def take_the_first(night: Night, game: ModeGame) -> None:
    (Pass() if not night.offers or bar.why_not_take(night, night.offers[0]) else Take(1)).make(game)


def best_door(night: Night, chips: int) -> Enter:
    """The door whose reward best makes up for what its room will cost."""
    worths = [
        round(door.reward - TURNOVER * chips * rooms.hardship(room_behind(door), night.build))
        for door in night.doors
    ]
    return Enter(worths.index(max(worths)) + 1)


class Visit:
    """A sensible player's visit to the bar. It picks a charm, and then spends with that one in mind."""

    def __init__(self, night: Night, game: ModeGame, sampler: Sampler) -> None:
        self._night, self._game, self._sampler = night, game, sampler
        self._reserve = max(night.least_chips * 3 // 2, KEPT_BETS * bar.price_unit(night))
        self._stake = (self._chips + self._reserve) // 2  # What every sample is played with.
        self._chosen: Charm | None = None

    def run(self) -> None:
        night, game = self._night, self._game
        self._choose_a_charm()
        wants_a_life = night.lives < WANTED_LIVES and self._can_spare(self._cost_of_a_life)
        if wants_a_life and not bar.why_not_buy(night, Ware.LIFE, self._chips):
            Buy(Ware.LIFE).make(game)
        self._spend()
        if self._chosen and not bar.why_not_take(night, self._chosen):
            Take(night.offers.index(self._chosen) + 1).make(game)
        else:
            Pass().make(game)

    @property
    def _chips(self) -> int:
        return self._game.state.seats[0].chips

    @property
    def _cost_of_a_life(self) -> int:
        """As it feels: a life beyond the usual ones has to be cheap."""
        return bar.price(self._night, Ware.LIFE) * (1 if self._night.lives < LIVES else 3)

    def _can_spare(self, cost: int) -> bool:
        return self._chips - cost >= self._reserve

    def _worth(self, *changes: Change) -> float:
        trial = self._night.copy()
        for change in changes:
            change(trial)
        if self._chosen:
            moves.add_charm(trial, self._chosen)
        if not bar.keeps_enough_values(trial, trial.build):
            return 0.0
        return self._sampler.worth(trial, self._stake)

    def _choose_a_charm(self) -> None:
        night = self._night
        sales: dict[int, Change] = {}
        if len(night.charms) >= night.build.slots:
            drops = [partial(moves.drop_charm, charm=charm) for charm in night.charms]
            left = [self._worth(drop) for drop in drops]
            weakest = left.index(max(left))
            sales = {weakest + 1: drops[weakest]}
        worths = [self._worth(*sales.values(), partial(moves.add_charm, charm=each)) for each in night.offers]
        if worths and max(worths) > self._worth() * (LEAST_GAIN if sales else 1):
            for number in sales:
                Sell(number).make(self._game)
            self._chosen = night.offers[worths.index(max(worths))]

    def _spend(self) -> None:
        """Buy whatever gains the most for its price. Each ware is weighed once, as the first purchase."""
        now = None
        rates: dict[object, float] = {}
        while True:
            wares = {key: ware for key, ware in self._wares() if self._can_spare(ware.price)}
            for key in wares.keys() - rates.keys():
                now = now or self._worth()
                gain = self._worth(wares[key].change) / now
                rates[key] = (gain - 1) / wares[key].price if gain >= LEAST_GAIN else 0.0
            best = max(wares, key=rates.__getitem__, default=None)
            if best is None or not rates[best]:
                return
            wares[best].move.make(self._game)
            now = None

    def _wares(self) -> Iterator[tuple[object, Purchase]]:
        """Each with a key that lasts while the numbers shift."""
        night = self._night
        for number, charm in enumerate(night.charms, 1):
            if charm.level < TOP_LEVEL:
                change = partial(moves.polish_charm, charm=charm)
                yield (
                    (charm.id, charm.level),
                    Purchase(Polish(number), bar.polish_price(night, charm), change),
                )
        for number, work in enumerate(night.work, 1):
            yield work, Purchase(BuyWork(number), work.price, partial(moves.do_work, work=work))
