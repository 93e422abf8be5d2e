"""The multiplier's medallion, which heats up in levels and cracks on a slip."""

import math

import pygame
from pygame import FRect, Surface

from game.i18n import tr
from game.text.night_table import ceiling_line, heat_name, slip_cost
from game.ui.draw import text
from game.ui.draw.art import emblems, svg
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import hump
from game.ui.draw.theme import BAD, IVORY, mix
from game.ui.draw.viewport import Viewport, cached
from game.ui.felt.effects import shake
from game.ui.night.table.scoreboard import Scoreboard, heat

WIDTH = 122
MOST_STEPS = 20
# The top and the bottom of its face at each level of heat.
_FACES = (
    ("#66788c", "#252f3c"),
    ("#dc9426", "#7a3c0e"),
    ("#ff8a30", "#a8142a"),
    ("#ff4646", "#6e0836"),
    ("#c455ff", "#38107e"),
    ("#46b8ff", "#10309a"),
)
_CRACKS = "M57 9L48 27L57 38L45 53L54 66L44 79L47 91M57 38L72 35L84 41M45 53L30 58L17 52M54 66L68 74"


def heat_colour(multiplier: int) -> str:
    """Give the colour in which a multiplier is written on a panel."""
    return mix(_FACES[heat(multiplier)][0], "#ffffff", 0.35)


def paint(canvas: Canvas, at: Point, panel: FRect, board: Scoreboard, now: float, shakes: bool) -> None:
    pulse, knock = hump(board.pulse.share(now)), shakes * shake(board.crack, now)
    paint_disc(canvas, at, board.multiplier, board.cracked, pulse, knock)
    _paint_words(canvas, at, panel, board)


def paint_disc(canvas: Canvas, at: Point, multiplier: int, cracked: bool, pulse: float, knock: float) -> None:
    viewport, level = canvas.viewport, heat(multiplier)
    if level and not cracked:
        flicker = 0.12 * canvas.ambience * math.sin(canvas.now * (3 + 2 * level))
        rays = emblems.sunburst(viewport, 150 + 9 * level, _FACES[level][0], 1)
        canvas.put(rays, at, alpha=0.85 + flicker + pulse)
    x, y = at[0] + knock, at[1]
    face = _face(viewport, level, cracked)
    canvas.put(pygame.transform.smoothscale_by(face, 1 + 0.2 * pulse) if pulse > 0.01 else face, (x, y))
    words = f"×{multiplier:,}"
    size = 44 if len(words) < 3 else 36 if len(words) < 4 else 28
    canvas.text(words, (x, y - 5 * pulse), text.bold(size), IVORY, "centre", 78)


def _paint_words(canvas: Canvas, at: Point, panel: FRect, board: Scoreboard) -> None:
    level, cracked = heat(board.multiplier), board.cracked
    left, y = at[0] + 82, at[1]
    width = panel.right - 14 - left
    canvas.text(tr("Multiplier"), (left, y - 38), text.serif(22), canvas.theme.gold, width=width)
    state, colour = (tr("Cracked"), BAD) if cracked else (heat_name(level), heat_colour(board.multiplier))
    canvas.text(state, (left, y - 11), text.bold(17), colour, width=width)
    night, shown = board.night, board.multiplier
    slipped = board.slip and not board.outcome
    note = slip_cost(night, board.score, shown) if slipped else ceiling_line(night, shown)
    canvas.paragraph(note, (left, y + 4), width, text.sans(15), canvas.theme.muted)
    _paint_gauge(canvas, FRect(left, y + 52, width - 8, 7), shown, night.ceiling, colour)


def _paint_gauge(canvas: Canvas, rect: FRect, multiplier: int, ceiling: int, colour: str) -> None:
    """Show the way to the ceiling: a step for each, or a share of it where there are too many."""
    steps = min(ceiling, MOST_STEPS)
    width, unlit = rect.w / steps, mix(canvas.theme.panel[0], canvas.theme.muted, 0.22)
    for step in range(steps):
        is_lit = step < multiplier * steps // ceiling
        canvas.fill(FRect(rect.x + width * step, rect.y, width - 2, rect.h), colour if is_lit else unlit, 1)


@cached
def _face(viewport: Viewport, level: int, cracked: bool) -> Surface:
    light, brass, dark = viewport.theme.brass
    teeth, root = 24 - 2 * level, 46.5 - 1.1 * level  # The hotter it is, the longer its flames.
    corners = (svg.polar(50, 50, root if tip % 2 else 49.5, tip * 180 / teeth) for tip in range(2 * teeth))
    colours = [mix(colour, "#30343a", 0.65) if cracked else colour for colour in _FACES[level]]
    body = svg.gradient("rim", *((brass, dark) if cracked else (light, brass, dark))) + svg.gradient(
        "face", *colours
    )
    body += svg.path(svg.polygon(corners), "url(#rim)")
    body += svg.path(svg.ellipse(50, 50, 37, 37), "url(#face)", mix(dark, "#000000", 0.4), 1.6)
    body += svg.path(svg.ellipse(50, 50, 33.5, 33.5), stroke=light, width=0.7, opacity=0.45)
    body += svg.path(svg.ellipse(50, 31, 22, 12), "#ffffff", opacity=0.13)
    if cracked:
        body += svg.group("translate(1.2 0.8)", svg.path(_CRACKS, stroke=light, width=1.2, opacity=0.6))
        body += svg.path(_CRACKS, stroke="#050505", width=2.2)
    return svg.rasterise(body, 100, 100, viewport.scale * WIDTH / 100)
