"""Which panel gets each corner of the ordinary table."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.i18n import tr
from game.text.tips import TIPS
from game.ui.canvas import Canvas
from game.ui.table import advice_panel, panels, plates
from game.ui.table.coaching import Coaching
from game.ui.table.layout import Side
from game.ui.table.table_view import TableView


class Speech(NamedTuple):
    """What a bot is saying, and until when."""

    seat: int
    words: str
    ends: float


class Hud:
    def __init__(self, table: TableView, coaching: Coaching) -> None:
        self._table, self._coaching = table, coaching
        self._bank_place: FRect | None = None

    def paint(
        self, canvas: Canvas, tip: str | None, speech: Speech | None, log: Sequence[str] | None, count: bool
    ) -> None:
        view, layout = self._table.view, self._table.layout
        if count:
            panels.paint_count(canvas, layout.count_panel, view)
        if view.human_dealer:
            self._bank_place = panels.paint_bank(canvas, layout.corner(Side.RIGHT, panels.BANK_HEIGHT), view)
        else:
            advice_panel.paint(canvas, self._coaching, layout, Side.RIGHT, with_aside=not layout.full)
        if view.human_dealer and self._coaching.on_show:
            advice_panel.paint(canvas, self._coaching, layout, Side.LEFT, with_aside=True)
            return
        bubble, lift = self._bubble(tip, speech), 0
        # A full table has room there for one panel only.
        if log is not None and not (bubble and layout.full):
            panels.paint_log(canvas, layout.corner(Side.LEFT, panels.LOG_HEIGHT), log)
            lift = panels.LOG_HEIGHT + 10
        if bubble:
            panels.paint_bubble(canvas, layout, *bubble, lift=lift)

    def paint_bank_money(self, canvas: Canvas, now: float) -> None:
        if self._bank_place:
            plates.paint_money(canvas, self._bank_place, self._table.tabletop.bank, now)

    def _bubble(self, tip: str | None, speech: Speech | None) -> tuple[str, str, int | None] | None:
        """Choose who speaks in the corner: a name, the words and a face."""
        table = self._table
        if table.layout.full and self._coaching.aside:
            return tr("Coach"), self._coaching.aside, None
        if tip:
            return tr("Tip"), tr(TIPS[tip]), None
        if speech:
            quoted = tr("“{words}”", words=speech.words)
            return table.view.seats[speech.seat].name, quoted, table.faces[speech.seat]
        return None
