"""Betting for one person at speed: the last hand stays on show, and one press changes the bet."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.engine.enums import Phase
from game.engine.money import DOLLAR
from game.engine.view import View
from game.i18n import tr
from game.ui.input.devices import Key
from game.ui.table import action_bar
from game.ui.table.wager import Amount, Wager, deal_label
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side

RUNGS = (5, 10, 15, 25, 50, 75, 100, 150, 200, 250, 300)  # In dollars: where + and − stop, with the limits.


class QuickWager(Wager):
    def seat(self, view: View) -> int | None:
        return 0 if view.phase in (Phase.BETTING, Phase.SETTLED) else None

    def offers(self, view: View) -> dict[int, int]:
        """Leave the last hand's stake in the circle until the bet is changed."""
        return super().offers(view) if view.phase is Phase.BETTING or self._draft else {}

    def on_key(self, key: Key, view: View, seat: int) -> bool:
        lowest, highest = view.seats[seat].limits
        return lowest < highest and super().on_key(key, view, seat)

    def widgets(self, view: View, seat: int, row: FRect) -> Iterator[Widget]:
        amount, (lowest, highest) = self._amount(view, seat), view.seats[seat].limits
        deal = partial(self._place, view, seat)
        if lowest == highest:
            [last] = action_bar.places(row, 1)
        else:
            least, less, field, more, most, last = side_by_side(row, [112, 58, 116, 58, 112, 280], 8)
            allowed = view.allows_bet(seat, amount)
            use_field = deal if self._typing else partial(self.set, 0, typing=True)
            yield Button("min", least, partial(self.set, lowest), label=tr("Min"), key="x", size=20)
            yield Button("less", less, partial(self._step, view, seat, -1), label="−", size=30)
            yield Amount("amount", field, use_field, amount, self._typing, allowed, label=tr("Amount"))
            yield Button("more", more, partial(self._step, view, seat, 1), label="+", size=30)
            yield Button("max", most, partial(self.set, highest), label=tr("Max"), key="a", size=20)
        label = deal_label(view, seat, amount)
        yield Button("deal", last, deal, label=label, key="space", finish="accent", size=25)

    def _step(self, view: View, seat: int, steps: int) -> None:
        amount, (lowest, highest) = self._amount(view, seat), view.seats[seat].limits
        rungs = [lowest, *(rung * DOLLAR for rung in RUNGS if lowest < rung * DOLLAR < highest), highest]
        if steps > 0:
            self.set(min((rung for rung in rungs if rung > amount), default=highest))
        else:
            self.set(max((rung for rung in rungs if rung < amount), default=lowest))
