"""Blackjack as the solvers see it: cards are values from 1 (an ace) to 10, and suits are gone."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from math import factorial
from typing import NamedTuple, Protocol

from msgspec import structs

from game.engine.cards import count_values
from game.engine.enums import HoleCard, Ties
from game.engine.rules import AMOUNTS, PAYOUTS, Rules

ACE, TEN = 1, 10
VALUES = range(ACE, TEN + 1)
MOST_CARDS_FOR_A_TOTAL = 10  # Whatever total a deck can make, some hand of no more cards makes it.
BUST = 23  # Stands for every total over 22. That one is kept apart, as a dealer's 22 may push.

_COMPLETES = {ACE: TEN, TEN: ACE}  # The card that makes blackjack with each.
_NO_BEARING = {
    key: getattr(Rules(), key) for key in (*AMOUNTS, "penetration", "insurance", "push_carries", "pot_to")
}


@lru_cache(maxsize=64)
def playing_rules(rules: Rules) -> Rules:
    """Reset the rules that change no hand's value, so that tables alike in play share cached work."""
    return structs.replace(rules, **_NO_BEARING)


def payout(odds: str) -> float:
    """
    >>> payout("3:2")
    1.5
    """
    pays, per = PAYOUTS[odds]
    return pays / per


def prize(rules: Rules, total: int) -> float:
    """What a winning hand that is not blackjack gains per unit staked."""
    return payout(rules.twenty_one_pays) if total == 21 else 1.0


class Holding(NamedTuple):
    """All that matters of a hand's cards."""

    hard: int = 0  # The total with every ace as 1.
    soft: bool = False
    cards: int = 0

    @property
    def total(self) -> int:
        return self.hard + 10 if self.soft else self.hard

    @property
    def is_blackjack(self) -> bool:
        """Of a hand that has not been split."""
        return self.cards == 2 and self.total == 21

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
    shown: Holding  # The up card, with the hole card if that is open.
    free: bool = False  # A human dealer, taken to draw whenever behind the hand.
    swapped: bool = False  # Whether the up card was, which leaves no chance of blackjack.
    ruled_out: int | None = None  # By a peek under the up card that was swapped away.

    @classmethod
    def showing(cls, rules: Rules, values: Iterable[int], free: bool = False) -> "Opponent":
        return cls(playing_rules(rules), Holding().plus(values), free)

    def swapped_from(self, first_up: int) -> "Opponent":
        """This dealer, who was dealt another up card. Only an unlimited deck allows that."""
        return self._replace(swapped=True, ruled_out=_COMPLETES.get(first_up) if self.peeks else None)

    @property
    def blackjack_card(self) -> int | None:
        """The second card that would give the dealer blackjack."""
        return _COMPLETES.get(self.shown.hard) if self.shown.cards == 1 and not self.swapped else None

    @property
    def peeks(self) -> bool:
        """Whether one of the unseen cards is the hole card, and is known not to make blackjack."""
        return self.rules.hole_card is HoleCard.PEEK

    def late_blackjack(self, pack: "Pack") -> float:
        """The chance of a blackjack that shows only after the seats have played."""
        return 0.0 if self.peeks else pack.chance(self.blackjack_card)

    def surrender_value(self, late_blackjack: float) -> float:
        """Half the stake is lost, and the other half too if a late surrender meets a blackjack."""
        return -(1 + late_blackjack * self.rules.surrenders_late(self.shown.hard)) / 2

    def target(self, total: int) -> int:
        """The total that the dealer chases against this one, beyond what the rules demand."""
        if not self.free:
            return 0
        enough = min(total + (self.rules.ties is Ties.WIN), 21)
        return enough if enough > 17 else 0

    def draws(self, dealer: Holding, target: int) -> bool:
        if dealer.cards == self.rules.max_cards:
            return False
        total = dealer.total
        return total < target or self.rules.dealer_must_draw(total, dealer.soft)


class Pack(NamedTuple):
    """The unseen cards by value. An endless pack keeps its proportions whatever is drawn."""

    counts: tuple[int, ...]
    deck: tuple[int, ...]  # The counts in one of the table's decks.
    endless: bool = False

    @classmethod
    def full(cls, rules: Rules) -> "Pack":
        deck = _deck_counts(rules)
        return cls(tuple((rules.decks or 1) * count for count in deck), deck, endless=not rules.decks)

    @classmethod
    def of(cls, rules: Rules, unseen: Sequence[int] | None) -> "Pack":
        return cls.full(rules) if unseen is None else cls(tuple(unseen), _deck_counts(rules))

    @property
    def size(self) -> int:
        return sum(self.counts)

    @property
    def values(self) -> tuple[int, ...]:
        """Those of which it has a card."""
        return tuple(value for value, count in enumerate(self.counts, ACE) if count)

    @property
    def refill(self) -> "Pack":
        """What a dry shoe deals from: the reshuffled discards, taken as without end."""
        return Pack(self.deck, self.deck, endless=True)

    def chance(self, value: int | None) -> float:
        if not value:
            return 0.0
        size = self.size
        return self.counts[value - 1] / size if size else self.refill.chance(value)

    def without(self, *values: int) -> "Pack":
        if self.endless:
            return self
        counts = list(self.counts)
        for value in values:
            counts[value - 1] -= 1
        return Pack(tuple(counts), self.deck)


