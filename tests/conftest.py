from random import Random
from types import SimpleNamespace

import pytest

from game.host import seating


@pytest.fixture(autouse=True)
def repeatable_chance(monkeypatch):
    """A ranked game cannot be given a seed, so the system's randomness is made to repeat instead."""
    monkeypatch.setattr(seating, "os", SimpleNamespace(urandom=Random(0).randbytes))
