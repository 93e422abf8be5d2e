"""The nights' boards with the bots on them, and where a night stands there."""

from collections.abc import Iterable
from concurrent.futures import Future
from functools import lru_cache

from msgspec import Struct, structs

from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.modes.night.players.player import RIVALS
from game.modes.night.state import NightState
from game.session.odds_jobs import OddsJobs
from game.storage.records.night_boards import NightRow
from game.strategy import roster
from game.strategy.roster import BotKind


class NightResult(Struct, frozen=True):
    """What a night means for the records."""

    best_before: int | None  # The player's best score at that tier on any other night.
    board: Tier | Code  # A fresh code competes on its tier's board, and any other on its own.
    place: int | None  # Among people and bots. None if the night is not on that board.
    is_best: bool  # It counts, and beats `best_before` if there is one.


@lru_cache(maxsize=32)
def rival_night(code: Code, kind: BotKind) -> NightState:
    """A bot's whole night on a code, for a caller that is on a worker."""
    return RIVALS[kind].play(code)


def par_night(odds: OddsJobs, code: Code) -> Future[NightState]:
    return odds.work_out(lambda: rival_night(code, BotKind.ORACLE))


def marks_code(tier: Tier) -> Code:
    """The code on which the bots set their marks for a tier."""
    return Code.numbered(tier, "marks")


def with_bots(people: Iterable[NightRow], code: Code) -> list[NightRow]:
    """Rank people's nights among those that the bots play on a code. It loads the solver."""
    rows = list(people)
    names = roster.cast(roster.BOTS, [row.name for row in rows])
    for kind, name in zip(roster.BOTS, names, strict=True):
        night = rival_night(code, kind)
        mark = NightRow(
            name=name,
            avatar=roster.face_of(name),
            bot=kind,
            code=code,
            score=night.score,
            room=night.number,
            stage=night.stage,
            charms=tuple(night.charm_ids),
        )
        rows.append(mark)
    rows.sort(key=lambda row: -row.score)
    ranks: dict[int, int] = {}
    return [structs.replace(row, rank=ranks.setdefault(row.score, at)) for at, row in enumerate(rows, 1)]
