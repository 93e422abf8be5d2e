"""Choosing the back of the cards."""

from functools import partial

from pygame import FRect

from game.engine.errors import Refused
from game.i18n import tr
from game.progress.achievements import UNLOCKED_BY, CardBack
from game.text.achievements import achievement_feat, achievement_title, card_back_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import cards
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOOD
from game.ui.frames import Dialog
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, side_by_side


class CardBackScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Card back"), 1300, 690)
        self._unlocked = {CardBack.HOUSE}
        self.focus_id = app.viewport.card_back
        app.when_done(self.host.records.card_backs(), self._unlocked.update)

    def build(self) -> list[Widget]:
        row = FRect(self.rect.x + 40, self.rect.y + 130, self.rect.w - 80, 444)
        tiles = [
            Tile(
                back,
                rect,
                partial(self._choose, back),
                contents=partial(self._paint_back, back),
                chosen=back is self.app.viewport.card_back,
            )
            for back, rect in zip(CardBack, side_by_side(row, [1] * len(CardBack)), strict=True)
        ]
        return [*tiles, Button("close", self.footer(2, 1, 2)[1], self.back, label=tr("Close"), key="escape")]

    def _choose(self, back: CardBack) -> None:
        if back not in self._unlocked:
            raise Refused(
                tr("earn “{title}” to unlock this back", title=achievement_title(UNLOCKED_BY[back]))
            )
        self.app.change_settings(card_back=back.value)

    def _paint_back(self, back: CardBack, canvas: Canvas, rect: FRect) -> None:
        theme, x, unlocked = canvas.theme, rect.centerx, back in self._unlocked
        canvas.put(cards.back(canvas.viewport, back, 252), (x, rect.y + 150), alpha=1 if unlocked else 0.4)
        if not unlocked:
            canvas.pill(64, 64, False, (x, rect.y + 150))
            canvas.icon("lock", 34, theme.gold, (x, rect.y + 148))
        canvas.text(
            card_back_name(back), (x, rect.y + 308), text.serif(27), theme.gold, "centre", rect.w - 24
        )
        words = tr("In the colours of your theme")
        if achievement := UNLOCKED_BY.get(back):
            words, ink = achievement_feat(achievement), GOOD if unlocked else theme.text
            canvas.text(
                achievement_title(achievement), (x, rect.y + 342), text.bold(17), ink, "centre", rect.w - 24
            )
        top = rect.y + (358 if achievement else 332)
        canvas.paragraph(words, (x, top), rect.w - 32, text.sans(16), theme.muted, "centre")
