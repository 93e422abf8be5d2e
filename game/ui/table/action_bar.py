"""The prompt and the buttons at the foot of the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.enums import Action, Phase
from game.engine.view import View
from game.host import Host
from game.text import prompts
from game.ui import text
from game.ui.art import furniture
from game.ui.canvas import Canvas
from game.ui.input_devices import Key
from game.ui.table import panels
from game.ui.table.tableau import Tableau
from game.ui.table.wager import Wager, bettors
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side

KEYS = {
    Action.HIT: "h",
    Action.STAND: "s",
    Action.DOUBLE: "d",
    Action.SPLIT: "p",
    Action.SURRENDER: "r",
    Action.INSURE: "y",
    Action.DECLINE: "n",
}
_WIDTHS = {Action.HIT: 0.78, Action.STAND: 0.88, Action.SURRENDER: 1.13}


class ActionBar:
    def __init__(self, host: Host, open_screen: Callable[[str], None]) -> None:
        self.wager = Wager(host)
        self._host, self._open = host, open_screen

    def bettor(self, view: View) -> int | None:
        return self.wager.seat(view) if view.phase is Phase.BETTING else None

    def build(self, view: View, tableau: Tableau) -> list[Widget]:
        dock = tableau.layout.dock
        row = FRect(dock.x + 30, dock.y + 35, dock.w - 60, 53)
        bettor = self.bettor(view)
        tableau.offers = {} if bettor is None else self.wager.offers(view)
        if view.legal:
            return self._actions(view, row)
        if bettor is not None:
            return list(self.wager.widgets(view, bettor, tableau, row))
        return self._between_rounds(view, row)

    def first_focus(self, view: View) -> str:
        if view.phase is Phase.INSURANCE:
            return Action.DECLINE.title()
        if Action.STAND in view.legal and view.decider is not None:
            # A stray Enter should not bust a made hand.
            return Action.STAND.title() if view.hand_of(view.decider, view.hand).total >= 17 else ""
        return "Deal" if view.phase is Phase.BETTING else ""

    def on_key(self, key: Key, view: View) -> bool:
        bettor = self.bettor(view)
        return bettor is not None and self.wager.on_key(key, view, bettor)

    def paint(
        self, canvas: Canvas, tableau: Tableau, busy: bool, has_buttons: bool, speech: tuple[int, str] | None
    ) -> None:
        dock, view, theme = tableau.layout.dock, tableau.shown, canvas.theme
        canvas.put(furniture.dock(canvas.viewport, *dock.size), dock.center)
        if has_buttons:
            prompt = prompts.while_waiting(view) if busy else prompts.at_rest(view, self.bettor(view))
            canvas.text(prompt, (dock.centerx, dock.y + 19), text.book(19), theme.gold, "centre", dock.w - 80)
        elif speech:
            seat, words = speech
            panels.paint_remark(canvas, tableau.layout, seat, f"{view.seats[seat].name}: “{words}”")
        else:
            waiting = prompts.while_waiting(view)
            canvas.text(
                waiting, (dock.centerx, dock.y + 36), text.serif(26), theme.gold, "centre", dock.w - 80
            )
            canvas.text(
                "Click or press any key to skip ahead",
                (dock.centerx, dock.y + 68),
                text.sans(16),
                theme.muted,
                "centre",
            )

    def _actions(self, view: View, row: FRect) -> list[Widget]:
        actions = [action for action in KEYS if action in view.legal or action in view.barred]
        widths = [_WIDTHS.get(action, 1) if len(actions) > 4 else 1 for action in actions]
        labels = {}
        if view.offers_even_money:
            labels = {Action.INSURE: "Even money", Action.DECLINE: "Play it out"}
        return [
            Button(
                action.title(),
                rect,
                partial(self._host.act, action, wait=False),
                label=labels.get(action, ""),
                key=KEYS[action],
                barred=view.barred.get(action),
                finish="accent",
                size=24,
            )
            for action, rect in zip(
                actions, side_by_side(_narrowed(row, 236 * len(actions)), widths, 10), strict=True
            )
        ]

    def _between_rounds(self, view: View, row: FRect) -> list[Widget]:
        host, deal = self._host, partial(self._host.deal, wait=False)
        if view.phase is Phase.OVER:
            return [
                Button("See the summary", _narrowed(row, 340), partial(self._open, "summary"), key="space")
            ]
        if view.phase is Phase.BETTING:
            return [Button("Deal", _narrowed(row, 340), deal, key="space")]
        people = bettors(view)
        first, second = side_by_side(_narrowed(row, 640), [1, 1])
        if not people:
            return [
                Button("Next round", first, deal, key="space"),
                Button("Review hands", second, partial(self._open, "log"), key="r"),
            ]
        if len(people) > 1:
            return [
                Button("Next round", first, host.next_round, key="space"),
                Button("Same bets", second, deal, key="r"),
            ]
        return [
            Button("Deal again", first, deal, key="space"),
            Button("Change stake" if view.rules.pot else "Change bet", second, host.next_round, key="b"),
        ]


def _narrowed(row: FRect, width: float) -> FRect:
    return row.inflate(min(0, width - row.w), 0)
