"""The console that drops over any scene."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from os.path import commonprefix

from pygame import FRect

from game.console.reply import Reply
from game.i18n import tr
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span, Tween
from game.ui.draw.theme import BAD, mix
from game.ui.input.devices import Input, Key, Pointer, Typed, Wheel
from game.ui.platform import clipboard
from game.ui.scene import Scene
from game.ui.widgets.base import Widget
from game.ui.widgets.fields import TextBuffer, is_paste

HEIGHT = 430
ROW_HEIGHT = 22
ROWS = 15
SCROLLBACK = 1000
LONGEST_LINE = 2000
MOST_PASTED_LINES = 500
STYLE = text.mono(17)


class LineKind(Enum):
    TYPED = auto()
    NARRATION = auto()
    ANSWER = auto()
    ERROR = auto()


class ConsoleScene(Scene):
    """It stands outside the stack, so that the table plays on beneath it."""

    def __init__(self, app: App, submit: Callable[[str], None], complete: Callable[[str], list[str]]) -> None:
        super().__init__(app)
        self._submit, self._completions = submit, complete
        self.is_open = False
        self.line = TextBuffer(limit=LONGEST_LINE)
        self.scrollback: deque[tuple[str, LineKind]] = deque(maxlen=SCROLLBACK)
        self.scrollback.append((tr("Type help for the commands."), LineKind.NARRATION))
        self._history: deque[str] = deque(maxlen=200)
        self._recalled = 0  # How far back in the history the line is.
        self._unsent = ""
        self._scrolled = 0
        self._drop = Tween(0)

    @property
    def moving(self) -> bool:
        return self._drop.span.running(self.app.time)

    @property
    def text_entry(self) -> tuple[TextBuffer, FRect]:
        bounds = self.app.viewport.bounds
        return self.line, FRect(bounds.x + 50, bounds.y + HEIGHT - 46, bounds.w - 80, 36)

    @property
    def is_typing(self) -> bool:
        return bool(self.line.value)

    def build(self) -> list[Widget]:
        return []

    def toggle(self) -> None:
        self.is_open = not self.is_open
        self._drop.aim(self.is_open, Span(self.app.time, 0 if self.host.settings.reduced_motion else 0.18))

    def echo(self, line: str) -> None:
        self._add(f"> {line}", LineKind.TYPED)

    def tell(self, line: str) -> None:
        self._add(line, LineKind.NARRATION)

    def answer(self, reply: Reply) -> None:
        for line in reply.lines:
            self._add(line, LineKind.ANSWER)
        if reply.error is not None:
            self._add_error(reply.error)

    def handle(self, given: Input) -> None:
        match given:
            case Typed():
                self.line.take(given)
            case Wheel(rows):
                self._scrolled = max(0, self._scrolled - 3 * rows)
            case Pointer("press", (_, y)) if y > self.app.viewport.bounds.y + HEIGHT:
                self.toggle()
            case Key() if is_paste(given):
                self._paste(clipboard.read())
            case Key(name) if not self.line.edit(given):
                self._command_key(name)

    def paint(self, canvas: Canvas) -> None:
        hidden = HEIGHT * (1 - self._drop.at(canvas.now))
        if hidden >= HEIGHT:
            return
        theme = canvas.theme
        rect = FRect(canvas.bounds.x - 20, canvas.bounds.y - hidden, canvas.bounds.w + 40, HEIGHT)
        canvas.fill(rect, mix(theme.panel[1], "#000000", 0.25))
        canvas.fill(FRect(rect.x, rect.y, rect.w, 40), theme.panel[0])
        canvas.fill(FRect(rect.x, rect.bottom - 2, rect.w, 2), theme.brass[1])
        left, right = rect.x + 44, rect.right - 44
        canvas.heading(tr("Game-master console"), (left, rect.y + 20))
        keys = tr("Tab completes · Up and Down recall · Page Up scrolls · Esc closes")
        canvas.text(keys, (right, rect.y + 20), text.sans(15), theme.muted, "right")

        colours = {
            LineKind.TYPED: theme.gold,
            LineKind.NARRATION: theme.muted,
            LineKind.ANSWER: theme.text,
            LineKind.ERROR: BAD,
        }
        field = self.text_entry[1].move(0, -hidden)
        for place, (row, kind) in enumerate(self._visible_rows(canvas, right - left)):
            canvas.text(row, (left, field.y - 20 - ROW_HEIGHT * place), STYLE, colours[kind])
        canvas.hairline(left, right, field.y - 3, theme.gold if self._scrolled else None)
        canvas.text(">", (left, field.centery), text.mono(20), theme.gold)
        self.line.paint(canvas, field, text.mono(20), self.is_open)

    def _visible_rows(self, canvas: Canvas, width: float) -> list[tuple[str, LineKind]]:
        """List the rows on show, from the bottom up."""
        rows: list[tuple[str, LineKind]] = []
        for line, kind in reversed(self.scrollback):
            rows += [(row, kind) for row in reversed(text.wrap(canvas.viewport, line, STYLE, width))]
            if len(rows) >= self._scrolled + ROWS:
                break
        self._scrolled = max(0, min(self._scrolled, len(rows) - ROWS))
        return rows[self._scrolled : self._scrolled + ROWS]

    def _add(self, line: str, kind: LineKind) -> None:
        self.scrollback.append((line[: 4 * LONGEST_LINE], kind))
        self._scrolled = 0
        self.app.dirty = True

    def _add_error(self, reason: str) -> None:
        self._add(f"error: {reason}", LineKind.ERROR)

    def _command_key(self, name: str) -> None:
        if name == "escape":
            self.toggle()
        elif name == "enter":
            self._send()
        elif name == "tab":
            self._complete()
        elif name in ("up", "down"):
            self._recall(1 if name == "up" else -1)
        elif name in ("pageup", "pagedown"):
            self._scrolled = max(0, self._scrolled + (ROWS - 1) * (1 if name == "pageup" else -1))

    def _send(self) -> None:
        typed = self.line.value.strip()
        if typed:
            self._submit(typed)
            if not self._history or self._history[0] != typed:
                self._history.appendleft(typed)
        self.line.set("")
        self._recalled = 0

    def _paste(self, pasted: str) -> None:
        """Whole lines run, as they would at a terminal. The last, unfinished one waits."""
        *whole, rest = pasted.replace("\r\n", "\n").replace("\t", " ").split("\n", MOST_PASTED_LINES)
        if "\n" in rest:
            self._add_error(tr("at most {count} lines can be pasted at once", count=MOST_PASTED_LINES))
            return
        for line in whole:
            self.line.take(Typed(line))
            self._send()
        self.line.take(Typed(rest))

    def _recall(self, steps: int) -> None:
        if not self._recalled:
            self._unsent = self.line.value
        self._recalled = max(0, min(self._recalled + steps, len(self._history)))
        self.line.set(self._history[self._recalled - 1] if self._recalled else self._unsent)

    def _complete(self) -> None:
        lines = self._completions(self.line.value)
        if len(lines) == 1:
            self.line.set(lines[0] + ("" if lines[0].endswith("=") else " "))
        elif lines:
            shared = commonprefix(lines)  # noqa: RUF071  (these are not paths)
            self.line.set(max(shared, self.line.value, key=len))
            self.tell("  ".join(line[shared.rfind(" ") + 1 :] for line in lines))
