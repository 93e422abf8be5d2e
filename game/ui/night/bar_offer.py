"""A charm on offer, as a large card that is dealt face down and turned over."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Rect, Surface

from game.i18n import tr
from game.modes.night.charms.charm import Charm, Rarity
from game.modes.night.outlook import Outlook, clashes, partners
from game.text.figures import signed
from game.text.night import family_name, reads_line
from game.ui.draw import text
from game.ui.draw.art import emblems, shapes, svg
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import Span, clamp, ease_in_out, ease_out
from game.ui.draw.theme import BAD, GOOD, INK
from game.ui.draw.viewport import Viewport, cached
from game.ui.night import parts
from game.ui.night.stage import StageScene
from game.ui.widgets.buttons import Pressable

WIDTH, HEIGHT = 364, 452
EMBLEM = 148
LIFT = 8


@dataclass
class Dealing:
    """When a card slides in, turns face up, and is taken off."""

    slides: Span
    turns: Span
    leaves: Span | None = None


@dataclass(eq=False, kw_only=True)
class OfferCard(Pressable):
    scene: StageScene
    charm: Charm
    outlook: Outlook | None  # For a charm that bends the rules, once it is worked out.
    dealing: Dealing
    taken: bool = False  # Its emblem has flown off.

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        now, dealing = self.scene.now, self.dealing
        slid, turned = dealing.slides.share(now), ease_in_out(dealing.turns.share(now))
        gone = dealing.leaves.share(now) if dealing.leaves else 0.0
        # An untaken card turns edge on and is gone.
        width = abs(2 * turned - 1) * (1 if self.taken else 1 - ease_in_out(gone))
        if turned < 0.5:
            drop = 0 if self.scene.is_calm else 260 * (1 - ease_out(slid))
            back = _squeezed(_back(canvas.viewport), width)
            canvas.put(back, (self.rect.centerx, self.rect.centery + drop), alpha=clamp(3 * slid))
        elif width == 1:
            focus = 1.0 if self.taken else 0.0 if dealing.leaves else focus
            rect = self.rect.move(0, 3 * pressed - LIFT * focus)
            canvas.glow(rect, focus)
            self._paint_face(canvas, rect, focus)
        elif width > 0:
            self._paint_turning(canvas, width)

    def _paint_turning(self, canvas: Canvas, width: float) -> None:
        """Paint the face in its place, then lift it off the window and put it back narrower."""
        viewport = canvas.viewport
        area = Rect(viewport.to_pixels(*self.rect.topleft), (viewport.px(WIDTH), viewport.px(HEIGHT)))
        area = area.inflate(2, 2).clip(canvas.surface.get_rect())
        behind = canvas.surface.subsurface(area).copy()
        self._paint_face(canvas, self.rect, 0)
        face = _squeezed(canvas.surface.subsurface(area), width)
        canvas.surface.blit(behind, area)
        canvas.put(face, self.rect.center)

    def _paint_face(self, canvas: Canvas, rect: FRect, focus: float) -> None:
        theme, viewport, charm, x = canvas.theme, canvas.viewport, self.charm, rect.centerx
        canvas.plaque(rect, "lit" if focus else "panel")
        canvas.put(_rays(viewport, (charm.rarity is not Rarity.COMMON)), emblem_place(rect))
        if not self.taken:
            canvas.put(emblems.charm(viewport, charm.id, EMBLEM), emblem_place(rect))
        if charm.rarity is not Rarity.COMMON:
            canvas.pill(84, 28, True, (rect.x + 62, rect.y + 32))
            canvas.text(tr("Rare").upper(), (rect.x + 62, rect.y + 32), text.HEADING, INK, "centre", 68)
        width = rect.w - 40
        canvas.text(
            family_name(charm).upper(), (x, rect.y + 194), text.HEADING, theme.brass[1], "centre", width
        )
        canvas.text(tr(charm.name), (x, rect.y + 224), text.serif(31), theme.gold, "centre", width)
        canvas.text(charm.describe(), (x, rect.y + 257), text.sans(20), align="centre", width=width)
        self._paint_notes(canvas, FRect(rect.x + 14, rect.y + 276, rect.w - 28, 124))

        canvas.hairline(rect.x + 26, rect.right - 26, rect.bottom - 50)
        words, colour = self._footer(canvas)
        canvas.text(words, (rect.x + 26, rect.bottom - 28), text.bold(18), colour, width=rect.w - 90)
        canvas.key_cap(
            self.key_label or "", (rect.right - 26, rect.bottom - 28), theme.gold if focus else None
        )

    def _paint_notes(self, canvas: Canvas, area: FRect) -> None:
        held = self.scene.night.charms
        note = None
        if others := clashes(self.charm, held):
            note = "minus", tr("Clashes with your {charm}", charm=tr(others[0].name)), BAD
        elif others := partners(self.charm, held):
            note = "spark", tr("Combines with your {charm}", charm=tr(others[0].name)), canvas.theme.gold
        if note:
            parts.paint_note(canvas, *note, (area.centerx, area.y + 11), area.w - 10)
        below = FRect(area.x, area.y + (26 if note else 12), area.w, 92 if note else 100)
        if self.outlook:
            words, style, width = reads_line(self.outlook.reads), text.sans(16), below.w - 44
            top = below.centery - 4 - canvas.paragraph_height(words, width, style) / 2
            canvas.paragraph(words, (below.centerx, top), width, style, canvas.theme.muted, "centre")

    def _footer(self, canvas: Canvas) -> tuple[str, str]:
        if self.outlook:
            edge = round(self.outlook.edge, 4)
            return tr("Your edge {edge}", edge=signed(edge, ".2%")), canvas.theme.of_gain(edge)
        if self.charm.rules:
            return tr("Working…"), canvas.theme.muted
        return "", GOOD


def emblem_place(card: FRect) -> Point:
    return card.centerx, card.y + 98


def _squeezed(sprite: Surface, width: float) -> Surface:
    if width == 1:
        return sprite
    return pygame.transform.scale(sprite, (max(1, round(sprite.width * width)), sprite.height))


@cached
def _rays(viewport: Viewport, rare: bool) -> Surface:
    """Paint a sunburst that is flattened to stay on the card."""
    rays = emblems.sunburst(viewport, 350, viewport.theme.brass[not rare], 0.95 if rare else 0.5)
    return pygame.transform.smoothscale(rays, (rays.width, viewport.px(200)))


@cached
def _back(viewport: Viewport) -> Surface:
    theme, x, y = viewport.theme, WIDTH / 2, HEIGHT / 2
    brass = theme.brass[1]
    field = svg.polygon(svg.cut_corners(14, 14, WIDTH - 28, HEIGHT - 28, 12))
    rays = svg.rays(x, y, 78, 150, range(0, 360, 15)) + svg.rays(x, y, 78, 120, range(0, 360, 5))
    art = svg.paint(
        viewport,
        WIDTH,
        HEIGHT,
        svg.gradient("cloth", *theme.card_back),
        svg.path(field, "url(#cloth)", brass, 1.5),
        svg.path(rays + svg.ellipse(x, y, 156, 156), stroke=brass, opacity=0.6),
        svg.path(svg.ellipse(x, y, 70, 70), theme.card_back[2], theme.gold, 2.5),
        svg.suit("s", x, y, 76, brass),
        *(svg.suit("d", x, y + side * 184, 22, brass) for side in (-1, 1)),
    )
    back = shapes.plaque(viewport, WIDTH, HEIGHT, "panel").copy()
    back.blit(art, (0, 0))
    return back
