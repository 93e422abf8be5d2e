"""Entering nights. Each has one row, which follows it as it is played."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from sqlite3 import Connection

from msgspec import Struct

from game.modes.night.codes import Code
from game.modes.night.state import NightState, Origin, Stage
from game.storage.records import achievements
from game.storage.records.achievements import Feat
from game.storage.records.rounds import unranked_reason
from game.storage.records.rows import select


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
    is_open: bool  # Unfinished, and still ranked.


def first_attempt(db: Connection, profile: int, code: str) -> FirstAttempt | None:
    parts = Code.read(code)
    found = select(
        db,
        tuple[str, Stage],
        "SELECT game, stage FROM nights WHERE first AND (profile, tier, version, seed) = (?, ?, ?, ?)",
        (profile, parts.tier, parts.version, parts.seed),
    )
    if not found:
        return None
    game, stage = found[0]
    return FirstAttempt(game, stage not in (Stage.WON, Stage.LOST) and not unranked_reason(db, game))


def would_count(db: Connection, entry: NightEntry) -> bool:
    """Only a later step of a night that is still open and ranked changes its row."""
    rows = select(
        db, tuple[int, int, Stage], "SELECT profile, step, stage FROM nights WHERE game = ?", (entry.game,)
    )
    return (
        all(
            profile == entry.profile and step < entry.step and stage not in (Stage.WON, Stage.LOST)
            for profile, step, stage in rows
        )
        and not unranked_reason(db, entry.game)
        and db.execute("SELECT 1 FROM profiles WHERE id = ?", (entry.profile,)).fetchone() is not None
    )


def enter(db: Connection, entry: NightEntry, feats: Callable[[Career], Iterable[Feat]]) -> list[str]:
    """Bring a night's row up to date. Returns the keys of the achievements that are newly earned."""
    if not would_count(db, entry):
        return []
    game, profile, night, code = entry.game, entry.profile, entry.night, entry.night.code
    same_code = (profile, code.tier, code.version, code.seed)
    tried = db.execute(
        "SELECT 1 FROM nights WHERE (profile, tier, version, seed) = (?, ?, ?, ?)", same_code
    ).fetchone()
    db.execute(
        "INSERT OR IGNORE INTO nights (game, profile, tier, version, seed, first, fresh, daily, day)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(game, *same_code, not tried),
            *(night.origin is Origin.FRESH, code == Code.daily(night.day), night.day.isoformat()),
        ),
    )
    db.execute(
        "UPDATE nights SET step = ?, stage = ?, room = ?, score = ?, charms = ?, hands = ?, decisions = ?,"
        " slips = ?, top_multiplier = max(top_multiplier, ?), top_hand = max(top_hand, ?) WHERE game = ?",
        (
            *(entry.step, night.stage, night.number, night.score, " ".join(night.charm_ids)),
            *(night.hands_played, night.decisions, night.slip_count),
            *(night.multiplier, night.last.points if night.last else 0, game),
        ),
    )
    db.executemany(
        "INSERT INTO charms VALUES (?, ?, ?, ?) ON CONFLICT (profile, charm, game)"
        " DO UPDATE SET held = 1 WHERE excluded.held > held",
        [(profile, charm, game, charm in night.charm_ids) for charm in night.met],
    )
    career = Career(daily_streak(db, profile, night.day), len(charms_met(db, profile)))
    return achievements.advance(db, profile, feats(career), entry.played_at)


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
