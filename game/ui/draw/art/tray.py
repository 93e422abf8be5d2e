"""The discard tray seen from the side, as a counter judges it."""

from pygame import FRect, Surface

from game.engine.cards import DECK
from game.ui.draw.art import svg
from game.ui.draw.theme import mix
from game.ui.draw.viewport import Viewport, cached

WIDTH, HEIGHT = 260, 400
_INSIDE = FRect(46, 22, 168, 340)
_EDGE_GAP = 3.4  # Between the edges of cards that are drawn, on the stage. Closer ones would shimmer.


@cached
def tray(viewport: Viewport, discarded: int, size: int, zoom: float = 1, notches: bool = True) -> Surface:
    """A whole shoe of `size` cards would fill it. Any notches are a deck apart, from the top down."""
    theme, box, fine = viewport.theme, _INSIDE, zoom**-0.5
    a_card = box.h / size
    top = box.bottom - discarded * a_card
    body = svg.gradient("wood", theme.rail[0], theme.rail[1]) + svg.gradient("edges", "#faf4e4", "#cfc5aa")
    walls = svg.rounded(box.x - 16, box.y - 4, box.w + 32, box.h + 14, 6)
    body += svg.path(walls, "url(#wood)", theme.brass[1], 1.5 * fine)
    body += svg.path(svg.rounded(box.x - 4, box.y, box.w + 8, box.h, 2), mix(theme.felt[2], "#000000", 0.5))
    if discarded:
        body += svg.path(f"M{box.x} {top}H{box.right}V{box.bottom}H{box.x}Z", "url(#edges)")
        gap = _EDGE_GAP * fine
        for line in range(1, int((box.bottom - top) / gap) + 1):
            ragged = line * 7 % 5
            edge = f"M{box.x + ragged} {box.bottom - line * gap + 1}h{box.w - 4}"
            body += svg.path(edge, stroke="#6f6650", width=0.7 * fine, opacity=0.25 + 0.08 * ragged)
        body += svg.path(f"M{box.x} {top}H{box.right}", stroke=theme.card_back[0], width=3)
    for cards in range(0, size, len(DECK)) if notches else ():
        y = box.y + cards * a_card
        body += svg.path(f"M{box.x - 26} {y}h24M{box.right + 2} {y}h24", stroke=theme.brass[0], width=3)
    body += svg.path(f"M{box.x + 14} {box.y}h22v{box.h}h-22Z", "#ffffff", opacity=0.07)
    base = svg.rounded(box.x - 36, box.bottom, box.w + 72, 28, 7)
    body += svg.path(base, "url(#wood)", theme.brass[1], 1.5 * fine)
    return svg.rasterise(body, WIDTH, HEIGHT, viewport.scale * zoom)
