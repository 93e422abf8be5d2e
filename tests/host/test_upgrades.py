"""Files written by each released format must open for ever. Add samples; never rewrite one."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game.engine.cards import score
from game.engine.enums import DEALER, Action
from game.engine.errors import Refused
from game.paths import ROOT
from game.progress.achievements import GOALS
from game.session.saved_game import Unranked
from game.storage import saves, settings, upgrades
from game.storage.formats import Format
from game.storage.records import schema
from game.storage.records.boards import Board
from game.storage.settings import Settings
from game.text.history import tell
from game.text.terms import situation_name
from support.hosting import contents, credits, finish, read_only

DATA = Path(__file__).parent.parent / "data"
# A whole folder as the first release left it, and what that release read from its records.
RELEASE_1 = DATA / "release-1"
READ_BY_RELEASE_1 = json.loads((DATA / "release-1-records.json").read_bytes())
# That release left out the 21st round, a push in a shift that Ann did not finish.
READ_BY_RELEASE_1["boards"]["dealers"] = [["Ann", round(-1250 * 20 / 21), 21]]
TABLES_OF_RELEASE_1 = {
    "betting": "classic",
    "carried": "endless",
    "split": "casino",
    "pot": "pot",
    "custom": "custom",
}


@pytest.fixture
def opened(launch, folder):
    def opened(sample, name):
        folder.mkdir()
        shutil.copy(DATA / sample, folder / name)
        return launch()

    return opened


@pytest.fixture
def old_folder(tmp_path):
    return shutil.copytree(RELEASE_1, tmp_path, dirs_exist_ok=True)


def as_release_1_read_them(host):
    people = {}
    host.store.settings = host.settings.changed({"grade_by": "exact"})
    for profile in host.profiles.all():
        found = host.records.statistics(profile.id).result()
        people[profile.name] = {
            "figures": {key: getattr(found, key) for key in READ_BY_RELEASE_1["people"]["Ann"]["figures"]},
            "mistakes": [
                [situation_name(each.situation), each.action, each.best, each.times, round(each.cost)]
                for each in found.mistakes
            ],
            "achievements": sorted(host.records.achievements(profile.id).result()),
            "history": [
                [past.table, past.number, past.seat is DEALER, past.net, graded_situations(past)]
                for past in host.records.history(profile.id, count=1000).result()
            ],
        }
    boards = {board: host.records.board(Board(board)).result() for board in READ_BY_RELEASE_1["boards"]}
    return {
        "boards": {board: [[row.name, row.figure, row.rounds] for row in boards[board]] for board in boards},
        "people": people,
    }


def graded_situations(past):
    return [situation_name(step.grade.situation) for step in past.log.steps if step.grade]


@pytest.mark.parametrize("version", range(1, saves.FORMAT.version + 1))
def test_a_save_of_each_version_plays_on(opened, version):
    host = opened(f"save-{version}.json", "autosave.json")
    host.carry_on()
    assert [seat.name for seat in host.view.seats] == ["Zoë", "Otto"] and not host.session.unranked
    assert [hand.total for hand in host.view.seats[0].hands] == [11, 8]
    host.session.act(Action.DOUBLE)
    finish(host)
    assert credits(host) == {"Zoë": (3000, 1)} and host.session.summary().rounds == 3


@pytest.mark.parametrize("version", range(1, settings.FORMAT.version + 1))
def test_settings_of_each_version_are_kept(opened, version):
    host = opened(f"settings-{version}.json", "settings.json")
    chosen = Settings(music_volume=25, speed="fast", window_size=(1600, 900), tips_seen=("bet",))
    assert host.settings == chosen and host.notices() == []


@pytest.mark.parametrize("version", range(1, schema.version() + 1))
def test_records_of_each_version_are_whole(opened, version):
    host = opened(f"records-{version}.sqlite", "records.sqlite")
    zoe, records = host.profiles.current.id, host.records
    assert credits(host) == {"Zoë": (500, 2)} and host.notices() == []
    assert records.board(Board.BEST_GAME).result()[0].figure == 21500
    assert situation_name(records.statistics(zoe).result().mistakes[0].situation) == "Hard 19 against 10"
    assert "Zoë has blackjack" in [row.text for row in tell(records.history(zoe).result()[1])]
    assert list(records.achievements(zoe).result()) == ["natural"]


def test_records_of_version_3_keep_a_hustle_a_plan_a_system_and_a_rehearsed_shoe(opened):
    host = opened("records-3.sqlite", "records.sqlite")
    host.profiles.choose(ann := host.profiles.named("Ann").id)
    [hustle], [plan] = host.records.hustles.latest(ann).result(), host.plans.kept()
    assert (hustle.shift, hustle.cleared, len(hustle.perks)) == (2, 1, 1) and hustle.score > 0
    assert "hustle-shift" in host.records.achievements(ann).result()
    assert host.counting.system.key == plan.system.key == "zen"
    [shoe] = host.drills.standing(plan.rules).result().sittings
    assert shoe.skill == "rehearsal" and shoe.asked > 0
    history = host.records.history(ann, count=1000).result()
    assert {past.table for past in history} == {"hustle", "pot", "casino"} and all(map(tell, history))


def test_a_rising_match_of_version_3_plays_on(opened):
    host = opened("match-3.json", "autosave.json")
    host.carry_on()
    finish(host)
    assert host.view.rules.pot_to == "best" and host.session.setup.rising
    assert [seat.net for seat in host.view.seats] == [-1000, 2000]


def test_a_rehearsal_of_version_3_plays_on(opened):
    host = opened("rehearsal-3.json", "autosave.json")
    host.carry_on()
    finish(host)
    rehearsal = host.session.mode
    assert (rehearsal.plan.system.key, rehearsal.sheet.number, rehearsal.report.number) == ("zen", 2, 1)
    assert not host.view.in_round and host.notices() == []


def test_the_first_releases_records_read_as_they_did(launch, old_folder):
    host = launch(old_folder)
    assert as_release_1_read_them(host) == READ_BY_RELEASE_1 and host.notices() == []


def test_progress_towards_achievements_is_worked_out_from_old_records(launch, old_folder):
    host = launch(old_folder)
    for row in host.records.board(Board.BEST_GAME).result():
        counts = host.records.achievement_counts(row.profile).result()
        earned = host.records.achievements(row.profile).result()
        assert {key for key in GOALS if counts[key] == GOALS[key]} == set(earned)
        assert counts["high-roller"] == row.figure // 100 and counts["marathon"]
        history = host.records.history(row.profile, count=1000).result()
        hands = [hand.cards for past in history if past.finished for hand in past.hands]
        lengths = [len(cards) for cards in hands if score(cards)[0] == 21]
        assert counts["five-card-21"] == min(5, max(lengths, default=0))
        assert bool(counts["three-sevens"]) == any(cards[0][0] == "7" for cards in hands)
        assert counts["streak-10"] > 0 and counts["fifty-best"] > 0


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_old_records_can_be_read_from_a_folder_that_cannot_be_written(launch, old_folder):
    as_release_1_read_them(launch(shutil.copytree(RELEASE_1, old_folder / "warm-up")))
    before = (old_folder / "records.sqlite").read_bytes()
    with read_only(old_folder):
        assert as_release_1_read_them(launch(old_folder)) == READ_BY_RELEASE_1
    assert (old_folder / "records.sqlite").read_bytes() == before


def test_the_first_releases_saves_keep_their_tables_and_their_files(launch, old_folder):
    before = contents(old_folder)
    host = launch(old_folder)
    slots = {slot.name: slot for slot in host.slots()}
    assert len(slots) == 11 and not any(slot.problem for slot in slots.values())
    assert {name: slots[name].table for name in TABLES_OF_RELEASE_1} == TABLES_OF_RELEASE_1
    assert all(contents(old_folder)[f"{name}.json"] == before[f"{name}.json"] for name in slots)
    host.load("custom")
    assert host.session.unranked is Unranked.CUSTOM_RULES
    host.load("dealing")
    assert host.session.mode.tallies.dealer.rounds == (host.view.round - 1) % 20


def columns_of(path):
    with closing(sqlite3.connect(path)) as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {table: db.execute(f"PRAGMA table_info({table})").fetchall() for (table,) in tables}


def test_upgraded_records_have_the_shape_of_new_ones(host, folder, launch, old_folder):
    launch(old_folder)
    assert columns_of(old_folder / "records.sqlite") == columns_of(folder / "records.sqlite")


def test_a_failed_upgrade_leaves_the_records_whole(launch, old_folder, monkeypatch):
    def fail(db):
        db.execute("DELETE FROM rounds")
        raise ZeroDivisionError

    before = (old_folder / "records.sqlite").read_bytes()
    monkeypatch.setattr(upgrades, "RECORDS", (*upgrades.RECORDS, fail))
    with pytest.raises(ZeroDivisionError):
        launch(old_folder)
    assert (old_folder / "records.sqlite").read_bytes() == before


KILLED_UPGRADE = """
import os, pathlib, sys
from game.host import Host
from game.storage import upgrades

