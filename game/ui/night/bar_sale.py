"""Selling a charm: the slots that it is chosen from, and the dialog that makes room for another."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr
from game.modes.night.bar import sale_price
from game.modes.night.charms.charm import Charm
from game.modes.night.outlook import partners
from game.modes.night.state import NightState
from game.text.night import family_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import emblems, shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOOD
from game.ui.frames import Dialog
from game.ui.night import parts
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Pressable, Tile, side_by_side


@dataclass(eq=False, kw_only=True)
class Slot(Pressable):
    """A held charm, which is ringed with the focus."""

    charm: Charm

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        viewport, size = canvas.viewport, round(self.rect.w)
        at = self.rect.centerx, self.rect.centery + 2 * pressed - 3 * focus
        if focus:
            canvas.put(shapes.glow(viewport, size - 20, size - 20, canvas.theme.gold), at, alpha=focus)
            canvas.pill(size + 6, size + 6, True, at)
        canvas.put(emblems.charm(viewport, self.charm.id, size), at)


class SwapScene(Dialog):
    """Asks which held charm to sell for an offer. Keeping them all has the focus."""

    def __init__(self, app: App, night: NightState, offer: Charm, swap: Callable[[int], object]) -> None:
        """`swap` is given the number of the charm to sell."""
        super().__init__(app, tr("Your slots are full"), 1400, 660)
        self._night, self._offer, self._swap = night, offer, swap
        self.focus_id = "cancel"
        # The press that opened this must not also sell something.
        app.presses.block(app.time)
        app.presses.block_double()

    def build(self) -> list[Widget]:
        charms = self._night.charms
        row = FRect(self.rect.x + 40, self.rect.y + 226, self.rect.w - 80, 316)
        tiles = [
            Tile(
                f"sell_{number}",
                rect,
                partial(self._choose, number),
                contents=partial(self._paint_held, number, charm),
                key=str(number),
            )
            for number, (charm, rect) in enumerate(
                zip(charms, side_by_side(row, [1] * len(charms)), strict=True), 1
            )
        ]
        _, middle, _ = self.footer(1, 1, 1)
        return [*tiles, Button("cancel", middle, self.back, label=tr("Keep them all"), key="escape")]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        offer, y = self._offer, self.rect.y + 160
        ask = tr("Choose one to sell, and {charm} takes its place", charm=tr(offer.name))
        left = self.rect.centerx + 52 - min(1000, canvas.measure(ask, text.serif(25))) / 2
        canvas.put(emblems.charm(canvas.viewport, offer.id, 88), (left - 60, y))
        canvas.text(ask, (left, y - 15), text.serif(25), canvas.theme.gold, width=1000)
        canvas.text(offer.describe(), (left, y + 18), text.sans(19), width=1000)

    def _paint_held(self, number: int, charm: Charm, canvas: Canvas, rect: FRect) -> None:
        theme, x, width = canvas.theme, rect.centerx, rect.w - 30
        canvas.put(emblems.charm(canvas.viewport, charm.id, 104), (x, rect.y + 72))
        canvas.text(tr(charm.name), (x, rect.y + 148), text.serif(24), theme.gold, "centre", width)
        words = parts.held_text(self._night, charm)
        canvas.paragraph(words, (x, rect.y + 168), width, text.sans(16), align="centre")
        at = x, rect.bottom - 68
        if partners(self._offer, [charm]):
            parts.paint_note(canvas, "spark", tr("Combines with the new one"), theme.gold, at, width)
        else:
            canvas.text(family_name(charm), at, text.sans(15), theme.muted, "centre", width)
        canvas.hairline(rect.x + 20, rect.right - 20, rect.bottom - 50)
        sale = tr("Sell for {price}", price=dollars(sale_price(charm)))
        canvas.text(sale, (rect.x + 20, rect.bottom - 28), text.bold(18), GOOD, width=rect.w - 76)
        canvas.key_cap(str(number), (rect.right - 20, rect.bottom - 28))

    def _choose(self, number: int) -> None:
        self.back()
        self._swap(number)
