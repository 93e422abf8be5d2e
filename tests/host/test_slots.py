import json
import re
import shutil

import pytest

from game.engine.errors import Refused
from game.engine.rules import TABLES
from game.session.saved_game import Unranked
from game.storage import formats
from support.hosting import CLASSIC, SIXTEEN, WIN, credits, deal, finish, play


def test_continue_resumes_mid_round(host, launch):
    deal(host, SIXTEEN, bet=25)
    host.close()
    later = launch()
    slot = later.latest
    assert (slot.table, slot.role, slot.round, slot.chips, slot.over) == (
        "classic",
        "player",
        1,
        17500,
        False,
    )
    later.carry_on()
    assert later.view == host.view and later.notices() == []


def test_slots_are_listed_newest_first_and_matched_in_any_case(host):
    host.save("Friday night")
    host.new_game(TABLES["casino"], "dealer")
    assert host.save("  FRIDAY  NIGHT.json") == "Friday night"
    slots = host.slots()
    assert [(slot.name, slot.reserved) for slot in slots] == [
        ("Friday night", False),
        ("autosave", True),
        ("previous", True),
    ]
    assert (slots[0].role, slots[0].chips) == ("dealer", 100_000)
    assert host.store.has_save("friday NIGHT").result() and not host.store.has_save("a/b").result()
    host.store.delete_save("friday night").result()
    assert not host.store.has_save("Friday night").result()
    with pytest.raises(Refused, match="uses the name"):
        host.store.delete_save("previous").result()


def test_loading_previous_swaps_the_two_games(host):
    deal(host, SIXTEEN)
    first = host.view
    host.new_game(TABLES["casino"], "player")
    second = host.view
    for view in (first, second, first):
        host.load("previous")
        assert host.view == view
    host.load("autosave")
    host.load("previous")
    assert host.view == second


def test_a_game_that_is_only_on_disk_becomes_previous_too(host, launch):
    deal(host, SIXTEEN)
    host.close()
    later = launch()
    later.new_game(TABLES["casino"], "player")
    casino = later.view
    later.close()
    for view in (host.view, casino):
        again = launch()
        again.load("previous")
        assert again.view == view
        again.close()


def test_a_save_from_another_folder_loads_and_counts_from_there(host, launch, folder, tmp_path):
    play(host, WIN)
    deal(host, WIN)
    host.close()
    elsewhere = launch(tmp_path / "elsewhere")
    elsewhere.profiles.create("Bo", 1)
    elsewhere.load(folder / "autosave.json")
    assert elsewhere.view == host.view and credits(elsewhere) == {}
    finish(elsewhere)
    assert credits(elsewhere) == {"Ann": (500, 1)}


def changed(change):
    def damage(text):
        save = json.loads(text)
        change(save)
        return json.dumps(save)

    return damage


DAMAGE = {
    "is empty": lambda text: "",
    "is damaged: .* line 1 column": lambda text: text[:200],
    "not a Velvet Blackjack save": lambda text: '{"name": "left-pad", "version": "1.3.0"}',
    "is not a Velvet": lambda text: "[1, 2]",
    "newer version": lambda text: '{"format": "velvet-blackjack save", "version": 99, "state": 5}',
    "nested": lambda text: "[" * 100_000,
    "too large": lambda text: text + " " * formats.MAX_JSON_BYTES,
    "digits": changed(lambda save: save["state"]["seats"][0].update(chips=10**400)),
    "not a card": changed(lambda save: save["state"]["shoe"]["cards"].append("11x")),
    "103 cards": changed(lambda save: save["state"]["shoe"]["cards"].pop()),
    "negative chips": changed(lambda save: save["state"]["seats"][0].update(chips=-5)),
    "do not add up": changed(lambda save: save["state"]["seats"][0].update(chips=999_999)),
    "turn": changed(lambda save: save["state"].update(turn=3)),
    "control": changed(lambda save: save["state"]["seats"][0].update(name="\x1b[2J")),
    "scores do not match": changed(lambda save: save["totals"]["seats"].pop()),
    "score is out of range": changed(lambda save: save["totals"]["seats"][0].update(wins=-1)),
    "no seat": changed(lambda save: save["steps"][0].__setitem__(1, 4)),
    "impossible cards": changed(lambda save: save["steps"][0].__setitem__(3, ["Zz"])),
    "date": changed(lambda save: save.update(saved_at="0001-01-01T00:00:00+14:00")),
}


@pytest.mark.parametrize(("reason", "damage"), DAMAGE.items(), ids=DAMAGE)
def test_a_bad_save_is_refused_with_the_reason_and_left_alone(host, folder, reason, damage):
    deal(host, SIXTEEN)
    path = folder / f"{host.save('bad')}.json"
    text = damage(path.read_text())
    path.write_text(text)
    view = host.view
    with pytest.raises(Refused, match=reason):
        host.load("bad")
    assert path.read_text() == text and host.view == view
    [slot] = [slot for slot in host.slots() if slot.name == "bad"]
    assert re.search(reason, slot.problem)
    finish(host)
    assert credits(host) == {"Ann": (-500, 1)}


def test_a_save_with_an_unknown_bot_is_refused(host, folder):
    host.new_game(CLASSIC, "dealer")
    path = folder / f"{host.save('bots')}.json"
    path.write_text(path.read_text().replace('"oracle"', '"shark"'))
    with pytest.raises(Refused, match="shark"):
        host.load("bots")


def test_a_save_edited_to_other_rules_is_unranked(host, folder):
    path = folder / f"{host.save('mine')}.json"
    path.write_text(path.read_text().replace('"charlie":false', '"charlie":true'))
    host.load("mine")
    assert host.session.unranked == Unranked.CUSTOM_RULES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_files_saved_again_by_an_editor_work_as_before(launch, folder, encoding):
    host = launch()
    host.new_game(TABLES["casino"], "player", ["Zoë 李"])
    host.store.change_settings(theme="ruby", window_size=(1000, 700))
    deal(host, SIXTEEN)
    host.close()
    for path in folder.glob("*.json"):
        text = json.dumps(json.loads(path.read_bytes()), indent="\t", sort_keys=True, ensure_ascii=False)
        path.write_text(text, encoding=encoding, newline="\r\n")
    later = launch()
    later.carry_on()
    assert (later.view, later.settings, later.notices()) == (host.view, host.settings, [])


def test_a_save_named_outside_the_game_can_be_loaded_from_the_list(host, folder):
    name = "a copy with a name far longer than forty characters"
    shutil.copy(folder / "autosave.json", folder / f"{name}.json")
    view = host.view
    deal(host, SIXTEEN)
    host.load(name)
    assert host.view == view
