"""The two frames that most screens sit in: a full page, and a dialog."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.engine.errors import Refused
from game.i18n import tr, tr_plural
from game.storage.names import MAX_NAME
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import backdrops, titles
from game.ui.draw.canvas import Canvas
from game.ui.draw.viewport import STAGE
from game.ui.input.devices import Input, Key
from game.ui.scene import Scene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tab, side_by_side
from game.ui.widgets.fields import Field, TextBuffer

_Id = TypeVar("_Id", bound=str)


class Page(Scene):
    """A whole screen under a gilded title."""

    title = ""  # Marked with `translatable`.

    def handle(self, given: Input) -> None:
        if (
            isinstance(given, Key)
            and len(given.name) == 1
            and self.app.requests
            and not self.has_shortcut(given)
        ):
            # Its button may come with what the page is still reading.
            reading = self.app.requests[-1].job
            self.app.when_done(reading, lambda _: self._press_late(given), refused=lambda _: None)
        super().handle(given)

    def _press_late(self, key: Key) -> None:
        if self.app.stack.top is not self:
            return
        self.refresh()
        if self.has_shortcut(key):
            try:
                self.handle(key)
            except Refused as refusal:
                self.app.refuse(refusal)

    def back_button(self) -> Button:
        return Button("back", FRect(70, 56, 150, 52), self.back, label=tr("Back"), key="escape", size=21)

    def tabs(
        self, area: FRect, labels: Mapping[_Id, str], chosen: _Id | None, choose: Callable[[_Id], object]
    ) -> list[Tab]:
        """A tab for each code in `labels`, with that code as its id."""
        rects = side_by_side(area, [1] * len(labels), 10)
        return [
            Tab(code, rect, partial(choose, code), label=labels[code], chosen=code == chosen)
            for code, rect in zip(labels, rects, strict=True)
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.put(backdrops.lobby(canvas.viewport), STAGE.center)
        canvas.put(titles.gilded(canvas.viewport, tr(self.title).upper(), 46, 5), (STAGE.centerx, 76))
        canvas.put(titles.divider(canvas.viewport, 480), (STAGE.centerx, 118))


class Dialog(Scene):
    """A titled panel over the scene below."""

    is_dialog = True

    def __init__(self, app: App, title: str, width: float, height: float) -> None:
        super().__init__(app)
        self.title = title
        self.rect = FRect(0, 0, width, height)
        self.rect.center = STAGE.center

    def footer(self, *weights: float) -> list[FRect]:
        """Places for buttons along the bottom, as wide as their weights."""
        row = FRect(self.rect.x + 40, self.rect.bottom - 94, self.rect.w - 80, 58)
        return side_by_side(row, list(weights))

    def paint(self, canvas: Canvas) -> None:
        canvas.plaque(self.rect)
        canvas.put(titles.gilded(canvas.viewport, self.title, 38, 1), (self.rect.centerx, self.rect.y + 54))
        canvas.put(titles.divider(canvas.viewport, 340), (self.rect.centerx, self.rect.y + 94))


class ConfirmScene(Dialog):
    """Asks before an action is taken. The safe answer has the focus."""

    def __init__(self, app: App, title: str, words: str, verb: str, action: Callable[[], object]) -> None:
        super().__init__(app, title, 660, 330)
        self._words, self._verb, self._action = words, verb, action

    def build(self) -> list[Widget]:
        cancel, confirm = self.footer(1, 1)
        return [
            Button("cancel", cancel, self.back, label=tr("Cancel"), key="n"),
            Button("confirm", confirm, self._confirm, label=self._verb, key="y", finish="accent"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        style, width = text.sans(20), self.rect.w - 90
        canvas.level_paragraph(
            self._words, (self.rect.centerx, self.rect.y + 166), width, style, align="centre"
        )

    def _confirm(self) -> None:
        try:
            self._action()
        finally:
            self.back()


class NameDialog(Dialog):
    """Asks for a name, and stays open to show the reason if it is refused."""

    name: TextBuffer

    @abstractmethod
    def submit(self) -> None: ...

    def build(self) -> list[Widget]:
        rect = FRect(self.rect.x + 40, self.rect.y + 130, self.rect.w - 80, 86)
        caption = tr_plural("Name, up to {count} character", "Name, up to {count} characters", MAX_NAME)
        cancel, save = self.footer(1, 1)
        return [
            Field("name", rect, self.name, self.submit, label=caption),
            Button("cancel", cancel, self.back, label=tr("Cancel"), key="escape"),
            Button("save", save, self.submit, label=tr("Save"), finish="accent"),
        ]

    def show_problem(self, problem: Refused) -> None:
        self.name.problem, self.focus_id = str(problem), "name"


class Figure(NamedTuple):
    """One large number with its caption."""

    caption: str
    value: str
    colour: str | None = None


def paint_figures(canvas: Canvas, area: FRect, figures: list[Figure], gap: float = 14) -> None:
    """Draw figures side by side, each on its own plate."""
    theme = canvas.theme
    for figure, rect in zip(figures, side_by_side(area, [1] * len(figures), gap), strict=True):
        x, y = rect.center
        canvas.plaque(rect, "well")
        colour = figure.colour or theme.gold
        canvas.text(figure.value, (x, y - 12), text.serif(29), colour, "centre", rect.w - 20)
        canvas.text(figure.caption, (x, y + 21), text.sans(16), theme.muted, "centre", rect.w - 16)
