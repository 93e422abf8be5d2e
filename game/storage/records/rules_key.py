"""What the records keep a student's work at a table by."""

from functools import lru_cache

import msgspec

from game.engine.rules import Rules
from game.strategy.model import playing_rules


@lru_cache(maxsize=64)
def rules_key(rules: Rules) -> str:
    """Tables alike in play share a key."""
    return exact_key(playing_rules(rules))


def exact_key(rules: Rules) -> str:
    """Defaults are left out, so that a new rule changes no key."""
    usual, own = Rules().plain_values(), rules.plain_values()
    return msgspec.json.encode({key: own[key] for key in sorted(own) if own[key] != usual[key]}).decode()
