"""What one hand of a night scores."""

from collections.abc import Mapping, Sequence
from math import prod

from msgspec import Struct

from game.engine.enums import Action
from game.modes.night.charms.charm import Charm, effects_of
from game.modes.night.charms.effect import Firing, SoundHand
from game.modes.night.charms.triggers import PlayedHand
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
    held = [charm.id for charm in charms]
    firings: list[Firing] = []
    for charm in charms:
        hand, firing = SoundHand(played, held, firings, growth.get(charm.id, 0)), Firing(charm.id)
        for effect in charm.effects:
            effect.on_sound_hand(hand, firing)
        if firing != Firing(charm.id):
            firings.append(firing)
    return tuple(firings)


def next_multiplier(score: HandScore, charms: Sequence[Charm]) -> int:
    if score.sound:
        return score.multiplier + 1 + sum(firing.multiplier for firing in score.firings)
    if score.forgiven:
        return score.multiplier
    before = score.multiplier
    after = max(1, before // 2, before - MOST_LOST_TO_A_SLIP)
    for effect in effects_of(charms):
        after = effect.after_slip(before, after)
    return after
