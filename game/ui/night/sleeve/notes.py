"""What is said before a choice: a swap's preview, the sleeve's strength, and that the book is wrong."""

from pygame import FRect

from game.engine.cards import Card
from game.i18n import tr
from game.modes.night.preview import Preview
from game.text import night_sleeve
from game.ui.draw import text
from game.ui.draw.art import cards, shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import BAD, GOOD
from game.ui.felt.layout import Layout
from game.ui.runs.cuff import LILAC, VELVET

_PREVIEW_HEIGHT = 88
_WIDEST_PREVIEW = 900
_BOOK_INK = "#9fd4ff"


def beside_the_bet(layout: Layout) -> FRect:
    """Over the bar's left end, where the bet is set."""
    bar = layout.action_bar
    return FRect(bar.x + 8, bar.top - 71, 258, 62)


def paint_preview(canvas: Canvas, layout: Layout, preview: Preview, given_up: Card, dealers: bool) -> None:
    """Paint the new total, then the charms that change if any do, then the card that the sleeve gets."""
    theme, busts, style = canvas.theme, preview.total > 21, text.bold(17)
    caption, total = night_sleeve.new_total(preview, dealers)
    gained, lost = night_sleeve.changes(preview)
    lines = [(words, ink) for words, ink in ((gained, GOOD), (lost, BAD)) if words]
    left = 56 + max(canvas.measure(total, text.serif(38)), canvas.measure(caption, text.sans(16)))
    right = 196
    wanted = max((canvas.measure(words, style) + 40 for words, _ in lines), default=0)
    # The width goes in steps, so that few plates have to be painted.
    rect = layout.notice(
        min(_WIDEST_PREVIEW, 20 * round((left + wanted + right) / 20 + 0.5)), _PREVIEW_HEIGHT
    )
    y, divide = rect.centery, rect.right - right
    canvas.put(
        shapes.glow(canvas.viewport, round(rect.w), round(rect.h), BAD if busts else VELVET[0]), rect.center
    )
    canvas.plaque(rect, "lit")
    canvas.text(caption, (rect.x + left / 2, y - 22), text.sans(16), BAD if busts else theme.muted, "centre")
    canvas.text(total, (rect.x + left / 2, y + 12), text.serif(38), BAD if busts else None, "centre")
    for row, (words, ink) in enumerate(lines):
        at = rect.x + left + 18, y + 28 * (row - (len(lines) - 1) / 2)
        canvas.text(words, at, style, ink, width=divide - at[0] - 14)
    for x in (rect.x + left, divide) if lines else (divide,):
        canvas.fill(FRect(x, y - 28, 1, 56), theme.rule)
    canvas.put(cards.token(canvas.viewport, given_up), (divide + 40, y))
    words = tr("goes up your sleeve")
    canvas.level_paragraph(words, (divide + 72, y), 108, text.sans(16), LILAC)


def paint_strength(canvas: Canvas, layout: Layout, edge: float, swaps: int) -> None:
    rect, theme = beside_the_bet(layout), canvas.theme
    level, word = night_sleeve.strength(edge)
    caption = tr("Next hand, with a swap") if swaps else tr("Next hand, with no swap")
    canvas.plaque(rect)
    canvas.text(caption, (rect.x + 18, rect.y + 18), text.sans(15), theme.muted, width=rect.w - 36)
    ink = GOOD if level >= night_sleeve.WORTH_A_RAISE else None
    canvas.text(word, (rect.x + 18, rect.y + 42), text.serif(23), ink, width=rect.w - 96)
    for bar in range(len(night_sleeve.EDGES) - 1):
        height = 7 + 5 * bar
        place = FRect(rect.right - 68 + 13 * bar, rect.bottom - 11 - height, 9, height)
        canvas.fill(place, (ink or LILAC) if bar < level - 1 else theme.rule, 2)


def paint_book_is_wrong(canvas: Canvas, rect: FRect, offer: str) -> None:
    """`offer` says what a read would pay, or is empty if none can be made."""
    canvas.put(shapes.glow(canvas.viewport, round(rect.w), round(rect.h), _BOOK_INK), rect.center, alpha=0.5)
    canvas.plaque(rect, "lit")
    x, y, width = rect.centerx, rect.centery, rect.w - 30
    canvas.text(
        tr("The book is wrong here"), (x, y - 13 * bool(offer)), text.serif(27), _BOOK_INK, "centre", width
    )
    if offer:
        canvas.text(offer, (x, y + 18), text.sans(16), None, "centre", width)
