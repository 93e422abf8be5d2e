"""The `edge`, `chart` and `indices` subcommands."""

import sys
from concurrent.futures import Future, wait
from contextlib import closing
from pathlib import Path
from textwrap import wrap

from tqdm import tqdm

from game.cli.arguments import Options
from game.cli.chart_forms import chart_csv, chart_json
from game.console.reply import Json
from game.console.rule_words import read_changes, read_table
from game.console.study_reports import chart_lines, indices_json, indices_lines
from game.console.terminal import say
from game.engine.errors import Refused
from game.engine.money import dollars
from game.engine.rules import CUSTOM, Rules
from game.i18n import tr
from game.progress.index_sets import IndexSets, Plays
from game.session.setup import Setup
from game.session.updates import Updates
from game.storage import files
from game.storage.store import Store
from game.storage.tables import TablesFile, named
from game.strategy.chart import chart_for
from game.strategy.edge import table_edge
from game.strategy.indices import indices_for
from game.text.rules import describe_rules, table_title
from game.text.study import edge_line, edge_terms, no_indices, true_count_guide
from game.text.wording import sentences
from game.workers import Progress, make_worker

_WIDTH = 78
_BAR = "{desc} {bar:24} {percentage:3.0f}%"


def run(options: Options) -> int:
    report = {"edge": _edge, "chart": _chart, "indices": _indices}[str(options.command)]
    for line in report(_read_table(options), options):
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
        from game.ui import printout

        plays = (
            _index_plays(table.rules, options.folder) if printout.has_room_for_indices(table.rules) else ()
        )
        page = printout.paint_page(table, chart, table_edge(table.rules), plays)
        written.append(printout.save_page(page, options.png))
    if options.json:
        return [chart_json(chart)]
    if written:
        return [tr("The chart is in {path}", path=path) for path in written]
    return [*_heading(table), *chart_lines(chart, table.rules)]


def _indices(table: Setup, options: Options) -> list[str]:
    plays = _index_plays(table.rules, options.folder)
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
        *wrap(sentences(true_count_guide(), worth), _WIDTH),
    ]


def _heading(table: Setup) -> list[str]:
    rules = sentences(*(tr("{sentence}.", sentence=phrase) for phrase in describe_rules(table.rules)))
    return [
        table_title(table.table, table.name),
        *wrap(rules, _WIDTH, initial_indent="  ", subsequent_indent="  "),
    ]


def _read_table(options: Options) -> Setup:
    """Read a preset, or else a table that is kept under that name, with any changes to its rules."""
    try:
        read_table(options.table)
    except Refused:
        kept = named(TablesFile(options.folder, Updates()).read(), options.table)
        if kept is None:
            raise
        rules = kept.rules.changed(read_changes(options.rule))
        return Setup(CUSTOM, rules, name=kept.name if rules == kept.rules else None)
    return read_table(options.table, options.rule)


def _index_plays(rules: Rules, folder: Path) -> Plays:
    """Derive a table's index plays. A saves folder remembers them, but none is made for that."""
    if not folder.is_dir():
        progress = Progress()
        try:
            return _await(make_worker("indices", True).submit(indices_for, rules, progress), progress)
        finally:
            progress.cancelled = True
    with (
        closing(Store(folder, Updates(), background=True)) as store,
        closing(IndexSets(store, background=True)) as sets,
    ):
        return _await(sets.get(rules), sets.progress(rules))


def _await(job: Future[Plays], progress: Progress) -> Plays:
    """Wait for the plays, with a bar that only a terminal gets."""
    at_terminal = sys.stderr is not None and sys.stderr.isatty()
    about = tr("Deriving the index plays")
    with tqdm(desc=about, total=1, bar_format=_BAR, leave=False, delay=0.2, disable=not at_terminal) as bar:
        while not wait([job], timeout=0.1).done:
            bar.update(progress.done / (progress.total or 1) - bar.n)
    return job.result()
