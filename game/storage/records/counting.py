"""Each profile's counting system, and what they make of each table's index plays."""

from sqlite3 import Connection
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.engine.errors import Refused
from game.storage.records.rows import select
from game.strategy.index_plays import IndexChoice
from game.strategy.systems import HI_LO, System, read_system

_IF_PROFILE_EXISTS = "FROM profiles WHERE id = ?"


class Systems(NamedTuple):
    chosen: System = HI_LO
    own: System | None = None  # The last tags of their own, which outlast a try at another system.


class ChoiceKey(NamedTuple):
    profile: int
    rules: str  # As `rules_key` gives them.
    system: str


class Habits(Struct, frozen=True):
    """How everyone counts."""

    systems: dict[int, Systems] = {}
    choices: dict[ChoiceKey, IndexChoice] = {}


def everyone(db: Connection) -> Habits:
    systems = select(db, tuple[int, str, str], "SELECT profile, system, own FROM systems")
    choices = select(db, tuple[int, str, str, str], "SELECT * FROM index_choices")
    return Habits(
        {
            profile: Systems(_system(chosen), _system(own) if own else None)
            for profile, chosen, own in systems
        },
        {ChoiceKey(profile, rules, system): _choice(text) for profile, rules, system, text in choices},
    )


def keep_systems(db: Connection, profile: int, systems: Systems) -> None:
    db.execute(
        f"INSERT INTO systems SELECT id, ?, ? {_IF_PROFILE_EXISTS} ON CONFLICT (profile)"
        " DO UPDATE SET system = excluded.system, own = coalesce(nullif(excluded.own, ''), own)",
        (systems.chosen.key, systems.own.key if systems.own else "", profile),
    )


def change_choice(db: Connection, key: ChoiceKey, old: IndexChoice, new: IndexChoice) -> None:
    """Only what differs from `old` is written, so that another copy's change to the rest survives."""
    query = "SELECT choice FROM index_choices WHERE profile = ? AND rules = ? AND system = ?"
    found = select(db, tuple[str], query, key)
    stored = _choice(found[0][0]) if found else old
    changed = {each.subject for each in {*old.overrules} ^ {*new.overrules}}
    merged = IndexChoice(
        stored.played if new.played == old.played else new.played,
        (
            *(each for each in stored.overrules if each.subject not in changed),
            *(each for each in new.overrules if each.subject in changed),
        ),
    )
    db.execute(
        f"INSERT OR REPLACE INTO index_choices SELECT id, ?, ?, ? {_IF_PROFILE_EXISTS}",
        (key.rules, key.system, msgspec.json.encode(merged).decode(), key.profile),
    )


def restore(db: Connection, habits: Habits) -> None:
    """Put back whatever new or repaired records lack."""
    stored = everyone(db)
    for profile in habits.systems.keys() - stored.systems.keys():
        keep_systems(db, profile, habits.systems[profile])
    for key in habits.choices.keys() - stored.choices.keys():
        change_choice(db, key, IndexChoice(), habits.choices[key])


def _choice(text: str) -> IndexChoice:
    return msgspec.json.decode(text, type=IndexChoice)


def _system(key: str) -> System:
    try:
        return read_system(key)
    except Refused as error:
        raise msgspec.ValidationError(key) from error  # Which sets off a repair.
