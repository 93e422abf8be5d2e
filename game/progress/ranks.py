"""Putting runs in the order of a board."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import structs

from game.storage.records.hustles import HustleRow
from game.storage.records.night_boards import NightRow

RunRow = TypeVar("RunRow", NightRow, HustleRow)


def by_score(rows: Iterable[RunRow]) -> list[RunRow]:
    """Best first. Equal scores share a rank, and keep their order."""
    ranks: dict[int, int] = {}
    ordered = enumerate(sorted(rows, key=lambda row: -row.score), 1)
    return [structs.replace(row, rank=ranks.setdefault(row.score, at)) for at, row in ordered]
