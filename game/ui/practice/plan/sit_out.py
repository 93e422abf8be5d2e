"""What Suggest asks when no spread is safe unless more counts are sat out."""

from collections.abc import Callable
from functools import partial

from game.i18n import tr
from game.strategy.bankroll.estimates import Outlook
from game.strategy.bankroll.plan import Plan
from game.strategy.bankroll.plan_advice import Suggestion
from game.strategy.bankroll.sums import Sums
from game.text.plan import playing_on_offer, sit_out_offer
from game.text.wording import sentences
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.frames import Dialog
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button


class SitOutScene(Dialog):
    def __init__(self, app: App, found: Suggestion, sums: Sums, change: Callable[[Plan], object]) -> None:
        super().__init__(app, tr("Sit some out?"), 800, 340)
        assert found.enters_at is not None
        self._found, self._change = found, change
        self._words = sit_out_offer(found.plan, found.enters_at)
        if found.playing_on:
            self._words = sentences(self._words, playing_on_offer(Outlook.of(found.playing_on, sums)))

    def build(self) -> list[Widget]:
        cancel, middle, last = self.footer(1, 1.2, 1.3)
        widgets: list[Widget] = [Button("cancel", cancel, self.back, label=tr("Cancel"), key="n")]
        if plan := self._found.playing_on:
            widgets.append(Button("play", middle, partial(self._take, plan), label=tr("Play them"), key="p"))
        sit_out = partial(self._take, self._found.plan)
        return [
            *widgets,
            Button("confirm", last, sit_out, label=tr("Sit them out"), key="y", finish="accent"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        middle = (self.rect.centerx, self.rect.y + 170)
        canvas.level_paragraph(self._words, middle, self.rect.w - 90, text.sans(20), align="centre")

    def _take(self, plan: Plan) -> None:
        self.back()
        self._change(plan)
