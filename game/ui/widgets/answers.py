"""Answers that are worked out off the frame, for a question that keeps changing."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.ui.app import App
from game.workers import Progress

_Question = TypeVar("_Question", bound=Hashable)
_Answer = TypeVar("_Answer")


class Answers(Generic[_Question, _Answer]):
    """Works only on the latest question, once that has stood for `delay` seconds. Call `update` each step."""

    def __init__(
        self, app: App, ask: Callable[[_Question, Progress], Future[_Answer]], delay: float = 0.0
    ) -> None:
        self._app, self._ask, self._delay = app, ask, delay
        self._known: dict[_Question, _Answer] = {}
        self._question: _Question | None = None
        self._starts_at = 0.0
        self._job: Future[_Answer] | None = None
        self._progress = Progress()

    def get(self, question: _Question) -> _Answer | None:
        """Give this very question's answer, or None until it has been worked out."""
        if question != self._question:
            self.drop()
            if question not in self._known:
                self._question, self._starts_at = question, self._app.time + self._delay
        return self._known.get(question)

    def knows(self, question: _Question) -> bool:
        return question in self._known

    def update(self) -> bool:
        """Say whether an answer has just come."""
        if self._question is None or self._app.time < self._starts_at:
            return False
        self._job = self._job or self._ask(self._question, self._progress)
        if not self._job.done():
            return False
        self._known[self._question] = self._job.result()
        self._app.dirty = True
        self.drop()
        return True

    def drop(self) -> None:
        """Stop any work that is under way."""
        if self._job:
            self._job.cancel()
            self._progress.cancelled = True
        self._question, self._job, self._progress = None, None, Progress()
