"""The menu's fan of cards."""

import math

from game.engine.cards import HIDDEN
from game.ui.draw.art import svg
from game.ui.draw.canvas import Canvas

X = 1096


def paint(canvas: Canvas) -> None:
    for angle in (-32, 32, -16, 16, 0):
        canvas.card(HIDDEN, 280, -angle, svg.polar(X, 690, 378, angle))
    for place, (card, angle) in enumerate((("Jc", -21), ("Qh", -7), ("Kd", 7), ("As", 21))):
        sway = 4 * canvas.ambience * math.sin(1.7 * canvas.now + place)
        canvas.card(card, 346, -angle, svg.polar(X, 1150, 662 + sway, angle))
