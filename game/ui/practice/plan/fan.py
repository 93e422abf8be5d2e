"""The fan of paths that a bankroll may take."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from statistics import NormalDist, fmean

import pygame
from pygame import FRect, Rect

from game.engine.money import DOLLAR, dollars
from game.i18n import tr
from game.strategy.bankroll.prospects import Prospects
from game.text.bankroll import risk_range
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Mark, Point
from game.ui.draw.motion import clamp
from game.ui.draw.theme import BAD, mix
from game.ui.records.luck_plot import DESERVED, round_step

HOURS = 500
_QUANTILES = (0.05, 0.25, 0.5, 0.75, 0.95)
_TIMES = [HOURS * (step / 20) ** 2 for step in range(21)]  # Closer at first, where the fan bends most.
_PATHS, _PATH_STEPS = 6, 50


@dataclass(frozen=True, eq=False)
class Fan:
    """Where a bankroll may go. Each line is a list of (hours, dollars)."""

    bankroll: float
    quantiles: list[list[Point]]
    paths: list[list[Point]]
    broke: list[float]  # The least and the most share of players who are ruined by the end.


def fan_of(prospects: Prospects, bankroll: float, rounds_an_hour: int) -> Fan:
    quantiles = [
        [(hours, prospects.quantile(share, bankroll, hours * rounds_an_hour)) for hours in _TIMES]
        for share in _QUANTILES
    ]
    paths = [_path(prospects, bankroll, rounds_an_hour, number) for number in range(_PATHS)]
    ends = prospects.at_best, prospects.at_worst
    broke = [end.chance_below(0, bankroll, HOURS * rounds_an_hour) for end in ends]
    return Fan(bankroll, quantiles, paths, broke)


def _path(prospects: Prospects, bankroll: float, rounds_an_hour: int, number: int) -> list[Point]:
    hours = HOURS / _PATH_STEPS
    rounds, path = hours * rounds_an_hour, [(0.0, bankroll)]
    win, swing = prospects.win * rounds, prospects.sd * math.sqrt(rounds)
    for luck in _luck(number):
        bankroll += win + luck * swing
        path.append((hours * len(path), max(bankroll, 0.0)))
        if bankroll <= 0:
            break
    return path


@cache
def _luck(number: int) -> list[float]:
    """Give a path's steps, in standard deviations. They lean so that the few paths end evenly spread."""
    random = Random(number)
    steps = [random.gauss() for _ in range(_PATH_STEPS)]
    lean = NormalDist().inv_cdf((number + 0.5) / _PATHS) / math.sqrt(_PATH_STEPS) - fmean(steps)
    return [step + lean for step in steps]


def paint_fan(canvas: Canvas, rect: FRect, fan: Fan) -> None:
    theme, small = canvas.theme, text.sans(16)
    area = FRect(rect.x + 72, rect.y + 10, rect.w - 80, rect.h - 96)
    highest = max(money for line in (*fan.quantiles, *fan.paths) for _, money in line)
    step = round_step(highest / 4)
    top = step * math.ceil(highest / step)

    def placed(line: list[Point]) -> list[Point]:
        return [(area.x + area.w * hours / HOURS, area.bottom - area.h * clamp(y / top)) for hours, y in line]

    lowest, low, median, high, best = map(placed, fan.quantiles)
    outer, inner = (mix(theme.panel[1], theme.brass[1], share) for share in (0.2, 0.4))
    for under, over, colour in ((lowest, best, outer), (low, high, inner)):
        _paint_band(canvas, area, (*under, *reversed(over)), colour)
        for edge in (under, over):
            canvas.stroke(edge, colour, 1.5)
    for level in range(0, top + 1, step):
        y = area.bottom - area.h * level / top
        canvas.hairline(area.x, area.right, y, theme.muted if level == 0 else None)
        canvas.text(dollars(level * DOLLAR), (area.x - 8, y), small, theme.muted, "right", 72)
    for hours in range(0, HOURS + 1, 100):
        canvas.text(
            str(hours), (area.x + area.w * hours / HOURS, area.bottom + 16), small, theme.muted, "centre"
        )
    for path in fan.paths:
        is_ruined, points = not path[-1][1], placed(path)
        canvas.stroke(points, BAD if is_ruined else mix(theme.panel[1], DESERVED, 0.7))
        if is_ruined:
            canvas.icon("cross", 14, BAD, points[-1])
    canvas.stroke(median, theme.gold, 3)

    keys = (tr("Median"), theme.gold), (tr("Half of players"), inner), (tr("Nine in ten"), outer)
    for (words, colour), offset, width in zip(keys, (4, 104, 260), (68, 124, 86), strict=True):
        x, y = rect.x + offset + 8, rect.bottom - 40
        canvas.fill(FRect(x, y - 7, 18, 14), colour, 3)
        canvas.text(words, (x + 26, y), small, theme.muted, width=width)
    summary = tr(
        "After {hours} hours: median {median}, broke {share}",
        hours=HOURS,
        median=dollars(round(fan.quantiles[2][-1][1] / 10) * 10 * DOLLAR),
        share=risk_range(*fan.broke),
    )
    canvas.text(summary, (rect.centerx, rect.bottom - 12), text.sans(16), align="centre", width=rect.w - 16)


def _paint_band(canvas: Canvas, area: FRect, outline: Sequence[Point], colour: str) -> None:
    to_pixels = canvas.viewport.to_pixels
    (left, top), (right, bottom) = to_pixels(*area.topleft), to_pixels(*area.bottomright)
    box = Rect(left, top, right - left, bottom - top).inflate(4, 4)
    corners = tuple(to_pixels(*point) for point in outline)
    canvas.make(Mark((*box.topleft, *box.size), pygame.draw.polygon, (colour, corners)))
