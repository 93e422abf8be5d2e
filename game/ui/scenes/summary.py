"""How a game, or a dealer's shift, went."""

from functools import partial

from pygame import FRect

from game.engine.enums import Phase, Role
from game.engine.money import dollars
from game.i18n import tr, tr_plural, translatable
from game.modes.summary import Standing, Summary
from game.progress.seating import faces
from game.storage.records.boards import Board, Climb
from game.text.prompts import ending
from game.text.records import board_title, unranked_line
from game.text.terms import bot_title
from game.text.wording import listing
from game.ui import text
from game.ui.app import App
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
        session = app.host.require_session()
        self._summary, self._shift = shift or session.summary(), shift
        self._over = session.view.phase is Phase.OVER
        self._faces = faces(app.host.profiles, session)
        self._climbs: list[Climb] = []
        self._news = [unranked_line(session.unranked)] if session.unranked else []
        title = ending(session.view) if self._over else tr("The game so far")
        super().__init__(app, tr("Shift complete") if shift else title, 1000, self._height)
        app.when_done(app.host.records.climbs(session, shift=shift is not None), self._show_climbs)

    @property
    def _height(self) -> float:
        return 400 + ROW_HEIGHT * len(self._summary.standings) + 28 * len(self._news)

    def _show_climbs(self, climbs: list[Climb]) -> None:
        self._climbs, self._news = climbs, _news(climbs) or self._news
        self.rect.inflate_ip(0, self._height - self.rect.h)

    def build(self) -> list[Widget]:
        first, second, *rest = self.footer(*((1.3, 1.05, 1) if self._over or self._shift else (1, 1)))
        ranking = Board.DEALERS if self._summary.role is Role.DEALER else Board.CREDITS
        show_board, new_game = partial(self.open, LeaderboardScene, ranking), partial(self.open, NewGameScene)
        board = Button("leaderboard", second, show_board, label=tr("Leaderboard"), key="l")
        if self._over:
            again = Button("new_game", first, new_game, label=tr("New game"), key="n", finish="accent")
            return [again, board, Button("menu", rest[0], self.app.show_menu, label=tr("Main menu"))]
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

        heading = tr("Opponents") if self._summary.role is Role.DEALER else tr("The table")
        canvas.heading(heading, (rect.x + 48, rect.y + 248))
        paint_headings(canvas, COLUMNS, (rect.x, rect.y + 248), "right")
        for rank, standing in enumerate(self._summary.standings, 1):
            self._paint_standing(canvas, rank, standing, rect.y + 268 + ROW_HEIGHT * (rank - 0.5))
        y = rect.y + 268 + ROW_HEIGHT * len(self._summary.standings)
        colour = GOOD if self._climbs else canvas.theme.muted
        for place, sentence in enumerate(self._news):
            at = (rect.centerx, y + 26 + 28 * place)
            canvas.text(sentence, at, text.bold(19), colour, "centre", rect.w - 80)

    def _figures(self, canvas: Canvas) -> list[Figure]:
        summary = self._summary
        best = tr("None to make")
        if summary.decisions:
            best = tr("{best:,} of {total:,}", best=summary.best_decisions, total=summary.decisions)
        cost = Figure(tr("Cost of mistakes"), dollars(round(summary.value_lost)))
        if summary.role is Role.DEALER:
            net = tr_plural("House net in {count:,} round", "House net in {count:,} rounds", summary.rounds)
            colour = canvas.theme.of_gain(summary.dealer_net)
            gain = Figure(net, dollars(summary.dealer_net, signed=True), colour)
            bank = Figure(tr("In the bank"), dollars(summary.bank))
            return [bank, gain, Figure(tr("Best free choices"), best), cost]
        peak = max(standing.tally.peak for standing in summary.standings if not standing.bot)
        rounds = Figure(tr("Rounds played"), f"{summary.rounds:,}")
        return [rounds, Figure(tr("Most chips held"), dollars(peak)), Figure(tr("Best plays"), best), cost]

    def _paint_standing(self, canvas: Canvas, rank: int, standing: Standing, y: float) -> None:
        theme, left, tally = canvas.theme, self.rect.x, standing.tally
        canvas.hairline(left + 40, self.rect.right - 40, y - ROW_HEIGHT / 2)
        canvas.text(str(rank), (left + 58, y), text.serif(24), theme.brass[1], "centre")
        canvas.avatar(self._faces[standing.seat], 48, (left + 108, y))
        name = canvas.text(standing.name, (left + 146, y), text.serif(23), width=190 if standing.bot else 290)
        if standing.bot:
            canvas.text(bot_title(standing.bot), (name.right + 12, y + 1), text.sans(16), theme.muted)
        won, lost, pushed, chips, net = cell_positions(COLUMNS, (left, y))
        for count, at in ((tally.wins, won), (tally.losses, lost), (tally.pushes, pushed)):
            canvas.text(f"{count:,}", at, text.sans(20), align="right", width=60)
        canvas.text(dollars(standing.chips), chips, text.serif(23), theme.gold, "right", 140)
        gain = dollars(tally.net, signed=True)
        canvas.text(gain, net, text.serif(23), theme.of_gain(tally.net), "right", 136)


def _news(climbs: list[Climb]) -> list[str]:
    """A sentence for each person who climbed a leaderboard."""
    places: dict[str, list[str]] = {}
    for climb in climbs:
        places.setdefault(climb.name, []).append(_describe_climb(climb))
    return [tr("{name} is now {places}", name=name, places=listing(places[name])) for name in places]


def _describe_climb(climb: Climb) -> str:
    rank, board = climb.new_rank, board_title(climb.board)
    if climb.old_rank:
        return tr("#{rank} in {board} (up from #{old})", rank=rank, board=board, old=climb.old_rank)
    return tr("#{rank} in {board} (new)", rank=rank, board=board)
