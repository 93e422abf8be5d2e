import gc
import os
import random
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.modes.night.players.player import RIVALS, Picks, Player
from game.modes.runs import codes
from game.progress import seating
from game.session import saved_game
from game.strategy.roster import BotKind
from game.text import languages
from support.nights import TODAY

# The programs that the tests start speak English, whatever the developer's locale.
os.environ["LANGUAGE"] = languages.ENGLISH
# Without bytecode, each of those programs would compile the whole game again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    """The collector would otherwise look through every module and test, again and again."""
    gc.freeze()


@pytest.fixture
def tmp_path(tmp_path_factory):
    """In memory where the system allows, as the tests would otherwise wait on thousands of fsyncs."""
    if sys.platform == "linux" and os.access("/dev/shm", os.W_OK):
        with tempfile.TemporaryDirectory(dir="/dev/shm") as name:
            yield Path(name)
    else:
        yield tmp_path_factory.mktemp("test")


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    languages.speak(languages.ENGLISH)


@pytest.fixture(autouse=True)
def repeatable_chance(monkeypatch):
    """A ranked game cannot be given a seed, so the system's randomness is made to repeat instead."""
    chance = SimpleNamespace(urandom=random.Random(0).randbytes)
    for module in (seating, saved_game, codes):
        monkeypatch.setattr(module, "os", chance)
    random.seed(0)  # This chooses among a sound's variations.


@pytest.fixture(autouse=True)
def always_the_same_day(monkeypatch):
    """The daily night's cards follow from the date."""
    monkeypatch.setattr(codes, "date", SimpleNamespace(today=lambda: TODAY))


@pytest.fixture(autouse=True)
def quick_par(monkeypatch):
    """Choosing charms sensibly takes the computer a second a night, and few tests care what par is."""
    monkeypatch.setitem(RIVALS, BotKind.ORACLE, Player(picks=Picks.FIRST))
