"""Opening the records, whether they are new, old, damaged or out of reach."""

import contextlib
import sqlite3
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import TypeAlias, TypeVar

import msgspec

from game.i18n import tr
from game.session.updates import Updates
from game.storage import files
from game.storage.records import schema
from game.storage.records.repair import repair

T = TypeVar("T")
Query: TypeAlias = Callable[[sqlite3.Connection], T]

# Sound records break no constraint and lack no column, so those errors mean damage too.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
_UNWRITABLE = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_OUT_OF_REACH = (*_UNWRITABLE, sqlite3.SQLITE_PERM)
_LIKELY_VERSIONS = range(1, 256)  # Any other number is damage, and no later release.


class _Damaged(Exception):
    pass


class _Locked(OSError):
    pass


class Database:
    """Every transaction opens the file afresh.

    That costs a fraction of a millisecond. In return any thread may call, Windows can move the file,
    and a folder that becomes writable again, or a file that another copy has repaired, needs no special care.
    """

    def __init__(self, folder: Path, updates: Updates, patience: float) -> None:
        # Changes that are made again in new records, so that what this run knows outlives damaged ones.
        self.essentials: dict[Hashable, Query[object]] = {}
        self._path = folder / "records.sqlite"
        self._notify = updates.notify
        self._beyond_repair = False
        self._full_patience = self.patience = patience  # Seconds to wait for a lock.

    def write(self, change: Query[T]) -> T:
        """All or nothing. Raises OSError while the file cannot be written."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        return self._or_repair(change, writing=True)

    def read(self, query: Query[T]) -> T:
        """Missing records read as empty, and locked ones as they stand. Raises OSError if out of reach."""
        try:
            return self._or_repair(query, writing=False)
        except _Locked as locked:
            try:
                return self._transact(query, writing=False, past_lock=True)
            except _Damaged:
                # The lock's holder may be half way through a write.
                raise locked from None

    def check(self) -> None:
        """Repair damage that makes no query fail, such as a page that counts too few rows."""
        # If the file is out of reach, the next query says so.
        with contextlib.suppress(OSError):
            self._or_repair(_check_pages, writing=False)

    def _or_repair(self, query: Query[T], *, writing: bool) -> T:
        with contextlib.suppress(_Damaged):
            return self._transact(query, writing=writing)
        if writing or not self._beyond_repair:
            with contextlib.suppress(_Damaged):
                self._repair()
                return self._transact(query, writing=writing)
        if not writing:
            # One screen goes empty, which is better than giving up all the records for it.
            self._beyond_repair = True
            raise OSError(tr("{file} is damaged", file=self._path.name))
        self._repair(afresh=True)
        return self._transact(query, writing=writing)

    def _transact(self, query: Query[T], *, writing: bool, past_lock: bool = False) -> T:
        if not writing and not files.is_there(self._path):
            return read_empty(query)
        # SQLite takes no lock on an immutable file, and never writes to it.
        address = f"{self._path.absolute().as_uri()}?immutable=1" if past_lock else self._path
        try:
            db = sqlite3.connect(address, timeout=self.patience, isolation_level=None, uri=past_lock)
            # Closing rolls back whatever was not committed.
            with contextlib.closing(db):
                db.text_factory = bytes.decode
                result = self._write(db, query) if writing else self._read(db, query)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise _Damaged from error
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_BUSY:
                # Wait only once for a program that keeps the file locked.
                self.patience = 0
                raise _Locked(f"{self._path.name}: {error}") from error
            if code in _OUT_OF_REACH:
                raise OSError(f"{self._path.name}: {error}") from error
            if code in _DAMAGE:
                raise _Damaged from error
            raise
        if writing:
            self.patience = self._full_patience
        return result

    def _read(self, db: sqlite3.Connection, query: Query[T]) -> T:
        db.execute("BEGIN")
        version = self._version(db)
        if version == schema.version():
            return query(db)
        if version is None:
            return read_empty(query)
        db.execute("COMMIT")
        try:
            return self._write(db, query)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF not in _UNWRITABLE:
                raise
        # Old records that cannot be written are upgraded in a copy.
        db.rollback()
        with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            db.backup(copy)
            return self._write(copy, query)

    def _write(self, db: sqlite3.Connection, change: Query[T]) -> T:
        db.execute("PRAGMA fullfsync = ON")  # On macOS a plain sync stops at the drive's cache.
        # A writer that began as a reader would fail at once, not wait, if another copy were writing.
        db.execute("BEGIN IMMEDIATE")
        version = self._version(db)
        if version is None:
            schema.create(db)
            for essential in list(self.essentials.values()):
                essential(db)
        elif version < schema.version():
            try:
                schema.upgrade(db, version)
            except (LookupError, TypeError, ValueError, AttributeError) as error:
                raise _Damaged from error
        result = change(db)
        db.execute("COMMIT")
        return result

    def _version(self, db: sqlite3.Connection) -> int | None:
        """None for a file with nothing in it yet."""
        if db.execute("SELECT 1 FROM sqlite_master").fetchone() is None:
            return None
        [(application,)] = db.execute("PRAGMA application_id")
        [(version,)] = db.execute("PRAGMA user_version")
        if application != schema.APPLICATION_ID or version not in _LIKELY_VERSIONS:
            raise _Damaged
        if version > schema.version():
            raise OSError(tr("{file} is from a newer version of the game", file=self._path.name))
        if version == schema.version() and not schema.is_complete(db):
            raise _Damaged
        return int(version)

    def _repair(self, *, afresh: bool = False) -> None:
        for notice in repair(self._path, list(self.essentials.values()), afresh=afresh):
            self._notify(notice)


def _check_pages(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise _Damaged


def read_empty(query: Query[T]) -> T:
    """What a query finds in new records."""
    with contextlib.closing(sqlite3.connect(":memory:")) as db:
        schema.create(db)
        return query(db)
