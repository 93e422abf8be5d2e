"""The plates on the felt that say what is being played for: a match's standings and needs, and the pot."""

from pygame import FRect

from game.engine.enums import DEALER
from game.engine.money import dollars
from game.engine.view import View
from game.i18n import tr
from game.modes.last_round import Outlook
from game.modes.summary import Summary
from game.text.matches import need_line, next_rise
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.viewport import STAGE
from game.ui.felt.layout import Layout
from game.ui.felt.pieces import draw_chips

WIDTH, ROW_HEIGHT = 204, 23
NEEDS_WIDTH, NEED_HEIGHT, NAME_WIDTH = 860, 26, 150


def paint_standings(canvas: Canvas, layout: Layout, view: View, summary: Summary) -> None:
    theme = canvas.theme
    # Beside the dealer's cards, on the side that the tray leaves free.
    left = STAGE.centerx + (236 if layout.left_panel else -258 - WIDTH)
    rise = next_rise(view)
    rect = FRect(
        left, layout.bounds.top + 62, WIDTH, 46 + ROW_HEIGHT * len(summary.placings) + 28 * bool(rise)
    )
    canvas.plaque(rect)
    if rise:
        canvas.hairline(rect.x + 16, rect.right - 16, rect.bottom - 35)
        canvas.text(rise, (rect.centerx, rect.bottom - 19), text.sans(15), theme.gold, "centre", WIDTH - 24)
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


def paint_needs(canvas: Canvas, layout: Layout, outlooks: list[Outlook], bettor: int | None) -> None:
    """Paint what each person needs from the last round, between the standings and the chips."""
    theme = canvas.theme
    rect = FRect(0, 0, NEEDS_WIDTH, 50 + NEED_HEIGHT * len(outlooks))
    rect.midbottom = STAGE.centerx, layout.rim.y_at(STAGE.centerx) - 276
    canvas.plaque(rect, "lit")
    canvas.heading(tr("How each can win the match"), (rect.centerx, rect.y + 22), "centre")
    for row, outlook in enumerate(outlooks):
        x, y = rect.x + 40, rect.y + 52 + NEED_HEIGHT * row
        is_betting = outlook.person.place == bettor
        ink = theme.gold if is_betting else None
        if is_betting:
            canvas.suit("d", 12, theme.gold, (x - 17, y))
        canvas.text(outlook.person.name, (x, y), text.bold(18), ink, width=NAME_WIDTH - 12)
        x += NAME_WIDTH
        canvas.text(need_line(outlook), (x, y), text.sans(18), ink, width=rect.right - x - 20)


def paint_pot(canvas: Canvas, layout: Layout, pot: int) -> None:
    rect = FRect(0, 0, 230, 56)
    rect.center = layout.banner[0], layout.banner[1] + 8
    canvas.plaque(rect, "lit")
    draw_chips(canvas, pot, (rect.x + 42, rect.centery), 42)
    words, at = tr("Pot {amount}", amount=dollars(pot)), (rect.centerx + 28, rect.centery)
    canvas.text(words, at, text.serif(28), canvas.theme.gold, "centre", rect.w - 90)
