"""The people who have records."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import Annotated

from msgspec import Meta, Struct, structs

from game.engine.names import shown_name
from game.storage.records.database import select

AVATARS = range(1, 7)
Avatar = Annotated[int, Meta(ge=AVATARS[0], le=AVATARS[-1])]
_TABLES_BY_PROFILE = (
    *("plays", "mistakes", "totals", "shifts", "achievements", "feats"),
    *("nights", "charms", "drill_cells", "drill_bests"),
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
    db.executemany(
        "INSERT OR IGNORE INTO profiles SELECT ?, ?, ?, coalesce(max(place), 0) + 1 FROM profiles",
        map(structs.astuple, profiles),
    )


def edit(db: Connection, profile: Profile) -> None:
    db.execute("UPDATE profiles SET name = :name, avatar = :avatar WHERE id = :id", structs.asdict(profile))


def delete(db: Connection, id: int) -> None:
    """Rounds shared with other people stay in their histories."""
    db.execute("DELETE FROM profiles WHERE id = ?", (id,))
    db.execute("INSERT OR IGNORE INTO departed VALUES (?)", (id,))
    for table in _TABLES_BY_PROFILE:
        db.execute(f"DELETE FROM {table} WHERE profile = ?", (id,))
    db.execute("DELETE FROM rounds WHERE id NOT IN (SELECT round FROM plays)")
