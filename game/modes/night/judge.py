"""Which plays are sound, and which are reads."""

from typing import NamedTuple

from msgspec import Struct

from game.engine.enums import Action
from game.engine.view import View
from game.modes.night.build import Build
from game.modes.night.content import BASE_RULES
from game.strategy import solver
from game.strategy.advice import TIE, Situation

SOUND_WITHIN = 0.02  # Of a bet.


class Slip(Struct, frozen=True, forbid_unknown_fields=True):
    situation: Situation
    action: Action
    best: Action
    share: float  # Of a bet, given up on average.
    cost: float  # The same in cents.


class Ruling(NamedTuple):
    """On one decision. It leaves the sleeve out of account."""

    values: dict[Action, float]
    best: Action
    book: Action  # The first room's chart, or its fallback where that play is barred.
    licensed: dict[Action, str]  # Each with the charm that licenses it.

    def gives_up(self, action: Action) -> float:
        return self.values[self.best] - self.values[action]

    def is_near_best(self, action: Action) -> bool:
        return self.gives_up(action) <= SOUND_WITHIN + TIE

    def is_sound(self, action: Action) -> bool:
        return self.is_near_best(action) or action is self.book or action in self.licensed

    @property
    def book_is_wrong(self) -> bool:
        return not self.is_near_best(self.book)

    def is_read(self, action: Action) -> bool:
        return self.book_is_wrong and self.is_near_best(action)


def rule_on(view: View, build: Build) -> Ruling:
    """Judge the decision that is open."""
    hand, values = view.seats[0].hands[view.hand], solver.seat_odds(view).values
    up_card = solver.holding_of(view.dealer.cards[:1])
    book = solver.charted_action(BASE_RULES, solver.holding_of(hand.cards), up_card, view.legal)
    licensed = {
        action: charm.id
        for charm in build.charms
        for effect in charm.effects
        for action in view.legal
        if effect.licenses(hand, action)
    }
    return Ruling(values, solver.best_of(values), book, licensed)
