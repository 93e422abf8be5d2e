"""Executors for the work that must stay off the frame."""

import sys
from collections.abc import Callable
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
U = TypeVar("U")

# A frame gives up the interpreter many times, and by default waits 5 ms each time to get it back.
_SWITCH_SECONDS = 0.0005


@dataclass
class Progress:
    """How far a long job has got. The job writes it, and the screen reads it."""

    done: int = 0
    total: int = 0
    cancelled: bool = False  # Set by whoever has stopped waiting for the job.

    @property
    def share(self) -> float:
        return self.done / (self.total or 1)

    def report(self, done: int, total: int) -> None:
        """Record how far the job has got, or end it with `CancelledError` if it is not wanted."""
        if self.cancelled:
            raise CancelledError
        self.done, self.total = done, total


class InlineExecutor(Executor):
    """Does each job at once, for programs that have no frame to keep."""

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        try:
            future.set_result(work(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


def make_worker(name: str, background: bool) -> Executor:
    """An executor that does its jobs in order: on a thread of its own if `background`, else at once."""
    if not background:
        return InlineExecutor()
    sys.setswitchinterval(_SWITCH_SECONDS)
    return ThreadPoolExecutor(1, name)


def mapped(future: Future[T], change: Callable[[T], U]) -> Future[U]:
    """A future of another's result once changed. Cancelling it leaves the other alone."""
    result: Future[U] = Future()

    def finish(done: Future[T]) -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(change(done.result()))
            except Exception as error:
                result.set_exception(error)

    future.add_done_callback(finish)
    return result
