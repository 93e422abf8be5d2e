"""The four leaderboards."""

from functools import partial

from pygame import FRect

from game.engine.money import dollars
from game.engine.rules import TABLES
from game.i18n import tr, translatable
from game.storage.records.boards import Board, Row
from game.text.records import board_blurb, board_title
from game.text.rules import table_name
from game.ui import text
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scenes.frames import Page
from game.ui.scenes.statistics import StatisticsScene
from game.ui.theme import INK
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.choosers import Chooser
from game.ui.widgets.rows import Rows, Scroll, paint_empty

PANEL = FRect(150, 218, 1300, 622)
LIST = FRect(176, 280, 1260, 544)
CHOOSER = FRect(1060, 150, 390, 54)
HOW_TO_ENTER = {
    Board.CREDITS: translatable("Play a round at any of the four tables, and the top place is yours."),
    Board.BEST_GAME: translatable("Play a game, and the most chips you hold in it will stand here."),
    Board.SKILL: translatable("Make fifty decisions without the coach. Luck does not count on this board."),
    Board.DEALERS: translatable("Deal a whole shift of twenty rounds to get on this board."),
}


class LeaderboardScene(Page):
    title = translatable("Leaderboard")

    def __init__(self, app: App, board: Board = Board.CREDITS) -> None:
        super().__init__(app)
        self._board = self.focus_id = board
        self._table: str | None = None
        self._rows: list[Row] = []
        self._scroll = Scroll()

    def resume(self) -> None:
        self._rows = []
        self.app.when_done(self.host.records.board(self._board, self._table), self._rows.extend)

    def build(self) -> list[Widget]:
        boards = {board: board_title(board) for board in Board}
        tables: dict[str | None, str] = {None: tr("All")}
        tables |= {table: table_name(table) for table in TABLES}
        widgets: list[Widget] = [*self.tabs(FRect(150, 150, 880, 54), boards, self._board, self._show_board)]
        widgets.append(Chooser("table", CHOOSER, tables, self._table, self._show_table, label=tr("Table")))
        if self._rows:
            widgets.append(Rows("ranking", LIST, self._scroll, self._rows, 68, self._paint_row, self._open))
        if me := self.host.profiles.current:
            rect, show = FRect(1290, 56, 240, 52), partial(self.open, StatisticsScene, profile=me)
            widgets.append(Button("statistics", rect, show, label=tr("My statistics"), key="s", size=21))
        return [*widgets, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        canvas.text(board_blurb(self._board), (LIST.x + 20, PANEL.y + 34), text.sans(19), canvas.theme.muted)
        if self._rows:
            canvas.heading(tr("Rounds"), (LIST.right - 300, PANEL.y + 34), "right")
            canvas.heading(board_title(self._board), (LIST.right - 42, PANEL.y + 34), "right")
        elif not self.app.requests:
            paint_empty(canvas, PANEL, tr("The board is wide open"), tr(HOW_TO_ENTER[self._board]))

    def _show_board(self, board: Board) -> None:
        self._board = board
        self._show_table(self._table)

    def _show_table(self, table: str | None) -> None:
        self._table, self._scroll = table, Scroll()
        self.resume()

    def _open(self, row: Row) -> None:
        if profile := self.host.profiles.find(row.profile):
            self.open(StatisticsScene, profile=profile)

    def _paint_row(self, canvas: Canvas, area: FRect, row: Row) -> None:
        theme, y = canvas.theme, area.centery
        if row.rank <= 3:
            canvas.pill(44, 44, row.rank == 1, (area.x + 24, y))
        ink = INK if row.rank == 1 else theme.gold
        canvas.text(str(row.rank), (area.x + 24, y), text.serif(24), ink, "centre", 56)
        canvas.avatar(row.avatar, 54, (area.x + 96, y))
        name = canvas.text(row.name, (area.x + 140, y), text.serif(26), width=520)
        if self.host.profiles.current and row.profile == self.host.profiles.current.id:
            canvas.pill(58, 26, True, (name.right + 44, y))
            canvas.text(tr("YOU"), (name.right + 44, y), text.bold(15), INK, "centre")
        canvas.text(f"{row.rounds:,}", (area.right - 258, y), text.sans(20), theme.muted, "right")
        is_net = self._board in (Board.CREDITS, Board.DEALERS)
        colour = theme.of_gain(row.figure) if is_net else theme.gold
        canvas.text(dollars(row.figure, signed=is_net), area.midright, text.serif(28), colour, "right", 230)
