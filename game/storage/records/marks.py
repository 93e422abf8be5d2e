"""The bots' marks on the tiers' boards, which are kept because a bot's night takes seconds to play."""

from sqlite3 import Connection

from msgspec import Struct

from game.modes.night.codes import Code
from game.modes.night.state import NightState, Stage
from game.storage.records.rows import select
from game.strategy.roster import BotKind


class BotMark(Struct, frozen=True, array_like=True):
    score: int
    room: int
    cleared: int
    stage: Stage
    charms: str  # Their ids, with spaces between.

    @classmethod
    def of(cls, night: NightState) -> "BotMark":
        return cls(night.score, night.number, len(night.cleared), night.stage, " ".join(night.charm_ids))


def recall(db: Connection, code: Code, bot: BotKind) -> BotMark | None:
    query = "SELECT score, room, cleared, stage, charms FROM marks WHERE code = ? AND bot = ?"
    return next(iter(select(db, BotMark, query, (str(code), bot))), None)


def keep(db: Connection, code: Code, bot: BotKind, mark: BotMark) -> None:
    row = (str(code), bot, mark.score, mark.room, mark.cleared, mark.stage, mark.charms)
    db.execute("INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?, ?)", row)
