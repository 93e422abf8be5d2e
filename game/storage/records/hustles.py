"""Entering hustles, and reading their boards. Scores compare only within one version of the content."""

from collections.abc import Iterable, Mapping
from datetime import date
from sqlite3 import Connection

from msgspec import Struct, convert, structs

from game.modes.hustle.codes import VERSION, HustleCode
from game.modes.hustle.players import Swaps
from game.modes.hustle.state import HustleState, Stage
from game.modes.runs.codes import Origin
from game.storage.records import achievements
from game.storage.records.achievements import Feat
from game.storage.records.profiles import Avatar
from game.storage.records.rows import select
from game.storage.records.runs import (
    BEST_FIRST,
    BOARD_LENGTH,
    NEWEST_FIRST,
    RANKED,
    RunEntry,
    RunRows,
    is_code,
)

HUSTLES = RunRows("hustles")

_COMPARABLE = f"first AND version = {VERSION}"


class HustleBoard(Struct, frozen=True):
    """Each profile's first attempt at a code, or without one the best hustles on fresh codes."""

    code: HustleCode | None = None


class HustleRow(Struct, frozen=True, kw_only=True):
    """A hustle as it last stood. A bot's has no game, profile or day."""

    name: str
    avatar: Avatar
    code: HustleCode
    score: int  # Cents.
    shift: int  # The furthest reached.
    cleared: int
    stage: Stage
    perks: tuple[str, ...]
    game: str | None = None
    profile: int | None = None
    day: date | None = None
    daily: bool = False
    fresh: bool = False
    first: bool = True  # This profile had not played the code before.
    bot: Swaps | None = None
    rank: int = 0  # On a board, where equal scores share a rank.


class HustleStanding(Struct, frozen=True, kw_only=True):
    """A profile's ranked hustles. Only a first attempt at a code of this version can be a best."""

    best: HustleRow | None
    daily: HustleRow | None  # The first attempt at today's code.
    streak: int
    played: int
    won: int
    shifts: int  # That met their quota.
    swaps: int
    times_caught: int
    best_round: int  # Cents.


def enter(db: Connection, entry: RunEntry[HustleState], feats: Iterable[Feat]) -> list[str]:
    """Bring a hustle's row up to date. Returns the keys of the achievements that are newly earned."""
    if not HUSTLES.would_count(db, entry):
        return []
    hustle = entry.run
    is_daily = hustle.code == HustleCode.daily(hustle.day)
    HUSTLES.begin(db, entry, hustle.code, hustle.day, fresh=hustle.origin is Origin.FRESH, daily=is_daily)
    new = achievements.advance(db, entry.profile, feats, entry.played_at)
    figures = {
        "stage": hustle.stage,
        "may_go_on": not hustle.is_over,
        "shift": hustle.shift,
        "cleared": len(hustle.cleared),
        "score": hustle.score,
        "perks": " ".join(hustle.perk_ids),
        "swaps": hustle.swap_count,
        "times_caught": hustle.times_caught,
        "best_round": hustle.best_round,
        "earned": " ".join((*earned_in(db, entry.game), *new)),
    }
    HUSTLES.update(db, entry, figures)
    return new


def earned_in(db: Connection, game: str) -> list[str]:
    """The keys of the achievements that a hustle has earned."""
    found = select(db, tuple[str], "SELECT earned FROM hustles WHERE game = ?", (game,))
    return found[0][0].split() if found else []


def of_board(db: Connection, board: HustleBoard) -> list[HustleRow]:
    if board.code:
        return _rows(db, f"first AND {is_code(board.code)}", structs.asdict(board.code))
    return _rows(db, f"fresh AND {_COMPARABLE}", {})


def latest(db: Connection, profile: int | None = None) -> list[HustleRow]:
    """One profile's hustles, or everybody's, newest first."""
    return _rows(db, "coalesce(profile = :profile, 1)", {"profile": profile}, NEWEST_FIRST)


def best(db: Connection, profile: int | None, without: str | None = None) -> HustleRow | None:
    """A profile's best first attempt. `without` leaves out one game."""
    where = f"{_COMPARABLE} AND profile = :profile AND game IS NOT :without"
    return next(iter(_rows(db, where, {"profile": profile, "without": without}, most=1)), None)


def standing(db: Connection, profile: int, today: date) -> HustleStanding:
    [figures] = select(
        db,
        tuple[float | None, ...],
        "SELECT count(*), total(stage = ?), total(cleared), total(swaps),"
        f" total(times_caught), max(best_round) FROM hustles WHERE profile = ? AND {RANKED}",
        (Stage.WON, profile),
    )
    played, won, shifts, swaps, times_caught, best_round = (int(n or 0) for n in figures)
    todays = of_board(db, HustleBoard(HustleCode.daily(today)))
    return HustleStanding(
        best=best(db, profile),
        daily=next((row for row in todays if row.profile == profile), None),
        streak=HUSTLES.daily_streak(db, profile, today),
        played=played,
        won=won,
        shifts=shifts,
        swaps=swaps,
        times_caught=times_caught,
        best_round=best_round,
    )


def _rows(
    db: Connection,
    where: str,
    values: Mapping[str, object],
    order: str = BEST_FIRST,
    most: int = BOARD_LENGTH,
) -> list[HustleRow]:
    rows = HUSTLES.read(db, where, values, order, most)
    for row in rows:
        row["code"] = {key: row[key] for key in HustleCode.__struct_fields__}
        row["fresh"] = bool(row["fresh"])
        row["perks"] = str(row["perks"]).split()
    return convert(rows, list[HustleRow])
