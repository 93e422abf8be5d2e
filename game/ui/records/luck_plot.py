"""The plot of winnings against what the decisions deserved."""

import math
from itertools import pairwise

from pygame import FRect

from game.engine.money import DOLLAR, dollars
from game.i18n import tr
from game.storage.records.statistics import Statistics
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import between
from game.ui.draw.theme import BAD, GOOD, mix

DESERVED = "#8cc4ff"


def paint_luck(canvas: Canvas, rect: FRect, stats: Statistics) -> None:
    theme, samples = canvas.theme, stats.plot
    legend = (
        (tr("Actual winnings"), stats.net, theme.gold),
        (tr("Deserved (dashed)"), stats.deserved, DESERVED),
        (tr("Luck, the gap"), stats.luck, theme.of_gain(stats.luck)),
    )
    for place, (caption, amount, colour) in enumerate(legend):
        x = rect.x + 92 + 256 * place
        canvas.text(caption, (x, rect.y + 16), text.sans(17), theme.muted)
        canvas.text(dollars(amount, signed=True), (x, rect.y + 48), text.serif(31), colour, width=236)

    area = FRect(rect.x + 92, rect.y + 96, rect.w - 104, rect.h - 130)
    amounts = [amount for sample in samples for amount in (sample.actual, sample.deserved)]
    step = round_step(max(max(amounts) - min(amounts), 10 * DOLLAR) / 5)
    low = math.floor(min(amounts) / step) * step
    high = max(math.ceil(max(amounts) / step) * step, low + step)

    def at(round_: float, amount: float) -> Point:
        across, up = area.w * round_ / max(1, stats.rounds), area.h * (amount - low) / (high - low)
        return area.x + across, area.bottom - up

    for sample, following in pairwise(samples):
        # The gap is shaded in strips, each in the colour of its own sign.
        (left, _), (right, _) = at(sample.round, 0), at(following.round, 0)
        strips = math.ceil((right - left) / 3)
        for strip in range(strips):
            share = (strip + 0.5) / strips
            actual = at(0, between(sample.actual, following.actual, share))[1]
            deserved = at(0, between(sample.deserved, following.deserved, share))[1]
            shade = mix(theme.panel[1], GOOD if actual < deserved else BAD, 0.22)
            x, width = left + (right - left) * strip / strips, (right - left) / strips
            canvas.fill(FRect(x, min(actual, deserved), width, abs(actual - deserved)), shade)
    for amount in range(low, high + 1, step):
        y = at(0, amount)[1]
        canvas.hairline(area.x, area.right, y, theme.muted if amount == 0 else None)
        canvas.text(dollars(amount), (area.x - 12, y), text.sans(16), theme.muted, "right", 82)
    canvas.text(tr("First round"), (area.x, area.bottom + 22), text.sans(16), theme.muted)
    last_round = tr("Round {number:,}", number=stats.rounds)
    canvas.text(last_round, (area.right, area.bottom + 22), text.sans(16), theme.muted, "right")

    for dash in _dashes([at(sample.round, sample.deserved) for sample in samples]):
        canvas.stroke(dash, DESERVED, 2)
    canvas.stroke([at(sample.round, sample.actual) for sample in samples], theme.gold, 2.5)


def round_step(least: float) -> int:
    """The smallest round number that is at least `least`, for the scale."""
    power = 10 ** math.floor(math.log10(least))
    return next(int(power * factor) for factor in (1, 2, 5, 10) if power * factor >= least)


def _dashes(points: list[Point]) -> list[list[Point]]:
    """Cut a path that runs left to right into dashes."""
    stretch, dashes = 8, []
    for (left, start), (right, end) in pairwise(points):
        slope = (end - start) / (right - left)
        for number in range(int(left // stretch), int(right // stretch) + 1):
            if number % 2:
                ends = max(left, number * stretch), min(right, (number + 1) * stretch)
                dashes.append([(x, start + slope * (x - left)) for x in ends])
    return dashes
