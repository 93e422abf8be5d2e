"""What stands round the cards in a drill: the top bar, the score, a reminder and the correction."""

import math

from pygame import FRect

from game.i18n import tr
from game.modes.drills.drill import POINTS, Answer, Drill
from game.modes.drills.plan import FOCUSES, QUESTIONS, SECONDS, DrillPlan, Kind
from game.modes.drills.questions import (
    BetQuestion,
    CountQuestion,
    PlayQuestion,
    Question,
    TrueQuestion,
    tray_of,
)
from game.strategy.advice import CountCall
from game.text import drills as words
from game.text.figures import signed
from game.text.rules import table_title
from game.text.systems import count_name
from game.ui.draw import text
from game.ui.draw.art import titles, tray
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.theme import BAD, GOOD
from game.ui.draw.viewport import STAGE
from game.ui.felt.layout import BAR_HEIGHT, Layout, Side
from game.ui.night.table import medallion
from game.ui.notices.notice_place import TITLE_ENDS
from game.ui.table import bar_parts
from game.ui.widgets.meter import paint_meter

PANEL_WIDTH = 308
LAST_SECONDS = 10


def seconds_shown(drill: Drill) -> int | None:
    """Give the figure on the clock, if the drill has one."""
    if drill.plan.is_countdown:
        return int(drill.elapsed)
    return max(0, math.ceil(SECONDS - drill.elapsed)) if drill.plan.timed else None


def score_panel(layout: Layout) -> FRect:
    return FRect(layout.corner(Side.LEFT, 0).x, layout.bounds.top + 244, PANEL_WIDTH, 330)


def medallion_place(layout: Layout) -> Point:
    return score_panel(layout).x + 82, score_panel(layout).bottom - 82


def paint_top_bar(canvas: Canvas, drill: Drill) -> None:
    theme, bounds, plan = canvas.theme, canvas.bounds, drill.plan
    y = bounds.top + BAR_HEIGHT / 2
    title = bar_parts.paint_title(canvas, words.family_name(plan.kind), 200)
    room = bounds.centerx - TITLE_ENDS - title.right - 20
    canvas.text(_about(plan), (title.right + 16, y + 1), text.sans(16), theme.muted, width=room)
    if plan.is_countdown:
        return
    marks = [answer.is_right for answer in drill.answers[-QUESTIONS:]]
    for place in range(QUESTIONS):
        at = bounds.centerx + 24 * (place - (QUESTIONS - 1) / 2), y
        if place < len(marks):
            canvas.icon("tick" if marks[place] else "cross", 18, GOOD if marks[place] else BAD, at)
        else:
            is_next = place == len(marks)
            canvas.suit("d", 18 if is_next else 11, theme.gold if is_next else theme.rule, at)


def paint_score(canvas: Canvas, layout: Layout, drill: Drill, number: int) -> None:
    """Paint the panel and its upper half. `number` is that of the question, or of a countdown's card."""
    theme, rect, plan = canvas.theme, score_panel(layout), drill.plan
    if plan.is_countdown:
        rect.h = 170
    left, right = rect.x + 24, rect.right - 24
    canvas.plaque(rect)
    caption, figure, aside, share = _gauge(drill, number)
    colour = BAD if plan.length is None and SECONDS - drill.elapsed <= LAST_SECONDS else theme.gold
    canvas.text(caption.upper(), (left, rect.y + 30), text.HEADING, theme.brass[1], width=right - left)
    canvas.text(figure, (left, rect.y + 72), text.serif(48), colour, width=130)
    canvas.text(aside, (right, rect.y + 78), text.serif(22), theme.muted, "right", 124)
    paint_meter(canvas, FRect(left, rect.y + 106, right - left, 12), share, colour, theme.panel[1])
    note = words.best_name(plan, drill.best_before)
    canvas.text(note, (left, rect.y + 142), text.sans(17), theme.muted, width=right - left)


