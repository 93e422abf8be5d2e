"""Numbered pieces of work, shared among processes and given back in order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import count, islice
from typing import TypeVar

T = TypeVar("T")


def in_order(work: Callable[[int], T], jobs: int) -> Generator[T, None, None]:
    """Yield `work(0)`, `work(1)` and so on, until closed."""
    return _in_parallel(work, jobs) if jobs > 1 else (work(number) for number in count())


def _in_parallel(work: Callable[[int], T], jobs: int) -> Generator[T, None, None]:
    """Every system can spawn, so all of them do."""
    bystanders = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_start_worker)
    try:
        futures = (pool.submit(work, number) for number in count())
        with _ctrl_c_held():
            pending = deque(islice(futures, 2 * jobs))
        while True:
            yield pending.popleft().result()
            pending.append(next(futures))
    finally:
        with _ctrl_c_held():
            # Left to itself, the pool would first finish work that nobody is waiting for.
            for worker in set(multiprocessing.active_children()) - bystanders:
                worker.terminate()
            pool.shutdown()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put off Ctrl-C until the block ends. Workers that start inside it never hear it."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    # Ctrl-C goes to every process of the terminal, and it is for the parent to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Exit when the parent does, since one that is killed cannot dismiss its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
