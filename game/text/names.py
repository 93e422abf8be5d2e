"""What the people and the cards at a table are called."""

from collections.abc import Iterable

from game.engine.cards import Card, rank_of
from game.engine.enums import DEALER, Place, Role
from game.engine.view import View
from game.i18n import tr, translatable
from game.text.terms import role_name

_SUIT_SIGNS = str.maketrans("shdc", "♠♥♦♣")
_CARD_NAMES = {
    "A": translatable("an ace"),
    "2": translatable("a two"),
    "3": translatable("a three"),
    "4": translatable("a four"),
    "5": translatable("a five"),
    "6": translatable("a six"),
    "7": translatable("a seven"),
    "8": translatable("an eight"),
    "9": translatable("a nine"),
    "10": translatable("a ten"),
    "J": translatable("a jack"),
    "Q": translatable("a queen"),
    "K": translatable("a king"),
}


def card_name(card: Card) -> str:
    """Name a card by its rank: `a queen`."""
    return tr(_CARD_NAMES[rank_of(card)])


def up_card_name(value: int) -> str:
    """Name the dealer's up card by its value.

    >>> up_card_name(1), up_card_name(8), up_card_name(10)
    ('an ace', 'an 8', 'a 10')
    """
    if value == 1:
        return tr("an ace")
    return tr("an 8") if value == 8 else tr("a {value}", value=value)


def show_cards(cards: Iterable[Card]) -> str:
    """Write cards with their suit signs: `10♥ Q♠ ??`. A bare rank stays as it is."""
    return " ".join(cards).translate(_SUIT_SIGNS)


def name_of(view: View, seat: Place) -> str:
    """Name whoever has a seat. A human dealer is Dealer too: "Player busts" would read as the wrong side."""
    return role_name(Role.DEALER) if seat is DEALER else view.seats[seat].shown_name


def name_of_hand(view: View, seat: Place, hand: int) -> str:
    """Name a hand by its owner, and by its number once a pair has been split."""
    name = name_of(view, seat)
    return name_of_split_hand(name, hand) if seat is not DEALER and len(view.seats[seat].hands) > 1 else name


def name_of_split_hand(owner: str, hand: int) -> str:
    return tr("{name} (hand {number})", name=owner, number=hand + 1)
