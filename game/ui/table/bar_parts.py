"""What the top bars of the table, the night and the drills have in common."""

from collections.abc import Callable

from pygame import FRect

from game.i18n import tr
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import furniture, shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import BAD
from game.ui.felt.layout import BAR_HEIGHT
from game.ui.notices.notice_place import TITLE_ENDS
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import BarButton


def paint_title(canvas: Canvas, title: str, width: float = 190) -> FRect:
    """Paint the bar itself and its title, and return the room that the title took."""
    theme, bounds = canvas.theme, canvas.bounds
    y = bounds.top + BAR_HEIGHT / 2
    canvas.put(furniture.top_bar(canvas.viewport, BAR_HEIGHT), (bounds.centerx, y))
    canvas.suit("s", 24, theme.brass[1], (bounds.x + 33, y))
    return canvas.text(title, (bounds.x + 56, y), text.serif(22), theme.gold, width=width)


def paint_unranked(canvas: Canvas) -> None:
    """It stands clear of the title, which a toast may take the place of."""
    x, y = canvas.bounds.centerx - TITLE_ENDS + 52, canvas.bounds.top + BAR_HEIGHT / 2
    canvas.put(shapes.outline(canvas.viewport, 96, 26, BAD), (x, y))
    canvas.text(tr("Unranked"), (x, y), text.bold(15), BAD, "centre", 88)


def button_place(app: App, from_right: float, width: float) -> FRect:
    bounds = app.viewport.bounds
    return FRect(bounds.right - from_right, bounds.top + 5, width, BAR_HEIGHT - 10)


def mute_button(app: App) -> Widget:
    rect, speaker = button_place(app, 250, 80), "muted" if app.host.settings.muted else "sound"
    return BarButton("mute", rect, app.toggle_mute, label=tr("Mute"), key="m", icon=speaker, icon_only=True)


def mute_and_menu(app: App, open_menu: Callable[[], object]) -> list[Widget]:
    rect = button_place(app, 162, 150)
    return [mute_button(app), BarButton("menu", rect, open_menu, label=tr("Menu"), key="escape", icon="menu")]
