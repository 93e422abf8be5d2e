"""Where the arrows, and a gamepad's stick, take the focus."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.ui.widgets.base import Widget

ARROWS = ("up", "down", "left", "right")


def neighbour(widgets: Sequence[Widget], current: Widget, arrow: str) -> Widget:
    """The nearest control that way; failing that, the next or the last in reading order."""
    step = 1 if arrow in ("down", "right") else -1
    others = [widget for widget in widgets if widget is not current]
    distances = {widget: _distance(current.rect, widget.rect, arrow) + widget.detour for widget in others}
    if current.uses_sideways or min(distances.values(), default=math.inf) == math.inf:
        return following(widgets, current, step)
    return min(distances, key=distances.__getitem__)


def following(widgets: Sequence[Widget], current: Widget, step: int) -> Widget:
    return widgets[(widgets.index(current) + step) % len(widgets)]


def _distance(start: FRect, end: FRect, arrow: str) -> float:
    gap = {
        "up": start.top - end.bottom,
        "down": end.top - start.bottom,
        "left": start.left - end.right,
        "right": end.left - start.right,
    }[arrow]
    if arrow in ("left", "right"):
        # Sideways stays on the row.
        return gap if gap > -1 and end.top < start.bottom and start.top < end.bottom else math.inf
    aside = max(0, end.left - start.right, start.left - end.right)
    return gap + 0.4 * aside + 0.05 * abs(end.centerx - start.centerx) if gap > -1 else math.inf
