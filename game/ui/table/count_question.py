"""Count along's question, which takes the action bar while a settled round's cards are still on show."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.engine.errors import Refused
from game.engine.view import View
from game.i18n import tr
from game.session.session import Session
from game.text.count_along import check_line, starting_line
from game.text.figures import signed
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Point
from game.ui.input.devices import Key
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side
from game.ui.widgets.choosers import Adjustable

MOST = 999


@dataclass(eq=False)
class CountDial(Adjustable):
    """The number being given. Enter checks it."""

    shown: str
    turn: Callable[[int], object]
    check: Callable[[], object]

    def nudge(self, steps: int) -> None:
        self.turn(steps)

    def activate(self) -> None:
        self.check()

    def click(self, at: Point) -> None:
        self.nudge(-1 if at[0] < self.control.centerx else 1)

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        self.paint_label(canvas, focus)
        self.paint_arrows(canvas, focus)
        canvas.text(self.shown, self.control.center, text.serif(30), canvas.theme.gold, "centre")


class CountQuestion:
    def __init__(self, app: App, game: Session) -> None:
        self._app, self._game, self._along = app, game, app.host.count_along
        self._size: int | None = None
        self._negative = False
        self._verdict: tuple[View, str] | None = None  # It stays while the table does.

    @property
    def is_open(self) -> bool:
        return self._along.is_due(self._game)

    def follow(self) -> None:
        """Keep up with the setting, while the table is at rest."""
        if (count := self._along.take_up(self._game)) is not None:
            self._app.toast(starting_line(count))
        if not self.is_open:
            self._size, self._negative = None, False

    def prompt(self) -> str | None:
        if self.is_open:
            return tr("What is the running count? Type it, or use the arrows")
        return self._verdict[1] if self._verdict and self._verdict[0] == self._game.view else None

    def widgets(self, row: FRect) -> list[Widget]:
        dial, check, skip = side_by_side(row.inflate(min(0, 820 - row.w), 0), [1.7, 1, 0.8])
        shown = "−" * self._negative + "?" if self._size is None else signed(self._said, "d")
        return [
            CountDial("count", dial, shown, self._turn, self._check, label=tr("Running count")),
            Button("check-count", check, self._check, label=tr("Check"), key="space", finish="accent"),
            Button("skip-count", skip, lambda: self._along.put_off(self._game), label=tr("Skip"), key="n"),
        ]

    def on_key(self, key: Key) -> bool:
        if not self.is_open:
            return False
        if key.name.isdecimal():
            self._size = min(MOST, 10 * (self._size or 0) + int(key.name))
        elif key.name in ("-", "+"):
            self._negative = key.name == "-"
        elif key.name == "backspace":
            self._size, self._negative = None, False
        else:
            return False
        return True

    @property
    def _said(self) -> int:
        return -(self._size or 0) if self._negative else self._size or 0

    def _turn(self, steps: int) -> None:
        said = 0 if self._size is None else self._said + steps
        self._size, self._negative = min(MOST, abs(said)), said < 0

    def _check(self) -> None:
        # A press that was meant to deal again must not go on record as an answer.
        if self._size is None:
            raise Refused(tr("give the running count first, or skip the question"))
        check = self._along.check(self._game, self._said)
        self._app.audio.play("win" if check.said == check.count else "loss")
        self._verdict = self._game.view, check_line(check)
