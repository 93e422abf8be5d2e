"""The end of a night: dawn for one that is won, with the choice to go on, and closing time for the rest."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.i18n import tr, tr_plural
from game.modes.drills.plan import DrillPlan, Focus, Kind
from game.modes.night.codes import Code
from game.modes.night.content import FIRST_CHARACTER, LAST_ROOM, ROOMS, Tier
from game.modes.night.moves import Encore, Stop
from game.modes.night.news import EncoreBegan
from game.modes.night.night import Night
from game.modes.night.state import AFTER_HOURS_GROWTH, NightState, Stage
from game.modes.runs.codes import Origin
from game.progress.night_ranks import NightResult, par_night
from game.progress.unlocks import Unlocks
from game.session.session import Session
from game.session.updates import Replaced, Update
from game.text.figures import short_points
from game.text.night import shared_result, tier_name, who_played
from game.text.night_bar import par_explanation
from game.ui.app import App
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span
from game.ui.draw.viewport import STAGE
from game.ui.night import ending_panels, ending_plates, parts
from game.ui.night.stage import NightStageScene
from game.ui.opening import begin_night
from game.ui.records.leaderboard import LeaderboardScene
from game.ui.runs.finale import BUTTONS, HORIZON, PAR_PLATE, Finale, Way, way_buttons
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side
from game.ui.widgets.explanation import Term

ROOMS_PANEL, BUILD_PANEL, SLIPS_PANEL = side_by_side(FRect(40, 498, 1520, 276), [600, 452, 440])
GO_ON, STOP = side_by_side(BUTTONS.inflate(-240, 0), [3, 2])


class EndingScene(NightStageScene):
    music: str | None = "menu"
    stages = (Stage.WON, Stage.LOST)

    def __init__(self, app: App, session: Session, tell: Callable[[str], None]) -> None:
        super().__init__(app, session, tell)
        self._is_won = self.night.stage is Stage.WON
        self._finale = Finale(self, self._is_won)
        self._night_falls: Span | None = None
        if session.unranked and self.player:
            self.host.records.note_unranked_night(self.player.id)
        self._par: NightState | None = None
        self._result: NightResult | None = None
        self.when_ready(par_night(self.host.odds, self.night.code), self._note_par)
        self.when_ready(self.host.records.night_result(session), self._note_result)

    def react(self, update: Update) -> None:
        if isinstance(update, EncoreBegan):
            self.app.audio.play("encore")
            self._night_falls = self.animate(0, 1.1)
            self.sparkle((STAGE.centerx, HORIZON - 60), 0, 40, 420)
        elif isinstance(update, Replaced):
            self._night_falls = None

    def _note_par(self, par: NightState) -> None:
        self._par = par

    def _note_result(self, result: NightResult) -> None:
        self._result = result
        if result.is_best:
            self._finale.hail_best()

    # Controls

    def controls(self) -> list[Widget]:
        return [
            *(self._dawn_choice() if self.night.may_encore else self._ways_on()),
            self.deck_button(FRect(BUILD_PANEL.right - 146, BUILD_PANEL.y + 11, 130, 36)),
            Term("par", PAR_PLATE, label=tr("Par"), explanation=par_explanation()),
            *parts.charm_terms(self.night, ending_panels.charms_row(BUILD_PANEL)),
        ]

    def _ways_on(self) -> list[Widget]:
        night, code = self.night, self.night.code
        again = self._next_code(code.tier, code.rung)
        replay = partial(begin_night, self.app, code, Origin.TYPED)
        drill = Way("drill", "d", tr("Drill slips"), tr("Get them right"), self._drill_slips)
        ways = [
            Way("another", "n", tr("Another night"), _choices(again), partial(self._start, again), "accent"),
            *self._step_up(),
            Way("same_code", "r", tr("Same code"), str(code), replay),
            self._finale.way_to_share(shared_result(night)),
            *([drill] if night.slip_count else []),
            Way("boards", "b", tr("Boards"), tr("The best nights"), self._open_boards),
            Way("main_menu", "x", tr("Main menu"), tr("Call it a night"), self.app.show_menu),
        ]
        return way_buttons(ways)

    def _dawn_choice(self) -> list[Widget]:
        lure = tr(
            "Your win is safe, and every room adds to your score. Room {number} wants {target}",
            number=ROOMS + 1,
            target=short_points(self.night.target_of(ROOMS + 1)),
        )
        terms = tr(
            "Each target is {times} times the last, up to room {last}. One failure ends it.",
            times=AFTER_HOURS_GROWTH,
            last=LAST_ROOM,
        )
        return [
            Button(
                "encore",
                GO_ON,
                partial(self.session.make, Encore()),
                label=tr("Go on after hours"),
                detail=lure,
                explanation=terms,
                key="e",
                finish="accent",
                size=27,
            ),
            Button(
                "stop", STOP, self._stop, label=tr("Stop here"), detail=tr("End the night a winner"), key="s"
            ),
        ]

    def _stop(self) -> None:
        self.session.make(Stop())
        self.focus_id = "another"
        self.app.presses.block_double()
        self.refresh()

    def _step_up(self) -> list[Way]:
        """Offer a winner the next tier, or at the top tier the next rung, if that is open."""
        code = self.night.code
        if not self._is_won:
            return []
        if harder := list(Tier)[list(Tier).index(code.tier) + 1 :]:
            up = self._next_code(harder[0], 0)
            return [Way("harder", "u", tr("Move up"), tier_name(up.tier), partial(self._start, up), "accent")]
        up = self._next_code(code.tier, code.rung + 1)
        if up.rung <= code.rung:
            return []
        rung = tr("Rung {rung}", rung=up.rung)
        return [Way("harder", "u", tr("Climb"), rung, partial(self._start, up), "accent")]

    def _next_code(self, tier: Tier, rung: int) -> Code:
        """Keep the character and the rung as far as they are open. A code may have lent them."""
        code = self.night.code
        if self._result is None and self.night.origin is Origin.FRESH:
            return Code.fresh(tier, code.character, min(rung, code.rung))
        unlocks, character = self._result.unlocks if self._result else Unlocks(), code.character
        if unlocks.lacks(character):
            character = FIRST_CHARACTER
        return Code.fresh(tier, character, min(rung, unlocks.top_rung(character)))

    def _start(self, code: Code) -> None:
        self.host.start_run(Night.tonight(code, Origin.FRESH))

    def _drill_slips(self) -> None:
        plan = DrillPlan(Kind.MISTAKES, Focus.MIXED, game=self.session.save.id)
        self.app.practice.start_drill(plan, self.player.id if self.player else None)

    def _open_boards(self) -> None:
        self.open(LeaderboardScene, self._result.board if self._result else None)

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        night, finale = self.night, self._finale
        finale.paint_sky(canvas, self._night_falls.share(self.now) if self._night_falls else 0)
        self.paint_top_bar(canvas, finale.counted(night.score))
        finale.paint_heading(canvas, self._title, self._how_it_ended())
        finale.paint_score(canvas, night.score, "{:,}".format)
        finale.paint_feats(canvas, self._feats())
        self._paint_plates(canvas)
        par = ending_panels.par_by_room(night, self._par)
        ending_panels.paint_rooms(canvas, ROOMS_PANEL, night, par, finale.count)
        ending_panels.paint_build(canvas, BUILD_PANEL, night)
        ending_panels.paint_slips(canvas, SLIPS_PANEL, night)

    def _paint_plates(self, canvas: Canvas) -> None:
        result, share = self._result, self._finale.verdict
        ending_plates.paint_par(canvas, self.night, self._par, share)
        ending_plates.paint_best(canvas, self.night, result, bool(self.session.unranked), share)
        self._finale.paint_ribbon(canvas)
        if result and share == 1 and not self.night.may_encore:
            ending_plates.paint_next_character(canvas, result.unlocks)

    @property
    def _title(self) -> str:
        if not self._is_won:
            return tr("Closing time")
        if len(self.night.cleared) == LAST_ROOM:
            return tr("The house is yours")
        return tr("Dawn breaks") if self.night.number == ROOMS else tr("Morning at last")

    def _how_it_ended(self) -> str:
        night = self.night
        if len(night.cleared) == LAST_ROOM:
            return tr("All {rooms} rooms are behind you, and no door is left", rooms=LAST_ROOM)
        if night.number > ROOMS:
            return tr("The night is won, and after hours you reached room {number}", number=night.number)
        if self._is_won:
            return tr("All {rooms} rooms are behind you, and the sun is up", rooms=ROOMS)
        if night.lives:
            return tr(
                "You walked out after clearing {cleared} of {rooms} rooms",
                cleared=len(night.cleared),
                rooms=ROOMS,
            )
        if boss := night.room.boss:
            return tr("{boss}: “{remark}”", boss=tr(boss.name), remark=tr(boss.victor))
        return tr(
            "Your last life went in room {number}: {room}", number=night.number, room=tr(night.room.name)
        )

    def _feats(self) -> tuple[str, ...]:
        night = self.night
        return (
            tr("Best hand {points}", points=short_points(night.best_hand)),
            tr_plural("{count} read", "{count} reads", night.read_count),
            tr_plural("{count} swap", "{count} swaps", night.swap_count),
        )


def _choices(code: Code) -> str:
    return tr("{tier} · {who}", tier=tier_name(code.tier), who=who_played(code))
