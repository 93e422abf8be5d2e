"""Each table's index plays: read from the records, or else worked out once and kept there."""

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
from game.strategy.systems import HI_LO
from game.workers import Progress, make_worker

Plays = tuple[IndexPlay, ...]


class IndexSets:
    """It has a worker of its own, so that nothing else queues behind the seconds that a set takes."""

    def __init__(self, store: Store, *, background: bool) -> None:
        self._store = store
        self._background = background
        self._worker = make_worker("indices", background)
        self._jobs: dict[Rules, tuple[Future[Plays], Progress]] = {}
        self._known: dict[Rules, Plays] = {}

    def get(self, rules: Rules) -> Future[Plays]:
        """Everyone who asks about the same rules shares one future, so nobody may cancel it."""
        return self._job(rules)[0]

    def progress(self, rules: Rules) -> Progress:
        return self._job(rules)[1]

    def prepare(self, rules: Rules) -> None:
        """Get ready to grade a game. With no worker, the wait is only for those who are graded by indices."""
        if not rules.decks:
            return
        if self._background or self._store.settings.grade_by is Standard.INDICES:
            self.get(rules)
        elif _key(rules) not in self._known:
            self._known[_key(rules)] = self._recall(_key(rules)) or ()

    def cached(self, rules: Rules) -> Plays:
        """The plays if they are ready, and otherwise none, which leaves the chart to stand in."""
        return self._known.get(_key(rules), ())

    def close(self) -> None:
        for _, progress in self._jobs.values():
            progress.cancelled = True
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _job(self, rules: Rules) -> tuple[Future[Plays], Progress]:
        key = _key(rules)
        if key not in self._jobs:
            progress = Progress()
            self._jobs[key] = self._worker.submit(self._fetch, key, progress), progress
        return self._jobs[key]

    def _recall(self, rules: Rules) -> Plays | None:
        return self._store.read_records(partial(indices.find, rules=rules)).result()

    def _fetch(self, rules: Rules, progress: Progress) -> Plays:
        plays = self._recall(rules)
        if plays is None:
            plays = solver.indices_for(rules, HI_LO, progress)
            self._store.change_records(partial(indices.keep, rules=rules, plays=plays))
        self._known[rules] = plays
        return plays


def _key(rules: Rules) -> Rules:
    """Tables that differ only in their stakes share a set. A play's worth follows the penetration."""
    return structs.replace(
        playing_rules(rules), insurance=rules.offers_insurance, penetration=rules.penetration
    )
