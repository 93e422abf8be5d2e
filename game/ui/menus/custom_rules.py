"""Editing a custom table: a tab for each group in the rule book, and a row for each rule."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec import structs
from pygame import FRect

from game.engine.cards import RANKS
from game.engine.rule_book import GROUPS, RULE_BOOK
from game.engine.rule_kinds import MAX_AMOUNT, MAX_RANKS, Amount, Ranks, Rule, in_rank_order
from game.engine.rules import Rules
from game.i18n import tr, translatable
from game.storage.tables import KeptTable, present_name
from game.text.wording import capitalise
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import BAD, INK
from game.ui.frames import Page
from game.ui.menus.kept_tables import KeepTable, KeptTablesScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Pressable, Tab, side_by_side
from game.ui.widgets.choosers import Chooser
from game.ui.widgets.edge import EdgeReadout

TABS = FRect(70, 142, 1460, 52)
PANEL = FRect(70, 206, 1460, 540)
ROWS = FRect(94, 226, 760, 464)
EDGE = FRect(1200, 48, 330, 68)
RANKS_INDENT = 176
ROW_PITCH = 74  # At most: a long group closes up.


@dataclass(eq=False, kw_only=True)
class RankToggle(Pressable):
    """One rank in a row of them, gold while it is chosen."""

    copies: int  # How many times it is chosen.

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, rect = canvas.theme, self.rect.move(0, pressed - 5 * focus)
        canvas.glow(rect, focus)
        canvas.plaque(rect, "gold" if self.copies else "lit" if focus else "off" if self.barred else "panel")
        ink = INK if self.copies else theme.muted if self.barred else theme.gold
        if self.copies > 1:
            canvas.text(self.label, (rect.centerx, rect.centery - 9), text.serif(20), ink, "centre")
            canvas.text(f"×{self.copies}", (rect.centerx, rect.centery + 12), text.bold(15), ink, "centre")
        else:
            canvas.text(self.label, rect.center, text.serif(20), ink, "centre")


class CustomRulesScene(Page):
    """Any mix of values can be set, but only one without a fault can be used."""

    title = translatable("Custom table")

    def __init__(
        self, app: App, rules: Rules, name: str | None, done: Callable[[Rules, str | None], None]
    ) -> None:
        super().__init__(app)
        self._rules, self._done = rules, done
        self._last_name = name  # Of the kept table that these rules started from.
        self._group = next(iter(GROUPS))
        self._edge = EdgeReadout(app)

    def update(self, seconds: float) -> None:
        self._edge.update()

    def leave(self) -> None:
        self._edge.drop()

    def build(self) -> list[Widget]:
        titles = {group: tr(title) for group, (title, _) in GROUPS.items()}
        tabs = self.tabs(TABS, titles, self._group, self._open)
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
        controls = [widget for rule, rect in self._rows() for widget in self._controls(rule, rect)]
        name = partial(self.open, KeepTable, self._rules, self._last_name, self._take)
        keep = Button("keep", FRect(1230, 773, 300, 56), name, label=tr("Keep under a name"), key="k")
        keep.barred = done.barred
        browse = partial(self.open, KeptTablesScene, self._rules, self._take)
        mine = Button("my_tables", FRect(70, 773, 300, 56), browse, label=tr("My tables"), key="t")
        return [*tabs, *controls, done, mine, keep, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        self._edge.paint(canvas, EDGE, self._rules)
        fault, muted = self._rules.fault(), canvas.theme.muted
        for tab in self.widgets:
            if fault and isinstance(tab, Tab) and fault.rule in GROUPS[tab.id][1]:
                canvas.fill(FRect(tab.rect.x + 12, tab.rect.bottom + 3, tab.rect.w - 24, 4), BAD, 2)
        for rule, rect in self._rows():
            at_fault = fault is not None and fault.rule is rule
            colour = BAD if at_fault else None if rule is self._focused_rule else muted
            at = (rect.right + 24, rect.centery)
            canvas.text(tr(rule.explanation), at, text.sans(19), colour, width=PANEL.right - 24 - at[0])
            if isinstance(rule, Ranks):
                canvas.plaque(rect, "well")
                canvas.text(
                    tr(rule.label), (rect.x + 20, rect.centery), text.sans(19), width=RANKS_INDENT - 26
                )
            if isinstance(rule, Amount) and rule is self._focused_rule:
                tip = tr("Use the arrows, or type a number.")
                canvas.text(tip, (at[0], at[1] + 22), text.sans(15), muted)
        warning = tr("A game with custom rules is not ranked.")
        if fault:
            warning = capitalise(fault.reason)
        elif self._name:
            warning = tr("Kept as “{name}”. A game with custom rules is not ranked.", name=self._name)
        at = (PANEL.centerx, PANEL.bottom - 32)
        canvas.text(warning, at, text.bold(19), BAD if fault else muted, "centre")

    @property
    def _name(self) -> str | None:
        return present_name(self.host.store.tables.last_read, self._rules, self._last_name)

    @property
    def _focused_rule(self) -> Rule | None:
        # A control's id is its rule's key, with `:RANK` after it for a rank.
        return RULE_BOOK.get(self.focused.id.partition(":")[0]) if self.focused else None

    def _rows(self) -> list[tuple[Rule, FRect]]:
        _, rules = GROUPS[self._group]
        pitch = min(ROW_PITCH, ROWS.h / len(rules))
        return [
            (rule, FRect(ROWS.x, ROWS.y + pitch * row, ROWS.w, pitch - 8)) for row, rule in enumerate(rules)
        ]

    def _controls(self, rule: Rule, rect: FRect) -> list[Widget]:
        return self._rank_toggles(rule, rect) if isinstance(rule, Ranks) else [self._chooser(rule, rect)]

    def _rank_toggles(self, rule: Ranks, rect: FRect) -> list[Widget]:
        ranks, is_shoe = getattr(self._rules, rule.key), bool(self._rules.decks)
        most_copies = 1 if is_shoe else rule.most_copies
        is_full = is_shoe and len(set(ranks)) >= MAX_RANKS
        strip = FRect(rect.x + RANKS_INDENT, rect.y + 9, rect.w - RANKS_INDENT - 12, rect.h - 18)
        return [
            RankToggle(
                f"{rule.key}:{rank.lower()}",
                place,
                partial(self._set, rule.key, _one_more(ranks, rank, most_copies)),
                label=rank,
                copies=ranks.count(rank),
                barred=tr("only an unlimited deck takes more") if is_full and rank not in ranks else None,
            )
            for rank, place in zip(RANKS, side_by_side(strip, [1] * len(RANKS), 4), strict=True)
        ]

    def _chooser(self, rule: Rule, rect: FRect) -> Widget:
        value, offered = getattr(self._rules, rule.key), rule.offered()
        if value not in offered:
            offered = sorted([*offered, value])
        options = {option: rule.show(option) for option in offered}
        change, limits = partial(self._set, rule.key), (1, MAX_AMOUNT) if isinstance(rule, Amount) else None
        return Chooser(rule.key, rect, options, value, change, label=tr(rule.label), limits=limits)

    def _open(self, group: str) -> None:
        self._group = group

    def _set(self, key: str, value: object) -> None:
        self._rules = structs.replace(self._rules, **{key: value})

    def _take(self, table: KeptTable) -> None:
        self._rules, self._last_name, self.focus_id = table.rules, table.name, "use_rules"

    def _finish(self) -> None:
        self.back()
        self._done(self._rules, self._name)


def _one_more(ranks: tuple[str, ...], rank: str, most_copies: int) -> tuple[str, ...]:
    """Name a rank once more, or after the most not at all."""
    if ranks.count(rank) < most_copies:
        return in_rank_order([*ranks, rank])
    return tuple(other for other in ranks if other != rank)
