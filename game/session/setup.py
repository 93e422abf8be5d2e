"""What a game was started with."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct, structs

from game.engine.enums import Role
from game.engine.rules import TABLES, Rules, table_id
from game.modes.runs.run import Run
from game.strategy.roster import BotKind


class Human(Struct, frozen=True, tag="human"):
    name: str


class Bot(Struct, frozen=True, tag="bot"):
    kind: BotKind


Sitter: TypeAlias = Human | Bot


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """It is saved with the game, so a preset that comes later cannot rename an old custom table."""

    table: str  # A preset's id, `custom`, or the name of a run.
    rules: Rules
    role: Role = Role.PLAYER
    seats: tuple[Sitter, ...] = ()  # Empty asks for the usual ones.
    seed: int | None = None  # Only one that a person chose.
    name: str | None = None  # Of a custom table that is kept under one.
    rounds: int | None = None  # Of a match.
    rising: bool = False  # Whether a match's lowest bet rises, and its first bettor moves round.

    @classmethod
    def at(
        cls,
        table: str,
        rules: Rules | None = None,
        role: Role = Role.PLAYER,
        seats: tuple[Sitter, ...] = (),
        seed: int | None = None,
    ) -> "Setup":
        """At a preset table, which becomes a custom one if `rules` are not its own."""
        rules = rules or TABLES[table]
        return cls(table_id(table, rules), rules, role, seats, seed)

    @classmethod
    def of_run(cls, run: Run) -> "Setup":
        table = run.table
        return cls(run.autosave, table.rules, table.role, tuple(map(Bot, table.guests)))

    def changed(self, changes: Mapping[str, object]) -> "Setup":
        """With typed changes to its rules. Other rules make another table, which has no name."""
        rules = self.rules.changed(changes)
        if rules == self.rules:
            return self
        return structs.replace(self, table=table_id(self.table, rules), rules=rules, name=None)
