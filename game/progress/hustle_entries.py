"""What a hustle enters in the records: its `RunRecords`. It has no board yet."""

from collections.abc import Iterable

from game.session.round_log import Step
from game.session.saved_game import SavedGame
from game.storage.records.database import Database, Query
from game.storage.records.nights import FirstAttempt


def first_attempt(profile: int, code: str) -> Query[FirstAttempt | None]:
    return lambda db: None


def would_count(save: SavedGame) -> Query[bool]:
    return lambda db: False


def enter(database: Database, save: SavedGame, played_at: int) -> Iterable[str]:
    return ()


def judged(step: Step) -> Step:
    return step
