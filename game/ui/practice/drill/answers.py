"""The bar at the foot of a drill, with a button for each answer."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.cards import VALUE
from game.engine.enums import Action
from game.engine.rules import DOUBLE_TOTALS
from game.engine.view import View
from game.i18n import tr
from game.modes.drills.drill import Drill
from game.modes.drills.questions import LARGEST_ANSWER, PlayQuestion, Question
from game.text.drills import answer_name, request
from game.text.wording import sentences
from game.ui.draw import text
from game.ui.draw.art import furniture, shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import INK
from game.ui.felt.layout import Layout
from game.ui.table import action_bar
from game.ui.table.action_bar import KEYS, PlayButton
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Pressable, side_by_side

NUMBERS = range(-LARGEST_ANSWER, LARGEST_ANSWER + 1)
_WIDER_FOR_NUMBERS = 400


class PlayAnswer(PlayButton):
    sound = ""  # The verdict is its sound.


class NumberAnswer(Pressable):
    """As with a play, gold marks the right answer, and the focus is a ring."""

    sound = ""
    advised = False
    in_reach = True  # Whether a digit would give it, with the sign typed so far.

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        rect = self.rect.move(0, 2 * pressed)
        canvas.plaque(rect, "gold" if self.advised else "accent" if self.in_reach else "panel")
        canvas.text(self.label, rect.center, text.serif(24), INK if self.advised else None, "centre")
        ring = shapes.ring(canvas.viewport, round(rect.w) + 6, round(rect.h) + 6)
        canvas.put(ring, rect.center, alpha=focus)


def buttons(
    layout: Layout, question: Question, give: Callable[[Action | int], None], *, reveal: bool, minus: bool
) -> list[Widget]:
    row = action_bar.button_row(layout)
    if isinstance(question, PlayQuestion):
        return _plays(row, question, give, reveal)
    widgets: list[Widget] = []
    rects = side_by_side(row.inflate(_WIDER_FOR_NUMBERS, 0), [1] * len(NUMBERS), 6)
    for number, rect in zip(NUMBERS, rects, strict=True):
        button = NumberAnswer(str(number), rect, partial(give, number), label=answer_name(number))
        button.advised, button.in_reach = reveal and number == question.right, (number < 0) == minus
        widgets.append(button)
    return widgets


def prompt(drill: Drill, question: Question, *, missed: bool, flashing: bool) -> str:
    if missed:
        return tr("Give the right answer, or press Space, to go on")
    if flashing:
        return (
            tr("Count the deck down as fast as you can") if drill.plan.is_countdown else tr("Keep the count…")
        )
    if drill.plan.length is None and not drill.answers:
        return sentences(request(question), tr("The clock starts with your first answer"))
    if isinstance(question, PlayQuestion):
        return request(question)
    return sentences(request(question), tr("Type a digit, with − first if it is below zero"))


def paint_bar(canvas: Canvas, layout: Layout, question: Question, words: str) -> None:
    bar = layout.action_bar.inflate(0 if isinstance(question, PlayQuestion) else _WIDER_FOR_NUMBERS, 0)
    canvas.put(furniture.action_bar(canvas.viewport, *bar.size), bar.center)
    canvas.text(words, (bar.centerx, bar.y + 19), text.book(19), canvas.theme.gold, "centre", bar.w - 80)


def _plays(row: FRect, question: PlayQuestion, give: Callable[[Action], None], reveal: bool) -> list[Widget]:
    """Every play of the table keeps its place from hand to hand, so that the mouse can learn them."""
    view = question.view
    actions = list(view.legal if Action.INSURE in view.legal else view.rules.plays)
    widgets: list[Widget] = []
    for action, rect in zip(actions, action_bar.play_places(row, actions), strict=True):
        label, play = answer_name(action), partial(give, action)
        button = PlayAnswer(action.value, rect, play, label=label, key=KEYS[action], finish="accent", size=24)
        button.barred = None if action in view.legal else _why_not(view, action)
        button.advised = reveal and action is question.right
        widgets.append(button)
    return widgets


def _why_not(view: View, action: Action) -> str:
    """A drill's hand is made up, so no engine has given the reason."""
    hand, rules = view.seats[0].hands[0], view.rules
    if len(hand.cards) != 2:
        return tr("first two cards only")
    if action is Action.SPLIT and len({VALUE[card] for card in hand.cards}) > 1:
        return tr("needs a pair")
    if action is Action.DOUBLE and not rules.may_double_on(hand.total, hand.soft):
        least, *_, most = DOUBLE_TOTALS[rules.double_on]
        return tr("hard {least} to {most} only", least=least, most=most)
    # All that is left is a past mistake, asked as it came up.
    return tr("it was not open then")
