"""Where everything on the table goes, for a given view and window shape."""

import math
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from pygame import FRect

from game.engine.enums import DEALER, Phase, Place
from game.engine.view import HandView, View
from game.ui.draw.art.backdrops import Rim
from game.ui.draw.art.cards import ASPECT
from game.ui.draw.canvas import Point
from game.ui.draw.viewport import STAGE

BAR_HEIGHT = 48
ACTION_BAR_SIZE = (830, 94)
CUFF_SIZE = (232, 140)
SHOE_REACH = 112  # From its middle to its mouth.

# Card heights.
ALONE, ACTIVE, SINGLE, TWO_HANDS, MANY_HANDS = 200, 176, 148, 116, 98
# Shares of a card that must stay uncovered for its index to be read.
INDEX_WIDTH, INDEX_HEIGHT = 0.27, 0.38

# By the number of seats: each seat's distance from the middle, and the width of a lane.
_SEATING = {
    1: ((0,), 960),
    2: ((-235, 235), 440),
    3: ((-345, 0, 345), 300),
    4: ((-570, -190, 190, 570), 320),
    5: ((-576, -288, 0, 288, 576), 280),
}

Slot: TypeAlias = tuple[Place, int, int]  # Whose, which hand, which card.
HOLE: Slot = DEALER, 0, 1


class Side(IntEnum):
    LEFT = -1
    RIGHT = 1


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0


class HandSpot(NamedTuple):
    cards: tuple[Pose, ...]
    box: FRect  # Round the cards.
    room: float  # The width that its total and its result may take.
    small: bool = False

    @property
    def total(self) -> Point:
        return self.box.centerx, self.box.top - (16 if self.small else 24)

    @property
    def result(self) -> Point:
        return self.box.centerx, self.box.bottom + (7 if self.small else 9)


class SeatSpot(NamedTuple):
    lane: FRect
    circle: Point
    pile: Point  # Where the seat's own chips are.
    plate: FRect
    hands: tuple[HandSpot, ...]


