"""The hustle's top bar: which hustle it is, its shifts, the score and the lives."""

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr
from game.modes.hustle.shifts import SHIFTS
from game.modes.hustle.state import HustleState, Stage
from game.text import hustle_terms
from game.text.hustle import hustle_title
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.felt.layout import BAR_HEIGHT
from game.ui.runs.top_bar import LIFE_GAP, STOP_GAP, paint_lives, paint_score, term_place, track
from game.ui.table import bar_parts
from game.ui.widgets.base import Widget
from game.ui.widgets.explanation import Term


def paint(canvas: Canvas, hustle: HustleState, unranked: bool, score: int | None = None) -> None:
    """`score` stands in for the hustle's own while that is being counted up."""
    y = canvas.bounds.top + BAR_HEIGHT / 2
    title = bar_parts.paint_title(canvas, hustle_title(hustle))
    canvas.text(str(hustle.code), (title.right + 14, y + 1), text.sans(16), canvas.theme.muted, width=200)
    if unranked:
        bar_parts.paint_unranked(canvas)
    shifts, is_lost = range(1, SHIFTS + 1), hustle.stage is Stage.LOST
    diamonds = track(canvas.viewport, shifts, len(hustle.cleared), hustle.shift, is_lost)
    canvas.put(diamonds, (canvas.bounds.centerx, y))
    paint_score(canvas, dollars(hustle.score if score is None else score))
    paint_lives(canvas, hustle.lives)


def terms(bounds: FRect, hustle: HustleState) -> list[Widget]:
    """List what can be asked about in the bar."""
    shifts = term_place(bounds, bounds.centerx - STOP_GAP * SHIFTS / 2, STOP_GAP * SHIFTS)
    score = term_place(bounds, bounds.centerx + 154, 170)
    lives = term_place(bounds, bounds.right - 358 - 3 * LIFE_GAP, 3 * LIFE_GAP)
    return [
        Term("shifts", shifts, label=tr("The shifts"), explanation=hustle_terms.of_shifts(hustle)),
        Term("hustle-score", score, label=tr("Score"), explanation=hustle_terms.of_score()),
        Term("lives", lives, label=tr("Lives"), explanation=hustle_terms.of_lives()),
    ]
