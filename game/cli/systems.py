"""The `systems` subcommand."""

from game.cli.arguments import Options
from game.cli.tables import WIDTH, chosen_table, table_heading
from game.console.columns import columns, wrap
from game.console.reply import Json
from game.console.terminal import say
from game.engine.rules import Rules
from game.i18n import tr
from game.strategy.correlations import correlations
from game.strategy.model import VALUES
from game.strategy.systems import SYSTEMS, System
from game.text.chart import rank_name
from game.text.figures import signed
from game.text.study import no_indices


def run(options: Options) -> int:
    table = chosen_table(options)
    if options.json:
        lines: list[str] = [Json.of([_fields(table.rules, system) for system in SYSTEMS])]
    else:
        lines = [*table_heading(table), "", *_report(table.rules)]
    for line in lines:
        say(line)
    return 0


def _fields(rules: Rules, system: System) -> dict[str, object]:
    """The effects of removal are estimates, good for the two places that books give."""
    betting, insurance = (round(figure, 2) for figure in correlations(rules, system))
    return {"name": system.name, "tags": system.tags, "betting": betting, "insurance": insurance}


def _report(rules: Rules) -> list[str]:
    titles = tr("System"), *map(rank_name, VALUES), tr("Betting"), tr("Insurance")
    rows = [
        (
            system.name,
            *(signed(tag, "d") for tag in system.tags),
            *(f"{figure:.2f}" for figure in correlations(rules, system)),
        )
        for system in SYSTEMS
    ]
    note = tr("The last two columns say how closely the tags follow what each card is worth. 1 is perfect.")
    return [
        *columns([titles, *rows], "<" + ">" * (len(titles) - 1)),
        "",
        *wrap(note if rules.decks else no_indices(rules), WIDTH),
    ]
