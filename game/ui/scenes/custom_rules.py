"""Editing a custom table: a tab for each group in the rule book, and a row for each rule."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from pygame import FRect

from game.engine.rule_book import GROUPS, RULE_BOOK
from game.engine.rule_kinds import MAX_AMOUNT, Amount, Rule
from game.engine.rules import Rules
from game.i18n import tr, translatable
from game.text.wording import capitalise
from game.ui import text
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.input_devices import Key
from game.ui.scenes.frames import Page
from game.ui.theme import BAD
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Tab, side_by_side
from game.ui.widgets.choosers import Chooser

TABS = side_by_side(FRect(70, 142, 1460, 52), [1] * len(GROUPS), 10)
PANEL = FRect(70, 206, 1460, 540)
ROWS = FRect(94, 226, 720, 464)
ROW_PITCH = 74  # At most: a long group closes up.


class CustomRulesScene(Page):
    """Any mix of values can be set, but only one without a fault can be used."""

    title = translatable("Custom table")

    def __init__(self, app: App, rules: Rules, done: Callable[[Rules], None]) -> None:
        super().__init__(app)
        self._rules, self._done = rules, done
        self._group = next(iter(GROUPS))
        self._typing: str | None = None  # The amount that further digits add to.

    def build(self) -> list[Widget]:
        tabs = [
            Tab(group, rect, partial(self._open, group), label=tr(title), chosen=group == self._group)
            for (group, (title, _)), rect in zip(GROUPS.items(), TABS, strict=True)
        ]
        done = Button(
            "use_rules",
            FRect(600, 766, 400, 70),
            self._finish,
            label=tr("Use these rules"),
            key="space",
            finish="accent",
            size=27,
            barred=tr("settle the conflict above") if self._rules.fault() else None,
        )
        return [*tabs, *(self._chooser(rule, rect) for rule, rect in self._rows()), done, self.back_button()]

    def on_key(self, key: Key) -> bool:
        rule = RULE_BOOK.get(self.focused.id) if self.focused else None
        if not isinstance(rule, Amount) or not (key.name.isdecimal() or key.name == "backspace"):
            self._typing = None
            return False
        amount = getattr(self._rules, rule.key)
        if key.name == "backspace":
            amount //= 10
        else:
            amount = (10 * amount if self._typing == rule.key else 0) + int(key.name)
        self._set(rule.key, min(amount, MAX_AMOUNT))
        self._typing = rule.key
        return True

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        fault, muted = self._rules.fault(), canvas.theme.muted
        for (_, rules), tab in zip(GROUPS.values(), TABS, strict=True):
            if fault and fault.rule in rules:
                canvas.fill(FRect(tab.x + 12, tab.bottom + 3, tab.w - 24, 4), BAD, 2)
        for rule, rect in self._rows():
            at_fault = fault is not None and fault.rule is rule
            colour = BAD if at_fault else None if self.focused and self.focused.id == rule.key else muted
            at = (rect.right + 24, rect.centery)
            canvas.text(tr(rule.explanation), at, text.sans(19), colour, width=PANEL.right - 24 - at[0])
            if isinstance(rule, Amount) and self.focused and self.focused.id == rule.key:
                tip = tr("Use the arrows, or type a number.")
                canvas.text(tip, (at[0], at[1] + 22), text.sans(15), muted)
        warning = capitalise(fault.reason) if fault else tr("A game with custom rules is not ranked.")
        at = (PANEL.centerx, PANEL.bottom - 32)
        canvas.text(warning, at, text.bold(19), BAD if fault else muted, "centre")

    def _rows(self) -> list[tuple[Rule, FRect]]:
        _, rules = GROUPS[self._group]
        pitch = min(ROW_PITCH, ROWS.h / len(rules))
        return [
            (rule, FRect(ROWS.x, ROWS.y + pitch * row, ROWS.w, pitch - 8)) for row, rule in enumerate(rules)
        ]

    def _chooser(self, rule: Rule, rect: FRect) -> Widget:
        value, offered = getattr(self._rules, rule.key), rule.offered()
        if value not in offered:
            offered = sorted([*offered, value])
        options = {option: rule.show(option) for option in offered}
        return Chooser(rule.key, rect, options, value, partial(self._set, rule.key), label=tr(rule.label))

    def _open(self, group: str) -> None:
        self._group = group

    def _set(self, key: str, value: object) -> None:
        self._rules, self._typing = structs.replace(self._rules, **{key: value}), None

    def _finish(self) -> None:
        self.back()
        self._done(self._rules)
