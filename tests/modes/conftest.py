from itertools import count

import msgspec
import pytest

from game.modes.night.charms.charm import Charm
from game.modes.night.content import content

_NUMBERS = count()  # Builds are cached by their charms' ids, so no id may come twice.


@pytest.fixture
def made_up(monkeypatch):
    """Add a charm with these effects to the content, and give its id. No retuning changes its figures."""

    def add(*effects):
        id = f"made-up-{next(_NUMBERS)}"
        for level, charms in enumerate(content().by_level, 1):
            entry = {"id": id, "name": id, "family": "score", "level": level, "effects": effects}
            monkeypatch.setitem(charms, id, msgspec.convert(entry, Charm))
        return id

    return add
