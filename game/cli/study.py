"""The `edge`, `chart` and `indices` subcommands."""

from game.cli.arguments import Options
from game.cli.chart_forms import chart_csv, chart_json
from game.cli.tables import chosen_table, index_plays
from game.console.columns import wrap
from game.console.reply import Json
from game.console.study_reports import chart_lines, indices_json, indices_lines
from game.console.terminal import say
from game.engine.errors import Refused
from game.engine.money import dollars
from game.i18n import tr
from game.session.setup import Setup
from game.storage import files
from game.strategy.chart import chart_for
from game.strategy.edge import table_edge
from game.strategy.systems import HI_LO
from game.text.rules import describe_rules, table_title
from game.text.study import edge_line, edge_terms, index_guide, no_indices
from game.text.wording import sentences

_WIDTH = 78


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
    return [*_heading(table), "", edge_line(edge), worth]


def _chart(table: Setup, options: Options) -> list[str]:
    if options.csv and options.csv == options.png:
        raise Refused(tr("--csv and --png need a file each"))
    chart, written = chart_for(table.rules), []
    if options.csv:
        written.append(files.export(options.csv, chart_csv(chart)))
    if options.png:
        from game.ui.draw.language import keep_to_what_can_be_shown
        from game.ui.practice import printout

        if (no_font := keep_to_what_can_be_shown()) and not options.json:
            say(no_font)
        plays = index_plays(table.rules, options.folder) if printout.has_room_for_indices(table.rules) else ()
        page = printout.paint_page(table, chart, table_edge(table.rules), plays)
        written.append(printout.save_page(page, options.png))
    if options.json:
        return [chart_json(chart)]
    if written:
        return [tr("The chart is in {path}", path=path) for path in written]
    return [*_heading(table), *chart_lines(chart, table.rules)]


def _indices(table: Setup, options: Options) -> list[str]:
    plays = index_plays(table.rules, options.folder)
    if options.json:
        return [indices_json(plays)]
    if not plays:
        return [*_heading(table), "", no_indices(table.rules)]
    worth = tr("Worth is in lowest bets per 100 rounds, for a counter who bets 1 to 8.")
    return [
        *_heading(table),
        "",
        *indices_lines(plays),
        "",
        *wrap(sentences(index_guide(plays, HI_LO, table.rules), worth), _WIDTH),
    ]


def _heading(table: Setup) -> list[str]:
    rules = sentences(*(tr("{sentence}.", sentence=phrase) for phrase in describe_rules(table.rules)))
    return [
        table_title(table.table, table.name),
        *wrap(rules, _WIDTH, "  "),
    ]
