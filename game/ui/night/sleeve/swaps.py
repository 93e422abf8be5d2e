"""The cards that can be swapped, as controls."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface

from game.engine.enums import DEALER
from game.engine.view import View
from game.i18n import tr
from game.modes.night.moves import Swap, why_not_swap
from game.modes.night.state import NightState
from game.ui.draw import text
from game.ui.draw.art import svg
from game.ui.draw.art.cards import ASPECT
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.theme import IVORY
from game.ui.draw.viewport import Viewport, cached
from game.ui.felt.layout import HandSpot, Layout, Slot
from game.ui.night.sleeve.sleeve import PULLED
from game.ui.runs.cuff import LILAC, VELVET
from game.ui.widgets.buttons import Pressable

# The letters that the table has no other use for. I and O come last, since they look like digits.
CARD_KEYS = "wetufgjio"
DEALER_KEY = "v"
KEYS = (*CARD_KEYS, DEALER_KEY)
ID_START = "swap-"

_TAG_HEIGHT = 30
_WIDE_TAG, _NARROW_TAG = 60, 30


@dataclass(eq=False, kw_only=True)
class SwapTag(Pressable):
    """It takes the part of a card that is in sight, and hangs a tag with its key on the card's edge."""

    move: Swap
    slot: Slot
    tag_at: Point
    pointed: bool = False
    is_pointed_out: bool = True  # Otherwise it works, but shows its tag only while it is pointed at.

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        if self.barred or not (self.is_pointed_out or self.pointed):
            return
        x, y = self.tag_at[0], self.tag_at[1] + PULLED * self.pointed + 2 * pressed
        is_wide, key = self.rect.w > _WIDE_TAG + 2, self.key_label or ""
        canvas.put(_tag(canvas.viewport, is_wide, self.pointed), (x, y))
        ink = VELVET[2] if self.pointed else IVORY
        canvas.text(key, (x + 13 * is_wide, y), text.bold(17), ink, "centre")


def tags(night: NightState, view: View, layout: Layout, make: Callable[[Swap], object]) -> Iterator[SwapTag]:
    """Build one for each card of the hand in play, and for the dealer's up card if a charm reaches it."""

    def tag(number: int | None, key: str | None, slot: Slot, rect: FRect, at: Point) -> SwapTag:
        move = Swap(number)
        return SwapTag(
            f"{ID_START}{number or 'dealer'}",
            rect,
            partial(make, move),
            label=tr("Swap"),
            key=key,
            barred=why_not_swap(night, view),
            move=move,
            slot=slot,
            tag_at=at,
        )

    spot = layout.hand(0, view.hand)
    for index, rect in enumerate(_in_sight(spot)):
        key = CARD_KEYS[index] if index < len(CARD_KEYS) else None
        # A click on the tag counts too. An upper row's tags must keep between the total and the indices.
        if spot.cards[index].y == spot.cards[-1].y:
            at = rect.centerx, rect.bottom + 4
            rect.h += PULLED + _TAG_HEIGHT / 2
        elif rect.w > _WIDE_TAG + 2:
            at = rect.right - _WIDE_TAG / 2 - 8, rect.centery
        else:
            at = rect.centerx, rect.top - 3
            rect = rect.inflate(0, _TAG_HEIGHT / 2).move(0, -_TAG_HEIGHT / 4)
        yield tag(index + 1, key, (0, view.hand, index), rect, at)
    if night.reaches_the_dealer:
        rect = next(_in_sight(layout.dealer))
        yield tag(None, DEALER_KEY, (DEALER, 0, 0), rect, (rect.left, rect.centery + 14))


def _in_sight(spot: HandSpot) -> Iterator[FRect]:
    """Find the part of each card that no later one covers."""
    for index, pose in enumerate(spot.cards):
        rect = FRect(0, 0, pose.height * ASPECT, pose.height)
        rect.center = pose.x, pose.y
        for later in spot.cards[index + 1 :]:
            if later.y == pose.y:
                rect.w = min(rect.w, later.x - pose.x)
            else:
                rect.h = min(rect.h, later.y - pose.y)
        yield rect


@cached
def _tag(viewport: Viewport, is_wide: bool, is_lit: bool) -> Surface:
    width = _WIDE_TAG if is_wide else _NARROW_TAG
    shape = svg.rounded(1, 1, width - 2, _TAG_HEIGHT - 2, _TAG_HEIGHT / 2 - 1)
    fill, ink = ((IVORY, LILAC), VELVET[1]) if is_lit else (VELVET[:2], LILAC)
    body = svg.gradient("fill", *fill) + svg.path(shape, "url(#fill)", ink, 1.6)
    if is_wide:
        body += svg.path("M11 11H27M23 7l4 4l-4 4M27 19H11M15 15l-4 4l4 4", stroke=ink, width=1.8)
    return svg.paint(viewport, width, _TAG_HEIGHT, body)
