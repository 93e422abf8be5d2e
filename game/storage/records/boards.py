"""The four leaderboards of the table games."""

from collections.abc import Collection, Mapping
from enum import StrEnum, auto
from functools import partial
from sqlite3 import Connection

from msgspec import Struct

from game.engine.enums import DEALER, Place
from game.engine.money import DOLLAR
from game.modes.shift import SHIFT_ROUNDS
from game.session.saved_game import RUNS
from game.storage.records.profiles import Avatar
from game.storage.records.rows import select

SKILL_DECISIONS = 50
# Mistakes are priced at one stake for everybody, or small bets would pass for skill.
SKILL_STAKE = 10 * DOLLAR


class Board(StrEnum):
    CREDITS = auto()
    BEST_GAME = auto()
    SKILL = auto()
    DEALERS = auto()


class Row(Struct, frozen=True):
    rank: int  # Equal figures share a rank.
    profile: int
    name: str
    avatar: int
    figure: int  # Cents. On the skill board less is better.
    rounds: int


class Climb(Struct, frozen=True):
    name: str
    board: Board
    old_rank: int | None  # None for a newcomer to that board.
    new_rank: int


class PersonalBest(Struct, frozen=True):
    amount: int  # The most chips held in a game, or a dealer's best net in a shift.
    is_new: bool  # Whether this game has beaten an earlier best.


AT_A_TABLE = f"table_name NOT IN ({', '.join(map(repr, RUNS))})"  # A run's rounds count only on its board.
_SOME = f"{AT_A_TABLE} AND (:table IS NULL OR table_name = :table)"
_GAMES = f"totals ON profile = id WHERE {_SOME} AND game IS NOT :without AND rounds > 0"
_DEALT = (
    "SELECT profile, table_name, net, rounds FROM totals WHERE dealing AND game IS NOT :without UNION ALL"
    f" SELECT profile, table_name, net, {SHIFT_ROUNDS} FROM shifts WHERE game = :without"
    " AND number < :from_shift"
)
_QUERIES = {
    Board.CREDITS: f"sum(net), sum(rounds) FROM profiles JOIN {_GAMES} AND NOT dealing GROUP BY id",
    # Beside max(), SQLite takes a bare column from the row that holds the maximum.
    Board.BEST_GAME: f"max(peak), rounds FROM profiles JOIN {_GAMES} AND NOT dealing GROUP BY id",
    Board.SKILL: f"100 * {SKILL_STAKE} * sum(regret) / sum(unaided), sum(rounds) FROM profiles JOIN {_GAMES}"
    f" GROUP BY id HAVING sum(unaided) >= {SKILL_DECISIONS}",
    # A shift weighs as many rounds as it had, so neither quitting nor a short shift moves the average.
    Board.DEALERS: f"{SHIFT_ROUNDS} * total(net) / sum(rounds), sum(rounds) FROM profiles JOIN ({_DEALT})"
    f" ON profile = id WHERE {_SOME} GROUP BY id HAVING sum(rounds) >= {SHIFT_ROUNDS}",
}


def rows(
    db: Connection, board: Board, table: str | None = None, *, without: str | None = None, from_shift: int = 0
) -> list[Row]:
    """Best first. `without` leaves out one game, or on the dealers' board its shifts from `from_shift` on."""
    values = {"table": table, "without": without, "from_shift": from_shift}
    query = f"SELECT id, name, avatar, {_QUERIES[board]}"
    found = select(db, tuple[int, str, Avatar, float, int], query, values)
    sign = 1 if board is Board.SKILL else -1
    found.sort(key=lambda row: (sign * round(row[3]), row[1].casefold()))
    ranks: dict[int, int] = {}
    return [
        Row(ranks.setdefault(round(figure), place), id, name, avatar, round(figure), rounds)
        for place, (id, name, avatar, figure, rounds) in enumerate(found, 1)
    ]


def climbs(db: Connection, game: str, profiles: Collection[int | None], shift: int | None) -> list[Climb]:
    """Who of these people ranks higher with that game, or with that shift of it, than without it."""
    found = []
    for board in Board if shift is None else [Board.DEALERS]:
        before = {row.profile: row.rank for row in rows(db, board, without=game, from_shift=shift or 0)}
        for row in rows(db, board):
            old_rank = before.get(row.profile)
            if row.profile in profiles and (old_rank is None or row.rank < old_rank):
                found.append(Climb(row.name, board, old_rank, row.rank))
    return found


def personal_bests(
    db: Connection, game: str, profiles: Mapping[Place, int | None]
) -> dict[Place, PersonalBest]:
    found = {}
    for place, profile in profiles.items():
        best = partial(_best_shift if place is DEALER else _most_chips, db, profile)
        before, now = best(without=game), best(without=None)
        if now is not None:
            found[place] = PersonalBest(now, before is not None and now > before)
    return found


def _best_shift(db: Connection, profile: int | None, without: str | None) -> int | None:
    query = f"SELECT max(net) FROM shifts WHERE profile = ? AND game IS NOT ? AND {AT_A_TABLE}"
    return select(db, tuple[int | None], query, (profile, without))[0][0]


def _most_chips(db: Connection, profile: int | None, without: str | None) -> int | None:
    board = rows(db, Board.BEST_GAME, without=without)
    return next((row.figure for row in board if row.profile == profile), None)
