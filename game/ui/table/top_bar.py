"""The ordinary table's top bar: its name and limits, the round, and the streak or the shift."""

from pygame import FRect

from game.engine.enums import Phase
from game.engine.money import DOLLAR, dollars
from game.engine.view import View
from game.i18n import tr, tr_plural
from game.modes.shift import SHIFT_ROUNDS, round_of_shift
from game.session.setup import Setup
from game.text.rules import table_title
from game.ui import text
from game.ui.art import furniture, shapes
from game.ui.canvas import Canvas
from game.ui.table.layout import BAR_HEIGHT, Layout
from game.ui.theme import BAD


def button_place(layout: Layout, from_right: float, width: float) -> FRect:
    return FRect(layout.bounds.right - from_right, layout.bounds.top + 5, width, BAR_HEIGHT - 10)


def paint(canvas: Canvas, view: View, streak: int, setup: Setup, ranked: bool) -> None:
    theme, bounds = canvas.theme, canvas.bounds
    y = bounds.top + BAR_HEIGHT / 2
    canvas.put(furniture.top_bar(canvas.viewport, BAR_HEIGHT), (bounds.centerx, y))
    canvas.suit("s", 24, theme.brass[1], (bounds.x + 33, y))
    title = canvas.text(
        table_title(setup.table, setup.name), (bounds.x + 56, y), text.serif(22), theme.gold, width=190
    )
    limits = _mode_and_limits(view)
    taken = canvas.text(limits, (title.right + 16, y + 1), text.sans(16), theme.muted, width=280)
    if not ranked:
        canvas.put(shapes.outline(canvas.viewport, 96, 26, BAD), (taken.right + 14, y), "left")
        canvas.text(tr("Unranked"), (taken.right + 62, y), text.bold(15), BAD, "centre")

    number = view.round + (view.phase is Phase.BETTING)
    if view.human_dealer:
        label = tr("Shift")
        figure = tr("{number} of {total}", number=round_of_shift(number), total=SHIFT_ROUNDS)
    else:
        label, figure = tr("Streak"), tr_plural("{count:,} win", "{count:,} wins", streak)
    middle = bounds.centerx - 8
    taken = canvas.text(f"{number:,}", (middle - 20, y), text.serif(23), align="right")
    canvas.text(tr("Round"), (taken.x - 9, y + 1), text.sans(16), theme.muted, "right")
    canvas.suit("d", 12, theme.brass[1], (middle, y))
    taken = canvas.text(label, (middle + 20, y + 1), text.sans(16), theme.muted)
    canvas.text(figure, (taken.right + 9, y), text.serif(22), theme.gold)


def _mode_and_limits(view: View) -> str:
    lowest, highest = dollars(view.rules.lowest_bet), dollars(view.rules.max_bet * DOLLAR)
    if view.human_dealer:
        return tr("Dealer mode · {lowest} to {highest}", lowest=lowest, highest=highest)
    return tr("Player mode · {lowest} to {highest}", lowest=lowest, highest=highest)
