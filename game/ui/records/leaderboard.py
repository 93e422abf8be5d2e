"""The leaderboards: the best nights and hustles, and the four boards of the table games."""

from functools import partial

from pygame import FRect

from game.engine.money import dollars
from game.engine.names import shown_name
from game.engine.rules import TABLES
from game.i18n import tr, tr_context, translatable
from game.modes.hustle.codes import HustleCode
from game.modes.night.codes import Code
from game.modes.night.content import FIRST_CHARACTER, RUNGS, Tier
from game.modes.runs.codes import Origin, today
from game.progress.unlocks import Unlocks
from game.storage.records.boards import Board, Row
from game.storage.records.hustles import HustleBoard, HustleRow
from game.storage.records.night_boards import NightRow, TierBoard
from game.text.records import board_blurb, board_title, bot_aside, level_name
from game.text.rules import table_name
from game.text.unlocks import require_open, why_locked
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import INK
from game.ui.frames import Page
from game.ui.opening import begin_hustle, begin_night
from game.ui.records.run_rankings import HustleRanking, NightRanking
from game.ui.records.run_rows import paint_hustle, paint_night, paint_run_headings
from game.ui.records.statistics import StatisticsScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.choosers import Chooser
from game.ui.widgets.rows import Rows, Scroll, paint_empty

PANEL = FRect(110, 218, 1380, 622)
LIST = FRect(136, 280, 1340, 544)
TABS = FRect(110, 150, 956, 54)
CHOOSER = FRect(1078, 150, 412, 54)
PLAY = FRect(234, 56, 240, 52)
NIGHTS, CODES, HUSTLES = "nights", "codes", "hustles"  # The tabs that are no `Board`.
TIER_BOARDS = [*map(TierBoard, Tier), *(TierBoard(Tier.SHARK, rung) for rung in range(1, RUNGS + 1))]
HOW_TO_ENTER = {
    Board.CREDITS: translatable("Play a round at any table, and the top place is yours."),
    Board.BEST_GAME: translatable("Play a game, and the most chips you hold in it will stand here."),
    Board.SKILL: translatable("Make fifty decisions without the coach. Luck does not count on this board."),
    Board.DEALERS: translatable("Deal twenty rounds to get on this board."),
}

AnyBoard = Board | TierBoard | Code | HustleBoard
RunRow = NightRow | HustleRow


