"""Turns each change to a game into its autosave and its entries in the records."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.engine.game import Game
from game.progress import entries, feats
from game.progress.achievements import Achievement, Earned
from game.progress.seating import fresh_seed
from game.session.odds_jobs import rival_night
from game.session.saved_game import SavedGame, Unranked
from game.session.updates import Updates
from game.storage import saves
from game.storage.records import nights, rounds
from game.storage.records.database import Query
from game.storage.records.nights import NightEntry
from game.storage.records.rounds import RoundEntry
from game.storage.store import Store
from game.storage.write_queue import Lane
from game.strategy.roster import BotKind


class Recorder:
    """A step is saved and then recorded. If a kill comes between the two, the next run enters it.

    The private methods are jobs on the disk's thread.
    """

    def __init__(self, store: Store, updates: Updates) -> None:
        self._store = store
        self._updates = updates
        self._unranked: dict[str, Unranked] = {}  # By game, in case the records are out of reach.
        self._furthest: dict[str, int] = {}  # Likewise, the step that each game has reached.
        self._new_seeds: dict[str, int] = {}  # Likewise, for the games that have a branch.
        self._origins: dict[str, str] = {}  # The ranked game of each branch that is read and not yet in hand.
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
        """A save by its name or its file, unranked if its game has become so since it was written.

        A save that its game has gone beyond comes back as an unranked branch.
        """
        return self._store.submit(partial(self._read, source))

    def goes_back(self, save: SavedGame) -> bool:
        """Whether `read` gave that save as a branch of a ranked game."""
        return save.id in self._origins

    def _read(self, source: str | Path) -> SavedGame:
        slots = self._store.slots
        save, recovered = (saves.read(source), False) if isinstance(source, Path) else slots.read(source)
        save.just_settled = False
        save.unranked = (
            save.unranked
            or self._unranked.get(save.id)
            or self._store.query(partial(rounds.unranked_reason, game=save.id))
            or save.evident_unranking()
        )
        furthest = self._furthest_step(save.id)
        if recovered:
            save.step = max(save.step, furthest)
        elif save.step < furthest:
            origin, was_ranked = save.id, not save.unranked
            save.branch()
            if was_ranked:
                self._origins[save.id] = origin
        seed = self._new_seeds.get(save.id) or self._store.query(partial(rounds.new_seed, game=save.id))
        if seed and seed != save.state.shoe.seed:
            Game(save.state).remix_unseen(seed)
        return save

    def _furthest_step(self, game: str) -> int:
        """The records hear of it as a round is settled or the game is left. Until then an autosave has it."""
        return max(
            self._furthest.get(game, 0),
            self._store.query(partial(rounds.furthest_step, game=game)),
            *(save.step for save in self._store.slots.autosaves() if save.id == game),
        )

    def _keep(self, before: SavedGame, after: SavedGame) -> None:
        store = self._store
        self._furthest[after.id] = after.step
        if after.unranked and not before.unranked:
            # Even before the first card this spends the first attempt, since a command can show the cards.
            if night := entries.night(before):
                self._queue_night(night)
            self._unrank(before.id, after.unranked, entries.abandoned(before))
            store.queue.write()
        autosave = store.autosave_for(after)
        autosave.keep(after)
        store.queue.add(autosave.lane, autosave.write)
        if entry := entries.settled(after, store.settings.grade_by):
            store.queue.write()
            # A step that the autosave lacks goes unmarked, or resuming after a crash would be going back.
            step = 0 if store.queue.holds(autosave.lane) else after.step
            store.queue.add(Lane.RECORDS, partial(self._enter, entry, step))
        if after.step > before.step and (night := entries.night_under_way(after)):
            store.queue.write()
            self._queue_night(night)

    def _replace(self, old: SavedGame | None, new: SavedGame) -> None:
        store = self._store
        # A branch can look ahead, so the ranked game gets other cards. A night's are fixed by its code.
        if (origin := self._origins.pop(new.id, None)) and not new.is_night:
            self._new_seeds[origin] = seed = fresh_seed()
            store.queue_records(partial(rounds.keep_new_seed, game=origin, seed=seed))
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
        if old and old.step and old.id != new.id:
            self._furthest[old.id] = max(old.step, self._furthest.get(old.id, 0))
            self._store.queue_records(partial(rounds.mark_step, game=old.id, step=old.step))
        if old and not entries.is_same_round(old, new) and (entry := entries.abandoned(old)):
            self._store.queue_records(partial(rounds.enter, entry=entry))

    def _unrank(self, game: str, reason: Unranked, open_round: RoundEntry | None = None) -> None:
        mark = partial(rounds.mark_unranked, game=game, reason=reason)
        self._unranked[game] = reason
        self._store.queue_records(partial(mark, open_round=open_round))
        self._store.database.essentials[game] = mark

    def _enter(self, entry: RoundEntry, step: int) -> None:
        for name, key in self._store.database.write(partial(rounds.enter_at, entry=entry, step=step)):
            self._updates.post(Earned(name, Achievement(key)))

    def _queue_night(self, entry: NightEntry) -> None:
        self._store.queue.add(Lane.RECORDS, partial(self._enter_night, entry))

    def _enter_night(self, entry: NightEntry) -> None:
        night = entry.night
        par = rival_night(night.code, BotKind.ORACLE).score if night.is_over else None
        enter = partial(nights.enter, entry=entry, feats=partial(feats.of_night, night, par))
        for key in self._store.database.write(enter):
            self._updates.post(Earned(entry.name, Achievement(key)))

    def _recover(self) -> None:
        for save in self._store.slots.autosaves():
            entry = entries.settled(save, self._store.settings.grade_by)
            if entry and self._may_lack(partial(rounds.would_count, entry=entry)):
                self._store.queue.add(Lane.RECORDS, partial(self._enter, entry, save.step))
            night = entries.night_under_way(save)
            if night and self._may_lack(partial(nights.would_count, entry=night)):
                self._queue_night(night)

    def _may_lack(self, would_count: Query[bool]) -> bool:
        """Records that are out of reach may lack an entry, and making it twice does no harm."""
        return self._store.query(would_count) or not self._store.records_are_current
