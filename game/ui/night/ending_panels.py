"""The ending's three panels: the rooms against par, the build, and the slips."""

from pygame import FRect

from game.i18n import tr, tr_plural
from game.modes.night.content import ROOMS
from game.modes.night.state import NightState
from game.text.figures import percent, shortest_points
from game.text.night import who_played
from game.text.terms import action_verb, cost_name, situation_name
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import clamp, ease_out
from game.ui.draw.theme import BAD, GOOD
from game.ui.night import deck, parts
from game.ui.runs.parts import paint_frame, paint_key, par_colour

TALLEST_BAR = 128
LABEL_WIDTH = 54  # With narrower columns, only the best room has its figure.


def paint_rooms(canvas: Canvas, rect: FRect, night: NightState, par: list[int], share: float) -> None:
    """Paint each room's points as a bar beside par's, over its mark. `share` is how far they have grown."""
    theme, floor = canvas.theme, rect.y + 196
    pale = par_colour(theme)
    paint_frame(canvas, rect, tr("Room by room"))
    paint_key(canvas, rect)
    canvas.hairline(rect.x + 24, rect.right - 24, floor)

    count = max(ROOMS, night.number, len(par))
    mine, pars = ([*points, *[0] * count][:count] for points in (points_by_room(night), par))
    most, step = max(1, *mine, *pars), (rect.w - 48) / count
    for place, (points, par_points) in enumerate(zip(mine, pars, strict=True)):
        x, grown = rect.x + 24 + step * (place + 0.5), ease_out(clamp(count * share - place))
        # Points multiply from room to room, so the early ones only show on a scale of roots.
        heights = [TALLEST_BAR * grown * (each / most) ** (4 / count) for each in (points, par_points)]
        bars = (x - 0.32 * step, 0.36 * step, theme.brass[1]), (x + 0.08 * step, 0.24 * step, pale)
        for (left, width, colour), height in zip(bars, heights, strict=True):
            if height:
                canvas.fill(FRect(left, floor - height, width, height), colour)
        if place == ROOMS:
            canvas.fill(FRect(x - step / 2, rect.y + 54, 1, floor - rect.y - 20), theme.brass[2])
        if grown == 1:
            if points and (step >= LABEL_WIDTH or place == mine.index(max(mine))):
                words, style = shortest_points(points), text.bold(15)
                colour = GOOD if par and points > par_points else theme.text
                if par_points > points and canvas.measure(words, style) < 0.7 * step:
                    # Above par's taller bar it would be read as par's figure.
                    canvas.text(words, (x + 0.05 * step, floor - heights[0] - 12), style, colour, "right")
                else:
                    at, widest = (x, floor - max(heights) - 12), max(step, LABEL_WIDTH) - 4
                    canvas.text(words, at, style, colour, "centre", widest)
            _paint_mark(canvas, night, place + 1, (x, floor + 21), min(22, round(0.62 * step)))

    legend = (
        ("star", tr("No slip"), theme.gold),
        ("tick", tr("Cleared"), GOOD),
        ("again", tr("Cost a life"), BAD),
    )
    for place, (icon, words, colour) in enumerate(legend):
        at = rect.x + rect.w * (0.2 + 0.3 * place), rect.bottom - 26
        taken = canvas.text(words, (at[0] + 10, at[1]), text.sans(15), theme.muted, "centre", 120)
        canvas.icon(icon, 15, colour, (taken.x - 14, at[1]))


def charms_row(panel: FRect) -> FRect:
    return FRect(panel.x + 20, panel.y + 106, panel.w - 40, 92)


