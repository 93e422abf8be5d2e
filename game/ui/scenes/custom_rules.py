"""Editing a custom table."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import structs
from pygame import FRect

from game.engine.errors import Refused
from game.engine.rules import AMOUNTS, MAX_AMOUNT, PAYOUTS, Rules
from game.text.wording import capitalise
from game.ui import text
from game.ui.canvas import Canvas
from game.ui.input_devices import Key
from game.ui.scenes.frames import Page
from game.ui.theme import BAD
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.choosers import Chooser

if TYPE_CHECKING:
    from game.ui.app import App

PANEL = FRect(70, 150, 1460, 580)
_YES_NO = {False: "No", True: "Yes"}
_LADDER = sorted({step * 10**power for step in (1, 2, 5) for power in range(6)} | {25, MAX_AMOUNT})
_DOLLARS = {amount: f"${amount:,}" for amount in _LADDER}
_TYPE_IT = " Use the arrows, or type a number."


class Entry(NamedTuple):
    label: str
    options: Mapping[Any, str]
    explanation: str


COLUMNS = {
    "Cards": {
        "decks": Entry(
            "Decks",
            {count: str(count or "Unlimited") for count in range(9)},
            "How many 52-card decks are shuffled together.",
        ),
        "penetration": Entry(
            "Reshuffle after",
            {share / 100: f"{share}%" for share in range(0, 90, 5)},
            "How much of the shoe is dealt before it is shuffled again.",
        ),
        "max_cards": Entry(
            "Card cap",
            {0: "None", 5: "5", 6: "6", 7: "7"},
            "A hand stands at this many cards, the dealer’s too.",
        ),
        "charlie": Entry("Charlie", _YES_NO, "A hand that reaches the cap without busting wins."),
        "hit_soft_17": Entry(
            "Dealer hits soft 17", _YES_NO, "The dealer draws on a 17 that counts an ace as 11."
        ),
        "blackjack_pays": Entry(
            "Blackjack pays",
            {pays: pays.replace(":", " to ") for pays in PAYOUTS},
            "What an ace with a ten wins.",
        ),
    },
    "Choices": {
        "double": Entry("Double", _YES_NO, "A second stake for exactly one more card."),
        "max_hands": Entry(
            "Split", {1: "No", 2: "To 2 hands", 3: "To 3 hands", 4: "To 4 hands"}, "A pair becomes two hands."
        ),
        "double_after_split": Entry(
            "Double after a split", _YES_NO, "Matters only where both doubling and splitting are allowed."
        ),
        "resplit_aces": Entry("Split aces again", _YES_NO, "Matters only with three hands or more."),
        "surrender": Entry("Surrender", _YES_NO, "Give up as the first decision, for half the stake."),
        "insurance": Entry("Insurance", _YES_NO, "A side bet under an ace, which pays 2 to 1."),
    },
    "Money": {
        "start_chips": Entry(
            "Starting chips", _DOLLARS, "The bank starts with five times as much." + _TYPE_IT
        ),
        "min_bet": Entry("Minimum bet", _DOLLARS, "A seat with less sits out." + _TYPE_IT),
        "max_bet": Entry("Maximum bet", _DOLLARS, "The most for an opening bet." + _TYPE_IT),
        "bet_step": Entry("Bet step", _DOLLARS, "Every bet is a multiple of this." + _TYPE_IT),
        "push_carries": Entry("Pushes carry", _YES_NO, "A pushed bet stays on the felt for the next round."),
        "pot": Entry(
            "Shared pot", _YES_NO, "Everyone stakes the same, and the winners share the losers’ stakes."
        ),
    },
}
_ENTRIES = {rule: entry for column in COLUMNS.values() for rule, entry in column.items()}


class CustomRulesScene(Page):
    title = "Custom table"

    def __init__(self, app: App, rules: Rules, done: Callable[[Rules], None]) -> None:
        super().__init__(app)
        self._rules, self._done = rules, done
        self._typing: str | None = None  # The amount that further digits add to.

    def build(self) -> list[Widget]:
        widgets: list[Widget] = []
        for column, entries in enumerate(COLUMNS.values()):
            for row, (rule, entry) in enumerate(entries.items()):
                value, options = getattr(self._rules, rule), entry.options
                if rule in AMOUNTS:
                    options = dict(sorted({**options, value: f"${value:,}"}.items()))
                rect = FRect(104 + 472 * column, 214 + 68 * row, 448, 60)
                widgets.append(Chooser(entry.label, rect, options, value, partial(self._set, rule)))
        barred = "settle the conflict above" if self._conflict() else None
        done = Button(
            "Use these rules",
            FRect(600, 756, 400, 70),
            self._finish,
            key="space",
            finish="accent",
            size=27,
            barred=barred,
        )
        return [*widgets, done, self.back_button()]

    def on_key(self, key: Key) -> bool:
        rule = self._focused_rule()
        if rule is None or rule not in AMOUNTS or not (key.name.isdigit() or key.name == "backspace"):
            self._typing = None
            return False
        amount = getattr(self._rules, rule)
        typed = (
            amount // 10
            if key.name == "backspace"
            else (amount if self._typing == rule else 0) * 10 + int(key.name)
        )
        self._set(rule, min(typed, MAX_AMOUNT))
        self._typing = rule
        return True

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        for column, heading in enumerate(COLUMNS):
            canvas.heading(heading, (108 + 472 * column, 190))
        rule, conflict = self._focused_rule(), self._conflict()
        explanation = _ENTRIES[rule].explanation if rule else ""
        canvas.text(explanation, (PANEL.centerx, 652), text.sans(20), align="centre")
        warning = capitalise(conflict) if conflict else "A game with custom rules is not ranked."
        canvas.text(
            warning, (PANEL.centerx, 690), text.bold(19), BAD if conflict else canvas.theme.muted, "centre"
        )

    def _focused_rule(self) -> str | None:
        name = self.focused.id if self.focused else ""
        return next((rule for rule, entry in _ENTRIES.items() if entry.label == name), None)

    def _set(self, rule: str, value: object) -> None:
        self._rules, self._typing = structs.replace(self._rules, **{rule: value}), None

    def _conflict(self) -> str | None:
        try:
            self._rules.check()
        except Refused as conflict:
            words = str(conflict)
            rule = words.split()[0]
            return words.replace(rule, _ENTRIES[rule].label, 1) if rule in _ENTRIES else words
        return None

    def _finish(self) -> None:
        self.back()
        self._done(self._rules)