class Layout:
    """A mode that needs the room shared out in another way has a subclass."""

    rim_shortfall = 206  # Of the window's height.
    lane_height = 344
    plate_size = (276, 62)
    shows_purses = shows_spent_bets = True

    def __init__(self, view: View, bounds: FRect, left_panel: bool) -> None:
        self.bounds = bounds
        self.left_panel = left_panel
        self.full = len(view.seats) > 3  # So many seats that the corners are low.
        self.shows_purses &= not self.full
        middle, top, bottom = STAGE.centerx, bounds.top, bounds.bottom
        self._grow = min(1.2, bounds.h / STAGE.h)
        self.rim = Rim(top + 40, min(1000, 80 + bounds.w / 2), bounds.h - self.rim_shortfall)
        bar_width, bar_height = ACTION_BAR_SIZE
        self.action_bar = FRect(middle - bar_width / 2, bottom - bar_height, bar_width, bar_height)
        self.shoe = (middle + 556, top + 128)
        self.tray = (middle - (322 if left_panel else 556), top + 128)
        # A run's sleeve: under the hands' results, and between the name plate and the corner.
        self.cuff = FRect((middle + 240, self.action_bar.top - CUFF_SIZE[1] - 5), CUFF_SIZE)
        self.count_panel = FRect(self._edge(Side.LEFT), top + 60, 292, 138)

        offsets, self._lane_width = _SEATING[len(view.seats)]
        self.seats = tuple(self._seat(view, index, middle + offset) for index, offset in enumerate(offsets))

        # The lettering and the dealer's cards shrink when the seats' hands need the middle of the felt.
        spare = (bounds.h - STAGE.h) * 0.45
        lowest_print = top + 372 + spare
        hands = [hand for seat in self.seats for hand in seat.hands]
        tops = [hand.total[1] - 16 for hand in hands if abs(hand.box.centerx - middle) < 440]
        self.crowded = min(tops, default=math.inf) < lowest_print
        self.banner = (middle, top + spare + (236 if self.crowded else 312))
        height = round((132 if self.crowded else 160 if len(view.seats) == 1 else SINGLE) * self._grow)
        box = FRect(middle - 245, top + 62, 490, height)
        cards = len(view.dealer.cards)
        self.dealer = fan(cards, box, height, spread=1.04 if cards < 4 else 0.6)

    @property
    def dealer_total(self) -> Point:
        box = self.dealer.box
        return (box.right + 84, box.centery - 12) if self.crowded else (box.centerx, box.bottom + 25)

    @property
    def house(self) -> Point:
        """Where the dealer's chips come from."""
        return STAGE.centerx, self.bounds.top - 40

    def corner(self, side: Side, height: float, lift: float = 0) -> FRect:
        """Place a panel in a bottom corner. A full table leaves it wide but low."""
        width = 364 if self.full else 286
        x = self._edge(side) - (width if side is Side.RIGHT else 0)
        return FRect(x, self.bounds.bottom - 10 - lift - height, width, height)

    def notice(self, width: float, height: float) -> FRect:
        """Place a notice between the dealer's hand and the players'."""
        x, y = self.banner
        return FRect(x - width / 2, y + (20 if self.crowded else 9) - height / 2, width, height)

    def hand(self, seat: Place, hand: int) -> HandSpot:
        return self.dealer if seat is DEALER else self.seats[seat].hands[hand]

    def poses(self) -> Iterator[tuple[Slot, Pose]]:
        """Every card's place, in drawing order."""
        places: list[Place] = [DEALER, *range(len(self.seats))]
        for seat in places:
            for hand, spot in enumerate([self.dealer] if seat is DEALER else self.seats[seat].hands):
                for card, pose in enumerate(spot.cards):
                    yield (seat, hand, card), pose

    def _edge(self, side: Side) -> float:
        # On a very wide screen the corners stay within sight of the cards.
        return STAGE.centerx + side * min(self.bounds.w / 2 - 12, 1020)

    def _seat(self, view: View, index: int, x: float) -> SeatSpot:
        rail = self.rim.y_at(x)
        plate = FRect((0, 0), self.plate_size).move_to(midtop=(x, rail + 2))
        # Towards the sides the rail climbs, so the circle keeps its distance from it, not from the plate.
        y = min(rail - 54, self.rim.y_at(x + math.copysign(84, x - STAGE.centerx)) - 36)
        # A full table has no room for the seats' own chips, and centres each circle with its amount.
        circle = (x, y) if self.shows_purses else (x - 34, y)
        pile = (x - 100, y - 2) if self.shows_purses else plate.center
        height = self.lane_height * self._grow
        lane = FRect(x - self._lane_width / 2, y - 30 - height, self._lane_width, height)
        return SeatSpot(lane, circle, pile, plate, tuple(self._hands(view, index, lane)))

    def _hands(self, view: View, index: int, lane: FRect) -> Iterator[HandSpot]:
        seat = view.seats[index]
        count, alone = len(seat.hands), len(view.seats) == 1
        if alone or count == 1:
            playing = view.turn == index and view.phase is not Phase.BETTING and not seat.bot
            height = (ALONE if count < 3 else ACTIVE) if alone else ACTIVE if playing else SINGLE
            width = min(lane.w / max(1, count), lane.w if count == 1 else 380)
            for place, hand in enumerate(seat.hands):
                x = lane.centerx + width * (place - count / 2)
                box = FRect(x + 6, lane.y + 52, width - 12, lane.h - (82 if alone else 92))
                yield _hand(hand, box, round(height * self._grow), small=False)
            return
        columns = 1 if count == 2 else 2
        width, depth = lane.w / columns, lane.h / 2
        for place, hand in enumerate(seat.hands):
            row, column = divmod(place, columns)
            box = FRect(lane.x + column * width + 5, lane.y + row * depth + 33, width - 10, depth - 56)
            yield _hand(hand, box, round((TWO_HANDS if count == 2 else MANY_HANDS) * self._grow), small=True)


def _hand(hand: HandView, box: FRect, height: int, small: bool) -> HandSpot:
    sideways = hand.doubled and len(hand.cards) == 3
    return fan(len(hand.cards), box, height, 0.4 if sideways else 0.58, sideways, small)


def fan(
    count: int, box: FRect, height: int, spread: float, sideways: bool = False, small: bool = False
) -> HandSpot:
    """Overlap the cards, then wrap them onto lower rows, and only then shrink them."""
    while True:
        width = height * ASPECT
        last_width = height if sideways else width
        per_row = max(1, 1 + int((box.w - last_width) / (width * INDEX_WIDTH)))
        rows = max(1, math.ceil(count / per_row))
        depth = height * (1 + INDEX_HEIGHT * (rows - 1))
        if depth <= box.h + 0.5 and not (sideways and rows > 1):
            break
        height -= 4
    per_row = max(1, math.ceil(count / rows))
    step = min(width * spread, (box.w - last_width) / max(1, per_row - 1))
    span = step * (per_row - 1) + last_width
    around = FRect(box.centerx - span / 2, box.bottom - depth, span, depth)
    # A card lies askew only where its neighbour's index has room to spare.
    askew = 1.0 if rows == 1 and step > width * (INDEX_WIDTH + 0.08) else 0.0
    poses = []
    for card in range(count):
        row, column = divmod(card, per_row)
        x, y = around.x + column * step, around.y + height * (0.5 + INDEX_HEIGHT * row)
        if sideways and card == count - 1:
            poses.append(Pose(x + height / 2, y + (height - width) / 2, height, 90))
        else:
            poses.append(Pose(x + width / 2, y, height, askew * (1.6, -1.2, 0.8, -1.8)[card % 4]))
    return HandSpot(tuple(poses), around, box.w, small)
