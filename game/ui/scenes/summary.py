"""How a game, or a dealer's shift, went."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.enums import Phase
from game.engine.money import dollars
from game.host.records import Board
from game.host.summary import Climb, Standing, Summary
from game.text.prompts import ending
from game.text.wording import count_of
from game.ui import text
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.scenes.frames import Dialog, paint_figure
from game.ui.scenes.pause import ask_to_cash_out
from game.ui.theme import GOOD
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side

if TYPE_CHECKING:
    from game.ui.app import App

ROW_HEIGHT = 62
# The right edge of each column, from the left of the dialog.
COLUMNS = {"Won": 490, "Lost": 566, "Push": 644, "Chips": 800, "Net": 950}


class SummaryScene(Dialog):
    def __init__(self, app: App, shift: Summary | None = None) -> None:
        """Of the shift that is given, or else of the whole game."""
        view, summary = app.host.view, shift or app.host.summary()
        self._over = view is not None and view.phase is Phase.OVER
        title = "Shift complete" if shift else ending(view) if view and self._over else "The game so far"
        self._summary, self._shift = summary, shift
        self._news = _news(summary.climbs, app.host.unranked_reason)
        super().__init__(app, title, 1000, 400 + ROW_HEIGHT * len(summary.standings) + 28 * len(self._news))

    def build(self) -> list[Widget]:
        first, second, *rest = self.footer(*((1.3, 1.05, 1) if self._over or self._shift else (1, 1)))
        own_board = Board.DEALERS if self._summary.role == "dealer" else Board.CREDITS
        board = Button("Leaderboard", second, partial(self.app.open, "leaderboard", own_board), key="l")
        if self._over:
            new_game = Button(
                "New game",
                first,
                partial(self.app.open, "new"),
                key="n",
                finish="accent",
            )
            return [new_game, board, Button("Main menu", rest[0], self.app.show_menu)]
        go_on = Button(
            "Deal another shift" if self._shift else "Play on",
            first,
            self.back,
            key="escape",
            finish="accent",
        )
        return (
            [go_on, board, Button("Cash out", rest[0], partial(ask_to_cash_out, self.app))]
            if self._shift
            else [go_on, board]
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        rect, figures = self.rect, self._figures(canvas)
        places = side_by_side(FRect(rect.x + 40, rect.y + 122, rect.w - 80, 92), [1] * len(figures))
        for area, figure in zip(places, figures, strict=True):
            paint_figure(canvas, area, *figure)

        canvas.heading(
            "Opponents" if self._summary.role == "dealer" else "The table", (rect.x + 48, rect.y + 248)
        )
        for heading, x in COLUMNS.items():
            canvas.heading(heading, (rect.x + x, rect.y + 248), "right")
        y = rect.y + 268
        for rank, standing in enumerate(self._summary.standings, 1):
            self._paint_standing(canvas, rank, standing, y + ROW_HEIGHT / 2)
            y += ROW_HEIGHT
        for place, line in enumerate(self._news):
            colour = GOOD if self._summary.climbs else canvas.theme.muted
            canvas.text(
                line, (rect.centerx, y + 26 + 28 * place), text.bold(19), colour, "centre", rect.w - 80
            )

    def _figures(self, canvas: Canvas) -> list[tuple[str, str, str | None]]:
        summary, dealing = self._summary, self._summary.role == "dealer"
        second: tuple[str, str, str | None]
        if dealing:
            first = ("In the bank", dollars(summary.bank), None)
            second = (
                f"House net in {count_of(summary.rounds, 'round')}",
                dollars(summary.dealer_net, signed=True),
                canvas.theme.of_gain(summary.dealer_net),
            )
        else:
            first = ("Rounds played", f"{summary.rounds:,}", None)
            second = (
                "Most chips held",
                dollars(max(standing.peak for standing in summary.standings if not standing.bot)),
                None,
            )
        best = f"{summary.best_decisions:,} of {summary.decisions:,}" if summary.decisions else "None to make"
        return [
            first,
            second,
            ("Best free choices" if dealing else "Best plays", best, None),
            ("Cost of mistakes", dollars(round(summary.value_lost)), None),
        ]

    def _paint_standing(self, canvas: Canvas, rank: int, standing: Standing, y: float) -> None:
        theme, left = canvas.theme, self.rect.x
        canvas.hairline(left + 40, self.rect.right - 40, y - ROW_HEIGHT / 2)
        canvas.text(str(rank), (left + 58, y), text.serif(24), theme.brass[1], "centre")
        canvas.put(shapes.avatar(canvas.viewport, standing.face, 48), (left + 108, y))
        name = canvas.text(standing.name, (left + 146, y), text.serif(23), width=190 if standing.bot else 290)
        if standing.bot:
            canvas.text(standing.bot.title(), (name.right + 12, y + 1), text.sans(16), theme.muted)
        for heading, count in (("Won", standing.wins), ("Lost", standing.losses), ("Push", standing.pushes)):
            canvas.text(f"{count:,}", (left + COLUMNS[heading], y), text.sans(20), align="right", width=60)
        canvas.text(
            dollars(standing.chips), (left + COLUMNS["Chips"], y), text.serif(23), theme.gold, "right", 140
        )
        net = dollars(standing.net, signed=True)
        canvas.text(
            net, (left + COLUMNS["Net"], y), text.serif(23), theme.of_gain(standing.net), "right", 136
        )


def _news(climbs: tuple[Climb, ...], unranked: str | None) -> list[str]:
    """A line for each person who climbed."""
    places: dict[str, list[str]] = {}
    for climb in climbs:
        rise = f" (up from #{climb.old_rank})" if climb.old_rank else " (new)"
        places.setdefault(climb.name, []).append(f"#{climb.new_rank} in {climb.board}{rise}")
    lines = [f"{name} is now {', '.join(reached)}" for name, reached in places.items()]
    return lines or ([f"Unranked: {unranked}"] if unranked else [])
