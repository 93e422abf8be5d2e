"""The dealer's buttons. Each shows what the house expects from it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface

from game.engine.cards import Card, score
from game.engine.enums import Action
from game.engine.money import dollars
from game.i18n import tr
from game.modes.hustle.moves import hustle_in
from game.modes.hustle.preview import Preview, Prospect, draw_values
from game.session.session import Session
from game.text.terms import action_name, total_name
from game.text.wording import capitalise
from game.ui.draw import text
from game.ui.draw.art import cards, shapes, svg
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import IVORY
from game.ui.draw.viewport import Viewport, cached
from game.ui.runs.cuff import VELVET
from game.ui.runs.notices import FAILURE_COLOUR
from game.ui.table.action_bar import KEYS
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Pressable, side_by_side

REVEAL_KEY, SWAP_KEY = "r", "w"
_TOKEN_ZOOM = 0.78


@dataclass(eq=False, kw_only=True)
class ChoiceButton(Pressable):
    """Its focus is a ring, as on any play."""

    expected: int | None  # By the house, in cents.
    detail: str = ""
    hand: tuple[Card, ...] = ()
    colours: tuple[str, str] | None = None  # In place of the theme's.

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        theme, viewport, rect = canvas.theme, canvas.viewport, self.rect.move(0, 2 * pressed)
        width, height = round(rect.w), round(rect.h)
        canvas.plaque(rect, "off" if self.barred else "panel")
        if self.colours and not self.barred:
            canvas.put(_tint(viewport, width, height, self.colours), rect.center)
        canvas.put(shapes.ring(viewport, width + 8, height + 8), rect.center, alpha=focus)

        x, right, ink = rect.x + 14, rect.right - 14, theme.muted if self.barred else IVORY
        for card in self.hand:
            canvas.put(
                cards.moving(cards.token(viewport, card), _TOKEN_ZOOM, 0, 1), (x, rect.centery), "left"
            )
            x += 32
        if self.key_label and not self.barred:
            right = canvas.key_cap(self.key_label, (right, rect.centery), ink).x - 12
        if self.expected is not None:
            amount, colour = dollars(self.expected, signed=True), theme.of_gain(self.expected)
            canvas.text(amount, (right, rect.y + 19), text.serif(23), colour, "right", 110)
            canvas.text(tr("House expects"), (right, rect.y + 39), text.sans(15), ink, "right", 110)
            right -= 112
        detail = capitalise(self.barred) if self.barred else self.detail
        y = rect.y + 19 if detail else rect.centery
        canvas.text(self.label, (x + 8, y), text.serif(23), ink, width=right - x - 8)
        canvas.text(detail, (x + 8, rect.y + 39), text.bold(15), ink, width=right - x - 8)


def places(row: FRect) -> list[FRect]:
    """Deal takes the first, as do Reveal and Stand, so that a click too many is never on Swap or Hit."""
    return side_by_side(row, [1, 1])


def at_the_hole(game: Session, seen: Preview, row: FRect, swap: Callable[[], object]) -> list[Widget]:
    hustle, up = hustle_in(game.mode), game.view.dealer.cards[0]
    assert hustle.hole
    left, right = places(row)
    barred = hustle.why_not_swap(game.view) and tr("No swaps")
    return [
        ChoiceButton(
            "reveal",
            left,
            partial(game.act, Action.REVEAL, wait=False),
            label=tr("Reveal"),
            key=REVEAL_KEY,
            expected=seen.reveal.house,
            detail=_total(game, seen.reveal, (up, hustle.hole)),
            hand=(up, hustle.hole),
        ),
        ChoiceButton(
            "swap",
            right,
            swap,
            label=tr("Swap"),
            key=SWAP_KEY,
            barred=barred,
            expected=None if barred or seen.callers else seen.swap.house,
            detail=tr("You would be caught")
            if seen.callers
            else _total(game, seen.swap, (up, hustle.sleeve)),
            hand=(up, hustle.sleeve),
            colours=(FAILURE_COLOUR, "#450a14") if seen.callers else VELVET[1:],
        ),
    ]


def draws(game: Session, row: FRect) -> list[Widget]:
    view = game.view
    values = draw_values(view, hustle_in(game.mode).next_card)
    return [
        ChoiceButton(
            action.value,
            rect,
            partial(game.act, action, wait=False),
            label=action_name(action),
            key=KEYS[action],
            barred=None if action in view.legal else view.barred.get(action, tr("you must draw")),
            expected=round(values[action]) if action in values else None,
        )
        for action, rect in zip((Action.STAND, Action.HIT), places(row), strict=True)
    ]


def _total(game: Session, prospect: Prospect, hand: tuple[Card, ...]) -> str:
    """Say what the hand makes, and what comes of a draw that is both forced and on show."""
    next_card = hustle_in(game.mode).next_card
    if next_card and game.view.rules.dealer_must_draw(prospect.total, prospect.soft):
        after, _ = score([*hand, next_card])
        if after > 21:
            return tr("{total}, then bust", total=prospect.total)
        return tr("{total}, then {after}", total=prospect.total, after=after)
    total = total_name(prospect.total, prospect.soft) if prospect.total < 21 else prospect.total
    return tr("Makes {total}", total=total)


@cached
def _tint(viewport: Viewport, width: int, height: int, colours: tuple[str, str]) -> Surface:
    shape = svg.polygon(svg.cut_corners(3, 3, width - 6, height - 6, height * 0.2 - 1))
    return svg.paint(viewport, width, height, svg.gradient("fill", *colours), svg.path(shape, "url(#fill)"))
