"""The end of a night: dawn for one that is won, and closing time for one that is lost."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.i18n import tr
from game.modes.drills.plan import Focus, Kind, Plan
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS, Tier
from game.modes.night.night import Night
from game.modes.night.state import NightState, Origin, Stage
from game.progress.night_ranks import NightResult, par_night
from game.session.session import Session
from game.session.updates import Update
from game.text.night import shared_result, tier_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import shapes, titles
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span, clamp, ease_in_out, ease_out
from game.ui.draw.theme import IVORY, RED
from game.ui.draw.viewport import STAGE
from game.ui.night import ending_panels, ending_sky, parts
from game.ui.night.stage import StageScene
from game.ui.opening import begin_night
from game.ui.platform import clipboard
from game.ui.records.leaderboard import LeaderboardScene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side

HORIZON = 486
ROOMS_PANEL, BUILD_PANEL, SLIPS_PANEL = side_by_side(FRect(40, 498, 1520, 276), [560, 420, 512])
BUTTONS = FRect(40, 792, 1520, 76)
SCORE_Y, SCORE_SIZE = 228, 104
PAR_PLATE, BEST_PLATE = (FRect(0, 178, 280, 112).move_to(centerx=STAGE.centerx + x) for x in (-450, 450))
COUNTING_NOTES = 12


class EndingScene(StageScene):
    music: str | None = "menu"
    stages = (Stage.WON, Stage.LOST)

    def __init__(self, app: App, session: Session, tell: Callable[[str], None]) -> None:
        super().__init__(app, session, tell)
        self._is_won = self.night.stage is Stage.WON
        self._sky_turns = self.animate(0, 2.6 if self._is_won else 1.8)
        self._counts = self.animate(0.5, 1.3)
        self._prize_counts = self.animate(2.1, 0.6) if self._is_won else self._counts
        self._verdict = self.animate(2.7 if self._is_won else 1.8, 0.3)
        self._copied = False
        app.audio.play("dawn" if self._is_won else "closing")
        if self._is_won:
            for step in range(COUNTING_NOTES):
                self.cue(self.animate(0.5 + 0.1 * step, 0), partial(app.audio.note, step))
            self.cue_effect(self._prize_counts, "shower")
            for place, x in enumerate((0, -300, 300)):
                self.sparkle((STAGE.centerx + x, SCORE_Y), 2.1 + 0.25 * place, 40, 320)

        self._par: NightState | None = None
        self._result: NightResult | None = None
        self._ribbon_arrives = Span()
        self.when_ready(par_night(self.host.odds, self.night.code), self._note_par)
        self.when_ready(self.host.records.night_result(session), self._note_result)

    def react(self, update: Update) -> None:
        """Nothing more can happen in a night that is over."""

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
        code, start = self.night.code, partial(begin_night, self.app)
        harder = list(Tier)[list(Tier).index(code.tier) + 1 :] if self._is_won else []
        copied = tr("Copied") if self._copied else tr("To share")
        drill = "drill", "d", tr("Drill slips"), tr("Get them right"), self._drill_slips
        items: list[tuple[str, str, str, str, Callable[[], object]]] = [
            ("another", "n", tr("Another night"), tier_name(code.tier), partial(self._start, code.tier)),
            *(
                ("harder", "u", tr("Move up"), tier_name(tier), partial(self._start, tier))
                for tier in harder[:1]
            ),
            ("same_code", "r", tr("Same code"), str(code), partial(start, code, Origin.TYPED)),
            ("copy", "c", tr("Copy result"), copied, self._copy),
            *([drill] if self.night.slip_count else []),
            ("boards", "b", tr("Boards"), tr("The best nights"), self._open_boards),
            ("main_menu", "x", tr("Main menu"), tr("Call it a night"), self.app.show_menu),
        ]
        rects = side_by_side(BUTTONS, [1.3, *[1] * (len(items) - 1)])
        return [
            Button(
                id,
                rect,
                action,
                label=label,
                detail=detail,
                key=key,
                finish="accent" if key in "nu" else "panel",
            )
            for (id, key, label, detail, action), rect in zip(items, rects, strict=True)
        ]

    def _start(self, tier: Tier) -> None:
        self.host.start_run(Night.tonight(Code.fresh(tier), Origin.FRESH))

    def _copy(self) -> None:
        clipboard.write(shared_result(self.night))
        self._copied = True
        self.app.toast(tr("The result is on the clipboard"))

    def _drill_slips(self) -> None:
        player = self.host.profiles.named(self.session.view.seats[0].name)
        plan = Plan(Kind.MISTAKES, Focus.MIXED, game=self.session.save.id)
        self.app.practice.start_drill(plan, player.id if player else None)

    def _open_boards(self) -> None:
        self.open(LeaderboardScene, self._result.board if self._result else None)

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        night, turned = self.night, ease_in_out(self._sky_turns.share(self.now))
        ending_sky.paint(canvas, HORIZON, turned if self._is_won else 0, 1 - 0.75 * turned)
        self.paint_top_bar(canvas, self._counted_score)
        parts.paint_title(canvas, tr("Dawn breaks") if self._is_won else tr("Closing time"), 98, 54)
        canvas.text(self._how_it_ended(), (STAGE.centerx, 148), text.sans(20), IVORY, "centre", 900)
        self._paint_score(canvas)
        self._paint_par(canvas, self._verdict.share(self.now))
        self._paint_best(canvas, self._verdict.share(self.now))
        ending_panels.paint_rooms(canvas, ROOMS_PANEL, night, self._par, self._counts.share(self.now))
        ending_panels.paint_build(canvas, BUILD_PANEL, night)
        ending_panels.paint_slips(canvas, SLIPS_PANEL, night)

    def _how_it_ended(self) -> str:
        night = self.night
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
        size = min(SCORE_SIZE, 1040 // len(f"{night.score:,}"))
        widths = [size * (0.56 if sign.isdigit() else 0.28) for sign in figure]
        x = STAGE.centerx - sum(widths) / 2
        for sign, width in zip(figure, widths, strict=True):
            canvas.put(titles.gilded(canvas.viewport, sign, size), (x + width / 2, SCORE_Y))
            x += width

    def _paint_par(self, canvas: Canvas, share: float) -> None:
        if self._par is None:
            _paint_plate(canvas, PAR_PLATE, (tr("Par"), "…", ""), canvas.theme.muted, share)
            return
        night = self.night
        lead = night.score - self._par.score
        pairs = zip(night.cleared, self._par.cleared, strict=False)
        early_lead = sum(mine.points - pars.points for mine, pars in pairs)
        if lead > 0:
            words = tr("You beat it by {points:,}", points=lead)
        elif early_lead > 0 and not self._is_won:
            lead = early_lead
            words = tr("You led by {points:,} after room {number}", points=lead, number=len(night.cleared))
        else:
            words = tr("You are {points:,} short", points=-lead) if lead else tr("You are level")
        _paint_plate(
            canvas, PAR_PLATE, (tr("Par"), f"{self._par.score:,}", words), canvas.theme.of_gain(lead), share
        )

    def _paint_best(self, canvas: Canvas, share: float) -> None:
        result, theme = self._result, canvas.theme
        if result is None:
            _paint_plate(canvas, BEST_PLATE, (tr("Your best"), "…", ""), theme.muted, share)
            return
        if self.session.unranked:
            words = tr("This night is unranked")
        elif result.place is None:
            words = tr("This night is not on the board")
        else:
            words = tr("This night is no. {place} on the board", place=result.place)
        has_beaten = result.is_best and bool(result.best_before)
        caption = tr("Your old best") if has_beaten else tr("Your best")
        best = self.night.score if result.is_best and not has_beaten else result.best_before
        _paint_plate(
            canvas, BEST_PLATE, (caption, "—" if best is None else f"{best:,}", words), theme.text, share
        )
        if result.is_best and (arrived := self._ribbon_arrives.share(self.now)):
            at = BEST_PLATE.centerx, BEST_PLATE.y - 22 - 24 * (1 - ease_out(arrived))
            canvas.put(shapes.ribbon(canvas.viewport, 200, 42, RED), at, alpha=clamp(2 * arrived))
            canvas.text(tr("New best!"), at, text.serif(26), IVORY, "centre", 184, clamp(2 * arrived))


def _paint_plate(canvas: Canvas, rect: FRect, lines: tuple[str, str, str], colour: str, alpha: float) -> None:
    """Paint a caption, a figure and a remark in that colour."""
    (caption, figure, remark), theme, x, width = lines, canvas.theme, rect.centerx, rect.w - 28
    canvas.plaque(rect, alpha=alpha)
    canvas.text(caption.upper(), (x, rect.y + 24), text.HEADING, theme.brass[1], "centre", width, alpha)
    canvas.text(figure, (x, rect.y + 56), text.serif(34), theme.gold, "centre", width, alpha)
    canvas.text(remark, (x, rect.y + 89), text.bold(16), colour, "centre", width, alpha)
