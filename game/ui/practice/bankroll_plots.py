"""The bankroll page's plots: the edge and frequency of each count, and the fan of bankroll paths."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from statistics import NormalDist, fmean
from typing import NamedTuple

import pygame
from pygame import FRect

from game.engine.money import DOLLAR, dollars
from game.i18n import tr
from game.strategy.bankroll.spread import Prospects
from game.strategy.bankroll.sums import FEWEST_BETS, Results
from game.text.bankroll import risk_range
from game.text.figures import signed
from game.ui.draw import text
from game.ui.draw.canvas import Align, Canvas, Point
from game.ui.draw.motion import clamp
from game.ui.draw.theme import BAD, mix
from game.ui.records.luck_plot import DESERVED, round_step
from game.ui.widgets.choosers import Adjustable

HOURS = 500
# From the left of a count's row: the bar of its frequency, the zero of its edge, and the middle of its bet.
SHARE_X, EDGE_X, BET_X = 112, 338, 496
_SHARE_BAR, _EDGE_BAR = 84, 74
_QUANTILES = (0.05, 0.25, 0.5, 0.75, 0.95)
_TIMES = [HOURS * (step / 20) ** 2 for step in range(21)]  # Closer at first, where the fan bends most.
_PATHS, _PATH_STEPS = 6, 80


class CountBars(NamedTuple):
    """A count's results, and the figures that the longest bars stand for."""

    results: Results
    rounds: int
    most_rounds: int
    widest_edge: float


@dataclass(eq=False)
class CountRow(Adjustable):
    """One true count: how often it comes, its edge, and the bet on it, which is stepped or typed."""

    bars: CountBars | None
    bet: int
    change: Callable[[int], object]  # Takes the steps up or down.
    set_bet: Callable[[int], object]

    @property
    def takes_numbers(self) -> bool:
        return True

    def take_number(self, number: float) -> None:
        self.set_bet(round(number * DOLLAR))

    @property
    def control(self) -> FRect:
        return FRect(self.rect.x + BET_X - 68, self.rect.y, 136, self.rect.h)

    def nudge(self, steps: int) -> None:
        self.change(steps)

    def click(self, at: Point) -> None:
        if at[0] >= self.control.x:
            self.nudge(-1 if at[0] < self.control.centerx else 1)

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, control, (x, y) = canvas.theme, self.control, self.rect.midleft
        canvas.glow(self.rect, 0.45 * focus)
        canvas.plaque(self.rect, "lit" if focus else "well")
        canvas.text(self.label, (x + SHARE_X / 2, y), text.bold(17), align="centre", width=SHARE_X - 24)
        if self.bars:
            self._paint_bars(canvas, self.bars)
        self.paint_arrows(canvas, focus, size=18, inset=12)
        bet, colour = (dollars(self.bet), theme.gold) if self.bet else (tr("Watch"), theme.muted)
        canvas.text(self.or_typed(bet), control.center, text.serif(21), colour, "centre", control.w - 48)

    def _paint_bars(self, canvas: Canvas, bars: CountBars) -> None:
        theme, (x, y), edge = canvas.theme, self.rect.midleft, bars.results.edge
        share = FRect(x + SHARE_X, y - 8, _SHARE_BAR * bars.results.rounds / bars.most_rounds, 16)
        canvas.fill(share, mix(theme.panel[1], DESERVED, 0.75), 2)
        canvas.text(f"{bars.results.rounds / bars.rounds:.1%}", (share.right + 7, y), text.sans(16))
        if bars.results.rounds < FEWEST_BETS:
            return

        zero, length = x + EDGE_X, _EDGE_BAR * abs(edge) / bars.widest_edge
        canvas.fill(FRect(zero - length * (edge < 0), y - 8, length, 16), theme.of_gain(edge), 2)
        canvas.fill(FRect(zero, y - 15, 1, 30), theme.muted)
        # The figure goes on the side that the bar leaves empty. It is grey while even its sign is in doubt.
        across = zero + (8 if edge < 0 else -8)
        align: Align = "left" if edge < 0 else "right"
        margin = bars.results.margin
        colour = theme.of_gain(edge) if abs(edge) > margin else theme.muted
        canvas.text(signed(edge, ".2%"), (across, y - 10), text.sans(16), colour, align)
        canvas.text(f"±{margin:.2%}", (across, y + 10), text.sans(16), theme.muted, align)


