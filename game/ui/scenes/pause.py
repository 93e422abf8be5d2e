"""The pause menu."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.enums import Phase
from game.i18n import tr
from game.text.records import unranked_line
from game.ui import text
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scenes.frames import ConfirmScene, Dialog
from game.ui.scenes.help import HelpScene
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.saves import LoadScene, SaveScene
from game.ui.scenes.settings import SettingsScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button


class PauseScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Paused"), 540, 740)

    def build(self) -> list[Widget]:
        view = self.host.view
        over = tr("the game is over") if view is None or view.phase is Phase.OVER else None
        items: list[tuple[str, str, str, Callable[[], None]]] = [
            ("save", tr("Save"), tr("To a named slot"), partial(self.open, SaveScene)),
            ("load", tr("Load"), tr("Another game"), partial(self.open, LoadScene)),
            ("new_game", tr("New game"), tr("Choose a table"), partial(self.open, NewGameScene)),
            ("settings", tr("Settings"), tr("Sound, speed, coach"), partial(self.open, SettingsScene)),
            ("help", tr("How to Play"), tr("Rules and chart"), partial(self.open, HelpScene)),
            ("cash_out", tr("Cash out"), tr("End this game"), partial(ask_to_cash_out, self.app)),
            ("menu", tr("Main menu"), tr("The game is kept"), self.app.show_menu),
        ]
        first = FRect(self.rect.x + 50, self.rect.y + 122, self.rect.w - 100, 58)
        widgets: list[Widget] = [Button("resume", first, self.back, label=tr("Resume"), key="escape")]
        for place, (code, label, aside, action) in enumerate(items, 1):
            rect, barred = first.move(0, 68 * place), over if code == "cash_out" else None
            widgets.append(Button(code, rect, action, label=label, aside=aside, barred=barred))
        return widgets

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        reason = self.host.require_session().unranked
        words = unranked_line(reason) if reason else tr("Every step is saved as you play")
        at = (self.rect.centerx, self.rect.bottom - 46)
        canvas.text(words, at, text.sans(17), canvas.theme.muted, "centre", self.rect.w - 60)


def ask_to_cash_out(app: App) -> None:
    def cash_out() -> None:
        app.show_table()
        app.host.require_session().cash_out()

    if app.host.view and app.host.view.in_round:
        words = tr("This ends the game and shows how it went. The round in play counts as lost.")
    else:
        words = tr("This ends the game and shows how it went.")
    app.stack.open(ConfirmScene(app, tr("Cash out?"), words, tr("Cash out"), cash_out))
