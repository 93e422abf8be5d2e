"""Saving a table's page to print from the window, once all its parts are worked out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.i18n import tr
from game.progress.index_cache import Plays
from game.session.setup import Setup
from game.storage.files import unused_name
from game.storage.names import fit_for_a_file
from game.strategy.results import Chart
from game.strategy.systems import System
from game.ui.app import App
from game.ui.practice.paper import save_page
from game.ui.practice.printout import Inset, Sheet, has_room_for_indices, paint_page


def save_printout(
    app: App,
    table: Setup,
    system: System,
    prefix: str = "chart",
    inset: Inset | None = None,
    shown: Setup | None = None,
) -> None:
    """Write it to the saves folder, with the index plays that the current profile makes with that system.

    `shown` heads the page in the table's place, for a plan that expects a deeper or shallower cut.
    """
    store = app.host.store

    def write(sheet: Sheet) -> None:
        page = paint_page(sheet._replace(table=shown or table), inset)
        path = store.folder / _file_name(prefix, table)
        app.when_done(store.submit(lambda: save_page(page, unused_name(path))), say_where)

    def say_where(path: Path) -> None:
        app.toast(tr("the page to print is in {path}", path=path))

    _gather(app, table, system, write)


def _file_name(prefix: str, table: Setup) -> str:
    return f"{prefix}-{fit_for_a_file(table.name or '') or table.table}.png"


def _gather(app: App, table: Setup, system: System, then: Callable[[Sheet], None]) -> None:
    """Wait for each part in turn, so that they do not share the processor."""
    host, rules = app.host, table.rules

    def with_chart(chart: Chart) -> None:
        if has_room_for_indices(rules):
            plays, progress = host.counting.plays(rules, system), host.counting.progress(rules, system)
            app.when_done(plays, partial(with_plays, chart), progress)
        else:
            with_plays(chart, ())

    def with_plays(chart: Chart, plays: Plays) -> None:
        app.when_done(host.odds.edge(rules), lambda edge: then(Sheet(table, chart, edge, system, plays)))

    app.when_done(host.odds.chart(rules), with_chart)
