"""How good a person's decision was."""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.audit import MAX_NUMBER
from game.engine.enums import Action
from game.strategy.advice import Situation


class Grade(Struct, frozen=True, array_like=True):
    """Stored as an array, so the order of the fields is part of the formats."""

    situation: Situation
    best: Action
    cost: Annotated[float, Meta(ge=0, le=MAX_NUMBER)]  # Cents; 0 for a best play.
    stake: Annotated[int, Meta(ge=1, le=MAX_NUMBER)]
    advised: bool
