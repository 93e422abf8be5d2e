"""The nights' boards with the bots on them, and where a night stands there."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Future
from functools import lru_cache

from msgspec import Struct

from game.modes.night.codes import Code
from game.modes.night.players.player import RIVALS
from game.modes.night.state import NightState
from game.progress.ranks import by_score
from game.progress.unlocks import Unlocks
from game.session.odds_jobs import OddsJobs
from game.storage.records.marks import BotMark
from game.storage.records.night_boards import NightRow, TierBoard
from game.strategy import roster
from game.strategy.roster import BotKind


class NightResult(Struct, frozen=True):
    """What a night means for the records."""

    best_before: int | None  # The player's best score at that tier and rung on any other night.
    board: TierBoard | Code  # A fresh code competes on its tier's board, and any other on its own.
    place: int | None  # Among people and bots. None if the night is not on that board.
    is_best: bool  # It counts, and beats `best_before` if there is one.
    opened_rung: int | None  # The rung that it has opened for its character.
    unlocks: Unlocks  # As they now are.


@lru_cache(maxsize=32)
def rival_night(code: Code, kind: BotKind) -> NightState:
    """A bot's whole night on a code, for a caller that is on a worker."""
    return RIVALS[kind].play(code)


def par_night(odds: OddsJobs, code: Code) -> Future[NightState]:
    return odds.work_out(lambda: rival_night(code, BotKind.ORACLE))


def marks_code(board: TierBoard | Code) -> Code:
    """The code on which the bots set their marks for a board."""
    return board if isinstance(board, Code) else Code.numbered(board.tier, "marks", rung=board.rung)


def bots_on(board: TierBoard | Code) -> tuple[BotKind, ...]:
    """None stands on a code of another version, whose people played by other rules."""
    return tuple(roster.BOTS) if marks_code(board).is_current else ()


def ranked(
    board: TierBoard | Code, people: Iterable[NightRow], bots: Mapping[BotKind, BotMark]
) -> list[NightRow]:
    """Rank people's nights among those of the bots."""
    rows = list(people)
    names = dict(zip(roster.BOTS, roster.cast(roster.BOTS, [row.name for row in rows]), strict=True))
    for kind, mark in bots.items():
        row = NightRow(
            name=names[kind],
            avatar=roster.face_of(names[kind]),
            bot=kind,
            code=marks_code(board),
            score=mark.score,
            room=mark.room,
            cleared=mark.cleared,
            stage=mark.stage,
            charms=tuple(mark.charms.split()),
        )
        rows.append(row)
    return by_score(rows)
