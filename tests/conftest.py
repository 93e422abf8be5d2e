from random import Random
from types import SimpleNamespace

import pytest

from game.progress import seating
from game.session import saved_game


@pytest.fixture(autouse=True)
def repeatable_chance(monkeypatch):
    """A ranked game cannot be given a seed, so the system's randomness is made to repeat instead."""
    chance = SimpleNamespace(urandom=Random(0).randbytes)
    for module in (seating, saved_game):
        monkeypatch.setattr(module, "os", chance)
