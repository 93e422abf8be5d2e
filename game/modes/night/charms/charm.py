"""A charm, and what it shares with a room, a character and a rung: a list of effects."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct, structs

from game.i18n import tr_context
from game.modes.night.charms.boss_effects import BossEffect
from game.modes.night.charms.hooks import Effect, Means, RuleChanges
from game.modes.night.charms.licences import Licence
from game.modes.night.charms.scoring_effects import ScoringEffect, Triggered
from game.modes.night.charms.table_effects import TableEffect

TOP_LEVEL = 3
DECK_KEYS = ("without", "extra")  # The rules that list ranks.

Id = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}\Z")]
Words = Annotated[str, Meta(min_length=1, max_length=80)]
AnyEffect = ScoringEffect | Licence | TableEffect | BossEffect


class Piece(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A piece of a night's content that has effects."""

    id: Id
    name: Words
    effects: tuple[AnyEffect, ...] = ()

    @property
    def rules(self) -> RuleChanges:
        return {key: value for effect in self.effects for key, value in effect.rule_changes().items()}

    def ranks_in(self, key: str) -> list[str]:
        """The ranks that it lists under one of `DECK_KEYS`."""
        return list(filter(None, str(self.rules.get(key, "")).split(",")))

    def sentences(self) -> list[str]:
        """Say all that it does, an effect at a time. Those with one trigger share a sentence."""
        triggered = [effect for effect in self.effects if isinstance(effect, Triggered)]

        def sentence(effect: Effect) -> str:
            if not isinstance(effect, Triggered):
                return self.describe_effect(effect)
            first, *others = (each for each in triggered if each.when == effect.when)
            return first.describe_with(others)

        return list(dict.fromkeys(map(sentence, self.effects)))

    def describe_effect(self, effect: Effect) -> str:
        return effect.describe()

    def describe(self) -> str:
        return tr_context("between a charm's effects", ". ").join(self.sentences())

    def contradicts(self, other: "Piece") -> bool:
        """Whether they set a rule differently, or one takes out a rank that the other adds."""
        ours, theirs = self.rules, other.rules
        if any(ours[key] != theirs[key] for key in ours.keys() & theirs.keys() if key not in DECK_KEYS):
            return True
        return any(
            set(first.ranks_in("without")).intersection(second.ranks_in("extra"))
            for first, second in ((self, other), (other, self))
        )


class Family(StrEnum):
    RULE = auto()
    DECK = auto()
    SCORE = auto()
    SLEEVE = auto()
    GROWING = auto()
    LICENCE = auto()
    BARGAIN = auto()
    MULTIPLIER = auto()
    MONEY = auto()
    CHARMS = auto()


class Rarity(StrEnum):
    COMMON = auto()
    RARE = auto()
    LEGENDARY = auto()


class Charm(Piece, frozen=True, kw_only=True):
    """At one level of polish. Its emblem is `assets/art/charms/ID.svg`."""

    family: Family
    rarity: Rarity = Rarity.COMMON
    builds: tuple[Id, ...] = ()  # Charms that share one make each other better.
    level: int = 1
    effects: Annotated[tuple[AnyEffect, ...], Meta(min_length=1)]

    @property
    def forgives(self) -> bool:
        return any(effect.slips_forgiven() for effect in self.effects)

    @property
    def ranks_sought(self) -> set[str]:
        triggers = filter(None, (effect.trigger() for effect in self.effects))
        return {rank for trigger in triggers for rank in trigger.ranks_sought()}

    def combines_with(self, other: "Charm") -> bool:
        return not set(self.builds).isdisjoint(other.builds)

    def describe_scoring_first(self) -> str:
        """For a place that may cut it short."""
        effects = sorted(self.effects, key=lambda effect: not isinstance(effect, Triggered))
        return structs.replace(self, effects=tuple(effects)).describe()

    def describe_growth(self, grown: float, means: Means) -> str:
        """Say what play or the build has made of it, such as `+12`. Empty for a charm that does not grow."""
        return "".join(each.describe_growth(grown) + each.describe_worth(means) for each in self.effects)


def effects_of(pieces: Iterable[Piece]) -> list[Effect]:
    return [effect for piece in pieces for effect in piece.effects]
