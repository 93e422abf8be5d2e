"""One past round, step by step."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.cards import Card
from game.i18n import tr
from game.modes.hustle.hustle import HUSTLE
from game.modes.night.night import NIGHT
from game.storage.records.history import PastRound
from game.text.history import tell
from game.text.rules import describe_rules, table_title
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import cards
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.theme import BAD, GOOD
from game.ui.frames import Dialog
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.rows import Rows, Scroll


class ReviewScene(Dialog):
    def __init__(self, app: App, past: PastRound) -> None:
        self._steps = tell(past, [profile.name for profile in app.host.profiles.all()])
        # A night's rules, or a custom table's, are not told by its name, and the right play depends on them.
        self._rules = " · ".join(describe_rules(past.log.rules)) if past.log.rules else ""
        self._top = 190 if self._rules else 118
        title = tr(
            "{table}, round {number:,}",
            table=table_title(past.table, past.log.table_name),
            number=past.number,
        )
        if past.table == NIGHT:
            title = tr("A night, hand {number:,}", number=past.number)
        elif past.table == HUSTLE:
            title = tr("A hustle, round {number:,}", number=past.number)
        super().__init__(
            app, title, 920, self._top + 114 + 68 * min(7 if self._rules else 8, len(self._steps))
        )
        self._scroll = Scroll()

    def build(self) -> list[Widget]:
        area = FRect(
            self.rect.x + 40, self.rect.y + self._top, self.rect.w - 62, self.rect.h - self._top - 113
        )
        return [
            Rows("steps", area, self._scroll, range(len(self._steps)), 68, self._paint_step),
            Button("close", self.footer(1, 1, 1)[1], self.back, label=tr("Close"), key="escape"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        style, width = text.sans(17), self.rect.w - 100
        canvas.level_paragraph(
            self._rules, (self.rect.centerx, self.rect.y + 146), width, style, canvas.theme.muted, "centre"
        )

    def _paint_step(self, canvas: Canvas, area: FRect, row: int) -> None:
        step, (x, y) = self._steps[row], area.midleft
        canvas.text(str(row + 1), (x + 12, y), text.serif(20), canvas.theme.brass[1], "centre")
        canvas.text(step.text, (x + 46, y - (11 if step.note else 0)), text.sans(20), width=500)
        canvas.text(step.note, (x + 46, y + 14), text.bold(16), BAD if step.mistake else GOOD, width=500)
        paint_small_cards(canvas, [step.cards], (x + 566, y), area.w - 566)


def paint_small_cards(canvas: Canvas, hands: Sequence[Sequence[Card]], at: Point, width: float) -> None:
    """Draw hands side by side, overlapped as far as the width needs."""
    card_width, gap = cards.TOKEN_HEIGHT * cards.ASPECT, 8
    overlapped = sum(len(hand) - 1 for hand in hands)
    step = min(card_width * 0.72, (width - len(hands) * (card_width + gap)) / max(1, overlapped))
    x = at[0] + card_width / 2
    for hand in hands:
        for card in hand:
            canvas.put(cards.token(canvas.viewport, card), (x, at[1]))
            x += step
        x += card_width + gap - step
