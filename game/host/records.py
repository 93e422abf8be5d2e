"""Reading the records. Each call waits for the writes and reads the disk: make it once, not every frame."""

from datetime import datetime
from pathlib import Path

from game.host.achievements import ACHIEVEMENTS, Achievement
from game.host.edges import Edges
from game.host.keeper import Keeper
from game.host.people import People
from game.storage.records import boards, history, statistics
from game.storage.records.boards import Board, Row
from game.storage.records.history import PastRound
from game.storage.records.statistics import Mistake, Point, Statistics

__all__ = ["Achievement", "Board", "Mistake", "PastRound", "Point", "Records", "Row", "Statistics"]

_EXPORT_BATCH = 5000


class Records:
    """`profile` is a profile's id."""

    def __init__(self, keeper: Keeper, people: People, edges: Edges) -> None:
        self._keeper = keeper
        self._people = people
        self._edges = edges

    def board(self, board: Board, table: str | None = None) -> list[Row]:
        """Best first, for the preset of that name or for all tables."""
        return self._keeper.read(lambda db: boards.rows(db, board, table))

    def statistics(self, profile: int) -> Statistics:
        edges = self._edges.all()
        return self._keeper.read(lambda db: statistics.of(db, profile, edges))

    def history_length(self, profile: int) -> int:
        return self._keeper.read(lambda db: history.length(db, profile))

    def history(self, profile: int, start: int = 0, count: int = 50) -> list[PastRound]:
        """A page of rounds, newest first, after skipping `start` of them."""
        return self._keeper.read(lambda db: history.page(db, profile, start, count))

    def achievements(self, profile: int) -> list[tuple[Achievement, datetime | None]]:
        """All of them, each with when it was earned."""
        earned = self._keeper.read(lambda db: statistics.earned(db, profile))
        return [(achievement, earned.get(key)) for key, achievement in ACHIEVEMENTS.items()]

    def export_history(self, profile: int) -> Path:
        """Write a new CSV file in the saves folder, newest round first."""
        from game.storage.records.export import write_csv

        name = self._people.require(profile).name
        starts = range(0, self.history_length(profile), _EXPORT_BATCH)
        rounds = (past for start in starts for past in self.history(profile, start, _EXPORT_BATCH))
        return write_csv(self._keeper.folder, name, rounds)
