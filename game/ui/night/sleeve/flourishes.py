"""The sparkle behind a swapped card, and glass as it breaks."""

import math
from random import Random

from msgspec import Struct
from pygame import Surface

from game.ui.draw.art import cards, shapes, svg
from game.ui.draw.art.marks import GLASS
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import Span, ease_out
from game.ui.draw.theme import IVORY
from game.ui.draw.viewport import Viewport, cached
from game.ui.felt.layout import Pose
from game.ui.felt.pieces import CardPiece
from game.ui.night.sleeve.cuff import LILAC

SPARK_SECONDS = 0.35
_SPARKS = 12
_SHARDS = 26
_TURNS = 12  # The angles at which a shard is painted.


class Trail(Struct, frozen=True):
    """Sparks that wink out along the way that a card has flown."""

    sparks: tuple[tuple[float, Point], ...]  # When each is dropped, and where.
    span: Span

    @classmethod
    def behind(cls, piece: CardPiece, span: Span) -> "Trail":
        flight, scatter = piece.travel, Random(piece.card).uniform
        sparks = []
        for spark in range(_SPARKS):
            when = flight.start + flight.seconds * (0.1 + 0.65 * spark / _SPARKS)
            x, y, *_ = piece.pose(when)
            sparks.append((when + flight.seconds / 5, (x + scatter(-30, 30), y + scatter(-30, 30))))
        return cls(tuple(sparks), span)

    def draw(self, canvas: Canvas, now: float) -> None:
        for order, (when, (x, y)) in enumerate(self.sparks):
            if 0 <= (age := (now - when) / SPARK_SECONDS) < 1:
                spark = shapes.icon(canvas.viewport, "spark", 14 + 8 * (order % 3), (LILAC, IVORY)[order % 2])
                canvas.put(spark, (x, y + 22 * age * age), alpha=1.6 * (1 - age))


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
