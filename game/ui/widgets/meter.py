"""A rounded bar that shows a share of something."""

from pygame import FRect

from game.ui.draw.canvas import Canvas, Ink


def paint_meter(canvas: Canvas, track: FRect, share: float, colour: Ink = None, ground: Ink = None) -> None:
    radius = track.h / 2
    canvas.fill(track, ground or canvas.theme.rule, radius)
    if share:
        filled = FRect(track.topleft, (max(track.h, track.w * share), track.h))
        canvas.fill(filled, colour or canvas.theme.gold, radius)
