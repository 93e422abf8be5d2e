"""The ending's three panels: the rooms against par, the build, and the slips."""

from pygame import FRect

from game.i18n import tr, tr_plural
from game.modes.night.content import ROOMS
from game.modes.night.state import NightState, Stage
from game.text.figures import percent
from game.text.terms import action_verb, cost_name, situation_name
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import clamp, ease_out
from game.ui.draw.theme import BAD, GOOD, mix
from game.ui.night import parts

TALLEST_BAR = 128


def paint_rooms(canvas: Canvas, rect: FRect, night: NightState, par: NightState | None, share: float) -> None:
    """Paint each room's points as a bar beside par's, over its mark. `share` is how far they have grown."""
    theme, floor = canvas.theme, rect.y + 196
    pale = mix(theme.muted, theme.panel[1], 0.45)
    _paint_frame(canvas, rect, tr("Room by room"))
    right = rect.right - 24
    for words, colour in ((tr("Par"), pale), (tr("You"), theme.brass[1])):
        taken = canvas.text(words, (right, rect.y + 29), text.sans(16), theme.muted, "right", 70)
        canvas.fill(FRect(taken.x - 18, rect.y + 23, 12, 12), colour)
        right = taken.x - 34
    canvas.hairline(rect.x + 24, rect.right - 24, floor)

    mine, pars = _points(night), _points(par) if par else [0] * ROOMS
    most, step = max(1, *mine, *pars), (rect.w - 48) / ROOMS
    for place, (points, par_points) in enumerate(zip(mine, pars, strict=True)):
        x, grown = rect.x + 24 + step * (place + 0.5), ease_out(clamp(ROOMS * share - place))
        # Points grow a hundredfold in a night, so the early rooms only show on a scale of roots.
        heights = [TALLEST_BAR * grown * (each / most) ** 0.5 for each in (points, par_points)]
        for left, height, colour in zip((x - 19, x + 3), heights, (theme.brass[1], pale), strict=True):
            if height:
                canvas.fill(FRect(left, floor - height, 20 if left < x else 14, height), colour)
        if grown == 1:
            if points:
                colour = GOOD if par and points > par_points else theme.text
                canvas.text(
                    _short(points), (x, floor - max(heights) - 12), text.bold(15), colour, "centre", step - 4
                )
            _paint_mark(canvas, night, place + 1, (x, floor + 21))

    legend = (
        ("star", tr("No slip"), theme.gold),
        ("tick", tr("Cleared"), GOOD),
        ("again", tr("Cost a life"), BAD),
    )
    for place, (icon, words, colour) in enumerate(legend):
        at = rect.x + rect.w * (0.2 + 0.3 * place), rect.bottom - 26
        taken = canvas.text(words, (at[0] + 10, at[1]), text.sans(15), theme.muted, "centre", 120)
        canvas.icon(icon, 15, colour, (taken.x - 14, at[1]))


def paint_build(canvas: Canvas, rect: FRect, night: NightState) -> None:
    theme, width = canvas.theme, rect.w - 92
    _paint_frame(canvas, rect, tr("Your build"))
    if not night.charms:
        _paint_empty(canvas, rect, tr("No charms yet. Every cleared room offers three."))
    for row, charm in enumerate(night.charms):
        y = rect.y + 68 + 44 * row
        canvas.put(emblems.charm(canvas.viewport, charm.id, 41), (rect.x + 44, y))
        canvas.text(tr(charm.name), (rect.x + 74, y - 10), text.serif(18), theme.gold, width=width)
        canvas.text(
            parts.held_text(night, charm), (rect.x + 74, y + 10), text.sans(15), theme.muted, width=width
        )


def paint_slips(canvas: Canvas, rect: FRect, night: NightState) -> None:
    theme, left, right = canvas.theme, rect.x + 24, rect.right - 24
    _paint_frame(canvas, rect, tr("Costliest slips") if night.costliest else tr("Your play"))
    if not night.decisions:
        _paint_empty(canvas, rect, tr("There was no decision to make."))
        return
    accuracy = tr("{accuracy} sound play", accuracy=percent(night.accuracy))
    canvas.text(accuracy, (right, rect.y + 28), text.serif(22), theme.gold, "right", 220)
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


def _points(night: NightState) -> list[int]:
    """List each room's points, with those of a room that was given up half way."""
    points = [room.banked for room in night.cleared]
    unbanked = night.score - sum(points)
    return [*points, unbanked, *[0] * ROOMS][:ROOMS]


def _short(points: int) -> str:
    if points < 10_000:
        return f"{points:,}"
    return tr("{thousands:,}k", thousands=round(points / 1000))


def _paint_mark(canvas: Canvas, night: NightState, number: int, at: Point) -> None:
    theme = canvas.theme
    if number <= len(night.cleared):
        room = night.cleared[number - 1]
        icon, colour = (
            ("again", BAD) if room.attempts > 1 else ("tick", GOOD) if room.slips else ("star", theme.gold)
        )
        canvas.icon(icon, 22, colour, at)
    elif number == night.number and night.stage is Stage.LOST:
        canvas.icon("cross", 22, BAD, at)
    else:
        canvas.text(str(number), at, text.sans(16), theme.muted, "centre")


def _paint_frame(canvas: Canvas, rect: FRect, heading: str) -> None:
    canvas.plaque(rect)
    canvas.text(heading.upper(), (rect.x + 24, rect.y + 29), text.HEADING, canvas.theme.brass[1], width=200)


def _paint_empty(canvas: Canvas, rect: FRect, words: str) -> None:
    at = rect.centerx, rect.centery - 14
    canvas.paragraph(words, at, rect.w - 120, text.sans(18), canvas.theme.muted, "centre")
