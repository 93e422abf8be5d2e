"""The second release played every surrender with no hole card as early. What it stored still does."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.console.console import Console
from game.engine.enums import Action, Result
from game.engine.rules import TABLES
from game.storage import tables
from game.storage.records import statistics
from game.strategy.edge import table_edge
from game.text.history import tell
from game.text.narration import narrate

DATA = Path(__file__).parent.parent / "data"
# Each save there has 10,6 against a ten, and the dealer's next card is an ace.
SAMPLE = DATA / "release-2-no-hole-card"
LATE = TABLES["casino"].changed({"decks": 0, "hole_card": "none"})
EARLY = LATE.changed({"early_surrender": "all"})


@pytest.fixture
def old_folder(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "old")


def change_records(folder, sql, *values):
    with closing(sqlite3.connect(folder / "records.sqlite")) as db, db:
        return db.execute(sql, values).fetchall()


@pytest.mark.parametrize("name", ["settled", "night-settled", "night-open"])
def test_a_saved_surrender_keeps_its_half_against_a_blackjack(launch, old_folder, name):
    host = launch(old_folder)
    host.load(name)
    if host.view.in_round:
        host.session.act(Action.SURRENDER)
    [hand] = host.view.seats[0].hands
    assert host.view.dealer.has_blackjack and (hand.result, hand.net) == (Result.SURRENDER, -250)
    assert host.view.rules.early_surrender == host.session.setup.rules.early_surrender == "all"


def test_a_kept_table_and_its_drills_and_history_stay_together(launch, old_folder):
    host = launch(old_folder)
    [table], profile = host.store.read_tables().result(), host.profiles.current.id
    [past] = host.records.history(profile).result()
    assert table.rules == past.log.rules == EARLY and host.notices() == []
    assert len(host.records.mastery(profile, EARLY).result()) == 7
    assert host.records.mastery(profile, LATE).result() == {}


@pytest.mark.parametrize("edges_kept", [True, False])
def test_old_rounds_keep_the_edge_that_they_were_played_at(launch, old_folder, edges_kept):
    if not edges_kept:
        change_records(old_folder, "DELETE FROM edges")
    host = launch(old_folder)
    host.records.statistics(host.profiles.current.id).result()
    [edge] = host.store.read_records(statistics.edges).result().values()
    assert edge == pytest.approx(table_edge(EARLY))


def test_index_plays_are_derived_again(launch, old_folder):
    with closing(sqlite3.connect(old_folder / "records.sqlite")) as db, db:
        db.execute("INSERT INTO indices VALUES ('{}', '[]')")
    launch(old_folder)
    assert change_records(old_folder, "SELECT * FROM indices") == []


def test_an_unreadable_row_does_not_stop_the_upgrade(launch, old_folder):
    spoil = "UPDATE drill_cells SET rules = CAST(rules || x'ff' AS TEXT) WHERE situation = ?"
    [(cell,)] = change_records(old_folder, "SELECT min(situation) FROM drill_cells")
    change_records(old_folder, spoil, cell)
    host = launch(old_folder)
    assert len(host.records.mastery(host.profiles.current.id, EARLY).result()) == 6


@pytest.mark.parametrize("version", range(1, tables.FORMAT.version + 1))
def test_a_kept_table_with_a_hole_card_is_unchanged(version):
    [table] = tables.FORMAT.read(DATA / f"tables-{version}.json").tables
    assert table.rules == TABLES["casino"].changed({"decks": 3, "without": "5"})


def test_a_new_games_late_surrender_is_told_saved_and_recorded_as_a_loss(host):
    console, told = Console(host), "surrendered, but the dealer’s blackjack takes the whole stake"
    for line in ("new european ls", "stack 10 10 6 A", "deal", "surrender", "save late", "load late"):
        assert console.run(line).error is None
    assert host.view.seats[0].hands[0].result is Result.LOSE and host.view.rules.early_surrender == "no"
    [past] = host.records.history(host.profiles.current.id).result()
    assert sum(told in row.text for row in tell(past)) == 1
    assert sum(told in (narrate(update) or "") for update in host.told) == 1
