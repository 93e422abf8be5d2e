"""The night's top bar: who plays which night, the rooms and their bosses, the score, lives and hints."""

from functools import partial

from pygame import FRect

from game.i18n import tr, tr_plural
from game.modes.night.content import BOSS_ROOMS, FIRST_CHARACTER, LAST_ROOM, ROOMS, Boss, Room
from game.modes.night.rooms import boss_rooms
from game.modes.night.state import MOST_LIVES, NightState, Stage
from game.modes.runs.codes import Origin
from game.text import night_terms
from game.text.figures import short_points
from game.text.night import tier_name
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import BAD, GOOD
from game.ui.felt.layout import BAR_HEIGHT
from game.ui.runs.top_bar import LIFE_GAP, STOP_GAP, paint_lives, paint_score, term_place, track
from game.ui.table import bar_parts
from game.ui.widgets.base import Widget
from game.ui.widgets.explanation import Term

PORTRAIT = 36


def paint(canvas: Canvas, night: NightState, unranked: bool, score: int | None = None) -> None:
    """Paint the bar. `score` stands in for the night's own while that is being counted up."""
    theme, bounds = canvas.theme, canvas.bounds
    y = bounds.top + BAR_HEIGHT / 2
    _paint_title(canvas, night, y)
    if unranked:
        bar_parts.paint_unranked(canvas)
    _paint_track(canvas, night, y)
    paint_score(canvas, short_points(night.score if score is None else score))

    if night.is_after_hours:
        canvas.text(tr("After hours"), (bounds.right - 366, y + 1), text.bold(16), BAD, "right", 100)
    else:
        paint_lives(canvas, night.lives)
    hints = tr_plural("{count} hint", "{count} hints", night.hints)
    canvas.text(hints, (bounds.right - 350, y + 1), text.sans(16), theme.muted, width=92)


def terms(bounds: FRect, night: NightState) -> list[Widget]:
    """List what can be asked about in the bar."""
    place = partial(term_place, bounds)
    bosses = [
        Term(
            f"boss-{number}",
            place(_room_x(bounds, night, number) - STOP_GAP / 2, STOP_GAP),
            label=tr("Room {number}: {room}", number=number, room=tr(room.name)),
            explanation=night_terms.of_boss(room),
        )
        for number, room, _ in _bosses(night)
    ]
    score, hints = place(bounds.centerx + 154, 170), place(bounds.right - 358, 100)
    lives = place(hints.x - LIFE_GAP * MOST_LIVES, LIFE_GAP * MOST_LIVES)
    return [
        *bosses,
        Term("night-score", score, label=tr("Score"), explanation=night_terms.of_score(night)),
        Term("lives", lives, label=tr("Lives"), explanation=night_terms.of_lives(night.is_after_hours)),
        Term("hints-left", hints, label=tr("Hints"), explanation=night_terms.of_hints()),
    ]


def _paint_title(canvas: Canvas, night: NightState, y: float) -> None:
    code, character = night.code, night.build.character
    name = tr("The Long Night") if character.id == FIRST_CHARACTER else tr(character.name)
    title = bar_parts.paint_title(canvas, name, 170)
    canvas.put(emblems.portrait(canvas.viewport, character.id, 40), (canvas.bounds.x + 29, y))
    tier = tr("Daily") if night.origin is Origin.DAILY else tier_name(code.tier)
    if code.rung:
        tier = tr("{tier}, rung {rung}", tier=tier, rung=code.rung)
    which = tr("{tier} · {code}", tier=tier, code=code)
    canvas.text(which, (title.right + 14, y + 1), text.sans(16), canvas.theme.muted, width=240)


def _paint_track(canvas: Canvas, night: NightState, y: float) -> None:
    viewport, bounds, cleared = canvas.viewport, canvas.bounds, len(night.cleared)
    is_lost = night.is_over and cleared < night.number
    current = night.number + (night.stage is Stage.DOOR)
    canvas.put(
        track(viewport, _rooms_shown(night), cleared, current, is_lost, tuple(BOSS_ROOMS)),
        (bounds.centerx - 30, y),
    )
    for number, _, boss in _bosses(night):
        x = _room_x(bounds, night, number)
        canvas.put(
            emblems.portrait(viewport, boss.id, PORTRAIT), (x, y), alpha=0.5 if number <= cleared else 1
        )
        if number <= cleared:
            canvas.icon("tick", 20, GOOD, (x + 11, y + 11))


def _rooms_shown(night: NightState) -> range:
    """The track has room for eight. After hours it moves on as each boss is beaten."""
    beaten = max((number for number in BOSS_ROOMS if number <= len(night.cleared)), default=0)
    first = min(beaten, LAST_ROOM - ROOMS) + 1 if night.is_after_hours else 1
    return range(first, first + ROOMS)


def _bosses(night: NightState) -> list[tuple[int, Room, Boss]]:
    # The room in hand is as the save has it, whatever the code would now give.
    rooms, shown = boss_rooms(night.code) | {night.number: night.room}, _rooms_shown(night)
    return [(number, room, room.boss) for number, room in rooms.items() if room.boss and number in shown]


def _room_x(bounds: FRect, night: NightState, number: int) -> float:
    return bounds.centerx - 30 + STOP_GAP * (number - _rooms_shown(night).start + 0.5 - ROOMS / 2)
