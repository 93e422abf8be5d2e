"""Reading the records. Every answer is a future, and takes in all that was played before it was asked for."""

from collections.abc import Iterator
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from pathlib import Path

from game.engine.errors import Refused
from game.engine.rules import TABLES
from game.i18n import tr
from game.modes.shift import SHIFT_ROUNDS
from game.session.session import Session
from game.storage.records import boards, history, statistics
from game.storage.records.boards import Board, Climb, Row
from game.storage.records.history import PastRound
from game.storage.records.profiles import Profile
from game.storage.records.statistics import Statistics
from game.storage.store import Store
from game.workers import Progress, make_worker

# Larger batches live long enough to set off full garbage collections, which stall the frames.
_EXPORT_BATCH = 50


class Records:
    """`profile` is a profile's id. Long jobs have a worker of their own, so that saving goes on meanwhile."""

    def __init__(self, store: Store, *, background: bool) -> None:
        self._store = store
        self._long_jobs = make_worker("records", background)

    def board(self, board: Board, table: str | None = None) -> Future[list[Row]]:
        """Best first, for the preset of that id or for all tables."""
        return self._store.read_records(partial(boards.rows, board=board, table=table))

    def climbs(self, session: Session, *, shift: bool = False) -> Future[list[Climb]]:
        """Who has risen on a board by this game, or by its latest whole shift."""
        save = session.save
        number = save.state.round // SHIFT_ROUNDS if shift else None
        return self._store.read_records(lambda db: boards.climbs(db, save.id, list(save.profiles), number))

    def statistics(self, profile: int) -> Future[Statistics]:
        return self._long_jobs.submit(self._statistics, profile)

    def history_length(self, profile: int) -> Future[int]:
        return self._store.read_records(partial(history.length, profile=profile))

    def history(self, profile: int, start: int = 0, count: int = 50) -> Future[list[PastRound]]:
        """A page of rounds, newest first, after skipping `start` of them."""
        return self._store.read_records(partial(history.page, profile=profile, start=start, count=count))

    def achievements(self, profile: int) -> Future[dict[str, datetime]]:
        """When each that has been earned was earned."""
        return self._store.read_records(partial(statistics.earned, profile=profile))

    def export_history(self, profile: Profile, progress: Progress) -> Future[Path]:
        """Write a new CSV file in the saves folder, newest round first."""
        from game.storage.records.export import write_csv

        rounds = self._every_round(profile.id, progress)
        return self._long_jobs.submit(write_csv, self._store.folder, profile.name, rounds)

    def close(self) -> None:
        """Finish an export that is under way."""
        self._long_jobs.shutdown(cancel_futures=True)

    def _statistics(self, profile: int) -> Statistics:
        store = self._store
        edges = store.read_records(statistics.edges).result()
        for table in store.read_records(statistics.tables_without_edge).result():
            from game.strategy.edge import table_edge

            edges[table] = table_edge(TABLES[table])
            store.change_records(partial(statistics.keep_edge, table=table, edge=edges[table]))
        return store.read_records(partial(statistics.of, profile=profile, table_edges=edges)).result()

    def _every_round(self, profile: int, progress: Progress) -> Iterator[PastRound]:
        progress.total = self.history_length(profile).result()
        page = partial(history.page, profile=profile, start=0, count=_EXPORT_BATCH)
        store, last = self._store, None
        # Unlike `read_records`, this raises if the records go out of reach, so no file is cut short.
        while rounds := store.submit(partial(store.database.read, partial(page, before=last))).result():
            yield from rounds
            last = rounds[-1].id
            progress.done += len(rounds)
        if progress.done < progress.total:
            raise Refused(tr("part of the history could not be read, so nothing was exported"))
