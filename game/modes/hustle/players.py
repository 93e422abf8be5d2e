"""The computer dealers, who make the same moves as a person. Par is the sensible one's run on a code."""

from collections.abc import Callable
from datetime import date
from enum import StrEnum, auto
from functools import lru_cache

from game.engine.enums import Action
from game.engine.state import State
from game.engine.view import View
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.hustle import Hustle
from game.modes.hustle.moves import SwapHole, TakePerk
from game.modes.hustle.preview import Preview, best_draw, preview
from game.modes.hustle.state import HustleState, Stage
from game.modes.hustle.tactics import best_offer, swap_is_worth_it
from game.modes.mode import ModeGame
from game.modes.runs.codes import Origin
from game.strategy import solver

Watcher = Callable[[HustleState, Preview], None]  # Hears of each swap that is open.


class Swaps(StrEnum):
    SENSIBLE = auto()
    GREEDY = auto()  # Whenever that gains money in the round.
    NEVER = auto()


def play(code: HustleCode, swaps: Swaps = Swaps.SENSIBLE, watch: Watcher | None = None) -> Hustle:
    """Play a whole run, and return it as it ended."""
    hustle = Hustle.begin(code, Origin.TYPED, date.min)
    seats = [(guest.id, guest.person.plays) for guest in hustle.guests]
    game = ModeGame(State.new(hustle.rules, seats, hustle.seed, dealer="Par"), hustle)
    hustle.set_up(game)
    while not hustle.is_over:
        view = game.view()
        if hustle.stage is Stage.PERKS:
            TakePerk(best_offer(hustle)).make(game)
        elif not view.in_round:
            game.deal()
        elif view.bot_to_act:
            game.act(solver.decide(view).choice.action)
        elif Action.REVEAL not in view.legal:
            game.act(best_draw(view, hustle.next_card))
        elif hustle.swaps and _wants_to_swap(swaps, hustle, view, watch):
            SwapHole().make(game)
        else:
            game.act(Action.REVEAL)
        game.come_to_rest()
    return hustle


@lru_cache(maxsize=32)
def par_hustle(code: HustleCode) -> HustleState:
    """It takes a moment, so the window asks on a worker."""
    return play(code)


def _wants_to_swap(swaps: Swaps, hustle: HustleState, view: View, watch: Watcher | None) -> bool:
    seen = preview(hustle, view)
    assert seen
    if watch:
        watch(hustle, seen)
    if swaps is Swaps.SENSIBLE:
        return swap_is_worth_it(hustle, seen)
    return swaps is Swaps.GREEDY and seen.gain > 0
