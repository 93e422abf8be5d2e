"""Where the night's panels go round the table. None of them ever covers a card."""

from pygame import FRect

from game.ui.draw.canvas import Point
from game.ui.felt.celebration import FIGURE_HEIGHTS
from game.ui.felt.layout import SHOE_REACH, Layout, Side
from game.ui.felt.wins import Size

PANEL_WIDTH = 308  # It leaves room for four split hands.
BREAKDOWN_WIDTH = 252
REMINDER_WIDTH = 344
_SIGN_WIDTH = 0.52  # Of a figure's height.


def room(layout: Layout) -> FRect:
    return FRect(layout.corner(Side.LEFT, 0).x, layout.bounds.top + 60, PANEL_WIDTH, 460)


def medallion(layout: Layout) -> Point:
    return room(layout).x + 82, room(layout).bottom - 86


def charms(layout: Layout, height: float) -> FRect:
    right = layout.corner(Side.RIGHT, 0).right
    return FRect(right - PANEL_WIDTH, layout.bounds.top + 210, PANEL_WIDTH, height)


def reminder(layout: Layout, height: float) -> FRect:
    corner = layout.corner(Side.RIGHT, height)
    return FRect(corner.right - REMINDER_WIDTH, corner.y, REMINDER_WIDTH, height)


def boss(layout: Layout) -> FRect:
    """The boss sits where the tray is, and takes the used cards."""
    return FRect(layout.tray[0] - 146, layout.bounds.top + 60, 216, 146)


def notice(layout: Layout, width: float, height: float) -> FRect:
    """Place a notice between the dealer's hand and the player's."""
    x, y = layout.banner
    return FRect(x - width / 2, y + (20 if layout.crowded else 9) - height / 2, width, height)


def breakdown(layout: Layout, height: float) -> FRect:
    """Place it beside the cards, or in the corner if they need the room."""
    cards = _cards(layout)
    rect = FRect(0, 0, BREAKDOWN_WIDTH, height)
    rect.bottomright = min(cards.left - 22, cards.centerx - 190), cards.bottom + 14
    is_clear = rect.left > layout.seats[0].lane.left and rect.top > notice(layout, 0, 108).bottom
    return rect if is_clear else layout.corner(Side.LEFT, height)


def figure(layout: Layout, words: str, size: Size) -> tuple[Point, float]:
    """Give the middle and the height of a hand's points: beside the player's cards, or else the dealer's."""
    cards, lane = _cards(layout), layout.seats[0].lane
    heights = [height for each, height in FIGURE_HEIGHTS.items() if each <= size]
    fitting = [
        height for height in heights if _SIGN_WIDTH * height * len(words) < lane.right - cards.right - 16
    ]
    if fitting:
        return ((cards.right + lane.right) / 2, cards.centery), max(fitting)
    dealer = layout.dealer.box
    left = layout.dealer_total[0] + 56 if layout.crowded else dealer.right
    right = layout.shoe[0] - SHOE_REACH
    height = min(*heights, (right - left - 16) // (_SIGN_WIDTH * len(words)))
    return ((left + right) / 2, dealer.centery), height


def _cards(layout: Layout) -> FRect:
    seat = layout.seats[0]
    first, *others = [hand.box for hand in seat.hands] or [seat.lane]
    return first.unionall(others)
