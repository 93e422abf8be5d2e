"""A table's rules as a bulleted list."""

from pygame import FRect

from game.engine.rules import Rules
from game.text.rules import describe_rules
from game.ui.draw import text
from game.ui.draw.canvas import Canvas


def paint_rule_list(canvas: Canvas, area: FRect, rules: Rules) -> float:
    """Paint the list, closed up to fit the area if it is long, and return where it ends."""
    phrases = describe_rules(rules)
    step = min(31, area.h / len(phrases))
    style = text.sans(19 if step > 24 else 15)
    for place, phrase in enumerate(phrases):
        y = area.y + step * (place + 0.5)
        canvas.suit("d", 10, canvas.theme.brass[1], (area.x + 5, y))
        canvas.text(phrase, (area.x + 22, y), style, width=area.w - 22)
    return area.y + step * len(phrases)
