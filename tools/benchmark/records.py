"""What the records cost once one profile has 100,000 rounds in them."""

import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from msgspec import structs

from game.engine.enums import Action, Phase
from game.host import Host
from game.progress import entries
from game.session.setup import Setup
from game.session.updates import Updates
from game.storage import saves
from game.storage.records import rounds
from game.storage.records.boards import Board
from game.storage.records.database import Database
from game.storage.records.rounds import RoundEntry

RECORDED = 100_000
PLAYED = 300
GAME_LENGTH = 40
OPENINGS = 5


def figures() -> Iterator[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        samples = _play(folder)[1]
        Database(folder, Updates(), patience=0).write(partial(_fill, samples=samples))

        costs = _play(folder)[0]
        measured = f"median {median(costs):.2f} ms, 99th percentile {quantiles(costs, n=100)[-1]:.2f} ms"
        yield "Settling and recording a round after 100,000, on the frame's thread", measured, "under 16 ms"
        for what, opening in (("leaderboard", _open_boards), ("statistics", _open_statistics)):
            cost = median(_first_opening(folder, opening) for _ in range(OPENINGS))
            yield f"Opening the {what} with 100,000 rounds", f"{cost:.0f} ms", "at most 200 ms"


def _play(folder: Path) -> tuple[list[float], list[RoundEntry]]:
    """Real ranked rounds, always standing, so that there are plenty of mistakes to record.

    Returns the milliseconds that each round's last call took, and the rounds' entries.
    """
    costs, samples = [], []
    with closing(Host(folder, background=True)) as host:
        for _ in range(PLAYED):
            if host.view is None or host.view.phase is Phase.OVER:
                host.start(Setup.at("casino"))
            session = host.require_session()
            host.store.flush()
            cost = _milliseconds(session.deal)
            while session.view.legal:
                host.store.flush()
                session.advice(wait=True)
                action = Action.STAND if Action.STAND in session.view.legal else Action.DECLINE
                cost = _milliseconds(partial(session.act, action))
            host.store.flush()
            entry = entries.settled(saves.read(folder / "autosave.json"))
            assert entry
            costs.append(cost)
            samples.append(entry)
    return costs, samples


def _fill(db: sqlite3.Connection, samples: list[RoundEntry]) -> None:
    for place in range(RECORDED):
        game, number = divmod(place, GAME_LENGTH)
        rounds.enter(
            db, structs.replace(samples[place % len(samples)], game=f"{game:016x}", number=number + 1)
        )


def _first_opening(folder: Path, opening: Callable[[Host], None]) -> float:
    with closing(Host(folder, background=True)) as host:
        return _milliseconds(partial(opening, host))


def _open_boards(host: Host) -> None:
    for board in Board:
        host.records.board(board).result()


def _open_statistics(host: Host) -> None:
    assert host.profiles.current
    assert host.records.statistics(host.profiles.current.id).result().rounds > RECORDED
    host.records.history_length(host.profiles.current.id)
    host.records.history(host.profiles.current.id)
    host.records.achievements(host.profiles.current.id).result()


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000
