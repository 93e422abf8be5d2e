"""Cards and their totals. A card is its rank and then its suit: `As`, `10h`."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeAlias

Card: TypeAlias = str

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("s", "h", "d", "c")
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
HIDDEN: Card = "??"

# An ace is 1 here, and a face-down card adds nothing to a total.
VALUE = {card: min(RANKS.index(card[:-1]) + 1, 10) for card in DECK} | {HIDDEN: 0}
ACES = frozenset("A" + suit for suit in SUITS)


def rank_of(card: Card) -> str:
    return card[:-1]


def suit_of(card: Card) -> str:
    return card[-1]


@cache
def changed_deck(without: tuple[str, ...], extra: tuple[str, ...]) -> tuple[Card, ...]:
    """One deck that lacks some ranks and has four more of others, for each time that `extra` names them.

    >>> len(changed_deck(("10",), ())), len(changed_deck((), ("A", "7", "7")))
    (48, 64)
    """
    kept = tuple(card for card in DECK if rank_of(card) not in without)
    return kept + tuple(card for card in DECK for _ in range(extra.count(rank_of(card))))


def score(cards: Sequence[Card]) -> tuple[int, bool]:
    """The best total, and whether it is soft.

    >>> score(["As", "6d"]), score(["As", "6d", "Kh"])
    ((17, True), (17, False))
    """
    total = 0
    for card in cards:
        total += VALUE[card]
    if total <= 11 and not ACES.isdisjoint(cards):
        return total + 10, True
    return total, False


def is_natural(cards: Sequence[Card]) -> bool:
    """Whether these are an ace and a ten-value alone, in either order."""
    return len(cards) == 2 and VALUE[cards[0]] + VALUE[cards[1]] == 11 and not ACES.isdisjoint(cards)


def count_values(cards: Iterable[Card]) -> list[int]:
    """Ten counts, aces first and ten-values last."""
    counts = [0] * 10
    for card in cards:
        counts[VALUE[card] - 1] += 1
    return counts
