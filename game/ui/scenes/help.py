"""How to Play: the basics, each table's rules and chart, and the controls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.rules import TABLES, Rules
from game.text.rules import describe_rules
from game.ui import text
from game.ui.art import cards, shapes
from game.ui.canvas import Canvas
from game.ui.scenes.chart import paint_chart
from game.ui.scenes.frames import Page
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import side_by_side
from game.ui.widgets.choosers import Chooser

if TYPE_CHECKING:
    from game.strategy.chart import Chart
    from game.ui.app import App

PANEL = FRect(70, 218, 1460, 622)
TABS = ("The basics", "Rules and chart", "Controls")

LESSONS = (
    (
        "Count your cards",
        ("7d", "Kc"),
        "2 to 10 count their number, and J, Q and K count 10. Finish closer to 21 than the"
        " dealer, and you win as much as you bet.",
    ),
    (
        "Aces bend",
        ("Ah", "6s"),
        "An ace counts 11 unless that would take you past 21, and then it counts 1. While it"
        " counts 11, the hand is soft.",
    ),
    (
        "Hit or stand",
        ("10s", "6h", "Qd"),
        "Hit to take a card, or stand to keep your total. Past 21 you are bust, and lose even"
        " if the dealer busts later.",
    ),
    (
        "Blackjack",
        ("As", "Jh"),
        "An ace and a ten as your first two cards beat any other 21, and at most tables pay"
        " extra. Equal totals push: nobody wins.",
    ),
)
TERMS = {
    "Double": "A second stake on your first two cards, for exactly one more card.",
    "Split": "Two cards of equal value become two hands, each with a stake.",
    "Surrender": "Give up as your first decision, and keep half your stake.",
    "Insurance": "Half your bet says the dealer’s ace is a blackjack. It pays 2 to 1.",
    "The dealer": "Plays last and must draw below 17. If you deal, you may draw on.",
    "The pot": "At a pot table all stake the same, and the winners share it.",
}
CONTROLS = {
    "Playing": (
        ("H", "Hit"),
        ("S", "Stand"),
        ("D", "Double"),
        ("P", "Split"),
        ("R", "Surrender"),
        ("Y", "Take insurance"),
        ("N", "Decline insurance"),
        ("C", "Ask the coach"),
        ("L", "Read the log"),
    ),
    "Betting": (
        ("Space", "Deal, or deal again"),
        ("B", "Change the bet"),
        ("0–9", "Type an amount"),
        ("+", "Raise by a step"),
        ("−", "Lower by a step"),
        ("X", "Clear"),
        ("R", "Repeat the last bet"),
        ("A", "All in"),
    ),
    "Anywhere": (
        ("Arrows", "Move the focus"),
        ("Enter", "Press"),
        ("Esc", "Pause, or go back"),
        ("M", "Mute"),
        ("F11", "Full screen"),
        ("F1", "Console (or backtick)"),
        ("Any", "Skip an animation"),
    ),
    "Gamepad": (
        ("Stick", "Move the focus"),
        ("A", "Press"),
        ("B", "Pause, or go back"),
        ("X", "Deal"),
        ("Y", "Ask the coach"),
        ("Back", "Read the log"),
        ("LB RB", "Page through a list"),
    ),
}


class HelpScene(Page):
    title = "How to Play"

    def __init__(self, app: App, tab: str) -> None:
        super().__init__(app)
        self._tab = self.focus_id = tab
        self._rules = self.host.view.rules if self.host.view else TABLES["classic"]
        self._tables = {rules: rules.name.title() for rules in (*TABLES.values(), self._rules)}
        self._chart: Chart | None = None

    def build(self) -> list[Widget]:
        widgets: list[Widget] = [*self.tabs(FRect(70, 150, 840, 54), TABS, self._tab, self._show)]
        if self._tab == TABS[1]:
            widgets.append(
                Chooser("Table", FRect(1140, 150, 390, 54), self._tables, self._rules, self._choose)
            )
        return [*widgets, self.back_button()]

    @property
    def moving(self) -> bool:
        return super().moving or self._awaits_chart

    def update(self, seconds: float) -> None:
        if self._awaits_chart:
            self._chart = self.host.chart(self._rules)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        if self._tab == TABS[0]:
            _paint_basics(canvas)
        elif self._tab == TABS[1]:
            self._paint_table(canvas)
        else:
            _paint_controls(canvas)

    @property
    def _awaits_chart(self) -> bool:
        return self._tab == TABS[1] and self._chart is None

    def _show(self, tab: str) -> None:
        self._tab = tab

    def _choose(self, rules: Rules) -> None:
        self._rules, self._chart = rules, None

    def _paint_table(self, canvas: Canvas) -> None:
        theme, left = canvas.theme, PANEL.x + 34
        canvas.text(f"{self._rules.name.title()} table", (left, PANEL.y + 46), text.serif(30), theme.gold)
        y = PANEL.y + 92
        for phrase in describe_rules(self._rules):
            canvas.put(shapes.suit(canvas.viewport, "d", 10, theme.brass[1]), (left + 5, y))
            canvas.text(phrase, (left + 22, y), text.sans(19), width=250)
            y += 31
        how = (
            "Find your hand on the left and the dealer’s card on top. The chart is worked out for"
            " these rules and a full shoe; the coach also weighs the cards that are left."
        )
        canvas.paragraph(how, (left, y + 6), 268, text.sans(17), theme.muted)
        area = FRect(PANEL.x + 340, PANEL.y + 22, PANEL.w - 370, PANEL.h - 40)
        if self._chart:
            paint_chart(canvas, area, self._chart, self._rules)
        else:
            canvas.text("Working out the chart", area.center, text.book(26), theme.muted, "centre")


def _paint_basics(canvas: Canvas) -> None:
    theme = canvas.theme
    columns = side_by_side(PANEL.inflate(-80, 0), [1] * len(LESSONS), 44)
    for (title, hand, words), column in zip(LESSONS, columns, strict=True):
        for place, card in enumerate(hand):
            offset = place - (len(hand) - 1) / 2
            canvas.put(
                cards.resting(canvas.viewport, card, 160, -6 * offset),
                (column.centerx + 62 * offset, PANEL.y + 122 + 4 * abs(offset)),
            )
        canvas.text(title, (column.centerx, PANEL.y + 246), text.serif(28), theme.gold, "centre")
        canvas.paragraph(words, (column.centerx, PANEL.y + 274), column.w, text.sans(19), align="centre")
    canvas.hairline(PANEL.x + 40, PANEL.right - 40, PANEL.y + 426)
    for place, (term, meaning) in enumerate(TERMS.items()):
        x, y = PANEL.x + 44 + 700 * (place // 3), PANEL.y + 470 + 50 * (place % 3)
        canvas.text(term, (x, y), text.serif(22), theme.gold)
        canvas.text(meaning, (x + 134, y), text.sans(18), width=552)


def _paint_controls(canvas: Canvas) -> None:
    columns = side_by_side(PANEL.inflate(-90, 0), [1] * len(CONTROLS), 40)
    for (heading, keys), column in zip(CONTROLS.items(), columns, strict=True):
        canvas.text(heading, (column.x, PANEL.y + 56), text.serif(28), canvas.theme.gold)
        canvas.hairline(column.x, column.right, PANEL.y + 86)
        for place, (key, meaning) in enumerate(keys):
            y = PANEL.y + 124 + 55 * place
            canvas.key_cap(key, (column.x + 70, y), canvas.theme.gold)
            canvas.text(meaning, (column.x + 90, y), text.sans(20))
