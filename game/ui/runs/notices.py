"""What a run's table lays over the felt: how a room or a shift ended, and where a lesson points."""

from pygame import FRect

from game.text.outcome import Outcome
from game.ui.draw import text
from game.ui.draw.art import shapes, titles
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import overshoot
from game.ui.draw.theme import BAD
from game.ui.felt.layout import Layout

FAILURE_COLOUR = "#8f1d2e"
POINTER_COLOUR = "#faf4e4"  # That of the tip's paper, since gold means the coach's advice.


def paint_outcome(canvas: Canvas, layout: Layout, outcome: Outcome, share: float) -> None:
    cleared, title, details = outcome
    rect, alpha = layout.notice(700, 108).move(0, 30 * (1 - overshoot(share))), 3 * share
    x, width, lines = rect.centerx, rect.w - 50, [line for line in details if line]
    canvas.put(
        shapes.glow(canvas.viewport, round(rect.w), 108, canvas.theme.gold if cleared else FAILURE_COLOUR),
        rect.center,
        alpha=share,
    )
    canvas.plaque(rect, "lit", alpha)
    at = x, rect.y + (33 if len(lines) > 1 else 40)
    title, style = text.fit(canvas.viewport, title.upper(), text.serif(38, 3), width)
    if cleared:
        canvas.put(titles.gilded(canvas.viewport, title, style.size, 3), at, alpha=alpha)
    else:
        canvas.text(title, at, style, BAD, "centre", alpha=alpha)
    for row, line in enumerate(lines):
        y = rect.y + (67 if len(lines) > 1 else 80) + 21 * row
        canvas.text(line, (x, y), text.sans(17), None, "centre", width, alpha)


def paint_pointer(canvas: Canvas, rect: FRect) -> None:
    """Outline what a lesson speaks of."""
    for grown in (6, 8):
        width, height = round(rect.w) + grown, round(rect.h) + grown
        canvas.put(shapes.outline(canvas.viewport, width, height, POINTER_COLOUR), rect.center)
