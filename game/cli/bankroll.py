"""The `bankroll` subcommand: what a bet spread wins and risks at a table."""

import re
from contextlib import closing

from game.cli.arguments import Options
from game.cli.long_runs import (
    MAX_ROUNDS,
    given,
    progress_bar,
    read_jobs,
    read_up_to,
    rounds_line,
    seed_or_new,
)
from game.cli.tables import chosen_table, index_plays
from game.console.columns import pad
from game.console.parsing import cite
from game.console.reply import Json
from game.console.terminal import say
from game.engine.errors import Refused
from game.engine.money import DOLLAR, dollars, read_money
from game.engine.numerals import plain_numerals
from game.engine.rules import Rules
from game.i18n import tr
from game.strategy.bankroll.simulation import simulate
from game.strategy.bankroll.spread import USUAL_RISK, Prospects, Spread, check_spread, verdict_on
from game.strategy.bankroll.sums import FEWEST_BETS, Results, Sums, pooled, rounds_in
from game.text.bankroll import amount, count_name, risk_range, verdict_words
from game.text.figures import percent, signed
from game.text.rules import table_name

ROUNDS_AN_HOUR = 100
_SHOWN_COUNTS = range(-3, 7)
_STEP = re.compile(r"\s*([-+]?\d{1,3})\s*:(.*)")
_BETWEEN_STEPS = re.compile(r"[,;\s](?=[-+]?\d{1,9}\s?:)")  # A bet may have a comma of its own.


def run(options: Options) -> int:
    setup = chosen_table(options)
    rules = setup.rules
    spread = _read_spread(options.spread)
    check_spread(rules, spread)
    bankroll = _read_bankroll(given(options.bankroll, "2000"))
    rounds = read_up_to("--rounds", given(options.rounds, "20000000"), MAX_ROUNDS)
    jobs, seed = read_jobs(options.jobs), seed_or_new(options.seed)
    indices = index_plays(rules, options.folder) if options.indices else ()

    sums: Sums = {}
    try:
        with progress_bar(rounds) as show:
            show(0, tr("working out the plays"))
            with closing(simulate(rules, indices, rounds, seed, jobs)) as played:
                for sums in played:
                    so_far = Prospects.of(sums, spread)
                    show(so_far.rounds, tr("win {win} a round", win=_fine(so_far.win)))
    finally:
        # Whatever stopped it, the rounds played so far are a result.
        if sums and options.json:
            say(Json.of(_plain_values(sums, spread, bankroll)))
        elif sums:
            _say_heading(table_name(setup.table, setup.name), options.indices, seed, rounds_in(sums), rounds)
            _say_counts(sums)
            _say_prospects(rules, sums, spread, bankroll)
    return 0


def _read_spread(text: str) -> Spread:
    spread = {}
    for step in _BETWEEN_STEPS.split(plain_numerals(text).strip(", ")):
        match = _STEP.fullmatch(step)
        bet = read_money(match[2].strip(",; ")) if match else None
        if match is None or bet is None:
            problem = tr(
                "write --spread as COUNT:DOLLARS pairs, such as 0:10,2:40, not {text}", text=cite(step)
            )
            raise Refused(problem)
        count = int(match[1])
        if count in spread:
            raise Refused(tr("the count {count} is in the spread twice", count=count))
        spread[count] = bet
    return spread


def _read_bankroll(text: str) -> int:
    if cents := read_money(text):
        return cents
    raise Refused(tr("--bankroll must be an amount above $0, such as 2000, not {text}", text=cite(text)))


def _plain_values(sums: Sums, spread: Spread, bankroll: int) -> dict[str, object]:
    prospects = Prospects.of(sums, spread)
    counts = range(min(*sums, _SHOWN_COUNTS[0]), max(*sums, _SHOWN_COUNTS[-1]) + 1)
    return {
        "rounds": prospects.rounds,
        "win": prospects.win,
        "sd": prospects.sd,
        "stderr": prospects.stderr,
        "average_bet": prospects.average_bet,
        "n0": prospects.n0,
        "ruin": prospects.ruin(bankroll / DOLLAR),
        "ruin_range": prospects.ruin_range(bankroll / DOLLAR),
        "counts": {str(count): sums.get(count, Results()).rounds / prospects.rounds for count in counts},
    }


def _say_heading(table: str, with_indices: bool, seed: int, rounds: int, wanted: int) -> None:
    if with_indices:
        say(tr("The chart and its indices at the {table} table, seed {seed}", table=table, seed=seed))
    else:
        say(tr("The chart at the {table} table, seed {seed}", table=table, seed=seed))
    say(rounds_line(rounds, wanted))


def _say_counts(sums: Sums) -> None:
    rows = [(tr("True count"), tr("How often"), tr("Edge"), "")]
    for count, results in pooled(sums, _SHOWN_COUNTS).items():
        share = results.rounds / rounds_in(sums)
        edge, margin = signed(results.edge, ".2%"), f"± {results.margin:.2%}"
        if results.rounds < FEWEST_BETS:
            edge, margin = "—", ""
        rows.append((count_name(count, _SHOWN_COUNTS), f"{share:.1%}", edge, margin))
    say("")
    for row in rows:
        say(" ".join(map(pad, row, (12, 10, 8, 0), ">>><")).rstrip())
    say("")


def _say_prospects(rules: Rules, sums: Sums, spread: Spread, bankroll: int) -> None:
    prospects = Prospects.of(sums, spread)
    if prospects.bets:
        bet, share = amount(prospects.average_placed), percent(prospects.bets / prospects.rounds)
        say(tr("Average bet: {bet}, placed in {share} of the rounds", bet=bet, share=share))
    say(
        tr(
            "Win: {win} a round, or {hourly} ± {margin} in an hour of {rounds} (95% confidence)",
            win=_fine(prospects.win),
            hourly=amount(prospects.win * ROUNDS_AN_HOUR, signed=True),
            margin=amount(prospects.margin * ROUNDS_AN_HOUR),
            rounds=ROUNDS_AN_HOUR,
        )
    )
    swing, hourly = amount(prospects.sd), amount(prospects.sd * ROUNDS_AN_HOUR**0.5)
    say(
        tr("Swing: {swing} a round, or {hourly} an hour (one standard deviation)", swing=swing, hourly=hourly)
    )
    if prospects.surely_wins:
        say(tr("Rounds to be one standard deviation ahead (N0): {rounds:,.0f}", rounds=prospects.n0))
    ruin = risk_range(*prospects.ruin_range(bankroll / DOLLAR))
    say(tr("Risk of ruin with {bankroll}: {risk}", bankroll=dollars(bankroll), risk=ruin))
    say(verdict_words(verdict_on(rules, sums, spread, bankroll / DOLLAR, USUAL_RISK), USUAL_RISK))


def _fine(figure: float) -> str:
    """Write dollars to a tenth of a cent."""
    return f"{'−' if figure < 0 else '+'}${abs(figure):,.3f}"
