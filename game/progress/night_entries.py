"""What a night enters in the records: its `RunRecords`."""

from collections.abc import Iterable
from functools import partial

from msgspec import structs

from game.modes.night.codes import Code
from game.modes.night.state import NightState
from game.progress import feats
from game.progress.night_ranks import rival_night
from game.session.round_log import Step
from game.session.saved_game import SavedGame
from game.storage.records import nights
from game.storage.records.database import Database
from game.storage.records.nights import NIGHTS
from game.storage.records.runs import RunEntry
from game.strategy.advice import Lapse, Standard
from game.strategy.roster import BotKind

ROWS = NIGHTS
read_code = Code.read


def enter(database: Database, save: SavedGame, entry: RunEntry[NightState]) -> Iterable[str]:
    night = entry.run
    par = rival_night(night.code, BotKind.ORACLE).score if night.is_over else None
    reached = partial(feats.of_night, night, save.state.seats[0].purse, par)
    return database.write(partial(nights.enter, entry=entry, feats=reached))


def judged(step: Step) -> Step:
    """Under any standard a slip is a mistake, and a sound play costs nothing."""
    if not step.action or not step.grade:
        return step
    if step.grade.lapses:
        lapse = Lapse(step.grade.best, step.grade.cost)
        grade = structs.replace(step.grade, lapses=dict.fromkeys(Standard, lapse))
    else:
        grade = structs.replace(step.grade, cost=0.0, lapses={})
    return structs.replace(step, grade=grade)
