"""The emblems of charms, perks and achievements, lives, and the rays that shine behind them."""

from pygame import Surface

from game.ui.draw.art import svg
from game.ui.draw.viewport import Viewport, cached

RAYS = 20


@cached
def charm(viewport: Viewport, id: str, size: float) -> Surface:
    return _emblem(viewport, f"charms/{id}", size)


@cached
def perk(viewport: Viewport, id: str, size: float) -> Surface:
    return _emblem(viewport, f"perks/{id}", size)


@cached
def achievement(viewport: Viewport, key: str, size: float) -> Surface:
    return _emblem(viewport, f"achievements/{key}", size)


@cached
def portrait(viewport: Viewport, id: str, size: float) -> Surface:
    """Paint a character or a boss."""
    return _emblem(viewport, f"portraits/{id}", size)


@cached
def work(viewport: Viewport, kind: str, size: float) -> Surface:
    """Paint a kind of deck work, or `polish`."""
    return _emblem(viewport, f"work/{kind}", size)


@cached
def life(viewport: Viewport, size: float) -> Surface:
    return _emblem(viewport, "life", size)


@cached
def socket(viewport: Viewport, size: float) -> Surface:
    """Paint the empty place of a charm."""
    hole = svg.path(svg.ellipse(50, 50, 47, 47), "#000000", opacity=0.45)
    rim = svg.path(svg.ellipse(50, 50, 47, 47), stroke=viewport.theme.rule, width=2)
    return svg.rasterise(hole + rim, 100, 100, viewport.scale * size / 100)


@cached
def sunburst(viewport: Viewport, size: float, colour: str, strength: float = 0.5) -> Surface:
    """Paint rays that fade towards the rim. `strength` is their opacity at the middle."""
    stops = f'<stop offset="0.2" stop-color="{colour}" stop-opacity="{strength}"/>'
    stops += f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/>'
    fade = f'<defs><radialGradient id="fade" cx="50%" cy="50%" r="50%">{stops}</radialGradient></defs>'
    half = 90 / RAYS
    wedges = "".join(
        svg.polygon([(50, 50), svg.polar(50, 50, 50, angle - half), svg.polar(50, 50, 50, angle + half)])
        for angle in range(0, 360, 360 // RAYS)
    )
    return svg.rasterise(fade + svg.path(wedges, "url(#fade)"), 100, 100, viewport.scale * size / 100)


def _emblem(viewport: Viewport, name: str, size: float) -> Surface:
    return svg.rasterise(svg.art(name), 100, 100, viewport.scale * size / 100)
