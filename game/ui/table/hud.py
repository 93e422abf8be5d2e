"""Which panel gets each corner of the ordinary table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from pygame import FRect

from game.engine.view import View
from game.i18n import tr
from game.strategy.systems import System
from game.text.tips import TIPS
from game.ui.draw.canvas import Canvas
from game.ui.felt import plates
from game.ui.felt.layout import Side
from game.ui.felt.table_view import TableView
from game.ui.table import advice_panel, panels
from game.ui.table.coaching import Coaching

Bubble: TypeAlias = tuple[str, str, int | None]  # A name, the words and a face.


class Speech(NamedTuple):
    """What a bot is saying, and until when."""

    seat: int
    words: str
    ends: float


class Hud:
    def __init__(self, table: TableView, coaching: Coaching, system_at: Callable[[View], System]) -> None:
        self._table, self._coaching, self._system_at = table, coaching, system_at
        self._bank_place: FRect | None = None

    def paint(
        self, canvas: Canvas, tip: str | None, speech: Speech | None, log: Sequence[str] | None, count: bool
    ) -> None:
        view, layout = self._table.view, self._table.layout
        if count:
            panels.paint_count(canvas, layout.count_panel, view, self._system_at(view))
        if view.human_dealer:
            self._bank_place = panels.paint_bank(canvas, layout.corner(Side.RIGHT, panels.BANK_HEIGHT), view)
            advice_panel.paint(canvas, self._coaching, layout, Side.LEFT, not self.has_note_on_felt(tip))
        else:
            advice_panel.paint(canvas, self._coaching, layout, Side.RIGHT, with_aside=not layout.full)

        bubble = self._bubble(tip, speech)
        if bubble and self.has_note_on_felt(tip):
            panels.paint_note(canvas, layout, *bubble[:2])
            bubble = None
        elif bubble and layout.full and self._right_is_free:
            panels.paint_bubble(canvas, layout, *bubble, side=Side.RIGHT)
            bubble = None
        if not (view.human_dealer and self._coaching.on_show):
            self._paint_left_corner(canvas, bubble, log)

    def has_note_on_felt(self, tip: str | None) -> bool:
        """A full table's corners hold one panel each, so a third takes the place of the lettering."""
        table = self._table
        has_room = table.layout.full and not table.view.pot
        return has_room and not self._right_is_free and bool(tip or self._coaching.aside)

    def paint_bank_money(self, canvas: Canvas, now: float) -> None:
        if self._bank_place:
            plates.paint_money(canvas, self._bank_place, self._table.tabletop.bank, now)

    @property
    def _right_is_free(self) -> bool:
        return not (self._table.view.human_dealer or self._coaching.on_show)

    def _paint_left_corner(self, canvas: Canvas, bubble: Bubble | None, log: Sequence[str] | None) -> None:
        layout, lift = self._table.layout, 0
        if log is not None and not (bubble and layout.full):
            panels.paint_log(canvas, layout.corner(Side.LEFT, panels.LOG_HEIGHT), log)
            lift = panels.LOG_HEIGHT + 10
        if bubble:
            panels.paint_bubble(canvas, layout, *bubble, lift=lift)

    def _bubble(self, tip: str | None, speech: Speech | None) -> Bubble | None:
        """Choose who speaks."""
        table = self._table
        if table.layout.full and self._coaching.aside:
            return tr("Coach"), self._coaching.aside, None
        if tip:
            return tr("Tip"), tr(TIPS[tip]), None
        if speech:
            quoted = tr("“{words}”", words=speech.words)
            return table.view.seats[speech.seat].shown_name, quoted, table.faces[speech.seat]
        return None
