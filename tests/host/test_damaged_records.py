"""Damaged records lose only what cannot be read, and say how much that was."""

import contextlib
import random
import re
import shutil
import sqlite3
from pathlib import Path

import pytest

from game.modes.drills.plan import DrillPlan, Kind
from game.progress import records
from game.storage.records import repair, schema
from game.storage.records.boards import Board
from game.storage.records.pages import Pages
from game.workers import Progress
from support.hosting import WIN, credits, deal, everything_recorded, finish, play

RELEASE_1 = Path(__file__).parent.parent / "data/release-1/records.sqlite"
PAGE = 4096
SET_ASIDE = "records.sqlite is damaged; it was set aside as records.sqlite.kept-1"


def told(lost, rounds, others):
    figures = f"rounds lost: {lost} of {rounds}; other entries lost: {others}"
    return [SET_ASIDE, f"the records are repaired ({figures})"]


def run_sql(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def overwrite(path, place, new):
    data = path.read_bytes()
    path.write_bytes(data[:place] + new + data[place + len(new) :])


def spoil_schema(path):
    """Some versions of SQLite leave a dead copy of the statement in free space, so every copy is spoilt."""
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE rounds", b"?REATE TABLE rounds"))


def root_of(path, table):
    [(page,)] = run_sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    return (page - 1) * PAGE


def boards(host):
    found = {board: host.records.board(board).result() for board in Board}
    return {board: [(row.name, row.figure, row.rounds) for row in rows] for board, rows in found.items()}


def plays(host):
    """Each profile's id with that of each round in its history."""
    history = host.records.history
    return {
        (each.id, past.id) for each in host.profiles.all() for past in history(each.id, count=1000).result()
    }


def round_ids(host):
    return {id for _, id in plays(host)}


@pytest.fixture
def path(folder):
    return folder / "records.sqlite"


@pytest.fixture(params=["version 1", "this version"])
def sound(request, launch, tmp_path, path):
    """A host on a sound copy of the 93 rounds that are at `path`."""
    for where in (tmp_path / "sound", path.parent):
        where.mkdir()
        shutil.copy(RELEASE_1, where)
    host = launch(tmp_path / "sound")
    if request.param == "this version":
        shutil.copy(tmp_path / "sound/records.sqlite", path)
    return host


@pytest.mark.parametrize("value", ["'[1, 2'", "CAST(x'5bff5d' AS TEXT)", "17", "'[null, [], [], []]'"])
def test_a_bad_log_loses_that_round_from_the_history_alone(sound, launch, path, value):
    column = "story" if run_sql(path, "PRAGMA user_version") == [(1,)] else "log"
    run_sql(path, f"UPDATE rounds SET {column} = {value} WHERE id = 40")
    damaged, host = path.read_bytes(), launch()
    assert round_ids(host) == round_ids(sound) - {40} and boards(host) == boards(sound)
    assert host.notices() == told(1, 93, 0)
    assert path.with_name("records.sqlite.kept-1").read_bytes() == damaged
    later = launch()
    nets = [[figures.net for figures in everything_recorded(each)[1]] for each in (later, sound)]
    assert nets[0] == nets[1] and later.notices() == []


@pytest.mark.parametrize("change", ["situation = '[1'", "situation = CAST(x'ff' AS TEXT)", "strength = 'x'"])
def test_a_bad_drill_cell_loses_that_cell(host, path, change):
    play(host, WIN)
    plan = DrillPlan(Kind.STRATEGY, seed=1)
    host.drills.begin(host.drills.prepare(plan).result())
    for _ in range(3):
        host.drills.answer(host.drills.current.question.view.legal[0])
    run_sql(
        path, f"UPDATE drill_cells SET {change} WHERE situation = (SELECT min(situation) FROM drill_cells)"
    )
    assert len(host.records.mastery(host.profiles.current_id, plan.rules).result()) == 2
    assert credits(host) == {"Ann": (500, 1)} and host.notices() == told(0, 1, 1)


MENDED_IN_FULL = {
    "header": lambda path: overwrite(path, 0, b"?"),
    "version": lambda path: overwrite(path, 60, b"\x70"),
    "application": lambda path: run_sql(path, "PRAGMA application_id = 7"),
    "schema": spoil_schema,
    "first page": lambda path: overwrite(path, 0, bytes(PAGE)),
    "page above the rounds": lambda path: overwrite(path, root_of(path, "rounds"), bytes(PAGE)),
    "kind of a page": lambda path: overwrite(path, root_of(path, "profiles"), b"?"),
    "page of the profiles": lambda path: overwrite(path, root_of(path, "profiles"), b"?" * PAGE),
    "page of the boards' sums": lambda path: overwrite(path, root_of(path, "totals"), bytes(PAGE)),
    "table of the boards' sums": lambda path: run_sql(path, "DROP TABLE totals"),
    "avatar": lambda path: run_sql(path, "UPDATE profiles SET avatar = 'x'"),
    "name": lambda path: run_sql(path, "UPDATE profiles SET name = CAST(x'ff' AS TEXT) WHERE place = 1"),
}


@pytest.mark.parametrize("damage", MENDED_IN_FULL.values(), ids=MENDED_IN_FULL)
def test_what_follows_from_the_rest_is_made_again(sound, launch, path, damage):
    damage(path)
    host = launch()
    assert boards(host) == boards(sound) and round_ids(host) == round_ids(sound)
    [_, notice] = host.notices()
    assert "rounds lost: 0 of 93" in notice


@pytest.mark.parametrize("table", ["totals", "profiles", "achievements"])
@pytest.mark.parametrize("count", [0, 1])
def test_rows_hidden_by_a_pages_wrong_count_come_back(sound, launch, path, table, count):
    shutil.copy(sound.store.folder / path.name, path)
    rows = run_sql(path, f"SELECT * FROM {table}")
    overwrite(path, root_of(path, table) + 3, count.to_bytes(2))
    host = launch()
    assert host.notices() == told(0, 93, 0) and boards(host) == boards(sound)
    assert run_sql(path, f"SELECT * FROM {table}") == rows


def test_a_lost_page_of_rounds_is_counted(sound, launch, path):
    [(log,)] = [row[-1:] for row in run_sql(path, "SELECT * FROM rounds WHERE id = 40")]
    overwrite(path, path.read_bytes().index(log.encode()) // PAGE * PAGE, bytes(PAGE))
    host = launch()
    lost = round_ids(sound) - round_ids(host)
    assert 40 in lost and len(lost) < 15 and boards(host) == boards(sound)
    assert host.notices() == told(len(lost), 93, 0)


def test_a_file_cut_short_keeps_its_start(sound, launch, path):
    path.write_bytes(path.read_bytes()[: -PAGE - 100])
    host = launch()
    assert boards(host) == boards(sound) and len(round_ids(host)) > 30 and len(host.notices()) == 2


def test_no_changed_byte_loses_more_than_a_round(sound, launch, path, tmp_path):
    data, chance, whole = path.read_bytes(), random.Random(1), plays(sound)
    for place in chance.sample([place for place, byte in enumerate(data) if byte], 20):
        (tmp_path / str(place)).mkdir()
        copy = Path(shutil.copy(path, tmp_path / str(place)))
        overwrite(copy, place, chance.randbytes(1))
        host = launch(copy.parent)
        lost = len({id for _, id in whole - plays(host)})  # A shared round can go from one history alone.
        assert lost <= 1 and credits(host).keys() == credits(sound).keys()
        assert re.findall(r"rounds lost: ([1-9])", "".join(host.notices())) == ["1"] * lost


@pytest.mark.parametrize("lost", ["log", "page"])
def test_the_latest_round_does_not_count_again_once_it_is_lost(host, launch, path, lost):
    play(host, WIN)
    host.close()
    if lost == "log":
        run_sql(path, "UPDATE rounds SET log = 'x'")
    else:
        overwrite(path, root_of(path, "rounds"), bytes(PAGE))
    later = launch()
    later.carry_on()
    play(later, WIN)
    assert round_ids(later) == {2} and credits(later) == {"Ann": (1000, 2)}
    assert later.notices() == told(1, 2 if lost == "log" else 1, 0)


def test_an_abandoned_round_whose_log_is_lost_can_be_finished(host, path):
    deal(host, WIN)
    host.new_game(host.view.rules, "player")
    run_sql(path, "UPDATE rounds SET log = 'x'")
    host.load("previous")
    finish(host)
    assert credits(host) == {"Ann": (500, 1)} and len(round_ids(host)) == 1


def test_records_with_nothing_to_read_start_again_with_the_same_people(host, path):
    deal(host, WIN)
    path.write_text("not a database, but long enough to look like one" * 9)
    finish(host)
    assert credits(host) == {"Ann": (500, 1)}
    assert host.notices() == [SET_ASIDE, "no round could be read from the damaged records"]


def test_a_repair_gives_way_to_another_copys_change(host, path, monkeypatch):
    def carry_over(data, db):
        monkeypatch.undo()
        run_sql(path, "UPDATE profiles SET name = 'Annie'")
        return repair.carry_over(data, db)

    play(host, WIN)
    run_sql(path, "UPDATE rounds SET log = 'x'")
    monkeypatch.setattr(repair, "carry_over", carry_over)
    assert round_ids(host) == round_ids(host) == set()
    assert credits(host) == {"Annie": (500, 1)} and not list(path.parent.glob(".velvet-*"))


def test_an_export_goes_on_past_damage(host, path, monkeypatch):
    monkeypatch.setattr(records, "_EXPORT_BATCH", 1)
    play(host, WIN)
    play(host, WIN)
    run_sql(path, "UPDATE rounds SET log = 'x' WHERE number = 1")
    export = host.records.export_history(host.profiles.current, Progress()).result()
    assert len(export.read_text().splitlines()) == 2 and host.notices() == told(1, 2, 0)


def test_newer_records_are_left_alone(host, launch, path):
    deal(host, WIN)
    host.close()
    run_sql(path, "PRAGMA user_version = 99")
    newer = path.read_bytes()
    later = launch()
    later.carry_on()
    finish(later)
    assert later.view.seats[0].chips == 20500 and "newer version" in later.notices()[0]
    assert path.read_bytes() == newer


def test_a_repair_keeps_every_row_of_every_table(host, path):
    """A new column that a repair's checks turn away fails here."""
    play(host, "A 9 K 9")
    play(host, WIN + " K", actions="hit")
    host.new_night()
    host.session.deal()
    finish(host)
    everything_recorded(host)
    tables = [statement.split()[2] for statement in schema.SCHEMA]
    before = [run_sql(path, f"SELECT * FROM {table}") for table in tables]
    assert repair.repair(path, []) == told(0, 3, 0)
    assert [run_sql(path, f"SELECT * FROM {table}") for table in tables] == before


@pytest.mark.parametrize("kind", ["", "WITHOUT ROWID"])
def test_pages_read_as_sqlite_reads_them(tmp_path, kind):
    chance, path = random.Random(2), tmp_path / "any.sqlite"
    rows = [
        (f"{key:04}", chance.randint(-(2**63), 2**63 - 1) >> key % 64, key / 7, "李" * chance.randrange(4000))
        for key in range(300)
    ]
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.execute(f"CREATE TABLE t (key TEXT PRIMARY KEY, a, b, c) {kind}")
        db.executemany("INSERT INTO t VALUES (?, ?, ?, ?)", rows)
    assert sorted(tuple(cell.values) for cell in Pages(path.read_bytes()).tree(2)) == rows
