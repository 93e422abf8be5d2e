"""The faces of a hustle's guests, and the pit boss.

A guest's file has no eyes, brows or mouth. Those are in the expressions, which all guests share. They are
painted with the gradients `lids`, `iris`, `brows`, `lashes` and `lips`, which each guest defines.
"""

from pygame import Surface

from game.modes.hustle.guests import Mood
from game.ui.draw.art import svg
from game.ui.draw.viewport import Viewport, cached

FIGURE_WIDE, FIGURE_TALL = 160, 400
_PLACE_OF_EXPRESSION = "<!-- expression -->"


@cached
def face(viewport: Viewport, id: str, mood: Mood, size: float) -> Surface:
    """Paint a round portrait, whose frame also tells the mood. One who has gone leaves an empty chair."""
    if mood is Mood.GONE:
        body = svg.art("guests/empty-chair")
    else:
        body = svg.art(f"guests/{id}").replace(_PLACE_OF_EXPRESSION, svg.art(f"guests/expressions/{mood}"))
        body += svg.art(f"guests/frames/{mood}")
    return svg.rasterise(body, 100, 100, viewport.scale * size / 100)


@cached
def pit_boss(viewport: Viewport, size: float) -> Surface:
    return svg.rasterise(svg.art("pit-boss"), 100, 100, viewport.scale * size / 100)


@cached
def pit_boss_figure(viewport: Viewport, height: float) -> Surface:
    """Paint him standing, from the front. He fades into the dark below the knees."""
    scale = viewport.scale * height / FIGURE_TALL
    return svg.rasterise(svg.art("pit-boss-figure"), FIGURE_WIDE, FIGURE_TALL, scale)
