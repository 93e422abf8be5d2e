"""The format of a saved game."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, msgpack, structs

from game.engine.audit import MAX_NUMBER, audit
from game.engine.enums import DEALER
from game.engine.errors import Refused
from game.engine.state import State
from game.storage import files, names
from game.storage.story import Step

VERSION = 1


class Tally(Struct, forbid_unknown_fields=True):
    """How one seat, or the dealer, has done. Wins, losses and pushes count rounds, by their net."""

    peak: int
    net: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0
    blackjacks: int = 0
    streak: int = 0
    decisions: int = 0
    best_decisions: int = 0
    best_run: int = 0  # Unaided best plays running.
    value_lost: float = 0.0


class SavedGame(Struct, kw_only=True):
    """The lists have one item a seat and then the dealer's, so `DEALER` indexes them too."""

    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
    saved_at: Annotated[datetime, Meta(tz=True)]
    unranked: Annotated[str, Meta(min_length=1, max_length=100)] | None  # The reason.
    profiles: list[int | None]
    state: State
    totals: list[Tally]
    shift: list[Tally]
    steps: list[Step]  # Of the round on the table.
    hinted: bool  # The present decision has had advice.
    just_settled: bool  # The step that made this save settled a round, which the records may still lack.

    def pack(self) -> bytes:
        return msgpack.encode(self)

    @staticmethod
    def unpack(packed: bytes) -> "SavedGame":
        return _DECODER.decode(packed)

    def is_same_moment(self, other: "SavedGame") -> bool:
        return self.id == other.id and self.state == other.state


_DECODER = msgpack.Decoder(SavedGame)


def encode(save: SavedGame) -> bytes:
    return files.encode_stored("save", VERSION, structs.replace(save, saved_at=datetime.now(UTC)))


def read(path: Path) -> SavedGame:
    """Refuses any file that does not hold a game which could have been played."""
    save = files.read_stored(path, "save", VERSION, SavedGame)
    try:
        _check(save)
    except Refused as problem:
        raise Refused(f"{files.label(path)} is damaged: {files.one_line(str(problem))}") from None
    return save


def _check(save: SavedGame) -> None:
    state = save.state
    for name in (*(seat.name for seat in state.seats), state.dealer.name):
        if name is not None:
            names.profile_name(name)
    audit(state)
    places = len(state.seats) + 1
    if not len(save.profiles) == len(save.totals) == len(save.shift) == places:
        raise Refused("its scores do not match its seats")
    for tally in (*save.totals, *save.shift):
        peak, net, *counts = structs.astuple(tally)
        if min(counts) < 0 or max(abs(peak), abs(net), *counts) > MAX_NUMBER:
            raise Refused("a score is out of range")
    if any(not DEALER <= step.seat < len(state.seats) for step in save.steps):
        raise Refused("a step belongs to no seat")
    if save.unranked and not save.unranked.isprintable():
        raise Refused("its unranked mark holds control characters")
    # Windows cannot put a time outside these years into the local zone.
    if not 1971 <= save.saved_at.year < 3000:
        raise Refused("its date is impossible")
