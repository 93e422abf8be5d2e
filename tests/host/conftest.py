import pytest

from support.hosting import CLASSIC, WatchedHost


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "my 存档 folder"


@pytest.fixture
def launch(folder):
    """Starts another copy of the program on the folder."""
    hosts = []

    def launch(where=folder, *, background=False):
        hosts.append(WatchedHost(where, background=background))
        return hosts[-1]

    yield launch
    for host in hosts:
        host.close()


@pytest.fixture
def host(launch):
    """A ranked classic game for Ann."""
    host = launch()
    host.new_game(CLASSIC, "player", ["Ann"])
    return host
