"""The page that shows a night's deck: how many of each rank it has, and their marks."""

from typing import get_args

from pygame import FRect

from game.engine.cards import SUITS
from game.engine.rules import Rules
from game.i18n import tr, tr_plural
from game.modes.night.charms.card_triggers import Rank
from game.modes.night.content import Mark
from game.modes.night.hands import live_marks
from game.modes.night.state import NightState, Stage
from game.text.night import mark_name, mark_text
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import cards, emblems
from game.ui.draw.art.marks import marked_card
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.theme import BAD, GOOD, RED
from game.ui.frames import Dialog
from game.ui.input.devices import Key
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side

DECK_KEY = "k"
RANKS: tuple[Rank, ...] = get_args(Rank)
CARD_HEIGHT = 128


class DeckScene(Dialog):
    def __init__(self, app: App, night: NightState) -> None:
        super().__init__(app, tr("Your deck"), 1480, 680)
        self._night = night
        self._is_in_room = night.stage is Stage.TABLE
        self._rules = night.rules if self._is_in_room else night.build.plain_terms.rules

    def build(self) -> list[Widget]:
        _, middle, _ = self.footer(2, 1, 2)
        return [Button("back", middle, self.back, label=tr("Close"), key="escape")]

    def on_key(self, key: Key) -> bool:
        if key.name == DECK_KEY:
            self.back()
        return key.name == DECK_KEY

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        rect, size = self.rect, sum(len(SUITS) * sets_of(rank, self._rules) for rank in RANKS)
        words = tr(
            "{count} cards. The shoe is endless copies of them, and the dealer draws from it too.", count=size
        )
        canvas.text(words, (rect.centerx, rect.y + 130), text.sans(20), align="centre", width=rect.w - 80)
        row = FRect(rect.x + 36, rect.y + 180, rect.w - 72, 220)
        for rank, place in zip(RANKS, side_by_side(row, [1] * len(RANKS), 4), strict=True):
            self._paint_column(canvas, place, rank, size)
        row = FRect(rect.x + 40, rect.y + 436, rect.w - 80, 124)
        for mark, place in zip(Mark, side_by_side(row, [1] * len(Mark)), strict=True):
            self._paint_mark(canvas, place, mark)

    def _paint_column(self, canvas: Canvas, rect: FRect, rank: Rank, size: int) -> None:
        theme, night, x = canvas.theme, self._night, rect.centerx
        sets, mark = sets_of(rank, self._rules), live_marks(night).get(rank)
        paint_rank(canvas, rank, sets, mark, CARD_HEIGHT, (x, rect.y + 70))
        count = tr_plural("{count} set", "{count} sets", sets) if sets else tr("Struck")
        colour = GOOD if sets > 1 else theme.text if sets else BAD
        canvas.text(count, (x, rect.y + 162), text.serif(22), colour, "centre", rect.w)
        if sets:
            chance = f"{len(SUITS) * sets / size:.1%}"
            canvas.text(chance, (x, rect.y + 188), text.sans(16), theme.muted, "centre", rect.w)
        notes = [mark_name(mark)] if mark else [tr("Washed off")] if rank in night.marks else []
        if sets != sets_of(rank, night.build.plain_terms.rules):
            notes.append(tr("This room"))
        for line, note in enumerate(notes):
            canvas.text(note, (x, rect.y + 211 + 20 * line), text.bold(16), theme.gold, "centre", rect.w)

    def _paint_mark(self, canvas: Canvas, rect: FRect, mark: Mark) -> None:
        theme, x, width = canvas.theme, rect.x + 124, rect.w - 148
        ranks = [rank for rank in RANKS if live_marks(self._night).get(rank) is mark]
        canvas.plaque(rect, "well")
        emblem = emblems.work(canvas.viewport, mark.value, 84)
        canvas.put(emblem, (rect.x + 64, rect.centery), alpha=1 if ranks else 0.45)
        canvas.text(mark_name(mark), (x, rect.y + 34), text.serif(25), theme.gold, width=width)
        words = (
            mark_text(mark, ranks) if ranks else tr("No rank has this mark. The bar sells it as deck work.")
        )
        canvas.paragraph(words, (x, rect.y + 54), width, text.sans(18), theme.text if ranks else theme.muted)


def sets_of(rank: Rank, rules: Rules) -> int:
    """Count how many times the deck holds the rank's four suits."""
    return 0 if rank in rules.without else 1 + rules.extra.count(rank)


def paint_rank(canvas: Canvas, rank: Rank, sets: int, mark: Mark | None, height: float, at: Point) -> None:
    """Paint a pile with a card for each set, or one that is crossed out for a rank that is struck."""
    (x, y), step = at, height / 32
    if not sets:
        canvas.put(cards.resting(canvas.viewport, rank + "s", height, 0, True), at, alpha=0.4)
        canvas.icon("cross", height * 0.7, RED, at)
    for below in reversed(range(sets)):
        shift = step * (below - (sets - 1) / 2)
        canvas.put(marked_card(canvas.viewport, rank + "s", height, mark), (x + shift, y - shift))
