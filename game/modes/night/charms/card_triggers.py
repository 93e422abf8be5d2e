"""Triggers that go by the cards of a hand."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from game.engine.cards import RANKS, VALUE, rank_of, suit_of
from game.engine.errors import list_choices
from game.i18n import tr
from game.modes.night.charms.hooks import Means, SoundHand, Trigger

Rank = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
# An ace comes before a two or after a king.
_RUNS = [set((*RANKS, "A")[first : first + 3]) for first in range(len(RANKS) - 1)]


class Suited(Trigger, frozen=True, tag="suited"):
    def times(self, hand: SoundHand) -> int:
        first, second = hand.played.opening
        return suit_of(first) == suit_of(second)

    def words(self) -> str:
        return tr("First two cards of one suit")


class Pair(Trigger, frozen=True, tag="pair"):
    def times(self, hand: SoundHand) -> int:
        first, second = hand.played.opening
        return VALUE[first] == VALUE[second]

    def words(self) -> str:
        return tr("First two cards of equal value")


class EachCard(Trigger, frozen=True, tag="card"):
    ranks: Annotated[tuple[Rank, ...], Meta(min_length=1)]
    counts_cards = True

    def times(self, hand: SoundHand) -> int:
        return len([card for card in hand.cards if rank_of(card) in self.ranks])

    def words(self) -> str:
        if self.ranks == ("A",):
            return tr("Each ace you hold")
        return tr("Each {ranks} you hold", ranks=list_choices(self.ranks))

    def can_hold(self, means: Means) -> bool:
        return not set(self.ranks).issubset(means.rules.without)

    def ranks_sought(self) -> Sequence[str]:
        return self.ranks


class EachHeart(Trigger, frozen=True, tag="heart"):
    counts_cards = True

    def times(self, hand: SoundHand) -> int:
        return len([card for card in hand.cards if suit_of(card) == "h"])

    def words(self) -> str:
        return tr("Each heart you hold")


class EachMarked(Trigger, frozen=True, tag="marked"):
    counts_cards = True

    def times(self, hand: SoundHand) -> int:
        return len([card for card in hand.cards if rank_of(card) in hand.means.marked])

    def words(self) -> str:
        return tr("Each gilt or glass card you hold")

    def can_hold(self, means: Means) -> bool:
        return bool(means.marked)


class OneColour(Trigger, frozen=True, tag="colour"):
    colour: Literal["red", "black"]

    def times(self, hand: SoundHand) -> int:
        suits = "hd" if self.colour == "red" else "sc"
        return all(suit_of(card) in suits for card in hand.played.cards)

    def words(self) -> str:
        return tr("Only red cards") if self.colour == "red" else tr("Only black cards")


class OneSuit(Trigger, frozen=True, tag="one_suit"):
    def times(self, hand: SoundHand) -> int:
        return len(set(map(suit_of, hand.played.cards))) == 1

    def words(self) -> str:
        return tr("All cards of one suit")


class ThreeSuits(Trigger, frozen=True, tag="three_suits"):
    def times(self, hand: SoundHand) -> int:
        return len(set(map(suit_of, hand.played.cards))) >= 3

    def words(self) -> str:
        return tr("Three suits or more")


class Run(Trigger, frozen=True, tag="run"):
    def times(self, hand: SoundHand) -> int:
        ranks = set(map(rank_of, hand.played.cards))
        return len(ranks) >= 3 and any(run <= ranks for run in _RUNS)

    def words(self) -> str:
        return tr("Three ranks in a row, such as 4, 5, 6")

    def can_hold(self, means: Means) -> bool:
        return any(run.isdisjoint(means.rules.without) for run in _RUNS)


class Total(Trigger, frozen=True, tag="total"):
    total: Annotated[int, Meta(ge=12, le=21)]

    def times(self, hand: SoundHand) -> int:
        return any(each.total == self.total for each in hand.played.hands)

    def words(self) -> str:
        return tr("End on {total}", total=self.total)


class Blackjack(Trigger, frozen=True, tag="blackjack"):
    def times(self, hand: SoundHand) -> int:
        first, *others = hand.played.hands
        return first.total == 21 and len(first.cards) == 2 and not (others or first.swapped)

    def words(self) -> str:
        return tr("Dealt a blackjack")

    def can_hold(self, means: Means) -> bool:
        return means.rules.deals_blackjacks


CardTrigger = (
    Suited
    | Pair
    | EachCard
    | EachHeart
    | EachMarked
    | OneColour
    | OneSuit
    | ThreeSuits
    | Run
    | Total
    | Blackjack
)
