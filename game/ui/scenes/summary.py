"""How a game, or a dealer's shift, went."""

from functools import partial

from pygame import FRect

from game.engine.enums import Phase
from game.engine.money import dollars
from game.host.records import Board
from game.host.summary import Climb, Standing, Summary
from game.i18n import tr, tr_plural, translatable
from game.text.prompts import ending
from game.text.terms import bot_title
from game.text.wording import listing
from game.ui import text
from game.ui.app import App
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.scenes.frames import Dialog, Figure, paint_figures
from game.ui.scenes.leaderboard import LeaderboardScene
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.pause import ask_to_cash_out
from game.ui.theme import GOOD
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.rows import Column, cell_positions, paint_headings

ROW_HEIGHT = 62
# These are aligned right.
COLUMNS = (
    Column(translatable("Won"), 490),
    Column(translatable("Lost"), 566),
    Column(translatable("Push"), 644),
    Column(translatable("Chips"), 800),
    Column(translatable("Net"), 950),
)


class SummaryScene(Dialog):
    """Sums up the shift that is given, or else the whole game."""

    def __init__(self, app: App, shift: Summary | None = None) -> None:
        view, summary = app.host.view, shift or app.host.summary()
        self._over = view is not None and view.phase is Phase.OVER
        title = ending(view) if view and self._over else tr("The game so far")
        title = tr("Shift complete") if shift else title
        self._summary, self._shift = summary, shift
        self._news = _news(summary.climbs, app.host.unranked_reason)
        super().__init__(app, title, 1000, 400 + ROW_HEIGHT * len(summary.standings) + 28 * len(self._news))

    def build(self) -> list[Widget]:
        first, second, *rest = self.footer(*((1.3, 1.05, 1) if self._over or self._shift else (1, 1)))
        board = Button("leaderboard", second, self._open_leaderboard, label=tr("Leaderboard"), key="l")
        if self._over:
            return [
                Button(
                    "new_game", first, self._open_new_game, label=tr("New game"), key="n", finish="accent"
                ),
                board,
                Button("menu", rest[0], self.app.show_menu, label=tr("Main menu")),
            ]
        label = tr("Deal another shift") if self._shift else tr("Play on")
        play_on = Button("play_on", first, self.back, label=label, key="escape", finish="accent")
        if self._shift:
            cash_out = partial(ask_to_cash_out, self.app)
            return [play_on, board, Button("cash_out", rest[0], cash_out, label=tr("Cash out"))]
        return [play_on, board]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        rect = self.rect
        paint_figures(canvas, FRect(rect.x + 40, rect.y + 122, rect.w - 80, 92), self._figures(canvas))

        heading = tr("Opponents") if self._summary.role == "dealer" else tr("The table")
        canvas.heading(heading, (rect.x + 48, rect.y + 248))
        paint_headings(canvas, COLUMNS, (rect.x, rect.y + 248), "right")
        y = rect.y + 268
        for rank, standing in enumerate(self._summary.standings, 1):
            self._paint_standing(canvas, rank, standing, y + ROW_HEIGHT / 2)
            y += ROW_HEIGHT
        for place, sentence in enumerate(self._news):
            colour = GOOD if self._summary.climbs else canvas.theme.muted
            canvas.text(
                sentence, (rect.centerx, y + 26 + 28 * place), text.bold(19), colour, "centre", rect.w - 80
            )

    def _open_leaderboard(self) -> None:
        board = Board.DEALERS if self._summary.role == "dealer" else Board.CREDITS
        self.app.stack.open(LeaderboardScene(self.app, board))

    def _open_new_game(self) -> None:
        self.app.stack.open(NewGameScene(self.app))

    def _figures(self, canvas: Canvas) -> list[Figure]:
        summary = self._summary
        best = tr("None to make")
        if summary.decisions:
            best = tr("{best:,} of {total:,}", best=summary.best_decisions, total=summary.decisions)
        cost = Figure(tr("Cost of mistakes"), dollars(round(summary.value_lost)))
        if summary.role == "dealer":
            net = tr_plural("House net in {count:,} round", "House net in {count:,} rounds", summary.rounds)
            return [
                Figure(tr("In the bank"), dollars(summary.bank)),
                Figure(
                    net, dollars(summary.dealer_net, signed=True), canvas.theme.of_gain(summary.dealer_net)
                ),
                Figure(tr("Best free choices"), best),
                cost,
            ]
        peak = max(standing.peak for standing in summary.standings if not standing.bot)
        return [
            Figure(tr("Rounds played"), f"{summary.rounds:,}"),
            Figure(tr("Most chips held"), dollars(peak)),
            Figure(tr("Best plays"), best),
            cost,
        ]

    def _paint_standing(self, canvas: Canvas, rank: int, standing: Standing, y: float) -> None:
        theme, left = canvas.theme, self.rect.x
        canvas.hairline(left + 40, self.rect.right - 40, y - ROW_HEIGHT / 2)
        canvas.text(str(rank), (left + 58, y), text.serif(24), theme.brass[1], "centre")
        canvas.put(shapes.avatar(canvas.viewport, standing.face, 48), (left + 108, y))
        name = canvas.text(standing.name, (left + 146, y), text.serif(23), width=190 if standing.bot else 290)
        if standing.bot:
            canvas.text(bot_title(standing.bot), (name.right + 12, y + 1), text.sans(16), theme.muted)
        won, lost, pushed, chips, net = cell_positions(COLUMNS, (left, y))
        for count, at in ((standing.wins, won), (standing.losses, lost), (standing.pushes, pushed)):
            canvas.text(f"{count:,}", at, text.sans(20), align="right", width=60)
        canvas.text(dollars(standing.chips), chips, text.serif(23), theme.gold, "right", 140)
        gain = dollars(standing.net, signed=True)
        canvas.text(gain, net, text.serif(23), theme.of_gain(standing.net), "right", 136)


def _news(climbs: tuple[Climb, ...], unranked: str | None) -> list[str]:
    """A sentence for each person who climbed a leaderboard, or else why the game is unranked."""
    if not climbs:
        return [tr("Unranked: {reason}", reason=unranked)] if unranked else []
    places: dict[str, list[str]] = {}
    for climb in climbs:
        places.setdefault(climb.name, []).append(_describe_climb(climb))
    return [tr("{name} is now {places}", name=name, places=listing(places[name])) for name in places]


def _describe_climb(climb: Climb) -> str:
    rank, board = climb.new_rank, climb.board
    if climb.old_rank:
        return tr("#{rank} in {board} (up from #{old})", rank=rank, board=board, old=climb.old_rank)
    return tr("#{rank} in {board} (new)", rank=rank, board=board)
