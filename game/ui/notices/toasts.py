"""Short messages that drop from the top edge, one at a time."""

import math
from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from game.text.wording import capitalise
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span, ease_out
from game.ui.draw.theme import BAD, INK

SLIDE_SECONDS = 0.25
LONGEST_SECONDS = 30
LINES_A_PAGE = 2
LINE_GAP = 18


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
        self._page, self._pages = 0, 1  # As last drawn.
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
        is_sliding = min(now - self._span.start, self._span.end - now) < SLIDE_SECONDS + 0.05
        return is_sliding or self._page_at(now) != self._page

    def draw(self, canvas: Canvas, place: FRect) -> None:
        """Words that are too many for one line get two smaller ones, and then further pages."""
        if self.showing is None:
            return
        words, kind, emblem = self.showing
        words = capitalise(words)[:600]
        edge = min(canvas.now - self._span.start, self._span.end - canvas.now)
        rect = place.move(0, (ease_out(Span(0, SLIDE_SECONDS).share(edge)) - 1) * (place.h + 4))
        room = rect.inflate(-32, 0)
        canvas.plaque(rect, "gold" if kind is ToastKind.REWARD else "lit")
        if emblem:
            canvas.put(emblems.achievement(canvas.viewport, emblem, 40), (rect.x + 30, rect.centery))
            room = FRect(room.x + 40, room.y, room.w - 40, room.h)

        style = text.bold(18) if canvas.measure(words, text.bold(18)) <= room.w else text.bold(15)
        lines = text.wrap(canvas.viewport, words, style, room.w)
        self._pages = max(1, math.ceil(len(lines) / LINES_A_PAGE))
        self._page = self._page_at(canvas.now)
        shown = lines[LINES_A_PAGE * self._page :][:LINES_A_PAGE]
        colour = {ToastKind.REWARD: INK, ToastKind.REFUSAL: BAD}.get(kind)
        for row, line in enumerate(shown):
            y = room.centery + LINE_GAP * (row - (len(shown) - 1) / 2)
            canvas.text(line, (room.centerx, y), style, colour, "centre")
        if self._page < self._pages - 1:
            canvas.icon("right", 12, colour or canvas.theme.gold, (rect.right - 11, rect.centery))

    def _page_at(self, now: float) -> int:
        return min(self._pages - 1, int(self._span.share(now) * self._pages))

    def _show(self, toast: Toast, now: float) -> None:
        self.showing = toast
        # A Chinese character takes as long to read as three letters, and as many bytes.
        self._span = Span(now, min(LONGEST_SECONDS, 2 + len(toast.words.encode(errors="replace")) / 22))
