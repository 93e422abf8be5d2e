"""The custom tables that are kept under a name: choosing, keeping, renaming and deleting them."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from itertools import count

from pygame import FRect

from game.engine.rules import Rules
from game.i18n import tr, translatable
from game.storage.tables import KeptTable, named
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.frames import ConfirmScene, NameDialog, Page
from game.ui.menus.rule_list import paint_rule_list
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.fields import TextBuffer
from game.ui.widgets.rows import Rows, Scroll, paint_empty

PANEL = FRect(150, 150, 950, 690)
LIST = FRect(PANEL.x + 26, PANEL.y + 25, 500, 640)
RULES = FRect(LIST.right + 24, PANEL.y + 30, 370, 620)
BUTTON = FRect(1130, 150, 320, 64)


class KeptTablesScene(Page):
    """`rules` are those on the screen below, which can be kept from here."""

    title = translatable("My tables")

    def __init__(self, app: App, rules: Rules, choose: Callable[[KeptTable], None]) -> None:
        super().__init__(app)
        self._rules, self._choose = rules, choose
        self._tables: list[KeptTable] | None = None  # Until they have been read.
        self._scroll = Scroll()

    def resume(self) -> None:
        self.app.when_done(self.host.store.read_tables(), self._show)

    def _show(self, tables: list[KeptTable]) -> None:
        self._tables = tables

    def build(self) -> list[Widget]:
        add = partial(self.open, KeepTable, self._rules, None, self._point_at)
        keep = Button("keep", BUTTON.move(0, 268), add, label=tr("Add the current rules"), key="k")
        keep.barred = tr("they conflict") if self._rules.fault() else None
        if not self._tables:
            return [keep, self.back_button()]
        rows = Rows("tables", LIST, self._scroll, self._tables, 64, _paint_row, self._pick)
        rows.click_opens = False
        table = self._tables[self._scroll.cursor]
        rename = partial(self.open, RenameTable, table.name, self._point_at)
        pick, delete = partial(self._pick, table), partial(self._ask_to_delete, table)
        return [
            rows,
            Button("pick", BUTTON, pick, label=tr("Use this table"), key="space", finish="accent"),
            Button("rename", BUTTON.move(0, 76), rename, label=tr("Rename"), key="r"),
            Button("delete", BUTTON.move(0, 152), delete, label=tr("Delete"), key="delete"),
            keep,
            self.back_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        if self._tables:
            table = self._tables[self._scroll.cursor]
            canvas.heading(tr("Its rules"), (RULES.x, RULES.y + 26))
            canvas.hairline(RULES.x, RULES.right, RULES.y + 50)
            paint_rule_list(canvas, FRect(RULES.x, RULES.y + 62, RULES.w, RULES.h - 62), table.rules)
        elif self._tables is not None:
            advice = tr("Edit the rules to your taste, and keep them under a name to play them again.")
            paint_empty(canvas, PANEL, tr("No tables of your own yet"), advice)

    def _pick(self, table: KeptTable) -> None:
        self.back()
        self._choose(table)

    def _point_at(self, table: KeptTable) -> None:
        self._tables = self.host.store.tables.last_read
        self._scroll.cursor = self._scroll.first = self._tables.index(table) if table in self._tables else 0
        self.focus_id = "tables"

    def _ask_to_delete(self, table: KeptTable) -> None:
        def delete() -> None:
            self.app.when_done(self.host.store.delete_table(table.name), lambda _: None)

        words = tr("“{name}” will be gone for good. Games saved at it still load.", name=table.name)
        self.open(ConfirmScene, tr("Delete this table?"), words, tr("Delete"), delete)


def _paint_row(canvas: Canvas, area: FRect, table: KeptTable) -> None:
    canvas.icon("star", 22, canvas.theme.brass[1], area.midleft, "left")
    canvas.text(table.name, (area.x + 38, area.centery), text.serif(25), width=area.w - 38)


class _TableDialog(NameDialog):
    def __init__(self, app: App, title: str, name: str, done: Callable[[KeptTable], None]) -> None:
        super().__init__(app, title, 700, 340)
        self.name, self._done = TextBuffer(name), done

    def close_after(self, writing: Future[KeptTable]) -> None:
        self.app.when_done(writing, self._close, refused=self.show_problem)

    def _close(self, table: KeptTable) -> None:
        self._done(table)
        self.back()


class KeepTable(_TableDialog):
    def __init__(self, app: App, rules: Rules, name: str | None, done: Callable[[KeptTable], None]) -> None:
        # A ready name lets someone with only a gamepad finish here.
        ready = (tr("My table {number}", number=number) for number in count(1))
        free = next(each for each in ready if not named(app.host.store.tables.last_read, each))
        super().__init__(app, tr("Name this table"), name or free, done)
        self._rules = rules

    def submit(self) -> None:
        self.app.when_done(self.host.store.read_tables(), self._ask_or_write, refused=self.show_problem)

    def _ask_or_write(self, tables: list[KeptTable]) -> None:
        namesake = named(tables, self.name.value)
        if namesake and namesake.rules != self._rules:
            words = tr("There is already a table called “{name}”.", name=namesake.name)
            self.open(ConfirmScene, tr("Overwrite it?"), words, tr("Overwrite"), self._write)
        else:
            self._write()

    def _write(self) -> None:
        self.close_after(self.host.store.keep_table(self.name.value, self._rules))


class RenameTable(_TableDialog):
    def __init__(self, app: App, name: str, done: Callable[[KeptTable], None]) -> None:
        is_practised = app.host.plans.practice_table.name == name

        def follow(table: KeptTable) -> None:
            if is_practised:
                app.host.plans.choose_table(table.setup)
            done(table)

        super().__init__(app, tr("Rename the table"), name, follow)
        self._old_name = name

    def submit(self) -> None:
        self.close_after(self.host.store.rename_table(self._old_name, self.name.value))
