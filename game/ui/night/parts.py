"""Small pieces that the bar, the doors and the ending all paint."""

from collections.abc import Sequence

from game.engine.money import DOLLAR, dollars
from game.engine.rules import Rules
from game.i18n import tr
from game.modes.night.build import SLOTS
from game.modes.night.charms.charm import Charm
from game.modes.night.state import NightState
from game.ui.draw import text
from game.ui.draw.art import emblems, titles
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.viewport import STAGE


def bet_limits(rules: Rules) -> str:
    lowest, highest = dollars(rules.lowest_bet), dollars(rules.max_bet * DOLLAR)
    return lowest if lowest == highest else tr("{lowest} to {highest}", lowest=lowest, highest=highest)


def held_text(night: NightState, charm: Charm) -> str:
    """Say what a held charm does, with what it has built up."""
    if grown := night.describe_growth(charm):
        return tr("{text} (now {grown})", text=charm.describe(), grown=grown)
    return charm.describe()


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


def paint_note(canvas: Canvas, icon: str, words: str, colour: str, at: Point, width: float) -> None:
    """Paint a centred line with an icon before it."""
    taken = canvas.text(words, (at[0] + 12, at[1]), text.bold(16), colour, "centre", width - 24)
    canvas.icon(icon, 17, colour, (taken.x - 15, at[1]))
