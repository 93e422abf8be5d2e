"""The city outside, from the dead of night to sunrise. It is drawn afresh, so it keeps no large picture."""

from random import Random

from pygame import FRect, Surface

from game.ui.draw.art import emblems, shapes, svg
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import between, clamp
from game.ui.draw.theme import IVORY, mix
from game.ui.draw.viewport import STAGE, Viewport, cached

# From overhead down to the horizon.
_NIGHT = ("#04060f", "#070b1d", "#0c132e", "#161d42", "#2a2850")
_DAWN = ("#141a48", "#33266a", "#7a2f68", "#dd6048", "#ffc877")
_GROUND = "#0b0912"
_DISTANCE = "#241a3a"
_SUN = "#fff0bd"
_BAND = 3
_SKYLINE = 210
_STARS = 70


def paint(canvas: Canvas, horizon: float, dawn: float, lamps: float) -> None:
    """Fill the window. `dawn` is how far the sun has risen, and `lamps` the share of windows still lit."""
    viewport, bounds = canvas.viewport, canvas.bounds
    stops = [mix(night, day, dawn) for night, day in zip(_NIGHT, _DAWN, strict=True)]
    for y in range(int(bounds.top) - 1, int(horizon), _BAND):
        stop, share = divmod(clamp(y / horizon, 0, 0.999) * (len(stops) - 1), 1)
        canvas.fill(FRect(bounds.x, y, bounds.w, _BAND), mix(stops[int(stop)], stops[int(stop) + 1], share))

    random = Random(0).random
    for star in range(_STARS):
        at = bounds.x + random() * bounds.w, between(bounds.top, horizon - 140, random())
        # The middle of the sky is left clear for words.
        if abs(at[0] - STAGE.centerx) > 380:
            sprite = shapes.icon(viewport, "spark", 5 + 3 * (star % 3), IVORY)
            canvas.put(sprite, at, alpha=(0.35 + 0.15 * (star % 4)) * (1 - dawn * (0.6 + at[1] / 300)))
    if dawn:
        sun = STAGE.centerx, horizon + between(130, 8, dawn)
        canvas.put(
            _upper_half(emblems.sunburst(viewport, 840, _SUN, 0.42)), (sun[0], sun[1] - 210), alpha=dawn
        )
        canvas.put(_sun(viewport), sun)
    else:
        canvas.put(_moon(viewport), (STAGE.right - 120, 128))

    canvas.fill(FRect(bounds.x, horizon, bounds.w, bounds.bottom - horizon + 1), _GROUND)
    canvas.put(_skyline(viewport), (bounds.centerx, horizon - _SKYLINE / 2 + 2))
    for tower in _towers(bounds):
        for window in _windows(tower):
            if random() < 0.3 * lamps:
                canvas.fill(window.move(bounds.x, horizon - _SKYLINE), "#e9bd66")


def _upper_half(sprite: Surface) -> Surface:
    return sprite.subsurface(0, 0, sprite.width, max(1, sprite.height // 2))


@cached
def _sun(viewport: Viewport) -> Surface:
    rings = (svg.path(svg.ellipse(160, 160, reach, reach), _SUN, opacity=0.13) for reach in (156, 136, 120))
    return svg.paint(viewport, 320, 320, *rings, svg.path(svg.ellipse(160, 160, 106, 106), _SUN))


@cached
def _moon(viewport: Viewport) -> Surface:
    rings = (svg.path(svg.ellipse(80, 80, reach, reach), IVORY, opacity=0.035) for reach in (78, 64, 52))
    crescent = svg.path("M88 41A40 40 0 1 0 116 97A33 33 0 0 1 88 41Z", "#f1e8cc")
    return svg.paint(viewport, 160, 160, *rings, crescent)


@cached
def _skyline(viewport: Viewport) -> Surface:
    far = near = ""
    for place, tower in enumerate(_towers(viewport.bounds)):
        x, y, width = tower.x, tower.y, tower.w
        far += f"M{x + width * 0.55} {_SKYLINE}V{y + 0.2 * tower.h - 14 * (place % 3)}h{width}V{_SKYLINE}Z"
        near += f"M{x} {_SKYLINE}V{y}h{width + 1}V{_SKYLINE}Z"
        if tower.h > 60 and place % 3:
            near += f"M{x + width * 0.16} {y + 1}v-11h{width * 0.16}v-10h{width * 0.36}v10h{width * 0.16}v11Z"
        if tower.h > 60 and place % 3 == 1:
            near += f"M{tower.centerx - 3} {y - 19}l3-24l3 24Z"
    layers = svg.path(far, _DISTANCE), svg.path(near, _GROUND)
    return svg.paint(viewport, viewport.bounds.w, _SKYLINE, *layers)


def _towers(bounds: FRect) -> list[FRect]:
    """Lay out the buildings on the skyline's strip, lowest in the middle where the sun comes up."""
    random, towers, x = Random(4).random, [], 0.0
    while x < bounds.w:
        width = 38 + 38 * random()
        aside = clamp((abs(x + width / 2 - bounds.w / 2) - 60) / 640)
        height = 14 + (20 + 130 * aside) * (0.35 + 0.65 * random())
        towers.append(FRect(x, _SKYLINE - height, width, height))
        x += width
    return towers


def _windows(tower: FRect) -> list[FRect]:
    columns, rows = int(tower.w // 13) - 1, int((tower.h - 10) // 16)
    left = tower.centerx - 13 * columns / 2 + 4
    return [
        FRect(left + 13 * column, tower.y + 10 + 16 * row, 5, 7)
        for column in range(columns)
        for row in range(rows)
    ]
