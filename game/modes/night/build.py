"""A build: the character, rung, charms and deck work that a player has, and the terms that they make."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.engine.cards import RANKS, VALUE
from game.engine.rule_kinds import MAX_COPIES
from game.engine.rules import Rules
from game.modes.night.charms.card_triggers import EachCard, Rank
from game.modes.night.charms.charm import Charm, Piece, effects_of
from game.modes.night.charms.hooks import Effect, Held, Means, Meddling, RuleChanges
from game.modes.night.charms.scoring_effects import Bonus, Factor
from game.modes.night.content import BASE_RULES, Mark, Room, Tier, content

HANDS = 12
SLOTS = 5
SWAPS = 3
LEAST_VALUES = 6  # Of the ten, that a deck always keeps.


class Makings(NamedTuple):
    tier: Tier
    character: str
    rung: int
    charms: tuple[tuple[str, int], ...]  # Each id with its level, oldest first.
    struck: tuple[Rank, ...]
    copied: tuple[Rank, ...]
    marks: tuple[tuple[Rank, Mark], ...]


class Terms(NamedTuple):
    """Of one room, for one build."""

    rules: Rules
    hands: int
    swaps: int
    means: Means


class Build:
    """It never changes, so all that follows from it is worked out once. Get one from `build_of`."""

    def __init__(self, makings: Makings) -> None:
        self.makings = makings
        self.character = content().characters[makings.character]
        self.charms = [content().charm(id, level) for id, level in makings.charms]
        self.ladder = Piece(id="rungs", name="Ladder", effects=content().balance.rungs[: makings.rung])
        self.effects = effects_of([*self.charms, self.character, self.ladder])
        self.slots = SLOTS + sum(effect.extra_slots() for effect in self.effects)
        self.slips_forgiven = sum(effect.slips_forgiven() for effect in self.effects)
        self._terms: dict[tuple[str, int], Terms] = {}

    def with_charm(self, charm: Charm) -> "Build":
        return build_of(self.makings._replace(charms=(*self.makings.charms, (charm.id, charm.level))))

    def with_struck(self, rank: Rank) -> "Build":
        return build_of(self.makings._replace(struck=(*self.makings.struck, rank)))

    def under(self, meddling: Meddling) -> "Build":
        """What is left of it to score with, once a boss has meddled."""
        if not (meddling.dulled or meddling.washed):
            return self
        charms = tuple((id, max(1, level - meddling.dulled.count(id))) for id, level in self.makings.charms)
        marks = tuple((rank, mark) for rank, mark in self.makings.marks if rank not in meddling.washed)
        return build_of(self.makings._replace(charms=charms, marks=marks))

    @cached_property
    def held(self) -> list[Held]:
        """All that can score, in the order in which it fires."""
        held = [Held(charm.id, charm.effects, is_charm=True) for charm in self.charms]
        for mark in Mark:
            if ranks := tuple(rank for rank, its_mark in self.makings.marks if its_mark is mark):
                held.append(Held(mark.value, [mark_effect(mark, ranks)], is_charm=False))
        if self.character.effects:
            held.append(Held(self.character.id, self.character.effects, is_charm=False))
        return held

    def extra_ceiling(self, growth: dict[str, float]) -> int:
        return sum(
            effect.extra_ceiling(growth.get(piece.id, 0))
            for piece in (*self.charms, self.character, self.ladder)
            for effect in piece.effects
        )

    def terms(self, room: Room, number: int) -> Terms:
        key = room.id, number
        if key not in self._terms:
            self._terms[key] = self._work_out_terms(room, number)
        return self._terms[key]

    @property
    def plain_terms(self) -> Terms:
        return self.terms(content().plain_room, 1)

    def keeps_enough_values(self, rooms: Iterable[Room]) -> bool:
        """In a plain room, and in each of these."""
        without, _ = self._deck_in(content().plain_room)
        return all(
            _values_left({*without, *struck}) >= LEAST_VALUES for struck in [(), *map(_struck_by, rooms)]
        )

    def _work_out_terms(self, room: Room, number: int) -> Terms:
        effects = [*self.effects, *room.effects]
        lowest, highest = content().balance.limits_in(self.makings.tier, number)
        for effect in effects:
            lowest, highest = effect.limits(lowest, highest)
        step, (without, extra) = BASE_RULES.bet_step, self._deck_in(room)
        changes = self._rule_changes(room) | {
            "min_bet": lowest - lowest % step,
            "max_bet": highest - highest % step,
            "start_chips": max(BASE_RULES.start_chips, lowest),  # The rules demand that they cover a bet.
            "without": ",".join(without) or "none",
            "extra": ",".join(extra) or "none",
        }
        rules = _changed(tuple(changes.items()))
        swaps = max(0, SWAPS + sum(effect.extra_swaps() for effect in effects))
        marked = [rank for rank, _ in self.makings.marks]
        triggers = filter(None, (effect.trigger() for effect in effects))
        counts_cards = bool(marked) or any(trigger.counts_cards for trigger in triggers)
        means = Means(rules, swaps, len(self.charms), self.slots - len(self.charms), marked, counts_cards)
        return Terms(rules, HANDS + sum(effect.extra_hands() for effect in effects), swaps, means)

    def _rule_changes(self, room: Room) -> RuleChanges:
        """Charms override a room, and a boss overrides them. Among charms the later in the file wins."""
        order = list(content().charms)
        own = [self.ladder, *sorted(self.charms, key=lambda charm: order.index(charm.id)), self.character]
        layers = [*own, room] if room.boss else [room, *own]
        return {key: value for piece in layers for key, value in piece.rules.items()}

    def _deck_in(self, room: Room) -> tuple[list[str], list[str]]:
        """The ranks that are out, and the extra sets. Striking beats copying, and a boss beats both."""
        pieces = [*self.charms, self.character, self.ladder, room]
        without = {*self.makings.struck, *(rank for piece in pieces for rank in piece.ranks_in("without"))}
        copies = Counter(
            [*self.makings.copied, *(rank for each in pieces for rank in each.ranks_in("extra"))]
        )
        if room.boss:
            for rank in without.intersection(room.ranks_in("extra")):
                without.remove(rank)
                copies[rank] = 1
        kept = [rank for rank in RANKS if rank not in without]
        extra = [rank for rank in kept for _ in range(min(copies[rank], MAX_COPIES))]
        return [rank for rank in RANKS if rank in without], extra


@lru_cache(maxsize=128)
def build_of(makings: Makings) -> Build:
    return Build(makings)


def mark_effect(mark: Mark, ranks: Sequence[Rank]) -> Effect:
    balance, each = content().balance, EachCard(tuple(ranks))
    return Bonus(each, balance.gilt_bonus) if mark is Mark.GILT else Factor(each, balance.glass_factor)


def _struck_by(room: Room) -> list[str]:
    return room.ranks_in("without")


def _values_left(without: set[str]) -> int:
    return len({VALUE[rank + "s"] for rank in RANKS if rank not in without})


@lru_cache(maxsize=128)
def _changed(changes: tuple[tuple[str, str | int | bool], ...]) -> Rules:
    return BASE_RULES.changed(dict(changes))