class Fan(NamedTuple):
    """Where a bankroll may go. Each line is a list of (hours, dollars)."""

    bankroll: float
    quantiles: list[list[Point]]
    paths: list[list[Point]]
    broke: list[float]  # The least and the most share of players who are ruined by the end.


@lru_cache(maxsize=1)  # The page is drawn far more often than its figures change.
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


def _luck(number: int) -> list[float]:
    """Give a path's steps, in standard deviations. They lean so that the few paths end evenly spread."""
    random = Random(number)
    steps = [random.gauss() for _ in range(_PATH_STEPS)]
    lean = NormalDist().inv_cdf((number + 0.5) / _PATHS) / math.sqrt(_PATH_STEPS) - fmean(steps)
    return [step + lean for step in steps]


def paint_fan(canvas: Canvas, rect: FRect, fan: Fan) -> None:
    theme, small = canvas.theme, text.sans(16)
    area = FRect(rect.x + 72, rect.y + 10, rect.w - 80, rect.h - 112)
    highest = max(money for line in (*fan.quantiles, *fan.paths) for _, money in line)
    step = round_step(highest / 6)
    top = step * math.ceil(highest / step)

    def placed(line: list[Point]) -> list[Point]:
        return [(area.x + area.w * hours / HOURS, area.bottom - area.h * clamp(y / top)) for hours, y in line]

    lowest, low, median, high, best = map(placed, fan.quantiles)
    outer, inner = (mix(theme.panel[1], theme.brass[1], share) for share in (0.2, 0.4))
    for under, over, colour in ((lowest, best, outer), (low, high, inner)):
        outline = [canvas.viewport.to_pixels(*point) for point in (*under, *reversed(over))]
        canvas.touched.append(pygame.draw.polygon(canvas.surface, colour, outline))
        for edge in (under, over):
            canvas.stroke(edge, colour, 1.5)
    for level in range(0, top + 1, step):
        y = area.bottom - area.h * level / top
        canvas.hairline(area.x, area.right, y, theme.muted if level == 0 else None)
        canvas.text(dollars(level * DOLLAR), (area.x - 8, y), small, theme.muted, "right", 72)
    for hours in range(0, HOURS + 1, 100):
        canvas.text(
            str(hours), (area.x + area.w * hours / HOURS, area.bottom + 22), small, theme.muted, "centre"
        )
    for path in fan.paths:
        is_ruined, points = not path[-1][1], placed(path)
        canvas.stroke(points, BAD if is_ruined else mix(theme.panel[1], DESERVED, 0.7))
        if is_ruined:
            canvas.icon("cross", 14, BAD, points[-1])
    canvas.stroke(median, theme.gold, 3)

    keys = (tr("Median"), theme.gold), (tr("Half of players"), inner), (tr("Nine in ten"), outer)
    for (words, colour), offset in zip(keys, (0, 118, 288), strict=True):
        x, y = rect.x + offset + 8, rect.bottom - 44
        canvas.fill(FRect(x, y - 7, 18, 14), colour, 3)
        canvas.text(words, (x + 26, y), small, theme.muted, width=126 if offset else 84)
    summary = tr(
        "After {hours} hours: median {median}, broke {share}",
        hours=HOURS,
        median=dollars(round(fan.quantiles[2][-1][1] / 10) * 10 * DOLLAR),
        share=risk_range(*fan.broke),
    )
    canvas.text(summary, (rect.centerx, rect.bottom - 12), text.sans(17), align="centre", width=rect.w)
