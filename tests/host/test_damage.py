"""Nothing is lost to a damaged file."""

import contextlib
import random
import shutil
import sqlite3

import pytest

from game.engine.errors import Refused
from game.progress import records
from game.storage import saves
from game.workers import Progress
from support.hosting import (
    CLASSIC,
    SIXTEEN,
    WIN,
    credits,
    deal,
    everything_recorded,
    finish,
    play,
)


@pytest.mark.parametrize("damage", [b"", b"\0" * 500, b'{"format": "velvet-blackjack save", "ver'])
def test_a_damaged_autosave_falls_back_to_the_last_good_copy(host, launch, folder, damage):
    deal(host, SIXTEEN)
    host.close()
    (folder / "autosave.json").write_bytes(damage)
    later = launch()
    assert later.latest.problem is None
    later.carry_on()
    assert later.view == host.view and "last good copy" in later.notices()[0]
    assert (folder / "autosave.json.kept-1").read_bytes() == damage


def test_a_newer_autosave_is_refused_and_never_overwritten(host, launch, folder):
    host.close()
    newer = (
        (folder / "autosave.json").read_text().replace(f'"version":{saves.FORMAT.version}', '"version":99')
    )
    (folder / "autosave.json").write_text(newer)
    later = launch()
    with pytest.raises(Refused, match="newer version"):
        later.carry_on()
    assert (folder / "autosave.json").read_text() == newer
    later.new_game(CLASSIC, "player")
    assert (folder / "autosave.json.kept-1").read_text() == newer


def test_damaged_settings_are_set_aside_each_time(launch, folder):
    folder.mkdir()
    damages = ["{", '{"format": "velvet-blackjack settings", "version": 1, "master_volume": 900}']
    for number, damage in enumerate(damages, 1):
        (folder / "settings.json").write_text(damage)
        host = launch()
        assert host.settings.master_volume == 80
        assert f"set aside as settings.json.kept-{number}" in host.notices()[0]
        host.store.change_settings(muted=True)
    assert [path.read_text() for path in sorted(folder.glob("*.kept-*"))] == damages


def run_sql(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


RECORD_DAMAGE = {
    "text": lambda path: path.write_text("not a database, but long enough to look like one" * 9),
    "truncated": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "garbled": lambda path: path.write_bytes(
        path.read_bytes()[:4096] + b"\xff" * (path.stat().st_size - 4096)
    ),
    "foreign": lambda path: run_sql(path, "PRAGMA application_id = 7"),
    "table gone": lambda path: run_sql(path, "DROP TABLE totals"),
    "bad value": lambda path: run_sql(path, "UPDATE profiles SET avatar = 'x'"),
    "bad text": lambda path: run_sql(path, "UPDATE profiles SET name = CAST(x'ff' AS TEXT)"),
}


@pytest.mark.parametrize("damage", RECORD_DAMAGE.values(), ids=RECORD_DAMAGE)
def test_damaged_records_are_set_aside_and_the_game_goes_on(host, launch, folder, damage):
    deal(host, WIN)
    host.close()
    damage(folder / "records.sqlite")
    damaged = (folder / "records.sqlite").read_bytes()
    later = launch()
    later.carry_on()
    finish(later)
    assert credits(later) == {"Ann": (500, 1)}
    assert later.notices() == ["records.sqlite is damaged; it was set aside as records.sqlite.kept-1"]
    assert (folder / "records.sqlite.kept-1").read_bytes() == damaged


def test_records_damaged_in_mid_game_start_again_with_the_same_people(host, folder):
    deal(host, WIN)
    RECORD_DAMAGE["text"](folder / "records.sqlite")
    finish(host)
    assert credits(host) == {"Ann": (500, 1)} and len(host.notices()) == 1


def test_damage_found_by_an_export_leaves_no_file_cut_short(host, folder, monkeypatch):
    monkeypatch.setattr(records, "_EXPORT_BATCH", 1)
    play(host, WIN)
    play(host, WIN)
    run_sql(folder / "records.sqlite", "UPDATE rounds SET log = 'x' WHERE number = 1")
    with pytest.raises(Refused, match="nothing was exported"):
        host.records.export_history(host.profiles.current, Progress()).result()
    assert not list(folder.glob("*.csv"))


def test_no_changed_byte_in_the_records_stops_the_game(host, launch, folder, tmp_path):
    play(host, WIN + " K", actions="hit")
    play(host, "A 9 K 9")
    deal(host, WIN)
    everything_recorded(host)
    host.close()
    data = (folder / "records.sqlite").read_bytes()
    chance = random.Random(1)
    for place in chance.sample([place for place, byte in enumerate(data) if byte], 60):
        copy = shutil.copytree(folder, tmp_path / str(place))
        (copy / "records.sqlite").write_bytes(data[:place] + chance.randbytes(1) + data[place + 1 :])
        later = launch(copy)
        everything_recorded(later)
        later.carry_on()
        finish(later)
        assert later.session.summary().rounds == 3


def test_newer_records_are_left_alone(host, launch, folder):
    deal(host, WIN)
    host.close()
    run_sql(folder / "records.sqlite", "PRAGMA user_version = 99")
    newer = (folder / "records.sqlite").read_bytes()
    later = launch()
    later.carry_on()
    finish(later)
    assert later.view.seats[0].chips == 20500 and "newer version" in later.notices()[0]
    assert (folder / "records.sqlite").read_bytes() == newer
