"""The profile's counting system in one dialog, for someone who has never counted."""

from pygame import FRect

from game.engine.cards import RANKS, VALUE, Card
from game.engine.rules import TABLES, Rules
from game.i18n import tr
from game.strategy.systems import HI_LO, System
from game.text.figures import signed
from game.text.systems import system_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import titles
from game.ui.draw.canvas import Canvas
from game.ui.frames import Dialog
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side

_CARD_HEIGHT, _CARD_WIDTH, _CARD_STEP = 112, 80, 52
_LEAST_GAP = 18  # Between cards of different tags.
_CARDS = [rank + "shcd"[place % 4] for place, rank in enumerate((*RANKS[1:], RANKS[0]))]


class CountingScene(Dialog):
    def __init__(self, app: App, rules: Rules) -> None:
        self._system = app.host.counting.system
        self._decks = rules.decks or TABLES["casino"].decks
        super().__init__(app, tr("How counting works: {system}", system=system_name(self._system)), 1160, 650)

    def build(self) -> list[Widget]:
        return [Button("done", self.footer(1, 1, 1)[1], self.back, label=tr("Done"), key="escape")]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        area = FRect(self.rect.x + 50, self.rect.y + 120, self.rect.w - 100, 0)
        self._paint_tags(canvas, area)
        steps = _steps(self._system, self._decks)
        for column, (heading, words) in zip(side_by_side(area, [1] * 3, 40), steps, strict=True):
            canvas.hairline(column.x, column.right, column.y + 222)
            canvas.text(
                heading, (column.x, column.y + 254), text.serif(24), canvas.theme.gold, width=column.w
            )
            canvas.paragraph(words, (column.x, column.y + 278), column.w, text.sans(18))

    def _paint_tags(self, canvas: Canvas, area: FRect) -> None:
        """Fan out the cards of each tag, the highest tag first."""
        fans: dict[int, list[Card]] = {tag: [] for tag in sorted(self._system.tags, reverse=True)}
        for card in _CARDS:
            fans[self._system.tags[VALUE[card] - 1]].append(card)
        overlaps = len(_CARDS) - len(fans)
        step = min(_CARD_STEP, (area.w - len(fans) * (_CARD_WIDTH + _LEAST_GAP)) / overlaps)
        margin = (area.w - step * overlaps) / len(fans)
        columns = side_by_side(area, [margin + step * (len(fan) - 1) for fan in fans.values()], 0)
        for (tag, fan), column in zip(fans.items(), columns, strict=True):
            x = column.centerx
            for place, card in enumerate(fan):
                canvas.card(card, _CARD_HEIGHT, 0, (x + step * (place - (len(fan) - 1) / 2), column.y + 70))
            canvas.put(titles.gilded(canvas.viewport, signed(tag, "d"), 52), (x, column.y + 174))


def _steps(system: System, decks: int) -> list[tuple[str, str]]:
    running = tr(
        "Start from {start} at the shuffle, and add each card as you see it."
        " A high count means that the cards left favour you.",
        start=signed(system.starting_count(decks), "d"),
    )
    return [
        (tr("1. The running count"), running),
        _second_step(system),
        (tr("3. Put it to use"), _use(system)),
    ]


def _second_step(system: System) -> tuple[str, str]:
    if system.is_balanced:
        return tr("2. The true count"), tr(
            "Divide by the decks still to come, which you judge from the discard tray,"
            " and round down. +7 with 3 decks left is +2."
        )
    return tr("2. Nothing to divide"), tr(
        "A whole deck counts {sum}, and the start allows for each deck after the first."
        " So you go by the running count itself.",
        sum=signed(system.deck_sum, "d"),
    )


def _use(system: System) -> str:
    if system == HI_LO:
        return tr(
            "Each point of true count is worth about half a percent."
            " Bet more when it is high, and leave the chart at a play’s index."
        )
    return tr("Bet more when the count is high, and leave the chart at a play’s index.")
