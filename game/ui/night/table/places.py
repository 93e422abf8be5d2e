"""Where the night's panels go round the table. None of them ever covers a card."""

from pygame import FRect

from game.modes.night.content import Mark
from game.modes.night.state import NightState
from game.ui.draw.canvas import Point
from game.ui.felt.celebration import FIGURE_HEIGHTS
from game.ui.felt.layout import SHOE_REACH, Layout, Side
from game.ui.felt.wins import Size
from game.ui.runs import cuff

PANEL_WIDTH = 308  # It leaves room for four split hands.
BREAKDOWN_WIDTH = 252
CHARM_ROW, SMALL_ROW = 66, 34
# What a boss may act on, besides the rows of the build.
TARGET, MULTIPLIER, SLEEVE = "the target", "the multiplier", "the sleeve"
_SIGN_WIDTH = 0.52  # Of a figure's height.


def room(layout: Layout) -> FRect:
    return FRect(layout.corner(Side.LEFT, 0).x, layout.bounds.top + 60, PANEL_WIDTH, 460)


def medallion(layout: Layout) -> Point:
    return room(layout).x + 82, room(layout).bottom - 86


def room_part(layout: Layout, top: float, bottom: float) -> FRect:
    """Give a band of the room's panel, measured from its top."""
    panel = room(layout)
    return FRect(panel.x + 10, panel.y + top, panel.w - 20, bottom - top)


def build(layout: Layout, night: NightState) -> FRect:
    panel = _build_top(layout)
    panel.h = max(row.bottom for row in build_rows(layout, night).values()) + 10 - panel.y
    return panel


def build_rows(layout: Layout, night: NightState) -> dict[str, FRect]:
    """Place each charm, then the marks side by side, then the handicaps, by the ids that they fire under."""
    top, rows = _build_top(layout), {}
    x, y, width = top.x + 8, top.bottom, top.w - 16
    for charm in night.charms:
        rows[charm.id] = FRect(x, y, width, CHARM_ROW)
        y += CHARM_ROW
    y += 6 * bool(rows)
    marks = [mark for mark in Mark if mark in night.marks.values()]
    for place, mark in enumerate(marks):
        rows[mark.value] = FRect(x + width / len(marks) * place, y, width / len(marks), SMALL_ROW)
    if night.build.character.effects or night.code.rung:
        rows[night.code.character] = FRect(x, y + SMALL_ROW * bool(marks), width, SMALL_ROW)
    return rows


def emblem(row: FRect) -> Point:
    return row.x + row.h / 2 + 4, row.centery


def target(layout: Layout) -> FRect:
    return room_part(layout, 132, 214)


def multiplier(layout: Layout) -> FRect:
    return room_part(layout, 292, 450)


def of_piece(layout: Layout, night: NightState, id: str) -> FRect:
    """Find what a boss has acted on."""
    fixed = {TARGET: target(layout), MULTIPLIER: multiplier(layout), SLEEVE: cuff.with_card(layout)}
    return (fixed | build_rows(layout, night)).get(id, boss(layout))


def boss(layout: Layout) -> FRect:
    """The boss sits where the tray is, and takes the used cards."""
    return FRect(layout.tray[0] - 146, layout.bounds.top + 60, 216, 146)


def breakdown(layout: Layout, height: float) -> FRect:
    """Place it beside the cards, or in the corner if they need the room."""
    cards = _cards(layout)
    rect = FRect(0, 0, BREAKDOWN_WIDTH, height)
    rect.bottomright = min(cards.left - 22, cards.centerx - 190), cards.bottom + 14
    is_clear = rect.left > layout.seats[0].lane.left and rect.top > layout.notice(0, 108).bottom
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


def _build_top(layout: Layout) -> FRect:
    """Give the part of the build's panel that holds its heading."""
    return FRect(layout.corner(Side.RIGHT, 0).right - PANEL_WIDTH, layout.bounds.top + 210, PANEL_WIDTH, 42)


def _cards(layout: Layout) -> FRect:
    seat = layout.seats[0]
    first, *others = [hand.box for hand in seat.hands] or [seat.lane]
    return first.unionall(others)
