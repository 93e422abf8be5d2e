"""Runs a kind's trials and collects the faults."""

import traceback
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

# Each batch starts afresh from its own seed, so that a fault late in a long run is quick to repeat.
BATCH = 500


@dataclass(frozen=True)
class Fault:
    seed: int
    trial: int  # Counted from 1, within that seed's batch.
    inputs: tuple[str, ...]  # The last few, ending with the one that failed.
    error: Exception

    @property
    def place(self) -> str:
        """The same for all faults of one kind."""
        frame = traceback.extract_tb(self.error.__traceback__)[-1]
        return f"{type(self.error).__name__} at {Path(frame.filename).name}:{frame.lineno}"


def fuzz(kind: str, count: int, seed: int = 0) -> Iterator[Fault]:
    while count > 0:
        size = min(count, BATCH)
        fault = _run_batch(kind, size, seed)
        if fault is not None:
            yield fault
        count -= size if fault is None else fault.trial
        seed += 1


def _run_batch(kind: str, size: int, seed: int) -> Fault | None:
    module = import_module(f"tools.fuzz.{kind}")
    inputs: deque[str] = deque(maxlen=5)
    with TemporaryDirectory() as folder, closing(module.trials(Path(folder), Random(seed))) as trials:
        trial = 1
        try:
            described = next(trials)
            for trial in range(1, size + 1):  # noqa: B007
                inputs.append(described)
                described = next(trials)
        except Exception as error:
            return Fault(seed, trial, tuple(inputs), error)
    return None
