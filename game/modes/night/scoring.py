"""What one hand of a night scores."""

from collections.abc import Mapping, Sequence
from math import prod

from msgspec import Struct

from game.engine.enums import Action
from game.engine.money import DOLLAR
from game.modes.night.content import Charm
from game.modes.night.triggers import PlayedHand, times
from game.strategy.advice import TIE, Situation
from game.strategy.grade import Grade

SOUND_WITHIN = 0.02  # Of a bet.
SOUND_BONUS = 10
MOST_LOST_TO_A_SLIP = 10


class Slip(Struct, frozen=True, forbid_unknown_fields=True):
    situation: Situation
    action: Action
    best: Action
    share: float  # Of a bet, given up on average.
    cost: float  # The same in cents.


class Firing(Struct, frozen=True, forbid_unknown_fields=True):
    """What one charm added to a hand."""

    charm: str
    bonus: int = 0
    factor: int = 1
    multiplier: int = 0
    chips: int = 0  # Cents.
    grown: int = 0


class HandScore(Struct, frozen=True, forbid_unknown_fields=True):
    sound: bool
    won: int  # Whole dollars.
    multiplier: int  # As it was before the hand.
    firings: tuple[Firing, ...] = ()
    forgiven: bool = False  # A slip that left the multiplier alone.

    @property
    def bonus(self) -> int:
        return SOUND_BONUS + sum(firing.bonus for firing in self.firings) if self.sound else 0

    @property
    def factor(self) -> int:
        return prod(firing.factor for firing in self.firings)

    @property
    def points(self) -> int:
        return (self.bonus + self.won) * self.multiplier * self.factor


def slip_in(action: Action, grade: Grade) -> Slip | None:
    share = grade.cost / grade.stake
    return (
        Slip(grade.situation, action, grade.best, share, grade.cost) if share > SOUND_WITHIN + TIE else None
    )


def fire(charms: Sequence[Charm], played: PlayedHand, growth: Mapping[str, int]) -> tuple[Firing, ...]:
    """The charms that a sound hand sets off, in the order in which they are held."""
    firings = []
    for charm in charms:
        count = times(charm.when, played, charm.ranks) if charm.when else 0
        grown = charm.grows * count
        bonus = charm.bonus * count + growth.get(charm.id, 0) + grown
        chips = (charm.chips * DOLLAR + played.view.seats[0].bet * charm.refund // 100) * count
        if count or bonus:
            firings.append(
                Firing(charm.id, bonus, charm.factor**count, charm.multiplier * count, chips, grown)
            )
    return tuple(firings)


def next_multiplier(score: HandScore, charms: Sequence[Charm]) -> int:
    if score.sound:
        return score.multiplier + 1 + sum(firing.multiplier for firing in score.firings)
    if score.forgiven:
        return score.multiplier
    most = min([MOST_LOST_TO_A_SLIP, *(charm.softens for charm in charms if charm.softens)])
    return max(1, score.multiplier // 2, score.multiplier - most)
