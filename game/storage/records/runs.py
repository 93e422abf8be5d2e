"""What the rows of every kind of run have in common. A run has one, which follows it as it is played."""

from collections.abc import Mapping
from datetime import date, timedelta
from sqlite3 import Connection
from typing import Any, Generic, TypeVar

from msgspec import Struct, structs

from game.storage.records.rounds import unranked_reason
from game.storage.records.rows import select

BOARD_LENGTH = 100
# These reasons stop a run from counting further, and take nothing back.
RANKED = "game NOT IN (SELECT game FROM unranked WHERE reason NOT IN ('closed', 'repeat', 'other_version'))"

BEST_FIRST, NEWEST_FIRST = "score DESC, run.id", "run.id DESC"

R = TypeVar("R")


class RunEntry(Struct, Generic[R], frozen=True):
    game: str
    step: int
    profile: int
    run: R
    played_at: int  # Unix time.


class FirstAttempt(Struct, frozen=True):
    game: str
    is_open: bool  # Still ranked, with more to play. A won night has its after hours.


def is_code(code: Struct) -> str:
    """The condition for a row to be on a code, given the code's fields by name."""
    return " AND ".join(f"{field} = :{field}" for field in code.__struct_fields__)


def _is_attempt_at(code: Struct) -> str:
    return f"profile = :profile AND {is_code(code)}"


class RunRows(Struct, frozen=True):
    """The table of one kind of run, which has a column for each field of its codes."""

    table: str

    def first_attempt(self, db: Connection, profile: int, code: Struct) -> FirstAttempt | None:
        found = select(
            db,
            tuple[str, int],
            f"SELECT game, may_go_on FROM {self.table} WHERE first AND {_is_attempt_at(code)}",
            {"profile": profile, **structs.asdict(code)},
        )
        if not found:
            return None
        game, may_go_on = found[0]
        return FirstAttempt(game, bool(may_go_on) and not unranked_reason(db, game))

    def would_count(self, db: Connection, entry: RunEntry[Any]) -> bool:
        """Only a later step of a run that is still open and ranked changes its row."""
        query = f"SELECT profile, step, may_go_on FROM {self.table} WHERE game = ?"
        rows = select(db, tuple[int, int, int], query, (entry.game,))
        return (
            all(profile == entry.profile and step < entry.step and is_open for profile, step, is_open in rows)
            and not unranked_reason(db, entry.game)
            and db.execute("SELECT 1 FROM profiles WHERE id = ?", (entry.profile,)).fetchone() is not None
        )

    def begin(
        self, db: Connection, entry: RunEntry[Any], code: Struct, day: date, *, fresh: bool, daily: bool
    ) -> None:
        """Give a run its row, unless it has one."""
        attempt = {"profile": entry.profile, **structs.asdict(code)}
        query = f"SELECT 1 FROM {self.table} WHERE {_is_attempt_at(code)}"
        is_first = db.execute(query, attempt).fetchone() is None
        row = attempt | {
            "game": entry.game,
            "first": is_first,
            "fresh": fresh,
            "daily": daily,
            "day": day.isoformat(),
        }
        places = ", ".join(f":{column}" for column in row)
        db.execute(f"INSERT OR IGNORE INTO {self.table} ({', '.join(row)}) VALUES ({places})", row)

    def update(self, db: Connection, entry: RunEntry[Any], figures: Mapping[str, object]) -> None:
        changes = ", ".join(f"{column} = :{column}" for column in figures)
        db.execute(
            f"UPDATE {self.table} SET step = :step, {changes} WHERE game = :game",
            {**figures, "step": entry.step, "game": entry.game},
        )

    def daily_streak(self, db: Connection, profile: int, today: date) -> int:
        """The days running on which the daily code was played. Today's can still be, so it breaks nothing."""
        query = f"SELECT day FROM {self.table} WHERE profile = ? AND daily"
        ages = {today - day for (day,) in select(db, tuple[date], query, (profile,))}
        skipped = streak = 0 if timedelta(0) in ages else 1
        while timedelta(streak) in ages:
            streak += 1
        return streak - skipped

    def read(
        self, db: Connection, where: str, values: Mapping[str, object], order: str, most: int
    ) -> list[dict[str, Any]]:
        """Ranked runs by column, each with its player's name and avatar."""
        found = db.execute(
            f"SELECT name, avatar, run.* FROM {self.table} AS run JOIN profiles ON profile = profiles.id"
            f" WHERE {RANKED} AND {where} ORDER BY {order} LIMIT {most}",
            values,
        )
        columns = [column[0] for column in found.description]
        rows = [dict(zip(columns, row, strict=True)) for row in found]
        return [row | {"daily": bool(row["daily"]), "first": bool(row["first"])} for row in rows]
