"""One run of a drill: the questions in turn, the combo and the score."""

from collections import deque
from collections.abc import Sequence

from msgspec import Struct

from game.engine.enums import Action
from game.engine.errors import Refused, action_verb
from game.i18n import listing, tr
from game.modes.drills.plan import SECONDS, DrillPlan
from game.modes.drills.questions import Given, PlayQuestion, Question, are_alike
from game.modes.drills.sittings import Sitting

POINTS = 10  # For a right answer, times the combo.
_BEFORE_IT_RETURNS = 2  # Other questions between a miss and its second chance.


class Answer(Struct, frozen=True):
    question: Question
    given: Given
    is_right: bool
    seconds: float


class Drill:
    """It reads no clock: whoever shows it says how much time has passed."""

    def __init__(
        self, plan: DrillPlan, questions: Sequence[Question], best_before: float | None = None
    ) -> None:
        self.plan = plan
        self.best_before = best_before
        self.answers: list[Answer] = []
        self.combo = self.longest_combo = self.points = 0
        self.elapsed = 0.0
        self.stopped = False
        self._thinking = 0.0
        self._supply = deque(questions)
        self._coming: deque[Question] = deque()
        for _ in range(_BEFORE_IT_RETURNS + 1):
            self._line_up_another()

    @property
    def is_over(self) -> bool:
        if self.plan.length is None:
            return self.stopped or self.elapsed >= SECONDS
        return self.stopped or len(self.answers) >= self.plan.length

    @property
    def question(self) -> Question | None:
        return None if self.is_over else self._coming[0]

    @property
    def right(self) -> int:
        return sum(answer.is_right for answer in self.answers)

    @property
    def misses(self) -> list[Answer]:
        """The first wrong answer to each question."""
        wrong = [answer for answer in self.answers if not answer.is_right]
        questions = [answer.question for answer in wrong]
        return [answer for place, answer in enumerate(wrong) if questions.index(answer.question) == place]

    @property
    def score(self) -> float | None:
        """What a personal best is: seconds for a countdown, points against the clock, else right answers.

        None until the end, and for a drill that was stopped, was all wrong or had a chosen seed.
        """
        if not self.is_over or self.stopped or not self.right or self.plan.seed is not None:
            return None
        if self.plan.is_countdown:
            return round(self.elapsed, 1)
        return self.points if self.plan.timed else self.right

    @property
    def is_best(self) -> bool:
        if self.score is None or self.best_before is None:
            return self.score is not None
        return self.score < self.best_before if self.plan.is_countdown else self.score > self.best_before

    @property
    def sitting(self) -> Sitting | None:
        """What is kept of it once it has been played to the end."""
        if not self.is_over or self.stopped:
            return None
        plan, seconds = self.plan, sum(answer.seconds for answer in self.answers)
        system = plan.system.key if plan.needs_a_count else ""
        return Sitting(plan.skill, system, len(self.answers), self.right, seconds, plan.level)

    def pass_time(self, seconds: float) -> None:
        """Run the clock. A race against it starts with the first answer."""
        if not self.is_over:
            self._thinking += seconds
            if self.answers or self.plan.length:
                self.elapsed += seconds

    def require_question(self) -> Question:
        if self.question is None:
            raise Refused(tr("the drill is over; start another with drill"))
        return self.question

    def answer(self, given: Given) -> Answer:
        question = self.require_question()
        answer = Answer(question, given, _judge(question, given), self._thinking)
        self.answers.append(answer)
        self._thinking = 0.0
        self.combo = self.combo + 1 if answer.is_right else 0
        self.longest_combo = max(self.longest_combo, self.combo)
        self.points += POINTS * self.combo
        self._coming.popleft()
        if answer.is_right or self.plan.runs_through_a_shoe or are_alike(question, self._coming[-1]):
            self._line_up_another()
        else:
            self._coming.append(question)
        return answer

    def stop(self) -> None:
        self.stopped = self.stopped or not self.is_over

    def _line_up_another(self) -> None:
        """Go round the questions. One that would be asked twice running waits for a later turn."""
        last = self._coming[-1] if self._coming else None
        others = (each for each in self._supply if last is None or not are_alike(each, last))
        question = next(others, self._supply[0])
        self._supply.remove(question)
        self._supply.append(question)
        self._coming.append(question)


def _judge(question: Question, given: Given) -> bool:
    """A play that the hand does not have is refused, and so is not counted."""
    if not isinstance(question, PlayQuestion):
        return given == question.right
    if not isinstance(given, Action) or given not in question.view.legal:
        play = action_verb(given) if isinstance(given, Action) else given
        plays = listing(question.view.legal)
        raise Refused(tr("this hand cannot {play}; choose {plays}", play=play, plays=plays))
    return question.accepts(given)
