"""The ladder on the new-night screen: a button for each rung, and the handicaps of the one chosen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.i18n import tr, tr_context
from game.modes.night.content import RUNGS
from game.progress.unlocks import Unlocks
from game.text.characters import handicaps
from game.text.unlocks import way_up
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import INK
from game.ui.widgets.buttons import Tile, side_by_side

STRIP = FRect(110, 638, 1380, 84)
BUTTONS = FRect(STRIP.x + 130, STRIP.y + 17, 490, 50)


def rung_buttons(
    unlocks: Unlocks, character: str, chosen: int, choose: Callable[[int], object]
) -> list[Tile]:
    """The first is for no rung at all."""
    tiles, top = [], unlocks.top_rung(character)
    for rung, rect in enumerate(side_by_side(BUTTONS, [1.3] + [1] * RUNGS, 6)):
        paint = partial(_paint_rung, rung, rung <= top, rung == chosen)
        tile = Tile(f"rung_{rung}", rect, partial(choose, rung), contents=paint)
        if rung:
            tile.label = tr("Rung {rung}", rung=rung)
            adds = tr("Adds: {handicap}", handicap=handicaps(rung)[-1])
            tile.explanation = adds if rung <= top else f"{adds}\n{way_up(unlocks, character)}"
        tiles.append(tile)
    return tiles


def paint_ladder(canvas: Canvas, unlocks: Unlocks, character: str, rung: int) -> None:
    canvas.plaque(STRIP, "well")
    title = tr_context("of rungs", "Ladder")
    canvas.text(title, (STRIP.x + 24, STRIP.centery), text.serif(23), canvas.theme.gold, width=98)
    if rung:
        words = tr_context("between a charm's effects", ". ").join(handicaps(rung))
    elif unlocks.top_rung(character):
        words = tr("Each rung adds one more handicap to a night at Shark")
    else:
        words = way_up(unlocks, character)
    left, style = BUTTONS.right + 24, text.sans(16)
    width = STRIP.right - left - 20
    canvas.paragraph(
        words, (left, STRIP.centery - canvas.paragraph_height(words, width, style) / 2), width, style
    )


def _paint_rung(rung: int, is_open: bool, is_chosen: bool, canvas: Canvas, rect: FRect) -> None:
    if is_chosen or not is_open:
        canvas.plaque(rect, "gold" if is_chosen else "off")
    ink = INK if is_chosen else canvas.theme.gold if is_open else canvas.theme.muted
    style = text.serif(21) if is_open else text.sans(16)
    canvas.text(
        str(rung) if rung else tr_context("ladder", "Off"), rect.center, style, ink, "centre", rect.w - 10
    )
