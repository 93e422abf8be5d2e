"""Small pieces that a run's screens away from the table paint."""

from pygame import FRect

from game.i18n import tr
from game.ui.draw import text
from game.ui.draw.art import titles
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Theme, mix
from game.ui.draw.viewport import STAGE


def paint_title(canvas: Canvas, words: str, y: float, size: float = 52, alpha: float = 1.0) -> None:
    canvas.put(titles.gilded(canvas.viewport, words.upper(), size, 5), (STAGE.centerx, y), alpha=alpha)


def paint_frame(canvas: Canvas, rect: FRect, heading: str) -> None:
    canvas.plaque(rect)
    canvas.text(heading.upper(), (rect.x + 24, rect.y + 29), text.HEADING, canvas.theme.brass[1], width=200)


def par_colour(theme: Theme) -> str:
    return mix(theme.muted, theme.panel[1], 0.45)


def paint_key(canvas: Canvas, rect: FRect) -> None:
    """Say in a frame's corner which bars are the player's, and which are par's."""
    theme = canvas.theme
    right = rect.right - 24
    for words, colour in ((tr("Par"), par_colour(theme)), (tr("You"), theme.brass[1])):
        taken = canvas.text(words, (right, rect.y + 29), text.sans(16), theme.muted, "right", 70)
        canvas.fill(FRect(taken.x - 18, rect.y + 23, 12, 12), colour)
        right = taken.x - 34
