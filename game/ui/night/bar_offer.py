"""A charm on offer, as a large card that is dealt face down and turned over."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Rect, Surface

from game.i18n import tr
from game.modes.night.charms.charm import Charm, Rarity
from game.modes.night.outlook import Outlook, clashes, partners
from game.text.night import family_name, reads_line
from game.text.night_bar import edge_change, rarity_name
from game.text.wording import capitalise
from game.ui.draw import text
from game.ui.draw.art import emblems, shapes, svg
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import Span, clamp, ease_in_out, ease_out
from game.ui.draw.theme import BAD, INK, IVORY
from game.ui.draw.viewport import Viewport, cached
from game.ui.night import parts
from game.ui.night.stage import NightStageScene
from game.ui.widgets.buttons import Pressable

WIDTH, HEIGHT = 282, 440
EMBLEM = 124
LIFT = 8
LEGEND = "#d9a6ff"  # The light of a legendary charm, in every theme.


@dataclass
class Dealing:
    """When a card slides in, turns face up, and is taken off."""

    slides: Span
    turns: Span
    leaves: Span | None = None


@dataclass(eq=False, kw_only=True)
class OfferCard(Pressable):
    scene: NightStageScene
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
        width, is_common = rect.w - 36, charm.rarity is Rarity.COMMON
        canvas.plaque(rect, "lit" if focus else "panel")
        canvas.put(_setting(viewport, charm.rarity), rect.center)
        if not self.taken:
            canvas.put(emblems.charm(viewport, charm.id, EMBLEM), emblem_place(rect))
        rarity, at = rarity_name(charm.rarity).upper(), (x, rect.y + 156)
        if is_common:
            canvas.text(rarity, (x, rect.y + 162), text.HEADING, theme.muted, "centre", width)
        else:
            length = round(canvas.measure(rarity, text.HEADING))
            if charm.rarity is Rarity.RARE:
                canvas.pill(length + 32, 26, True, at)
            else:
                canvas.put(shapes.ribbon(viewport, length + 64, 30, "#6b2fa3"), at)
            canvas.text(rarity, at, text.HEADING, INK if charm.rarity is Rarity.RARE else IVORY, "centre")
        canvas.text(tr(charm.name), (x, rect.y + 192), text.serif(28), theme.gold, "centre", width)

        floor = self._paint_notes(canvas, rect)
        self._paint_effects(canvas, FRect(rect.x + 18, rect.y + 216, width, floor - rect.y - 216))
        self._paint_footer(canvas, rect, focus)

    def _paint_effects(self, canvas: Canvas, area: FRect) -> None:
        """Paint a paragraph for each effect, in the largest type that fits."""
        sentences, gap, y = self.charm.sentences(), 5, area.y
        for style in map(text.sans, (19, 18, 17, 16, 15)):
            if (
                sum(canvas.paragraph_height(words, area.w, style) + gap for words in sentences) - gap
                <= area.h
            ):
                break
        for words in sentences:
            y = canvas.paragraph(words, (area.centerx, y), area.w, style, align="centre") + gap

    def _paint_notes(self, canvas: Canvas, rect: FRect) -> float:
        """Paint upwards from the footer what it would mean for this build, and return the top edge."""
        theme, x, y, width = canvas.theme, rect.centerx, rect.bottom - 64, rect.w - 28
        if self.charm.rules:
            if self.outlook:
                colour = theme.of_gain(round(self.outlook.edge, 4))
                canvas.text(edge_change(self.outlook), (x, y - 21), text.bold(16), colour, "centre", width)
                canvas.text(
                    reads_line(self.outlook.reads), (x, y), text.sans(15), theme.muted, "centre", width
                )
            y -= 44
        held = self.scene.night.charms
        notes = [
            ("minus", tr("Clashes with {charm}", charm=tr(other.name)), BAD)
            for other in clashes(self.charm, held)[:1]
        ] or [
            ("spark", tr("Combines with {charm}", charm=tr(other.name)), theme.gold)
            for other in partners(self.charm, held)[:1]
        ]
        for note in notes:
            parts.paint_note(canvas, *note, (x, y), width)
            y -= 23
        return y + 8

    def _paint_footer(self, canvas: Canvas, rect: FRect, focus: float) -> None:
        theme, left, right, y = canvas.theme, rect.x + 22, rect.right - 22, rect.bottom - 26
        canvas.hairline(left, right, y - 22)
        if self.barred:
            canvas.text(capitalise(self.barred), (left, y), text.sans(15), BAD, width=right - left)
            return
        words, colour = (
            (tr("Take it and go"), theme.gold) if focus else (family_name(self.charm), theme.muted)
        )
        canvas.text(
            words, (left, y), text.bold(17) if focus else text.sans(16), colour, width=right - left - 36
        )
        canvas.key_cap(self.key_label or "", (right, y), theme.gold if focus else None)


def emblem_place(card: FRect) -> Point:
    return card.centerx, card.y + 82


def _squeezed(sprite: Surface, width: float) -> Surface:
    if width == 1:
        return sprite
    return pygame.transform.scale(sprite, (max(1, round(sprite.width * width)), sprite.height))


@cached
def _setting(viewport: Viewport, rarity: Rarity) -> Surface:
    """Paint what lies behind an emblem: brighter rays for a rarer charm, and a frame for a legendary one."""
    theme, frames = viewport.theme, []
    colour, strength = {
        Rarity.COMMON: (theme.brass[1], 0.3),
        Rarity.RARE: (theme.gold, 0.9),
        Rarity.LEGENDARY: (LEGEND, 1.0),
    }[rarity]
    if rarity is Rarity.LEGENDARY:
        frame = svg.polygon(svg.cut_corners(5, 5, WIDTH - 10, HEIGHT - 10, 12))
        frames = [svg.path(frame, "#6b2fa3", opacity=0.28), svg.path(frame, stroke=LEGEND, width=2.5)]
    sprite = svg.paint(viewport, WIDTH, HEIGHT, *frames)
    rays = emblems.sunburst(viewport, WIDTH - 10, colour, strength)
    flattened = pygame.transform.smoothscale(rays, (rays.width, viewport.px(164)))
    sprite.blit(flattened, flattened.get_rect(centerx=sprite.width / 2))
    return sprite


@cached
def _back(viewport: Viewport) -> Surface:
    theme, x, y = viewport.theme, WIDTH / 2, HEIGHT / 2
    brass = theme.brass[1]
    field = svg.polygon(svg.cut_corners(14, 14, WIDTH - 28, HEIGHT - 28, 12))
    rays = svg.rays(x, y, 78, 114, range(0, 360, 15)) + svg.rays(x, y, 78, 100, range(0, 360, 5))
    art = svg.paint(
        viewport,
        WIDTH,
        HEIGHT,
        svg.gradient("cloth", *theme.card_back),
        svg.path(field, "url(#cloth)", brass, 1.5),
        svg.path(rays + svg.ellipse(x, y, 119, 119), stroke=brass, opacity=0.6),
        svg.path(svg.ellipse(x, y, 70, 70), theme.card_back[2], theme.gold, 2.5),
        svg.suit("s", x, y, 76, brass),
        *(svg.suit("d", x, y + side * 184, 22, brass) for side in (-1, 1)),
    )
    back = shapes.plaque(viewport, WIDTH, HEIGHT, "panel").copy()
    back.blit(art, (0, 0))
    return back
