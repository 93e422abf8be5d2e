"""What each profile has earned, and how near it has come to the rest."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from game.storage.records.history import local_time
from game.storage.records.rows import select

K = TypeVar("K", bound=str)


class Feat(NamedTuple):
    """How far something just done goes towards an achievement."""

    key: str
    reached: int
    goal: int


def advance(db: Connection, profile: int, feats: Iterable[Feat], when: int) -> list[str]:
    """Keep the best of each feat. Returns the keys of the achievements that are newly earned."""
    new = []
    for key, reached, goal in feats:
        db.execute(
            "INSERT INTO feats VALUES (?, ?, ?) ON CONFLICT (profile, key)"
            " DO UPDATE SET best = excluded.best WHERE excluded.best > best",
            (profile, key, reached),
        )
        if reached >= goal:
            added = db.execute("INSERT OR IGNORE INTO achievements VALUES (?, ?, ?)", (profile, key, when))
            new += [key] * added.rowcount
    return new


def earned(db: Connection, profile: int | None) -> dict[str, datetime]:
    """When each achievement was earned, by its key."""
    found = db.execute("SELECT key, earned_at FROM achievements WHERE profile = ?", (profile,))
    return {key: local_time(when) for key, when in found}


def earned_by_anyone(db: Connection) -> set[str]:
    return {key for (key,) in db.execute("SELECT key FROM achievements")}


def counts(db: Connection, profile: int | None, goals: Mapping[K, int]) -> dict[K, int]:
    """The best count towards each goal. Only one that has been earned is full, whatever its goal was then."""
    best = dict(select(db, tuple[str, int], "SELECT key, best FROM feats WHERE profile = ?", (profile,)))
    done = earned(db, profile)
    return {key: goal if key in done else min(best.get(key, 0), goal - 1) for key, goal in goals.items()}
