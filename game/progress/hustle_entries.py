"""What a hustle enters in the records: its `RunRecords`."""

from collections.abc import Iterable
from functools import partial

from msgspec import structs

from game.modes.hustle.codes import HustleCode
from game.modes.hustle.players import par_hustle
from game.modes.hustle.state import HustleState
from game.progress import feats
from game.session.round_log import Step
from game.session.saved_game import SavedGame
from game.storage.records import hustles
from game.storage.records.database import Database, Query
from game.storage.records.hustles import HUSTLES
from game.storage.records.runs import FirstAttempt, RunEntry


def first_attempt(profile: int, code: str) -> Query[FirstAttempt | None]:
    return partial(HUSTLES.first_attempt, profile=profile, code=HustleCode.read(code))


def would_count(save: SavedGame) -> Query[bool]:
    return partial(HUSTLES.would_count, entry=_entry(save, played_at=0))


def enter(database: Database, save: SavedGame, played_at: int) -> Iterable[str]:
    entry = _entry(save, played_at)
    hustle = entry.run
    par = par_hustle(hustle.code).score if hustle.is_over and hustle.score else None
    return database.write(partial(hustles.enter, entry=entry, feats=feats.of_hustle(hustle, par)))


def judged(step: Step) -> Step:
    """The coach knows nothing of suspicion or of a card that the dealer has seen, so it has no verdict."""
    return structs.replace(step, grade=None)


def _entry(save: SavedGame, played_at: int) -> RunEntry[HustleState]:
    assert isinstance(save.mode, HustleState) and save.player is not None
    return RunEntry(save.id, save.step, save.player, save.mode, played_at)
