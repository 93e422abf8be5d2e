"""Work that must stay off the frame."""

import sys
import threading
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

T = TypeVar("T")

# A frame gives up the interpreter many times, and by default waits 5 ms each time to get it back.
_SWITCH_SECONDS = 0.0005


class Job(Generic[T]):
    """Runs once, on the worker or on the first thread that needs its result."""

    _value: T

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._running = threading.Lock()
        self.done = False
        self.wanted = True
        self.error: Exception | None = None
        self.reported = False

    def run(self) -> None:
        with self._running:
            if not self.done:
                try:
                    self._value = self._work()
                except Exception as error:
                    self.error = error
                self.done = True

    def result(self) -> T:
        self.run()
        if self.error:
            self.reported = True
            raise self.error
        return self._value


class Worker:
    """Runs jobs in order on a thread of its own. Without `background` it has no thread."""

    def __init__(self, name: str, background: bool) -> None:
        self._name = name
        self._background = background
        self._queue: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._last: Job[Any] | None = None
        self._failed: deque[Job[Any]] = deque()

    @property
    def busy(self) -> bool:
        return self._last is not None and self._last.wanted and not self._last.done

    def prepare(self, work: Callable[[], T]) -> Job[T]:
        """Work ahead, once started. Without a thread, the work is left until its result is asked for."""
        job = Job(work)
        if self._background:
            self._last = job
            self._queue.put(job)
        return job

    def start(self) -> None:
        if self._background and self._last and self._thread is None:
            sys.setswitchinterval(_SWITCH_SECONDS)
            self._thread = threading.Thread(target=self._serve, name=self._name, daemon=True)
            self._thread.start()

    def do(self, work: Callable[[], object]) -> None:
        """Without a thread, the work is done at once."""
        if self._background:
            self.prepare(work)
            self.start()
        else:
            work()

    def wait(self) -> None:
        self.start()
        if self._thread:
            reached = threading.Event()
            self._queue.put(Job(reached.set))
            reached.wait()

    def check(self) -> None:
        """Raise on this thread any error that a job met on the worker's."""
        while self._failed:
            job = self._failed.popleft()
            if not job.reported:
                job.result()

    def stop(self) -> None:
        """Let the thread end after the jobs that it has. Any later work is done on the caller's thread."""
        self._queue.put(None)
        self._background, self._thread = False, None

    def _serve(self) -> None:
        while job := self._queue.get():
            if job.wanted:
                job.run()
                if job.error:
                    self._failed.append(job)
