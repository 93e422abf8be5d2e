"""Things to press."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.text.wording import capitalise
from game.ui.draw import text
from game.ui.draw.art import shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import INK, mix
from game.ui.widgets.base import Widget


@dataclass(eq=False)
class Pressable(Widget):
    action: Callable[[], object]

    def activate(self) -> None:
        self.action()


@dataclass(eq=False, kw_only=True)
class Button(Pressable):
    """A plate that turns gold with the focus."""

    detail: str = ""  # A second line.
    aside: str = ""  # Small print on the right.
    finish: shapes.Finish = "panel"
    size: float = 23

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, rect = canvas.theme, self.rect.move(0, 2 * pressed)
        ink, small_ink = theme.text, theme.text if self.finish == "accent" else theme.muted
        if self.barred:
            ink = small_ink = mix(theme.muted, theme.panel[1], 0.22)
        elif focus:
            ink = small_ink = INK
            canvas.glow(rect, 0.25 if pressed else 0.6 * focus)
        canvas.plaque(rect, "off" if self.barred else "gold" if focus else self.finish)

        padding = 26 if rect.w > 300 else 16
        room = rect.inflate(-2 * padding, 0)
        detail = capitalise(self.barred) if self.barred else self.detail
        y = rect.centery - (rect.h * 0.17 if detail else 0)
        if detail:
            at = (room.x, rect.centery + rect.h * 0.21)
            style = text.bold(17) if rect.h > 70 else text.sans(15)
            canvas.text(detail, at, style, small_ink, width=room.w)
        if self.key_label and not self.barred:
            room.w -= canvas.key_cap(self.key_label, (room.right, y), small_ink).w + 6
        elif self.aside:
            room.w -= canvas.text(self.aside, (room.right, y), text.sans(16), small_ink, "right").w + 10
        style = text.serif(min(self.size, 19) if detail and rect.h < 60 else self.size)
        if self.key or self.aside or detail or rect.w > 400:
            canvas.text(self.label, (room.x, y), style, ink, width=room.w)
        else:
            canvas.text(self.label, room.center, style, ink, "centre", room.w)


@dataclass(eq=False, kw_only=True)
class Link(Pressable):
    """An item in a menu, with a suit for a bullet."""

    suit: str

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, rect = canvas.theme, self.rect.move(0, pressed)
        if focus:
            canvas.glow(rect, 0.5 * focus)
            canvas.plaque(rect, "gold")
        canvas.suit(self.suit, 18, INK if focus else theme.brass[1], (rect.x + 36, rect.centery))
        canvas.text(self.label, (rect.x + 60, rect.centery), text.book(25), INK if focus else theme.text)


@dataclass(eq=False, kw_only=True)
class Tab(Pressable):
    """One of a set of buttons, of which the chosen one is underlined."""

    chosen: bool

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, rect = canvas.theme, self.rect.move(0, pressed)
        canvas.glow(rect, 0.5 * focus)
        canvas.plaque(rect, "gold" if focus else "accent" if self.chosen else "well")
        ink = INK if focus else theme.text if self.chosen else theme.muted
        canvas.text(self.label, rect.center, text.serif(20), ink, "centre", rect.w - 20)
        if self.chosen:
            canvas.fill(FRect(rect.centerx - 22, rect.bottom - 9, 44, 3), INK if focus else theme.gold)


@dataclass(eq=False, kw_only=True)
class BarButton(Pressable):
    """An icon, a word and a key cap, with no plate until it has the focus."""

    icon: str = ""
    icon_only: bool = False

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, rect = canvas.theme, self.rect.move(0, pressed)
        if focus:
            canvas.plaque(rect, "gold")
        x = rect.x + 10
        if self.icon:
            canvas.icon(self.icon, 24, INK if focus else theme.brass[1], (x, rect.centery), "left")
            x += 32
        if not self.icon_only:
            canvas.text(self.label, (x, rect.centery), text.bold(17), INK if focus else theme.text)
        if self.key_label:
            canvas.key_cap(self.key_label, (rect.right - 8, rect.centery), INK if focus else None)


@dataclass(eq=False, kw_only=True)
class Tile(Pressable):
    """A plate whose contents the scene paints."""

    contents: Callable[[Canvas, FRect], object]
    label: str = ""  # The contents hold its words.
    chosen: bool = False

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        rect = self.rect.move(0, 2 * pressed - 3 * focus)
        canvas.glow(rect, focus)
        canvas.plaque(rect, "lit" if self.chosen or focus else "panel")
        self.contents(canvas, rect)
        if self.chosen:
            corner = (rect.right - 8, rect.top + 8)
            canvas.pill(32, 32, True, corner)
            canvas.icon("tick", 18, INK, corner)


def side_by_side(area: FRect, weights: list[float], gap: float = 14) -> list[FRect]:
    """Cut an area into a row of rectangles."""
    unit = (area.w - gap * (len(weights) - 1)) / sum(weights)
    rects, x = [], area.x
    for weight in weights:
        rects.append(FRect(x, area.y, weight * unit, area.h))
        x += weight * unit + gap
    return rects