@lru_cache(maxsize=32)
def _deck_counts(rules: Rules) -> tuple[int, ...]:
    return tuple(count_values(rules.deck))


# A card's value, its chance, and the pack that it leaves.
Draw = tuple[int, float, Pack]


@lru_cache(maxsize=256)
def open_draws(pack: Pack) -> tuple[Draw, ...]:
    """The next card when the pack holds no hole card."""
    size = pack.size
    if not size:
        return open_draws(pack.refill)
    return tuple(
        (value, count / size, pack.without(value)) for value, count in enumerate(pack.counts, ACE) if count
    )


def seat_draws(opponent: Opponent, pack: Pack) -> tuple[Draw, ...]:
    """A seat's next card."""
    if opponent.peeks and not pack.endless:
        return _draws_beside_hole(pack, opponent.blackjack_card)
    return open_draws(pack)


@lru_cache(maxsize=256)
def _draws_beside_hole(pack: Pack, ruled_out: int | None) -> tuple[Draw, ...]:
    """The next card when one card of the pack is the hole card, and that one is not `ruled_out`."""
    in_shoe = pack.size - 1
    if not in_shoe:
        return tuple((value, chance, pack) for value, chance, _ in open_draws(pack.refill))
    possible_holes = pack.size - (pack.counts[ruled_out - 1] if ruled_out else 0)
    draws = []
    for value, count in enumerate(pack.counts, ACE):
        not_in_hole = count if value == ruled_out else count - count / possible_holes
        if not_in_hole:
            draws.append((value, not_in_hole / in_shoe, pack.without(value)))
    return tuple(draws)


@lru_cache(maxsize=256)
def unbust_hands(values: tuple[int, ...], cards: int) -> tuple[tuple[int, ...], ...]:
    """Each hand of so many cards of these values, lowest card first.

    >>> unbust_hands((5, 10), 3)
    ((5, 5, 5), (5, 5, 10))
    """
    if not cards:
        return ((),)
    longer = ((*hand, value) for hand in unbust_hands(values, cards - 1) for value in values)
    return tuple(hand for hand in longer if hand[-1] == max(hand) and sum(hand) <= 21)


def dealt_hands(pack: Pack, cards: int) -> Iterator[tuple[tuple[int, ...], float]]:
    """Each hand of so many cards that is not bust, with the chance that the pack deals it."""
    size, used_up = pack.size, int(not pack.endless)
    for hand in unbust_hands(pack.values, cards):
        chance = float(factorial(cards))
        for place, value in enumerate(hand):
            alike = place - hand.index(value)  # The cards of this value that are already in the hand.
            chance *= (pack.counts[value - 1] - used_up * alike) / (size - used_up * place) / (alike + 1)
        if chance > 0:
            yield hand, chance


def cards_shown(rules: Rules) -> int:
    """How many of the dealer's cards are face up while the seats play."""
    return 2 if rules.hole_card is HoleCard.OPEN else 1


def bust_chance(holding: Holding, draws: Iterable[Draw]) -> float:
    return sum((chance for value, chance, _ in draws if holding.hard + value > 21), 0.0)


def may_draw(holding: Holding, max_cards: int) -> bool:
    return holding.total < 21 and not 0 < max_cards <= holding.cards


def may_double(rules: Rules, holding: Holding) -> bool:
    """For two cards, with chips to spare. After a split it takes `double_after_split` as well."""
    return rules.double and rules.may_double_on(holding.total, holding.soft)


class HandValues(NamedTuple):
    """A hand's expected net per unit staked. Only `stand` and `wins` mean anything if it may not draw."""

    stand: float
    hit: float
    double: float
    surrender: float
    wins: float  # The chance that standing wins.


LOST = HandValues(stand=-1.0, hit=-1.0, double=-2.0, surrender=-1.0, wins=0.0)


class Solver(Protocol):
    """The worth of one holding, and of every hand that can grow from it."""

    def hand_values(self, *drawn: int) -> HandValues:
        """Once these cards have come out of the pack into the hand."""
