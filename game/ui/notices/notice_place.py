"""The place along the top edge that every screen leaves to toasts and the progress bar."""

from pygame import FRect

HEIGHT = 46
WIDEST = 1000
# From the middle of a top bar, leftwards: its figures and warnings start here, after its title.
TITLE_ENDS = 312


def notice_place(bounds: FRect, *, has_top_bar: bool) -> FRect:
    """A top bar lends the room of its title. Any other screen is empty above its own."""
    if has_top_bar:
        return FRect(bounds.x + 4, bounds.y, bounds.w / 2 - TITLE_ENDS - 6, HEIGHT)
    return FRect(bounds.centerx - WIDEST / 2, bounds.y, WIDEST, HEIGHT)
