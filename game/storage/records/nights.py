"""Entering nights."""

from collections.abc import Callable, Iterable
from sqlite3 import Connection

from msgspec import Struct

from game.modes.night.codes import Code
from game.modes.night.state import NightState, Stage
from game.modes.runs.codes import Origin
from game.storage.records import achievements
from game.storage.records.achievements import Feat
from game.storage.records.rows import select
from game.storage.records.runs import RunEntry, RunRows

NIGHTS = RunRows("nights")


class Career(Struct, frozen=True):
    """What a profile's nights add up to, as far as achievements ask."""

    streak: int
    charms_met: int


def enter(
    db: Connection, entry: RunEntry[NightState], feats: Callable[[Career], Iterable[Feat]]
) -> list[str]:
    """Bring a night's row up to date. Returns the keys of the achievements that are newly earned."""
    if not NIGHTS.would_count(db, entry):
        return []
    game, profile, night = entry.game, entry.profile, entry.run
    is_daily = night.code == Code.daily(night.day)
    NIGHTS.begin(db, entry, night.code, night.day, fresh=night.origin is Origin.FRESH, daily=is_daily)
    figures = {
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
    NIGHTS.update(db, entry, figures)
    query = "UPDATE nights SET top_multiplier = max(top_multiplier, ?) WHERE game = ?"
    db.execute(query, (night.multiplier, game))
    db.executemany(
        "INSERT INTO charms VALUES (?, ?, ?, ?) ON CONFLICT (profile, charm, game)"
        " DO UPDATE SET held = 1 WHERE excluded.held > held",
        [(profile, charm, game, charm in night.charm_ids) for charm in night.met],
    )
    career = Career(NIGHTS.daily_streak(db, profile, night.day), len(charms_met(db, profile)))
    return achievements.advance(db, profile, feats(career), entry.played_at)


def charms_met(db: Connection, profile: int) -> dict[str, int]:
    """Each charm that has been offered, with the number of nights on which it was held."""
    query = "SELECT charm, sum(held) FROM charms WHERE profile = ? GROUP BY charm"
    return dict(select(db, tuple[str, int], query, (profile,)))


def has_finished(db: Connection, profile: int) -> bool:
    query = "SELECT 1 FROM nights WHERE profile = ? AND stage IN (?, ?) LIMIT 1"
    return bool(select(db, tuple[int], query, (profile, Stage.WON, Stage.LOST)))
