"""The page of a profile's statistics that sums up its nights."""

import math

from pygame import FRect

from game.i18n import tr, tr_plural
from game.modes.night.content import Tier, content
from game.progress.unlocks import Unlocks
from game.storage.records.night_boards import CharacterFigures, NightStanding, TierFigures
from game.text.figures import short_points
from game.text.night import tier_name
from game.text.unlocks import character_name
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas
from game.ui.frames import Figure, paint_figures
from game.ui.records import collection
from game.ui.records.achievements import UNEARNED_TINT
from game.ui.widgets.buttons import side_by_side

GAP = 10


def paint_night_figures(canvas: Canvas, area: FRect, standing: NightStanding, unlocks: Unlocks) -> None:
    """The tiers, a row of figures, and then the characters beside the plot of accuracy."""
    plates = side_by_side(FRect(area.topleft, (area.w, 104)), [1] * len(Tier), GAP)
    for tier, rect in zip(Tier, plates, strict=True):
        _paint_tier(canvas, rect, tier, standing.tiers[tier])
    figures = [
        Figure(tr("Best hand"), short_points(standing.top_hand)),
        Figure(tr("Deepest room"), str(standing.deepest_room)),
        Figure(tr("Highest multiplier"), f"×{standing.top_multiplier:,}"),
        Figure(tr("Hands"), f"{standing.hands:,}"),
        Figure(tr("Swaps"), f"{standing.swaps:,}"),
        Figure(tr("Reads"), f"{standing.reads:,}"),
        Figure(tr("Daily streak"), tr_plural("{count:,} day", "{count:,} days", standing.streak)),
    ]
    paint_figures(canvas, FRect(area.x, area.y + 114, area.w, 90), figures, gap=GAP)
    cast, plot = side_by_side(FRect(area.x, area.y + 214, area.w, area.h - 214), [1, 1], GAP)
    rows = math.ceil(len(content().characters) / 2)
    down = (cast.h + GAP) / rows
    for place, character in enumerate(content().characters):
        row = side_by_side(FRect(cast.x, cast.y + down * (place // 2), cast.w, down - GAP), [1, 1], GAP)
        _paint_character(canvas, row[place % 2], character, standing.characters[character], unlocks)
    _paint_accuracy(canvas, plot, standing)


def _wins(figures: TierFigures | CharacterFigures) -> str:
    if not figures.played:
        return tr("Not played yet")
    return tr("Won {won:,} of {played:,}", won=figures.won, played=figures.played)


def _paint_tier(canvas: Canvas, rect: FRect, tier: Tier, figures: TierFigures) -> None:
    theme, key, (x, y) = canvas.theme, f"night-{tier}", rect.midleft
    canvas.plaque(rect, "well")
    if figures.won:
        canvas.put(emblems.achievement(canvas.viewport, key, 80), (x + 56, y))
    else:
        canvas.put(collection.unlit(canvas.viewport, f"achievements/{key}", 80, UNEARNED_TINT), (x + 56, y))
    canvas.text(tier_name(tier), (x + 110, y - 14), text.serif(27), width=150)
    canvas.text(_wins(figures), (x + 110, y + 20), text.sans(17), theme.muted, width=160)
    if figures.best:
        right = rect.right - 22
        canvas.text(
            short_points(figures.best.score), (right, y - 14), text.serif(29), theme.gold, "right", 145
        )
        canvas.text(tr("Best score"), (right, y + 20), text.sans(17), theme.muted, "right", 135)


def _paint_character(
    canvas: Canvas, rect: FRect, character: str, figures: CharacterFigures, unlocks: Unlocks
) -> None:
    theme, left, y, width = canvas.theme, rect.x + 114, rect.centery, rect.w - 128
    canvas.plaque(rect, "well")
    canvas.put(
        collection.portrait(canvas.viewport, character, 86, is_lit=figures.played > 0), (rect.x + 58, y)
    )
    canvas.text(character_name(character), (left, y - 26), text.serif(23), width=width)
    # A code can lend a locked character, who then has a record to show.
    words = tr("Locked") if unlocks.lacks(character) and not figures.played else _wins(figures)
    canvas.text(words, (left, y + 4), text.bold(17), theme.gold if figures.won else theme.muted, width=width)
    if figures.played:
        deepest = tr("As far as room {number}", number=figures.deepest_room)
        canvas.text(deepest, (left, y + 28), text.sans(16), theme.muted, width=width)


def _paint_accuracy(canvas: Canvas, rect: FRect, standing: NightStanding) -> None:
    theme, shares = canvas.theme, standing.accuracy
    canvas.plaque(rect, "well")
    canvas.heading(tr("Sound decisions, night by night"), (rect.x + 24, rect.y + 30))
    if not standing.decisions:
        canvas.text(tr("None yet"), rect.center, text.serif(27), theme.muted, "centre")
        return
    overall = tr("{share:.1%} in all", share=1 - standing.slips / standing.decisions)
    canvas.text(overall, (rect.right - 24, rect.y + 30), text.serif(23), theme.gold, "right", 200)
    area = FRect(rect.x + 76, rect.y + 72, rect.w - 108, rect.h - 120)
    span = 0.2 * max(1, math.ceil(round((1 - min(shares)) / 0.2, 6)))  # So that each line is a round figure.
    for line in range(5):
        y = area.y + area.h * line / 4
        canvas.hairline(area.x, area.right, y)
        canvas.text(f"{1 - span * line / 4:.0%}", (area.x - 12, y), text.sans(16), theme.muted, "right")
    step = (area.w - 24) / max(1, len(shares) - 1)
    dots = [
        (area.right - 12 - step * age, area.y + area.h * (1 - share) / span)
        for age, share in enumerate(reversed(shares))
    ]
    canvas.stroke(dots, theme.brass[1], 2)
    for dot in dots:
        canvas.suit("d", 15, theme.gold, dot)
    under = area.bottom + 24
    canvas.text(tr("Latest"), (area.right, under), text.sans(16), theme.muted, "right")
    if len(shares) > 1:
        earlier = tr_plural("{count} night before", "{count} nights before", len(shares) - 1)
        canvas.text(earlier, (area.x, under), text.sans(16), theme.muted)
