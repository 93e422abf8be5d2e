"""Short messages that drop over the top bar, one at a time."""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from game.text.wording import capitalise
from game.ui import text
from game.ui.art import emblems
from game.ui.canvas import Canvas
from game.ui.motion import Span, ease_out
from game.ui.theme import BAD, INK

SLIDE_SECONDS = 0.25
WIDEST = 1000


class ToastKind(Enum):
    NOTICE = auto()
    REFUSAL = auto()
    WARNING = auto()
    REWARD = auto()


_URGENT = (ToastKind.REFUSAL, ToastKind.WARNING)


class Toast(NamedTuple):
    words: str
    kind: ToastKind = ToastKind.NOTICE
    achievement: str | None = None  # Its emblem stands at each end.


class Toasts:
    def __init__(self) -> None:
        self.showing: Toast | None = None
        self._waiting: deque[Toast] = deque(maxlen=8)
        self._span = Span()

    def add(self, toast: Toast, now: float) -> None:
        if toast.kind in _URGENT:
            # It answers a press, so it cannot wait its turn.
            if self.showing and self.showing.kind not in _URGENT:
                self._waiting.appendleft(self.showing)
            self._show(toast, now)
        elif toast not in self._waiting:
            self._waiting.append(toast)

    def withdraw(self, kind: ToastKind, now: float) -> None:
        """Slide away the message on show, if it is of that kind."""
        if self.showing and self.showing.kind is kind:
            self._span = Span(self._span.start, min(self._span.end, now + SLIDE_SECONDS) - self._span.start)

    def clear(self) -> None:
        self.showing = None
        self._waiting.clear()
        self._span = Span()

    def update(self, now: float) -> bool:
        """Whether the picture is changing."""
        if now >= self._span.end:
            was_showing, self.showing = self.showing, None
            if self._waiting:
                self._show(self._waiting.popleft(), now)
            return was_showing is not None
        return min(now - self._span.start, self._span.end - now) < SLIDE_SECONDS + 0.05

    def draw(self, canvas: Canvas) -> None:
        if self.showing is None:
            return
        words, kind, style = capitalise(self.showing.words)[:600], self.showing.kind, text.bold(18)
        width = min(WIDEST, canvas.measure(words, style) + 2)
        height = canvas.paragraph_height(words, width, style)
        edge = min(canvas.now - self._span.start, self._span.end - canvas.now)
        slide = ease_out(Span(0, SLIDE_SECONDS).share(edge))
        rect = FRect(0, 0, max(width + 110, 420), height + 24)
        rect.midbottom = (canvas.bounds.centerx, canvas.bounds.top + (rect.h + 4) * slide)
        if kind is ToastKind.REWARD:
            canvas.glow(rect, slide)
            canvas.plaque(rect, "gold")
        else:
            canvas.plaque(rect, "lit")
        if key := self.showing.achievement:
            for x in (rect.x + 30, rect.right - 30):
                canvas.put(emblems.achievement(canvas.viewport, key, 44), (x, rect.centery))
        colour = {ToastKind.REWARD: INK, ToastKind.REFUSAL: BAD}.get(kind)
        canvas.paragraph(words, (rect.centerx, rect.y + 12), width, style, colour, "centre")

    def _show(self, toast: Toast, now: float) -> None:
        self.showing = toast
        # A Chinese character takes as long to read as three letters, and as many bytes.
        self._span = Span(now, min(10, 2 + len(toast.words.encode(errors="replace")) / 22))
