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
PARAGRAPH_GAP = 6
TITLE_HEIGHT = 28
TITLE_COLOUR = "#5c4214"


@dataclass(eq=False)
class Term(Widget):
    """Something that the scene paints, and that can only be asked about. List it after the controls.

    The arrows reach it. The pointer only shows its explanation, and leaves the focus where it was.
    """

    detour = 240

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        if focus:
            ring = shapes.ring(canvas.viewport, round(self.rect.w), round(self.rect.h))
            canvas.put(ring, self.rect.center, alpha=focus)

    def activate(self) -> None:
        return


def paint_explanation(canvas: Canvas, widget: Widget, beside: FRect, alpha: float) -> None:
    """Paint a widget's label and explanation, in which each line is a paragraph."""
    style, width = text.sans(16), WIDTH - 2 * PADDING
    lines, depth = [], 12.0 + TITLE_HEIGHT * bool(widget.label)
    for paragraph in widget.explanation.splitlines():
        for line in text.wrap(canvas.viewport, paragraph, style, width):
            lines.append((line, depth + style.leading / 2))
            depth += style.leading
        depth += PARAGRAPH_GAP
    rect = _place(beside, depth + 12 - PARAGRAPH_GAP, canvas.bounds.inflate(-GAP, -GAP))
    canvas.plaque(rect, "paper", alpha)
    x = rect.x + PADDING
    canvas.text(widget.label, (x, rect.y + 24), text.serif(20), TITLE_COLOUR, width=width, alpha=alpha)
    for line, y in lines:
        canvas.text(line, (x, rect.y + y), style, INK, alpha=alpha)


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
