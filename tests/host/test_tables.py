"""Custom tables that are kept under a name."""

import shutil
from pathlib import Path

import pytest

from game import cli
from game.console.console import Console
from game.engine.errors import Refused
from game.engine.rules import TABLES
from game.session.saved_game import Unranked
from game.storage import saves, tables
from game.storage.tables import FILE_NAME, KeptTable

SAMPLE = Path(__file__).parent.parent / "data" / "tables-1.json"
FRIDAY = KeptTable("Friday rules", TABLES["casino"].changed({"decks": 3, "without": "5"}))


@pytest.fixture
def host(launch, folder):
    folder.mkdir()
    shutil.copy(SAMPLE, folder / FILE_NAME)
    return launch()


def kept(host):
    return [table.name for table in host.store.read_tables().result()]


def test_the_sample_opens_and_is_no_save(host):
    assert host.store.read_tables().result() == [FRIDAY] and host.slots() == []


def test_two_copies_keep_each_others_changes(host, launch):
    second = launch()
    host.store.keep_table("Ann’s", TABLES["pot"]).result()
    second.store.keep_table("  bo  2 ", TABLES["pot"]).result()
    host.store.rename_table("FRIDAY rules", "Monday").result()
    second.store.delete_table("ann’s").result()
    assert kept(host) == kept(second) == ["bo 2", "Monday"]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("Other", "friday RULES", "already a table called Friday rules"),
        ("Other", " ", "cannot be empty"),
        ("Other", "x" * 21, "at most 20"),
        ("Gone", "New", "no table called Gone"),
    ],
)
def test_a_bad_rename_changes_nothing(host, old, new, reason):
    host.store.keep_table("Other", TABLES["pot"]).result()
    with pytest.raises(Refused, match=reason):
        host.store.rename_table(old, new).result()
    assert kept(host) == ["Friday rules", "Other"]


def test_a_full_list_takes_no_new_name(host, monkeypatch):
    monkeypatch.setattr(tables, "MAX_TABLES", 1)
    host.store.keep_table("friday rules", TABLES["pot"]).result()
    with pytest.raises(Refused, match="delete one first"):
        host.store.keep_table("Other", TABLES["pot"]).result()


@pytest.mark.parametrize(("good", "bad"), [("]}", ""), ('"decks":3', '"decks":99'), ("Friday", r"\u001b")])
def test_a_damaged_file_is_set_aside(host, folder, good, bad):
    damaged = SAMPLE.read_text().replace(good, bad)
    (folder / FILE_NAME).write_text(damaged)
    assert kept(host) == [] and "set aside" in host.notices()[0]
    assert (folder / f"{FILE_NAME}.kept-1").read_text() == damaged


def test_a_newer_file_is_left_alone(host, folder):
    newer = SAMPLE.read_text().replace('"version":1', '"version":9')
    (folder / FILE_NAME).write_text(newer)
    with pytest.raises(Refused, match="newer version"):
        host.store.keep_table("Other", TABLES["pot"]).result()
    assert (folder / FILE_NAME).read_text() == newer


@pytest.mark.parametrize(
    ("line", "name", "decks"),
    [
        ("new friday RULES", "Friday rules", 3),
        ('new "Friday rules" dealer', "Friday rules", 3),
        ("new friday rules decks=4", None, 4),
        ("new same", "Same", 2),
    ],
)
def test_the_console_plays_one_unranked(host, line, name, decks):
    host.store.keep_table("Same", TABLES["classic"]).result()
    assert Console(host).run(line).error is None
    assert (host.session.setup.name, host.view.rules.decks) == (name, decks)
    assert host.session.unranked == Unranked.CUSTOM_RULES and host.slots()[0].custom_name == name


def test_presets_and_other_words_come_first(host):
    for name in ("classic", "dealer", "decks=2"):
        host.store.keep_table(name, FRIDAY.rules).result()
        assert Console(host).run(f"new {name}").error is None
        assert (host.session.setup.name, host.view.rules.decks) == (None, 2)
    assert "not a table" in Console(host).run("new friday").error
    assert "given twice" in Console(host).run("new friday rules pot").error


def test_a_kept_table_comes_before_a_rules_short_form(host):
    host.store.keep_table("Single deck", FRIDAY.rules).result()
    assert Console(host).run("new single deck h17").error is None
    assert (host.view.rules.decks, host.view.rules.hit_soft_17) == (3, True)


def test_the_command_line_plays_one(host, folder, tmp_path):
    (tmp_path / "script").write_text("quit")
    options = ["--saves", str(folder), "--table", "friday rules", "--script", str(tmp_path / "script")]
    assert cli.main(["text", *options]) == 0
    setup = saves.read(folder / "autosave.json").setup
    assert KeptTable(setup.name, setup.rules) == FRIDAY
