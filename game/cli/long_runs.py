"""What the subcommands that simulate have in common: their numbers, processes, seed and progress bar."""

import os
import re
import secrets
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from typing import Protocol, TypeVar

from tqdm import tqdm

from game.console.parsing import cite, read_number, read_seed
from game.engine.errors import Refused
from game.engine.numerals import plain_numerals
from game.i18n import tr
from game.strategy.parallel import WorkerLost

MAX_ROUNDS = 10**10
MAX_JOBS = 61  # The most processes that Windows can wait on.
_SHARE = re.compile(r"(\d{1,9}\.?\d{0,20}|\.\d{1,20})\s*(%?)")
_BAR = "{percentage:3.0f}% {bar:24} {remaining}{postfix}"


class Outcome(Protocol):
    @property
    def cleared(self) -> bool: ...


AnyOutcome = TypeVar("AnyOutcome", bound=Outcome)


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int, str], None]]:
    """Give a way to show how much is done, with a note, on a bar that only a terminal gets."""
    at_terminal = sys.stderr is not None and sys.stderr.isatty()
    with tqdm(total=total, bar_format=_BAR, leave=False, disable=not at_terminal) as bar:

        def show(done: int, note: str) -> None:
            bar.set_postfix_str(note, refresh=False)
            bar.update(done - bar.n)

        try:
            yield show
        except WorkerLost:
            raise Refused(tr("a process of the simulation was ended from outside")) from None


def play_runs(
    played: Generator[AnyOutcome, None, None],
    wanted: int,
    note: Callable[[int, int], str],
    report: Callable[[list[AnyOutcome]], None],
) -> None:
    """Play nights or hustles under the bar, whose `note` is of those played and those cleared."""
    outcomes, cleared = [], 0
    try:
        with progress_bar(wanted) as show, closing(played):
            for outcome in islice(played, wanted):
                outcomes.append(outcome)
                cleared += outcome.cleared
                show(len(outcomes), note(len(outcomes), cleared))
    finally:
        # Whatever stopped it, the runs played so far are a result.
        if outcomes:
            report(outcomes)


def rounds_line(rounds: int, wanted: int) -> str:
    if rounds == wanted:
        return tr("Rounds: {rounds:,}", rounds=rounds)
    return tr("Rounds: stopped after {rounds:,} of {wanted:,}", rounds=rounds, wanted=wanted)


def given(option: str | None, default: str) -> str:
    return default if option is None else option


def read_jobs(text: str | None) -> int:
    # The cores that this process may use, where the system says.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MAX_JOBS) if text is None else read_up_to("--jobs", text, MAX_JOBS)


def seed_or_new(text: str | None) -> int:
    return secrets.randbelow(10**9) if text is None else read_seed(text)


def read_share(text: str) -> float | None:
    """Read a share from 0 to 1, written as `0.15` or `15%`, or give None if the text is not one."""
    match = _SHARE.fullmatch(plain_numerals(text).strip())
    if match and (share := float(match[1]) / (100 if match[2] else 1)) <= 1:
        return share
    return None


def read_up_to(name: str, text: str, most: int) -> int:
    number = read_number(text) or 0
    if 1 <= number <= most:
        return number
    text = cite(text)
    raise Refused(
        tr("{name} must be a whole number from 1 to {most:,}, not {text}", name=name, most=most, text=text)
    )
