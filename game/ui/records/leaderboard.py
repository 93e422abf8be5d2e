"""The leaderboards: the best nights at each tier, rung and code, and the four boards of the table games."""

from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.engine.money import dollars
from game.engine.names import shown_name
from game.engine.rules import TABLES
from game.i18n import tr, tr_context, translatable
from game.modes.night.codes import Code
from game.modes.night.content import FIRST_CHARACTER, RUNGS, Tier
from game.modes.runs.codes import Origin, today
from game.progress.night_ranks import bots_on, ranked
from game.progress.unlocks import Unlocks
from game.storage.records.boards import Board, Row
from game.storage.records.marks import BotMark
from game.storage.records.night_boards import NightRow, TierBoard
from game.strategy.roster import BotKind
from game.text.records import board_blurb, board_title, level_name
from game.text.rules import table_name
from game.text.terms import bot_title
from game.text.unlocks import require_open, why_locked
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import INK
from game.ui.frames import Page
from game.ui.opening import begin_night
from game.ui.records.night_rows import paint_night, paint_night_headings
from game.ui.records.statistics import StatisticsScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.choosers import Chooser
from game.ui.widgets.rows import Rows, Scroll, paint_empty

PANEL = FRect(110, 218, 1380, 622)
LIST = FRect(136, 280, 1340, 544)
TABS = FRect(110, 150, 950, 54)
CHOOSER = FRect(1074, 150, 416, 54)
PLAY = FRect(234, 56, 240, 52)
NIGHTS, CODES = "nights", "codes"  # The tabs that are no `Board`.
TIER_BOARDS = [*map(TierBoard, Tier), *(TierBoard(Tier.SHARK, rung) for rung in range(1, RUNGS + 1))]
HOW_TO_ENTER = {
    Board.CREDITS: translatable("Play a round at any table, and the top place is yours."),
    Board.BEST_GAME: translatable("Play a game, and the most chips you hold in it will stand here."),
    Board.SKILL: translatable("Make fifty decisions without the coach. Luck does not count on this board."),
    Board.DEALERS: translatable("Deal twenty rounds to get on this board."),
}


