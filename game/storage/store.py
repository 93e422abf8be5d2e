"""The one way to the saves folder. It does its jobs in order, off the frame, and answers with futures."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.engine.rules import Rules
from game.i18n import tr
from game.session.updates import Updates
from game.storage import files, names, saves
from game.storage.autosave import Autosave
from game.storage.lock import GameLocks
from game.storage.records.database import Database, Query, read_empty
from game.storage.settings import SettingsFile
from game.storage.slot_info import SlotInfo
from game.storage.slots import Slots
from game.storage.tables import KeptTable, TablesFile
from game.storage.write_queue import WriteQueue
from game.workers import Progress, make_worker

T = TypeVar("T")

RETRY_SECONDS = 3.0
# How long to wait for a program that has locked the records. In the window, saving and the bots wait too.
PATIENCE_SECONDS = 5.0
BACKGROUND_PATIENCE_SECONDS = 1.0


class Store:
    """No method but `flush` and `close` waits for the disk.

    `autosaves`, `slots`, `stamper`, `game_locks`, `tables`, `database` and `queue` belong to the disk's
    thread: use them in jobs.
    """

    def __init__(self, folder: Path, updates: Updates, *, background: bool) -> None:
        self.folder = folder
        self.stamper = stamper = saves.Stamper()
        self.autosaves = {kind: Autosave(folder, updates, stamper, kind) for kind in names.KINDS}
        self.slots = Slots(folder, [*self.autosaves.values()], stamper, updates)
        self.game_locks = GameLocks(folder)
        self._patience = BACKGROUND_PATIENCE_SECONDS if background else PATIENCE_SECONDS
        self.database = Database(folder, updates, self._patience)
        self.queue = WriteQueue(updates)
        self._updates = updates
        self._worker = make_worker("disk", background)
        self._writes: deque[Future[None]] = deque()
        self._next_retry = 0.0
        self._unreadable = False
        self._settings_file = SettingsFile(folder, updates)
        self.settings = self._settings_file.read()
        self.tables = TablesFile(folder, updates)
        self.read_tables()

    # Jobs

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """Do a job whose result, or refusal, the caller wants."""
        return self._worker.submit(job)

    def write(self, plan: Callable[[], object] = lambda: None) -> None:
        """Do a job that adds to the queue, and then write the queue out. `poll` raises any fault in it."""

        def job() -> None:
            plan()
            self.queue.write()

        self._next_retry = time.monotonic() + RETRY_SECONDS
        self._writes.append(self._worker.submit(job))

    @property
    def busy(self) -> bool:
        return bool(self._writes) and not self._writes[-1].done()

    def poll(self) -> None:
        while self._writes and self._writes[0].done():
            self._writes.popleft().result()
        if self.queue.failing and not self.busy and time.monotonic() > self._next_retry:
            self.write()

    def flush(self) -> None:
        self.write()
        while self._writes:
            self._writes.popleft().result()

    def close(self) -> None:
        def wait_in_full() -> None:
            # This is the last chance to write, and no frame is left to keep.
            self.database.patience += PATIENCE_SECONDS - self._patience

        try:
            self.submit(wait_in_full)
            self.flush()
        finally:
            for autosave in self.autosaves.values():
                autosave.close()
            self.game_locks.close()

    # Settings

    def change_settings(self, **changes: object) -> None:
        settings = self.settings.changed(changes)
        if settings != self.settings:
            self.settings = settings
            self._settings_file.change(changes)
            self.write(partial(self.queue.add, self._settings_file, self._settings_file.write))

    # Saves

    def list_saves(self, progress: Progress | None = None) -> Future[list[SlotInfo]]:
        return self.submit(partial(self.slots.describe, progress))

    def has_save(self, name: str) -> Future[bool]:
        return self.submit(partial(self.slots.exists, name))

    def delete_save(self, name: str) -> Future[None]:
        return self.submit(partial(self.slots.delete, name))

    # Custom tables

    def read_tables(self) -> Future[list[KeptTable]]:
        return self.submit(self.tables.read)

    def keep_table(self, name: str, rules: Rules) -> Future[KeptTable]:
        return self.submit(partial(self.tables.keep, name, rules))

    def rename_table(self, name: str, new_name: str) -> Future[KeptTable]:
        return self.submit(partial(self.tables.rename, name, new_name))

    def delete_table(self, name: str) -> Future[None]:
        return self.submit(partial(self.tables.delete, name))

    # Records

    def change_records(self, change: Query[object]) -> None:
        self.write(partial(self.queue_records, change))

    def read_records(self, query: Query[T]) -> Future[T]:
        return self.submit(partial(self.query, query))

    def queue_records(self, change: Query[object]) -> None:
        """Inside a job: add a change to the queue."""
        self.queue.add(self.database, partial(self.database.write, change))

    def query(self, query: Query[T]) -> T:
        """Inside a job: read the records, which count as empty while they are out of reach."""
        if self.queue.holds(self.database):
            self.queue.write()
        try:
            found = self.database.read(query)
        except OSError as error:
            if not self._unreadable and not self.queue.failing:
                self._updates.notify(tr("cannot read the records ({cause})", cause=files.reason(error)))
            self._unreadable = True
            return read_empty(query)
        self._unreadable = False
        return found

    @property
    def records_are_current(self) -> bool:
        """False while changes wait for the disk, or the last query found the records out of reach."""
        return not self.queue.holds(self.database) and not self._unreadable
