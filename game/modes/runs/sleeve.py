"""The card up a run's sleeve. The engine swaps it, and the run keeps the card that is given up."""

from collections.abc import Callable
from random import Random
from typing import Annotated

from msgspec import Meta

from game.engine.cards import DECK, Card
from game.modes.chance import pick

AnyCard = Annotated[Card, Meta(pattern=r"^([2-9AJQK]|10)[shdc]\Z")]


def first_sleeve(stream: Callable[[str], Random]) -> Card:
    """The card that a code starts with."""
    return pick(DECK, stream("sleeve"))
