"""The two frames that most screens sit in: a full page, and a dialog."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui import text
from game.ui.art import backdrops, titles
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.viewport import STAGE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tab, side_by_side

if TYPE_CHECKING:
    from game.ui.app import App


class Page(Scene):
    title = ""

    def back_button(self) -> Button:
        return Button("Back", FRect(70, 56, 150, 52), self.back, key="escape", size=21)

    def tabs(
        self, area: FRect, names: Sequence[str], chosen: str, choose: Callable[[str], object]
    ) -> list[Tab]:
        rects = side_by_side(area, [1] * len(names), 10)
        return [
            Tab(name, rect, partial(choose, name), chosen=name == chosen)
            for name, rect in zip(names, rects, strict=True)
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.put(backdrops.lobby(canvas.viewport), STAGE.center)
        canvas.put(titles.gilded(canvas.viewport, self.title.upper(), 46, 5), (STAGE.centerx, 76))
        canvas.put(titles.divider(canvas.viewport, 480), (STAGE.centerx, 118))


class Dialog(Scene):
    is_dialog = True

    def __init__(self, app: App, title: str, width: float, height: float) -> None:
        super().__init__(app)
        self.title = title
        self.rect = FRect(0, 0, width, height)
        self.rect.center = STAGE.center

    def footer(self, *weights: float) -> list[FRect]:
        return side_by_side(
            FRect(self.rect.x + 40, self.rect.bottom - 94, self.rect.w - 80, 58), list(weights)
        )

    def paint(self, canvas: Canvas) -> None:
        canvas.plaque(self.rect)
        canvas.put(titles.gilded(canvas.viewport, self.title, 38, 1), (self.rect.centerx, self.rect.y + 54))
        canvas.put(titles.divider(canvas.viewport, 340), (self.rect.centerx, self.rect.y + 94))


class ConfirmScene(Dialog):
    """Asks first. The safe answer has the focus."""

    def __init__(self, app: App, title: str, words: str, verb: str, action: Callable[[], object]) -> None:
        super().__init__(app, title, 660, 330)
        self._words, self._verb, self._action = words, verb, action

    def build(self) -> list[Widget]:
        cancel, confirm = self.footer(1, 1)
        return [
            Button("Cancel", cancel, self.back, key="n"),
            Button(self._verb, confirm, self._confirm, key="y", finish="accent"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        style, width = text.sans(20), self.rect.w - 90
        top = self.rect.y + 166 - canvas.paragraph_height(self._words, width, style) / 2
        canvas.paragraph(self._words, (self.rect.centerx, top), width, style, align="centre")

    def _confirm(self) -> None:
        try:
            self._action()
        finally:
            self.back()


def paint_figure(canvas: Canvas, rect: FRect, caption: str, figure: str, colour: str | None = None) -> None:
    """One large number with its caption."""
    canvas.plaque(rect, "well")
    at = (rect.centerx, rect.centery - 12)
    canvas.text(figure, at, text.serif(29), colour or canvas.theme.gold, "centre", rect.w - 20)
    canvas.text(
        caption, (rect.centerx, rect.centery + 21), text.sans(16), canvas.theme.muted, "centre", rect.w - 16
    )
