"""The preset tables' edges. One can take longer than a screen may, so the records keep them."""

from collections import deque
from functools import partial

from game.engine.rules import TABLES
from game.host.keeper import Keeper
from game.host.thinker import Thinker
from game.storage.records import statistics
from game.storage.saves import SavedGame


class Edges:
    def __init__(self, keeper: Keeper, thinker: Thinker) -> None:
        self._keeper = keeper
        self._thinker = thinker
        self._wanted: deque[str] = deque()
        self._seen: set[str | None] = set()

    def all(self) -> dict[str, float]:
        """Of every table in the records, waiting for any that is not yet worked out."""
        found = self._keeper.read(statistics.edges)
        for table in self._keeper.read(statistics.tables_without_edge):
            found[table] = self._keep(table)
        return found

    def work_ahead(self, save: SavedGame | None) -> None:
        """Called every frame. It looks for missing edges at the start, and after a table's first round."""
        table = save.state.rules.name if save and save.just_settled and not save.unranked else None
        if table not in self._seen:
            self._seen.add(table)
            self._keeper.read_later(statistics.tables_without_edge, self._wanted.extend)
        if self._wanted and self._thinker.edge(TABLES[self._wanted[0]]).done:
            self._keep(self._wanted.popleft())

    def _keep(self, table: str) -> float:
        edge = self._thinker.edge(TABLES[table]).result()
        self._keeper.change_records(partial(statistics.keep_edge, table=table, edge=edge))
        return edge
