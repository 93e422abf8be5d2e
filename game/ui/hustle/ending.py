"""The end of a hustle: away into the dawn with the takings, or out by the back door."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.money import DOLLAR, dollars
from game.i18n import tr, tr_plural
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.hustle import Hustle
from game.modes.hustle.state import Stage
from game.modes.runs.codes import Origin
from game.progress.hustle_records import HustleResult
from game.session.session import Session
from game.session.updates import Update
from game.storage.records.hustles import HustleBoard
from game.text.hustle import shared_result
from game.text.hustle_ending import ending_title, how_it_ended, last_word
from game.text.hustle_terms import of_par
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.hustle import ending_panels, held_perks
from game.ui.hustle.stage import HustleStageScene
from game.ui.opening import begin_hustle
from game.ui.records.leaderboard import LeaderboardScene
from game.ui.runs.finale import BEST_PLATE, PAR_PLATE, Finale, Way, paint_best_plate, paint_plate, way_buttons
from game.ui.runs.parts import paint_frame
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import side_by_side
from game.ui.widgets.explanation import Term

SHIFTS_PANEL, PERKS_PANEL, BOSS_PANEL = side_by_side(FRect(40, 498, 1520, 276), [600, 452, 440])
PERK_SLOTS = held_perks.in_two_rows(FRect(PERKS_PANEL.x + 20, PERKS_PANEL.y + 58, PERKS_PANEL.w - 36, 192))
EARNED = FRect(BEST_PLATE.x - 50, BEST_PLATE.bottom + 12, BEST_PLATE.w + 100, 112)


class EndingScene(HustleStageScene):
    music: str | None = "menu"
    stages = (Stage.WON, Stage.LOST)

    def __init__(self, app: App, session: Session, tell: Callable[[str], None]) -> None:
        super().__init__(app, session, tell)
        self._finale = Finale(self, self.hustle.is_won, counts_by=DOLLAR)
        self._result: HustleResult | None = None
        self.when_ready(self.host.records.hustles.result(session), self._note_result)

    def react(self, update: Update) -> None:
        """Nothing more happens in a hustle that is over."""

    def _note_result(self, result: HustleResult) -> None:
        self._result = result
        if result.is_best:
            self._finale.hail_best()

    def controls(self) -> list[Widget]:
        code = self.hustle.code
        replay = partial(begin_hustle, self.app, code, Origin.TYPED)
        ways = [
            Way(
                "another",
                "n",
                tr("Another hustle"),
                tr("New guests, new cards"),
                self._start_another,
                "accent",
            ),
            Way("same_code", "r", tr("Same code"), str(code), replay),
            self._finale.way_to_share(shared_result(self.hustle)),
            Way("boards", "b", tr("Boards"), tr("The best hustles"), self._open_boards),
            Way("main_menu", "x", tr("Main menu"), tr("Call it a night"), self.app.show_menu),
        ]
        return [
            *way_buttons(ways),
            Term("par", PAR_PLATE, label=tr("Par"), explanation=of_par()),
            *ending_panels.terms(SHIFTS_PANEL, BOSS_PANEL),
            *held_perks.terms(self.hustle, PERK_SLOTS),
            *ending_panels.earned_terms(EARNED, self._result.earned if self._result else ()),
        ]

    def _start_another(self) -> None:
        self.host.start_run(Hustle.today(HustleCode.fresh(), Origin.FRESH))

    def _open_boards(self) -> None:
        self.open(LeaderboardScene, self._result.board if self._result else HustleBoard())

    def paint(self, canvas: Canvas) -> None:
        hustle, finale = self.hustle, self._finale
        finale.paint_sky(canvas)
        self.paint_top_bar(canvas, finale.counted(hustle.score))
        finale.paint_heading(canvas, ending_title(hustle), how_it_ended(hustle))
        finale.paint_score(canvas, hustle.score, dollars)
        finale.paint_feats(canvas, self._feats())
        self._paint_par(canvas)
        self._paint_best(canvas)
        finale.paint_ribbon(canvas)
        if self._result and finale.verdict == 1:
            ending_panels.paint_earned(canvas, EARNED, self._result.earned)
        ending_panels.paint_shifts(canvas, SHIFTS_PANEL, hustle, self.par, finale.count)
        paint_frame(canvas, PERKS_PANEL, tr("Your perks"))
        held_perks.paint(canvas, hustle, PERK_SLOTS)
        ending_panels.paint_boss(canvas, BOSS_PANEL, hustle, last_word(hustle))

    def _feats(self) -> tuple[str, ...]:
        hustle = self.hustle
        return (
            tr("Best round {amount}", amount=dollars(hustle.best_round)),
            tr_plural("{count} round", "{count} rounds", hustle.rounds_played),
        )

    def _paint_par(self, canvas: Canvas) -> None:
        hustle, par, theme = self.hustle, self.par, canvas.theme
        if par is None:
            lines = (
                (tr("Par"), "…", "")
                if hustle.code.is_current
                else (tr("Par"), "—", tr("None for this version"))
            )
            paint_plate(canvas, PAR_PLATE, lines, theme.muted, self._finale.verdict)
            return
        lead = hustle.score - par.score
        if lead > 0:
            words = tr("You beat it by {points}", points=dollars(lead))
        elif lead:
            words = tr("A computer got {points} more", points=dollars(-lead))
        else:
            words = tr("You are level")
        lines = tr("Par"), dollars(par.score), words
        paint_plate(canvas, PAR_PLATE, lines, theme.of_gain(max(0, lead)), self._finale.verdict)

    def _paint_best(self, canvas: Canvas) -> None:
        result, alpha = self._result, self._finale.verdict
        if result is None:
            paint_plate(canvas, BEST_PLATE, (tr("Your best"), "…", ""), canvas.theme.muted, alpha)
            return
        if self.session.unranked:
            words = tr("This hustle is unranked")
        elif result.place is None:
            words = tr("This hustle is not on the board")
        else:
            words = tr("This hustle is no. {place} on the board", place=result.place)
        paint_best_plate(canvas, self.hustle.score, result, dollars, words, alpha)
