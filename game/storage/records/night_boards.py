"""Reading nights: the boards, and how one profile stands. Scores compare only within one content version."""

from collections.abc import Mapping
from datetime import date
from sqlite3 import Connection

from msgspec import Struct, convert, structs

from game.modes.night.codes import Code
from game.modes.night.content import RUNGS, Tier, content
from game.modes.night.state import Stage
from game.storage.records.nights import NIGHTS
from game.storage.records.profiles import Avatar
from game.storage.records.rows import select
from game.storage.records.runs import BEST_FIRST, BOARD_LENGTH, NEWEST_FIRST, RANKED, is_code
from game.strategy.roster import BotKind

RECENT_NIGHTS = 40  # Whose accuracy is plotted.

_MINE = f"FROM nights WHERE profile = :profile AND {RANKED}"
_ON_BOARD = "first AND tier = :tier AND rung = :rung AND version = :current"


class TierBoard(Struct, frozen=True):
    """Where nights on fresh codes compete, whatever their character."""

    tier: Tier
    rung: int = 0

    @classmethod
    def of(cls, code: Code) -> "TierBoard":
        return cls(code.tier, code.rung)


class NightRow(Struct, frozen=True, kw_only=True):
    """A night as it last stood. A bot's has no game, profile or day."""

    name: str
    avatar: Avatar
    code: Code
    score: int
    room: int  # The furthest reached.
    cleared: int
    stage: Stage  # It stays `WON` after hours.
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


class CharacterFigures(Struct, frozen=True):
    played: int = 0
    won: int = 0
    deepest_room: int = 0


class NightStanding(Struct, frozen=True, kw_only=True):
    """A profile's ranked nights. Only a first attempt at a code of this version can be a best."""

    tiers: dict[Tier, TierFigures]
    characters: dict[str, CharacterFigures]
    daily: NightRow | None  # The first attempt at today's code.
    streak: int
    hands: int
    decisions: int
    slips: int
    reads: int
    swaps: int
    top_multiplier: int
    top_hand: int
    deepest_room: int
    accuracy: list[float]  # Of each recent night, oldest first.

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


def of_board(db: Connection, board: TierBoard | Code) -> list[NightRow]:
    """The best nights on fresh codes, or each profile's first attempt at one code."""
    where = f"first AND {is_code(board)}" if isinstance(board, Code) else f"fresh AND {_ON_BOARD}"
    return _rows(db, where, structs.asdict(board))


def latest(db: Connection, profile: int | None = None) -> list[NightRow]:
    """One profile's nights, or everybody's, newest first."""
    return _rows(db, "coalesce(profile = :profile, 1)", {"profile": profile}, NEWEST_FIRST)


def best(
    db: Connection, profile: int | None, board: TierBoard, without: str | None = None
) -> NightRow | None:
    """A profile's best first attempt at a tier and rung. `without` leaves out one game."""
    where = f"{_ON_BOARD} AND profile = :profile AND game IS NOT :without"
    return _best_of(db, where, {"profile": profile, "without": without, **structs.asdict(board)})


def open_rungs(db: Connection, profile: int | None, without: str | None = None) -> dict[str, int]:
    """The highest rung that is open to each character who has won at shark."""
    found = select(
        db,
        tuple[str, int],
        f"SELECT character, max(rung) {_MINE} AND tier = :tier AND stage = :won AND game IS NOT :without"
        " GROUP BY character",
        {"profile": profile, "tier": Tier.SHARK, "won": Stage.WON, "without": without},
    )
    return {character: min(rung + 1, RUNGS) for character, rung in found}


def standing(db: Connection, profile: int, today: date) -> NightStanding:
    values = {"profile": profile, "won": Stage.WON}
    [figures] = select(
        db,
        tuple[float | None, ...],
        "SELECT total(hands), total(decisions), total(slips), total(reads), total(swaps),"
        f" max(top_multiplier), max(top_hand), max(room) {_MINE}",
        values,
    )
    hands, decisions, slips, reads, swaps, top_multiplier, top_hand, room = (int(n or 0) for n in figures)
    by_character = select(
        db,
        tuple[str, int, int, int],
        f"SELECT character, count(*), sum(stage = :won), max(room) {_MINE} GROUP BY character",
        values,
    )
    recent = select(
        db,
        tuple[float],
        f"SELECT 1 - 1.0 * slips / decisions {_MINE} AND decisions > 0"
        f" ORDER BY id DESC LIMIT {RECENT_NIGHTS}",
        values,
    )
    return NightStanding(
        tiers={tier: _tier_figures(db, profile, tier) for tier in Tier},
        characters=dict.fromkeys(content().characters, CharacterFigures())
        | {character: CharacterFigures(*counts) for character, *counts in by_character},
        daily=next((row for row in of_board(db, Code.daily(today)) if row.profile == profile), None),
        streak=NIGHTS.daily_streak(db, profile, today),
        hands=hands,
        decisions=decisions,
        slips=slips,
        reads=reads,
        swaps=swaps,
        top_multiplier=top_multiplier,
        top_hand=top_hand,
        deepest_room=room,
        accuracy=[share for (share,) in reversed(recent)],
    )


def _tier_figures(db: Connection, profile: int, tier: Tier) -> TierFigures:
    values = {"profile": profile, "tier": tier, "won": Stage.WON}
    [(played, won)] = db.execute(f"SELECT count(*), total(stage = :won) {_MINE} AND tier = :tier", values)
    best = _best_of(db, "first AND profile = :profile AND tier = :tier AND version = :current", values)
    return TierFigures(played, int(won), best)


def _best_of(db: Connection, where: str, values: Mapping[str, object]) -> NightRow | None:
    return next(iter(_rows(db, where, values, most=1)), None)


def _rows(
    db: Connection,
    where: str,
    values: Mapping[str, object],
    order: str = BEST_FIRST,
    most: int = BOARD_LENGTH,
) -> list[NightRow]:
    rows = NIGHTS.read(db, where, {**values, "current": content().balance.version}, order, most)
    rows = [row for row in rows if row["character"] in content().characters]  # No other has a code.
    for row in rows:
        row["code"] = {key: row[key] for key in Code.__struct_fields__}
        row["charms"] = str(row["charms"]).split()
    return convert(rows, list[NightRow])
