"""The charms, rooms, characters and figures of a night, read from `assets/night`."""

import json
from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.engine.errors import Refused
from game.engine.rules import TABLES
from game.i18n import tr
from game.modes.night.charms.boss_effects import BossEffect
from game.modes.night.charms.card_triggers import Rank
from game.modes.night.charms.charm import TOP_LEVEL, AnyEffect, Charm, Id, Piece, Words
from game.modes.night.charms.hooks import Effect
from game.modes.night.charms.scoring_effects import Quarters, Small
from game.paths import ASSETS

T = TypeVar("T")

FOLDER = ASSETS / "night"
ROOMS = 8  # Before dawn.
LAST_ROOM = 20  # After hours.
BOSS_ROOMS = (4, 8, 12, 16, 20)
DOORS = 2
RUNGS = 8
FIRST_CHARACTER = "drifter"
MOST_CHARACTERS = 10  # A code has one digit for them.
BASE_RULES = TABLES["casino"].changed({"decks": 0, "insurance": False})

Colour = Annotated[str, Meta(pattern=r"^#[0-9a-f]{6}\Z")]
Dollars = Annotated[int, Meta(ge=5, le=10_000, multiple_of=5)]
EachRoom = Meta(min_length=ROOMS, max_length=ROOMS)
Targets = Annotated[tuple[Annotated[int, Meta(ge=1, le=10**9)], ...], EachRoom]


class Tier(StrEnum):
    TOURIST = auto()
    REGULAR = auto()
    SHARK = auto()


class Ware(StrEnum):
    """What the bar always sells."""

    LIFE = auto()
    HINT = auto()
    REDRAW = auto()


class Mark(StrEnum):
    GILT = auto()
    GLASS = auto()


class WorkKind(StrEnum):
    STRIKE = auto()
    COPY = auto()
    GILT = auto()
    GLASS = auto()


class Boss(Struct, frozen=True, forbid_unknown_fields=True):
    id: Id  # Its portrait is `assets/art/portraits/ID.svg`.
    name: Words
    acts: BossEffect
    greeting: Words
    on_sound: Annotated[tuple[Words, ...], Meta(min_length=1)]
    on_slip: Annotated[tuple[Words, ...], Meta(min_length=1)]
    beaten: Words
    victor: Words


class Room(Piece, frozen=True, kw_only=True):
    """Its effects are its twist."""

    felt: tuple[Colour, Colour, Colour]  # From the centre to the edge.
    only_as: int | None = None  # Its one number before dawn. Without it, it stands behind any door.
    boss: Boss | None = None

    def describe_effect(self, effect: Effect) -> str:
        return effect.describe_as_twist()

    def describe(self) -> str:
        return super().describe() or tr("Plain blackjack, with no twist")


class Character(Piece, frozen=True, kw_only=True):
    """Its effects are its drawback, and its portrait is `assets/art/portraits/ID.svg`."""

    blurb: Words
    charms: tuple[Id, ...] = ()
    struck: tuple[Rank, ...] = ()
    marks: dict[Rank, Mark] = msgspec.field(default_factory=dict)
    unlocked_by: Id | None = None  # An achievement.


class Balance(Struct, frozen=True, forbid_unknown_fields=True):
    """Money is in dollars here."""

    version: Annotated[int, Meta(ge=1, le=31)]  # Of all the files. Codes carry it.
    limits: dict[Tier, Annotated[tuple[tuple[Dollars, Dollars], ...], EachRoom]]
    targets: dict[Tier, Targets]
    prices: dict[Tier, dict[Ware, Dollars]]
    lives_sold: dict[Tier, Small]  # In one night. With no end to them, going all in would risk nothing.
    work_prices: dict[WorkKind, Small]  # These two are in lowest bets of the next room.
    polish_prices: tuple[Small, Small]
    gilt_bonus: Small
    glass_factor: Quarters
    sure_offers: dict[Tier, tuple[Id, ...]]  # One for each of the first visits to the bar.
    sale_price: Dollars
    spare_hand_pay: Dollars
    pass_pay: Dollars
    rungs: Annotated[tuple[AnyEffect, ...], Meta(min_length=RUNGS, max_length=RUNGS)]

    def limits_in(self, tier: Tier, number: int) -> tuple[int, int]:
        """After hours, they stay those of the last room before dawn."""
        return self.limits[tier][min(number, ROOMS) - 1]


class Content(Struct, frozen=True):
    by_level: tuple[dict[str, Charm], ...]
    rooms: dict[str, Room]
    characters: dict[str, Character]  # Codes go by their order.
    balance: Balance

    @property
    def charms(self) -> dict[str, Charm]:
        """As they are before any polish."""
        return self.by_level[0]

    @property
    def plain_room(self) -> Room:
        """The first room, which has no twist."""
        return self.rooms_for(1)[0]

    def charm(self, id: str, level: int) -> Charm:
        return self.by_level[level - 1][id]

    def rooms_for(self, number: int | None) -> list[Room]:
        """The rooms kept for that number, or with None those that any door can lead to."""
        return [room for room in self.rooms.values() if room.only_as == number]


