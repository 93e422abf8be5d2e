"""The corners: log, speech bubble, bank and count."""

from collections.abc import Sequence
from math import floor

from pygame import FRect

from game.engine.money import dollars
from game.engine.view import View
from game.i18n import tr
from game.strategy.counting import cards_to_come, running_count, true_count
from game.strategy.model import Pack
from game.strategy.systems import System
from game.text.systems import system_name
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOOD, INK, mix
from game.ui.felt.layout import Layout, Side
from game.ui.felt.pieces import draw_purse

LOG_HEIGHT = 124
BANK_HEIGHT = 112
VALUE_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")


def paint_log(canvas: Canvas, rect: FRect, lines: Sequence[str]) -> None:
    canvas.plaque(rect)
    canvas.heading(tr("Table log"), (rect.x + 18, rect.y + 25))
    style, width = text.sans(15), rect.w - 36
    rows = [
        (row, age)
        for age, line in enumerate(reversed(lines))
        for row in reversed(text.wrap(canvas.viewport, line, style, width))
    ]
    for place, (row, age) in enumerate(reversed(rows[:4])):
        canvas.text(row, (rect.x + 18, rect.y + 49 + 19 * place), style, canvas.theme.muted if age else GOOD)


def paint_bubble(
    canvas: Canvas,
    layout: Layout,
    speaker: str,
    words: str,
    face: int | None,
    lift: float = 0,
    side: Side = Side.LEFT,
) -> None:
    """Paint a bot's reason, a tip or the coach's aside."""
    style, width = text.sans(17), layout.corner(side, 0).w - 36
    rect = layout.corner(side, canvas.paragraph_height(words, width, style) + 58, lift)
    canvas.plaque(rect, "paper")
    if face:
        canvas.avatar(face, 40, (rect.x + 32, rect.y + 25))
    else:
        canvas.icon("star", 22, "#8a6629", (rect.x + 32, rect.y + 25))
    canvas.text(speaker, (rect.x + 58, rect.y + 25), text.serif(19), "#5c4214", width=width - 40)
    canvas.paragraph(words, (rect.x + 18, rect.y + 47), width, style, INK)


def paint_note(canvas: Canvas, layout: Layout, speaker: str, words: str) -> None:
    """Paint a tip or the coach's aside as a low strip across the middle of the felt."""
    style, width = text.sans(17), 470
    height = canvas.paragraph_height(words, width, style)
    rect = FRect(0, 0, width + 150, height + 22).move_to(center=layout.banner)
    canvas.plaque(rect, "paper")
    canvas.icon("star", 22, "#8a6629", (rect.x + 28, rect.centery))
    canvas.text(speaker, (rect.x + 48, rect.centery), text.serif(19), "#5c4214", width=74)
    canvas.paragraph(words, (rect.x + 132, rect.y + 11), width, style, INK)


def paint_bank(canvas: Canvas, rect: FRect, view: View) -> FRect:
    """Paint the dealer's bank, and return the place left for its amount."""
    theme = canvas.theme
    canvas.plaque(rect)
    canvas.heading(tr("House bank"), (rect.x + 18, rect.y + 25))
    net = view.house_net or view.dealer.net
    amount = dollars(net, signed=True)
    if view.house_net:
        change = tr("{amount} this round", amount=amount)
    else:
        change = tr("{amount} this game", amount=amount) if net else tr("Level so far")
    canvas.text(change, (rect.x + 18, rect.y + 89), text.sans(16), theme.of_gain(net), width=rect.w - 116)
    piles = [(rect.right + x, rect.y + y) for x, y in ((-76, 58), (-36, 64), (-60, 84))]
    draw_purse(canvas, view.dealer.bank, piles)
    return FRect(rect.x + 18, rect.y + 40, rect.w - 116, 34)


def paint_count(canvas: Canvas, rect: FRect, view: View, system: System) -> None:
    theme = canvas.theme
    canvas.plaque(rect)
    canvas.heading(tr("Fresh") if view.cut_card_out else tr("Unseen"), (rect.x + 16, rect.y + 23))
    if view.unseen is None:
        words = tr("An unlimited deck has no memory, so there is nothing to count.")
        canvas.paragraph(words, (rect.x + 16, rect.y + 46), rect.w - 32, text.sans(16), theme.muted)
        return
    title, running = system_name(system), f"{running_count(view, system):+d}".replace("-", "−")
    if system.is_balanced:
        # Rounded down as the indices are, so that +2.99 never passes for +3.
        true = f"{floor(true_count(view, system) * 10) / 10:+.1f}".replace("-", "−")
        counts = tr("{system}: {running} · True {true}", system=title, running=running, true=true)
    else:
        counts = tr("{system}: running {running}", system=title, running=running)
    canvas.text(counts, (rect.right - 16, rect.y + 23), text.bold(15), align="right", width=rect.w - 120)
    step = (rect.w - 24) / 10
    full = Pack.full(view.rules).counts
    for place, (name, count, at_first) in enumerate(zip(VALUE_NAMES, cards_to_come(view), full, strict=True)):
        x = rect.x + 12 + step * (place + 0.5)
        left = count / at_first if at_first else 0
        canvas.fill(FRect(x - 8, rect.y + 60, 16, 44), mix(theme.panel[0], theme.muted, 0.15), 2)
        canvas.fill(FRect(x - 8, rect.y + 104 - 44 * left, 16, 44 * left), theme.brass[1], 2)
        canvas.text(str(count), (x, rect.y + 48), text.sans(15), theme.muted, "centre", step)
        canvas.text(name, (x, rect.y + 118), text.serif(17), align="centre")
