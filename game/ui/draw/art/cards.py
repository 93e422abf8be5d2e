"""Playing cards."""

import pygame
from pygame import Surface

from game.engine.cards import DECK, HIDDEN, Card, rank_of, suit_of
from game.progress.achievements import CardBack
from game.ui.draw import text
from game.ui.draw.art import shapes, svg
from game.ui.draw.theme import INK, IVORY, RED
from game.ui.draw.viewport import Viewport, cached

ASPECT = 5 / 7
# Vector art is slow to rasterise, so every card on the table is scaled down from this height.
MASTER = 300
TOKEN_HEIGHT = 54

# These take long enough to drop a frame, so the table paints them ahead of need.
ORNATE = (*(card for card in DECK if rank_of(card) in "JQK"), "As", HIDDEN)

_WIDE, _TALL = 250, 350
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
_INKS = {"s": INK, "h": RED, "d": RED, "c": INK}
_FOUR_INKS = _INKS | {"d": "#1552c0", "c": "#0d7334"}
_BACK_INKS = ("#86203a", "#6c1428", "#4c0c1d")
_BRASS_INKS = ("#f6e2a6", "#d2aa5c")

_LEFT, _MIDDLE, _RIGHT = 92, 125, 158
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (68, 282)]
_SIX = [*_CORNERS, (_LEFT, 175), (_RIGHT, 175)]
_EIGHT = [*_CORNERS, *((x, y) for x in (_LEFT, _RIGHT) for y in (139, 211))]
_PIPS = {
    "2": [(_MIDDLE, 82), (_MIDDLE, 268)],
    "3": [(_MIDDLE, 76), (_MIDDLE, 175), (_MIDDLE, 274)],
    "4": _CORNERS,
    "5": [*_CORNERS, (_MIDDLE, 175)],
    "6": _SIX,
    "7": [*_SIX, (_MIDDLE, 121)],
    "8": [*_SIX, (_MIDDLE, 121), (_MIDDLE, 229)],
    "9": [*_EIGHT, (_MIDDLE, 175)],
    "10": [*_EIGHT, (_MIDDLE, 103), (_MIDDLE, 247)],
}


@cached
def back(viewport: Viewport, design: CardBack, height: float) -> Surface:
    """The house's back takes the theme's colours. The others keep their own."""
    inks = (*viewport.theme.card_back, *viewport.theme.brass[:2])
    themed = dict(zip(_BACK_INKS + _BRASS_INKS, inks, strict=True))
    body = svg.art("back", themed) if design is CardBack.HOUSE else svg.art(f"back-{design}")
    return svg.rasterise(body, _WIDE, _TALL, viewport.scale * height / _TALL)


@cached
def flat(viewport: Viewport, card: Card, height: float) -> Surface:
    """A card's face, or its back for `HIDDEN`, straight from the vector art."""
    if card == HIDDEN:
        return back(viewport, viewport.card_back, height)
    scale = viewport.scale * height / _TALL
    colour = _ink(viewport, card)
    face = svg.rasterise(_face_art(card, colour), _WIDE, _TALL, scale)
    index = text.lettering(viewport, rank_of(card), text.serif(78 * height / _TALL), colour)
    if index.width > 58 * scale:
        index = pygame.transform.smoothscale(index, (max(1, round(58 * scale)), index.height))
    face.blit(index, index.get_rect(center=(37 * scale, 40 * scale)))
    turned = pygame.transform.flip(index, True, True)
    face.blit(turned, turned.get_rect(center=((_WIDE - 37) * scale, (_TALL - 40) * scale)))
    return face


@cached
def resting(viewport: Viewport, card: Card, height: float, angle: float = 0, dimmed: bool = False) -> Surface:
    """A card with its shadow."""
    if dimmed:
        return dim(resting(viewport, card, height, angle, False))
    return laid_down(viewport, flat(viewport, card, max(height, MASTER)), height, angle)


def dim(sprite: Surface) -> Surface:
    dimmed = sprite.copy()
    dimmed.fill((190, 190, 184), special_flags=pygame.BLEND_RGB_MULT)
    return dimmed


def laid_down(viewport: Viewport, face: Surface, height: float, angle: float) -> Surface:
    """Give a master face its shadow. It is turned before it is scaled down, which keeps it sharp."""
    source = max(height, MASTER)
    shadow = shapes.glow(viewport, round(source * ASPECT), round(source), "#000000", round(source / 14))
    sprite = Surface((shadow.width, shadow.height + viewport.px(source / 20)), pygame.SRCALPHA)
    sprite.blit(shadow, shadow.get_rect(bottom=sprite.height))
    sprite.blit(face, face.get_rect(center=sprite.get_rect().center))
    if angle:
        sprite = pygame.transform.rotozoom(sprite, angle, 1)
    return pygame.transform.smoothscale_by(sprite, height / source) if height < source else sprite


