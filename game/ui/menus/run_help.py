"""The pages of How to Play that explain the Long Night and the Hustle."""

from pygame import FRect, Surface

from game.modes.hustle.guests import Mood
from game.text.help import hustle_keys, hustle_lessons, night_lessons, score_terms
from game.ui.draw import text
from game.ui.draw.art import emblems, guests
from game.ui.draw.canvas import Canvas
from game.ui.widgets.buttons import side_by_side

EMBLEM = 64


def paint_night_help(canvas: Canvas, panel: FRect) -> None:
    inside = panel.inflate(-80, 0)
    _paint_formula(canvas, FRect(inside.x, panel.y + 30, inside.w, 92))
    lessons = [
        (emblems.achievement(canvas.viewport, key, EMBLEM), title, words)
        for key, title, words in night_lessons()
    ]
    _paint_lessons(canvas, panel, lessons)


def paint_hustle_help(canvas: Canvas, panel: FRect) -> None:
    theme, viewport, keys = canvas.theme, canvas.viewport, hustle_keys()
    row = FRect(panel.x + 40, panel.y + 30, panel.w - 80, 92)
    for (key, meaning), plate in zip(keys, side_by_side(row, [1] * len(keys)), strict=True):
        x, y = plate.center
        canvas.plaque(plate, "well")
        canvas.text(key, (x, y - 15), text.serif(28), theme.gold, "centre", plate.w - 20)
        canvas.text(meaning, (x, y + 21), text.sans(16), theme.muted, "centre", plate.w - 20)
    pictures = (
        emblems.perk(viewport, "fat-envelope", EMBLEM),
        emblems.perk(viewport, "loose-cuff", EMBLEM),
        emblems.perk(viewport, "second-ace", EMBLEM),
        guests.face(viewport, "prudence", Mood.WARY, EMBLEM),
        guests.pit_boss(viewport, EMBLEM),
        guests.face(viewport, "dolly", Mood.ELATED, EMBLEM),
        emblems.perk(viewport, "shiner", EMBLEM),
        emblems.perk(viewport, "champagne", EMBLEM),
        emblems.achievement(viewport, "night-flawless", EMBLEM),
    )
    lessons = [(picture, *words) for picture, words in zip(pictures, hustle_lessons(), strict=True)]
    _paint_lessons(canvas, panel, lessons)


def _paint_lessons(canvas: Canvas, panel: FRect, lessons: list[tuple[Surface, str, str]]) -> None:
    """Paint nine lessons, each a picture, a title and its text, under the page's first row."""
    inside = panel.inflate(-80, 0)
    canvas.hairline(inside.x, inside.right, panel.y + 148)
    rows = (FRect(inside.x, panel.y + 162 + 150 * row, inside.w, 144) for row in range(3))
    cells = [cell for row in rows for cell in side_by_side(row, [1] * 3, 36)]
    for (picture, title, words), cell in zip(lessons, cells, strict=True):
        left = cell.x + EMBLEM + 16
        canvas.put(picture, (cell.x, cell.y + EMBLEM / 2), "left")
        canvas.text(title, (left, cell.y + 16), text.serif(24), canvas.theme.gold, width=cell.right - left)
        canvas.paragraph(words, (left, cell.y + 34), cell.right - left, text.sans(18))


def _paint_formula(canvas: Canvas, area: FRect) -> None:
    """Paint (bonus + won) × multiplier × factor = points, with a plate for each term."""
    theme, terms = canvas.theme, score_terms()
    plates = side_by_side(area.inflate(-40, 0), [1] * len(terms), 60)
    canvas.text("(", (plates[0].x - 16, area.centery - 3), text.book(52), theme.brass[1], "centre")
    canvas.text(")", (plates[1].right + 13, area.centery - 3), text.book(52), theme.brass[1], "centre")
    for sign, before, after in zip("+××=", plates, plates[1:], strict=False):
        x = (before.right + after.x) / 2 + (10 if before is plates[1] else 0)
        canvas.text(sign, (x, area.centery), text.serif(34), theme.brass[1], "centre")
    for (term, meaning), plate in zip(terms, plates, strict=True):
        canvas.plaque(plate, "lit" if plate is plates[-1] else "well")
        x, y = plate.center
        canvas.text(term, (x, y - 15), text.serif(28), theme.gold, "centre", plate.w - 20)
        canvas.text(meaning, (x, y + 21), text.sans(16), theme.muted, "centre", plate.w - 20)
