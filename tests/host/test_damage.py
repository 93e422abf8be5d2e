"""Nothing is lost to a damaged file."""

import pytest

from game.engine.errors import Refused
from game.storage import saves
from support.hosting import (
    CLASSIC,
    SIXTEEN,
    deal,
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
