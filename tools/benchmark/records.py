"""A long-used saves folder: 100,000 rounds in the records, and 500 saves."""

import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec import structs

from game.engine.enums import Action, Phase
from game.host import Host
from game.progress import entries
from game.session.setup import Setup
from game.session.updates import Updates
from game.storage import saves
from game.storage.records import rounds
from game.storage.records.database import Database
from game.storage.records.rounds import RoundEntry

RECORDED = 100_000
PLAYED = 300
GAME_LENGTH = 40
SAVES = 500


def fill_records(folder: Path) -> None:
    samples = _play(folder)
    Database(folder, Updates(), patience=0).write(partial(_fill, samples=samples))


def copy_saves(folder: Path) -> None:
    for number in range(SAVES):
        shutil.copy(folder / "autosave.json", folder / f"save {number}.json")


def _play(folder: Path) -> list[RoundEntry]:
    """Real ranked rounds, always standing, so that there are plenty of mistakes to record."""
    samples = []
    with closing(Host(folder, background=False)) as host:
        for _ in range(PLAYED):
            if host.view is None or host.view.phase is Phase.OVER:
                host.start(Setup.at("casino"))
            session = host.require_session()
            session.deal()
            while legal := session.view.legal:
                session.act(Action.STAND if Action.STAND in legal else Action.DECLINE)
            host.store.flush()
            entry = entries.settled(saves.read(folder / "autosave.json"), host.settings.grade_by)
            assert entry
            samples.append(entry)
    return samples


def _fill(db: sqlite3.Connection, samples: list[RoundEntry]) -> None:
    for place in range(RECORDED):
        game, number = divmod(place, GAME_LENGTH)
        rounds.enter(
            db, structs.replace(samples[place % len(samples)], game=f"{game:016x}", number=number + 1)
        )
