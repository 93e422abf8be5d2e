"""The menu's fan of cards and its chips. They are slow to paint, so the launch starts on them early."""

import math

from game.engine.cards import HIDDEN
from game.ui.art import chips, svg, titles
from game.ui.canvas import Canvas

X = 1096
# Each stack's chip value, its height in chips, its distance from X, and its y.
CHIP_STACKS = ((500, 5, -50, 772), (100, 8, 50, 764), (25, 3, 0, 822))


def paint(canvas: Canvas) -> None:
    canvas.put(titles.halo(canvas.viewport), (X, 172))
    for angle in (-32, 32, -16, 16, 0):
        canvas.card(HIDDEN, 280, -angle, svg.polar(X, 690, 378, angle))
    for place, (card, angle) in enumerate((("Jc", -21), ("Qh", -7), ("Kd", 7), ("As", 21))):
        sway = 4 * canvas.ambience * math.sin(1.7 * canvas.now + place)
        canvas.card(card, 346, -angle, svg.polar(X, 1150, 662 + sway, angle))
    for value, count, offset, y in CHIP_STACKS:
        canvas.put(chips.stack(canvas.viewport, (value,) * count, 88), (X + offset, y))
