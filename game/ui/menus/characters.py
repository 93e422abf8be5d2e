"""The characters on the new-night screen: a portrait to choose each by, and a panel about one of them."""

from pygame import FRect

from game.i18n import tr
from game.modes.night.content import Character
from game.progress.unlocks import Unlocks
from game.storage.records.night_boards import CharacterFigures
from game.text.achievements import achievement_count, achievement_feat
from game.text.characters import drawback, starting_kit
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.records import collection
from game.ui.widgets.meter import paint_meter

CAPTION_WIDTH = 112


def paint_choice(character: Character, unlocks: Unlocks, canvas: Canvas, rect: FRect) -> None:
    theme, x, feat = canvas.theme, rect.centerx, unlocks.lacks(character.id)
    canvas.put(collection.portrait(canvas.viewport, character.id, 100, is_lit=not feat), (x, rect.y + 68))
    ink = theme.muted if feat else theme.gold
    canvas.text(tr(character.name), (x, rect.y + 142), text.serif(16), ink, "centre", rect.w - 14)
    if feat:
        canvas.icon("lock", 22, theme.muted, (x, rect.y + 170))
    elif rung := unlocks.top_rung(character.id):
        words = tr("Rung {rung}", rung=rung)
        canvas.text(words, (x, rect.y + 168), text.sans(15), theme.muted, "centre", rect.w - 20)


def paint_about(
    canvas: Canvas, panel: FRect, character: Character, unlocks: Unlocks, record: CharacterFigures
) -> None:
    theme, inside = canvas.theme, panel.inflate(-48, -28)
    canvas.plaque(panel, "well")
    name = canvas.text(tr(character.name), (inside.x, inside.y + 16), text.serif(26), theme.gold, width=220)
    left = name.right + 16
    canvas.text(
        tr(character.blurb), (left, inside.y + 18), text.sans(16), theme.muted, width=inside.right - left
    )
    y = _paint_line(canvas, inside, inside.y + 42, tr("Starts with"), starting_kit(character))
    _paint_line(canvas, inside, y + 4, tr("Drawback"), drawback(character))
    if feat := unlocks.lacks(character.id):
        y, count = inside.bottom - 20, achievement_count(feat, unlocks.counts.get(feat, 0))
        canvas.text(tr("To unlock"), (inside.x, y), text.bold(16), theme.gold, width=CAPTION_WIDTH - 8)
        taken = canvas.text(count, (inside.right, y), text.sans(16), theme.muted, "right")
        left = inside.x + CAPTION_WIDTH
        canvas.text(achievement_feat(feat), (left, y), text.bold(16), width=taken.x - left - 12)
        paint_meter(canvas, FRect(left, y + 14, inside.right - left, 5), unlocks.share_of(feat))
    elif record.played:
        words = tr(
            "Won {won:,} of {played:,}, and as far as room {number}",
            won=record.won,
            played=record.played,
            number=record.deepest_room,
        )
        _paint_line(canvas, inside, inside.bottom - 28, tr("Your nights"), words)


def _paint_line(canvas: Canvas, inside: FRect, y: float, caption: str, words: str) -> float:
    style = text.sans(17)
    at = (inside.x, y + style.leading / 2)
    canvas.text(caption, at, text.bold(16), canvas.theme.brass[1], width=CAPTION_WIDTH - 8)
    return canvas.paragraph(words, (inside.x + CAPTION_WIDTH, y), inside.w - CAPTION_WIDTH, style)
