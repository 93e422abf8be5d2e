"""How good a person's decision was."""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.audit import MAX_NUMBER
from game.engine.enums import Action
from game.strategy.advice import Advice, Lapse, Situation, Standard


class Grade(Struct, frozen=True, array_like=True):
    """Stored as an array, so the order of the fields is part of the formats.

    `best` and `cost` are exact, whatever the standard. Skill, luck and a night's soundness go by them.
    """

    situation: Situation
    best: Action
    cost: Annotated[float, Meta(ge=0, le=MAX_NUMBER)]  # Cents; 0 for a best play.
    stake: Annotated[int, Meta(ge=1, le=MAX_NUMBER)]
    advised: bool
    lapses: dict[Standard, Lapse] = {}  # Under each standard by which it was a mistake.

    @classmethod
    def of(cls, action: Action, advice: Advice, *, advised: bool) -> "Grade":
        """Judge an action by every standard, so that the records can be read by any."""
        lapses = {standard: lapse for standard in Standard if (lapse := advice.by(standard).lapse_in(action))}
        return cls(advice.situation, advice.best, advice.cost(action), advice.stake, advised, lapses)
