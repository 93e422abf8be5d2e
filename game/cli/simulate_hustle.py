"""`simulate --hustle`: whole runs by a computer dealer."""

from game.cli.arguments import Options
from game.cli.long_runs import given, play_runs, read_up_to
from game.console.parsing import cite, read_word
from game.console.reply import Json
from game.console.terminal import say
from game.engine.money import dollars
from game.i18n import tr, tr_plural
from game.modes.hustle.players import Swaps
from game.modes.hustle.simulation import Figures, Outcome, simulate_hustles

MAX_RUNS = 10**6


def run(options: Options, seed: int, jobs: int) -> None:
    runs, style = read_up_to("--hustle", options.hustle, MAX_RUNS), given(options.swaps, Swaps.SENSIBLE)
    swaps = read_word(style, Swaps, tr("{style} is not a way to swap", style=cite(style)))

    def report(outcomes: list[Outcome]) -> None:
        if options.json:
            say(Json.of(Figures.of(outcomes)._asdict()))
        else:
            _report(Figures.of(outcomes), runs, swaps, seed)

    play_runs(simulate_hustles(swaps, seed, min(jobs, runs)), runs, _runs_so_far, report)


def _report(figures: Figures, wanted: int, swaps: Swaps, seed: int) -> None:
    how = {
        Swaps.SENSIBLE: tr("sensible swaps"),
        Swaps.GREEDY: tr("greedy swaps"),
        Swaps.NEVER: tr("no swaps"),
    }[swaps]
    say(tr("The Hustle with {swaps}, seed {seed}", swaps=how, seed=seed))
    if figures.runs == wanted:
        say(tr("Runs: {runs:,}", runs=wanted))
    else:
        say(tr("Runs: stopped after {runs:,} of {wanted:,}", runs=figures.runs, wanted=wanted))
    say(tr("Cleared: {share:.1%}", share=figures.cleared))
    say(tr("Median score: {amount}", amount=dollars(figures.score)))
    say(tr("Rounds in which a swap mattered by a lowest bet or more: {share:.1%}", share=figures.choices))


def _runs_so_far(runs: int, cleared: int) -> str:
    return tr_plural(
        "{count:,} run, {cleared:,} cleared", "{count:,} runs, {cleared:,} cleared", runs, cleared=cleared
    )
