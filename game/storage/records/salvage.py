"""Carrying all that can be read of damaged records over into new ones."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from game.storage.records import schema
from game.storage.records.columns import Column, columns_of
from game.storage.records.history import LOST_LOG
from game.storage.records.pages import Cell, Pages

_SAMPLE = 1000
_ROUNDS_INDEX = "sqlite_autoindex_rounds_1"
# The first two are told as rounds, and the others are worked out again.
_NOT_TOLD = ("rounds", "plays", "edges", "indices", "marks")


class Losses(NamedTuple):
    rounds: int
    rounds_lost: int  # From the history. The boards have sums of their own.
    others_lost: int  # Rows or values of any other kind.
    may_be_more: bool  # Whether part of a table is gone uncounted.
    tables: set[str]  # Those that met with damage.


@dataclass
class _Table:
    name: str
    columns: list[Column]
    has_rowid: bool
    id_is_rowid: bool

    def row_in(self, cell: Cell) -> list[object] | None:
        """None if the cell has not this table's shape."""
        if len(cell.values) != len(self.columns) or self.has_rowid != (cell.rowid is not None):
            return None
        return [cell.rowid, *cell.values[1:]] if self.id_is_rowid else cell.values

    def faults(self, row: list[object]) -> list[int]:
        return [at for at, column in enumerate(self.columns) if not column.holds(row[at])]


def carry_over(data: bytes, db: Connection) -> Losses:
    """Fill an empty database from the bytes of a damaged one, of any version."""
    pages = Pages(data)
    version = _likeliest_version(pages)
    schema.create_as_of(db, version)

    salvage = _Salvage(db, version)
    catalogue = [cell.values for cell in pages.tree(1) if cell and len(cell.values) == 5]
    roots = {name: root for _, name, _, root, _ in catalogue if isinstance(root, int)}
    for table in salvage.tables:
        salvage.take(table, pages.tree(roots.get(table.name, 0)))
    indexed = list(filter(None, pages.tree(roots.get(_ROUNDS_INDEX, 0))))
    salvage.adopt(pages.strays())
    salvage.drop_plays_without_a_seat()
    _upgrade(db, version)
    _hold_places_of_lost_rounds(db, indexed)
    return salvage.losses()


class _Salvage:
    def __init__(self, db: Connection, version: int) -> None:
        self._db = db
        self._lost: Counter[str] = Counter()
        self._cut_short: set[str] = set()
        self.tables = _tables(db, version)

    def take(self, table: _Table, cells: Iterable[Cell | None]) -> None:
        for cell in cells:
            if cell is None:
                self._cut_short.add(table.name)
            elif not self._take_row(table, table.row_in(cell)):
                self._lost[table.name] += 1

    def adopt(self, strays: Iterable[Cell]) -> None:
        """A row that was cut off from its table goes to the only damaged table that it fits."""
        damaged = [table for table in self.tables if table.name in {*self._lost, *self._cut_short}]
        for cell in strays:
            homes = _homes(cell, damaged)
            if len(homes) == 1:
                self._insert(*homes[0])

    def drop_plays_without_a_seat(self) -> None:
        found = self._db.execute(
            "SELECT profile, seat, rounds.* FROM plays JOIN rounds ON id = round"
            " WHERE seat > 0 AND seat != 'dealer'"
        )
        for profile, seat, round, *_, log in found.fetchall():
            if log != LOST_LOG and seat >= len(msgspec.json.decode(log)[2]):
                self._db.execute("DELETE FROM plays WHERE profile = ? AND round = ?", (profile, round))
                self._lost["plays"] += 1

    def losses(self) -> Losses:
        [(rounds, gone)] = self._db.execute(
            "SELECT count(*), total(log = ? OR id NOT IN (SELECT round FROM plays)) FROM rounds", (LOST_LOG,)
        )
        return Losses(
            rounds,
            # A round that others shared can be gone from just one history.
            rounds_lost=max(int(gone), min(self._lost["plays"], rounds)),
            others_lost=sum(count for table, count in self._lost.items() if table not in _NOT_TOLD),
            may_be_more=bool(self._cut_short.difference(_NOT_TOLD)),
            tables={*self._lost, *self._cut_short},
        )

    def _take_row(self, table: _Table, row: list[object] | None) -> bool:
        """Returns whether it was whole. A row that can do without its one damaged value is kept too."""
        if row is None:
            return False
        faults = table.faults(row)
        if not faults:
            return self._insert(table, row)
        if len(faults) == 1 and (stand_in := table.columns[faults[0]].stand_in) is not None:
            row[faults[0]] = stand_in
            self._insert(table, row)
        return False

    def _insert(self, table: _Table, row: list[object]) -> bool:
        places = ", ".join("?" * len(row))
        return self._db.execute(f"INSERT OR IGNORE INTO {table.name} VALUES ({places})", row).rowcount > 0


def _tables(db: Connection, version: int) -> list[_Table]:
    return [
        _Table(name, columns_of(db, name, version), "WITHOUT ROWID" not in sql, "(id INTEGER" in sql)
        for name, sql in db.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'")
    ]


def _likeliest_version(pages: Pages) -> int:
    """The header may be the damaged part, so the rows have the first say."""
    sample = list(islice(pages.strays(), _SAMPLE))

    def likeness(version: int) -> tuple[int, bool, int]:
        with closing(sqlite3.connect(":memory:")) as db:
            schema.create_as_of(db, version)
            tables = _tables(db, version)
        return sum(bool(_homes(cell, tables)) for cell in sample), version == pages.user_version, version

    return max(range(1, schema.version() + 1), key=likeness)


def _homes(cell: Cell, tables: list[_Table]) -> list[tuple[_Table, list[object]]]:
    """Each table that a cell would be a sound row of, with that row."""
    return [(table, row) for table in tables if (row := table.row_in(cell)) and not table.faults(row)]


def _upgrade(db: Connection, version: int) -> None:
    """The steps read every log, so the rounds that have none sit it out."""
    without_log = [row for row in db.execute("SELECT * FROM rounds") if row[-1] == LOST_LOG]
    db.executemany("DELETE FROM rounds WHERE id = ?", [row[:1] for row in without_log])
    schema.upgrade(db, version)
    db.executemany("INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?)", without_log)


def _hold_places_of_lost_rounds(db: Connection, indexed: list[Cell]) -> None:
    """So that none counts a second time, and no new round takes the id that its plays go by."""
    for cell in indexed:
        match cell.values:
            case [str(game), int(number), int(id)]:
                db.execute(
                    "INSERT OR IGNORE INTO rounds VALUES (?, ?, ?, 0, 1, ?)", (id, game, number, LOST_LOG)
                )
    db.execute("INSERT OR IGNORE INTO rounds SELECT round, '', round, 0, 1, ? FROM plays", (LOST_LOG,))
