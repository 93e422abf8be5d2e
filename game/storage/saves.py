"""Reading and writing a saved game."""

from datetime import UTC, datetime
from pathlib import Path

from msgspec import structs

from game.engine.audit import audit
from game.engine.enums import DEALER
from game.engine.errors import Refused
from game.i18n import tr
from game.modes.tally import check_tallies
from game.session.saved_game import SavedGame
from game.storage import names, upgrades
from game.storage.formats import Format, damaged
from game.strategy.roster import BotKind

FORMAT = Format("save", SavedGame, upgrades.SAVE)


def encode(save: SavedGame) -> bytes:
    return FORMAT.encode(save)


def stamped(save: SavedGame) -> SavedGame:
    """The game, marked as saved at this moment."""
    return structs.replace(save, saved_at=datetime.now(UTC))


def read(path: Path) -> SavedGame:
    """Refuses any file that does not hold a game which could have been played."""
    save = FORMAT.read(path)
    try:
        _check(save)
    except Refused as problem:
        raise damaged(path, str(problem)) from None
    return save


def read_if_sound(path: Path) -> SavedGame | None:
    try:
        return read(path)
    except Refused:
        return None


def _check(save: SavedGame) -> None:
    state = save.state
    for name in state.names.values():
        names.profile_name(name)
    for seat in state.seats:
        if seat.bot is not None and seat.bot not in list(BotKind):
            raise Refused(tr("it has an unknown kind of bot, {kind!r}", kind=seat.bot[:20]))
    audit(state)
    save.setup.rules.check()
    if save.setup.name is not None:
        names.table_name(save.setup.name)
    check_tallies(save.totals, len(state.seats))
    save.mode.check(state)
    if len(save.profiles.seats) != len(state.seats):
        raise Refused(tr("its profiles do not match its seats"))
    if any(step.seat not in (DEALER, *range(len(state.seats))) for step in save.steps):
        raise Refused(tr("a step belongs to no seat"))
    # Windows cannot put a time outside these years into the local zone.
    if not 1971 <= save.saved_at.year < 3000:
        raise Refused(tr("its date is impossible"))
