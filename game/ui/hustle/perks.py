"""Between two shifts: how the last one went, and the choice of a perk."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr, tr_plural
from game.modes.hustle.moves import TakePerk
from game.modes.hustle.news import PerkTaken
from game.modes.hustle.perks import Perk
from game.modes.hustle.state import Stage
from game.session.session import Session
from game.session.updates import Replaced, Update
from game.text.hustle_terms import of_par
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import backdrops, emblems
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span, between, ease_in_out, ease_out
from game.ui.draw.viewport import STAGE
from game.ui.frames import Figure, paint_figures
from game.ui.hustle import held_perks, next_shift
from game.ui.hustle.stage import HustleStageScene
from game.ui.runs.parts import paint_frame, paint_title
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Pressable, side_by_side
from game.ui.widgets.explanation import Term

RESULT = FRect(60, 130, 1480, 78)
PAR = side_by_side(RESULT, [1] * 4, 14)[-1]
OFFERS = FRect(60, 272, 820, 430)
HELD = FRect(OFFERS.x, 722, OFFERS.w, 140)
HELD_ROW = FRect(HELD.x + 20, HELD.y + 48, HELD.w - 40, 76)
NEXT = FRect(906, 228, 634, HELD.bottom - 228)
EMBLEM, EMBLEM_Y = 168, 122


@dataclass(eq=False, kw_only=True)
class Offer(Pressable):
    scene: HustleStageScene
    perk: Perk
    arrives: Span
    is_taken: bool
    is_passed_over: bool

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, viewport = canvas.theme, canvas.viewport
        focus = 1.0 if self.is_taken else 0.0 if self.is_passed_over else focus
        arrived = ease_out(self.arrives.share(self.scene.now))
        alpha = arrived * (0.35 if self.is_passed_over else 1)
        rect = self.rect.move(0, (0 if self.scene.is_calm else 50 * (1 - arrived)) + 2 * pressed - 6 * focus)
        x, width = rect.centerx, rect.w - 56
        canvas.glow(rect, focus)
        canvas.plaque(rect, "lit" if focus else "panel", alpha)
        rays = emblems.sunburst(viewport, 236, theme.gold, 0.7)
        canvas.put(rays, (x, rect.y + EMBLEM_Y), alpha=alpha * (0.4 + 0.6 * focus))
        if not self.is_taken:
            canvas.put(emblems.perk(viewport, self.perk.id, EMBLEM), (x, rect.y + EMBLEM_Y), alpha=alpha)
        canvas.text(self.label, (x, rect.y + 240), text.serif(34), theme.gold, "centre", width, alpha)
        if alpha > 0.6:
            canvas.paragraph(self.perk.describe(), (x, rect.y + 272), width, text.sans(20), align="centre")
            ink, y = theme.gold if focus else theme.muted, rect.bottom - 31
            canvas.hairline(rect.x + 24, rect.right - 24, y - 27)
            canvas.text(tr("Take it and go"), (rect.x + 28, y), text.bold(18), ink, width=width - 40)
            canvas.key_cap(self.key_label or "", (rect.right - 26, y), ink)


class PerksScene(HustleStageScene):
    stages = (Stage.PERKS,)

    def __init__(self, app: App, session: Session, tell: Callable[[str], None]) -> None:
        super().__init__(app, session, tell)
        self._arrivals = [self.animate(0.15 + 0.18 * place, 0.4) for place in range(len(self.hustle.offers))]
        self._taken: str | None = None
        self._flight = Span()
        for arrival in self._arrivals:
            self.cue_effect(arrival, "deal")

    def react(self, update: Update) -> None:
        if isinstance(update, PerkTaken):
            self._taken, self._flight = update.perk, self.animate(0, 0.5)
            self.animate(0, 0.95)
            self.app.audio.play("charm")
            self.sparkle(self._slot, 0.45, 20, 120)
        elif isinstance(update, Replaced):
            self._taken = None

    def controls(self) -> list[Widget]:
        offers = self.hustle.offers
        rects = side_by_side(OFFERS, [1] * len(offers), 20)
        cards = [
            Offer(
                f"offer_{number}",
                rect,
                partial(self.session.make, TakePerk(number)),
                label=tr(perk.name),
                key=str(number),
                scene=self,
                perk=perk,
                arrives=arrives,
                is_taken=perk.id == self._taken,
                is_passed_over=self._taken not in (None, perk.id),
            )
            for number, (perk, rect, arrives) in enumerate(
                zip(offers, rects, self._arrivals, strict=False), 1
            )
        ]
        held = held_perks.terms(self.hustle, held_perks.in_a_row(HELD_ROW))
        par = [Term("par", PAR, label=tr("Par"), explanation=of_par())] if self.hustle.code.is_current else []
        return [*cards, *held, *next_shift.terms(NEXT, self.hustle), *par]

    def paint(self, canvas: Canvas) -> None:
        hustle = self.hustle
        canvas.put(backdrops.lobby(canvas.viewport), STAGE.center)
        self.paint_top_bar(canvas)
        paint_title(canvas, tr("Shift {shift} cleared", shift=hustle.shift), 90, 46)
        paint_figures(canvas, RESULT, self._result(canvas))
        words = tr("Take one perk, and keep it to the end")
        canvas.text(words, (OFFERS.centerx, 240), text.serif(27), align="centre", width=OFFERS.w)
        paint_frame(canvas, HELD, tr("Your perks"))
        held_perks.paint(canvas, hustle, held_perks.in_a_row(HELD_ROW))
        lit = self._taken_offer or self.focused
        weighed = lit.perk if isinstance(lit, Offer) else None
        next_shift.paint(canvas, NEXT, hustle, weighed)

    def paint_over(self, canvas: Canvas) -> None:
        if offer := self._taken_offer:
            share = 1.0 if self.is_calm else ease_in_out(self._flight.share(self.now))
            start = offer.rect.centerx, offer.rect.y + EMBLEM_Y
            at = between(start[0], self._slot[0], share), between(start[1], self._slot[1], share)
            # It shrinks in a few steps, as each size is a sprite to paint.
            size = between(EMBLEM, held_perks.EMBLEM, round(4 * share) / 4)
            canvas.put(emblems.perk(canvas.viewport, offer.perk.id, size), at)
        super().paint_over(canvas)

    @property
    def _taken_offer(self) -> Offer | None:
        return next((each for each in self.widgets if isinstance(each, Offer) and each.is_taken), None)

    @property
    def _slot(self) -> tuple[float, float]:
        """Where the perk that is taken will go."""
        return held_perks.emblem_place(held_perks.in_a_row(HELD_ROW)[len(self.hustle.perks)])

    def _result(self, canvas: Canvas) -> list[Figure]:
        hustle, shift = self.hustle, self.hustle.cleared[-1]
        figures = [
            Figure(tr("Taken, for a quota of {quota}", quota=dollars(shift.quota)), dollars(shift.takings)),
            Figure(tr_plural("Swap made", "Swaps made", shift.swaps), str(shift.swaps)),
            Figure(tr("Highest suspicion at the end"), str(shift.suspicion)),
        ]
        against_par = tr("Against par, a computer’s score so far")
        if self.par:
            lead = hustle.lead_over(self.par)
            # Par is no target, so falling short of it is not painted as a loss.
            figures.append(
                Figure(against_par, dollars(lead, signed=True), canvas.theme.of_gain(max(0, lead)))
            )
        elif hustle.code.is_current:
            figures.append(Figure(against_par, "…"))
        return figures
