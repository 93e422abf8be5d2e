"""What the top bars of the runs have in common: a track of how far it has got, the score and the lives."""

import pygame
from pygame import FRect, Surface

from game.i18n import tr
from game.ui.draw import text
from game.ui.draw.art import emblems, svg
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import ease_out
from game.ui.draw.theme import BAD, mix
from game.ui.draw.viewport import Viewport, cached
from game.ui.felt.layout import BAR_HEIGHT

STOP_GAP = 44
LIFE_GAP = 27


def term_place(bounds: FRect, left: float, width: float) -> FRect:
    return FRect(left, bounds.top + 2, width, BAR_HEIGHT - 4)


def life_place(bounds: FRect, number: int) -> Point:
    """Give the middle of a life's heart, counting from 1."""
    return bounds.right - 352 - LIFE_GAP * number, bounds.top + BAR_HEIGHT / 2


def paint_lives(canvas: Canvas, lives: int) -> None:
    for life in range(1, lives + 1):
        canvas.put(emblems.life(canvas.viewport, 25), life_place(canvas.bounds, life))


def paint_lost_life(canvas: Canvas, number: int, share: float) -> None:
    """Let a heart swell and fall out of the bar."""
    x, y = life_place(canvas.bounds, number)
    heart = pygame.transform.rotozoom(emblems.life(canvas.viewport, 80), 50 * share**2, 0.3 + ease_out(share))
    canvas.put(heart, (x - 60 * share, y + 190 * share**2), alpha=3 * (1 - share))


def paint_score(canvas: Canvas, figure: str) -> None:
    theme, x, y = canvas.theme, canvas.bounds.centerx + 162, canvas.bounds.top + BAR_HEIGHT / 2
    taken = canvas.text(tr("Score"), (x, y + 1), text.sans(16), theme.muted, width=60)
    canvas.text(figure, (taken.right + 9, y), text.serif(22), theme.gold, width=98)


@cached
def track(
    viewport: Viewport, stops: range, cleared: int, current: int, lost: bool, portraits: tuple[int, ...] = ()
) -> Surface:
    """Paint rooms or shifts as a string of diamonds: filled once cleared, and ringed for the current one."""
    theme, y = viewport.theme, BAR_HEIGHT / 2
    ahead = mix(theme.muted, theme.panel[1], 0.4)
    thread = diamonds = ""
    for place, number in enumerate(stops):
        x = STOP_GAP * (place + 0.5)
        if place:
            colour = theme.brass[1] if number <= current else theme.rule
            thread += svg.path(f"M{x - STOP_GAP} {y}H{x}", stroke=colour, width=1.4)
        fill, edge = (theme.brass[1], theme.gold) if number <= cleared else (theme.panel[1], ahead)
        if number == current:
            edge = BAD if lost else theme.gold
            fill = edge if lost or number <= cleared else theme.accent[0]
            reach = 21 if number in portraits else 18
            diamonds += svg.path(svg.ellipse(x, y, reach, reach), theme.panel[1], edge, 1.4)
        if number in portraits:
            diamonds += svg.path(svg.ellipse(x, y, 17, 17), theme.panel[1])
        else:
            corners = (svg.polar(x, y, 10, angle) for angle in range(0, 360, 90))
            diamonds += svg.path(svg.polygon(corners), fill, edge, 1.4)
    return svg.paint(viewport, STOP_GAP * len(stops), BAR_HEIGHT, thread, diamonds)
