"""Turns each change to a game into its autosave and its entries in the records."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.progress import entries
from game.progress.achievements import Achievement, Earned
from game.session.saved_game import SavedGame, Unranked
from game.session.updates import Updates
from game.storage import saves
from game.storage.records import rounds
from game.storage.records.rounds import RoundEntry
from game.storage.store import Store
from game.storage.write_queue import Lane


class Recorder:
    """A round is saved and then recorded. If a kill comes between the two, the next run enters it.

    The private methods are jobs on the disk's thread.
    """

    def __init__(self, store: Store, updates: Updates) -> None:
        self._store = store
        self._updates = updates
        self._unranked: dict[str, Unranked] = {}  # By game, in case the records are out of reach.
        store.write(self._recover)

    @property
    def busy(self) -> bool:
        return self._store.busy

    def keep(self, before: SavedGame, after: SavedGame) -> None:
        """The game in hand has changed."""
        self._store.write(partial(self._keep, before, after))

    def replace(self, old: SavedGame | None, new: SavedGame) -> None:
        """Another game is now in hand. `old` is the last of its kind: a night, or a table game."""
        self._store.write(partial(self._replace, old, new))

    def read(self, source: str | Path) -> Future[SavedGame]:
        """A save by its name or its file, unranked if its game has become so since it was written."""
        return self._store.submit(partial(self._read, source))

    def _read(self, source: str | Path) -> SavedGame:
        save = saves.read(source) if isinstance(source, Path) else self._store.slots.read(source)
        save.just_settled = False
        save.unranked = (
            save.unranked
            or self._unranked.get(save.id)
            or self._store.query(partial(rounds.unranked_reason, game=save.id))
            or save.evident_unranking()
        )
        return save

    def _keep(self, before: SavedGame, after: SavedGame) -> None:
        store = self._store
        if after.unranked and not before.unranked:
            self._unrank(after.id, after.unranked, entries.abandoned(before))
            store.queue.write()
        autosave = store.autosave_for(after)
        autosave.keep(after)
        store.queue.add(autosave.lane, autosave.write)
        if entry := entries.settled(after):
            store.queue.write()
            store.queue.add(Lane.RECORDS, partial(self._enter, entry))

    def _replace(self, old: SavedGame | None, new: SavedGame) -> None:
        store = self._store
        self._abandon(old, new)
        if new.unranked:
            self._unrank(new.id, new.unranked)
        autosave = store.autosave_for(new)
        autosave.keep(new, old)
        # Any loss is entered while the abandoned game is still the autosave, so no kill can skip it.
        store.queue.add(autosave.lane, lambda: self._abandon(autosave.take_over(), new))
        store.queue.write()
        store.queue.add(autosave.lane, autosave.write)

    def _abandon(self, old: SavedGame | None, new: SavedGame) -> None:
        if old and not entries.is_same_round(old, new) and (entry := entries.abandoned(old)):
            self._store.queue_records(partial(rounds.enter, entry=entry))

    def _unrank(self, game: str, reason: Unranked, open_round: RoundEntry | None = None) -> None:
        mark = partial(rounds.mark_unranked, game=game, reason=reason)
        self._unranked[game] = reason
        self._store.queue_records(partial(mark, open_round=open_round))
        self._store.database.essentials[game] = mark

    def _enter(self, entry: RoundEntry) -> None:
        for name, key in self._store.database.write(partial(rounds.enter, entry=entry)):
            self._updates.post(Earned(name, Achievement(key)))

    def _recover(self) -> None:
        store = self._store
        for entry in filter(None, map(entries.settled, store.slots.autosaves())):
            # Records that are out of reach may lack the round, and entering it twice does no harm.
            if store.query(partial(rounds.would_count, entry=entry)) or not store.records_are_current:
                store.queue.add(Lane.RECORDS, partial(self._enter, entry))
