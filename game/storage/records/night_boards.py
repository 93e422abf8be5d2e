"""Reading nights: the boards, and how one profile stands. Scores compare only within one content version."""

from collections.abc import Mapping
from datetime import date
from sqlite3 import Connection

from msgspec import Struct, convert

from game.modes.night.codes import Code
from game.modes.night.content import Tier, content
from game.modes.night.state import Stage
from game.storage.records.nights import daily_streak
from game.storage.records.profiles import Avatar
from game.storage.records.rows import select
from game.strategy.roster import BotKind

BOARD_LENGTH = 100

# These two reasons stop a night from counting further, and take nothing back.
_RANKED = "game NOT IN (SELECT game FROM unranked WHERE reason NOT IN ('closed', 'repeat'))"


class NightRow(Struct, frozen=True, kw_only=True):
    """A night as it last stood. A bot's has no game, profile or day."""

    name: str
    avatar: Avatar
    code: Code
    score: int
    room: int  # The furthest reached.
    stage: Stage
    charms: tuple[str, ...]
    game: str | None = None
    profile: int | None = None
    day: date | None = None
    daily: bool = False
    first: bool = True  # This profile had not played the code before.
    bot: BotKind | None = None
    rank: int = 0  # On a board, where equal scores share a rank.


class TierFigures(Struct, frozen=True):
    played: int
    won: int
    best: NightRow | None


class NightStanding(Struct, frozen=True, kw_only=True):
    """A profile's ranked nights. Only a first attempt at a code can be a best."""

    tiers: dict[Tier, TierFigures]
    daily: NightRow | None  # The first attempt at today's code.
    streak: int
    hands: int
    decisions: int
    slips: int
    top_multiplier: int
    top_hand: int

    @property
    def played(self) -> int:
        return sum(tier.played for tier in self.tiers.values())

    @property
    def won(self) -> int:
        return sum(tier.won for tier in self.tiers.values())

    @property
    def best(self) -> NightRow | None:
        bests = [tier.best for tier in self.tiers.values() if tier.best]
        return max(bests, key=lambda row: row.score, default=None)


def of_tier(db: Connection, tier: Tier) -> list[NightRow]:
    """The best nights on fresh codes."""
    return _rows(db, "fresh AND first AND tier = :tier AND version = :current", {"tier": tier})


def of_code(db: Connection, code: Code) -> list[NightRow]:
    """Each profile's first attempt."""
    values = {"tier": code.tier, "version": code.version, "seed": code.seed}
    return _rows(db, "first AND tier = :tier AND version = :version AND seed = :seed", values)


def latest(db: Connection, profile: int | None = None) -> list[NightRow]:
    """One profile's nights of this version, or everybody's, newest first."""
    where = "version = :current AND coalesce(profile = :profile, 1)"
    return _rows(db, where, {"profile": profile}, order="nights.id DESC")


def best(db: Connection, profile: int | None, tier: Tier, without: str | None = None) -> NightRow | None:
    """A profile's best first attempt at a tier. `without` leaves out one game."""
    where = "first AND profile = :profile AND tier = :tier AND version = :current AND game IS NOT :without"
    return next(iter(_rows(db, where, {"profile": profile, "tier": tier, "without": without}, most=1)), None)


def standing(db: Connection, profile: int, today: date) -> NightStanding:
    mine = f"FROM nights WHERE profile = ? AND {_RANKED}"
    tiers = {}
    for tier in Tier:
        [(played, won)] = db.execute(
            f"SELECT count(*), total(stage = ?) {mine} AND tier = ?", (Stage.WON, profile, tier)
        )
        tiers[tier] = TierFigures(played, int(won), best(db, profile, tier))
    [figures] = select(
        db,
        tuple[float | None, ...],
        f"SELECT total(hands), total(decisions), total(slips), max(top_multiplier), max(top_hand) {mine}",
        (profile,),
    )
    hands, decisions, slips, top_multiplier, top_hand = (int(figure or 0) for figure in figures)
    return NightStanding(
        tiers=tiers,
        daily=next((row for row in of_code(db, Code.daily(today)) if row.profile == profile), None),
        streak=daily_streak(db, profile, today),
        hands=hands,
        decisions=decisions,
        slips=slips,
        top_multiplier=top_multiplier,
        top_hand=top_hand,
    )


def _rows(
    db: Connection,
    where: str,
    values: Mapping[str, object],
    order: str = "score DESC, nights.id",
    most: int = BOARD_LENGTH,
) -> list[NightRow]:
    found = db.execute(
        "SELECT name, avatar, tier, version, seed, score, room, stage, charms, game, profile, day, daily,"
        f" first FROM nights JOIN profiles ON profile = profiles.id WHERE {_RANKED} AND {where}"
        f" ORDER BY {order} LIMIT {most}",
        {**values, "current": content().balance.version},
    )
    columns = [column[0] for column in found.description]
    rows = [dict(zip(columns, row, strict=True)) for row in found]
    for row in rows:
        row["code"] = {key: row[key] for key in ("tier", "version", "seed")}
        row["charms"] = str(row["charms"]).split()
        row["daily"], row["first"] = bool(row["daily"]), bool(row["first"])
    return convert(rows, list[NightRow])
