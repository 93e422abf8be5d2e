"""Reading typed rows."""

from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import TypeVar

import msgspec

T = TypeVar("T")
Values = Sequence[object] | Mapping[str, object]


def select(db: Connection, row: type[T], sql: str, values: Values = ()) -> list[T]:
    """Rows checked against a type, since SQLite does not notice damage inside a value."""
    return [msgspec.convert(found, row) for found in db.execute(sql, values)]