def paint_points(canvas: Canvas, layout: Layout, combo: int, points: int) -> None:
    """Paint the lower half, but for its medallion. `points` may still be counting up."""
    theme, rect = canvas.theme, score_panel(layout)
    canvas.hairline(rect.x + 24, rect.right - 24, rect.y + 166)
    x, y = medallion_place(layout)
    x, width = x + 82, rect.right - x - 98
    canvas.text(tr("Points").upper(), (x, y - 40), text.HEADING, theme.brass[1], width=width)
    canvas.text(f"{points:,}", (x, y - 6), text.serif(36), width=width)
    worth = tr("Next: +{points}", points=POINTS * (combo + 1))
    canvas.text(worth, (x, y + 30), text.bold(17), medallion.heat_colour(combo), width=width)


def paint_count_given(canvas: Canvas, layout: Layout, question: Question, *, notches: bool) -> None:
    """Paint any count that a question gives, and any tray to judge it by."""
    y = layout.bounds.top + 270
    if isinstance(question, PlayQuestion) and isinstance(question.why, CountCall):
        at = STAGE.centerx - 330, layout.seats[0].lane.bottom - 130  # Clear of five cards.
        _paint_count(canvas, at, count_name(question.why.system), question.why.count)
    elif shown := tray_of(question):
        sprite = tray.tray(canvas.viewport, shown.discarded, shown.discarded + shown.cards_left, 1, notches)
        canvas.put(sprite, (STAGE.centerx + 150, y))
        _paint_count(canvas, (STAGE.centerx - 150, y), tr("Running count"), shown.running)
    elif isinstance(question, BetQuestion):
        _paint_count(canvas, (STAGE.centerx, y + 100), tr("Running count"), question.running)


def paint_fresh_shoe(canvas: Canvas, layout: Layout, question: CountQuestion) -> None:
    _paint_count(canvas, (STAGE.centerx, layout.banner[1] + 60), tr("A fresh shoe"), question.before)


def paint_correction(canvas: Canvas, layout: Layout, miss: Answer, alpha: float) -> None:
    why, style, width = words.explanation(miss), text.sans(17), 772
    rect = FRect(0, 0, width + 48, 80 + canvas.paragraph_height(why, width, style))
    below_tray = isinstance(miss.question, TrueQuestion | BetQuestion)
    rect.center = STAGE.centerx, layout.bounds.top + 550 if below_tray else layout.banner[1] + 12
    canvas.plaque(rect, "lit", alpha)
    at = rect.centerx + 16, rect.y + 30
    taken = canvas.text(words.correction(miss), at, text.serif(28), canvas.theme.gold, "centre", 600, alpha)
    canvas.icon("cross", 24, BAD, (taken.x - 24, at[1]))
    canvas.paragraph(why, (rect.centerx, rect.y + 60), width, style, align="centre")


def _paint_count(canvas: Canvas, at: Point, caption: str, count: int) -> None:
    rect, (x, y) = FRect(0, 0, 200, 150).move_to(center=at), at
    canvas.plaque(rect, "lit")
    canvas.text(caption.upper(), (x, rect.y + 28), text.HEADING, canvas.theme.brass[1], "centre", rect.w - 24)
    canvas.put(titles.gilded(canvas.viewport, signed(count, "d"), 80), (x, y + 14))


def _about(plan: DrillPlan) -> str:
    parts = [words.level_name(plan.level)] if plan.is_harder else []
    if plan.kind is Kind.MISTAKES:
        return " · ".join([*parts, tr("From this night") if plan.game else tr("From tables and nights")])
    if len(FOCUSES[plan.kind]) > 1:
        parts.append(words.focus_name(plan.focus))
    is_paced = plan.kind is Kind.COUNT and not plan.is_countdown
    parts.append(words.pace_name(plan.pace) if is_paced else table_title(plan.table, plan.table_name))
    return " · ".join(parts)


def _gauge(drill: Drill, number: int) -> tuple[str, str, str, float]:
    """Give a caption, a figure, a note beside it, and how full the bar is."""
    seconds, asked = seconds_shown(drill), len(drill.answers)
    if drill.plan.is_countdown:
        seen = tr("Card {number}", number=number) if number else ""
        return tr("Seconds"), str(seconds), seen, number / len(drill.plan.rules.deck)
    right = tr("{count} right", count=drill.right)
    if seconds is not None:
        return tr("Seconds left"), str(seconds), right, seconds / SECONDS
    return tr("Question"), f"{number}/{QUESTIONS}", right, asked / QUESTIONS
