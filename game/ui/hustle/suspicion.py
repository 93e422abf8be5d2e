"""A guest's suspicion, as a meter."""

from pygame import FRect

from game.modes.hustle.guests import ALARM, ALARMED, WARY
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import mix
from game.ui.runs.cuff import LILAC
from game.ui.widgets.meter import paint_meter

COOL, AMBER, ALARM_RED = "#7fb8d9", "#f0b040", "#ff5a4d"


def colour_of(level: float) -> str:
    return ALARM_RED if level >= ALARMED else AMBER if level >= WARY else COOL


def paint_suspicion(canvas: Canvas, track: FRect, level: float, rise: int = 0) -> None:
    """The rise of a swap is ghosted in the sleeve's colour. A notch marks where a guest grows wary."""
    theme = canvas.theme
    ground = mix(theme.panel[1], "#000000", 0.6)
    canvas.fill(track.inflate(2, 2), theme.rule, track.h / 2 + 1)
    ghost = mix(ground, ALARM_RED if level + rise >= ALARM else LILAC, 0.55)
    paint_meter(canvas, track, min(1, (level + rise) / ALARM) if rise else 0, ghost, ground)
    if level:
        filled = FRect(track.topleft, (max(track.h / 2, track.w * level / ALARM), track.h))
        canvas.fill(filled, colour_of(level), track.h / 2)
    canvas.fill(FRect(track.x + track.w * WARY / ALARM - 1, track.y - 2, 2, track.h + 4), theme.muted)
