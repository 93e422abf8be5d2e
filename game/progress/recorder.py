"""Turns each change to a game into its autosave and its entries in the records."""

import time
from functools import partial

from game.progress import entries, runs
from game.progress.achievements import Achievement, Earned
from game.progress.referee import Opening, Referee
from game.session.saved_game import SavedGame, Unranked
from game.session.updates import Updates
from game.storage.records import rounds
from game.storage.records.database import Query
from game.storage.records.rounds import RoundEntry
from game.storage.store import Store


class Recorder:
    """A step is saved and then recorded. If a kill comes between the two, the next run enters it.

    The private methods are jobs on the disk's thread.
    """

    def __init__(self, store: Store, referee: Referee, updates: Updates) -> None:
        self._store = store
        self._updates = updates
        self._referee = referee
        store.write(self._recover)

    @property
    def busy(self) -> bool:
        return self._store.busy

    def keep(self, before: SavedGame, after: SavedGame) -> None:
        """The game in hand has changed."""
        self._store.write(partial(self._keep, before, after))

    def replace(self, old: SavedGame | None, new: Opening) -> None:
        """Another game is now in hand. `old` is the last one with the same autosave."""
        self._store.write(partial(self._replace, old, new))

    def _keep(self, before: SavedGame, after: SavedGame) -> None:
        store = self._store
        self._referee.note_step(after)
        if after.id != before.id:
            store.game_locks.hold(after.id)
        if after.unranked and not before.unranked:
            # Even before the first card this spends the first attempt, since a command can show the cards.
            if runs.is_ranked_run(before):
                self._queue_run(before)
            self._referee.unrank(before.id, after.unranked, entries.abandoned(before))
            store.queue.write()
        autosave = store.autosaves[after.mode.autosave]
        autosave.keep(after)
        store.queue.add(autosave, autosave.write)
        if entry := entries.settled(after, store.settings.grade_by):
            store.queue.write()
            # A step that the autosave lacks goes unmarked, or resuming after a crash would be going back.
            step = 0 if store.queue.holds(autosave) else after.step
            store.queue.add(store.database, partial(self._enter, entry, step))
        # Until a card has been dealt, a run is no attempt at its code.
        if after.step > before.step and after.steps and runs.is_ranked_run(after):
            store.queue.write()
            self._queue_run(after)
        # Another copy may have changed how this game stands. It matters once more of the cards are seen.
        if after.mode.fixed_by and (after.step > before.step or after.unranked):
            store.queue.write()
            self._referee.review(after)

    def _replace(self, old: SavedGame | None, opening: Opening) -> None:
        store, new = self._store, opening.save
        self._abandon(old, new)
        self._referee.admit(opening)
        store.stamper.catch_up(store.slots.autosaves())
        autosave = store.autosaves[new.mode.autosave]
        autosave.keep(new, old)
        # Any loss is entered while the abandoned game is still the autosave, so no kill can skip it.
        store.queue.add(autosave, lambda: self._abandon(autosave.take_over(), new))
        store.queue.write()
        store.queue.add(autosave, autosave.write)

    def _abandon(self, old: SavedGame | None, new: SavedGame) -> None:
        if old and old.step and old.id != new.id:
            self._referee.note_step(old)
            self._store.queue_records(partial(rounds.mark_step, game=old.id, step=old.step))
        if old and not entries.is_same_round(old, new) and (entry := entries.abandoned(old)):
            self._store.queue_records(partial(rounds.enter, entry=entry))

    def _enter(self, entry: RoundEntry, step: int) -> None:
        for name, key in self._store.database.write(partial(rounds.enter_at, entry=entry, step=step)):
            self._updates.post(Earned(name, Achievement(key)))

    def _queue_run(self, save: SavedGame) -> None:
        self._store.queue.add(self._store.database, partial(self._enter_run, save, int(time.time())))

    def _enter_run(self, save: SavedGame, played_at: int) -> None:
        name = save.state.dealer.name or save.state.seats[0].name
        for key in runs.enter(self._store.database, save, played_at):
            self._updates.post(Earned(name, Achievement(key)))

    def _recover(self) -> None:
        for save in self._store.slots.autosaves():
            entry = entries.settled(save, self._store.settings.grade_by)
            if entry and self._may_lack(partial(rounds.would_count, entry=entry)):
                self._store.queue.add(self._store.database, partial(self._enter, entry, save.step))
            is_attempt = save.steps and runs.is_ranked_run(save)
            if is_attempt and self._may_lack(runs.would_count(save)):
                self._queue_run(save)
            if save.unranked in (Unranked.WENT_BACK, Unranked.REPEAT):
                self._referee.review(save)  # The records may never have heard what it closed.

    def _may_lack(self, would_count: Query[bool]) -> bool:
        """Records that are out of reach may lack an entry, and making it twice does no harm."""
        return self._store.query(would_count) or not self._store.records_are_current
