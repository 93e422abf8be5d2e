"""The night's top bar: its tier and code, the eight rooms, the score, lives and hints."""

from pygame import FRect, Surface

from game.i18n import tr, tr_plural
from game.modes.night.content import BOSS_ROOMS, ROOMS
from game.modes.night.state import NightState, Origin, Stage
from game.text.night import tier_name
from game.ui.draw import text
from game.ui.draw.art import emblems, svg
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import BAD, mix
from game.ui.draw.viewport import Viewport, cached
from game.ui.felt.layout import BAR_HEIGHT
from game.ui.table import bar_parts

ROOM_GAP = 44
LIFE_GAP = 27


def life_place(bounds: FRect, number: int) -> tuple[float, float]:
    """Give the middle of a life's heart, counting from 1."""
    return bounds.right - 352 - LIFE_GAP * number, bounds.top + BAR_HEIGHT / 2


def paint(canvas: Canvas, night: NightState, unranked: bool, score: int | None = None) -> None:
    """Paint the bar. `score` stands in for the night's own while that is being counted up."""
    theme, viewport, bounds = canvas.theme, canvas.viewport, canvas.bounds
    y = bounds.top + BAR_HEIGHT / 2
    title = bar_parts.paint_title(canvas, tr("The Long Night"))
    tier = tr("Daily") if night.origin is Origin.DAILY else tier_name(night.code.tier)
    which = tr("{tier} · {code}", tier=tier, code=night.code)
    canvas.text(which, (title.right + 16, y + 1), text.sans(16), theme.muted, width=210)
    if unranked:
        bar_parts.paint_unranked(canvas)

    number = night.number + (night.stage is Stage.DOOR)
    rooms = _rooms(viewport, len(night.cleared), number, night.stage is Stage.LOST)
    canvas.put(rooms, (bounds.centerx - 30, y))
    taken = canvas.text(tr("Score"), (bounds.centerx + 162, y + 1), text.sans(16), theme.muted, width=60)
    figure = f"{night.score if score is None else score:,}"
    canvas.text(figure, (taken.right + 9, y), text.serif(22), theme.gold, width=98)

    for life in range(1, night.lives + 1):
        canvas.put(emblems.life(viewport, 25), life_place(bounds, life))
    hints = tr_plural("{count} hint", "{count} hints", night.hints)
    canvas.text(hints, (bounds.right - 350, y + 1), text.sans(16), theme.muted, width=92)


@cached
def _rooms(viewport: Viewport, cleared: int, current: int, lost: bool) -> Surface:
    """Paint the rooms as a string of diamonds: filled once cleared, and ringed for the current one."""
    theme, y = viewport.theme, BAR_HEIGHT / 2
    ahead = mix(theme.muted, theme.panel[1], 0.4)
    thread = diamonds = ""
    for number in range(1, ROOMS + 1):
        x = ROOM_GAP * (number - 0.5)
        if number > 1:
            colour = theme.brass[1] if number <= current else theme.rule
            thread += svg.path(f"M{x - ROOM_GAP} {y}H{x}", stroke=colour, width=1.4)
        fill, edge = (theme.brass[1], theme.gold) if number <= cleared else (theme.panel[1], ahead)
        if number == current:
            edge = BAD if lost else theme.gold
            fill = edge if lost or number <= cleared else theme.accent[0]
            diamonds += svg.path(svg.ellipse(x, y, 18, 18), theme.panel[1], edge, 1.4)
        reach = 14 if number in BOSS_ROOMS else 10
        corners = (svg.polar(x, y, reach, angle) for angle in range(0, 360, 90))
        diamonds += svg.path(svg.polygon(corners), fill, edge, 1.4)
    return svg.paint(viewport, ROOM_GAP * ROOMS, BAR_HEIGHT, thread, diamonds)
