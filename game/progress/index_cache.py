"""The index plays of each table and system: read from the records, or else worked out once and kept there."""

from concurrent.futures import Future
from functools import partial

from msgspec import structs

from game.engine.rules import Rules
from game.storage.records import indices
from game.storage.store import Store
from game.strategy import solver
from game.strategy.advice import Standard
from game.strategy.index_plays import IndexPlay
from game.strategy.model import playing_rules
from game.strategy.systems import System
from game.workers import Progress, make_worker

Plays = tuple[IndexPlay, ...]


class IndexSets:
    """It has a worker of its own, so that nothing else queues behind the seconds that a set takes."""

    def __init__(self, store: Store, *, background: bool) -> None:
        self._store = store
        self._background = background
        self._worker = make_worker("indices", background)
        self._jobs: dict[tuple[Rules, System], tuple[Future[Plays], Progress]] = {}
        self._known: dict[tuple[Rules, System], Plays] = {}

    def get(self, rules: Rules, system: System) -> Future[Plays]:
        """Everyone who asks about the same rules shares one future, so nobody may cancel it."""
        return self._job(rules, system)[0]

    def progress(self, rules: Rules, system: System) -> Progress:
        return self._job(rules, system)[1]

    def cached(self, rules: Rules, system: System) -> Plays:
        """The plays if they are ready, and otherwise none. A worker starts on any that are not.

        With no worker, only those who are graded by indices wait for them to be derived.
        """
        if not rules.decks:
            return ()
        key = _key(rules), system
        if self._background or self._store.settings.grade_by is Standard.INDICES:
            self.get(rules, system)
        elif key not in self._known:
            self._known[key] = self._recall(*key) or ()
        return self._known.get(key, ())

    def close(self) -> None:
        for _, progress in self._jobs.values():
            progress.cancelled = True
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _job(self, rules: Rules, system: System) -> tuple[Future[Plays], Progress]:
        key = _key(rules), system
        if key not in self._jobs:
            progress = Progress()
            self._jobs[key] = self._worker.submit(self._fetch, *key, progress), progress
        return self._jobs[key]

    def _recall(self, rules: Rules, system: System) -> Plays | None:
        return self._store.read_records(partial(indices.find, rules=rules, system=system)).result()

    def _fetch(self, rules: Rules, system: System, progress: Progress) -> Plays:
        plays = self._recall(rules, system)
        if plays is None:
            plays = solver.indices_for(rules, system, progress)
            self._store.change_records(partial(indices.keep, rules=rules, system=system, plays=plays))
        self._known[rules, system] = plays
        return plays


def _key(rules: Rules) -> Rules:
    """Tables that differ only in their stakes share a set. A play's worth follows the penetration."""
    return structs.replace(
        playing_rules(rules), insurance=rules.offers_insurance, penetration=rules.penetration
    )
