"""What is on the table as far as the screen has got. At rest it equals the engine's view."""

from collections.abc import Callable

from pygame import FRect

from game.engine.cards import HIDDEN, Card
from game.engine.enums import DEALER, Place
from game.engine.view import View
from game.modes.night.content import Mark
from game.ui.draw.art.furniture import SHOE_ANGLE
from game.ui.draw.canvas import Point
from game.ui.draw.motion import Span, Tween
from game.ui.felt.effects import Effect
from game.ui.felt.layout import Layout, Pose, Slot
from game.ui.felt.pieces import CardPiece, ChipFlight

CARD_SECONDS = 0.3
CHIP_SECONDS = 0.32
SWAP_SECONDS = 0.3  # Its sound snaps just before the cards are at rest.
SWERVE = 74
COUNT_SECONDS = 0.6
STORED_HEIGHT = 104  # Of a card in the shoe or the tray.


class Tabletop:
    """Cards head for their places in one view, while the numbers wait in `view` until they land."""

    def __init__(self, view: View, bounds: FRect, layout_type: type[Layout] = Layout) -> None:
        self.now = 0.0  # The table's own clock, which runs at the chosen speed.
        self._bounds, self._left_panel = bounds, False
        self._layout_type = layout_type
        self.shows_counts = True  # Of the cards in the shoe and the tray.
        # A run's, which it keeps up to date itself:
        self.gloom = 0.0  # How dark the room is, up to 1.
        self.sleeve: CardPiece | None = None
        self.on_swap: Callable[[Slot], None] = lambda slot: None
        self.marks: dict[str, Mark] = {}  # By rank.
        self.fading_marks: dict[str, tuple[Mark, Span]] = {}
        self.reset(view)

    def reset(self, view: View) -> None:
        """Put everything where this view has it, with no motion."""
        self.view = self._placed = view
        self.layout = self._layout_type(view, self._bounds, self._left_panel)
        self.cards = {slot: CardPiece(_card_in(view, slot), pose, pose) for slot, pose in self.layout.poses()}
        self.swept: list[CardPiece] = []
        self.effects: list[Effect] = []
        self.chips = [Tween(seat.chips) for seat in view.seats]
        self.bank = Tween(view.dealer.bank)
        self.offers: dict[int, int] = {}  # Bets in the circles that have not been staked yet.
        self.ribbons: dict[tuple[Place, int], Span] = {}
        self.shakes: dict[tuple[Place, int], Span] = {}
        self.kick = Span()
        self._moves_until = self.now

    @property
    def moving(self) -> bool:
        return self.now < self._moves_until

    def face_up(self) -> dict[Slot, Card]:
        """Find the cards that can be read at this moment."""
        turned = {slot: piece for slot, piece in self.cards.items() if piece.flip.share(self.now) == 1}
        return {slot: piece.card for slot, piece in turned.items() if piece.card != HIDDEN}

    def span(self, seconds: float, delay: float = 0) -> Span:
        """Reserve a stretch of time for a motion, during which frames keep being drawn."""
        span = Span(self.now + delay, seconds)
        self._moves_until = max(self._moves_until, span.end)
        return span

    def advance_to(self, now: float) -> None:
        self.now = now
        self.effects = [effect for effect in self.effects if now < effect.span.end]
        self.swept = [piece for piece in self.swept if now < piece.travel.end]

    def place(self, view: View) -> None:
        """Send every card to its place: new ones from the shoe, and used ones to the tray."""
        self._placed = view
        self.layout = self._layout_type(view, self._bounds, self._left_panel)
        before, self.cards = self.cards, {}
        for slot, pose in self.layout.poses():
            card = _card_in(view, slot)
            if piece := before.pop(slot, None):
                if pose != piece.end:
                    piece.move(pose, self.span(CARD_SECONDS))
                if card != piece.card:
                    piece.turn(card, self.span(CARD_SECONDS))
            self.cards[slot] = piece or self._from_shoe(card, pose)
        x, y = self.layout.tray
        for order, piece in enumerate(before.values()):
            # They keep their size and angle, so that a table full of them needs no repainting.
            piece.move(piece.end._replace(x=x, y=y), self.span(CARD_SECONDS, 0.12 * order / len(before)))
            self.swept.append(piece)

    def rearrange(self, bounds: FRect, left_panel: bool) -> None:
        self._bounds, self._left_panel = bounds, left_panel
        self.layout = self._layout_type(self._placed, bounds, left_panel)
        for slot, pose in self.layout.poses():
            self.cards[slot].end = pose

    def show(self, view: View) -> None:
        """Switch the numbers to this view."""
        self.view = view
        amounts = [*(seat.chips for seat in view.seats), view.dealer.bank]
        for counter, amount in zip([*self.chips, self.bank], amounts, strict=True):
            if counter.target != amount:
                counter.aim(amount, self.span(COUNT_SECONDS))

    def split_pair(self, seat: Place, hand: int) -> None:
        """Renumber the cards as a split does, so that they keep their identity and slide apart."""

        def renumbered(slot: Slot) -> Slot:
            if slot == (seat, hand, 1):
                return seat, hand + 1, 0
            return (seat, slot[1] + 1, slot[2]) if slot[0] == seat and slot[1] > hand else slot

        self.cards = {renumbered(slot): piece for slot, piece in self.cards.items()}

    def swap(self, slot: Slot, flourish: bool) -> None:
        """Send the sleeve's card and one on the felt to each other's places."""
        if self.sleeve is None:
            return
        seat, hand, index = slot
        coming, going, span = self.sleeve, self.cards[slot], self.span(SWAP_SECONDS)
        going.move(coming.end, span)
        coming.move(self.layout.hand(seat, hand).cards[index], span)
        if flourish:
            for piece in (coming, going):
                # A card looks much the same upside down, so it can start from there and spin half a turn.
                piece.start, piece.swerve = piece.start._replace(angle=piece.start.angle + 180), SWERVE
        self.cards[slot], self.sleeve = coming, going
        self.on_swap(slot)

    def fly_chips(self, amount: int, start: Point, end: Point) -> None:
        self.effects.append(ChipFlight(amount, start, end, self.span(CHIP_SECONDS)))

    def _from_shoe(self, card: Card, pose: Pose) -> CardPiece:
        x, y = self.layout.shoe
        piece = CardPiece(HIDDEN, Pose(x - 40, y + 7, STORED_HEIGHT, 90 + SHOE_ANGLE), pose)
        piece.travel, piece.arc = self.span(CARD_SECONDS), 46
        piece.turn(card, self.span(CARD_SECONDS * 0.7, CARD_SECONDS * 0.15))
        return piece


def _card_in(view: View, slot: Slot) -> Card:
    seat, hand, card = slot
    return view.dealer.cards[card] if seat is DEALER else view.seats[seat].hands[hand].cards[card]
