"""Each profile's finished drills and rehearsed shoes, over time."""

from sqlite3 import Connection

import msgspec

from game.modes.drills.sittings import Sitting


def add(db: Connection, profile: int, sitting: Sitting, now: int, once: str | None = None) -> None:
    """Of those with the same `once` only the first is kept, so a shoe that is played again counts once."""
    parts = msgspec.json.encode(sitting.parts).decode()
    marks = (sitting.asked, sitting.right, sitting.seconds)
    db.execute(
        "INSERT OR IGNORE INTO sittings SELECT NULL, id, ?, ?, ?, ?, ?, ?, ?, ?, ?"
        " FROM profiles WHERE id = ?",
        (once, sitting.skill, sitting.system, *marks, sitting.level, parts, now, profile),
    )


def of(db: Connection, profile: int, system: str) -> list[Sitting]:
    """Those with that system and those that need none, oldest first."""
    found = db.execute(
        "SELECT skill, system, asked, correct, seconds, level, parts, ended_at FROM sittings"
        " WHERE profile = ? AND system IN (?, '') ORDER BY id",
        (profile, system),
    )
    return [
        msgspec.convert([*row, msgspec.json.decode(str(parts)), ended_at], Sitting)
        for *row, parts, ended_at in found
    ]
