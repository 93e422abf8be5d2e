"""The whole table log."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from game.engine import events
from game.i18n import tr
from game.session.updates import Beat, Update
from game.text.narration import narrate
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.frames import Dialog
from game.ui.input.devices import Key
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.rows import Rows, Scroll


class LogLine(NamedTuple):
    """It is put into words when it is shown, so that the log follows a change of language."""

    update: Update

    @property
    def words(self) -> str:
        return narrate(self.update) or ""

    @property
    def starts_round(self) -> bool:
        return isinstance(self.update, Beat) and isinstance(self.update.event, events.RoundStarted)


class LogScene(Dialog):
    def __init__(self, app: App, lines: Iterable[LogLine]) -> None:
        super().__init__(app, tr("Table log"), 700, 790)
        self._lines = list(lines)
        self._scroll = Scroll(len(self._lines), len(self._lines))

    def build(self) -> list[Widget]:
        area = FRect(self.rect.x + 40, self.rect.y + 116, self.rect.w - 70, 561)
        return [
            Rows("log", area, self._scroll, self._lines, 33, self._paint_line, label=tr("Log")),
            Button("close", self.footer(1, 1.2, 1)[1], self.back, label=tr("Close"), key="escape"),
        ]

    def on_key(self, key: Key) -> bool:
        if key.name == "l":
            self.back()
        return key.name == "l"

    def _paint_line(self, canvas: Canvas, area: FRect, line: LogLine) -> None:
        style, colour = (text.bold(18), canvas.theme.gold) if line.starts_round else (text.sans(18), None)
        canvas.text(line.words, area.midleft, style, colour, width=area.w)
