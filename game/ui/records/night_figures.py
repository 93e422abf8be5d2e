"""The sums of a profile's nights, for its statistics."""

from pygame import FRect

from game.i18n import tr, tr_plural
from game.modes.night.content import Tier
from game.storage.records.night_boards import NightStanding, TierFigures
from game.text.night import tier_name
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas
from game.ui.frames import Figure, paint_figures
from game.ui.records import collection
from game.ui.records.achievements import UNEARNED_TINT
from game.ui.widgets.buttons import side_by_side


def paint_night_figures(canvas: Canvas, area: FRect, standing: NightStanding) -> None:
    """A plate for each tier, over a row of figures."""
    plates = side_by_side(FRect(area.topleft, (area.w, 104)), [1] * len(Tier), 10)
    for tier, rect in zip(Tier, plates, strict=True):
        _paint_tier(canvas, rect, tier, standing.tiers[tier])
    sound = f"{1 - standing.slips / standing.decisions:.1%}" if standing.decisions else tr("None yet")
    figures = [
        Figure(tr("Hands"), f"{standing.hands:,}"),
        Figure(tr("Sound decisions"), sound),
        Figure(tr("Highest multiplier"), f"×{standing.top_multiplier:,}"),
        Figure(tr("Best hand"), f"{standing.top_hand:,}"),
        Figure(tr("Daily streak"), tr_plural("{count:,} day", "{count:,} days", standing.streak)),
    ]
    paint_figures(canvas, FRect(area.x, area.y + 114, area.w, area.h - 114), figures, gap=10)


def _paint_tier(canvas: Canvas, rect: FRect, tier: Tier, figures: TierFigures) -> None:
    theme, key, (x, y) = canvas.theme, f"night-{tier}", rect.midleft
    canvas.plaque(rect, "well")
    if figures.won:
        canvas.put(emblems.achievement(canvas.viewport, key, 80), (x + 56, y))
    else:
        canvas.put(collection.unlit(canvas.viewport, f"achievements/{key}", 80, UNEARNED_TINT), (x + 56, y))
    canvas.text(tier_name(tier), (x + 110, y - 14), text.serif(27), width=150)
    won = tr("Won {won:,} of {played:,}", won=figures.won, played=figures.played)
    words = won if figures.played else tr("Not played yet")
    canvas.text(words, (x + 110, y + 20), text.sans(17), theme.muted, width=160)
    if figures.best:
        right = rect.right - 22
        canvas.text(f"{figures.best.score:,}", (right, y - 14), text.serif(29), theme.gold, "right", 145)
        canvas.text(tr("Best score"), (right, y + 20), text.sans(17), theme.muted, "right", 135)