class LeaderboardScene(Page):
    """It opens on any board. Given none, it opens on the tier of the latest night."""

    title = translatable("Leaderboard")

    def __init__(self, app: App, board: AnyBoard | None = None) -> None:
        super().__init__(app)
        self._board = board or TIER_BOARDS[0]
        self._tier = board if isinstance(board, TierBoard) else TIER_BOARDS[0]
        self._table: str | None = None
        self._code = board if isinstance(board, Code) else self._daily
        self._hustles = board if isinstance(board, HustleBoard) else HustleBoard()
        self._latest: list[NightRow] = []
        self._latest_hustles: list[HustleRow] = []
        self._rows: list[Row] = []
        self._runs: NightRanking | HustleRanking | None = None
        self._unlocks = Unlocks()
        self._scroll = Scroll()
        self.focus_id = self._tab
        app.when_done(
            self.host.records.unlocks(self.host.current_profile), partial(setattr, self, "_unlocks")
        )
        app.when_done(self.host.records.latest_nights(), partial(self._note_latest, follow=board is None))
        app.when_done(self.host.records.hustles.latest(), self._latest_hustles.extend)

    @property
    def _daily(self) -> Code:
        return Code.daily(today())

    def resume(self) -> None:
        board = self._board
        self._dismiss_bots()
        self._rows, self._runs = [], None
        if isinstance(board, Board):
            self.app.when_done(self.host.records.board(board, self._table), self._rows.extend)
        elif isinstance(board, HustleBoard):
            self._runs = HustleRanking(self.app, board)
        else:
            self._runs = NightRanking(self.app, board)

    @property
    def moving(self) -> bool:
        return super().moving or bool(self._runs and self._runs.waiting_for())

    def update(self, seconds: float) -> None:
        """A player who is going through the list keeps their row when a bot joins it."""
        for place in self._runs.seat_bots() if self._runs else ():
            if self.focus_id == "ranking" and place <= self._scroll.cursor:
                self._scroll.cursor += 1
            self.refresh()

    def back(self) -> None:
        self._dismiss_bots()
        super().back()

    def build(self) -> list[Widget]:
        tabs = {NIGHTS: tr_context("board", "Nights"), CODES: tr_context("board", "Night codes")}
        tabs[HUSTLES] = tr_context("board", "Hustles")
        tabs |= {board: board_title(board) for board in Board}
        widgets: list[Widget] = [*self.tabs(TABS, tabs, self._tab, self._show_tab), self._chooser()]
        if self._rows:
            widgets.append(Rows("ranking", LIST, self._scroll, self._rows, 68, self._paint_row, self._open))
        if self._runs and (runs := list[RunRow](self._runs.rows())):
            opening = self._open if self._is_of_one_code else self._show_code_of
            widgets.append(Rows("ranking", LIST, self._scroll, runs, 68, self._paint_run, opening))
        if me := self.host.profiles.current:
            rect, show = FRect(1290, 56, 240, 52), partial(self.open, StatisticsScene, profile=me)
            widgets.append(Button("statistics", rect, show, label=tr("My statistics"), key="s", size=21))
        widgets.append(self.back_button())
        if not isinstance(board := self._board, Board):
            fresh = tr("New hustle") if isinstance(board, HustleBoard) else tr("Play this tier")
            label = tr("Play this code") if self._is_of_one_code else fresh
            widgets.append(
                Button(
                    "play", PLAY, partial(self._play, board), label=label, key="p", size=21, finish="accent"
                )
            )
        return widgets

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.plaque(PANEL)
        board, right, y = self._board, LIST.right - 42, PANEL.y + 34
        width = 900 if isinstance(board, Board) else 420
        canvas.text(board_blurb(board), (LIST.x + 20, y), text.sans(19), canvas.theme.muted, width=width)
        if not isinstance(board, Board):
            paint_run_headings(canvas, right, y, tr("Perks") if self._tab == HUSTLES else tr("Build"))
            waiting = self._runs.waiting_for() if self._runs else ""
            canvas.text(waiting, (PANEL.centerx, PANEL.bottom + 24), text.sans(18), align="centre")
        elif self._rows:
            canvas.heading(tr("Rounds"), (right - 258, y), "right")
            canvas.heading(board_title(board), (right, y), "right")
        elif not self.app.requests:
            paint_empty(canvas, PANEL, tr("The board is wide open"), tr(HOW_TO_ENTER[board]))

    @property
    def _tab(self) -> str:
        if isinstance(self._board, Board):
            return self._board
        if isinstance(self._board, HustleBoard):
            return HUSTLES
        return CODES if isinstance(self._board, Code) else NIGHTS

    @property
    def _is_of_one_code(self) -> bool:
        return (
            bool(self._board.code) if isinstance(self._board, HustleBoard) else isinstance(self._board, Code)
        )

    def _chooser(self) -> Widget:
        if isinstance(self._board, TierBoard):
            tiers = {board: level_name(board) for board in TIER_BOARDS}
            return Chooser("tier", CHOOSER, tiers, self._board, self._show, label=tr("Tier"))
        if isinstance(self._board, Code):
            codes = {
                code: str(code) for code in (self._daily, *(row.code for row in self._latest), self._code)
            }
            codes[self._daily] = tr("Today’s daily")
            return Chooser("code", CHOOSER, codes, self._board, self._show, label=tr("Code"))
        if isinstance(self._board, HustleBoard):
            boards = self._hustle_boards()
            return Chooser("hustle_code", CHOOSER, boards, self._board, self._show, label=tr("Code"))
        tables: dict[str | None, str] = {None: tr("All")}
        tables |= {table: table_name(table) for table in TABLES}
        return Chooser("table", CHOOSER, tables, self._table, self._show_table, label=tr("Table"))

    def _hustle_boards(self) -> dict[HustleBoard, str]:
        daily = HustleCode.daily(today())
        codes = (None, daily, *(row.code for row in self._latest_hustles), self._hustles.code)
        boards = {HustleBoard(code): str(code) for code in codes}
        return boards | {HustleBoard(): tr("Any fresh code"), HustleBoard(daily): tr("Today’s daily")}

    def _note_latest(self, latest: list[NightRow], follow: bool) -> None:
        self._latest = latest
        if follow and latest and self._board == TIER_BOARDS[0]:
            self._show(TierBoard.of(latest[0].code))

    def _show(self, board: AnyBoard) -> None:
        if isinstance(board, TierBoard):
            self._tier = board
        elif isinstance(board, Code):
            self._code = board
        elif isinstance(board, HustleBoard):
            self._hustles = board
        self._board, self._scroll = board, Scroll()
        self.resume()

    def _show_tab(self, tab: str) -> None:
        of_runs: dict[str, AnyBoard] = {NIGHTS: self._tier, CODES: self._code, HUSTLES: self._hustles}
        self._show(of_runs.get(tab) or Board(tab))

    def _show_table(self, table: str | None) -> None:
        self._table = table
        self._show(self._board)

    def _show_code_of(self, row: RunRow) -> None:
        self._show(HustleBoard(row.code) if isinstance(row, HustleRow) else row.code)

    def _play(self, board: TierBoard | Code | HustleBoard) -> None:
        if isinstance(board, HustleBoard):
            origin = Origin.TYPED if board.code else Origin.FRESH
            begin_hustle(self.app, board.code or HustleCode.fresh(), origin)
            return
        if isinstance(board, Code):
            begin_night(self.app, board, Origin.TYPED)
            return
        # The character of the latest night to whom this board is open.
        played = [row.code.character for row in self._latest if row.profile == self.host.current_profile]
        able = (each for each in played if not why_locked(self._unlocks, each, board.rung))
        code = Code.fresh(board.tier, next(able, FIRST_CHARACTER), board.rung)
        require_open(self._unlocks, code)
        begin_night(self.app, code, Origin.FRESH)

    def _dismiss_bots(self) -> None:
        if self._runs:
            self._runs.dismiss_bots()

    def _open(self, row: Row | RunRow) -> None:
        if profile := self.host.profiles.find(row.profile):
            self.open(StatisticsScene, profile=profile)

    def _paint_who(self, canvas: Canvas, area: FRect, row: Row | RunRow, aside: str = "") -> None:
        theme, x, y = canvas.theme, area.x + 140, area.centery
        if row.rank <= 3:
            canvas.pill(44, 44, row.rank == 1, (area.x + 24, y))
        ink = INK if row.rank == 1 else theme.gold
        canvas.text(str(row.rank), (area.x + 24, y), text.serif(24), ink, "centre", 56)
        canvas.avatar(row.avatar, 54, (area.x + 96, y))
        me = self.host.profiles.current
        is_me = me is not None and row.profile == me.id
        width = 520 if isinstance(row, Row) else 210 if is_me else 280
        called = shown_name(row.name, None if isinstance(row, Row) else row.bot)
        name = canvas.text(called, (x, y - (10 if aside else 0)), text.serif(26), width=width)
        canvas.text(aside, (x, y + 18), text.sans(16), theme.muted, width=width)
        if is_me:
            canvas.pill(58, 26, True, (name.right + 44, y))
            canvas.text(tr("YOU"), (name.right + 44, y), text.bold(15), INK, "centre")

    def _paint_run(self, canvas: Canvas, area: FRect, row: RunRow) -> None:
        self._paint_who(canvas, area, row, bot_aside(row, on_one_code=self._is_of_one_code))
        if isinstance(row, HustleRow):
            paint_hustle(canvas, area, row)
        else:
            paint_night(canvas, area, row)

    def _paint_row(self, canvas: Canvas, area: FRect, row: Row) -> None:
        theme = canvas.theme
        self._paint_who(canvas, area, row)
        canvas.text(f"{row.rounds:,}", (area.right - 258, area.centery), text.sans(20), theme.muted, "right")
        is_net = self._board in (Board.CREDITS, Board.DEALERS)
        colour = theme.of_gain(row.figure) if is_net else theme.gold
        canvas.text(dollars(row.figure, signed=is_net), area.midright, text.serif(28), colour, "right", 230)
