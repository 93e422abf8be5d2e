"""The room's panel: its name and twist, the points against the target, the hands left and par."""

from pygame import FRect

from game.i18n import tr, tr_plural
from game.modes.night.state import NightState
from game.text import night_terms
from game.text.figures import short_points
from game.text.night import twist_in_force
from game.text.night_table import par_line, room_number
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import clamp
from game.ui.draw.theme import BAD, GOOD, mix
from game.ui.felt.layout import Layout
from game.ui.night.table import places
from game.ui.night.table.scoreboard import Scoreboard
from game.ui.widgets.base import Widget
from game.ui.widgets.explanation import Term

PADDING = 22
FEW_HANDS = 3


def paint(canvas: Canvas, rect: FRect, night: NightState, par: NightState | None) -> None:
    """Paint what stays still between one hand and the next. `par` is None where it is not to be shown."""
    theme, inside = canvas.theme, rect.inflate(-2 * PADDING, 0)
    canvas.plaque(rect)
    canvas.heading(room_number(night), (inside.x, rect.y + 28))
    canvas.text(tr(night.room.name), (inside.x, rect.y + 59), text.serif(28), theme.gold, width=inside.w)
    canvas.paragraph(twist_in_force(night), (inside.x, rect.y + 79), inside.w, text.sans(16), theme.muted)
    for y in (128, 284):
        canvas.hairline(inside.x, inside.right, rect.y + y)
    target = tr("of {target}", target=short_points(night.target))
    colour = BAD if night.attempt.meddling.raised else theme.muted
    canvas.text(target, (inside.right, rect.y + 167), text.serif(21), colour, "right", 106)
    if par:
        canvas.text(
            par_line(night, par), (inside.x, rect.y + 263), text.sans(15), theme.muted, width=inside.w
        )


def terms(layout: Layout, night: NightState, shows_par: bool) -> list[Widget]:
    parts = [
        ("room", places.room_part(layout, 12, 126), tr(night.room.name), night_terms.of_room(night)),
        ("target", places.target(layout), tr("The target"), night_terms.of_target(night)),
        ("hands", places.room_part(layout, 215, 249), tr("Hands left"), night_terms.of_hands_left()),
        ("par", places.room_part(layout, 250, 277), tr("Par"), night_terms.of_par() if shows_par else ""),
        ("multiplier", places.multiplier(layout), tr("Multiplier"), night_terms.of_multiplier(night)),
    ]
    return [Term(id, rect, label=label, explanation=words) for id, rect, label, words in parts if words]


def paint_progress(canvas: Canvas, rect: FRect, board: Scoreboard, in_round: bool, now: float) -> None:
    """Paint the points, their bar and the hands left, which all move."""
    theme, inside, night = canvas.theme, rect.inflate(-2 * PADDING, 0), board.night
    points = round(board.points.at(now))
    reached = points >= night.target
    canvas.text(
        short_points(points), (inside.x, rect.y + 161), text.serif(44), GOOD if reached else None, width=152
    )

    track = FRect(inside.x, rect.y + 190, inside.w, 16)
    canvas.fill(track.inflate(2, 2), theme.rule, 9)
    canvas.fill(track, mix(theme.panel[1], "#000000", 0.6), 8)
    # What the latest hand added stays lighter than the rest.
    latest = board.score.points if board.score and board.figure else 0
    before = clamp(board.points.target - latest, 0, points)
    for amount, colour in ((points, GOOD if reached else theme.gold), (before, theme.brass[1])):
        if amount:
            width = clamp(track.w * amount / night.target, 10, track.w)
            canvas.fill(FRect(track.topleft, (width, track.h)), colour, 8)

    left = board.hands_left
    few = left <= FEW_HANDS and not reached
    words = (
        tr("Last hand") if left == 1 and few else tr_plural("{count} hand left", "{count} hands left", left)
    )
    words = tr("Cleared") if reached and not left else words
    style = text.bold(16) if few else text.sans(16)
    canvas.text(words, (inside.x, rect.y + 232), style, BAD if few else None, width=102)
    for hand in range(night.terms.hands):
        colour = BAD if few else theme.text
        if hand >= left:
            colour = mix(theme.panel[0], theme.muted, 0.22)
        is_in_play = in_round and hand == left - 1
        pip = _pip(inside, night, hand).move(0, -4 * is_in_play)
        canvas.fill(pip, theme.brass[1] if is_in_play else colour, 2)


def _pip(inside: FRect, night: NightState, hand: int) -> FRect:
    step = 158 / night.terms.hands
    return FRect(inside.right - 155 + step * hand, inside.y + 223, step - 3, 18)
