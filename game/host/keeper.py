"""The host's one way to the saves folder: it orders the writes and keeps them off the frame."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.host import entries
from game.host.achievements import ACHIEVEMENTS
from game.host.backlog import Backlog
from game.host.updates import Earned, Notice, Update
from game.host.worker import Worker
from game.storage import files
from game.storage.autosave import Autosave
from game.storage.records import profiles, rounds
from game.storage.records.database import Database, read_empty
from game.storage.records.profiles import Profile
from game.storage.saves import SavedGame
from game.storage.settings import SettingsFile
from game.storage.slots import Slots

T = TypeVar("T")

RETRY_SECONDS = 3.0


class Keeper:
    """The public methods are for the host's thread. Those that read first wait for the writes.

    A round is saved and then recorded. If a kill comes between the two, the autosave says so, and the
    next run enters the round from there.
    """

    def __init__(self, folder: Path, background: bool, post: Callable[[Update], None]) -> None:
        self.folder = folder
        self.known_profiles: Callable[[], list[Profile]] = list  # These outlive damaged records.
        self._post = post
        self._worker = Worker("disk", background)
        self._backlog = Backlog(self._notify)
        self._database = Database(folder, self._notify, self._restock)
        self._autosave = Autosave(folder, self._notify, self._abandon)
        self._slots = Slots(folder, self._autosave, self._notify)
        self._settings = SettingsFile(folder, self._notify)
        self._unranked: dict[str, str] = {}
        self._recovered = False
        self._unreadable = False
        self._next_retry = 0.0
        self.first_settings = self._settings.read()

    @property
    def busy(self) -> bool:
        return self._worker.busy

    # Writing

    def keep(self, save: SavedGame) -> None:
        self._write(partial(self._keep, save))

    def replace(self, old: SavedGame | None, new: SavedGame) -> None:
        if new.unranked:
            self._unranked[new.id] = new.unranked
        self._write(partial(self._replace, old, new))

    def unrank(self, save: SavedGame, reason: str) -> None:
        self._unranked[save.id] = reason
        self.change_records(lambda db: rounds.mark_unranked(db, save.id, reason, entries.abandoned(save)))

    def change_records(self, work: Callable[[Connection], object]) -> None:
        self._write(partial(self._add_records, work))

    def change_settings(self, changes: Mapping[str, object]) -> None:
        self._settings.change(changes)
        self._write(partial(self._backlog.add, "settings", self._settings.write))

    # Reading

    def slots(self) -> Slots:
        self._worker.wait()
        return self._slots

    def read(self, work: Callable[[Connection], T]) -> T:
        self._worker.wait()
        return self._read(work)

    def read_later(self, work: Callable[[Connection], T], then: Callable[[T], None]) -> None:
        """`then` is called on the worker's thread."""
        self._worker.do(lambda: then(self._read(work)))

    def records_are_current(self) -> bool:
        """False while changes wait for the disk, or the last read found the records out of reach."""
        self._worker.wait()
        return not self._backlog.holds("records") and not self._unreadable

    def unranked_reason(self, game: str) -> str | None:
        return self._unranked.get(game) or self.read(lambda db: rounds.unranked_reason(db, game))

    # Upkeep

    def poll(self) -> None:
        self._worker.check()
        if self._backlog.failing and not self.busy and time.monotonic() > self._next_retry:
            self._write(lambda: None)

    def flush(self) -> None:
        self._worker.do(self._backlog.write)
        self._worker.wait()
        self._worker.check()

    def close(self) -> None:
        try:
            self.flush()
        finally:
            self._worker.stop()
            self._autosave.close()

    def _write(self, plan: Callable[[], None]) -> None:
        def work() -> None:
            self._recover()
            plan()
            self._backlog.write()

        self._next_retry = time.monotonic() + RETRY_SECONDS
        self._worker.do(work)

    # The rest runs on the worker's thread, or on the host's while the worker is idle.

    def _keep(self, save: SavedGame) -> None:
        self._autosave.keep(save)
        self._backlog.add("autosave", self._autosave.write)
        if entry := entries.settled(save):
            self._backlog.write()
            self._backlog.add("records", partial(self._enter, entry))

    def _replace(self, old: SavedGame | None, new: SavedGame) -> None:
        if old:
            self._abandon(old, new)
        if reason := new.unranked:
            self._add_records(lambda db: rounds.mark_unranked(db, new.id, reason))
        self._autosave.keep(new, old)
        # Any loss is entered while the abandoned game is still the autosave, so no kill can skip it.
        self._backlog.add("autosave", self._autosave.take_over)
        self._backlog.write()
        self._backlog.add("autosave", self._autosave.write)

    def _abandon(self, old: SavedGame, new: SavedGame) -> None:
        entry = entries.abandoned(old)
        if entry and not entries.is_same_round(old, new):
            self._add_records(lambda db: rounds.enter(db, entry))

    def _enter(self, entry: rounds.Entry) -> None:
        for name, key in self._database.write(lambda db: rounds.enter(db, entry)):
            self._post(Earned(name, ACHIEVEMENTS[key]))

    def _add_records(self, work: Callable[[Connection], object]) -> None:
        self._backlog.add("records", partial(self._database.write, work))

    def _read(self, work: Callable[[Connection], T]) -> T:
        self._recover()
        if self._backlog.holds("records"):
            self._backlog.write()
        return self._read_as_is(work)

    def _read_as_is(self, work: Callable[[Connection], T]) -> T:
        try:
            found = self._database.read(work)
        except OSError as error:
            if not self._unreadable and not self._backlog.failing:
                self._notify(f"cannot read the records ({files.reason(error)})")
            self._unreadable = True
            return read_empty(work)
        self._unreadable = False
        return found

    def _recover(self) -> None:
        if self._recovered:
            return
        self._recovered = True
        for save in self._slots.autosaves():
            entry = entries.settled(save)
            if entry and self._read_as_is(partial(rounds.would_count, entry=entry)):
                self._backlog.add("records", partial(self._enter, entry))

    def _restock(self, db: Connection) -> None:
        """Put what this run knows into new records, in case they replace damaged ones."""
        for profile in self.known_profiles():
            profiles.add(db, profile)
        for game, reason in list(self._unranked.items()):
            rounds.mark_unranked(db, game, reason)

    def _notify(self, text: str) -> None:
        self._post(Notice(text))
