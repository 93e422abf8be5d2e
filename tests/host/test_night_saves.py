"""A night is saved beside the table game, and neither displaces the other."""

import os

import pytest

from game import cli
from game.engine.errors import Refused
from game.engine.rules import TABLES
from game.modes.night import content
from game.modes.night.content import Tier
from game.modes.night.night import NIGHT
from game.storage import saves
from support.hosting import CLASSIC, SIXTEEN, abandoned_rounds, contents, deal, finish, read_only


@pytest.fixture
def both(host):
    """The moments of a table game in mid-round, and of the night that is in hand."""
    deal(host, SIXTEEN)
    table = host.moment
    host.new_night()
    host.session.deal()
    finish(host)
    return table, host.moment


def test_going_from_one_to_the_other_abandons_neither(host, folder):
    host.new_game(TABLES["casino"], "player")
    deal(host, SIXTEEN)
    table, previous = host.moment, contents(folder)["previous.json"]
    host.new_night()
    host.session.deal()
    night = host.moment
    for _ in range(2):
        for kind, moment in (("table", table), ("night", night)):
            host.resume(host.read_game(host.latest_of(kind).game).result())
            assert host.moment == moment
    assert abandoned_rounds(host) == []
    assert contents(folder)["previous.json"] == previous and "night/previous.json" not in contents(folder)


def test_autosave_is_whichever_was_played_last(host, launch, both):
    table, night = both
    host.close()
    for name, moment in (
        ("autosave", night),
        ("table/autosave", table),
        ("autosave", table),
        (" Night/Autosave.json", night),
        ("AUTOSAVE", night),
    ):
        later = launch()
        later.load(name)
        assert later.moment == moment and later.notices() == []
        later.close()


@pytest.mark.parametrize(
    ("name", "table"), [("autosave", "night"), ("night/autosave", "night"), ("table/autosave", "classic")]
)
def test_the_command_line_loads_either(host, launch, folder, both, tmp_path, name, table):
    host.close()
    (tmp_path / "script").write_text("save loaded\nquit")
    assert (
        cli.main(["text", "--saves", str(folder), "--load", name, "--script", str(tmp_path / "script")]) == 0
    )
    assert saves.read(folder / "loaded.json").setup.table == table


def test_the_list_describes_both_and_each_loads_exactly(host, both):
    night, table, _ = host.slots()
    assert (night.name, night.reserved, table.run) == ("night/autosave", True, None)
    assert (night.run.code.tier, night.run.number) == (Tier.TOURIST, 1)
    assert night.run.score == host.session.mode.score
    for slot, moment in zip((table, night), both, strict=True):
        host.load(slot.exact_name)
        assert host.moment == moment


def test_a_new_game_replaces_only_its_own_kind(host, both):
    table, night = both
    host.new_game(TABLES["casino"], "player")
    assert [past.table for past in abandoned_rounds(host)] == ["classic"]
    host.new_night("another")
    for name, moment in (("previous", table), ("night/previous", night)):
        host.load(name)
        assert host.moment == moment


def test_no_name_is_taken_from_the_player(host, folder, both):
    for name in ("night", "table", "night-autosave", "night autosave"):
        assert host.save(name) == name
    for name in ("night/autosave", "table/autosave", "night/previous"):
        with pytest.raises(Refused, match="uses the name"):
            host.save(name)
    with pytest.raises(Refused, match="no save called night/previous"):
        host.load("night/previous")
    with pytest.raises(Refused, match="not a path"):
        host.load("night/../night")
    assert saves.read(folder / "autosave.json").mode.autosave == "table"


def test_a_damaged_night_falls_back_to_the_last_good_copy(host, launch, folder, both):
    host.close()
    (folder / "night" / "autosave.json").write_text("{")
    later = launch()
    later.load("autosave")
    assert later.moment == both[1] and "last good copy" in later.notices()[0]
    assert (folder / "night" / "autosave.json.kept-1").read_text() == "{"


def test_a_second_copy_saves_its_night_under_another_name(host, launch, both):
    second = launch()
    second.new_night("another")
    night = second.moment
    assert second.notices() == ["another copy of the game is running, so this one saves as night/autosave-2"]
    second.new_game(CLASSIC, "player")
    second.resume(second.read_game(second.latest_of(NIGHT).game).result())
    assert second.moment == night
    host.close()
    second.close()
    later = launch()
    later.carry_on()
    assert later.moment == night
    later.load("night/previous")
    assert later.moment == both[1]


def test_trouble_with_the_nights_folder_does_not_hold_up_the_table(host, folder):
    (folder / "night").write_text("a file in the way")
    host.new_night()
    night = host.moment
    host.new_game(TABLES["casino"], "player")
    assert saves.read(folder / "autosave.json").setup.table == "casino"
    (folder / "night").unlink()
    host.flush()
    assert len(host.notices()) == 2
    host.load("night/autosave")
    assert host.moment == night


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_an_outage_keeps_the_order_of_play(launch, tmp_path):
    host = launch(tmp_path)
    host.new_game(CLASSIC, "player", ["Ann"])
    with read_only(tmp_path):
        host.new_night()
        host.new_game(TABLES["casino"], "player")
        host.load("autosave")
        assert host.session.setup.table == "casino"
    host.close()
    later = launch(tmp_path)
    assert later.latest.table == "casino" and later.latest_of(NIGHT).run.number == 1


def test_damaged_content_stops_only_the_nights(host, launch, both, tmp_path, monkeypatch):
    host.master.stack(["A"])
    host.close()
    monkeypatch.setattr(content, "FOLDER", tmp_path)
    content.content.cache_clear()
    later = launch()
    for attempt in (later.new_night, later.carry_on):
        with pytest.raises(Refused, match=r"charms\.json cannot be used"):
            attempt()
    assert later.session is None and len(later.slots()) == 3
    later.load("table/autosave")
    assert later.moment == both[0]
