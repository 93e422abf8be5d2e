"""What each kind of run enters in the records."""

from collections.abc import Iterable
from functools import partial
from typing import Any, Protocol

from msgspec import Struct

from game.modes.hustle.hustle import HUSTLE
from game.modes.night.night import NIGHT
from game.progress import hustle_entries, night_entries
from game.session.round_log import Step
from game.session.saved_game import SavedGame
from game.storage.records.database import Database, Query
from game.storage.records.runs import FirstAttempt, RunEntry, RunRows


class RunRecords(Protocol):
    """A module with these members."""

    ROWS: RunRows

    def read_code(self, typed: str, /) -> Struct: ...

    def enter(self, database: Database, save: SavedGame, entry: RunEntry[Any]) -> Iterable[str]:
        """Enter the run as it stands, which must be safe to repeat. Gives the achievements that it earns."""

    def judged(self, step: Step) -> Step:
        """A step as the round's log is to keep it."""


RUN_RECORDS: dict[str, RunRecords] = {NIGHT: night_entries, HUSTLE: hustle_entries}


def is_ranked_run(save: SavedGame) -> bool:
    return save.mode.autosave in RUN_RECORDS and not save.unranked and save.player is not None


def first_attempt(kind: str, profile: int, code: str) -> Query[FirstAttempt | None]:
    run = RUN_RECORDS[kind]
    return partial(run.ROWS.first_attempt, profile=profile, code=run.read_code(code))


def would_count(save: SavedGame) -> Query[bool]:
    """Whether the records lack this step of a ranked run."""
    return partial(RUN_RECORDS[save.mode.autosave].ROWS.would_count, entry=_entry(save, played_at=0))


def enter(database: Database, save: SavedGame, played_at: int) -> Iterable[str]:
    """Enter a ranked run. Gives the achievements that it earns."""
    return RUN_RECORDS[save.mode.autosave].enter(database, save, _entry(save, played_at))


def _entry(save: SavedGame, played_at: int) -> RunEntry[Any]:
    assert save.player is not None
    return RunEntry(save.id, save.step, save.player, save.mode, played_at)
