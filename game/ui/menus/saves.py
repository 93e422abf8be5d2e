"""The browser of saved games, for loading and for saving."""

from abc import abstractmethod
from functools import partial
from itertools import count

from pygame import FRect

from game.engine.errors import Refused
from game.i18n import tr, translatable
from game.modes.hustle.hustle import Hustle
from game.modes.night.night import Night
from game.storage.names import fit_for_a_file, fold, is_reserved, shown_slot
from game.storage.slot_info import SlotInfo, short_names
from game.text.dates import show_date_and_time
from game.text.night import tier_name
from game.text.rules import table_name
from game.text.saves import slot_purpose, slot_summary
from game.text.wording import capitalise
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import emblems, guests
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import BAD
from game.ui.frames import ConfirmScene, Page
from game.ui.opening import open_or_ask
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.fields import Field, TextBuffer
from game.ui.widgets.rows import Column, Rows, Scroll, cell_positions, paint_empty, paint_headings
from game.workers import Progress

PANEL = FRect(150, 150, 1300, 578)
LIST = FRect(176, 210, 1260, 496)
COLUMNS = (
    Column(translatable("Name"), 0),
    Column(translatable("Game"), 380),
    Column(translatable("Saved"), 990),
)


class SlotBrowser(Page):
    """The list of saves that the Load and Save screens share."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._slots: list[SlotInfo] | None = None  # Until they have been read.
        self._short_names: dict[str, str] = {}
        self._scroll = Scroll()

    @abstractmethod
    def open_slot(self, slot: SlotInfo) -> None: ...

    def resume(self) -> None:
        progress = Progress()
        self.app.when_done(self.host.store.list_saves(progress), self._show_slots, progress)

    def _show_slots(self, slots: list[SlotInfo]) -> None:
        self._slots, self._short_names = slots, short_names(slots)

    def _name_of(self, slot: SlotInfo) -> str:
        return shown_slot(self._short_names.get(slot.name, slot.exact_name))

    def slot_widgets(self) -> list[Widget]:
        """The list, and a button that deletes from it."""
        if not self._slots:
            return []
        rows = Rows("saves", LIST, self._scroll, self._slots, 62, self._paint_row, self.open_slot)
        rows.click_opens = False
        slot = self._slots[self._scroll.cursor]
        barred = tr("the game keeps this one") if not slot.can_be_deleted else None
        rect, delete = FRect(1190, 762, 260, 64), partial(self._ask_to_delete, slot)
        return [rows, Button("delete", rect, delete, label=tr("Delete"), key="delete", barred=barred)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        if self._slots:
            paint_headings(canvas, COLUMNS, (LIST.x + 20, PANEL.y + 36))
        elif self._slots is not None:
            advice = tr("Every game saves itself as you play. Pause with Esc to keep one under a name.")
            paint_empty(canvas, PANEL, tr("No saved games yet"), advice)

    def _ask_to_delete(self, slot: SlotInfo) -> None:
        words = tr("“{name}” will be gone for good.", name=self._name_of(slot))
        delete = partial(self._delete, slot.name)
        self.open(ConfirmScene, tr("Delete this save?"), words, tr("Delete"), delete)

    def _delete(self, name: str) -> None:
        self.app.when_done(self.host.store.delete_save(name), lambda _: None)

    def _paint_row(self, canvas: Canvas, area: FRect, slot: SlotInfo) -> None:
        theme = canvas.theme
        name, game, saved = cell_positions(COLUMNS, area.midleft)
        if slot.reserved:
            canvas.text(slot_purpose(slot), (name[0], name[1] - 10), text.serif(22), theme.gold, width=350)
            canvas.text(self._name_of(slot), (name[0], name[1] + 15), text.mono(15), theme.muted, width=350)
        else:
            canvas.text(slot.name, name, text.serif(23), width=350)
        canvas.text(show_date_and_time(slot.saved_at), saved, text.sans(18), theme.muted)
        if slot.problem:
            canvas.text(capitalise(slot.problem), game, text.sans(17), BAD, width=590)
            return
        if isinstance(slot.run, Night):
            canvas.put(
                emblems.portrait(canvas.viewport, slot.run.code.character, 38), (game[0] + 18, game[1])
            )
        elif isinstance(slot.run, Hustle):
            canvas.put(guests.pit_boss(canvas.viewport, 38), (game[0] + 18, game[1]))
        else:
            canvas.suit("s", 22, theme.brass[1], (game[0] + 18, game[1]))
        left, remark = game[0] + 50, self._remark_on(slot)
        canvas.text(slot_summary(slot), (left, game[1] - (10 if remark else 0)), text.sans(19), width=540)
        canvas.text(remark, (left, game[1] + 15), text.sans(15), theme.muted, width=540)

    def _remark_on(self, slot: SlotInfo) -> str:
        """Whose game it is, if it could be anybody else's, and whether it is unranked."""
        profiles = self.host.profiles
        player = profiles.find(slot.player) if len(profiles.all()) > 1 else None
        remarks = [player.shown_name] if player else []
        return " · ".join(remarks if slot.ranked else [*remarks, tr("Unranked")])


