"""What the Practice page's tiles show: a picture of each drill, and how far you have got with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from pygame import FRect

from game.engine.cards import DECK, HIDDEN, Card
from game.engine.enums import Action
from game.i18n import tr, tr_plural
from game.modes.drills.cells import INDICES_DRILLED
from game.modes.drills.plan import DrillPlan, Kind
from game.storage.records.drills import DrillStanding
from game.text import drills as words
from game.text.chart import mark_of
from game.text.figures import signed
from game.text.wording import capitalise
from game.ui.draw import text
from game.ui.draw.art import chips, emblems, titles, tray
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.theme import BAD, GOOD
from game.ui.menus.chart import paint_mark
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


def paint_drill(
    plan: DrillPlan, key: str, standing: DrillStanding | None, canvas: Canvas, rect: FRect
) -> None:
    theme, x, width = canvas.theme, rect.centerx, rect.w - 40
    canvas.put(emblems.sunburst(canvas.viewport, 180, theme.gold, 0.3), (x, rect.y + 98))
    _paint_picture(canvas, plan.kind, (x, rect.y + 98))
    canvas.key_cap(key, (rect.right - 16, rect.y + 28))
    canvas.text(words.family_name(plan.kind), (x, rect.y + 202), text.serif(28), theme.gold, "centre", width)
    canvas.paragraph(
        words.kind_blurb(plan.kind), (x, rect.y + 226), width, text.sans(17), theme.muted, "centre"
    )
    if problem := plan.problem():
        canvas.paragraph(capitalise(problem), (x, rect.bottom - 76), width, text.sans(17), BAD, "centre")
        return
    if standing is None:
        return
    progress, share = _progress(plan.kind, standing)
    canvas.text(progress, (x, rect.bottom - 76), text.sans(17), align="centre", width=width)
    if share is not None:
        paint_meter(canvas, FRect(rect.x + 28, rect.bottom - 58, rect.w - 56, 6), share, GOOD)
    colour = theme.gold if plan.contest in standing.bests else theme.muted
    best = words.best_name(plan, standing.bests.get(plan.contest))
    canvas.text(best, (x, rect.bottom - 30), text.bold(17), colour, "centre", width)


def paint_chart(key: str, canvas: Canvas, rect: FRect) -> None:
    about = tr("A map of what you know, with the reason for each play.")
    x, y = _paint_extra(canvas, rect, key, tr("The chart"), about)
    hit, stand, double = Action.HIT, Action.STAND, Action.DOUBLE
    for place, action in enumerate((double, double, hit, stand, hit, hit, stand, stand, hit)):
        row, column = divmod(place, 3)
        paint_mark(canvas, FRect(x - 41 + 28 * column, y - 41 + 28 * row, 26, 26), mark_of((action,)))


def paint_countdown(plan: DrillPlan, best: float | None, key: str, canvas: Canvas, rect: FRect) -> None:
    about = tr("Count a deck against the clock. Aim for 30 s.")
    if best is not None:
        about = tr("Count a deck against the clock. Your best is {time}.", time=words.seconds_name(best))
    x, y = _paint_extra(canvas, rect, key, words.focus_name(plan.focus), plan.problem() or about)
    for step in (-5, 0, 5):
        canvas.card(HIDDEN, 88, 0, (x + step, y - step))


def paint_count_along(plan: DrillPlan, key: str, canvas: Canvas, rect: FRect) -> None:
    about = tr("Play at a table that asks for the count every few rounds.")
    at = _paint_extra(canvas, rect, key, tr("Count along"), plan.problem() or about)
    canvas.put(emblems.sunburst(canvas.viewport, 100, canvas.theme.gold), at)
    canvas.put(titles.gilded(canvas.viewport, "±?", 48), at)


def paint_bankroll(key: str, canvas: Canvas, rect: FRect) -> None:
    about = tr("Size your bets, and see the win and the risk.")
    x, y = _paint_extra(canvas, rect, key, tr("Bankroll"), about)
    canvas.put(chips.stack(canvas.viewport, (100,) * 7, 50), (x + 16, y + 4))
    canvas.put(chips.stack(canvas.viewport, (25,) * 3, 50), (x - 16, y + 24))


def _paint_extra(canvas: Canvas, rect: FRect, key: str, name: str, about: str) -> Point:
    """Paint the words of a tile in the lower row, and return where its picture goes."""
    left, width = rect.x + 112, rect.w - 126
    canvas.text(name, (left, rect.y + 32), text.serif(24), canvas.theme.gold, width=width - 34)
    canvas.key_cap(key.upper(), (rect.right - 14, rect.y + 32))
    canvas.paragraph(capitalise(about), (left, rect.y + 54), width, text.sans(16), canvas.theme.muted)
    return rect.x + 58, rect.centery


def _progress(kind: Kind, standing: DrillStanding) -> tuple[str, float | None]:
    """Say how far the learner has got, and give that as a share where there is an end to reach."""
    if kind is Kind.STRATEGY:
        share = standing.cells_known / max(1, standing.cells)
        return tr("You know {share:.0%} of the chart", share=share), share
    if kind is Kind.INDICES:
        known = standing.indices_known
        return tr_plural("{count} hand known", "{count} hands known", known), min(1, known / INDICES_DRILLED)
    if kind is Kind.MISTAKES and standing.mistakes:
        mended, made = standing.mistakes_mended, standing.mistakes
        return tr("{mended} of {made} put right", mended=mended, made=made), mended / made
    return tr("None on record") if kind is Kind.MISTAKES else "", None


def _paint_picture(canvas: Canvas, kind: Kind, at: Point) -> None:
    x, y = at
    if kind is Kind.STRATEGY:
        _paint_fan(canvas, ("8s", "8h"), at)
    elif kind is Kind.MISTAKES:
        _paint_fan(canvas, ("Kc", "6d"), at)
        canvas.pill(46, 46, False, (x + 62, y + 46))
        canvas.icon("again", 28, BAD, (x + 62, y + 46))
    elif kind is Kind.COUNT:
        _paint_fan(canvas, ("5d", "9c", "2h", "Qs"), at)
    elif kind is Kind.TRUE:
        canvas.put(tray.tray(canvas.viewport, 130, 6 * len(DECK), 0.38), at)
    else:
        _paint_fan(canvas, ("Jh", "5s"), at)
        canvas.pill(64, 44, False, (x + 66, y + 46))
        canvas.text(signed(4, "d"), (x + 66, y + 46), text.serif(28), canvas.theme.gold, "centre")


def _paint_fan(canvas: Canvas, cards: Sequence[Card], at: Point) -> None:
    for place, card in enumerate(cards):
        out = place - (len(cards) - 1) / 2
        canvas.card(card, 124, -9 * out, (at[0] + 36 * out, at[1] + 3 * out**2))
