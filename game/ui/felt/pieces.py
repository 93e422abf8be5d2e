"""Cards and chips on their way from one place to another."""

import math
from dataclasses import dataclass, field

from pygame import Surface

from game.engine.cards import HIDDEN, Card
from game.modes.night.content import Mark
from game.ui.draw.art import cards, chips, shapes
from game.ui.draw.art.marks import marked_card
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import Span, between, ease_in_out, ease_out, hump
from game.ui.draw.viewport import Viewport
from game.ui.felt.layout import Pose

CHIP_WIDTH = 56


@dataclass
class CardPiece:
    card: Card
    start: Pose
    end: Pose
    travel: Span = field(default_factory=Span)
    arc: float = 0  # How far the flight bows sideways.
    swerve: float = 0  # How far a swap bows to the right of its way, so that two cards pass each other.
    was: Card = HIDDEN  # What showed before the flip.
    flip: Span = field(default_factory=Span)
    peek: Span = field(default_factory=Span)
    lift: Span = field(default_factory=Span)  # It rises into the light for a slow turn.
    glimpse: Card | None = None  # What a crooked dealer sees under its corner, while it is face down.

    def pose(self, now: float) -> Pose:
        if now >= self.travel.end:
            return self.end
        share = (ease_in_out if self.swerve else ease_out)(self.travel.share(now))
        x, y, height, angle = (between(*ends, share) for ends in zip(self.start, self.end, strict=True))
        heading, bow = math.atan2(self.end.y - self.start.y, self.end.x - self.start.x), hump(share)
        x -= self.swerve * math.sin(heading) * bow
        y += (self.swerve * math.cos(heading) + self.arc) * bow
        return Pose(x, y, height, angle)

    def move(self, end: Pose, span: Span) -> None:
        self.start, self.end, self.travel = self.pose(span.start), end, span
        self.arc = self.swerve = 0

    def turn(self, card: Card, span: Span) -> None:
        if card != self.card:
            self.was, self.card, self.flip = self.card, card, span

    def is_still(self, now: float) -> bool:
        return now >= max(self.travel.end, self.flip.end, self.peek.end, self.lift.end)

    def in_flight(self, now: float) -> bool:
        return bool(self.arc or self.swerve) and now < self.travel.end

    def draw(
        self,
        canvas: Canvas,
        now: float,
        dimmed: bool = False,
        shake: float = 0,
        alpha: float = 1,
        mark: Mark | None = None,
    ) -> None:
        viewport, pose, turned = canvas.viewport, self.pose(now), self.flip.share(now)
        lifted = hump(self.lift.share(now))
        if self.lift.running(now) and abs(pose.angle - self.end.angle) < 3:
            size = round(self.end.height * cards.ASPECT), round(self.end.height)
            halo = shapes.glow(
                viewport, *(size[::-1] if self.end.angle > 45 else size), canvas.theme.gold, 60
            )
            canvas.put(halo, (pose.x, pose.y), alpha=lifted)
        if self.peek.running(now):
            bent = cards.with_lifted_corner(viewport, pose.height, hump(self.peek.share(now)))
            sprite = cards.moving(bent, 1, pose.angle, 1)
        elif self.glimpse and self.card == HIDDEN and self.is_still(now):
            sprite = cards.glimpsed(viewport, self.glimpse, self.end.height, self.end.angle)
        elif turned == 1 and pose.height == self.end.height and abs(pose.angle - self.end.angle) < 3:
            sprite = _sprite(viewport, self.card, mark, self.end.height, self.end.angle, dimmed)
        else:
            card, mark = (self.card, mark) if turned >= 0.5 else (self.was, None)
            upright = _sprite(viewport, card, mark, self.end.height)
            zoom = pose.height / self.end.height * (1 + 0.1 * hump(turned) + 0.12 * lifted)
            sprite = cards.moving(upright, zoom, pose.angle, max(0.04, abs(1 - 2 * ease_in_out(turned))))
        canvas.put(sprite, (pose.x + shake, pose.y), alpha=alpha)


def _sprite(
    viewport: Viewport, card: Card, mark: Mark | None, height: float, angle: float = 0, dimmed: bool = False
) -> Surface:
    if mark:
        return marked_card(viewport, card, height, mark, angle, dimmed)
    return cards.resting(viewport, card, height, angle, dimmed)


@dataclass(frozen=True)
class ChipFlight:
    amount: int
    start: Point
    end: Point
    span: Span

    def draw(self, canvas: Canvas, now: float) -> None:
        if self.span.running(now):
            share = ease_in_out(self.span.share(now))
            x, y = (between(*ends, share) for ends in zip(self.start, self.end, strict=True))
            draw_chips(canvas, self.amount, (x, y - 26 * hump(share)))


def draw_chips(canvas: Canvas, amount: int, at: Point, width: float = CHIP_WIDTH, alpha: float = 1) -> None:
    if amount > 0:
        canvas.put(chips.stack(canvas.viewport, chips.change_for(amount, 5), width), at, alpha=alpha)


def draw_purse(canvas: Canvas, amount: int, places: list[Point]) -> None:
    for pile, at in zip(chips.piles_for(amount, len(places)), places, strict=False):
        canvas.put(chips.stack(canvas.viewport, pile, 42), at)
