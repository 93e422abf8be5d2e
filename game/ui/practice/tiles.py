"""What the Practice page's tiles show: a picture of each step, and how far you have got with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.engine.cards import DECK, HIDDEN, Card
from game.i18n import tr, tr_plural
from game.modes.drills.next_step import LATELY, Form, at_level
from game.modes.drills.plan import DrillPlan, Kind
from game.modes.drills.sittings import Skill
from game.storage.records.drills import DrillStanding
from game.strategy.bankroll.bets import bet_name
from game.strategy.bankroll.plan import Plan
from game.strategy.index_plays import IndexPlay
from game.strategy.systems import System
from game.text import drills as words
from game.text.figures import signed
from game.text.progress import form_name, skill_name
from game.text.systems import system_name
from game.text.wording import capitalise
from game.ui.draw import text
from game.ui.draw.art import chips, emblems, titles, tray
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.theme import BAD, GOOD, INK
from game.ui.widgets.choosers import Chooser
from game.ui.widgets.meter import paint_meter

T = TypeVar("T")


@dataclass(eq=False)
class Stepper(Chooser[T]):
    """A chooser too small for a label, whose values speak for themselves."""

    @property
    def control(self) -> FRect:
        return self.rect

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, rect = canvas.theme, self.rect
        self.paint_label(canvas, focus)
        self.paint_arrows(canvas, focus, size=16, inset=16)
        canvas.text(self.options[self.value], rect.center, text.serif(20), theme.gold, "centre", rect.w - 46)


class Face(NamedTuple):
    """A tile says what its step is until there is progress to show in that place."""

    name: str
    picture: Callable[[Canvas, Point], object]
    blurb: str
    progress: str = ""
    share: float | None = None
    best: str = ""
    is_open: bool = True


def paint(face: Face, key: str, is_next: bool, canvas: Canvas, rect: FRect) -> None:
    theme, x, width = canvas.theme, rect.centerx, rect.w - 32
    canvas.put(emblems.sunburst(canvas.viewport, 124, theme.gold, 0.3), (x, rect.y + 68))
    face.picture(canvas, (x, rect.y + 66))
    canvas.key_cap(key.upper(), (rect.right - 16, rect.y + 28))
    if is_next:
        canvas.pill(54, 26, True, (rect.x + 41, rect.y + 26))
        canvas.text(tr("Next"), (rect.x + 41, rect.y + 26), text.bold(15), INK, "centre", 44)
    colour = theme.gold if face.is_open else theme.muted
    canvas.text(face.name, (x, rect.y + 142), text.serif(26), colour, "centre", width)
    if not face.progress:
        canvas.level_paragraph(face.blurb, (x, rect.y + 190), width, text.sans(16), theme.muted, "centre")
        return
    canvas.text(face.progress, (x, rect.y + 173), text.sans(16), align="centre", width=width)
    if face.share is not None:
        paint_meter(canvas, FRect(rect.x + 36, rect.y + 188, rect.w - 72, 5), face.share, GOOD)
    canvas.text(face.best, (x, rect.y + 210), text.bold(16), theme.gold, "centre", width)


def drill_face(plan: DrillPlan, standing: DrillStanding | None, indices: Sequence[IndexPlay]) -> Face:
    blurb = words.harder_blurb(plan.kind) if plan.is_harder else words.kind_blurb(plan.kind)
    if plan.is_countdown:
        blurb = tr("Count a deck against the clock. Aim for 30 s.")
    face = Face(skill_name(plan.skill), partial(_paint_picture, plan), blurb)
    if problem := plan.problem():
        return face._replace(blurb=capitalise(problem), is_open=False)
    if standing is None:
        return face
    best = standing.bests.get(plan.contest)
    progress, share = _progress(plan, standing, indices)
    if best is not None and not progress:
        progress = tr("Not practised lately")
    return face._replace(
        progress=progress, share=share, best="" if best is None else words.best_name(plan, best)
    )


def system_face(system: System) -> Face:
    blurb = tr("You count with {system}. Choose another, or your own.", system=system_name(system))
    return Face(tr("Counting system"), partial(_paint_gilded, system_name(system), 32), blurb)


def plan_face(kept: Plan | None) -> Face:
    face = Face(tr("Your plan"), _paint_plan, tr("Size your bets, and see the win and the risk."))
    if kept is None:
        return face
    bets = sorted((bet for bet in kept.spread.values() if bet.amount), key=lambda bet: bet.total)
    spread = tr(
        "You bet {low} to {high}, from a bankroll of ${bankroll:,}.",
        low=bet_name(bets[0]),
        high=bet_name(bets[-1]),
        bankroll=kept.bankroll,
    )
    return face._replace(blurb=spread)


def rehearsal_face(standing: DrillStanding | None, problem: str | None) -> Face:
    blurb = capitalise(problem) if problem else tr("Play your plan at a full table, and have it graded.")
    face = Face(skill_name(Skill.REHEARSAL), _paint_rehearsal, blurb, is_open=not problem)
    shoes = at_level(standing.sittings, Skill.REHEARSAL) if standing and not problem else []
    if not shoes:
        return face
    form, played = Form.of(shoes[-LATELY:]), tr_plural("{count} shoe", "{count} shoes", len(shoes))
    return face._replace(progress=form_name(form), share=form.accuracy, best=played)


def _progress(
    plan: DrillPlan, standing: DrillStanding, indices: Sequence[IndexPlay]
) -> tuple[str, float | None]:
    """Say how far the learner has got, and give that as a share. Empty before the first try."""
    if not plan.is_harder:
        if plan.kind is Kind.STRATEGY and standing.cells_known:
            return tr("You know {share:.0%} of the chart", share=standing.chart_known), standing.chart_known
        if plan.kind is Kind.MISTAKES and standing.mistakes:
            mended, made = standing.mistakes_mended, standing.mistakes
            return tr("{mended} of {made} put right", mended=mended, made=made), mended / made
        if plan.kind is Kind.INDICES and standing.indices_known and indices:
            known = sum(play.hand in standing.indices_known for play in indices)
            line = tr("You know {known} of your {played}", known=known, played=len(indices))
            return line, known / len(indices)
    lately = at_level(standing.sittings, plan.skill, plan.level)[-LATELY:]
    return (form_name(Form.of(lately)), Form.of(lately).accuracy) if lately else ("", None)


def _paint_picture(plan: DrillPlan, canvas: Canvas, at: Point) -> None:
    x, y = at
    match plan.skill:
        case Skill.STRATEGY:
            _paint_fan(canvas, ("4s", "Ah", "2c") if plan.is_harder else ("8s", "8h"), at)
        case Skill.MISTAKES:
            _paint_fan(canvas, ("Kc", "6d"), at)
            canvas.pill(38, 38, False, (x + 48, y + 30))
            canvas.icon("again", 24, BAD, (x + 48, y + 30))
        case Skill.COUNT:
            _paint_fan(canvas, ("5d", "9c", "2h", "Qs"), at)
        case Skill.COUNTDOWN:
            for step in (-5, 0, 5):
                canvas.card(HIDDEN, 84, 0, (x + step, y - step))
        case Skill.TRUE:
            canvas.put(tray.tray(canvas.viewport, 130, 6 * len(DECK), 0.26, not plan.is_harder), at)
        case Skill.INDICES:
            _paint_fan(canvas, ("Jh", "5s"), at)
            canvas.pill(52, 36, False, (x + 52, y + 30))
            canvas.text(signed(4, "d"), (x + 52, y + 30), text.serif(23), canvas.theme.gold, "centre")
        case _:
            canvas.put(chips.stack(canvas.viewport, (100,) * 7, 54), (x + 20, y + 10))
            canvas.put(chips.stack(canvas.viewport, (25,) * 3, 54), (x - 20, y + 24))


def _paint_plan(canvas: Canvas, at: Point) -> None:
    """A spread, as rising stacks."""
    for place, height in enumerate((1, 3, 7, 12)):
        canvas.put(chips.stack(canvas.viewport, (25,) * height, 34), (at[0] - 54 + 36 * place, at[1] + 28))


def _paint_rehearsal(canvas: Canvas, at: Point) -> None:
    x, y = at
    canvas.put(tray.tray(canvas.viewport, 170, 6 * len(DECK), 0.22, False), (x - 48, y))
    _paint_fan(canvas, ("As", "Kd"), (x + 16, y))
    canvas.put(chips.stack(canvas.viewport, (100,) * 4, 40), (x + 62, y + 30))


def _paint_gilded(name: str, size: int, canvas: Canvas, at: Point) -> None:
    canvas.put(titles.gilded(canvas.viewport, name, size), at)


def _paint_fan(canvas: Canvas, cards: Sequence[Card], at: Point) -> None:
    for place, card in enumerate(cards):
        out = place - (len(cards) - 1) / 2
        canvas.card(card, 88, -8 * out, (at[0] + 22 * out, at[1] + 2 * out**2))
