"""Betting for one person at speed: the last hand stays on show, and one press changes the bet."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from pygame import FRect

from game.engine.enums import Phase
from game.engine.money import DOLLAR, dollars
from game.engine.view import View
from game.i18n import tr
from game.ui.input.devices import Key
from game.ui.table import action_bar
from game.ui.table.wager import Wager, deal_label
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side

# In dollars: where + and − stop, with the limits.
RUNGS = (5, 10, 15, 25, 50, 75, 100, 150, 200, 300, 400, 500, 750, 1_000, 1_500, 2_000, 3_000)


def _stops(view: View, seat: int) -> list[int]:
    """List the bets that + and − reach. All in is none of them, so that a press too many cannot stake it."""
    lowest, highest = view.seats[seat].limits
    bets = [*(rung * DOLLAR for rung in RUNGS if lowest < rung * DOLLAR < highest), highest]
    return [lowest, *(bet for bet in bets if not view.is_all_in(seat, bet))]


def _share(view: View, seat: int, parts: int) -> int:
    """Find the least bet that is one part in so many of the purse, as far as the limits allow."""
    step, (lowest, highest) = view.rules.bet_step * DOLLAR, view.seats[seat].limits
    return max(lowest, min(ceil(view.seats[seat].purse / parts / step) * step, highest))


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
            *controls, last = side_by_side(row, [104, 50, 100, 50, 56, 56, 118, 236], 6)
            yield from self._amount_controls(view, seat, controls)
        label = deal_label(view, seat, amount)
        yield Button("deal", last, deal, label=label, key="space", finish="accent", size=25)

    def _amount_controls(self, view: View, seat: int, places: list[FRect]) -> Iterator[Widget]:
        least, less, field, more, quarter, half, most = places
        lowest, highest = view.seats[seat].limits
        yield Button("min", least, partial(self.set, lowest), label=tr("Min"), key="x", size=20)
        yield Button("less", less, partial(self._step, view, seat, -1), label="−", size=30)
        yield self._field(view, seat, field)
        yield Button("more", more, partial(self._step, view, seat, 1), label="+", size=30)
        for name, rect, parts, label in (("quarter", quarter, 4, "¼"), ("half", half, 2, "½")):
            share = _share(view, seat, parts)
            explanation = tr("That share of your chips, within the limits: {amount}", amount=dollars(share))
            yield Button(name, rect, partial(self.set, share), label=label, size=28, explanation=explanation)
        label = tr("All in") if view.is_all_in(seat, highest) else tr("Max")
        yield Button("max", most, partial(self.set, highest), label=label, key="a", size=20)

    def _amount(self, view: View, seat: int) -> int:
        """All in has to be asked for: a repeated bet that would take the last chips comes down to half."""
        amount = super()._amount(view, seat)
        return _share(view, seat, 2) if not self.is_changed and view.is_all_in(seat, amount) else amount

    def _step(self, view: View, seat: int, steps: int) -> None:
        amount, stops = self._amount(view, seat), _stops(view, seat)
        if steps < 0:
            self.set(max((stop for stop in stops if stop < amount), default=stops[0]))
        else:
            _, highest = view.seats[seat].limits
            self.set(min((stop for stop in stops if stop > amount), default=min(amount, highest)))
