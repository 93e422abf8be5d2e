"""What each kind of run enters in the records."""

from collections.abc import Iterable
from typing import Protocol

from game.modes.hustle.hustle import HUSTLE
from game.modes.night.night import NIGHT
from game.progress import hustle_entries, night_entries
from game.session.round_log import Step
from game.session.saved_game import SavedGame
from game.storage.records.database import Database, Query
from game.storage.records.runs import FirstAttempt


class RunRecords(Protocol):
    """A module with these functions. The saves that it is given are ranked, and have a player."""

    def first_attempt(self, profile: int, code: str) -> Query[FirstAttempt | None]: ...

    def would_count(self, save: SavedGame) -> Query[bool]:
        """Whether the records lack this step."""

    def enter(self, database: Database, save: SavedGame, played_at: int) -> Iterable[str]:
        """Enter the run as it stands, which must be safe to repeat. Gives the achievements that it earns."""

    def judged(self, step: Step) -> Step:
        """A step as the round's log is to keep it."""


RUN_RECORDS: dict[str, RunRecords] = {NIGHT: night_entries, HUSTLE: hustle_entries}


def is_ranked_run(save: SavedGame) -> bool:
    return save.mode.autosave in RUN_RECORDS and not save.unranked and save.player is not None
