"""Files written by each released format must open for ever. Add samples; never rewrite one."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from game.engine.enums import Action
from game.engine.errors import Refused
from game.host.records import Board
from game.storage.settings import Settings
from game.text.history import tell
from support.hosting import WatchedHost, credits, finish

DATA = Path(__file__).parent.parent / "data"


def opened(folder, sample, name):
    shutil.copy(DATA / sample, folder / name)
    return closing(WatchedHost(folder))


def test_save_version_1(tmp_path):
    with opened(tmp_path, "save-1.json", "autosave.json") as host:
        host.resume()
        assert [seat.name for seat in host.view.seats] == ["Zoë", "Otto"] and host.ranked
        assert [hand.total for hand in host.view.seats[0].hands] == [11, 8]
        host.act(Action.DOUBLE)
        finish(host)
        assert credits(host) == {"Zoë": (3000, 1)} and host.summary().rounds == 3


def test_settings_version_1(tmp_path):
    with opened(tmp_path, "settings-1.json", "settings.json") as host:
        chosen = Settings(music_volume=25, speed="fast", window_size=(1600, 900), tips_seen=("bet",))
        assert host.settings == chosen and host.notices() == []


def test_records_version_1(tmp_path):
    with opened(tmp_path, "records-1.sqlite", "records.sqlite") as host:
        zoe = host.profile.id
        assert credits(host) == {"Zoë": (500, 2)} and host.notices() == []
        assert host.records.board(Board.BEST_GAME)[0].figure == 21500
        assert host.records.statistics(zoe).mistakes[0].situation == "Hard 19 against 10"
        assert tell(host.records.history(zoe)[1])[-2].text == "Zoë wins $15"
        assert [feat.key for feat, when in host.records.achievements(zoe) if when] == ["natural"]


@pytest.mark.parametrize("change", [{"master_volume": 101}, {"speed": "warp"}, {"colour": "red"}])
def test_a_setting_that_could_not_be_read_back_is_refused(change):
    with pytest.raises(Refused):
        Settings().changed(change)
