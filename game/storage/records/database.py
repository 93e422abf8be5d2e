"""Opening the records: their schema, their version, and what happens when they are damaged."""

import contextlib
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import msgspec

from game.storage import files

T = TypeVar("T")
Values = Sequence[object] | Mapping[str, object]

VERSION = 1
APPLICATION_ID = 0x56424A4B  # "VBJK"
PATIENCE_SECONDS = 5.0

# A file is checked against this very text, so any change to it needs a new version and an upgrade.
SCHEMA = (
    "CREATE TABLE profiles (id INTEGER PRIMARY KEY, name TEXT NOT NULL, avatar INTEGER NOT NULL,"
    " place INTEGER NOT NULL)",
    "CREATE TABLE departed (id INTEGER PRIMARY KEY)",
    "CREATE TABLE unranked (game TEXT PRIMARY KEY, reason TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE rounds (id INTEGER PRIMARY KEY, game TEXT NOT NULL, number INTEGER NOT NULL,"
    " played_at INTEGER NOT NULL, finished INTEGER NOT NULL, story TEXT NOT NULL, UNIQUE (game, number))",
    "CREATE TABLE plays (profile INTEGER, round INTEGER, table_name TEXT, seat INTEGER, bet INTEGER,"
    " net INTEGER, blackjack INTEGER, decisions INTEGER, best INTEGER, lost REAL, unaided INTEGER,"
    " regret REAL, PRIMARY KEY (profile, round)) WITHOUT ROWID",
    "CREATE TABLE mistakes (profile INTEGER, situation TEXT, action TEXT, best TEXT, round INTEGER,"
    " place INTEGER, cost REAL, PRIMARY KEY (profile, situation, action, best, round, place)) WITHOUT ROWID",
    "CREATE TABLE totals (profile INTEGER, game TEXT, table_name TEXT, dealing INTEGER, start INTEGER,"
    " rounds INTEGER DEFAULT 0, net INTEGER DEFAULT 0, peak INTEGER, blackjacks INTEGER DEFAULT 0,"
    " decisions INTEGER DEFAULT 0, best INTEGER DEFAULT 0, lost REAL DEFAULT 0, unaided INTEGER DEFAULT 0,"
    " regret REAL DEFAULT 0, PRIMARY KEY (profile, game)) WITHOUT ROWID",
    "CREATE TABLE shifts (profile INTEGER, game TEXT, number INTEGER, table_name TEXT, net INTEGER,"
    " PRIMARY KEY (profile, game, number)) WITHOUT ROWID",
    "CREATE TABLE achievements (profile INTEGER, key TEXT, earned_at INTEGER,"
    " PRIMARY KEY (profile, key)) WITHOUT ROWID",
    "CREATE TABLE edges (table_name TEXT PRIMARY KEY, edge REAL NOT NULL) WITHOUT ROWID",
)

# Sound records break no constraint and lack no column, so those errors mean damage too.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
_OUT_OF_REACH = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
)


class _Damaged(Exception):
    pass


class Database:
    """Every transaction opens the file afresh.

    That costs a fraction of a millisecond. In return any thread may call, Windows can move the file,
    and a folder that becomes writable again, or a file that another copy set aside, needs no special care.
    `stock` fills a file that has just been made.
    """

    def __init__(
        self, folder: Path, notify: Callable[[str], None], stock: Callable[[sqlite3.Connection], None]
    ) -> None:
        self._path = folder / "records.sqlite"
        self._notify = notify
        self._stock = stock
        self._patience = PATIENCE_SECONDS

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """All or nothing. Raises OSError while the file cannot be written."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            return self._transact(work, writing=True)
        except _Damaged:
            self._set_aside()
            return self._transact(work, writing=True)

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Records that are missing or damaged read as empty. Raises OSError if they are out of reach."""
        if files.is_there(self._path):
            try:
                return self._transact(work, writing=False)
            except _Damaged:
                self._set_aside()
        return read_empty(work)

    def _transact(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        try:
            db = sqlite3.connect(self._path, timeout=self._patience, isolation_level=None)
            # Closing rolls back whatever was not committed.
            with contextlib.closing(db):
                db.text_factory = bytes.decode
                # A writer that began as a reader would fail at once, not wait, if another copy were writing.
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                if not self._is_set_up(db):
                    if not writing:
                        return read_empty(work)
                    _set_up(db)
                    self._stock(db)
                result = work(db)
                db.execute("COMMIT")
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise _Damaged from error
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_BUSY:
                # Wait only once for a program that keeps the file locked.
                self._patience = 0
            if code in _OUT_OF_REACH:
                raise OSError(f"{self._path.name}: {error}") from error
            if code in _DAMAGE:
                raise _Damaged from error
            raise
        if writing:
            self._patience = PATIENCE_SECONDS
        return result

    def _is_set_up(self, db: sqlite3.Connection) -> bool:
        tables = {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master")}
        if not tables:
            return False
        if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise _Damaged
        if db.execute("PRAGMA user_version").fetchone()[0] > VERSION:
            raise OSError(f"{self._path.name} is from a newer version of the game")
        if not tables.issuperset(SCHEMA):
            raise _Damaged
        return True

    def _set_aside(self) -> None:
        kept = files.set_aside(self._path)
        journal = self._path.with_name(f"{self._path.name}-journal")
        if files.is_there(journal):
            files.move(journal, kept.with_name(f"{kept.name}-journal"))
        self._notify(f"{self._path.name} is damaged; it was set aside as {kept.name}")


def read_empty(work: Callable[[sqlite3.Connection], T]) -> T:
    """What `work` finds in new records."""
    with contextlib.closing(sqlite3.connect(":memory:")) as db:
        _set_up(db)
        return work(db)


def select(db: sqlite3.Connection, row: type[T], sql: str, values: Values = ()) -> list[T]:
    """Rows checked against a type, since SQLite does not notice damage inside a value."""
    return [msgspec.convert(found, row) for found in db.execute(sql, values)]


def _set_up(db: sqlite3.Connection) -> None:
    for statement in SCHEMA:
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {VERSION}")
