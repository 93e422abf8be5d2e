"""The browser of saved games, for loading and for saving."""

from __future__ import annotations

from abc import abstractmethod
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.errors import Refused
from game.engine.money import dollars
from game.storage.names import fold, is_reserved
from game.storage.slots import SlotInfo
from game.text.wording import capitalise
from game.ui import text
from game.ui.canvas import Canvas
from game.ui.scenes.frames import ConfirmScene, Page
from game.ui.theme import BAD
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.fields import Field, Line
from game.ui.widgets.rows import Rows, Scroll, paint_empty

if TYPE_CHECKING:
    from game.ui.app import App

PANEL = FRect(150, 150, 1300, 578)
LIST = FRect(176, 210, 1260, 496)
NAME_CAPTION = "Save as"
# Each column's distance from the left of a row.
COLUMNS = {"Name": 0, "Table": 370, "Role": 500, "Round": 610, "Chips": 780, "Saved": 990}


class SlotBrowser(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._slots: list[SlotInfo] = []
        self._scroll = Scroll()

    @abstractmethod
    def open_slot(self, row: int) -> None: ...

    def resume(self) -> None:
        self._slots = self.host.slots()

    def slot_widgets(self) -> list[Widget]:
        """The list, and a button that deletes from it."""
        if not self._slots:
            return []
        rows = Rows(
            "Saves",
            LIST,
            self._scroll,
            len(self._slots),
            62,
            self._paint_row,
            self.open_slot,
            click_opens=False,
        )
        slot = self._slots[self._scroll.cursor]
        barred = "the game keeps this one" if slot.reserved else None
        return [
            rows,
            Button(
                "Delete",
                FRect(1190, 762, 260, 64),
                partial(self._ask_to_delete, slot),
                key="delete",
                barred=barred,
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        if not self._slots:
            paint_empty(
                canvas,
                PANEL,
                "No saved games yet",
                "Every game saves itself as you play. Pause with Esc to keep one under a name.",
            )
            return
        for heading, x in COLUMNS.items():
            canvas.heading(heading, (LIST.x + 20 + x, PANEL.y + 36))

    def _ask_to_delete(self, slot: SlotInfo) -> None:
        words = f"“{slot.name}” will be gone for good."
        self.app.stack.open(
            ConfirmScene(
                self.app, "Delete this save?", words, "Delete", partial(self.host.delete_save, slot.name)
            )
        )

    def _paint_row(self, canvas: Canvas, area: FRect, row: int) -> None:
        theme, slot = canvas.theme, self._slots[row]
        at = {heading: (area.x + x, area.centery) for heading, x in COLUMNS.items()}
        canvas.text(slot.name, at["Name"], text.serif(23), theme.muted if slot.reserved else None, width=350)
        canvas.text(f"{slot.saved_at:%d %b %Y, %H:%M}", at["Saved"], text.sans(18), theme.muted)
        if slot.problem:
            canvas.text(capitalise(slot.problem), at["Table"], text.sans(17), BAD, width=600)
            return
        canvas.text(slot.table.title(), at["Table"], text.sans(19))
        canvas.text(slot.who, at["Role"], text.sans(19))
        canvas.text(f"{slot.round:,}" + ", over" * slot.over, at["Round"], text.sans(19), width=150)
        canvas.text(dollars(slot.chips), at["Chips"], text.serif(23), theme.gold, width=190)


class LoadScene(SlotBrowser):
    title = "Load a game"

    def build(self) -> list[Widget]:
        widgets = self.slot_widgets()
        if widgets:
            barred = "it cannot be read" if self._slots[self._scroll.cursor].problem else None
            load = partial(self.open_slot, self._scroll.cursor)
            widgets.insert(
                1,
                Button(
                    "Load",
                    FRect(600, 756, 400, 76),
                    load,
                    key="space",
                    finish="accent",
                    size=30,
                    barred=barred,
                ),
            )
        return [*widgets, self.back_button()]

    def open_slot(self, row: int) -> None:
        self.host.load(self._slots[row].name)


class SaveScene(SlotBrowser):
    title = "Save the game"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        view = self.host.view
        if view is None:
            raise Refused("there is no game to save")
        stem, taken = (
            f"{view.rules.name.title()} round {view.round}",
            {fold(slot.name) for slot in self.host.slots()},
        )
        names = (f"{stem} ({copy})" if copy > 1 else stem for copy in count(1))
        self._name = Line(next(name for name in names if fold(name) not in taken))
        self.focus_id = NAME_CAPTION

    def build(self) -> list[Widget]:
        widgets = self.slot_widgets()
        widgets[1:1] = [
            Field(NAME_CAPTION, FRect(150, 750, 740, 86), self._name, self._save),
            Button("Save", FRect(910, 762, 260, 64), self._save, finish="accent", size=27),
        ]
        return [*widgets, self.back_button()]

    def open_slot(self, row: int) -> None:
        self._name.set(self._slots[row].name)
        self._save()

    def _save(self) -> None:
        name = self._name.value
        if self.host.slot_exists(name) and not is_reserved(name.strip()):
            words = f"There is already a save called “{name.strip()}”."
            self.app.stack.open(ConfirmScene(self.app, "Overwrite it?", words, "Overwrite", self._write))
        else:
            self._write()

    def _write(self) -> None:
        try:
            stored = self.host.save(self._name.value)
        except Refused as problem:
            self._name.problem, self.focus_id = str(problem), NAME_CAPTION
            return
        self.app.toast(f"saved as “{stored}”")
        self.back()
