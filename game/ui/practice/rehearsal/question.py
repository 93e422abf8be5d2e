"""A rehearsal's question, which takes the action bar while a settled round's cards are still on show."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine.errors import Refused
from game.i18n import tr
from game.modes.rehearsal.estimates import HALF_DECK
from game.modes.rehearsal.moves import Answer, SkipQuestions
from game.modes.rehearsal.sheet import MOST_SAID, Question
from game.session.session import Session
from game.text.rehearsal import figure, question_name
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.motion import clamp
from game.ui.input.devices import Key
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side
from game.ui.widgets.choosers import Adjustable

_MOST_DECKS = 9


@dataclass(eq=False)
class _AnswerDial(Adjustable):
    """The number being given. Enter checks it."""

    shown: str
    turn: Callable[[int], object]
    check: Callable[[], object]

    def nudge(self, steps: int) -> None:
        self.turn(steps)

    def activate(self) -> None:
        self.check()

    def click(self, at: Point) -> None:
        self.nudge(-1 if at[0] < self.control.centerx else 1)

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        self.paint_label(canvas, focus)
        self.paint_arrows(canvas, focus)
        canvas.text(self.shown, self.control.center, text.serif(30), canvas.theme.gold, "centre")


class AnswerBar:
    def __init__(self, game: Session) -> None:
        self._game = game
        self._typed = ""
        self._is_dialled = False  # If so, a digit starts a new number.
        self.last_told: dict[Question, float] = {}  # Where the dial starts, to save a mouse some clicks.

    def clear(self) -> None:
        self._typed, self._is_dialled = "", False

    def widgets(self, question: Question, row: FRect) -> list[Widget]:
        less, dial, more, check, skip = side_by_side(row, [60, 330, 60, 176, 120], 7)
        turn, answer = partial(self._turn, question), partial(self._check, question)
        leap, shown_leap = (2, "1") if question is Question.DECKS else (5, "5")
        return [
            _AnswerDial("answer", dial, self._shown(question), turn, answer, label=question_name(question)),
            Button("much-less", less, partial(turn, -leap), label=f"−{shown_leap}", size=20),
            Button("much-more", more, partial(turn, leap), label=f"+{shown_leap}", size=20),
            Button("check", check, answer, label=tr("Check"), key="space", finish="accent"),
            Button("skip", skip, partial(self._game.make, SkipQuestions()), label=tr("Skip"), key="n"),
        ]

    def on_key(self, question: Question, key: Key) -> bool:
        name, typed = key.name, "" if self._is_dialled else self._typed
        if name == "backspace":
            typed = self._typed[:-1]
        elif question is Question.DECKS and name in (".", ","):
            typed = f"{typed[:1] or 0}."
        elif question is Question.DECKS and name.isdecimal():
            # No shoe has ten decks, so a second digit is a tenth.
            typed = f"{typed[0]}.{typed[2:3]}{name}" if typed else name
        elif name.isdecimal():
            typed += name * (len(typed.lstrip("-")) < len(str(MOST_SAID)))
        elif name in ("-", "+") and question is not Question.DECKS:
            typed = "-" * (name == "-") + typed.lstrip("-")
        else:
            return False
        self._typed, self._is_dialled = typed, False
        return True

    @property
    def _said(self) -> float | None:
        return float(self._typed) if self._typed.strip("-") else None

    def _shown(self, question: Question) -> str:
        if self._said is None:
            return "−" * len(self._typed) + "?"
        return self._typed if question is Question.DECKS else figure(question, self._said)

    def _turn(self, question: Question, steps: int) -> None:
        is_decks = question is Question.DECKS
        step, least, most = (HALF_DECK, HALF_DECK, _MOST_DECKS) if is_decks else (1, -MOST_SAID, MOST_SAID)
        said = self._said
        if said is None:
            said = self.last_told.get(question, 0)
            steps *= abs(steps) > 1  # The first nudge only shows where the dial starts.
        self._typed, self._is_dialled = f"{clamp((round(said / step) + steps) * step, least, most):g}", True

    def _check(self, question: Question) -> None:
        # A press that was meant to deal again must not go on record as an answer.
        if self._said is None:
            raise Refused(tr("give a number first, or skip the question"))
        self._game.make(Answer(question, self._said))
