"""The plates on the felt that say what is being played for: a match's standings, and the pot."""

from pygame import FRect

from game.engine.enums import DEALER
from game.engine.money import dollars
from game.engine.view import View
from game.i18n import tr
from game.modes.summary import Summary
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.viewport import STAGE
from game.ui.felt.layout import Layout
from game.ui.felt.pieces import draw_chips

WIDTH, ROW_HEIGHT = 204, 23


def paint_standings(canvas: Canvas, layout: Layout, view: View, summary: Summary) -> None:
    theme = canvas.theme
    # Beside the dealer's cards, on the side that the tray leaves free.
    left = STAGE.centerx + (236 if layout.left_panel else -258 - WIDTH)
    rect = FRect(left, layout.bounds.top + 62, WIDTH, 46 + ROW_HEIGHT * len(summary.placings))
    canvas.plaque(rect)
    is_last = summary.rounds + 1 == summary.match_rounds and not view.cashed_out
    canvas.heading(tr("One round to go") if is_last else tr("Standings"), (rect.x + 16, rect.y + 22))
    for row, placing in enumerate(summary.placings):
        y = rect.y + 47 + ROW_HEIGHT * row
        leads = summary.leaders == [placing.name]
        if leads:
            canvas.icon("star", 16, theme.gold, (rect.x + 23, y - 1))
        else:
            canvas.text(str(placing.rank), (rect.x + 23, y), text.sans(15), theme.muted, "centre")
        net, colour = dollars(placing.net, signed=True), theme.of_gain(placing.net)
        taken = canvas.text(net, (rect.right - 16, y), text.bold(16), colour, "right", 80)
        is_person = placing.place is DEALER or placing.place in view.humans
        style, ink = text.bold(16) if is_person else text.sans(16), theme.gold if leads else None
        canvas.text(placing.name, (rect.x + 38, y), style, ink, width=taken.x - rect.x - 46)


def paint_pot(canvas: Canvas, layout: Layout, pot: int) -> None:
    rect = FRect(0, 0, 230, 56)
    rect.center = layout.banner[0], layout.banner[1] + 8
    canvas.plaque(rect, "lit")
    draw_chips(canvas, pot, (rect.x + 42, rect.centery), 42)
    words, at = tr("Pot {amount}", amount=dollars(pot)), (rect.centerx + 28, rect.centery)
    canvas.text(words, at, text.serif(28), canvas.theme.gold, "centre", rect.w - 90)
