"""The `bankroll` subcommand: what a bet spread wins and risks at a table."""

import re
from contextlib import closing
from pathlib import Path

from game.cli.arguments import Options
from game.cli.bankroll_report import Report, Stakes, fine
from game.cli.long_runs import (
    MAX_ROUNDS,
    given,
    progress_bar,
    read_jobs,
    read_share,
    read_up_to,
    rounds_line,
    seed_or_new,
)
from game.cli.tables import chosen_system, chosen_table, index_plays, plays_in_force
from game.console.parsing import cite, fold, read_number
from game.console.reply import Json
from game.console.terminal import say
from game.engine.errors import Refused
from game.engine.money import read_money
from game.engine.numerals import plain_numerals
from game.engine.rules import Rules
from game.i18n import tr
from game.progress.index_cache import Plays
from game.strategy.bankroll.bets import check_spread, read_spread
from game.strategy.bankroll.prospects import USUAL_RISK, Prospects
from game.strategy.bankroll.scenario import Scenario, check_leave, hands_of
from game.strategy.bankroll.simulation import simulate
from game.strategy.bankroll.sums import Sums, rounds_in
from game.strategy.systems import System
from game.text.rules import table_name

MAX_TRIP = 100_000  # In hours.
_COUNT = re.compile(r"[-+]?\d{1,4}")


def run(options: Options) -> int:
    setup, system = chosen_table(options), chosen_system(options)
    rules = setup.rules
    spread = read_spread(options.spread)
    check_spread(rules, spread)
    leave = None if options.leave is None else _read_leave(options.leave)
    check_leave(rules, system, leave)
    stakes = Stakes(
        bankroll=_read_bankroll(given(options.bankroll, "2000")),
        risk=USUAL_RISK if options.risk is None else _read_risk(options.risk),
        trip=read_up_to("--trip", given(options.trip, "20"), MAX_TRIP),
    )
    rounds = read_up_to("--rounds", given(options.rounds, "20000000"), MAX_ROUNDS)
    jobs, seed = read_jobs(options.jobs), seed_or_new(options.seed)
    indices = () if options.indices is None else _indices(options.indices, rules, options.folder, system)
    scenario = Scenario(rules, system, indices, hands_of(spread), leave)

    sums: Sums = {}
    try:
        with progress_bar(rounds) as show:
            show(0, tr("working out the plays"))
            with closing(simulate(scenario, rounds, seed, jobs)) as played:
                for sums in played:
                    so_far = Prospects.of(sums, spread)
                    show(so_far.rounds, tr("win {win} a round", win=fine(so_far.win)))
    finally:
        # Whatever stopped it, the rounds played so far are a result.
        if sums and options.json:
            say(Json.of(Report(scenario, sums, spread, stakes).plain_values()))
        elif sums:
            table = table_name(setup.table, setup.name)
            say(tr("The chart at the {table} table, seed {seed}", table=table, seed=seed))
            say(rounds_line(rounds_in(sums), rounds))
            for line in Report(scenario, sums, spread, stakes).lines():
                say(line)
    return 0


def _indices(which: str, rules: Rules, folder: Path, system: System) -> Plays:
    word = fold(which).strip()
    if word == "mine":
        return plays_in_force(rules, folder, system)
    how_many = read_number(word)
    if how_many is None and word != "all":
        raise Refused(tr("--indices takes a number of plays, all or mine, not {text}", text=cite(which)))
    return () if how_many == 0 else index_plays(rules, folder, system)[:how_many]


def _read_leave(text: str) -> int:
    if match := _COUNT.fullmatch(plain_numerals(text).strip()):
        return int(match[0])
    raise Refused(tr("--leave must be a whole count, such as -2, not {text}", text=cite(text)))


def _read_bankroll(text: str) -> int:
    if cents := read_money(text):
        return cents
    raise Refused(tr("--bankroll must be an amount above $0, such as 2000, not {text}", text=cite(text)))


def _read_risk(text: str) -> float:
    if (risk := read_share(text)) and risk < 1:
        return risk
    raise Refused(
        tr("--risk must be above 0% and below 100%, such as 5% or 0.05, not {text}", text=cite(text))
    )
