"""The `simulate` subcommand: its options, its progress bar and its result."""

import os
import re
import secrets
import sys
from concurrent.futures import BrokenExecutor
from contextlib import closing

from tqdm import tqdm

from game.cli.arguments import Options
from game.console.parsing import cite, read_bot, read_seed, read_table
from game.console.reply import Json
from game.console.terminal import say
from game.engine.errors import Refused
from game.i18n import tr, tr_plural
from game.strategy.simulator import Totals, simulate
from game.text.figures import signed
from game.text.rules import table_name
from game.text.terms import bot_title

MAX_ROUNDS = 10**10
MAX_JOBS = 61  # The most processes that Windows can wait on.

_COUNT = re.compile(r"\d{1,15}|\d{1,3}(?:[,_]\d{3}){1,4}")
_ERRORS_FOR_95_PERCENT = 1.96
_BAR = "{percentage:3.0f}% {bar:24} {remaining}{postfix}"


def run(options: Options) -> int:
    setup, kind = read_table(options.table, options.rule), read_bot(options.bot)
    rounds = _read_number("--rounds", options.rounds, MAX_ROUNDS)
    jobs = min(_cores(), MAX_JOBS) if options.jobs is None else _read_number("--jobs", options.jobs, MAX_JOBS)
    seed = secrets.randbelow(10**9) if options.seed is None else read_seed(options.seed)

    totals = Totals()
    at_terminal = sys.stderr is not None and sys.stderr.isatty()
    bar = tqdm(total=rounds, bar_format=_BAR, leave=False, disable=not at_terminal)
    try:
        with bar, closing(simulate(setup.rules, kind, rounds, seed, jobs)) as progress:
            for totals in progress:
                bar.set_postfix_str(_so_far(totals.rounds, signed(totals.edge, ".2%")), refresh=False)
                bar.update(totals.rounds - bar.n)
    except BrokenExecutor:
        raise Refused(tr("a process of the simulation was ended from outside")) from None
    finally:
        # Whatever stopped it, the rounds played so far are a result.
        if totals.rounds and options.json:
            say(Json.of({"rounds": totals.rounds, "edge": totals.edge, "stderr": totals.stderr}))
        elif totals.rounds:
            _report(totals, rounds, table_name(setup.table), bot_title(kind), seed)
    return 0


def _read_number(name: str, text: str, most: int) -> int:
    number = int(text.replace(",", "")) if _COUNT.fullmatch(text.strip()) else 0
    if 1 <= number <= most:
        return number
    text = cite(text)
    raise Refused(
        tr("{name} must be a whole number from 1 to {most:,}, not {text}", name=name, most=most, text=text)
    )


def _cores() -> int:
    """Count the cores that this process may use, where the system says."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _report(totals: Totals, wanted: int, table: str, bot: str, seed: int) -> None:
    say(tr("{bot} at the {table} table, seed {seed}", bot=bot, table=table, seed=seed))
    if totals.rounds == wanted:
        say(tr("Rounds: {rounds:,}", rounds=wanted))
    else:
        say(tr("Rounds: stopped after {rounds:,} of {wanted:,}", rounds=totals.rounds, wanted=wanted))
    say(tr("Edge: {edge} of the opening bets", edge=signed(totals.edge, ".3%")))
    if totals.rounds > 1:
        margin = _ERRORS_FOR_95_PERCENT * totals.stderr
        interval = tr(
            "95% confidence interval: {low} to {high} (standard error {error:.3%})",
            low=signed(totals.edge - margin, ".3%"),
            high=signed(totals.edge + margin, ".3%"),
            error=totals.stderr,
        )
        say(interval)


def _so_far(rounds: int, edge: str) -> str:
    return tr_plural("{count:,} round, edge {edge}", "{count:,} rounds, edge {edge}", rounds, edge=edge)
