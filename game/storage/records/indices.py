"""The index plays that have been worked out, kept because a set takes seconds."""

from sqlite3 import Connection

import msgspec

from game.engine.rules import Rules
from game.strategy.index_plays import IndexPlay
from game.strategy.systems import System


def find(db: Connection, rules: Rules, system: System) -> tuple[IndexPlay, ...] | None:
    query = "SELECT plays FROM indices WHERE rules = ? AND system = ?"
    found = db.execute(query, (_text(rules), system.key)).fetchone()
    return msgspec.json.decode(str(found[0]), type=tuple[IndexPlay, ...]) if found else None


def keep(db: Connection, rules: Rules, system: System, plays: tuple[IndexPlay, ...]) -> None:
    db.execute("INSERT OR REPLACE INTO indices VALUES (?, ?, ?)", (_text(rules), system.key, _text(plays)))


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()
