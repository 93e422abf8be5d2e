"""What a subcommand may find in the saves folder: a kept table, and a table's index plays."""

import sys
from concurrent.futures import Future, wait
from contextlib import closing
from pathlib import Path

from tqdm import tqdm

from game.cli.arguments import Options
from game.console.rule_words import find_table, read_changes
from game.engine.rules import Rules
from game.i18n import tr
from game.progress.index_cache import IndexSets, Plays
from game.session.setup import Setup
from game.session.updates import Updates
from game.storage.store import Store
from game.storage.tables import TablesFile
from game.strategy.index_derivation import indices_for
from game.strategy.systems import HI_LO
from game.workers import Progress, make_worker

_BAR = "{desc} {bar:24} {percentage:3.0f}%"


def chosen_table(options: Options) -> Setup:
    """Read a preset, or else a table that is kept under that name, with any changes to its rules."""
    table = find_table(options.table, TablesFile(options.folder, Updates()).read)
    return table.changed(read_changes(options.rule))


def index_plays(rules: Rules, folder: Path) -> Plays:
    """Derive a table's index plays. A saves folder remembers them, but none is made for that."""
    if not folder.is_dir():
        progress = Progress()
        try:
            return _await(make_worker("indices", True).submit(indices_for, rules, HI_LO, progress), progress)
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
            bar.update(progress.share - bar.n)
    return job.result()
