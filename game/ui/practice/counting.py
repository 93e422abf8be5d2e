"""Hi-Lo in one dialog, for someone who has never counted."""

from pygame import FRect

from game.engine.cards import RANKS
from game.i18n import tr
from game.modes.drills.questions import count_of
from game.text.figures import signed
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import titles
from game.ui.draw.canvas import Canvas
from game.ui.frames import Dialog
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side

_CARD_HEIGHT, _CARD_STEP = 124, 52


class CountingScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, tr("How counting works"), 1160, 650)

    def build(self) -> list[Widget]:
        return [Button("done", self.footer(1, 1, 1)[1], self.back, label=tr("Done"), key="escape")]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        columns = side_by_side(FRect(self.rect.x + 50, self.rect.y + 120, self.rect.w - 100, 0), [1] * 3, 40)
        cards = [rank + "shcd"[place % 4] for place, rank in enumerate((*RANKS[1:], RANKS[0]))]
        for tag, column, (heading, words) in zip((1, 0, -1), columns, _steps(), strict=True):
            row, x = [card for card in cards if count_of([card]) == tag], column.centerx
            for place, card in enumerate(row):
                canvas.card(
                    card, _CARD_HEIGHT, 0, (x + _CARD_STEP * (place - (len(row) - 1) / 2), column.y + 70)
                )
            canvas.put(titles.gilded(canvas.viewport, signed(tag, "d"), 52), (x, column.y + 174))
            canvas.hairline(column.x, column.right, column.y + 222)
            canvas.text(
                heading, (column.x, column.y + 254), text.serif(24), canvas.theme.gold, width=column.w
            )
            canvas.paragraph(words, (column.x, column.y + 278), column.w, text.sans(18))


def _steps() -> list[tuple[str, str]]:
    return [
        (
            tr("1. The running count"),
            tr(
                "Start from 0 at the shuffle, and add each card as you see it."
                " A high count means that the cards left are rich in tens and aces."
            ),
        ),
        (
            tr("2. The true count"),
            tr(
                "Divide by the decks still to come, which you judge from the discard tray,"
                " and round down. +7 with 3 decks left is +2."
            ),
        ),
        (
            tr("3. Put it to use"),
            tr(
                "Each point of true count is worth about half a percent."
                " Bet more when it is high, and leave the chart at a play’s index."
            ),
        ),
    ]
