"""The ordinary table's top bar: its name and limits, the round, and the streak or the quota."""

from pygame import FRect

from game.engine.money import DOLLAR, dollars
from game.engine.view import View
from game.i18n import tr, tr_plural
from game.modes.quota import STARS, Quota
from game.modes.shift import SHIFT_ROUNDS, round_of_shift
from game.session.setup import Setup
from game.text.rules import table_title
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Point
from game.ui.felt.layout import BAR_HEIGHT
from game.ui.notices.notice_place import TITLE_ENDS
from game.ui.table import bar_parts
from game.ui.table.scores import Scores, round_on_show


def star_place(bounds: FRect, star: int) -> Point:
    return bounds.centerx + 22 + 24 * star, bounds.top + BAR_HEIGHT / 2 - 1


def paint(canvas: Canvas, view: View, scores: Scores, bettor: int | None, setup: Setup, ranked: bool) -> None:
    theme, bounds = canvas.theme, canvas.bounds
    y = bounds.top + BAR_HEIGHT / 2
    title = bar_parts.paint_title(canvas, table_title(setup.table, setup.name))
    limits = _mode_and_limits(view)
    room = bounds.centerx - TITLE_ENDS - title.right - 20
    canvas.text(limits, (title.right + 16, y + 1), text.sans(16), theme.muted, width=room)
    if not ranked:
        bar_parts.paint_unranked(canvas)

    middle, quota = bounds.centerx - 8, scores.quota(view)
    _paint_round(canvas, view, scores, (middle - 20, y))
    canvas.suit("d", 12, theme.brass[1], (middle, y))
    if quota:
        _paint_quota(canvas, quota, (middle + 20, y))
    else:
        _paint_streak(canvas, view, scores, bettor, (middle + 20, y))


def _paint_round(canvas: Canvas, view: View, scores: Scores, right: Point) -> None:
    number, total = round_on_show(view), scores.summary.match_rounds
    label = tr("Round")
    if view.human_dealer and not total:
        label = tr("Shift round")
        number, total = round_of_shift(number), SHIFT_ROUNDS
    figure = tr("{number:,} of {total:,}", number=number, total=total) if total else f"{number:,}"
    taken = canvas.text(figure, right, text.serif(22), align="right", width=96)
    canvas.text(label, (taken.x - 9, right[1] + 1), text.sans(16), canvas.theme.muted, "right")


def _paint_streak(canvas: Canvas, view: View, scores: Scores, bettor: int | None, left: Point) -> None:
    """Show the streak of the person at play, or else the longest."""
    at_play = [seat for seat in view.humans if seat in (view.turn, bettor)]
    seat = max(at_play or view.humans, key=scores.streaks.__getitem__)
    is_named = len(view.humans) > 1 and (at_play or scores.streaks[seat])
    label = tr("{name}’s streak", name=view.seats[seat].shown_name) if is_named else tr("Streak")
    taken = canvas.text(label, (left[0], left[1] + 1), text.sans(16), canvas.theme.muted, width=200)
    figure = tr_plural("{count:,} win", "{count:,} wins", scores.streaks[seat])
    canvas.text(figure, (taken.right + 9, left[1]), text.serif(22), canvas.theme.gold)


def _paint_quota(canvas: Canvas, quota: Quota, left: Point) -> None:
    theme, (x, y) = canvas.theme, left
    for star in range(STARS):
        canvas.icon(
            "star", 22, theme.gold if star < quota.stars else theme.rule, star_place(canvas.bounds, star)
        )
    net, colour = dollars(quota.net, signed=True), theme.of_gain(quota.net)
    taken = canvas.text(net, (x + 80, y), text.serif(22), colour, width=88)
    if quota.stars < STARS:
        target = dollars(quota.targets[quota.stars])
        goal = tr("next star {amount}", amount=target) if quota.stars else tr("quota {amount}", amount=target)
        canvas.text(goal, (taken.right + 10, y + 1), text.sans(16), theme.muted, width=x + 290 - taken.right)


def _mode_and_limits(view: View) -> str:
    lowest, highest = dollars(view.lowest_bet), dollars(view.rules.max_bet * DOLLAR)
    if view.human_dealer:
        return tr("Dealer mode · {lowest} to {highest}", lowest=lowest, highest=highest)
    return tr("Player mode · {lowest} to {highest}", lowest=lowest, highest=highest)
