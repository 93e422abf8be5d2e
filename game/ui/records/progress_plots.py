"""The plots of one skill's accuracy and speed, sitting by sitting."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.i18n import tr, tr_plural
from game.modes.drills.next_step import GOOD_ACCURACY, GOOD_SECONDS, LATELY, Form, parts_of
from game.modes.drills.sittings import Level, Sitting, Skill
from game.text.dates import show_date_and_time
from game.text.drills import level_name, seconds_name
from game.text.progress import part_name
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.theme import GOOD
from game.ui.records.luck_plot import DESERVED, round_step
from game.ui.widgets.buttons import side_by_side

PLOTTED = 50  # The latest sittings.
_HARDER = DESERVED


class Scale(NamedTuple):
    ticks: Sequence[float]
    label: Callable[[float], str]
    aim: float | None


def paint_progress(canvas: Canvas, rect: FRect, sittings: Sequence[Sitting]) -> None:
    """The sittings are of one skill, and there is at least one."""
    skill, shown = sittings[0].skill, sittings[-PLOTTED:]
    forms, lately = [Form.of([each]) for each in shown], Form.of(sittings[-LATELY:])
    left, right = side_by_side(FRect(rect.x, rect.y, rect.w, rect.h - 44), [1, 1], 44)

    _paint_headline(canvas, left, tr("Accuracy lately"), f"{lately.accuracy:.0%}")
    accuracies = [100 * form.accuracy for form in forms]
    ticks = range(0, 101, 20) if min(accuracies) < 50 else range(50, 101, 10)
    _paint_plot(canvas, left, shown, accuracies, Scale(ticks, "{:.0f}%".format, 100 * GOOD_ACCURACY))

    caption = tr("Time a deck lately") if skill is Skill.COUNTDOWN else tr("Time an answer lately")
    _paint_headline(
        canvas, right, caption, seconds_name(lately.seconds) if lately.seconds else tr("Not timed")
    )
    seconds, aim = [form.seconds or None for form in forms], GOOD_SECONDS.get(skill)
    longest = max(*(form.seconds for form in forms), 1.2 * (aim or 3))
    step = round_step(max(1, longest / 5))
    ticks = range(0, math.ceil(longest / step) * step + 1, step)
    _paint_plot(
        canvas, right, shown, seconds, Scale(ticks, lambda tick: tr("{seconds:g} s", seconds=tick), aim)
    )

    _paint_key(canvas, FRect(rect.x, rect.bottom - 28, rect.w, 28), sittings)


def _paint_headline(canvas: Canvas, rect: FRect, caption: str, figure: str) -> None:
    canvas.text(caption, (rect.x + 56, rect.y + 14), text.sans(17), canvas.theme.muted)
    canvas.text(figure, (rect.x + 56, rect.y + 46), text.serif(31), canvas.theme.gold, width=300)


def _paint_plot(
    canvas: Canvas, rect: FRect, sittings: Sequence[Sitting], values: Sequence[float | None], scale: Scale
) -> None:
    theme, area = canvas.theme, FRect(rect.x + 56, rect.y + 90, rect.w - 56, rect.h - 124)
    low, high = scale.ticks[0], scale.ticks[-1]

    def at(place: int, value: float) -> Point:
        across = place / (len(values) - 1) if len(values) > 1 else 0.5
        return area.x + 12 + (area.w - 24) * across, area.bottom - area.h * (value - low) / (high - low)

    for tick in scale.ticks:
        y = at(0, tick)[1]
        canvas.hairline(area.x, area.right, y)
        canvas.text(scale.label(tick), (area.x - 10, y), text.sans(16), theme.muted, "right", 56)
    if scale.aim:
        for x in range(round(area.x), round(area.right) - 8, 16):
            canvas.fill(FRect(x, at(0, scale.aim)[1] - 1, 8, 2), GOOD)
        aim = tr("Aim (dashed): {figure}", figure=scale.label(scale.aim))
        canvas.text(aim, (area.right, rect.y + 50), text.sans(16), GOOD, "right", 190)
    y, width = area.bottom + 22, area.w / 2 - 8
    canvas.text(
        show_date_and_time(sittings[-1].when), (area.right, y), text.sans(16), theme.muted, "right", width
    )
    if len(sittings) > 1:
        canvas.text(
            show_date_and_time(sittings[0].when), (area.x, y), text.sans(16), theme.muted, width=width
        )
    for level in Level:
        points = [
            at(place, value)
            for place, value in enumerate(values)
            if value is not None and sittings[place].level is level
        ]
        canvas.stroke(points, _HARDER if level is Level.HARDER else theme.gold, 2)
        for point in points:
            _paint_point(canvas, level, point)


def _paint_point(canvas: Canvas, level: Level, at: Point) -> None:
    if level is Level.HARDER:
        canvas.suit("d", 17, _HARDER, at)
    else:
        canvas.fill(FRect(0, 0, 10, 10).move_to(center=at), canvas.theme.gold, 5)


def _paint_key(canvas: Canvas, rect: FRect, sittings: Sequence[Sitting]) -> None:
    """Name the levels that are plotted, or say how each part of the latest rehearsals went."""
    x, y, style = rect.x + 56, rect.centery, text.sans(17)
    if len(sittings) > PLOTTED:
        times = tr("The latest {shown} of {count:,}", shown=PLOTTED, count=len(sittings))
    else:
        times = tr_plural("Finished {count} time", "Finished {count} times", len(sittings))
    canvas.text(times, (rect.right, y), style, canvas.theme.muted, "right", 220)
    for part, mark in parts_of(sittings[-LATELY:]).items():
        x = canvas.text(part_name(part), (x, y), style, canvas.theme.muted, width=110).right + 10
        x = canvas.text(f"{mark.right / mark.asked:.0%}", (x, y), text.serif(22)).right + 30
    if any(each.level is Level.HARDER for each in sittings[-PLOTTED:]):
        for level in Level:
            _paint_point(canvas, level, (x + 8, y))
            x = canvas.text(level_name(level), (x + 24, y), style).right + 30
