"""The `edge`, `chart` and `indices` subcommands."""

from collections.abc import Sequence

from game.cli.arguments import Options
from game.cli.chart_forms import chart_csv, chart_json
from game.cli.tables import WIDTH, chosen_system, chosen_table, index_plays, plays_in_force, table_heading
from game.console.columns import wrap
from game.console.reply import Json
from game.console.study_reports import chart_lines, indices_json, indices_lines
from game.console.terminal import say
from game.engine.errors import Refused
from game.engine.money import dollars
from game.engine.rules import Rules
from game.i18n import tr
from game.session.setup import Setup
from game.storage import files
from game.strategy.chart import chart_for
from game.strategy.edge import table_edge
from game.strategy.index_plays import IndexPlay
from game.strategy.systems import System
from game.text.study import edge_line, edge_terms, index_guide, no_indices
from game.text.wording import sentences


def run(options: Options) -> int:
    report = {"edge": _edge, "chart": _chart, "indices": _indices}[str(options.command)]
    for line in report(chosen_table(options), options):
        say(line)
    return 0


def _edge(table: Setup, options: Options) -> list[str]:
    edge = table_edge(table.rules)
    if options.json:
        return [Json.of({"edge": edge})]
    worth = tr(
        "{terms}, $100 of opening bets returns {amount} on average.",
        terms=edge_terms(table.rules),
        amount=dollars(round(edge * 10_000), signed=True),
    )
    return [*table_heading(table), "", edge_line(edge), worth]


def _chart(table: Setup, options: Options) -> list[str]:
    rules, system = table.rules, chosen_system(options)
    if options.csv and options.csv == options.png:
        raise Refused(tr("--csv and --png need a file each"))
    chart, written = chart_for(rules), []
    if options.csv:
        written.append(files.export(options.csv, chart_csv(chart)))
    if options.png:
        from game.ui.draw.language import keep_to_what_can_be_shown
        from game.ui.practice.paper import save_page
        from game.ui.practice.printout import Sheet, has_room_for_indices, paint_page

        if (no_font := keep_to_what_can_be_shown()) and not options.json:
            say(no_font)
        plays = plays_in_force(rules, options.folder, system) if has_room_for_indices(rules) else ()
        page = paint_page(Sheet(table, chart, table_edge(rules), system, plays))
        written.append(save_page(page, options.png))
    if options.json:
        return [chart_json(chart)]
    if written:
        return [tr("The chart is in {path}", path=path) for path in written]
    lines = [*table_heading(table), *chart_lines(chart, rules)]
    if options.system is not None:  # No square depends on the system, so its plays go underneath.
        lines += ["", *_index_list(plays_in_force(rules, options.folder, system), system, rules)]
    return lines


def _indices(table: Setup, options: Options) -> list[str]:
    system = chosen_system(options)
    plays = index_plays(table.rules, options.folder, system)
    if options.json:
        return [indices_json(plays)]
    return [*table_heading(table), "", *_index_list(plays, system, table.rules)]


def _index_list(plays: Sequence[IndexPlay], system: System, rules: Rules) -> list[str]:
    if not plays:
        return [no_indices(rules)]
    worth = tr("Worth is in lowest bets per 100 rounds, for a counter who bets 1 to 8.")
    return [*indices_lines(plays), "", *wrap(sentences(index_guide(plays, system, rules), worth), WIDTH)]
