"""Numbered pieces of work, shared among processes and given back in order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from itertools import count, cycle
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import TypeVar

T = TypeVar("T")


class WorkerLost(Exception):
    """A worker ended before it was dismissed."""


def in_order(work: Callable[[int], T], jobs: int) -> Generator[T, None, None]:
    """Yield `work(0)`, `work(1)` and so on, until closed."""
    return _in_parallel(work, jobs) if jobs > 1 else (work(number) for number in count())


def _in_parallel(work: Callable[[int], T], jobs: int) -> Generator[T, None, None]:
    """Each worker has a pipe of its own, since an executor cannot be stopped in mid-task without noise."""
    context = multiprocessing.get_context("spawn")  # Every system can spawn, so all of them do.
    pipes, workers = [], []
    try:
        with _ctrl_c_held():
            for first in range(jobs):
                ours, theirs = context.Pipe()
                worker = context.Process(target=_serve, args=(theirs, first, jobs), daemon=True)
                with theirs:
                    worker.start()
                pipes.append(ours)
                workers.append(worker)
        # Sending waits for the worker to be up, so all of them are started first.
        for pipe in pipes:
            pipe.send(work)
        for pipe in cycle(pipes):
            yield pipe.recv()
    except (EOFError, ConnectionError) as error:
        raise WorkerLost from error
    finally:
        with _ctrl_c_held():
            for worker, pipe in zip(workers, pipes, strict=True):
                worker.terminate()
                worker.join()
                pipe.close()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put off Ctrl-C until the block ends. Workers that start inside it never hear it."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # Started with the first worker, it would let Ctrl-C through.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection, first: int, step: int) -> None:
    """Do every `step`th piece of the work. A full pipe keeps this from running far ahead."""
    # Ctrl-C goes to every process of the terminal, and it is for the parent to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):  # The parent has gone.
        work = pipe.recv()
        for number in count(first, step):
            pipe.send(work(number))


def _end_with_parent() -> None:
    """Exit when the parent does, since one that is killed cannot dismiss its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
