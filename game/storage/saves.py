"""Reading and writing a saved game."""

from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from msgspec import structs

from game.engine.audit import audit
from game.engine.enums import DEALER
from game.engine.errors import Refused
from game.i18n import tr
from game.modes.match import Match
from game.modes.rehearsal.rehearsal import Rehearsal
from game.modes.tally import check_tallies
from game.session.saved_game import SavedGame
from game.storage import names, upgrades
from game.storage.formats import Format, damaged
from game.strategy.roster import BotKind

FORMAT = Format("save", SavedGame, upgrades.SAVE)
_LAST_ORDER = 10**17  # So that an edited save cannot push the later ones past what a file may hold.


def encode(save: SavedGame) -> bytes:
    return FORMAT.encode(save)


def stamped(save: SavedGame) -> SavedGame:
    """The game, marked as saved at this moment."""
    return structs.replace(save, saved_at=datetime.now(UTC))


def order_at(time: datetime) -> int:
    return int(time.timestamp() * 10**6)


class Stamper:
    """Puts saves in the order of play.

    The order follows the clock, which is all that two running copies share, but it never goes back.
    """

    def __init__(self) -> None:
        self._order = 0

    def catch_up(self, autosaves: Iterable[SavedGame]) -> None:
        self._order = max([self._order, *(save.order for save in autosaves)])

    def stamp(self, save: SavedGame) -> SavedGame:
        self._order = min(max(self._order + 1, order_at(datetime.now(UTC))), _LAST_ORDER)
        return self.stamp_copy(save)

    def stamp_copy(self, save: SavedGame) -> SavedGame:
        """A named save shares the last autosave's place, since the next run catches up with those alone."""
        return structs.replace(stamped(save), order=self._order)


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


def glance(path: Path) -> SavedGame | None:
    """A save as the game writes it, unaudited: fit to be listed, and not to be played. It is much quicker."""
    try:
        save = msgspec.json.decode(path.read_bytes(), type=SavedGame)
        _check_labels(save)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError, Refused):
        return None
    return save


def _check(save: SavedGame) -> None:
    state = save.state
    for name in state.names.values():
        names.profile_name(name)
    for seat in state.seats:
        if seat.bot is not None and seat.bot not in list(BotKind):
            raise Refused(tr("it has an unknown kind of bot, {kind!r}", kind=seat.bot[:20]))
    if state.rising_over != (save.mode.rounds if save.setup.rising and isinstance(save.mode, Match) else 0):
        raise Refused(tr("its rising bets do not fit its match"))
    audit(state)
    save.setup.rules.check()
    check_tallies(save.totals, len(state.seats))
    if state.dealer.crooked != save.mode.crooked_dealer:
        raise Refused(tr("its dealer does not fit its kind of game"))
    has_spots = any((seat.spot, seat.spots_played) != (1, 1) for seat in state.seats)
    if (has_spots or state.hides_totals) and not isinstance(save.mode, Rehearsal):
        raise Refused(tr("its table is set for a rehearsal"))
    for part in save.mode.parts:
        part.check(state)
    if any(step.seat not in (DEALER, *range(len(state.seats))) for step in save.steps):
        raise Refused(tr("a step belongs to no seat"))
    _check_labels(save)


def _check_labels(save: SavedGame) -> None:
    """What a list of saves relies on."""
    if save.setup.name is not None:
        names.table_name(save.setup.name)
    if not save.state.seats or len(save.profiles.seats) != len(save.state.seats):
        raise Refused(tr("its profiles do not match its seats"))
    # Windows cannot put a time outside these years into the local zone.
    if not 1971 <= save.saved_at.year < 3000:
        raise Refused(tr("its date is impossible"))
