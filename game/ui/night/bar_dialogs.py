"""The bar's questions: polish or sell a charm, make room for another, and leave without shopping."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr
from game.modes.night import bar
from game.modes.night.charms.charm import Charm
from game.modes.night.moves import drop_charm
from game.modes.night.outlook import clashes, partners
from game.modes.night.state import NightState
from game.text.night_bar import held_text, polished
from game.text.wording import capitalise
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import BAD, GOOD
from game.ui.frames import Dialog
from game.ui.night import parts
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tile, side_by_side

Action = Callable[[], object]


class Question(Dialog):
    """The answer that changes nothing has the focus."""

    def __init__(self, app: App, title: str, width: float, height: float) -> None:
        super().__init__(app, title, width, height)
        self.focus_id = "cancel"
        # The press that opened this must not also answer it.
        app.presses.block(app.time)
        app.presses.block_double()

    def answer(self, action: Action) -> Action:
        def close_and_act() -> None:
            self.back()
            action()

        return close_and_act


class HeldCharmScene(Question):
    """Shows a held charm beside its next level."""

    def __init__(
        self, app: App, night: NightState, chips: int, charm: Charm, polish: Action, sell: Action
    ) -> None:
        super().__init__(app, tr(charm.name), 960, 560)
        self._night, self._chips, self._charm, self._polish, self._sell = night, chips, charm, polish, sell

    def build(self) -> list[Widget]:
        night, charm, (left, middle, right) = self._night, self._charm, self.footer(3, 2, 3)
        sale = tr("Sell for {price}", price=dollars(bar.sale_price(charm)))
        label = tr("Polish {price}", price=dollars(bar.polish_price(night, charm))) if polished(charm) else ""
        return [
            Button(
                "sell", left, self.answer(self._sell), label=sale, key="s", detail=tr("It is gone for good")
            ),
            Button("cancel", middle, self.back, label=tr("Close"), key="escape"),
            Button(
                "polish",
                right,
                self.answer(self._polish),
                label=label or tr("Polish"),
                key="o",
                detail=tr("You have {chips}", chips=dollars(self._chips)),
                finish="accent",
                barred=bar.why_not_polish(night, charm, self._chips),
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        levels = list(filter(None, (self._charm, polished(self._charm))))
        row = FRect(self.rect.x + 40, self.rect.y + 122, self.rect.w - 80, 322)
        for charm, rect in zip(levels, side_by_side(row, [1] * len(levels), 56), strict=True):
            self._paint_level(canvas, rect, charm)
        if len(levels) > 1:
            canvas.icon("right", 36, canvas.theme.gold, row.center)

    def _paint_level(self, canvas: Canvas, rect: FRect, charm: Charm) -> None:
        """What the next level changes is green and bold."""
        theme, x, y, width = canvas.theme, rect.centerx, rect.y + 168, rect.w - 40
        is_now = charm is self._charm
        canvas.plaque(rect, "well")
        canvas.heading(tr("Now") if is_now else tr("Polished"), (rect.x + 22, rect.y + 26))
        if not is_now:
            canvas.put(emblems.sunburst(canvas.viewport, 170, theme.gold, 0.9), (x, rect.y + 76))
        canvas.put(emblems.charm(canvas.viewport, charm.id, 104), (x, rect.y + 76))
        parts.paint_level(canvas, charm.level, (x, rect.y + 148))
        for words in charm.sentences():
            is_new = words not in self._charm.sentences()
            style, colour = (text.bold(18), GOOD) if is_new else (text.sans(18), theme.text)
            y = canvas.paragraph(words, (x, y), width, style, colour, "centre") + 6
        if is_now and (grown := self._night.describe_growth(charm)):
            words = tr("It has grown to {grown}", grown=grown)
            canvas.text(words, (x, rect.bottom - 24), text.bold(16), theme.gold, "centre", width)


class MakeRoomScene(Question):
    """Asks which held charm to sell for an offer."""

    def __init__(
        self, app: App, night: NightState, offer: Charm, spare_chips: int, replace: Callable[[int], object]
    ) -> None:
        """`replace` is given the number of the charm to sell. `spare_chips` could still go shopping."""
        super().__init__(app, tr("Your slots are full"), 1400, 740)
        self._night, self._offer, self._replace = night, offer, replace
        self._spare_chips = spare_chips

    def build(self) -> list[Widget]:
        charms = self._night.charms
        row = FRect(self.rect.x + 40, self.rect.y + 226, self.rect.w - 80, 396)
        tiles = [
            Tile(
                f"sell_{number}",
                rect,
                self.answer(partial(self._replace, number)),
                contents=partial(self._paint_held, number, charm),
                label=tr(charm.name),
                key=str(number),
                barred=self._why_not_replace(charm),
            )
            for number, (charm, rect) in enumerate(
                zip(charms, side_by_side(row, [1] * len(charms)), strict=True), 1
            )
        ]
        _, middle, _ = self.footer(1, 1, 1)
        spend = tr("You could still spend {chips} at the bar", chips=dollars(self._spare_chips))
        detail = spend if self._spare_chips else ""
        return [
            *tiles,
            Button("cancel", middle, self.back, label=tr("Keep them all"), detail=detail, key="escape"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        offer, y = self._offer, self.rect.y + 160
        ask = tr("Sell one, and leave the bar with {charm} in its place", charm=tr(offer.name))
        widest = max(canvas.measure(ask, text.serif(25)), canvas.measure(offer.describe(), text.sans(19)))
        left = self.rect.centerx + 52 - min(1180, widest) / 2
        canvas.put(emblems.charm(canvas.viewport, offer.id, 88), (left - 60, y))
        canvas.text(ask, (left, y - 15), text.serif(25), canvas.theme.gold, width=1180)
        canvas.text(offer.describe(), (left, y + 18), text.sans(19), width=1180)

    def _why_not_replace(self, charm: Charm) -> str | None:
        """Nothing is sold for a charm that could then not be taken."""
        after = self._night.copy()
        drop_charm(after, charm)
        return bar.why_not_take(after, self._offer)

    def _paint_held(self, number: int, charm: Charm, canvas: Canvas, rect: FRect) -> None:
        theme, x, width = canvas.theme, rect.centerx, rect.w - 30
        canvas.put(emblems.charm(canvas.viewport, charm.id, 104), (x, rect.y + 70))
        parts.paint_level(canvas, charm.level, (x, rect.y + 138))
        canvas.text(tr(charm.name), (x, rect.y + 168), text.serif(24), theme.gold, "centre", width)
        canvas.paragraph(
            held_text(self._night, charm), (x, rect.y + 188), width, text.sans(16), align="centre"
        )
        at = x, rect.bottom - 68
        if clashes(self._offer, [charm]):
            parts.paint_note(canvas, "minus", tr("Clashes with the new one"), BAD, at, width)
        elif partners(self._offer, [charm]):
            parts.paint_note(canvas, "spark", tr("Combines with the new one"), theme.gold, at, width)
        canvas.hairline(rect.x + 20, rect.right - 20, rect.bottom - 50)
        if reason := self.widgets[number - 1].barred:
            canvas.paragraph(capitalise(reason), (x, rect.bottom - 48), width, text.sans(15), BAD, "centre")
            return
        sale = tr("Sell for {price}", price=dollars(bar.sale_price(charm)))
        canvas.text(sale, (rect.x + 20, rect.bottom - 28), text.bold(18), GOOD, width=rect.w - 76)
        canvas.key_cap(str(number), (rect.right - 20, rect.bottom - 28))


class LeaveScene(Question):
    """Asks a player who could shop, and has not looked, whether they mean to go."""

    def __init__(self, app: App, spare_chips: int, verb: str, leave: Action) -> None:
        super().__init__(app, tr("Leave without shopping?"), 760, 330)
        self._spare_chips, self._verb, self._leave = spare_chips, verb, leave

    def build(self) -> list[Widget]:
        stay, leave = self.footer(2, 3)
        return [
            Button("cancel", stay, self.back, label=tr("Shop first"), key="n"),
            Button("confirm", leave, self.answer(self._leave), label=self._verb, key="y", finish="accent"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        words = tr(
            "You could still spend {chips} on polish or deck work. The bar closes behind you.",
            chips=dollars(self._spare_chips),
        )
        canvas.paragraph(words, (self.rect.centerx, self.rect.y + 138), 560, text.sans(20), align="centre")
