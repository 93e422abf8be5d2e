"""The shoe and the discards. Every shuffle follows from the seed and a counter."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from game.engine.cards import DECK, RANKS, SUITS, VALUE, Card, changed_deck, count_values, rank_of
from game.engine.errors import CardsLacking, Refused
from game.i18n import tr, tr_plural

DRAWN_AHEAD = 52  # How many cards an unlimited deck draws at a time.


class Shoe(Struct, dict=True, forbid_unknown_fields=True):
    """`cards` ends with the next card. An unlimited shoe holds only the draws made ahead so far."""

    decks: int
    seed: int
    cards: list[Card] = []
    discards: list[Card] = []
    shuffles: int = 0
    stacked: int = 0  # How many of the next cards the game master has chosen.
    without: tuple[str, ...] = ()  # The changes to each deck, as in `Rules`.
    extra: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if unknown := set(self.cards + self.discards).difference(DECK):
            raise ValueError(tr("{name!r} is not a card", name=min(unknown)[:20]))
        self._full_size = self.decks * len(self.deck)
        self._recount()

    @classmethod
    def fresh(
        cls, decks: int, seed: int, without: tuple[str, ...] = (), extra: tuple[str, ...] = ()
    ) -> "Shoe":
        shoe = cls(decks, seed, without=without, extra=extra)
        shoe.discard(shoe.deck * decks)
        shoe.shuffle()
        return shoe

    @property
    def deck(self) -> tuple[Card, ...]:
        return changed_deck(self.without, self.extra)

    @property
    def counts(self) -> list[int]:
        """The cards left by value, aces first."""
        return self._counts.copy()

    def is_past(self, penetration: float) -> bool:
        size = self._full_size
        return size > 0 and (size - len(self.cards)) / size > penetration

    def draw(self) -> Card:
        if not self.cards:
            self._draw_ahead()
        card = self.cards.pop()
        self._counts[VALUE[card] - 1] -= 1
        if self.stacked:
            self.stacked -= 1
        return card

    def discard(self, cards: Sequence[Card]) -> None:
        if self.decks:
            self.discards += cards

    def shuffle(self) -> None:
        """Mix the discards back in. Stacked cards stay on top."""
        loose, chosen = self._split()
        loose = loose + self.discards if self.decks else []
        random = self._next_stream().random
        # Random.shuffle may change between Python versions; Random.random may not.
        for last in range(len(loose) - 1, 0, -1):
            other = int(random() * (last + 1))
            loose[last], loose[other] = loose[other], loose[last]
        self.cards, self.discards = loose + chosen, []
        self._recount()

    def reseed(self, seed: int) -> None:
        """Make an unlimited deck's draws follow from this seed alone. Stacked cards stay on top."""
        self.seed, self.shuffles = seed, 0
        self.shuffle()

    def remix(self, seed: int) -> None:
        """Put the cards to come in a new order that follows from this seed. The discards stay out."""
        discards, self.discards, self.seed = self.discards, [], seed
        self.shuffle()
        self.discards = discards

    def upcoming(self, count: int) -> list[Card]:
        while not self.decks and len(self.cards) < count:
            self._draw_ahead()
        return self.cards[::-1][:count]

    def stack(self, wanted: Sequence[str]) -> None:
        """Make these the next cards, the first named first. Each is a card or only a rank."""
        for name in wanted:
            if (name if name in RANKS else rank_of(name)) in self.without:
                raise Refused(tr("the decks at this table have no {card}", card=name))
        loose, chosen = self._split()
        if self.decks:
            discards = self.discards.copy()
            found = _swap_in(wanted, loose, discards)
            self.discards = discards
        else:
            found = [
                name + SUITS[(len(self.cards) + place) % 4] if name in RANKS else name
                for place, name in enumerate(wanted)
            ]
        self.cards = loose + chosen + found[::-1]
        self.stacked += len(found)
        self._recount()

    def _split(self) -> tuple[list[Card], list[Card]]:
        edge = len(self.cards) - self.stacked
        return self.cards[:edge], self.cards[edge:]

    def _draw_ahead(self) -> None:
        random, deck = self._next_stream().random, self.deck
        self.cards[:0] = [deck[int(random() * len(deck))] for _ in range(DRAWN_AHEAD)]
        self._recount()

    def _next_stream(self) -> Random:
        self.shuffles += 1
        return Random(f"shoe {self.seed} {self.shuffles}")

    def _recount(self) -> None:
        self._counts = count_values(self.cards)


def check_seed(seed: int) -> None:
    """Refuse a seed that a save could not hold."""
    if not -(2**63) <= seed < 2**64:
        raise Refused(tr("the seed is out of range"))


def _swap_in(wanted: Sequence[str], loose: list[Card], discards: list[Card]) -> list[Card]:
    """Take the wanted cards out of the two piles, giving the discards a card for each one they lose."""
    if len(wanted) > len(loose):
        raise CardsLacking(
            tr_plural(
                "only {count} more card can be stacked in this shoe",
                "only {count} more cards can be stacked in this shoe",
                len(loose),
            )
        )
    discarded = len(discards)
    found: dict[int, Card] = {}
    # Exact cards go first, so that a bare rank cannot use up a suit that is named later.
    for place, name in sorted(enumerate(wanted), key=lambda entry: entry[1] in RANKS):
        for pile in (loose, discards):
            card = next((card for card in pile if name in (card, rank_of(card))), None)
            if card is not None:
                pile.remove(card)
                found[place] = card
                break
        else:
            raise CardsLacking(tr("the shoe and the discards do not hold enough of {card}", card=name))
    while len(discards) < discarded:
        discards.append(loose.pop(0))
    return [found[place] for place in range(len(wanted))]
