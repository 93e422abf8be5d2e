"""Blackjack as the solvers see it: cards are values from 1 (an ace) to 10, and suits are gone."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, Protocol

from game.engine.cards import DECK, count_values
from game.engine.rules import Rules

ACE, TEN = 1, 10
VALUES = range(ACE, TEN + 1)
BUST = 22  # Stands for every total over 21.


class Holding(NamedTuple):
    """All that matters of a hand's cards."""

    hard: int = 0  # The total with every ace as 1.
    soft: bool = False
    cards: int = 0

    @property
    def total(self) -> int:
        return self.hard + 10 if self.soft else self.hard

    def plus(self, values: Iterable[int]) -> "Holding":
        """
        >>> Holding().plus([1, 6]).total, Holding().plus([1, 6, 10]).total
        (17, 17)
        """
        holding = self
        for value in values:
            holding = after(holding, value)
        return holding


@cache  # There are a few hundred holdings in all.
def after(holding: Holding, value: int) -> Holding:
    hard = holding.hard + value
    return Holding(min(hard, BUST), hard <= 11 and (holding.soft or value == ACE), holding.cards + 1)


class Opponent(NamedTuple):
    """The dealer that a hand is played against."""

    rules: Rules
    up: int
    free: bool = False  # A human dealer, taken to draw whenever behind the hand.

    @property
    def blackjack_card(self) -> int | None:
        """The hole card that the peek rules out."""
        return {ACE: TEN, TEN: ACE}.get(self.up)

    def target(self, total: int) -> int:
        """The total that the dealer chases against this one, beyond what the rules demand."""
        return total if self.free and total > 17 else 0

    def draws(self, dealer: Holding, target: int) -> bool:
        if dealer.cards == self.rules.max_cards:
            return False
        total = dealer.total
        return total < target or self.rules.dealer_must_draw(total, dealer.soft)


class Pack(NamedTuple):
    """The unseen cards by value. An endless pack keeps its proportions whatever is drawn."""

    counts: tuple[int, ...]
    endless: bool = False

    @classmethod
    def full(cls, decks: int) -> "Pack":
        return cls(tuple(decks * count for count in ENDLESS.counts)) if decks else ENDLESS

    @classmethod
    def of(cls, unseen: Sequence[int] | None) -> "Pack":
        return ENDLESS if unseen is None else cls(tuple(unseen))

    @property
    def size(self) -> int:
        return sum(self.counts)

    def chance(self, value: int | None) -> float:
        return self.counts[value - 1] / self.size if value else 0.0

    def without(self, *values: int) -> "Pack":
        if self.endless:
            return self
        counts = list(self.counts)
        for value in values:
            counts[value - 1] -= 1
        return Pack(tuple(counts))


ENDLESS = Pack(tuple(count_values(DECK)), endless=True)

# A card's value, its chance, and the pack that it leaves.
Draw = tuple[int, float, Pack]


@lru_cache(maxsize=256)
def open_draws(pack: Pack) -> tuple[Draw, ...]:
    """The next card when the pack holds no hole card. A dry shoe is refilled, taken as without end."""
    size = pack.size
    if not size:
        return open_draws(ENDLESS)
    return tuple(
        (value, count / size, pack.without(value)) for value, count in enumerate(pack.counts, ACE) if count
    )


@lru_cache(maxsize=256)
def seat_draws(pack: Pack, ruled_out: int | None) -> tuple[Draw, ...]:
    """A seat's next card, when one card of the pack is the hole card and that one is not `ruled_out`."""
    if pack.endless:
        return open_draws(pack)
    in_shoe = pack.size - 1
    if not in_shoe:
        return tuple((value, chance, pack) for value, chance, _ in open_draws(ENDLESS))
    possible_holes = pack.size - (pack.counts[ruled_out - 1] if ruled_out else 0)
    draws = []
    for value, count in enumerate(pack.counts, ACE):
        not_in_hole = count if value == ruled_out else count - count / possible_holes
        if not_in_hole:
            draws.append((value, not_in_hole / in_shoe, pack.without(value)))
    return tuple(draws)


def bust_chance(holding: Holding, draws: Iterable[Draw]) -> float:
    return sum((chance for value, chance, _ in draws if holding.hard + value > 21), 0.0)


def may_draw(holding: Holding, max_cards: int) -> bool:
    return holding.total < 21 and not 0 < max_cards <= holding.cards


class Outlook(NamedTuple):
    """A hand's expected net per unit staked. `hit` and `double` mean nothing if it may not draw."""

    stand: float
    hit: float
    double: float
    wins: float  # The chance that standing wins.


class Solver(Protocol):
    """The worth of one holding, and of every hand that can grow from it."""

    def outlook(self, *drawn: int) -> Outlook:
        """Once these cards have come out of the pack into the hand."""