class LeaderboardScene(Page):
    """It opens on a table board, a tier or a code. Given none, it opens on the tier of the latest night."""

    title = translatable("Leaderboard")

    def __init__(self, app: App, board: Board | TierBoard | Code | None = None) -> None:
        super().__init__(app)
        self._board = board or TIER_BOARDS[0]
        self._tier = board if isinstance(board, TierBoard) else TIER_BOARDS[0]
        self._table: str | None = None
        self._code = board if isinstance(board, Code) else self._daily
        self._latest: list[NightRow] = []
        self._rows: list[Row] = []
        self._nights: list[NightRow] = []
        self._bots: dict[BotKind, BotMark] = {}
        self._bot_jobs: dict[BotKind, Future[BotMark]] = {}
        self._unlocks = Unlocks()
        self._scroll = Scroll()
        self.focus_id = self._tab
        app.when_done(
            self.host.records.unlocks(self.host.current_profile), partial(setattr, self, "_unlocks")
        )
        app.when_done(self.host.records.latest_nights(), partial(self._note_latest, follow=board is None))

    @property
    def _daily(self) -> Code:
        return Code.daily(today())

    def resume(self) -> None:
        records, board = self.host.records, self._board
        self._dismiss_bots()
        self._rows, self._nights, self._bots = [], [], {}
        if isinstance(board, Board):
            self.app.when_done(records.board(board, self._table), self._rows.extend)
        else:
            self._bot_jobs = {kind: records.bot_on(board, kind) for kind in bots_on(board)}
            self.app.when_done(records.people_on(board), self._nights.extend)

    @property
    def moving(self) -> bool:
        return super().moving or bool(self._bot_jobs)

    def update(self, seconds: float) -> None:
        """People show at once, and each bot joins them when it has played its night."""
        for kind, job in list(self._bot_jobs.items()):
            if job.done():
                del self._bot_jobs[kind]
                self._seat(kind, job.result())

    def back(self) -> None:
        self._dismiss_bots()
        super().back()

    def build(self) -> list[Widget]:
        tabs = {NIGHTS: tr_context("board", "Nights"), CODES: tr_context("board", "Daily & codes")}
        tabs |= {board: board_title(board) for board in Board}
        widgets: list[Widget] = [*self.tabs(TABS, tabs, self._tab, self._show_tab), self._chooser()]
        if self._rows:
            widgets.append(Rows("ranking", LIST, self._scroll, self._rows, 68, self._paint_row, self._open))
        if nights := self._ranking():
            opening = self._open if isinstance(self._board, Code) else self._show_code_of
            widgets.append(Rows("ranking", LIST, self._scroll, nights, 68, self._paint_night, opening))
        if me := self.host.profiles.current:
            rect, show = FRect(1290, 56, 240, 52), partial(self.open, StatisticsScene, profile=me)
            widgets.append(Button("statistics", rect, show, label=tr("My statistics"), key="s", size=21))
        widgets.append(self.back_button())
        if not isinstance(board := self._board, Board):
            label = tr("Play this code") if isinstance(board, Code) else tr("Play this tier")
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
            paint_night_headings(canvas, right, y)
            self._paint_bots_at_play(canvas)
        elif self._rows:
            canvas.heading(tr("Rounds"), (right - 258, y), "right")
            canvas.heading(board_title(board), (right, y), "right")
        elif not self.app.requests:
            paint_empty(canvas, PANEL, tr("The board is wide open"), tr(HOW_TO_ENTER[board]))

    @property
    def _tab(self) -> str:
        if isinstance(self._board, Board):
            return self._board
        return CODES if isinstance(self._board, Code) else NIGHTS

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
        tables: dict[str | None, str] = {None: tr("All")}
        tables |= {table: table_name(table) for table in TABLES}
        return Chooser("table", CHOOSER, tables, self._table, self._show_table, label=tr("Table"))

    def _note_latest(self, latest: list[NightRow], follow: bool) -> None:
        self._latest = latest
        if follow and latest and self._board == TIER_BOARDS[0]:
            self._show(TierBoard.of(latest[0].code))

    def _show(self, board: Board | TierBoard | Code) -> None:
        if isinstance(board, TierBoard):
            self._tier = board
        elif isinstance(board, Code):
            self._code = board
        self._board, self._scroll = board, Scroll()
        self.resume()

    def _show_tab(self, tab: str) -> None:
        self._show(self._tier if tab == NIGHTS else self._code if tab == CODES else Board(tab))

    def _show_table(self, table: str | None) -> None:
        self._table = table
        self._show(self._board)

    def _show_code_of(self, row: NightRow) -> None:
        self._show(row.code)

    def _play(self, board: TierBoard | Code) -> None:
        if isinstance(board, Code):
            begin_night(self.app, board, Origin.TYPED)
            return
        # The character of the latest night to whom this board is open.
        played = [row.code.character for row in self._latest if row.profile == self.host.current_profile]
        able = (each for each in played if not why_locked(self._unlocks, each, board.rung))
        code = Code.fresh(board.tier, next(able, FIRST_CHARACTER), board.rung)
        require_open(self._unlocks, code)
        begin_night(self.app, code, Origin.FRESH)

    def _ranking(self) -> list[NightRow]:
        return [] if isinstance(self._board, Board) else ranked(self._board, self._nights, self._bots)

    def _seat(self, kind: BotKind, mark: BotMark) -> None:
        """A player who is going through the list keeps their row."""
        self._bots[kind] = mark
        place = [row.bot for row in self._ranking()].index(kind)
        if self.focus_id == "ranking" and place <= self._scroll.cursor:
            self._scroll.cursor += 1
        self.refresh()

    def _dismiss_bots(self) -> None:
        """So that the next board's bots need not queue behind those that nobody waits for."""
        while self._bot_jobs:
            self._bot_jobs.popitem()[1].cancel()

    def _paint_bots_at_play(self, canvas: Canvas) -> None:
        if self._bot_jobs:
            words = tr("{bot} is still playing its night…", bot=bot_title(next(iter(self._bot_jobs))))
            canvas.text(words, (PANEL.centerx, PANEL.bottom + 24), text.sans(18), align="centre")

    def _open(self, row: Row | NightRow) -> None:
        if profile := self.host.profiles.find(row.profile):
            self.open(StatisticsScene, profile=profile)

    def _paint_who(self, canvas: Canvas, area: FRect, row: Row | NightRow, aside: str = "") -> None:
        theme, x, y = canvas.theme, area.x + 140, area.centery
        if row.rank <= 3:
            canvas.pill(44, 44, row.rank == 1, (area.x + 24, y))
        ink = INK if row.rank == 1 else theme.gold
        canvas.text(str(row.rank), (area.x + 24, y), text.serif(24), ink, "centre", 56)
        canvas.avatar(row.avatar, 54, (area.x + 96, y))
        me = self.host.profiles.current
        is_me = me is not None and row.profile == me.id
        width = 520 if isinstance(row, Row) else 210 if is_me else 280
        called = shown_name(row.name, row.bot if isinstance(row, NightRow) else None)
        name = canvas.text(called, (x, y - (10 if aside else 0)), text.serif(26), width=width)
        canvas.text(aside, (x, y + 18), text.sans(16), theme.muted, width=width)
        if is_me:
            canvas.pill(58, 26, True, (name.right + 44, y))
            canvas.text(tr("YOU"), (name.right + 44, y), text.bold(15), INK, "centre")

    def _paint_night(self, canvas: Canvas, area: FRect, row: NightRow) -> None:
        aside = tr("Bot · {kind}", kind=bot_title(row.bot)) if row.bot else ""
        if row.bot is BotKind.ORACLE and isinstance(self._board, Code):
            aside = tr("Bot · {kind} · sets par", kind=bot_title(row.bot))
        self._paint_who(canvas, area, row, aside)
        paint_night(canvas, area, row)

    def _paint_row(self, canvas: Canvas, area: FRect, row: Row) -> None:
        theme = canvas.theme
        self._paint_who(canvas, area, row)
        canvas.text(f"{row.rounds:,}", (area.right - 258, area.centery), text.sans(20), theme.muted, "right")
        is_net = self._board in (Board.CREDITS, Board.DEALERS)
        colour = theme.of_gain(row.figure) if is_net else theme.gold
        canvas.text(dollars(row.figure, signed=is_net), area.midright, text.serif(28), colour, "right", 230)
