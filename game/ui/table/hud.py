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
        else:
            self._paint_log_and_bubble(canvas, tip, speech, log)

    def paint_bank_money(self, canvas: Canvas, now: float) -> None:
        if self._bank_place:
            plates.paint_money(canvas, self._bank_place, self._table.tabletop.bank, now)

    def _paint_log_and_bubble(
        self, canvas: Canvas, tip: str | None, speech: Speech | None, log: Sequence[str] | None
    ) -> None:
        table, layout = self._table, self._table.layout
        bubble: tuple[str, str, int | None] | None = None
        if layout.full and self._coaching.aside:
            bubble = tr("Coach"), self._coaching.aside, None
        elif tip:
            bubble = tr("Tip"), tr(TIPS[tip]), None
        elif speech:
            quoted = tr("“{words}”", words=speech.words)
            bubble = table.view.seats[speech.seat].name, quoted, table.faces[speech.seat]
        lift = 0
        # A full table has room there for one panel only.
        if log is not None and not (bubble and layout.full):
            panels.paint_log(canvas, layout.corner(Side.LEFT, panels.LOG_HEIGHT), log)
            lift = panels.LOG_HEIGHT + 10
        if bubble:
            panels.paint_bubble(canvas, layout, *bubble, lift=lift)
