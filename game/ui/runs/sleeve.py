"""A run's sleeve as far as the screen has told it: its card, its cuff, and the sparkle of a swap."""

from functools import partial
from random import Random

from msgspec import Struct

from game.engine.cards import Card
from game.ui.draw.art import shapes
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import Span
from game.ui.draw.theme import IVORY
from game.ui.felt import painter
from game.ui.felt.layout import Pose, Slot
from game.ui.felt.pieces import CardPiece
from game.ui.felt.table_view import TableView
from game.ui.felt.tabletop import CARD_SECONDS, SWAP_SECONDS, SWERVE
from game.ui.runs import cuff
from game.ui.runs.cuff import LILAC

NUDGE_SECONDS = 0.12
SPARK_SECONDS = 0.35
_SPARKS = 12


class Sleeve:
    """Its card lies on the tabletop, where the director can swap it."""

    def __init__(self, table: TableView, card: Card, swaps: int, allowed: int) -> None:
        self._table, self._tabletop, self._director = table, table.tabletop, table.director
        self._tabletop.on_swap = self._swapped
        self.put(card, swaps, allowed)

    def put(self, card: Card, swaps: int, allowed: int) -> None:
        """Show it so, with no motion."""
        pose = cuff.card_pose(self._table.layout, cuff.PEEPING)
        self._tabletop.sleeve = CardPiece(card, pose, pose)
        self.swaps, self._allowed = swaps, allowed

    def change(self, card: Card, swaps: int, allowed: int) -> None:
        """Catch up with whatever has changed it, other than a swap."""
        if card != self.piece.card:
            self._replace(card)
        self.swaps, self._allowed = swaps, allowed

    @property
    def piece(self) -> CardPiece:
        assert self._tabletop.sleeve is not None
        return self._tabletop.sleeve

    @property
    def is_swapping(self) -> bool:
        return bool(self.piece.swerve) and self.piece.travel.running(self._tabletop.now)

    def rearrange(self) -> None:
        self.piece.end = cuff.card_pose(self._table.layout, cuff.PEEPING)

    def offer(self, is_wanted: bool) -> None:
        """Ease the card out of the cuff, or back."""
        self._nudge(self.piece, cuff.card_pose(self._table.layout, cuff.READY if is_wanted else cuff.PEEPING))

    def _nudge(self, piece: CardPiece, pose: Pose) -> None:
        if piece.end != pose:
            piece.move(pose, self._tabletop.span(NUDGE_SECONDS))

    def paint(self, canvas: Canvas, now: float) -> None:
        painter.paint_card(canvas, self._tabletop, self.piece, now)
        arm = partial(cuff.paint, layout=self._table.layout, swaps=self.swaps, allowed=self._allowed)
        canvas.once(("cuff", self.swaps), arm)

    def _swapped(self, slot: Slot) -> None:
        """The cards have just set off."""
        tabletop = self._tabletop
        self.swaps -= 1
        self.piece.end = cuff.card_pose(self._table.layout, cuff.PEEPING)
        if self._director.flourishes:
            for piece in (self.piece, tabletop.cards[slot]):
                tabletop.effects.append(Trail.behind(piece, tabletop.span(SWAP_SECONDS + SPARK_SECONDS)))
        self._director.burst(cuff.button_place(self._table.layout, self.swaps, self._allowed), 5, 46)

    def _replace(self, card: Card) -> None:
        """The old card goes to the tray, and the new one slides out of the cuff."""
        tabletop, layout, old = self._tabletop, self._table.layout, self.piece
        x, y = layout.tray
        old.move(old.end._replace(x=x, y=y), tabletop.span(2.5 * CARD_SECONDS))
        old.swerve = 3 * SWERVE  # Round the player's cards.
        tabletop.swept.append(old)
        poses = cuff.card_pose(layout, cuff.TUCKED), cuff.card_pose(layout, cuff.PEEPING)
        tabletop.sleeve = CardPiece(card, *poses, tabletop.span(CARD_SECONDS, CARD_SECONDS))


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
