import os
from random import Random
from types import SimpleNamespace

import pytest

from game.progress import seating
from game.session import saved_game
from game.text import languages

# The programs that the tests start speak English, whatever the developer's locale.
os.environ["LANGUAGE"] = languages.ENGLISH


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    languages.speak(languages.ENGLISH)


@pytest.fixture(autouse=True)
def repeatable_chance(monkeypatch):
    """A ranked game cannot be given a seed, so the system's randomness is made to repeat instead."""
    chance = SimpleNamespace(urandom=Random(0).randbytes)
    for module in (seating, saved_game):
        monkeypatch.setattr(module, "os", chance)
