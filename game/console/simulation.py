"""The `simulate` subcommand: its options, its progress bar and its result."""

import argparse
import json
import os
import re
import secrets
import sys
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing, suppress

from game.console.parsing import cite, read_seed
from game.console.reply import Json
from game.console.terminal import fit, say
from game.engine.errors import Refused
from game.engine.rules import Rules
from game.strategy.phrases import signed
from game.strategy.roster import BOTS
from game.strategy.simulator import Tally, simulate

MAX_ROUNDS = 10**10
MAX_JOBS = 61  # The most processes that Windows can wait on.

_COUNT = re.compile(r"\d{1,15}|\d{1,3}(?:[,_]\d{3}){1,4}")
_ERRORS_FOR_95_PERCENT = 1.96


def run(rules: Rules, options: argparse.Namespace) -> None:
    kind = options.bot.strip().lower().removeprefix("bot:")
    if kind not in BOTS:
        raise Refused(f"there is no bot {cite(options.bot)}; choose {', '.join(BOTS)}")
    rounds = _read_number("--rounds", options.rounds, MAX_ROUNDS)
    jobs = min(_cores(), MAX_JOBS) if options.jobs is None else _read_number("--jobs", options.jobs, MAX_JOBS)
    seed = secrets.randbelow(10**9) if options.seed is None else read_seed(options.seed)

    tally = Tally()
    try:
        with (
            closing(_ProgressBar(rounds)) as bar,
            closing(simulate(rules, kind, rounds, seed, jobs)) as tallies,
        ):
            for tally in tallies:
                bar.show(tally)
    except BrokenExecutor:
        raise Refused("a process of the simulation was ended from outside") from None
    finally:
        # Whatever stopped it, the rounds played so far are a result.
        if tally.rounds:
            for line in [_as_json(tally)] if options.json else _as_text(tally, rounds, rules, kind, seed):
                say(line)


def _read_number(option: str, text: str, most: int) -> int:
    number = int(text.replace(",", "")) if _COUNT.fullmatch(text.strip()) else 0
    if not 1 <= number <= most:
        raise Refused(f"{option} must be a whole number from 1 to {most:,}, not {cite(text)}")
    return number


def _cores() -> int:
    """Those that this process may use, where the system says."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _as_json(tally: Tally) -> Json:
    return Json(json.dumps({"rounds": tally.rounds, "edge": tally.edge, "stderr": tally.stderr}))


def _as_text(tally: Tally, wanted: int, rules: Rules, kind: str, seed: int) -> list[str]:
    played = (
        f"{tally.rounds:,}" if tally.rounds == wanted else f"stopped after {tally.rounds:,} of {wanted:,}"
    )
    lines = [
        f"{BOTS[kind].title} at the {rules.name} table, seed {seed}",
        f"Rounds: {played}",
        f"Edge: {signed(tally.edge, '.3%')} of the opening bets",
    ]
    if tally.rounds > 1:
        margin = _ERRORS_FOR_95_PERCENT * tally.stderr
        low, high = signed(tally.edge - margin, ".3%"), signed(tally.edge + margin, ".3%")
        lines.append(f"95% confidence interval: {low} to {high} (standard error {tally.stderr:.3%})")
    return lines


class _ProgressBar:
    """On standard error, and only at a terminal."""

    _WIDTH = 24
    _PAUSE = 0.1

    def __init__(self, rounds: int) -> None:
        self._rounds = rounds
        self._at_terminal = sys.stderr is not None and sys.stderr.isatty()
        self._due = 0.0
        self._length = 0

    def show(self, tally: Tally) -> None:
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + self._PAUSE
        filled = self._WIDTH * tally.rounds // self._rounds
        bar = "█" * filled + "░" * (self._WIDTH - filled)
        done = 100 * tally.rounds // self._rounds
        self._write(f"{bar} {done:3}%  {tally.rounds:,} rounds, edge {signed(tally.edge, '.2%')}")

    def close(self) -> None:
        self._write("")

    def _write(self, line: str) -> None:
        if self._at_terminal:
            self._length = max(self._length, len(line))
            with suppress(OSError):
                sys.stderr.write(f"\r{fit(line, sys.stderr).ljust(self._length)}\r")
                sys.stderr.flush()
