"""Every way that a hand can go, as arrays that say where the next two cards take it.

Looking up two cards at once, with the chart's decisions between them already made, is what makes the
simulator quick.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from msgspec import Struct

from game.strategy.bankroll.shoes import CARD_CODES, TWO_CARD_CODES, Shorts
from game.strategy.bankroll.shuffle import Bytes


class End(Struct, frozen=True):
    """A hand that is finished."""


class Draw(Struct, frozen=True):
    """A hand that takes a card."""

    def after(self, value: int) -> "Step":
        raise NotImplementedError


class Choice(Struct, frozen=True):
    """A hand whose play turns on the count, with its next step in each band of counts."""

    options: tuple[End | Draw, ...]


Step: TypeAlias = End | Draw | Choice


class Paths:
    """Numbers the steps that can follow from these starts: the ends, then the draws, then the choices."""

    def __init__(self, starts: Sequence[Step], values: list[int]) -> None:
        onward = _explore(starts, values)
        self.ends = [step for step in onward if isinstance(step, End)]
        draws = [step for step in onward if isinstance(step, Draw)]
        choices = [step for step in onward if isinstance(step, Choice)]
        numbered = {step: number for number, step in enumerate([*self.ends, *draws, *choices])}

        def numbers(steps: Iterable[Step]) -> Shorts:
            return np.array([numbered[step] for step in steps], np.int16)

        self.starts = numbers(starts)
        self.first_draw, self.first_choice = len(self.ends), len(self.ends) + len(draws)

        # By step − first_choice, and band.
        self.chosen = np.array([numbers(onward[choice]) for choice in choices], np.int16)

        # By step, and card. A step that takes no card stays as it is, and so does any with none to take.
        steps = np.arange(len(onward), dtype=np.int16)
        after_card = np.repeat(steps[:, None], CARD_CODES, axis=1)
        takes_card = np.zeros(after_card.shape, np.int8)
        for number, draw in enumerate(draws, self.first_draw):
            after_card[number, values], takes_card[number, values] = numbers(onward[draw]), 1

        # By step, and two cards: the step that they lead to, with how many it took in the lowest two bits.
        used = takes_card[:, :, None] + takes_card[after_card]
        self._after_two = after_card[after_card].astype(np.uint16) << 2 | used.view(np.uint8)

    def after_two(self, steps: Shorts, twos: Bytes) -> tuple[Shorts, Shorts]:
        """Give the step that each hand comes to with the next two cards, and how many of them it takes."""
        places = np.multiply(steps, TWO_CARD_CODES, dtype=np.int32)
        places += twos
        found = self._after_two.take(places)
        return (found >> 2).view(np.int16), (found & 3).view(np.int16)


def _explore(starts: Iterable[Step], values: Sequence[int]) -> dict[Step, Sequence[Step]]:
    """Find every step that can come, and those that can directly follow each."""
    onward: dict[Step, Sequence[Step]] = {}
    to_visit = list(starts)
    while to_visit:
        step = to_visit.pop()
        if step not in onward:
            if isinstance(step, Draw):
                onward[step] = [step.after(value) for value in values]
            else:
                onward[step] = step.options if isinstance(step, Choice) else ()
            to_visit += onward[step]
    return onward
