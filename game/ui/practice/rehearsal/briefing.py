"""The plan that a rehearsal is graded by, on one card."""

from game.i18n import tr
from game.modes.rehearsal.rehearsal import Rehearsal
from game.text import rehearsal as words
from game.text.plan import spread_steps
from game.text.systems import count_name, tags_line
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.frames import Dialog
from game.ui.input.devices import Key
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button

KEY = "k"
_ROW = 38


class BriefingScene(Dialog):
    def __init__(self, app: App, rehearsal: Rehearsal) -> None:
        self._rehearsal, self._rows = rehearsal, spread_steps(rehearsal.plan)
        super().__init__(app, tr("Your plan"), 760, 430 + _ROW * len(self._rows))

    def build(self) -> list[Widget]:
        rect = self.footer(1, 1.8, 1)[1]
        return [Button("done", rect, self.back, label=tr("To the table"), key="space", finish="accent")]

    def on_key(self, key: Key) -> bool:
        if key.name == KEY:
            self.back()
        return key.name == KEY

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        plan, theme, (x, top), width = self._rehearsal.plan, canvas.theme, self.rect.midtop, self.rect.w - 80
        about = words.plan_line(plan, len(self._rehearsal.indices))
        canvas.text(about, (x, top + 132), text.sans(20), None, "centre", width)
        canvas.text(tags_line(plan.system), (x, top + 162), text.sans(17), theme.muted, "centre", width)
        canvas.heading(count_name(plan.system), (x - 190, top + 208))
        canvas.heading(tr("Bet"), (x + 190, top + 208), "right")
        for place, (counts, bet) in enumerate(self._rows):
            y = top + 244 + _ROW * place
            canvas.hairline(x - 200, x + 200, y - _ROW / 2)
            canvas.text(counts, (x - 190, y), text.sans(20), width=190)
            canvas.text(bet, (x + 190, y), text.serif(23), theme.gold, "right", 180)
        advice = tr(
            "Count every card that is dealt. Now and then you are asked for the count."
            " Your bets and plays are graded when the shoe ends."
        )
        canvas.level_paragraph(
            advice, (x, self.rect.bottom - 146), width, text.sans(17), theme.muted, "centre"
        )