@cached
def token(viewport: Viewport, card: Card) -> Surface:
    """A card too small for pips, for lists: only its index."""
    if card == HIDDEN:
        return flat(viewport, card, TOKEN_HEIGHT)
    colour, width = _ink(viewport, card), TOKEN_HEIGHT * ASPECT
    blank = svg.path(svg.rounded(0.5, 0.5, width - 1, TOKEN_HEIGHT - 1, 4), IVORY, "#8d8468")
    sprite = svg.paint(viewport, width, TOKEN_HEIGHT, blank, svg.suit(suit_of(card), 13, 39, 17, colour))
    rank = text.lettering(viewport, rank_of(card), text.serif(23), colour, 21)
    sprite.blit(rank, rank.get_rect(center=(viewport.px(13), viewport.px(16))))
    return sprite


def moving(sprite: Surface, zoom: float, angle: float, squeeze: float) -> Surface:
    """An upright resting card, caught part-way through a flight or a flip."""
    size = max(1, round(sprite.width * zoom * squeeze)), max(1, round(sprite.height * zoom))
    if size != sprite.size:
        sprite = pygame.transform.smoothscale(sprite, size)
    return pygame.transform.rotozoom(sprite, angle, 1) if abs(angle) > 0.2 else sprite


def with_lifted_corner(viewport: Viewport, height: float, lift: float) -> Surface:
    """The back of the hole card with one corner curled up. The underside shows nothing."""
    sprite = resting(viewport, HIDDEN, height).copy()
    card = pygame.FRect(0, 0, height * ASPECT * viewport.scale, height * viewport.scale)
    card.center = sprite.get_rect().center
    fold = card.width * 0.5 * lift
    start, end = (card.right - fold, card.bottom), (card.right, card.bottom - fold)
    pygame.draw.polygon(sprite, (0, 0, 0, 110), [start, end, card.bottomright])
    curl = [start, end, (card.right - fold * 0.85, card.bottom - fold * 0.95)]
    pygame.draw.polygon(sprite, "#f3ead2", curl)
    pygame.draw.aalines(sprite, "#b9ac8c", True, curl)
    return sprite


@cached
def glimpsed(viewport: Viewport, card: Card, height: float, angle: float) -> Surface:
    """A card that is face down, with a corner turned back far enough to show its index."""
    scale, colour = viewport.scale * MASTER / _TALL, _ink(viewport, card)
    face = flat(viewport, HIDDEN, MASTER).copy()
    corner = [(14, _TALL), (_WIDE, 88), (_WIDE, _TALL)]
    pygame.draw.polygon(face, (0, 0, 0, 0), [(x * scale, y * scale) for x, y in corner])
    curl = f"M14 {_TALL}Q30 230 16 112Q14 92 36 92Q150 102 {_WIDE} 88Q196 176 136 232Q84 296 14 {_TALL}Z"
    body = (
        svg.gradient("curl", "#fffdf5", IVORY, "#b9ac8c", across=100),
        svg.path(svg.polygon([(14, _TALL), (_WIDE, 88), (196, 280)]), "#000000", opacity=0.25),
        svg.group("translate(-5 -7)", svg.path(curl, "#000000", opacity=0.35)),
        svg.path(curl, "url(#curl)", "#8d8468", 2),
        svg.suit(suit_of(card), 66, 226, 60, colour),
    )
    face.blit(svg.rasterise("".join(body), _WIDE, _TALL, scale))
    index = text.lettering(viewport, rank_of(card), text.serif(88), colour)
    face.blit(index, index.get_rect(midleft=(36 * scale, 148 * scale)))
    # It has no shadow, which would show under the corner as a black patch.
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(face, angle, 1), height / MASTER)


def _ink(viewport: Viewport, card: Card) -> str:
    return (_FOUR_INKS if viewport.four_colour else _INKS)[suit_of(card)]


def _face_art(card: Card, colour: str) -> str:
    rank, suit = rank_of(card), suit_of(card)
    index_suits = svg.suit(suit, 37, 103, 43, colour) + svg.suit(suit, 213, 247, 43, colour, 180)
    if rank in _COURTS:
        body = svg.art(f"{_COURTS[rank]}-{svg.SUIT_NAMES[suit]}")
        # A court's own three suit symbols come last in its file, and only they take the suit's colour.
        return f'fill="{colour}"'.join(body.rsplit(f'fill="{_INKS[suit]}"', 3))
    if card == "As":
        return svg.art("ace-spades")
    blank = svg.gradient("ivory", "#fffcf3", "#faf4e4", "#eee3c8", across=60)
    blank += svg.path(svg.rounded(1, 1, 248, 348, 17), "url(#ivory)", "#b9ac8c", 2)
    if rank == "A":
        halo = svg.ellipse(125, 175, 62, 62) + svg.rays(125, 175, 68, 80, range(0, 360, 10))
        ace = svg.path(halo, stroke="#d2aa5c", width=1.6) + svg.suit(suit, 125, 175, 88, colour)
        return blank + ace + index_suits
    size = 62 if rank in "23" else 41 if rank in ("9", "10") else 46
    pips = "".join(svg.suit(suit, x, y, size, colour, 180 if y > 175 else 0) for x, y in _PIPS[rank])
    return blank + pips + index_suits
