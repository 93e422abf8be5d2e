"""The pause menu."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.enums import Phase
from game.text.wording import capitalise
from game.ui import text
from game.ui.canvas import Canvas
from game.ui.scenes.frames import ConfirmScene, Dialog
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.app import App


class PauseScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Paused", 540, 740)

    def build(self) -> list[Widget]:
        view = self.host.view
        over = "the game is over" if view is None or view.phase is Phase.OVER else None
        rects = [
            FRect(self.rect.x + 50, self.rect.y + 122 + 68 * row, self.rect.w - 100, 58) for row in range(8)
        ]
        return [
            Button("Resume", rects[0], self.back, key="escape"),
            Button("Save", rects[1], partial(self.app.open, "save"), aside="To a named slot"),
            Button("Load", rects[2], partial(self.app.open, "load"), aside="Another game"),
            Button("New game", rects[3], partial(self.app.open, "new"), aside="Choose a table"),
            Button("Settings", rects[4], partial(self.app.open, "settings"), aside="Sound, speed, coach"),
            Button("How to Play", rects[5], partial(self.app.open, "help"), aside="Rules and chart"),
            Button(
                "Cash out", rects[6], partial(ask_to_cash_out, self.app), aside="End this game", barred=over
            ),
            Button("Main menu", rects[7], self.app.show_menu, aside="The game is kept"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        reason = self.host.unranked_reason
        words = f"Unranked: {reason}" if reason else "every step is saved as you play"
        at = (self.rect.centerx, self.rect.bottom - 46)
        canvas.text(capitalise(words), at, text.sans(17), canvas.theme.muted, "centre", self.rect.w - 60)


def ask_to_cash_out(app: App) -> None:
    def cash_out() -> None:
        app.show_table()
        app.host.cash_out()

    words = "This ends the game and shows how it went."
    if app.host.view and app.host.view.in_round:
        words += " The round in play counts as lost."
    app.stack.open(ConfirmScene(app, "Cash out?", words, "Cash out", cash_out))