@cache
def content() -> Content:
    return read_content(FOLDER)


def read_content(folder: Path) -> Content:
    """Refuses content that could not be played, naming the file and the cause."""
    by_level = _read(folder / "charms.json", list[list[Charm]], _at_each_level)
    found = Content(
        tuple(_by_id("charms.json", charms) for charms in by_level),
        _by_id("rooms.json", _read(folder / "rooms.json", list[Room])),
        _by_id("characters.json", _read(folder / "characters.json", list[Character])),
        _read(folder / "balance.json", Balance),
    )
    _check_pictures("charms.json", "charms", list(found.charms))
    _check_rooms(found)
    _check_characters(found)
    _check_balance(found)
    return found


def _read(path: Path, type: type[T], prepare: Callable[[Any], Any] = lambda parsed: parsed) -> T:
    try:
        return msgspec.convert(prepare(json.loads(path.read_bytes())), type)
    except (OSError, ValueError, RecursionError) as error:
        raise _unusable(path.name, getattr(error, "strerror", None) or str(error)) from None


def _at_each_level(parsed: object) -> list[list[dict[str, Any]]]:
    """An effect's figure may be a list with one for each level. A null there leaves the effect out."""
    entries = msgspec.convert(parsed, list[dict[str, Any]])
    return [[_at_level(entry, level) for entry in entries] for level in range(1, TOP_LEVEL + 1)]


def _at_level(entry: dict[str, Any], level: int) -> dict[str, Any]:
    def figure(value: object) -> object:
        return value[level - 1] if isinstance(value, list) and len(value) == TOP_LEVEL else value

    written = msgspec.convert(entry.get("effects", []), list[dict[str, Any]])
    effects = [{key: figure(value) for key, value in effect.items()} for effect in written]
    return entry | {"level": level, "effects": [each for each in effects if None not in each.values()]}


P = TypeVar("P", bound=Piece)


def _by_id(file: str, entries: Sequence[P]) -> dict[str, P]:
    found: dict[str, P] = {}
    for entry in entries:
        if found.setdefault(entry.id, entry) is not entry:
            raise _unusable(file, tr("{id} is there twice", id=entry.id))
        _check_rules(file, entry)
    return found


def _check_rules(file: str, piece: Piece) -> None:
    try:
        if piece.rules:
            BASE_RULES.changed(piece.rules)
    except Refused as problem:
        raise _unusable(file, f"{piece.id}: {problem}") from None


def _check_pictures(file: str, folder: str, ids: Sequence[str]) -> None:
    for id in ids:
        if not (ASSETS / "art" / folder / f"{id}.svg").is_file():
            raise _unusable(file, tr("{id} has no picture", id=id))


def _check_rooms(found: Content) -> None:
    bosses = [room.boss.id for room in found.rooms.values() if room.boss]
    with_one_door = (1, 4, ROOMS)
    has_doors = len(found.rooms_for(None)) >= DOORS * (ROOMS - len(with_one_door))
    if not (has_doors and all(map(found.rooms_for, with_one_door)) and len(bosses) >= len(BOSS_ROOMS)):
        raise _unusable("rooms.json", tr("there are too few rooms for a night"))
    _check_pictures("rooms.json", "portraits", bosses)


def _check_characters(found: Content) -> None:
    if list(found.characters)[:1] != [FIRST_CHARACTER]:
        raise _unusable("characters.json", tr("the first must be {id}", id=FIRST_CHARACTER))
    if len(found.characters) > MOST_CHARACTERS:
        raise _unusable("characters.json", tr("a code can name at most {most}", most=MOST_CHARACTERS))
    _check_charms("characters.json", [each.charms for each in found.characters.values()], found)
    _check_pictures("characters.json", "portraits", list(found.characters))


def _check_balance(found: Content) -> None:
    balance = found.balance
    priced = all(len(balance.prices.get(tier, ())) == len(Ware) for tier in Tier)
    has_tiers = len(balance.targets) == len(balance.limits) == len(balance.lives_sold) == len(Tier)
    if not (has_tiers and priced and len(balance.work_prices) == len(WorkKind)):
        raise _unusable("balance.json", tr("a tier lacks its targets, its limits or a price"))
    _check_charms("balance.json", list(balance.sure_offers.values()), found)
    _check_rules("balance.json", Piece(id="rungs", name="Ladder", effects=balance.rungs))
    if any(lowest > highest for limits in balance.limits.values() for lowest, highest in limits):
        raise _unusable("balance.json", tr("a lowest bet is above its highest"))


def _check_charms(file: str, lists: Sequence[Sequence[str]], found: Content) -> None:
    if unknown := {id for ids in lists for id in ids}.difference(found.charms):
        raise _unusable(file, tr("{id} is no charm", id=min(unknown)))


def _unusable(file: str, cause: str) -> Refused:
    return Refused(tr("the night's {file} cannot be used: {cause}", file=file, cause=cause))
