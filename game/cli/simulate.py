"""The `simulate` subcommand: its options, its progress bar and its result."""

from contextlib import closing

from game.cli import simulate_hustle
from game.cli.arguments import Options
from game.cli.long_runs import (
    MAX_ROUNDS,
    given,
    play_runs,
    progress_bar,
    read_jobs,
    read_share,
    read_up_to,
    rounds_line,
    seed_or_new,
)
from game.console.night_words import read_character, read_rung
from game.console.parsing import cite, read_bot, read_word
from game.console.reply import Json
from game.console.rule_words import read_table
from game.console.terminal import say
from game.engine.errors import Refused
from game.i18n import tr, tr_plural
from game.modes.night.content import FIRST_CHARACTER, Tier, content
from game.modes.night.players.player import Bets, Picks, Player, Swaps
from game.modes.night.simulation import Figures, Outcome, simulate_nights
from game.strategy.bankroll.sums import ERRORS_FOR_95_PERCENT
from game.strategy.roster import BotKind
from game.strategy.simulator import Totals, simulate
from game.text.figures import signed
from game.text.night import tier_name
from game.text.rules import table_name
from game.text.terms import bot_title
from game.text.wording import listing

MAX_NIGHTS = 10**6


def run(options: Options) -> int:
    jobs, seed = read_jobs(options.jobs), seed_or_new(options.seed)
    if options.hustle is not None:
        simulate_hustle.run(options, seed, jobs)
    else:
        (_run_table if options.night is None else _run_nights)(options, seed, jobs)
    return 0


def _run_table(options: Options, seed: int, jobs: int) -> None:
    setup, kind = read_table(options.table, options.rule), read_bot(given(options.bot, BotKind.BOOK))
    rounds = read_up_to("--rounds", given(options.rounds, "100000"), MAX_ROUNDS)
    totals = Totals()
    try:
        with progress_bar(rounds) as show, closing(simulate(setup.rules, kind, rounds, seed, jobs)) as played:
            for totals in played:
                show(totals.rounds, _rounds_so_far(totals.rounds, signed(totals.edge, ".2%")))
    finally:
        # Whatever stopped it, the rounds played so far are a result.
        if totals.rounds and options.json:
            say(Json.of({"rounds": totals.rounds, "edge": totals.edge, "stderr": totals.stderr}))
        elif totals.rounds:
            _report_table(totals, rounds, table_name(setup.table), bot_title(kind), seed)


def _run_nights(options: Options, seed: int, jobs: int) -> None:
    tier = read_word(options.night, Tier, tr("there is no tier {tier}", tier=cite(options.night)))
    nights = read_up_to("--nights", given(options.nights, "100"), MAX_NIGHTS)
    player, rung = _read_player(options), read_rung(given(options.rung, "0"))
    character = read_character(given(getattr(options, "as"), FIRST_CHARACTER))

    def report(outcomes: list[Outcome]) -> None:
        if options.json:
            say(Json.of(Figures.of(outcomes)._asdict()))
        else:
            _report_player(player, tier, character, rung, seed)
            _report_nights(Figures.of(outcomes), nights)

    played = simulate_nights(player, tier, seed, min(jobs, nights), character, rung)
    play_runs(played, nights, _nights_so_far, report)


def _read_player(options: Options) -> Player:
    bets = given(options.bets, Bets.STEADY)
    picks, swaps = given(options.picks, Picks.SENSIBLE), given(options.swaps, Swaps.SENSIBLE)
    return Player(
        _read_slips(given(options.slips, "0")),
        read_word(bets, Bets, tr("{style} is not a way to bet", style=cite(bets))),
        read_word(picks, Picks, tr("{style} is not a way to pick charms", style=cite(picks))),
        read_word(swaps, Swaps, tr("{style} is not a way to swap", style=cite(swaps))),
    )


def _read_slips(text: str) -> float:
    if (share := read_share(text)) is not None:
        return share
    raise Refused(tr("--slips must be a share from 0 to 1, such as 0.15, not {text}", text=cite(text)))


def _report_table(totals: Totals, wanted: int, table: str, bot: str, seed: int) -> None:
    say(tr("{bot} at the {table} table, seed {seed}", bot=bot, table=table, seed=seed))
    say(rounds_line(totals.rounds, wanted))
    say(tr("Edge: {edge} of the opening bets", edge=signed(totals.edge, ".3%")))
    if totals.rounds > 1:
        margin = ERRORS_FOR_95_PERCENT * totals.stderr
        interval = tr(
            "95% confidence interval: {low} to {high} (standard error {error:.3%})",
            low=signed(totals.edge - margin, ".3%"),
            high=signed(totals.edge + margin, ".3%"),
            error=totals.stderr,
        )
        say(interval)


def _rounds_so_far(rounds: int, edge: str) -> str:
    return tr_plural("{count:,} round, edge {edge}", "{count:,} rounds, edge {edge}", rounds, edge=edge)


def _report_player(player: Player, tier: Tier, character: str, rung: int, seed: int) -> None:
    how = {
        Bets.STEADY: tr("steady bets"),
        Bets.MIN: tr("the lowest bets"),
        Bets.MAX: tr("the highest bets"),
    }[player.bets]
    words = {"tier": tier_name(tier), "bets": how, "slips": f"{100 * player.slips:g}%", "seed": seed}
    say(tr("{tier} nights with {bets} and slips on {slips} of decisions, seed {seed}", **words))
    facts = [
        tr(content().characters[character].name),
        tr("rung {rung}", rung=rung) if rung else "",
        tr("sensible picks") if player.picks is Picks.SENSIBLE else tr("the first offer each time"),
        tr("sensible swaps") if player.swaps is Swaps.SENSIBLE else tr("no swaps"),
    ]
    say(listing(filter(None, facts)))


def _report_nights(figures: Figures, wanted: int) -> None:
    if figures.nights == wanted:
        say(tr("Nights: {nights:,}", nights=wanted))
    else:
        say(tr("Nights: stopped after {nights:,} of {wanted:,}", nights=figures.nights, wanted=wanted))
    say(tr("Cleared: {share:.1%}", share=figures.cleared))
    say(tr("Median score: {score:,.0f}", score=figures.score))
    say(tr("Median hands: {hands:g}", hands=figures.hands))
    if figures.cleared_hands is not None:
        say(tr("Median hands of a cleared night: {hands:g}", hands=figures.cleared_hands))
    if figures.winning_scores:
        scores = listing(f"{score:,}" for score in figures.winning_scores)
        say(tr("Winning scores at the 10th, 50th and 90th percentiles: {scores}", scores=scores))


def _nights_so_far(nights: int, cleared: int) -> str:
    return tr_plural(
        "{count:,} night, {cleared:,} cleared",
        "{count:,} nights, {cleared:,} cleared",
        nights,
        cleared=cleared,
    )
