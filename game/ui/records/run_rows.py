"""Runs as rows of a list: how far each went, what it held, its code and its score."""

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr
from game.modes.hustle.perks import PERKS
from game.modes.hustle.shifts import SHIFTS
from game.modes.night.content import BOSS_ROOMS, ROOMS, content
from game.modes.night.state import Stage
from game.storage.records.hustles import HustleRow
from game.storage.records.night_boards import NightRow
from game.text.dates import show_date
from game.text.figures import short_points
from game.text.records import hustle_outcome, night_outcome
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOOD

# From the right of a row. Whatever is left of the first belongs to the list.
REACHED_AT = 840
BUILD_AT = 630
CODE_AT = 340
PORTRAIT = 52
CHARM = 40
PERK = 48


def paint_run_headings(canvas: Canvas, right: float, y: float, held: str) -> None:
    for heading, back in ((tr("Reached"), REACHED_AT), (held, BUILD_AT), (tr("Code"), CODE_AT)):
        canvas.heading(heading, (right - back, y))
    canvas.heading(tr("Score"), (right, y), "right")


def paint_night(canvas: Canvas, area: FRect, row: NightRow) -> None:
    theme, (right, y), won = canvas.theme, area.midright, row.stage is Stage.WON
    ink = GOOD if won else theme.text
    canvas.text(night_outcome(row), (right - REACHED_AT, y - 12), text.bold(18), ink, width=196)
    for number in range(1, ROOMS + 1):
        size, colour = 19 if number in BOSS_ROOMS else 14, theme.gold if number <= row.cleared else theme.rule
        canvas.suit("d", size, colour, (right - REACHED_AT + 20 * number - 13, y + 14))
    if row.cleared > ROOMS:
        at = (right - REACHED_AT + 20 * ROOMS + 2, y + 14)
        canvas.text(f"+{row.cleared - ROOMS}", at, text.bold(16), theme.gold)
    canvas.put(emblems.portrait(canvas.viewport, row.code.character, PORTRAIT), (right - BUILD_AT, y), "left")
    for place, id in enumerate(id for id in row.charms if id in content().charms):
        x = right - BUILD_AT + PORTRAIT + 10 + (CHARM + 3) * place
        canvas.put(emblems.charm(canvas.viewport, id, CHARM), (x, y), "left")
    _paint_code_and_score(canvas, area, row, short_points(row.score))


def paint_hustle(canvas: Canvas, area: FRect, row: HustleRow) -> None:
    theme, (right, y) = canvas.theme, area.midright
    ink = GOOD if row.cleared == SHIFTS else theme.text
    canvas.text(hustle_outcome(row), (right - REACHED_AT, y - 12), text.bold(18), ink, width=196)
    for number in range(1, SHIFTS + 1):
        colour = theme.gold if number <= row.cleared else theme.rule
        canvas.suit("s", 17, colour, (right - REACHED_AT + 24 * number - 16, y + 14))
    for place, id in enumerate(id for id in row.perks if id in PERKS):
        canvas.put(
            emblems.perk(canvas.viewport, id, PERK), (right - BUILD_AT + (PERK + 6) * place, y), "left"
        )
    _paint_code_and_score(canvas, area, row, dollars(row.score))


def _paint_code_and_score(canvas: Canvas, area: FRect, row: NightRow | HustleRow, score: str) -> None:
    theme, (right, y) = canvas.theme, area.midright
    if row.day:
        canvas.text(str(row.code), (right - CODE_AT, y - 11), text.mono(18))
        when = tr("Daily · {date}", date=show_date(row.day)) if row.daily else show_date(row.day)
        canvas.text(when, (right - CODE_AT, y + 14), text.sans(16), theme.muted, width=170)
    else:
        canvas.text(str(row.code), (right - CODE_AT, y), text.mono(18), theme.muted)
    canvas.text(score, (right, y), text.serif(28), theme.gold, "right", 160)
