"""The boards of nights and hustles, as lines and as JSON, and where a run stands on one."""

from collections.abc import Callable, Sequence

from game.console.columns import columns
from game.console.reply import Json
from game.engine.money import dollars
from game.engine.names import shown_name
from game.i18n import tr
from game.modes.hustle.shifts import SHIFTS
from game.modes.night.content import ROOMS
from game.modes.night.state import Stage
from game.progress.hustle_records import HustleResult
from game.progress.night_ranks import NightResult
from game.storage.records.hustles import HustleRow
from game.storage.records.night_boards import NightRow

RunRow = NightRow | HustleRow


def board_json(rows: Sequence[RunRow]) -> list[str]:
    return [Json.of(list(map(_fields, rows)))]


def board_lines(rows: Sequence[RunRow]) -> list[str]:
    cells = [(str(row.rank), _name(row), *_score_and_reach(row), str(row.code)) for row in rows]
    return columns([(tr("Rank"), tr("Name"), tr("Score"), tr("Reached"), tr("Code")), *cells], "><><<")


def result_rows(
    result: NightResult | HustleResult, score: int, show: Callable[[int], str]
) -> list[tuple[str, str]]:
    """For the table under a run's ending. `show` writes a score."""
    rows = []
    if result.is_best:
        rows.append((tr("Your best"), tr("{score}: a new best", score=show(score))))
    elif result.best_before is not None:
        rows.append((tr("Your best"), show(result.best_before)))
    if result.place:
        rows.append((tr("On the board"), tr("number {place}", place=result.place)))
    return rows


def _fields(row: RunRow) -> dict[str, object]:
    keys = ("rank", "name", "bot", "score", "room" if isinstance(row, NightRow) else "shift", "stage")
    return {key: getattr(row, key) for key in keys} | {"code": str(row.code)}


def _name(row: RunRow) -> str:
    name = shown_name(row.name, row.bot)
    return tr("{name} (bot)", name=name) if row.bot else name


def _score_and_reach(row: RunRow) -> tuple[str, str]:
    if isinstance(row, HustleRow):
        reach = tr("Got clean away") if row.cleared == SHIFTS else tr("Shift {number}", number=row.shift)
        return dollars(row.score), reach
    is_at_dawn = row.stage is Stage.WON and row.room == ROOMS
    return f"{row.score:,}", tr("Dawn") if is_at_dawn else tr("Room {number}", number=row.room)
