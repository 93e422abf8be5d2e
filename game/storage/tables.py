"""Custom tables that are kept under a name."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from game.engine.errors import Refused
from game.engine.rules import CUSTOM, Rules
from game.i18n import tr
from game.session.setup import Setup
from game.session.updates import Updates
from game.storage import files, names, upgrades
from game.storage.formats import Format, TooNew, damaged

FILE_NAME = "custom.tables"  # Every name that ends in .json is a save's.
MAX_TABLES = 200


class KeptTable(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    rules: Rules

    @property
    def setup(self) -> Setup:
        return Setup(CUSTOM, self.rules, name=self.name)


class KeptTables(Struct, frozen=True):
    tables: list[KeptTable]


FORMAT = Format("tables", KeptTables, upgrades.TABLES)


class TablesFile:
    """Each change starts from the file as it then is, so those of another running copy survive."""

    def __init__(self, folder: Path, updates: Updates) -> None:
        self._path = folder / FILE_NAME
        self._notify = updates.notify
        self.last_read: list[KeptTable] = []  # Any thread may read these.

    def read(self) -> list[KeptTable]:
        """In order of name. A damaged file is set aside, and one from a later release is refused."""
        try:
            self.last_read = _read(self._path) if files.is_there(self._path) else []
        except TooNew:
            raise
        except Refused as problem:
            try:
                kept = files.set_aside(self._path)
            except OSError:
                raise problem from None
            self._notify(tr("{problem}; it was set aside as {kept}", problem=problem, kept=kept.name))
            self.last_read = []
        return self.last_read

    def keep(self, typed: str, rules: Rules) -> KeptTable:
        """Store the rules, over any table of that name."""
        rules.check()
        table = KeptTable(names.table_name(typed), rules)
        others = _without(self.read(), table.name)
        if len(others) >= MAX_TABLES:
            raise Refused(tr("at most {most} tables can be kept; delete one first", most=MAX_TABLES))
        self._write([*others, table])
        return table

    def rename(self, name: str, typed: str) -> KeptTable:
        tables = self.read()
        old, others = named(tables, name), _without(tables, name)
        if old is None:
            raise Refused(tr("there is no table called {name}", name=name))
        table = KeptTable(names.table_name(typed), old.rules)
        if namesake := named(others, table.name):
            raise Refused(tr("there is already a table called {name}", name=namesake.name))
        self._write([*others, table])
        return table

    def delete(self, name: str) -> None:
        self._write(_without(self.read(), name))

    def _write(self, tables: list[KeptTable]) -> None:
        tables = sorted(tables, key=lambda table: names.fold(table.name))
        try:
            files.write_whole(self._path, FORMAT.encode(KeptTables(tables)))
        except OSError as error:
            raise Refused(
                tr("cannot save {name}: {cause}", name=FILE_NAME, cause=files.reason(error))
            ) from None
        self.last_read = tables


def named(tables: Iterable[KeptTable], name: str) -> KeptTable | None:
    """Letter case and spacing do not matter."""
    wanted = names.fold(" ".join(name.split()))
    return next((table for table in tables if names.fold(table.name) == wanted), None)


def present_name(tables: Iterable[KeptTable], rules: Rules, name: str | None) -> str | None:
    """What rules that went by `name` are called, given that they or the tables may have changed since."""
    fitting = [table.name for table in tables if table.rules == rules]
    return name if name is None or name in fitting else next(iter(fitting), None)


def _without(tables: list[KeptTable], name: str) -> list[KeptTable]:
    return [table for table in tables if not named([table], name)]


def _read(path: Path) -> list[KeptTable]:
    tables = FORMAT.read(path).tables
    try:
        for table in tables:
            table.rules.check()
        return [KeptTable(names.table_name(table.name), table.rules) for table in tables]
    except Refused as problem:
        raise damaged(path, str(problem)) from None