def paint_build(canvas: Canvas, rect: FRect, night: NightState) -> None:
    theme, viewport = canvas.theme, canvas.viewport
    paint_frame(canvas, rect, tr("Your build"))
    canvas.put(emblems.portrait(viewport, night.code.character, 52), (rect.x + 50, rect.y + 75))
    canvas.text(
        who_played(night.code), (rect.x + 86, rect.y + 75), text.serif(23), theme.gold, width=rect.w - 110
    )
    parts.paint_charms(canvas, night, charms_row(rect))

    rules, y = night.build.plain_terms.rules, rect.bottom - 40
    changed = [rank for rank in deck.RANKS if deck.sets_of(rank, rules) != 1 or rank in night.marks]
    if not changed:
        canvas.text(tr("A plain deck"), (rect.centerx, y), text.sans(16), theme.muted, "centre", rect.w - 48)
    for place, rank in enumerate(changed):
        x = rect.centerx + min(50, (rect.w - 56) / len(changed)) * (place - (len(changed) - 1) / 2)
        deck.paint_rank(canvas, rank, deck.sets_of(rank, rules), night.marks.get(rank), 54, (x, y))


def paint_slips(canvas: Canvas, rect: FRect, night: NightState) -> None:
    theme, left, right = canvas.theme, rect.x + 24, rect.right - 24
    paint_frame(canvas, rect, tr("Costliest slips") if night.costliest else tr("Your play"))
    if not night.decisions:
        _paint_empty(canvas, rect, tr("There was no decision to make."))
        return
    accuracy = tr("{accuracy} sound play", accuracy=percent(night.accuracy))
    canvas.text(accuracy, (right, rect.y + 28), text.serif(22), theme.gold, "right", 190)
    if not night.costliest:
        canvas.put(emblems.sunburst(canvas.viewport, 170, theme.gold), (rect.centerx, rect.y + 126))
        canvas.icon("star", 64, theme.gold, (rect.centerx, rect.y + 124))
        canvas.text(
            tr("Not one slip"),
            (rect.centerx, rect.y + 204),
            text.serif(26),
            theme.gold,
            "centre",
            rect.w - 48,
        )
    for row, slip in enumerate(night.costliest):
        y = rect.y + 74 + 60 * row
        if row:
            canvas.hairline(left, right, y - 19)
        cost = canvas.text(cost_name(slip.cost), (right, y), text.serif(20), BAD, "right", 110)
        canvas.text(situation_name(slip.situation), (left, y), text.serif(20), width=cost.x - left - 12)
        right_play = tr(
            "Right play: {best}, not {chosen}", best=action_verb(slip.best), chosen=action_verb(slip.action)
        )
        canvas.text(right_play, (left, y + 23), text.sans(16), GOOD, width=rect.w - 48)
    tally = tr_plural(
        "{slips:,} of {count:,} decision slipped",
        "{slips:,} of {count:,} decisions slipped",
        night.decisions,
        slips=night.slip_count,
    )
    if not night.slip_count:
        tally = tr_plural("{count:,} sound decision", "{count:,} sound decisions", night.decisions)
    canvas.text(tally, (rect.centerx, rect.bottom - 26), text.sans(15), theme.muted, "centre", rect.w - 48)


def points_by_room(night: NightState) -> list[int]:
    """List what each room banked, with the points of one that was given up half way."""
    points = [room.banked for room in night.cleared]
    return [*points, night.score - sum(points)][: night.number]


def par_by_room(night: NightState, par: NightState | None) -> list[int]:
    """Par's rooms after hours count only against a player who has gone on too."""
    points = points_by_room(par) if par else []
    return points if night.number > ROOMS else points[:ROOMS]


def _paint_mark(canvas: Canvas, night: NightState, number: int, at: Point, size: int) -> None:
    theme = canvas.theme
    if number <= len(night.cleared):
        room = night.cleared[number - 1]
        icon, colour = (
            ("again", BAD) if room.attempts > 1 else ("tick", GOOD) if room.slips else ("star", theme.gold)
        )
        canvas.icon(icon, size, colour, at)
    elif number == night.number:
        canvas.icon("cross", size, BAD, at)
    else:
        canvas.text(str(number), at, text.sans(16), theme.muted, "centre")


def _paint_empty(canvas: Canvas, rect: FRect, words: str) -> None:
    at = rect.centerx, rect.centery - 14
    canvas.paragraph(words, at, rect.w - 120, text.sans(18), canvas.theme.muted, "centre")
