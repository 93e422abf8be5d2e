"""The ending's panels: the shifts against par, the pit boss's last word, and the achievements earned."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr
from game.modes.hustle.shifts import SHIFTS
from game.modes.hustle.state import HustleState
from game.progress.achievements import Achievement
from game.text.achievements import achievement_feat, achievement_title
from game.text.hustle_boss import boss_name
from game.ui.draw import text
from game.ui.draw.art import emblems, guests
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import clamp, ease_out
from game.ui.draw.theme import BAD, GOOD
from game.ui.frames import Figure, paint_figures
from game.ui.runs.parts import paint_frame, paint_key, par_colour
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import side_by_side
from game.ui.widgets.explanation import Term

TALLEST_BAR = 124
BADGE = 60
FORFEIT = "#7d3a3a"


def terms(shifts: FRect, boss: FRect) -> list[Widget]:
    marks = tr(
        "A tick is a shift cleared at the first try, and an arrow one that cost a life."
        " A shift that was not cleared scores nothing."
    )
    gifts = tr("A gift is a swap that gives money away. It calms those who win.")
    return [
        Term("by_shift", shifts, label=tr("Shift by shift"), explanation=marks),
        Term("gifts", _figures_row(boss), label=tr("Gifts"), explanation=gifts),
    ]


def paint_shifts(
    canvas: Canvas, rect: FRect, hustle: HustleState, par: HustleState | None, share: float
) -> None:
    """Paint each shift's takings as a bar beside par's. `share` is how far they have grown."""
    theme, floor = canvas.theme, rect.y + 200
    paint_frame(canvas, rect, tr("Shift by shift"))
    paint_key(canvas, rect)
    canvas.hairline(rect.x + 24, rect.right - 24, floor)
    mine, pars = _takings(hustle), _takings(par)
    if hustle.shift > len(hustle.cleared):
        mine[hustle.shift - 1] = max(0, hustle.takings)  # Forfeit, but it shows how near it was.
    most = max(1, *mine, *pars)
    for place, column in enumerate(side_by_side(rect.inflate(-48, 0), [1] * SHIFTS, 0)):
        is_lost = place >= len(hustle.cleared)
        x, grown = column.centerx, ease_out(clamp(SHIFTS * share - place))
        own, theirs = (TALLEST_BAR * grown * each[place] / most for each in (mine, pars))
        for left, width, height, colour in (
            (x - 38, 48, own, FORFEIT if is_lost else theme.brass[1]),
            (x + 14, 24, theirs, par_colour(theme)),
        ):
            if height:
                canvas.fill(FRect(left, floor - height, width, height), colour)
        if mine[place] and grown == 1:
            ink = BAD if is_lost else GOOD if par and mine[place] > pars[place] else theme.text
            canvas.text(dollars(mine[place]), (x + 11, floor - own - 12), text.bold(16), ink, "right", 68)
        _paint_verdict(canvas, hustle, place + 1, FRect(column.x, floor, column.w, rect.bottom - floor))


def _takings(hustle: HustleState | None) -> list[int]:
    """Those of every shift, which are nothing unless it was cleared."""
    taken = [shift.takings for shift in hustle.cleared] if hustle else []
    return [*taken, *[0] * (SHIFTS - len(taken))]


def _paint_verdict(canvas: Canvas, hustle: HustleState, shift: int, cell: FRect) -> None:
    theme, at = canvas.theme, (cell.centerx, cell.y + 22)
    if shift <= len(hustle.cleared):
        is_first_try = hustle.cleared[shift - 1].attempts == 1
        canvas.icon("tick" if is_first_try else "again", 20, GOOD if is_first_try else BAD, at)
    elif shift == hustle.shift:
        canvas.icon("cross", 20, BAD, at)
    else:
        canvas.text(str(shift), at, text.sans(16), theme.muted, "centre")
    quota = tr("Quota {amount}", amount=dollars(hustle.quota_of(shift)))
    canvas.text(quota, (cell.centerx, cell.y + 49), text.sans(15), theme.muted, "centre", cell.w - 6)


def paint_boss(canvas: Canvas, rect: FRect, hustle: HustleState, words: str) -> None:
    paint_frame(canvas, rect, boss_name())
    y, left = rect.y + 108, rect.x + 142
    canvas.put(guests.pit_boss(canvas.viewport, 104), (rect.x + 24, y), "left")
    canvas.level_paragraph(tr("“{remark}”", remark=words), (left, y), rect.right - left - 22, text.book(19))
    figures = [
        Figure(tr("Swaps"), str(hustle.swap_count)),
        Figure(tr("Gifts"), str(hustle.gift_count)),
        Figure(tr("Caught"), str(hustle.times_caught), BAD if hustle.times_caught else None),
    ]
    paint_figures(canvas, _figures_row(rect), figures, 8)


def _figures_row(panel: FRect) -> FRect:
    return FRect(panel.x + 20, panel.bottom - 98, panel.w - 40, 78)


def paint_earned(canvas: Canvas, rect: FRect, earned: Sequence[Achievement]) -> None:
    if not earned:
        return
    heading = achievement_title(earned[0]) if len(earned) == 1 else tr("Achievements earned")
    canvas.plaque(rect)
    canvas.text(
        heading, (rect.centerx, rect.y + 23), text.serif(20), canvas.theme.gold, "centre", rect.w - 32
    )
    for achievement, place in zip(earned, _badges(rect, len(earned)), strict=True):
        canvas.put(emblems.achievement(canvas.viewport, achievement, BADGE), place.center)


def earned_terms(rect: FRect, earned: Sequence[Achievement]) -> list[Widget]:
    return [
        Term(each, place, label=achievement_title(each), explanation=achievement_feat(each))
        for each, place in zip(earned, _badges(rect, len(earned)), strict=True)
    ]


def _badges(rect: FRect, count: int) -> list[FRect]:
    """Many of them overlap."""
    step = min(BADGE + 8, (rect.w - 40) / max(1, count))
    left = rect.centerx - step * count / 2
    return [FRect(left + step * place, rect.y + 40, step, BADGE + 4) for place in range(count)]
