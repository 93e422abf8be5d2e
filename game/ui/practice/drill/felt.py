"""The cards of a drill: a hand dealt as at a table, or cards flashed to be counted."""

from collections.abc import Sequence

from msgspec import structs
from pygame import FRect

from game.engine.cards import HIDDEN, Card
from game.engine.enums import HoleCard
from game.engine.rules import Rules
from game.engine.view import View, empty_table
from game.modes.drills.questions import count_of
from game.strategy.systems import System
from game.text import lettering
from game.text.figures import signed
from game.ui.draw import text
from game.ui.draw.art import backdrops, cards, furniture
from game.ui.draw.canvas import Canvas
from game.ui.draw.viewport import STAGE
from game.ui.felt import painter
from game.ui.felt.layout import Layout, Pose
from game.ui.felt.pieces import CardPiece
from game.ui.felt.tabletop import CARD_SECONDS, STORED_HEIGHT, Tabletop

RATE = 1.9  # The cards move this much faster than at a table, so that nobody waits for them.
_FLASHED_HEIGHT, _REVIEWED_HEIGHT = 250, 150
_REVIEW_WIDTH = 860
_MANY = 16  # Cards under review, whose tags must be narrower.


class DrillFelt:
    """Its clock is the tabletop's."""

    def __init__(self, rules: Rules, bounds: FRect) -> None:
        self._bare = empty_table(rules)
        self.tabletop = Tabletop(self._bare, bounds)
        self._loose: list[CardPiece] = []  # Cards that are in nobody's hand.
        self._tagged_by: System | None = None

    @property
    def layout(self) -> Layout:
        return self.tabletop.layout

    def clear(self) -> None:
        tabletop = self.tabletop
        tabletop.place(self._bare)
        tabletop.show(self._bare)
        x, y = self.layout.tray
        for piece in self._loose:
            piece.move(piece.end._replace(x=x, y=y), tabletop.span(CARD_SECONDS))
        tabletop.swept += self._loose
        self._loose, self._tagged_by = [], None

    def deal(self, view: View, *, hide_totals: bool) -> None:
        self.clear()
        view = structs.replace(view, hides_totals=hide_totals)
        if view.rules.hole_card is HoleCard.PEEK:
            dealer = structs.replace(view.dealer, cards=(*view.dealer.cards, HIDDEN))
            view = structs.replace(view, dealer=dealer)
        self.tabletop.place(view)
        self.tabletop.show(view)

    def flash(self, group: Sequence[Card]) -> None:
        """They come face up, to be read for as long as they are there."""
        self._lay_out(group, _FLASHED_HEIGHT, _FLASHED_HEIGHT * cards.ASPECT + 14, 60)

    def review(self, counted: Sequence[Card], system: System) -> None:
        """Spread the cards below the correction, each over what it counts."""
        step = min(_REVIEWED_HEIGHT * cards.ASPECT + 10, (_REVIEW_WIDTH - 110) / len(counted))
        self._lay_out(counted, _REVIEWED_HEIGHT, step, 190)
        self._tagged_by = system

    def rearrange(self, bounds: FRect) -> None:
        before = self.layout.banner[1]
        self.tabletop.rearrange(bounds, left_panel=False)
        for piece in self._loose:
            piece.end = piece.end._replace(y=piece.end.y + self.layout.banner[1] - before)

    def paint_table(self, canvas: Canvas, with_lettering: bool, with_dish: bool, dealt: int | None) -> None:
        """`dealt` is how many cards have left the shoe, where a drill goes through one."""
        viewport, layout, view = canvas.viewport, self.layout, self.tabletop.view
        canvas.put(backdrops.table(viewport, layout.rim), canvas.bounds.center)
        if dealt is None:
            canvas.put(furniture.shoe(viewport, furniture.SHOE_CARDS), layout.shoe)
            if with_dish:
                canvas.put(furniture.dish(viewport, used=True), layout.tray)
        else:
            left = view.rules.decks * len(view.rules.deck) - dealt
            painter.paint_shoe_and_tray(
                canvas, layout, structs.replace(view, cards_left=left, discarded=dealt)
            )
        if with_lettering:
            headline, small_print = lettering.headline(view.rules).upper(), lettering.small_print(view)
            zoom = 0.78 if layout.crowded else 1.0
            canvas.put(furniture.banner(viewport, headline, small_print, zoom), layout.banner)

    def paint_cards(self, canvas: Canvas, now: float) -> None:
        painter.paint_hands(canvas, self.tabletop, now)
        for piece in self._loose:
            piece.draw(canvas, now)
            if self._tagged_by and now >= piece.travel.end:
                tag, pose = count_of([piece.card], self._tagged_by), piece.end
                at = pose.x - pose.height * 0.17, pose.y + pose.height / 2 + 24
                canvas.pill(48 if len(self._loose) < _MANY else 38, 32, False, at)
                canvas.text(signed(tag, "d"), at, text.serif(22), canvas.theme.of_gain(tag), "centre")

    def _lay_out(self, row: Sequence[Card], height: float, step: float, below_banner: float) -> None:
        self.clear()
        shoe = Pose(*self.layout.shoe, STORED_HEIGHT, 40)
        for place, card in enumerate(row):
            x = STAGE.centerx + step * (place - (len(row) - 1) / 2)
            end = Pose(x, self.layout.banner[1] + below_banner, height)
            self._loose.append(CardPiece(card, shoe, end, self.tabletop.span(CARD_SECONDS * 0.75)))
