"""What a subcommand may find in the saves folder: a kept table, and the index plays of a table and system."""

import sys
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import closing, contextmanager
from pathlib import Path

from tqdm import tqdm

from game.cli.arguments import Options
from game.console.columns import wrap
from game.console.rule_words import find_table, read_changes
from game.engine.rules import Rules
from game.i18n import tr
from game.progress.counting import Counting
from game.progress.index_cache import IndexSets, Plays
from game.progress.profiles import Profiles
from game.session.setup import Setup
from game.session.updates import Updates
from game.storage.store import Store
from game.storage.tables import TablesFile
from game.strategy.index_derivation import indices_for
from game.strategy.index_plays import IndexChoice
from game.strategy.systems import HI_LO, System, read_system
from game.text.rules import describe_rules, table_title
from game.text.wording import sentences
from game.workers import Progress, make_worker

WIDTH = 78
_BAR = "{desc} {bar:24} {percentage:3.0f}%"


def chosen_table(options: Options) -> Setup:
    """Read a preset, or else a table that is kept under that name, with any changes to its rules."""
    table = find_table(options.table, TablesFile(options.folder, Updates()).read)
    return table.changed(read_changes(options.rule))


def table_heading(table: Setup) -> list[str]:
    rules = sentences(*(tr("{sentence}.", sentence=phrase) for phrase in describe_rules(table.rules)))
    return [table_title(table.table, table.name), *wrap(rules, WIDTH, "  ")]


def chosen_system(options: Options) -> System:
    return HI_LO if options.system is None else read_system(options.system)


def index_plays(rules: Rules, folder: Path, system: System = HI_LO) -> Plays:
    """Derive a table's index plays. A saves folder remembers them, but none is made for that."""
    if not folder.is_dir():
        progress = Progress()
        try:
            return _await(make_worker("indices", True).submit(indices_for, rules, system, progress), progress)
        finally:
            progress.cancelled = True
    with _counting(folder) as counting:
        return _await(counting.derived(rules, system), counting.progress(rules, system))


def plays_in_force(rules: Rules, folder: Path, system: System) -> Plays:
    """The index plays that the folder's current profile has chosen, with any that it overrules."""
    if not folder.is_dir():
        return IndexChoice().in_force(index_plays(rules, folder, system))
    with _counting(folder) as counting:
        return _await(counting.plays(rules, system), counting.progress(rules, system))


@contextmanager
def _counting(folder: Path) -> Iterator[Counting]:
    with (
        closing(Store(folder, Updates(), background=True)) as store,
        closing(IndexSets(store, background=True)) as sets,
    ):
        yield Counting(store, Profiles(store), sets)


def _await(job: Future[Plays], progress: Progress) -> Plays:
    """Wait for the plays, with a bar that only a terminal gets."""
    at_terminal = sys.stderr is not None and sys.stderr.isatty()
    about = tr("Deriving the index plays")
    with tqdm(desc=about, total=1, bar_format=_BAR, leave=False, delay=0.2, disable=not at_terminal) as bar:
        while not wait([job], timeout=0.1).done:
            bar.update(progress.share - bar.n)
    return job.result()
