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
from game.storage.records.database import Database
from game.storage.records.hustles import HUSTLES
from game.storage.records.runs import RunEntry

ROWS = HUSTLES
read_code = HustleCode.read


def enter(database: Database, save: SavedGame, entry: RunEntry[HustleState]) -> Iterable[str]:
    hustle = entry.run
    par = par_hustle(hustle.code).score if hustle.is_over and hustle.score else None
    return database.write(partial(hustles.enter, entry=entry, feats=feats.of_hustle(hustle, par)))


def judged(step: Step) -> Step:
    """The coach knows nothing of suspicion or of a card that the dealer has seen, so it has no verdict."""
    return structs.replace(step, grade=None)
