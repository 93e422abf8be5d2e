"""Choosing the counts at which a plan's bet changes."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from pygame import FRect

from game.i18n import tr
from game.strategy.bankroll.plan import FURTHEST_COUNT, Plan
from game.strategy.bankroll.scenario import count_steps
from game.text.figures import signed
from game.text.plan import bet_words
from game.text.systems import count_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.frames import Dialog
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.choosers import Chooser


class CountsScene(Dialog):
    """Each row keeps its bet. A row that is moved onto its neighbour pushes that one along."""

    def __init__(self, app: App, plan: Plan, change: Callable[[Plan], object]) -> None:
        super().__init__(app, count_name(plan.system), 620, 700)
        self._plan, self._change = plan, change

    def build(self) -> list[Widget]:
        plan, (usual, done) = self._plan, self.footer(1, 1)
        standard = list(count_steps(plan.table_rules, plan.system))
        return [
            *(self._row(place, count) for place, count in enumerate(plan.counts) if place),
            Button(
                "usual", usual, partial(self._set_counts, standard), label=tr("The usual counts"), size=21
            ),
            Button("done", done, self.back, label=tr("Done"), key="escape", finish="accent"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        words = tr("Set the count from which each bet applies, such as your book’s key count.")
        at = self.rect.centerx, self.rect.y + 136
        canvas.level_paragraph(words, at, self.rect.w - 90, text.sans(18), canvas.theme.muted, "centre")

    def _row(self, place: int, count: int) -> Widget:
        rect = FRect(self.rect.x + 40, self.rect.y + 122 + 52 * place, self.rect.w - 80, 47)
        near = {each: tr("From {count}", count=signed(each, "d")) for each in (count - 1, count, count + 1)}
        label, limits = bet_words(self._plan.spread[count]), (-FURTHEST_COUNT, FURTHEST_COUNT)
        row = Chooser(
            f"from_{place}", rect, near, count, partial(self._move, place), label=label, limits=limits
        )
        row.takes_signs = True
        return row

    def _move(self, place: int, count: int) -> None:
        counts = self._plan.counts
        below = [min(old, count - place + other) for other, old in enumerate(counts[:place])]
        above = [max(old, count + gap) for gap, old in enumerate(counts[place + 1 :], 1)]
        self._set_counts([*below, count, *above])

    def _set_counts(self, counts: list[int]) -> None:
        plan = structs.replace(self._plan, spread=dict(zip(counts, self._plan.spread.values(), strict=False)))
        self._change(plan)
        self._plan = plan
