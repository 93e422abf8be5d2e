"""How the hustle shares out the table. None of its panels ever covers a card."""

from pygame import FRect

from game.engine.view import View
from game.ui.draw.canvas import Point
from game.ui.draw.viewport import STAGE
from game.ui.felt.layout import SINGLE, Layout, Side, fan

PANEL_HEIGHT = 152
FACE = 96
SPEECH_HEIGHT = 58
PERK = 56
WIDEST_NOTICE = 500  # It keeps between the guests' totals.


class HustleLayout(Layout):
    """The rail is higher, to make room for the guests. The dealer's sleeve lies beside the hole card."""

    rim_shortfall = 268
    lane_height = 290
    plate_size = (280, 128)
    shows_purses = False
    shows_spent_bets = False  # The guests speak there.

    def __init__(self, view: View, bounds: FRect, left_panel: bool) -> None:
        super().__init__(view, bounds, left_panel)
        middle, top = self.action_bar.centerx, bounds.top
        self.shoe = (middle + 670, top + 128)
        self.tray = boss(self).center  # He takes the used cards.
        self.cuff.topleft = (middle + 268, top + 64)
        self.dealer = fan(len(view.dealer.cards), FRect(middle - 180, top + 62, 360, SINGLE), SINGLE, 1.04)
        self.crowded = True  # The lettering is always small.
        self.banner = (middle, top + 292 + (bounds.h - STAGE.h) * 0.45)

    def corner(self, side: Side, height: float, lift: float = 0) -> FRect:
        """A full table's corners give a little of their width to the guests' plates."""
        rect, given = super().corner(side, height, lift), 10 * self.full
        return rect.inflate(-given, 0).move(side * given / 2, 0)

    def notice(self, width: float, height: float) -> FRect:
        """In the middle, or over the sleeve and the shoe when split hands reach up to there."""
        rect = FRect(0, 0, min(width, WIDEST_NOTICE), height).move_to(center=self.banner).move(0, 10)
        if any(rect.colliderect(hand.box) for seat in self.seats for hand in seat.hands):
            return rect.move_to(midleft=self.cuff.move(-10, 0).midleft)
        return rect

    @property
    def dealer_total(self) -> Point:
        return self.dealer.box.centerx, self.dealer.box.bottom + 25


def shift(layout: Layout) -> FRect:
    return FRect(layout.corner(Side.LEFT, 0).x, layout.bounds.top + 58, 276, PANEL_HEIGHT)


def boss(layout: Layout) -> FRect:
    return FRect(layout.action_bar.centerx - 504, layout.bounds.top + 58, 308, PANEL_HEIGHT)


def next_card(layout: Layout) -> FRect:
    """It lies at the shoe's mouth, over its caption."""
    return FRect(layout.shoe[0] - 156, layout.bounds.top + 62, 140, PANEL_HEIGHT)


def face(plate: FRect) -> Point:
    return plate.x + FACE / 2 - 2, plate.y + FACE / 2 - 4


def speech(plate: FRect) -> FRect:
    """Over the betting circle, which is empty once a round is settled."""
    return FRect(plate.x, plate.y - SPEECH_HEIGHT - 9, plate.w, SPEECH_HEIGHT)


def perks(layout: Layout) -> FRect:
    return FRect(layout.corner(Side.LEFT, 104).topleft, (276, 104))


def perk(layout: Layout, number: int) -> FRect:
    panel = perks(layout)
    return FRect(panel.x + 14 + (PERK + 8) * number, panel.y + 38, PERK, PERK)
