"""A charm, and what it shares with a room: a name and a list of effects."""

from collections.abc import Iterable
from enum import StrEnum, auto
from itertools import product
from typing import Annotated

from msgspec import Meta, Struct

from game.modes.night.charms.effect import Effect, RuleChanges
from game.modes.night.charms.effects import AnyEffect

Id = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}\Z")]
Words = Annotated[str, Meta(min_length=1, max_length=80)]


class Piece(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A piece of a night's content that has effects."""

    id: Id
    name: Words
    effects: tuple[AnyEffect, ...] = ()

    @property
    def rules(self) -> RuleChanges:
        return {key: value for effect in self.effects for key, value in effect.rule_changes().items()}

    def combines_with(self, other: "Piece") -> bool:
        """Whether either makes the other better."""
        return any(ours.helps(theirs) or theirs.helps(ours) for ours, theirs in self._pairs_with(other))

    def clashes_with(self, other: "Piece") -> bool:
        """Whether either undoes some of the other."""
        return any(ours.hinders(theirs) or theirs.hinders(ours) for ours, theirs in self._pairs_with(other))

    def _pairs_with(self, other: "Piece") -> Iterable[tuple[Effect, Effect]]:
        return product(self.effects, other.effects)


class Family(StrEnum):
    RULE = auto()
    DECK = auto()
    SCORE = auto()
    MULTIPLIER = auto()
    MONEY = auto()


class Charm(Piece, frozen=True, kw_only=True):
    """Its emblem is `assets/art/charms/ID.svg`."""

    text: Words
    family: Family
    rare: bool = False
    effects: Annotated[tuple[AnyEffect, ...], Meta(min_length=1)]

    @property
    def grows(self) -> bool:
        return any(effect.grows() for effect in self.effects)

    @property
    def forgives(self) -> bool:
        return any(effect.slips_forgiven() for effect in self.effects)

    def explain(self) -> str:
        """Say what its first effect is good for."""
        return self.effects[0].explain()

    def frequency(self) -> str:
        """Say how often it fires, such as `About 1 hand in 17`. Empty for one that has no trigger."""
        triggers = filter(None, (effect.trigger() for effect in self.effects))
        return next((trigger.frequency() for trigger in triggers), "")


def effects_of(pieces: Iterable[Piece]) -> list[Effect]:
    return [effect for piece in pieces for effect in piece.effects]