def die(db):
    db.execute("PRAGMA cache_size = 1")  # So that the changes reach the file.
    db.execute("UPDATE rounds SET log = log || log")
    os._exit(9)

upgrades.RECORDS += (die,)
Host(pathlib.Path(sys.argv[1]), background=False)
"""


def test_a_kill_during_an_upgrade_loses_nothing(launch, old_folder):
    assert subprocess.run([sys.executable, "-c", KILLED_UPGRADE, old_folder], cwd=ROOT).returncode == 9
    assert (old_folder / "records.sqlite-journal").exists()
    assert as_release_1_read_them(launch(old_folder)) == READ_BY_RELEASE_1


def test_a_file_goes_through_each_later_step_in_turn(tmp_path):
    def halve(stored):
        stored["music_volume"] //= 2

    def add_one(stored):
        stored["music_volume"] += 1

    later = Format("settings", Settings, (halve, add_one))
    for version, volume in ((1, 21), (2, 41), (3, 40)):
        path = tmp_path / f"{version}.json"
        path.write_text(
            json.dumps({"format": "velvet-blackjack settings", "version": version, "music_volume": 40})
        )
        assert later.read(path).music_volume == volume


@pytest.mark.parametrize(("right", "wrong"), [(b'"shift"', b'"shaft"'), (b'"decks"', b'"docks"')])
def test_an_old_save_that_cannot_be_upgraded_is_refused_and_left_alone(opened, folder, right, wrong):
    host = opened("save-1.json", "mine.json")
    broken = (folder / "mine.json").read_bytes().replace(right, wrong)
    (folder / "mine.json").write_bytes(broken)
    with pytest.raises(Refused, match="does not fit format 1"):
        host.load("mine")
    assert (folder / "mine.json").read_bytes() == broken


@pytest.mark.parametrize("change", [{"master_volume": 101}, {"speed": "warp"}, {"colour": "red"}])
def test_a_setting_that_could_not_be_read_back_is_refused(change):
    with pytest.raises(Refused):
        Settings().changed(change)
