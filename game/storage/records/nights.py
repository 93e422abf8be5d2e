"""Entering nights. Each has one row, which follows it as it is played."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from sqlite3 import Connection

from msgspec import Struct, structs

from game.modes.night.codes import Code
from game.modes.night.state import NightState, Stage
from game.modes.runs.codes import Origin
from game.storage.records import achievements
from game.storage.records.achievements import Feat
from game.storage.records.rounds import unranked_reason
from game.storage.records.rows import select

IS_CODE = "(tier, version, seed, character, rung) = (:tier, :version, :seed, :character, :rung)"


class NightEntry(Struct, frozen=True):
    game: str
    step: int
    profile: int
    name: str
    night: NightState
    played_at: int  # Unix time.


class Career(Struct, frozen=True):
    """What a profile's nights add up to, as far as achievements ask."""

    streak: int
    charms_met: int


class FirstAttempt(Struct, frozen=True):
    game: str
    is_open: bool  # Still ranked, with more to play. A won night has its after hours.


def first_attempt(db: Connection, profile: int, code: str) -> FirstAttempt | None:
    found = select(
        db,
        tuple[str, int],
        f"SELECT game, may_go_on FROM nights WHERE first AND profile = :profile AND {IS_CODE}",
        {"profile": profile, **structs.asdict(Code.read(code))},
    )
    if not found:
        return None
    game, may_go_on = found[0]
    return FirstAttempt(game, bool(may_go_on) and not unranked_reason(db, game))


def would_count(db: Connection, entry: NightEntry) -> bool:
    """Only a later step of a night that is still open and ranked changes its row."""
    rows = select(
        db, tuple[int, int, int], "SELECT profile, step, may_go_on FROM nights WHERE game = ?", (entry.game,)
    )
    return (
        all(profile == entry.profile and step < entry.step and may_go_on for profile, step, may_go_on in rows)
        and not unranked_reason(db, entry.game)
        and db.execute("SELECT 1 FROM profiles WHERE id = ?", (entry.profile,)).fetchone() is not None
    )


def enter(db: Connection, entry: NightEntry, feats: Callable[[Career], Iterable[Feat]]) -> list[str]:
    """Bring a night's row up to date. Returns the keys of the achievements that are newly earned."""
    if not would_count(db, entry):
        return []
    game, profile, night = entry.game, entry.profile, entry.night
    _add_row(db, entry)
    figures = {
        "step": entry.step,
        "stage": Stage.WON if night.is_won else night.stage,
        "may_go_on": night.may_encore or not night.is_over,
        "room": night.number,
        "cleared": len(night.cleared),
        "score": night.score,
        "charms": " ".join(night.charm_ids),
        "hands": night.hands_played,
        "decisions": night.decisions,
        "slips": night.slip_count,
        "reads": night.read_count,
        "swaps": night.swap_count,
        "top_hand": night.best_hand,
    }
    db.execute(
        f"UPDATE nights SET {', '.join(f'{column} = :{column}' for column in figures)},"
        " top_multiplier = max(top_multiplier, :multiplier) WHERE game = :game",
        {**figures, "multiplier": night.multiplier, "game": game},
    )
    db.executemany(
        "INSERT INTO charms VALUES (?, ?, ?, ?) ON CONFLICT (profile, charm, game)"
        " DO UPDATE SET held = 1 WHERE excluded.held > held",
        [(profile, charm, game, charm in night.charm_ids) for charm in night.met],
    )
    career = Career(daily_streak(db, profile, night.day), len(charms_met(db, profile)))
    return achievements.advance(db, profile, feats(career), entry.played_at)


def _add_row(db: Connection, entry: NightEntry) -> None:
    night = entry.night
    attempt = {"profile": entry.profile, **structs.asdict(night.code)}
    tried = db.execute(f"SELECT 1 FROM nights WHERE profile = :profile AND {IS_CODE}", attempt).fetchone()
    row = attempt | {
        "game": entry.game,
        "first": not tried,
        "fresh": night.origin is Origin.FRESH,
        "daily": night.code == Code.daily(night.day),
        "day": night.day.isoformat(),
    }
    places = ", ".join(f":{column}" for column in row)
    db.execute(f"INSERT OR IGNORE INTO nights ({', '.join(row)}) VALUES ({places})", row)


def daily_streak(db: Connection, profile: int, today: date) -> int:
    """The days running on which the daily night was played. Today's can still be, so it breaks nothing."""
    found = select(db, tuple[date], "SELECT day FROM nights WHERE profile = ? AND daily", (profile,))
    ages = {today - day for (day,) in found}
    skipped = streak = 0 if timedelta(0) in ages else 1
    while timedelta(streak) in ages:
        streak += 1
    return streak - skipped


def charms_met(db: Connection, profile: int) -> dict[str, int]:
    """Each charm that has been offered, with the number of nights on which it was held."""
    query = "SELECT charm, sum(held) FROM charms WHERE profile = ? GROUP BY charm"
    return dict(select(db, tuple[str, int], query, (profile,)))


def has_finished(db: Connection, profile: int) -> bool:
    query = "SELECT 1 FROM nights WHERE profile = ? AND stage IN (?, ?) LIMIT 1"
    return bool(select(db, tuple[int], query, (profile, Stage.WON, Stage.LOST)))
