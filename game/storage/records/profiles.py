"""The people who have records."""

from collections.abc import Iterable
from itertools import chain, count
from sqlite3 import Connection
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.names import shown_name
from game.storage import names
from game.storage.records.rows import select

AVATARS = range(1, 7)
Avatar = Annotated[int, Meta(ge=AVATARS[0], le=AVATARS[-1])]
_TABLES_BY_PROFILE = (
    *("plays", "mistakes", "totals", "shifts", "achievements", "feats", "systems", "index_choices"),
    *("nights", "charms", "hustles", "drill_cells", "drill_bests", "sittings", "plans"),
)


class Profile(Struct, frozen=True, array_like=True):
    id: int
    name: str
    avatar: Avatar

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)


def everyone(db: Connection) -> tuple[list[Profile], set[int]]:
    """The profiles, oldest first, and the ids of those that were deleted."""
    present = select(db, Profile, "SELECT id, name, avatar FROM profiles ORDER BY place")
    return present, {id for (id,) in db.execute("SELECT id FROM departed")}


def add(db: Connection, profiles: Iterable[Profile]) -> None:
    """Leaves out those that are there already, or that another copy has deleted."""
    for profile in profiles:
        db.execute(
            "INSERT OR IGNORE INTO profiles SELECT :id, :name, :avatar,"
            " (SELECT coalesce(max(place), 0) + 1 FROM profiles) WHERE :id NOT IN departed",
            {"id": profile.id, "name": free_name(db, profile.id, profile.name), "avatar": profile.avatar},
        )


def edit(db: Connection, id: int, name: str | None, avatar: int | None) -> None:
    """None leaves that part as it is."""
    db.execute(
        "UPDATE profiles SET name = coalesce(?, name), avatar = coalesce(?, avatar) WHERE id = ?",
        (name and free_name(db, id, name), avatar, id),
    )


def free_name(db: Connection, id: int, name: str) -> str:
    """The name, numbered if another copy gave it to someone else while this change was waiting."""
    others = select(db, tuple[str], "SELECT name FROM profiles WHERE id != ?", (id,))
    taken = {names.fold(other) for (other,) in others}
    numbered = (f"{name[: names.MAX_NAME - 4].rstrip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if names.fold(each) not in taken)


def owners_without_profile(db: Connection) -> list[int]:
    """Only damage leaves any."""
    owners = " UNION ".join(f"SELECT profile FROM {table}" for table in _TABLES_BY_PROFILE)
    return [id for (id,) in db.execute(f"{owners} EXCEPT SELECT id FROM profiles")]


def delete(db: Connection, id: int) -> None:
    """Rounds shared with other people stay in their histories."""
    db.execute("DELETE FROM profiles WHERE id = ?", (id,))
    db.execute("INSERT OR IGNORE INTO departed VALUES (?)", (id,))
    for table in _TABLES_BY_PROFILE:
        db.execute(f"DELETE FROM {table} WHERE profile = ?", (id,))
    db.execute("DELETE FROM rounds WHERE id NOT IN (SELECT round FROM plays)")
