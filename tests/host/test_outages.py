"""Nothing is lost to a disk that refuses writes."""

import contextlib
import os
import threading
import time

import pytest

from game.engine.errors import Refused
from game.storage import store
from support.hosting import (
    CLASSIC,
    WIN,
    assert_records_match_the_chips,
    contents,
    credits,
    deal,
    everything_recorded,
    finish,
    locked,
    play,
    read_only,
)

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


@contextlib.contextmanager
def full_disk(folder):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@posix
@pytest.mark.parametrize("background", [False, True])
@pytest.mark.parametrize("outage", [full_disk, read_only])
def test_an_outage_gives_one_notice_and_saving_catches_up(launch, tmp_path, outage, background):
    host = launch(tmp_path, background=background)
    host.new_game(CLASSIC, "player", ["Ann"])
    play(host, WIN)
    everything_recorded(host)  # This stores the table's edge, which a worker would write at some later time.
    host.new_game(CLASSIC, "player", ["Ann"])
    host.flush()
    before = contents(tmp_path)
    with outage(tmp_path):
        for _ in range(3):
            host.session.deal()
            finish(host)
        first = host.view
        host.store.change_settings(muted=True)
        host.new_game(CLASSIC, "player", ["Bo"])
        host.load("previous")
        with pytest.raises(Refused, match="cannot save mine"):
            host.save("mine")
        host.flush()
        [notice] = host.notices()
    assert notice.startswith("cannot save") and contents(tmp_path) == before
    host.session.next_round()
    host.flush()
    assert host.notices()[1:] == ["saving works again, and has caught up"]
    host.close()

    later = launch(tmp_path)
    later.carry_on()
    assert later.view.seats[0].chips == first.seats[0].chips and later.settings.muted
    assert credits(later) == {"Ann": (first.seats[0].chips - 19500, 4)}
    assert [profile.name for profile in later.profiles.all()] == ["Ann", "Bo"]
    later.load("previous")
    assert later.view.seats[0].name == "Bo"


def test_a_folder_that_cannot_be_made_is_tried_again_while_the_game_is_idle(launch, folder, monkeypatch):
    monkeypatch.setattr(store, "RETRY_SECONDS", 0)
    folder.write_text("a file in the way")
    host = launch()
    host.new_game(CLASSIC, "player", ["Ann"])
    host.session.deal()
    finish(host)
    assert len(host.notices()) == 1 and [profile.name for profile in host.profiles.all()] == ["Ann"]
    folder.unlink()
    time.sleep(0.02)
    assert len(host.notices()) == 2 and (folder / "autosave.json").exists()
    assert_records_match_the_chips(host)


def test_profiles_that_were_locked_at_the_start_come_back(host, launch, folder, monkeypatch):
    monkeypatch.setattr(store, "BACKGROUND_PATIENCE_SECONDS", 0)
    host.close()
    with locked(folder):
        later = launch(background=True)
    later.profiles.all()
    later.flush()
    later.new_game(CLASSIC, "player")
    assert later.view.seats[0].name == "Ann"


def test_a_round_that_was_never_entered_outlasts_a_lock_at_the_next_start(host, launch, folder, monkeypatch):
    monkeypatch.setattr(store, "PATIENCE_SECONDS", 0)
    host.close()
    first = launch()
    first.carry_on()
    deal(first, WIN)
    with locked(folder):
        finish(first)
        first.close()
        later = launch()
    assert credits(later) == {"Ann": (500, 1)}


def test_closing_the_window_waits_out_a_short_lock(host, launch, folder, monkeypatch):
    monkeypatch.setattr(store, "BACKGROUND_PATIENCE_SECONDS", 0)
    window = launch(background=True)
    with locked(folder) as other:
        window.profiles.create("Bo", 1)
        window.flush()
        release = threading.Timer(0.05, other.rollback)
        release.start()
        window.close()
        release.join()
    assert launch().profiles.named("Bo")


def test_records_locked_by_another_program_catch_up(launch, folder, monkeypatch):
    monkeypatch.setattr(store, "PATIENCE_SECONDS", 0.01)
    host = launch()
    host.new_game(CLASSIC, "player", ["Ann"])
    deal(host, WIN)
    with locked(folder):
        finish(host)
        host.new_game(CLASSIC, "player")
        assert host.view.seats[0].name == "Ann" and len(host.notices()) == 1
    assert credits(host) == {"Ann": (500, 1)}
