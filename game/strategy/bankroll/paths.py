"""Every way that a hand can go, as arrays that say where the next two cards take it.

Looking up two cards at once, with the chart's decisions between them already made, is what makes the
simulator quick.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from msgspec import Struct

from game.strategy.bankroll.shoes import CARD_CODES, TWO_CARD_CODES, Ints
from game.strategy.bankroll.shuffle import Bytes

_CODE_BITS = TWO_CARD_CODES.bit_length()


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
        in_order: list[Step] = [*self.ends, *draws, *choices]
        numbered = {step: number for number, step in enumerate(in_order)}

        def numbers(steps: Iterable[Step]) -> Ints:
            return np.array([numbered[step] for step in steps], np.int32)

        self.starts = numbers(starts)
        self.first_draw, self.first_choice = len(self.ends), len(self.ends) + len(draws)

        # By step − first_choice, and band.
        self.chosen = np.array([numbers(onward[choice]) for choice in choices], np.int32)

        # By step, and card. A step that takes no card stays as it is, and so does any with none to take.
        after = np.repeat(numbers(in_order)[:, None], CARD_CODES, axis=1)
        taken = np.zeros_like(after)
        for number, draw in enumerate(draws, self.first_draw):
            after[number, values], taken[number, values] = numbers(onward[draw]), values

        # By step, and two cards. One array holds both answers, as a look costs more than a shift.
        self._after_two = (after[after] << _CODE_BITS) + taken[:, :, None] * CARD_CODES + taken[after]

    def after_two(self, steps: Ints, twos: Bytes) -> tuple[Ints, Ints]:
        """Give the step that each hand comes to with the next two cards, and the code of those it takes."""
        found = self._after_two.take(steps * TWO_CARD_CODES + twos)
        return found >> _CODE_BITS, found & (2**_CODE_BITS - 1)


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
