"""Glass as it breaks."""

import math
from random import Random

from msgspec import Struct
from pygame import Surface

from game.ui.draw.art import cards, shapes, svg
from game.ui.draw.art.marks import GLASS
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span, ease_out
from game.ui.draw.viewport import Viewport, cached
from game.ui.felt.layout import Pose

_SHARDS = 26
_TURNS = 12  # The angles at which a shard is painted.


class Shards(Struct, frozen=True):
    """The glass of one card, bursting off it and falling."""

    pose: Pose
    span: Span

    def draw(self, canvas: Canvas, now: float) -> None:
        share, (x, y, height, _) = self.span.share(now), self.pose
        width = height * cards.ASPECT
        flash = shapes.glow(canvas.viewport, round(width), round(height), GLASS[0], 40)
        canvas.put(flash, (x, y), alpha=1 - 6 * share)
        scatter = Random(round(x)).uniform
        for shard in range(_SHARDS):
            across, down = scatter(-0.5, 0.5), scatter(-0.5, 0.5)
            thrown = 0.9 + scatter(0.6, 2) * ease_out(share)
            turn = int(shard + scatter(-14, 14) * share) % _TURNS
            at = x + across * width * thrown, y + down * height * math.sqrt(thrown) + 240 * share * share
            canvas.put(_shard(canvas.viewport, 26 + 12 * (shard % 3), turn), at, alpha=2.4 * (1 - share))


@cached
def _shard(viewport: Viewport, size: int, turn: int) -> Surface:
    middle, angle = size / 2, 360 * turn / _TURNS
    tips = ((0.96, 0), (0.55, 115), (0.8, 205))
    shape = svg.polygon(svg.polar(middle, middle, middle * reach, angle + tip) for reach, tip in tips)
    fill = svg.gradient("glass", *GLASS, across=100)
    return svg.paint(viewport, size, size, fill, svg.path(shape, "url(#glass)", GLASS[0], 1.3, 0.9))
