"""The charms, rooms and figures of a night, read from `assets/night`."""

import json
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.engine.errors import Refused
from game.engine.rules import TABLES
from game.i18n import tr
from game.modes.night.charms.charm import Charm, Id, Piece, Words
from game.paths import ASSETS

T = TypeVar("T")

FOLDER = ASSETS / "night"
ROOMS = 8
BOSS_ROOMS = (4, 8)
DOORS = 2
BASE_RULES = TABLES["casino"].changed({"decks": 0, "insurance": False})

Colour = Annotated[str, Meta(pattern=r"^#[0-9a-f]{6}\Z")]
Dollars = Annotated[int, Meta(ge=5, le=10_000, multiple_of=5)]
EachRoom = Meta(min_length=ROOMS, max_length=ROOMS)


class Tier(StrEnum):
    TOURIST = auto()
    REGULAR = auto()
    SHARK = auto()


class Ware(StrEnum):
    """What the bar sells."""

    LIFE = auto()
    HINT = auto()
    REDRAW = auto()


class Boss(Struct, frozen=True, forbid_unknown_fields=True):
    name: Words
    face: Annotated[int, Meta(ge=1, le=6)]
    greeting: Words
    on_sound: Annotated[tuple[Words, ...], Meta(min_length=1)]
    on_slip: Annotated[tuple[Words, ...], Meta(min_length=1)]
    beaten: Words
    victor: Words


class Room(Piece, frozen=True, kw_only=True):
    twist: Words
    felt: tuple[Colour, Colour, Colour]  # From the centre to the edge.
    only_as: int | None = None  # The one number that it can have. Without it, it stands behind any door.
    boss: Boss | None = None


class Balance(Struct, frozen=True, forbid_unknown_fields=True):
    """Money is in dollars here."""

    version: Annotated[int, Meta(ge=1, le=31)]  # Of all three files. Codes carry it.
    limits: Annotated[tuple[tuple[Dollars, Dollars], ...], EachRoom]
    targets: dict[Tier, Annotated[tuple[Annotated[int, Meta(ge=1, le=10**9)], ...], EachRoom]]
    prices: dict[Tier, dict[Ware, Dollars]]
    sure_offers: dict[Tier, tuple[Id, ...]]  # One for each of the first visits to the bar.
    sale_price: Dollars
    spare_hand_pay: Dollars
    pass_pay: Dollars


class Content(Struct, frozen=True):
    charms: dict[str, Charm]
    rooms: dict[str, Room]
    balance: Balance

    @property
    def plain_room(self) -> Room:
        """The first room, which has no twist."""
        return self.rooms_for(1)[0]

    def rooms_for(self, number: int | None) -> list[Room]:
        """The rooms kept for that number, or with None those that any door can lead to."""
        return [room for room in self.rooms.values() if room.only_as == number]


@cache
def content() -> Content:
    return read_content(FOLDER)


def read_content(folder: Path) -> Content:
    """Refuses content that could not be played, naming the file and the cause."""
    charms = _read(folder / "charms.json", list[Charm])
    rooms = _read(folder / "rooms.json", list[Room])
    balance = _read(folder / "balance.json", Balance)
    found = Content({charm.id: charm for charm in charms}, {room.id: room for room in rooms}, balance)
    _check_entries("charms.json", charms)
    _check_entries("rooms.json", rooms)
    for charm in charms:
        _check_emblem(charm)
    with_one_door = (1, *BOSS_ROOMS)
    if not all(map(found.rooms_for, with_one_door)) or len(found.rooms_for(None)) < DOORS * (
        ROOMS - len(with_one_door)
    ):
        raise _unusable("rooms.json", tr("there are too few rooms for a night"))
    priced = all(len(balance.prices.get(tier, ())) == len(Ware) for tier in Tier)
    if len(balance.targets) < len(Tier) or not priced:
        raise _unusable("balance.json", tr("a tier lacks its targets or a price"))
    if unknown := {id for ids in balance.sure_offers.values() for id in ids}.difference(found.charms):
        raise _unusable("balance.json", tr("{id} is no charm", id=min(unknown)))
    if any(lowest > highest for lowest, highest in balance.limits):
        raise _unusable("balance.json", tr("a lowest bet is above its highest"))
    return found


def _read(path: Path, type: type[T]) -> T:
    try:
        return msgspec.convert(json.loads(path.read_bytes()), type)
    except (OSError, ValueError, RecursionError) as error:
        raise _unusable(path.name, getattr(error, "strerror", None) or str(error)) from None


def _check_entries(file: str, entries: Sequence[Piece]) -> None:
    ids = [entry.id for entry in entries]
    for entry in entries:
        if ids.count(entry.id) > 1:
            raise _unusable(file, tr("{id} is there twice", id=entry.id))
        try:
            BASE_RULES.changed(entry.rules)
        except Refused as problem:
            raise _unusable(file, f"{entry.id}: {problem}") from None


def _check_emblem(charm: Charm) -> None:
    if not (ASSETS / "art" / "charms" / f"{charm.id}.svg").is_file():
        raise _unusable("charms.json", tr("{id} has no emblem", id=charm.id))


def _unusable(file: str, cause: str) -> Refused:
    return Refused(tr("the night's {file} cannot be used: {cause}", file=file, cause=cause))
