"""What each column of the records may hold. SQLite itself does not notice damage inside a value."""

from collections.abc import Callable
from datetime import date
from sqlite3 import Connection
from typing import Annotated, Any, Literal, NamedTuple, get_type_hints

import msgspec
from msgspec import Meta

from game.engine.enums import DEALER, Action
from game.engine.errors import Refused
from game.engine.rules import CUSTOM, MAX_SEATS, TABLES, Rules
from game.modes.drills.memory import Memory
from game.modes.drills.sittings import Count, Level, Mark, Part, Seconds, Skill
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.state import Stage as HustleStage
from game.modes.night.charms.charm import Id
from game.modes.night.codes import Code
from game.modes.night.state import Stage
from game.session.round_log import RoundLog
from game.session.saved_game import RUNS, Unranked
from game.storage import names, upgrades
from game.storage.records import plans
from game.storage.records.history import LOST_LOG, UnixTime
from game.storage.records.profiles import AVATARS, Avatar
from game.strategy.advice import Situation, Standard
from game.strategy.index_plays import IndexChoice, IndexPlay
from game.strategy.systems import read_system

Check = Callable[[Any], object]  # It raises for a value that will not do.


class Column(NamedTuple):
    name: str
    check: Check
    stand_in: object  # For a damaged value. If None, the row is no use without the value.

    def holds(self, value: object) -> bool:
        try:
            self.check(value)
        except (LookupError, TypeError, ValueError, msgspec.DecodeError, Refused):
            return False
        return True


def columns_of(db: Connection, table: str, version: int) -> list[Column]:
    checks = _CHECKS | _CHECKS_OF_VERSION_1 if version == 1 else _CHECKS
    return [
        Column(
            name,
            checks.get(f"{table}.{name}") or checks.get(name) or _BY_DECLARED_TYPE[declared],
            _STAND_INS.get(f"{table}.{name}"),
        )
        for _, name, declared, *_ in db.execute(f"PRAGMA table_info({table})")
    ]


def _of_type(type: Any) -> Check:
    # msgspec works out a struct's types once, and a bare type's at every call.
    holder = msgspec.defstruct("Holder", [("value", type)], array_like=True)
    return lambda value: msgspec.convert([value], holder)


def _json_of(type: Any) -> Check:
    return lambda text: msgspec.json.decode(str(text), type=type)


def _check_log(text: object) -> None:
    if text == LOST_LOG:
        return
    log = msgspec.json.decode(str(text), type=RoundLog)
    if not {step.seat for step in log.steps}.issubset((DEALER, *range(len(log.seats)))):
        raise ValueError("a step belongs to no seat")


_BY_DECLARED_TYPE = {
    "INTEGER": _of_type(int),
    "REAL": _of_type(Annotated[float, Meta(gt=-1e18, lt=1e18)]),
    "TEXT": _of_type(str),
}
_CODE = get_type_hints(Code, include_extras=True)
_HUSTLE_CODE = get_type_hints(HustleCode, include_extras=True)
# By a column's name, or by its table's and its own.
_CHECKS: dict[str, Check] = {
    "profiles.name": lambda name: names.profile_name(msgspec.convert(name, str)),
    "avatar": _of_type(Avatar),
    "reason": _of_type(Unranked),
    "custom_rules.rules": lambda text: msgspec.json.decode(str(text), type=Rules).check(),
    "played_at": _of_type(UnixTime),
    "earned_at": _of_type(UnixTime),
    "log": _check_log,
    "table_name": (*TABLES, CUSTOM, *RUNS).index,
    "edges.table_name": _of_type(str),
    "seat": _of_type(Annotated[int, Meta(ge=0, lt=MAX_SEATS)] | Literal["dealer"]),
    "custom": _of_type(str | None),
    "standard": _of_type(Standard),
    "situation": _json_of(Situation),
    "mistakes.action": _of_type(Action),
    "mistakes.best": _of_type(Action),
    "indices.plays": _json_of(tuple[IndexPlay, ...]),
    "systems.system": read_system,
    "own": lambda key: key == "" or read_system(key),
    "choice": _json_of(IndexChoice),
    "plans.plan": plans.read,
    "strength": lambda strength: msgspec.convert([strength], Memory),
    "once": _of_type(str | None),
    "skill": _of_type(Skill),
    "asked": _of_type(Count),
    "correct": _of_type(Count),
    "seconds": _of_type(Seconds),
    "level": _of_type(Level),
    "parts": _json_of(dict[Part, Mark]),
    "ended_at": _of_type(UnixTime),
    **{f"nights.{part}": _of_type(type) for part, type in _CODE.items()},
    "nights.character": _of_type(Id),
    **{f"hustles.{part}": _of_type(type) for part, type in _HUSTLE_CODE.items()},
    "hustles.stage": _of_type(HustleStage),
    "day": _of_type(date),
    "stage": _of_type(Stage),
}
_CHECKS_OF_VERSION_1: dict[str, Check] = {
    "story": lambda text: _check_log(upgrades.tried_story(text)),
    "seat": _of_type(Annotated[int, Meta(ge=-1, lt=MAX_SEATS)]),
    "reason": _of_type(str),
    "situation": _of_type(str),
}
_STAND_INS = {
    "profiles.avatar": AVATARS[-1],
    "profiles.place": 0,
    "systems.own": "",
    "unranked.reason": Unranked.GAME_MASTER,
    "rounds.played_at": 0,
    "rounds.log": LOST_LOG,
    "rounds.story": LOST_LOG,
    "achievements.earned_at": 0,
    "hustles.earned": "",
}
