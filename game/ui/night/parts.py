"""Small pieces that the bar, the doors and the ending all paint."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.money import DOLLAR, dollars
from game.engine.rules import Rules
from game.i18n import tr
from game.modes.night.charms.charm import Charm
from game.modes.night.state import SLOTS, NightState
from game.strategy.results import ChangedPlay
from game.text.night import changed_play_line
from game.ui.draw import text
from game.ui.draw.art import emblems, titles
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.viewport import STAGE


def bet_limits(rules: Rules) -> str:
    lowest, highest = dollars(rules.lowest_bet), dollars(rules.max_bet * DOLLAR)
    return lowest if lowest == highest else tr("{lowest} to {highest}", lowest=lowest, highest=highest)


def held_text(night: NightState, charm: Charm) -> str:
    """Say what a held charm does, with what it has built up."""
    if grown := night.grown(charm.id):
        return tr("{text} (now +{bonus:,})", text=tr(charm.text), bonus=grown)
    return tr(charm.text)


def paint_title(canvas: Canvas, words: str, y: float, size: float = 52, alpha: float = 1.0) -> None:
    canvas.put(titles.gilded(canvas.viewport, words.upper(), size, 5), (STAGE.centerx, y), alpha=alpha)


def paint_charms(canvas: Canvas, charms: Sequence[Charm], first: Point, size: float, gap: float) -> None:
    """Paint the five slots in a row, `gap` apart from middle to middle."""
    for slot in range(SLOTS):
        at = first[0] + slot * gap, first[1]
        if slot < len(charms):
            canvas.put(emblems.charm(canvas.viewport, charms[slot].id, size), at)
        else:
            canvas.put(emblems.socket(canvas.viewport, size), at)


def paint_changes(canvas: Canvas, area: FRect, changes: Sequence[ChangedPlay], size: float) -> None:
    """Paint the changes of play on a plate, or say that there are none."""
    canvas.plaque(area, "well")
    width = area.w - 20
    if not changes:
        words = tr("The right play stays the same")
        canvas.text(words, area.center, text.sans(size), canvas.theme.muted, "centre", width)
        return
    step = (area.h - 12) / 4
    heading, gold = tr("The right play changes").upper(), canvas.theme.brass[1]
    canvas.text(heading, (area.centerx, area.y + 6 + step / 2), text.HEADING, gold, "centre", width)
    for row, change in enumerate(changes, 1):
        at = area.centerx, area.y + 6 + step * (row + 0.5)
        canvas.text(changed_play_line(change), at, text.sans(size), align="centre", width=width)


def paint_note(canvas: Canvas, icon: str, words: str, colour: str, at: Point, width: float) -> None:
    """Paint a centred line with an icon before it."""
    taken = canvas.text(words, (at[0] + 12, at[1]), text.bold(16), colour, "centre", width - 24)
    canvas.icon(icon, 17, colour, (taken.x - 15, at[1]))
