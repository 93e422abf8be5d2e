"""What a control or a word means, shown beside it on hover or focus."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.draw import text
from game.ui.draw.art import shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import INK
from game.ui.widgets.base import Widget

WIDTH = 380
PADDING = 16
GAP = 8
TITLE_HEIGHT = 28
TITLE_COLOUR = "#5c4214"


@dataclass(eq=False)
class Term(Widget):
    """Something that the scene paints, and that can only be asked about. List it after the controls.

    The arrows reach it. The pointer only shows its explanation, and leaves the focus where it was.
    """

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        if focus:
            ring = shapes.ring(canvas.viewport, round(self.rect.w), round(self.rect.h))
            canvas.put(ring, self.rect.center, alpha=focus)

    def activate(self) -> None:
        return


def paint_explanation(canvas: Canvas, widget: Widget, beside: FRect, alpha: float) -> None:
    """Paint a widget's label and explanation, in which each line is a paragraph."""
    style, width = text.sans(16), WIDTH - 2 * PADDING
    paragraphs = widget.explanation.splitlines()
    lines = [line for each in paragraphs for line in text.wrap(canvas.viewport, each, style, width)]
    title_height = TITLE_HEIGHT if widget.label else 0
    rect = _place(beside, title_height + style.leading * len(lines) + 24, canvas.bounds.inflate(-GAP, -GAP))
    canvas.plaque(rect, "paper", alpha)
    x, y = rect.x + PADDING, rect.y + 12
    if widget.label:
        canvas.text(widget.label, (x, y + 12), text.serif(20), TITLE_COLOUR, width=width, alpha=alpha)
    for row, line in enumerate(lines):
        canvas.text(line, (x, y + title_height + style.leading * (row + 0.5)), style, INK, alpha=alpha)


def _place(beside: FRect, height: float, bounds: FRect) -> FRect:
    """Go above it or else below, but alongside a row of a side panel, whose other rows stay in sight."""
    rect = FRect(0, 0, WIDTH, height).move_to(center=beside.center)
    is_in_top_bar = beside.top < bounds.top + 40
    if not is_in_top_bar and beside.right < bounds.left + WIDTH:
        rect.left = beside.right + GAP
    elif not is_in_top_bar and beside.left > bounds.right - WIDTH:
        rect.right = beside.left - GAP
    elif beside.top - GAP - height > bounds.top:
        rect.bottom = beside.top - GAP
    else:
        rect.top = beside.bottom + GAP
    return rect.clamp(bounds)