class LoadScene(SlotBrowser):
    title = translatable("Load a game")

    def build(self) -> list[Widget]:
        widgets = self.slot_widgets()
        if self._slots:
            slot = self._slots[self._scroll.cursor]
            rect = FRect(600, 756, 400, 76).inflate(320 if slot.problem else 0, 0)  # Room for the reason.
            load = partial(self.open_slot, slot)
            button = Button("load", rect, load, label=tr("Load"), key="space", finish="accent", size=30)
            button.barred = slot.problem
            widgets.insert(1, button)
        return [*widgets, self.back_button()]

    def open_slot(self, slot: SlotInfo) -> None:
        self.app.when_done(self.host.read_save(slot.exact_name), partial(open_or_ask, self.app))


class SaveScene(SlotBrowser):
    title = translatable("Save the game")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        session = self.host.session
        if session is None:
            raise Refused(tr("there is no game to save"))
        if night := self.host.playing(Night):
            stem = tr("{tier} night, room {number}", tier=tier_name(night.code.tier), number=night.number)
        elif hustle := self.host.playing(Hustle):
            stem = tr("Hustle, shift {shift}", shift=hustle.shift)
        else:
            table = table_name(session.setup.table, session.setup.name and fit_for_a_file(session.setup.name))
            stem = tr("{table} round {number}", table=table, number=session.view.round)
        taken = set(map(fold, self.host.store.slots.last_listed))
        names = (f"{stem} ({copy})" if copy > 1 else stem for copy in count(1))
        self._name = TextBuffer(next(name for name in names if fold(name) not in taken))
        self.focus_id = "name"

    def build(self) -> list[Widget]:
        widgets = self.slot_widgets()
        widgets[1:1] = [
            Field("name", FRect(150, 750, 740, 86), self._name, self._save, label=tr("Save as")),
            Button("save", FRect(910, 762, 260, 64), self._save, label=tr("Save"), finish="accent", size=27),
        ]
        return [*widgets, self.back_button()]

    def open_slot(self, slot: SlotInfo) -> None:
        self._name.set(slot.name)
        self._save()

    def _save(self) -> None:
        self.app.when_done(self.host.store.has_save(self._name.value), self._ask_or_write)

    def _ask_or_write(self, exists: bool) -> None:
        name = self._name.value
        if exists and not is_reserved(name.strip()):
            words = tr("There is already a save called “{name}”.", name=name.strip())
            self.open(ConfirmScene, tr("Overwrite it?"), words, tr("Overwrite"), self._write)
        else:
            self._write()

    def _write(self) -> None:
        writing = self.host.write_save(self._name.value)
        self.app.when_done(writing, self._saved, refused=self._show_problem)

    def _show_problem(self, problem: Refused) -> None:
        self._name.problem, self.focus_id = str(problem), "name"

    def _saved(self, stored: str) -> None:
        self.app.toast(tr("saved as “{name}”", name=stored))
        self.back()
