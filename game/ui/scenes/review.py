"""One past round, step by step."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.cards import Card
from game.host.records import PastRound
from game.text.history import tell
from game.ui import text
from game.ui.art import cards
from game.ui.canvas import Canvas, Point
from game.ui.scenes.frames import Dialog
from game.ui.theme import BAD, GOOD
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.rows import Rows, Scroll

if TYPE_CHECKING:
    from game.ui.app import App


class ReviewScene(Dialog):
    def __init__(self, app: App, past: PastRound) -> None:
        self._lines = tell(past)
        super().__init__(
            app,
            f"{past.table.title()} table, round {past.number:,}",
            920,
            232 + 68 * min(9, len(self._lines)),
        )
        self._scroll = Scroll()

    def build(self) -> list[Widget]:
        area = FRect(self.rect.x + 40, self.rect.y + 118, self.rect.w - 62, self.rect.h - 231)
        return [
            Rows("Steps", area, self._scroll, len(self._lines), 68, self._paint_step),
            Button("Close", self.footer(1, 1, 1)[1], self.back, key="escape"),
        ]

    def _paint_step(self, canvas: Canvas, area: FRect, row: int) -> None:
        line = self._lines[row]
        canvas.text(
            str(row + 1), (area.x + 12, area.centery), text.serif(20), canvas.theme.brass[1], "centre"
        )
        canvas.text(
            line.text, (area.x + 46, area.centery - (11 if line.note else 0)), text.sans(20), width=500
        )
        canvas.text(
            line.note,
            (area.x + 46, area.centery + 14),
            text.bold(16),
            BAD if line.mistake else GOOD,
            width=500,
        )
        paint_small_cards(canvas, [line.cards], (area.x + 566, area.centery), area.w - 566)


def paint_small_cards(canvas: Canvas, hands: Sequence[Sequence[Card]], at: Point, width: float) -> None:
    """Hands side by side, overlapped as far as the width needs."""
    card_width, gap = cards.TOKEN_HEIGHT * cards.ASPECT, 8
    overlapped = sum(len(hand) - 1 for hand in hands)
    step = min(card_width * 0.72, (width - len(hands) * (card_width + gap)) / max(1, overlapped))
    x = at[0] + card_width / 2
    for hand in hands:
        for card in hand:
            canvas.put(cards.token(canvas.viewport, card), (x, at[1]))
            x += step
        x += card_width + gap - step
