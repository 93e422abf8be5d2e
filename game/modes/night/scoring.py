"""What one hand of a night scores."""

from collections.abc import Collection, Mapping, Sequence
from math import prod
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.cards import Card
from game.modes.night.build import Build
from game.modes.night.charms.hooks import Firing, Means, SoundHand
from game.modes.night.charms.played import PlayedHand

SOUND_BONUS = 10
MOST_POINTS = 10**14  # Of a hand, a room or a target.
READ = "read"  # In the place of a charm's id.
MARKED_READ, UNMARKED_READ = 1.25, 1.5


class HandScore(Struct, frozen=True, forbid_unknown_fields=True):
    sound: bool
    won: int  # Whole dollars.
    multiplier: int  # As it was before the hand.
    firings: Annotated[tuple[Firing, ...], Meta(max_length=12)] = ()
    forgiven: bool = False  # A slip that left the multiplier alone.

    @property
    def read(self) -> bool:
        return any(firing.charm == READ for firing in self.firings)

    @property
    def bonus(self) -> int:
        return SOUND_BONUS + sum([firing.bonus for firing in self.firings]) if self.sound else 0

    @property
    def factor(self) -> float:
        """A whole number where it is one."""
        factor = float(prod([firing.factor for firing in self.firings]))
        return int(factor) if factor.is_integer() else factor

    @property
    def points(self) -> int:
        return int(min((self.bonus + self.won) * self.multiplier * self.factor, MOST_POINTS))


def fire(
    build: Build, means: Means, played: PlayedHand, growth: Mapping[str, float], asleep: Collection[str]
) -> list[Firing]:
    """All that a sound hand sets off, in the order in which it is held."""
    held = [each for each in build.held if each.id not in asleep] if asleep else build.held
    cards: Sequence[Card] = played.cards
    repeats, rehearses = 0, False
    for each in held:
        for effect in each.effects:
            cards = effect.cards_held(played, cards)
            repeats += effect.card_repeats()
            rehearses |= effect.needs_rehearsal()
    charms = [charm.id for charm in build.charms]
    hand = SoundHand(played, [*cards] * (1 + repeats), means, held, growth, [], charms)
    # One rehearsal shows whether there is anything to copy. A second lets the original count its copier.
    for _ in range(2 if rehearses else 0):
        hand.rehearsed, hand.fired = _fire_in_turn(hand), []
    return _fire_in_turn(hand)


def _fire_in_turn(hand: SoundHand) -> list[Firing]:
    for each in hand.held:
        firing = Firing(each.id)
        for effect in each.effects:
            effect.on_sound_hand(hand, firing)
        firing.factor = min(firing.factor, MOST_POINTS)
        if firing != Firing(each.id):
            hand.fired.append(firing)
    return hand.fired


def after_slip(multiplier: int, build: Build) -> int:
    after = max(1, multiplier // 2)
    for effect in build.effects:
        after = effect.after_slip(multiplier, after)
    return after
