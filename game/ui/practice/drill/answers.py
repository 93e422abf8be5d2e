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
from game.modes.drills.questions import BetQuestion, Given, PlayQuestion, Question
from game.strategy.bankroll.bets import LEAVE, WATCH
from game.text.drills import answer_name, request, shuffle_note
from game.text.wording import sentences
from game.ui.draw import text
from game.ui.draw.art import furniture, shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import INK
from game.ui.felt.layout import Layout
from game.ui.practice.drill.entry import spelling
from game.ui.table import action_bar
from game.ui.table.action_bar import KEYS, PlayButton
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Pressable, side_by_side

_NUMBER_WIDTH, _BET_WIDTH = 62, 190
_WIDEST_BAR = 1540


class PlayAnswer(PlayButton):
    sound = ""  # The verdict is its sound.


class NumberAnswer(Pressable):
    """As with a play, gold marks the right answer, and the focus is a ring."""

    sound = ""
    advised = False
    in_reach = True  # Whether it begins with what has been typed so far.

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        rect = self.rect.move(0, 2 * pressed)
        canvas.plaque(rect, "gold" if self.advised else "accent" if self.in_reach else "panel")
        label, ink = rect.inflate(-8, 0), INK if self.advised else None
        if self.key_label:
            label.w -= canvas.key_cap(self.key_label, (rect.right - 10, rect.centery), ink).w + 8
        canvas.text(self.label, label.center, text.serif(24), ink, "centre", label.w)
        ring = shapes.ring(canvas.viewport, round(rect.w) + 6, round(rect.h) + 6)
        canvas.put(ring, rect.center, alpha=focus)


def buttons(
    layout: Layout, question: Question, give: Callable[[Given], None], *, reveal: bool, typed: str
) -> list[Widget]:
    row = action_bar.button_row(layout)
    if isinstance(question, PlayQuestion):
        return _plays(row, question, give, reveal)
    widgets: list[Widget] = []
    choices, is_bet = question.choices, isinstance(question, BetQuestion)
    weights = [1.5 if choice == LEAVE else 1 for choice in choices]
    row = row.inflate(_bar(layout, question).w - layout.action_bar.w, 0)
    for choice, rect in zip(choices, side_by_side(row, weights, 8 if is_bet else 6), strict=True):
        keys = spelling(choice)
        button = NumberAnswer(keys, rect, partial(give, choice), label=answer_name(choice))
        button.key = "l" if choice == LEAVE else None
        button.advised = reveal and choice == question.right
        button.in_reach = keys.startswith(typed) and keys.startswith("-") == typed.startswith("-")
        widgets.append(button)
    return widgets


def prompt(drill: Drill, question: Question, *, missed: bool, flashing: bool, typed: str) -> str:
    if typed.lstrip("-"):
        return tr("{typed}_   Type on, or press Enter", typed=typed.replace("-", "−"))
    if missed:
        return tr("Give the right answer, or press Space, to go on")
    if flashing and drill.plan.is_countdown:
        return tr("Count the deck down as fast as you can")
    if flashing:
        return shuffle_note(question) or tr("Keep the count…")
    if drill.plan.length is None and not drill.answers:
        return sentences(request(question), tr("The clock starts with your first answer"))
    if isinstance(question, PlayQuestion):
        return request(question)
    if isinstance(question, BetQuestion):
        return sentences(request(question), _how_to_type(question))
    return sentences(request(question), tr("Type it, with − first if it is below zero"))


def paint_bar(canvas: Canvas, layout: Layout, question: Question, words: str) -> None:
    bar = _bar(layout, question)
    canvas.put(furniture.action_bar(canvas.viewport, *bar.size), bar.center)
    canvas.text(words, (bar.centerx, bar.y + 19), text.book(19), canvas.theme.gold, "centre", bar.w - 80)


def _bar(layout: Layout, question: Question) -> FRect:
    bar = layout.action_bar
    if isinstance(question, PlayQuestion):
        return bar
    wanted = 60 + len(question.choices) * (_BET_WIDTH if isinstance(question, BetQuestion) else _NUMBER_WIDTH)
    return bar.inflate(max(0, min(wanted, _WIDEST_BAR) - bar.w), 0)


def _how_to_type(question: BetQuestion) -> str:
    """Give an example of each bet that is not typed as a plain amount."""
    several = [spelling(bet).replace("x", "×") for bet in question.plan.spread.values() if bet.hands > 1]
    how = tr("Click it, or type it like {bet}.", bet=several[0]) if several else tr("Click it, or type it.")
    return sentences(how, tr("0 sits out.")) if WATCH in question.choices else how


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
