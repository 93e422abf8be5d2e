"""Each profile's plans: one for each table and counting system."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from game.engine.errors import Refused
from game.storage.records.rows import select
from game.storage.records.rules_key import exact_key
from game.strategy.bankroll.plan import Plan
from game.strategy.systems import system_of


class KeptPlan(NamedTuple):
    profile: int
    plan: Plan
    changed_at: float


def everyones(db: Connection) -> list[KeptPlan]:
    rows = select(db, tuple[int, str, float], "SELECT profile, plan, changed_at FROM plans")
    return [KeptPlan(profile, read(text), changed_at) for profile, text, changed_at in rows]


def keep(db: Connection, kept: Iterable[KeptPlan]) -> None:
    """A later change, which another running copy may have made, stays."""
    for profile, plan, changed_at in kept:
        text = msgspec.json.encode(plan).decode()
        db.execute(
            "INSERT INTO plans SELECT id, ?, ?, ?, ? FROM profiles WHERE id = ?"
            " ON CONFLICT (profile, rules, system) DO UPDATE"
            " SET plan = excluded.plan, changed_at = excluded.changed_at"
            " WHERE excluded.changed_at >= changed_at",
            (
                exact_key(plan.table_rules),
                plan.system.key,
                text,
                changed_at,
                profile,
            ),
        )


def read(text: object) -> Plan:
    """A plan that could never have been kept is damage, like one that cannot be parsed."""
    plan = msgspec.json.decode(str(text), type=Plan)
    try:
        plan.table_rules.check()
        if system_of(plan.system.tags) != plan.system:
            raise msgspec.ValidationError("the system's name and tags differ")
        plan.check()
    except Refused as problem:
        raise msgspec.ValidationError(str(problem)) from problem
    return plan
