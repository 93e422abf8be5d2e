"""The end of a night: dawn for one that is won, with the choice to go on, and closing time for the rest."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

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
from game.ui.draw import text
from game.ui.draw.art import titles
from game.ui.draw.art.shapes import Finish
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span, ease_in_out
from game.ui.draw.theme import IVORY
from game.ui.draw.viewport import STAGE
from game.ui.night import ending_panels, ending_plates, ending_sky, parts
from game.ui.night.ending_plates import BEST_PLATE, PAR_PLATE
from game.ui.night.stage import StageScene
from game.ui.opening import begin_night
from game.ui.platform import clipboard
from game.ui.records.leaderboard import LeaderboardScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side
from game.ui.widgets.explanation import Term

HORIZON = 486
ROOMS_PANEL, BUILD_PANEL, SLIPS_PANEL = side_by_side(FRect(40, 498, 1520, 276), [600, 452, 440])
BUTTONS = FRect(40, 792, 1520, 76)
GO_ON, STOP = side_by_side(BUTTONS.inflate(-240, 0), [3, 2])
SCORE_Y, SCORE_SIZE = 228, 104
COUNTING_NOTES = 12


class Way(NamedTuple):
    """A button that leads on from the ending, before it has a place."""

    id: str
    key: str
    label: str
    detail: str
    action: Callable[[], object]
    finish: Finish = "panel"

    def button(self, rect: FRect) -> Widget:
        id, key, label, detail, action, finish = self
        return Button(id, rect, action, label=label, detail=detail, key=key, finish=finish)


class EndingScene(StageScene):
    music: str | None = "menu"
    stages = (Stage.WON, Stage.LOST)

    def __init__(self, app: App, session: Session, tell: Callable[[str], None]) -> None:
        super().__init__(app, session, tell)
        self._is_won = self.night.stage is Stage.WON
        self._sky_turns = self.animate(0, 2.6 if self._is_won else 1.8)
        self._counts = self.animate(0.5, 1.3)
        self._verdict = self.animate(1.8, 0.3)
        self._night_falls: Span | None = None
        self._copied = False
        app.audio.play("dawn" if self._is_won else "closing")
        if self._is_won:
            for step in range(COUNTING_NOTES):
                self.cue(self.animate(0.5 + 0.1 * step, 0), partial(app.audio.note, step))
            self.cue_effect(self._verdict, "shower")
            for place, x in enumerate((0, -300, 300)):
                self.sparkle((STAGE.centerx + x, SCORE_Y), 1.8 + 0.25 * place, 40, 320)

        if session.unranked and self.player:
            self.host.records.note_unranked_night(self.player.id)
        self._par: NightState | None = None
        self._result: NightResult | None = None
        self._ribbon_arrives = Span()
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
            delay = max(0.0, self._verdict.end - self.now)
            self._ribbon_arrives = self.animate(delay, 0.3, holds=False)
            self.cue_effect(self._ribbon_arrives, "big-win")
            self.sparkle(BEST_PLATE.midtop, delay)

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
            Way("copy", "c", tr("Copy result"), tr("Copied") if self._copied else tr("To share"), self._copy),
            *([drill] if night.slip_count else []),
            Way("boards", "b", tr("Boards"), tr("The best nights"), self._open_boards),
            Way("main_menu", "x", tr("Main menu"), tr("Call it a night"), self.app.show_menu),
        ]
        rects = side_by_side(BUTTONS, [1.5, *[1] * (len(ways) - 1)])
        return [way.button(rect) for way, rect in zip(ways, rects, strict=True)]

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

    def _copy(self) -> None:
        clipboard.write(shared_result(self.night))
        self._copied = True
        self.app.toast(tr("The result is on the clipboard"))

    def _drill_slips(self) -> None:
        plan = DrillPlan(Kind.MISTAKES, Focus.MIXED, game=self.session.save.id)
        self.app.practice.start_drill(plan, self.player.id if self.player else None)

    def _open_boards(self) -> None:
        self.open(LeaderboardScene, self._result.board if self._result else None)

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        night, turned = self.night, ease_in_out(self._sky_turns.share(self.now))
        if self._night_falls:
            turned *= 1 - ease_in_out(self._night_falls.share(self.now))
        ending_sky.paint(canvas, HORIZON, turned if self._is_won else 0, 1 - 0.75 * turned)
        self.paint_top_bar(canvas, self._counted_score)
        parts.paint_title(canvas, self._title, 98, 54)
        canvas.text(self._how_it_ended(), (STAGE.centerx, 148), text.sans(20), IVORY, "centre", 900)
        self._paint_score(canvas)
        self._paint_feats(canvas)
        self._paint_plates(canvas)
        par = ending_panels.par_by_room(night, self._par)
        ending_panels.paint_rooms(canvas, ROOMS_PANEL, night, par, self._counts.share(self.now))
        ending_panels.paint_build(canvas, BUILD_PANEL, night)
        ending_panels.paint_slips(canvas, SLIPS_PANEL, night)

    def _paint_plates(self, canvas: Canvas) -> None:
        result, share = self._result, self._verdict.share(self.now)
        ending_plates.paint_par(canvas, self.night, self._par, share)
        ending_plates.paint_best(canvas, self.night, result, bool(self.session.unranked), share)
        if result and result.is_best:
            ending_plates.paint_new_best(canvas, self._ribbon_arrives.share(self.now))
        if result and self.now >= self._verdict.end and not self.night.may_encore:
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

    @property
    def _counted_score(self) -> int:
        return round(self.night.score * self._counts.share(self.now) ** 2)

    def _paint_score(self, canvas: Canvas) -> None:
        night, figure = self.night, f"{self._counted_score:,}"
        # Digits are gilded one by one, so that counting does not fill the cache with numbers.
        size = min(SCORE_SIZE, 1140 // len(f"{night.score:,}"))
        widths = [size * (0.56 if sign.isdigit() else 0.28) for sign in figure]
        x = STAGE.centerx - sum(widths) / 2
        for sign, width in zip(figure, widths, strict=True):
            canvas.put(titles.gilded(canvas.viewport, sign, size), (x + width / 2, SCORE_Y))
            x += width

    def _paint_feats(self, canvas: Canvas) -> None:
        night, share = self.night, self._verdict.share(self.now)
        feats = (
            tr("Best hand {points}", points=short_points(night.best_hand)),
            tr_plural("{count} read", "{count} reads", night.read_count),
            tr_plural("{count} swap", "{count} swaps", night.swap_count),
        )
        canvas.text(" · ".join(feats), (STAGE.centerx, 304), text.bold(20), IVORY, "centre", 500, share)


def _choices(code: Code) -> str:
    return tr("{tier} · {who}", tier=tier_name(code.tier), who=who_played(code))
