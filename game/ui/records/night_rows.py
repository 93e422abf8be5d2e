"""Nights as rows of a list: how far each went, its character and build, its code and its score."""

from pygame import FRect

from game.i18n import tr
from game.modes.night.content import BOSS_ROOMS, ROOMS, content
from game.modes.night.state import Stage
from game.storage.records.night_boards import NightRow
from game.text.dates import show_date
from game.text.figures import short_points
from game.text.records import night_outcome
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOOD

# From the right of a row. Whatever is left of the first belongs to the list.
ROOMS_AT = 840
BUILD_AT = 630
CODE_AT = 340
PORTRAIT = 52
CHARM = 40


def paint_night_headings(canvas: Canvas, right: float, y: float) -> None:
    for heading, back in ((tr("Reached"), ROOMS_AT), (tr("Build"), BUILD_AT), (tr("Code"), CODE_AT)):
        canvas.heading(heading, (right - back, y))
    canvas.heading(tr("Score"), (right, y), "right")


def paint_night(canvas: Canvas, area: FRect, row: NightRow) -> None:
    theme, (right, y), won = canvas.theme, area.midright, row.stage is Stage.WON
    ink = GOOD if won else theme.text
    canvas.text(night_outcome(row), (right - ROOMS_AT, y - 12), text.bold(18), ink, width=196)
    for number in range(1, ROOMS + 1):
        size, colour = 19 if number in BOSS_ROOMS else 14, theme.gold if number <= row.cleared else theme.rule
        canvas.suit("d", size, colour, (right - ROOMS_AT + 20 * number - 13, y + 14))
    if row.cleared > ROOMS:
        at = (right - ROOMS_AT + 20 * ROOMS + 2, y + 14)
        canvas.text(f"+{row.cleared - ROOMS}", at, text.bold(16), theme.gold)
    canvas.put(emblems.portrait(canvas.viewport, row.code.character, PORTRAIT), (right - BUILD_AT, y), "left")
    for place, id in enumerate(id for id in row.charms if id in content().charms):
        x = right - BUILD_AT + PORTRAIT + 10 + (CHARM + 3) * place
        canvas.put(emblems.charm(canvas.viewport, id, CHARM), (x, y), "left")
    if row.day:
        canvas.text(str(row.code), (right - CODE_AT, y - 11), text.mono(18))
        when = tr("Daily · {date}", date=show_date(row.day)) if row.daily else show_date(row.day)
        canvas.text(when, (right - CODE_AT, y + 14), text.sans(16), theme.muted, width=170)
    else:
        canvas.text(str(row.code), (right - CODE_AT, y), text.mono(18), theme.muted)
    canvas.text(short_points(row.score), (right, y), text.serif(28), theme.gold, "right", 160)
