"""What the records cost once one profile has 100,000 rounds in them, and the saves once there are 500."""

import shutil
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
from game.paths import ROOT
from game.progress import entries
from game.session.setup import Setup
from game.session.updates import Updates
from game.storage import saves
from game.storage.records import rounds
from game.storage.records.boards import Board
from game.storage.records.database import Database
from game.storage.records.rounds import RoundEntry
from tools.benchmark.memory import STATUS, megabytes
from tools.driver import Driver

RECORDED = 100_000
PLAYED = 300
GAME_LENGTH = 40
OPENINGS = 5
SAVES = 500
VERSION_1 = ROOT / "tests" / "data" / "release-1" / "records.sqlite"


def figures() -> Iterator[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill_records(folder)
        costs = _play(folder)[0]
        measured = f"median {median(costs):.2f} ms, 99th percentile {quantiles(costs, n=100)[-1]:.2f} ms"
        yield "Settling and recording a round after 100,000, on the frame's thread", measured, "under 16 ms"
        for what, opening in (("leaderboard", _open_boards), ("statistics", _open_statistics)):
            cost = median(_first_opening(folder, opening) for _ in range(OPENINGS))
            yield f"Opening the {what} with 100,000 rounds", f"{cost:.0f} ms", "at most 200 ms"

        copy_saves(folder)
        with Driver(folder, background=True) as driver:
            yield from _frames_beside_the_disk(driver)
        yield "Upgrading 100,000 rounds from version 1, once", f"{_upgrade(folder / 'old'):.1f} s", "none"


def fill_records(folder: Path) -> None:
    samples = _play(folder)[1]
    Database(folder, Updates(), patience=0).write(partial(_fill, samples=samples))


def copy_saves(folder: Path) -> None:
    for number in range(SAVES):
        shutil.copy(folder / "autosave.json", folder / f"save {number}.json")


def _frames_beside_the_disk(driver: Driver) -> Iterator[tuple[str, str, str]]:
    driver.frame_seconds = 1 / 60
    # Painting a page for the first time costs the same on any disk, so that is left out.
    driver.run("load autosave; scene load; scene save; scene leaderboard; scene history; scene menu")
    for scene in ("load", "save"):
        driver.loop.commands.submit(f"scene {scene}")
        yield f"Longest frame on opening {scene.title()} with 500 saves", *_watch(driver)[:2]

    driver.run("scene history")
    driver.post_key("e")
    measured, target, growth = _watch(driver)
    [export] = driver.host.store.folder.glob("*.csv")
    assert export.read_bytes().count(b"\n") > RECORDED
    yield "Longest frame on exporting 100,000 rounds", measured, target
    if STATUS.exists():
        yield "Peak growth in memory during that export", f"{growth:.0f} MB", "flat"

    with closing(sqlite3.connect(driver.host.store.folder / "records.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        driver.loop.commands.submit("scene leaderboard")
        yield "Longest frame on opening the leaderboard with the records locked", *_watch(driver)[:2]


def _watch(driver: Driver) -> tuple[str, str, float]:
    """Run frames in real time until the screen is at rest. Returns the figure, its target and MB gained."""
    costs: list[float] = []
    sizes, started = [megabytes("VmRSS")], time.perf_counter()
    while not costs or not driver.loop.at_rest:
        costs.append(_milliseconds(driver.tick))
        sizes.append(megabytes("VmRSS"))
        time.sleep(max(0, driver.frame_seconds - costs[-1] / 1000))
    measured = f"{max(costs):.0f} ms, in a wait of {time.perf_counter() - started:.1f} s"
    return measured, "no frame waits", max(sizes) - sizes[0]


def _upgrade(folder: Path) -> float:
    """The seconds that a host takes to open the first release's records, with their rounds multiplied."""
    folder.mkdir()
    with closing(sqlite3.connect(shutil.copy(VERSION_1, folder))) as db, db:
        [(count, last)] = db.execute("SELECT count(*), max(id) FROM rounds")
        for table, key in (("rounds", "id"), ("plays", "round"), ("mistakes", "round")):
            db.execute(f"CREATE TEMP TABLE copy AS SELECT * FROM {table}")
            for _ in range(RECORDED // count):
                db.execute(f"UPDATE copy SET {key} = {key} + ?", (last,))
                if table == "rounds":
                    db.execute("UPDATE copy SET number = number + ?", (last,))
                db.execute(f"INSERT INTO {table} SELECT * FROM copy")
            db.execute("DROP TABLE copy")
    started = time.perf_counter()
    with closing(Host(folder, background=True)) as host:
        assert host.profiles.all() and not list(folder.glob("*.kept-*"))
        return time.perf_counter() - started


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
            entry = entries.settled(saves.read(folder / "autosave.json"), host.settings.grade_by)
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
