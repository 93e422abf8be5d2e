"""The prompt and the buttons at the foot of the table."""

from collections.abc import Iterable, Iterator
from functools import partial

from pygame import FRect

from game.engine.enums import Action, Phase
from game.engine.money import dollars
from game.engine.view import View
from game.i18n import tr, tr_context
from game.session.session import Session
from game.text.terms import action_name
from game.ui.draw import text
from game.ui.draw.art import furniture, shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import clamp
from game.ui.draw.theme import INK
from game.ui.felt.layout import Layout
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side

KEYS = {
    Action.HIT: "h",
    Action.STAND: "s",
    Action.DOUBLE: "d",
    Action.SPLIT: "p",
    Action.SURRENDER: "r",
    Action.INSURE: "y",
    Action.DECLINE: "n",
}
_WIDTHS = {Action.HIT: 0.78, Action.STAND: 0.88, Action.SURRENDER: 1.13}


class PlayButton(Button):
    """Gold on a play means the coach's advice and nothing else, so its focus is a ring."""

    advised = False

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        super().paint(canvas, self.advised, pressed)
        ring = shapes.ring(canvas.viewport, round(self.rect.w) + 8, round(self.rect.h) + 8)
        canvas.put(ring, self.rect.move(0, 2 * pressed).center, alpha=focus)


class ActionBar:
    """The buttons on show. While a card of one's own is on its way they stay, rather than blink."""

    def __init__(self) -> None:
        self.buttons: list[Widget] = []
        self.view: View | None = None  # The view that they were built for.

    def show(self, buttons: Iterable[Widget], view: View) -> None:
        self.buttons, self.view = list(buttons), view

    def clear_if_stale(self, view: View) -> None:
        if self.view is None or _choice(view) != _choice(self.view):
            self.buttons, self.view = [], None

    def paint(self, canvas: Canvas, layout: Layout, prompt: str) -> None:
        if self.buttons:
            paint_prompt(canvas, layout, prompt)
        else:
            paint_waiting(canvas, layout, prompt)


def _choice(view: View) -> tuple[object, ...]:
    """Make a key that stays equal while the same person has the same kind of choice."""
    return view.round, view.phase, view.turn, view.dealer.total >= 21 or view.settling


def button_row(layout: Layout) -> FRect:
    bar = layout.action_bar
    return FRect(bar.x + 30, bar.y + 35, bar.w - 60, 53)


def places(row: FRect, count: int) -> list[FRect]:
    """Place some wide buttons in the middle of the row."""
    return side_by_side(_narrowed(row, 40 + 300 * count), [1] * count)


def play_places(row: FRect, actions: list[Action]) -> list[FRect]:
    widths = [_WIDTHS.get(action, 1) if len(actions) > 4 else 1 for action in actions]
    return side_by_side(_narrowed(row, 236 * len(actions)), widths, 10)


def deal_button(game: Session, row: FRect) -> Widget:
    deal = partial(game.deal, wait=False)
    return Button("deal", places(row, 1)[0], deal, label=tr_context("button", "Deal"), key="space")


def play_buttons(game: Session, view: View, row: FRect, advised: Action | None) -> Iterator[Widget]:
    """Build a button for each play that the table offers, whether or not it is open now."""
    actions = [action for action in KEYS if action in view.legal or action in view.barred]
    rects = play_places(row, actions)
    labels = {action: action_name(action) for action in actions}
    if view.offers_even_money:
        labels |= {Action.INSURE: tr("Even money"), Action.DECLINE: tr("Play it out")}
    for action, rect in zip(actions, rects, strict=True):
        play, label = partial(game.act, action, wait=False), labels[action]
        button = PlayButton(action.value, rect, play, label=label, key=KEYS[action], finish="accent", size=24)
        button.barred, button.advised = view.barred.get(action), action is advised
        if stake := _extra_stake(view, action):
            button.detail = tr("{amount} more", amount=dollars(stake))
        yield button


def _extra_stake(view: View, action: Action) -> int:
    if view.turn is None or view.offers_even_money:
        return 0
    seat = view.seats[view.turn]
    if action is Action.INSURE:
        return seat.insurance_price
    return seat.hands[view.hand].stake if action in (Action.DOUBLE, Action.SPLIT) else 0


def first_focus(view: View) -> str:
    """Choose the id of the button that starts with the focus. Empty means the first."""
    if view.phase is Phase.INSURANCE:
        return Action.DECLINE.value
    if Action.STAND in view.legal and view.hides_totals:
        return Action.STAND.value  # A ring that moved with the total would tell it.
    if Action.STAND in view.legal and view.decider is not None:
        # A stray Enter should not bust a made hand. A soft 17 is not one, and the ring would pass for advice.
        hand = view.hand_of(view.decider, view.hand)
        return Action.STAND.value if hand.total >= (18 if hand.soft else 17) else ""
    return "" if view.in_round else "deal"


def paint_prompt(canvas: Canvas, layout: Layout, prompt: str) -> None:
    """Paint the bar with one line, above its buttons."""
    bar = _paint_bar(canvas, layout)
    canvas.text(prompt, (bar.centerx, bar.y + 19), text.book(19), canvas.theme.gold, "centre", bar.w - 80)


def paint_waiting(canvas: Canvas, layout: Layout, status: str) -> None:
    """Paint the bar with no buttons, saying what is going on."""
    bar, theme = _paint_bar(canvas, layout), canvas.theme
    canvas.text(status, (bar.centerx, bar.y + 36), text.serif(26), theme.gold, "centre", bar.w - 80)
    how_to_skip = tr("Click or press Enter to skip ahead")
    canvas.text(how_to_skip, (bar.centerx, bar.y + 68), text.sans(16), theme.muted, "centre")


def paint_remark(canvas: Canvas, layout: Layout, view: View, seat: int, remark: str) -> None:
    """Paint the bar with a bubble on it, whose tail points to the seat that speaks."""
    bar, speaker, style = _paint_bar(canvas, layout), layout.seats[seat].plate, text.sans(18)
    words = tr("{name}: “{words}”", name=view.seats[seat].shown_name, words=remark)
    rect = FRect(0, bar.y + 18, 560, 66)
    rect.centerx = clamp(speaker.centerx, bar.x + 310, bar.right - 310)
    foot = clamp(speaker.centerx, rect.x + 36, rect.right - 36)
    lean = round(clamp((speaker.centerx - foot) / 4, -24, 24))
    canvas.plaque(rect, "paper")
    canvas.put(shapes.tail(canvas.viewport, lean), (foot, rect.y - 9))
    canvas.level_paragraph(words, rect.center, rect.w - 40, style, INK, "centre")


def _narrowed(row: FRect, width: float) -> FRect:
    return row.inflate(min(0, width - row.w), 0)


def _paint_bar(canvas: Canvas, layout: Layout) -> FRect:
    bar = layout.action_bar
    canvas.put(furniture.action_bar(canvas.viewport, *bar.size), bar.center)
    return bar
