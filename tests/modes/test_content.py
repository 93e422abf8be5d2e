"""Content files that could not be played."""

import json
import shutil

import pytest

from game.engine.errors import Refused
from game.modes.night.content import FOLDER, content, read_content
from support.night_hands import does, rules


def first_does(*effects):
    return lambda entries: entries[0].update(effects=effects)


BAD_CONTENT = [
    ("charms", "there twice", lambda charms: charms.append(charms[0])),
    ("charms", "unicorn has no picture", lambda charms: charms[0].update(id="unicorn")),
    ("charms", "unknown field `bonsu`", lambda charms: charms[0].update(bonsu=3)),
    ("charms", "missing required field `when`", first_does(does("bonus", points=3))),
    ("charms", "ranks", first_does(does("bonus", "card", points=3))),
    ("charms", "'juggle'", first_does(does("juggle"))),
    ("charms", "'tuesday'", first_does(does("bonus", "tuesday", points=3))),
    ("charms", "got `array`.*points", first_does(does("bonus", "win", points=[1, 2]))),
    ("charms", "length >= 1", first_does(does("bonus", "win", points=[None, 2, 3]))),
    ("charms", "multiple of 0.25", first_does(does("factor", "win", times=1.1))),
    ("rooms", "front-room: there is no rule", first_does(rules(jokers=2))),
    ("rooms", "too few rooms", lambda rooms: rooms.pop(0)),
    ("rooms", "nobody has no picture", lambda rooms: rooms[-1]["boss"].update(id="nobody")),
    ("characters", "first must be drifter", lambda characters: characters.pop(0)),
    ("characters", "unicorn is no charm", lambda characters: characters[1].update(charms=["unicorn"])),
    (
        "characters",
        "at most 10",
        lambda all: all.extend(all[0] | {"id": f"extra-{n}"} for n in range(11 - len(all))),
    ),
    ("balance", "lacks its targets", lambda balance: balance["targets"].pop("shark")),
    ("balance", "length >= 8", lambda balance: balance["limits"]["shark"].pop()),
    ("balance", "lowest bet is above", lambda balance: balance["limits"]["shark"][0].reverse()),
    ("balance", "unicorn is no charm", lambda balance: balance["sure_offers"].update(shark=["unicorn"])),
    ("balance", "there is no rule", lambda balance: balance.update(rungs=[rules(jokers=2)] * 8)),
]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "night")


@pytest.mark.parametrize(("name", "cause", "damage"), BAD_CONTENT, ids=[case[1] for case in BAD_CONTENT])
def test_bad_content_is_refused_with_its_file_and_the_cause(folder, name, cause, damage):
    path = folder / f"{name}.json"
    data = json.loads(path.read_bytes())
    damage(data)
    path.write_text(json.dumps(data), encoding="utf-8")
    with pytest.raises(Refused, match=f"{name}.json cannot be used: .*{cause}"):
        read_content(folder)


@pytest.mark.parametrize("name", ["charms", "rooms", "characters", "balance"])
def test_a_missing_or_broken_file_is_named(folder, name):
    path = folder / f"{name}.json"
    for damage in (lambda: path.write_text("[{", encoding="utf-8"), path.unlink):
        damage()
        with pytest.raises(Refused, match=f"{name}.json cannot be used: ."):
            read_content(folder)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editors_encoding_does_not_matter(folder, encoding):
    for path in folder.iterdir():
        path.write_text(path.read_text(encoding="utf-8"), encoding=encoding)
    assert read_content(folder) == content()
