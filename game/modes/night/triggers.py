"""What can set a charm off, and how many times it holds in a settled hand."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.cards import VALUE, Card, rank_of, suit_of
from game.engine.enums import Result
from game.engine.view import View

LAST_HANDS = 3
LONG_HAND = 4


class Trigger(StrEnum):
    ALWAYS = auto()
    SUITED = auto()
    PAIR = auto()
    CARD = auto()
    DRAW = auto()
    LONG = auto()
    RED = auto()
    BLACK = auto()
    STIFF = auto()
    TWENTY_ONE = auto()
    BLACKJACK = auto()
    SPLIT = auto()
    DOUBLE_OR_SPLIT = auto()
    WON_DOUBLE = auto()
    WIN = auto()
    LOSS = auto()
    BUST = auto()
    DEALER_BUST = auto()
    FIRST_HAND = auto()
    LAST_HANDS = auto()


# How many times each holds in an average hand of the first room, with best play. For `card` it is per rank.
USUAL_TIMES = {
    Trigger.ALWAYS: 1.0,
    Trigger.SUITED: 0.25,
    Trigger.PAIR: 0.15,
    Trigger.CARD: 0.21,
    Trigger.DRAW: 0.68,
    Trigger.LONG: 0.53,
    Trigger.RED: 0.18,
    Trigger.BLACK: 0.18,
    Trigger.STIFF: 0.17,
    Trigger.TWENTY_ONE: 0.1,
    Trigger.BLACKJACK: 0.047,
    Trigger.SPLIT: 0.027,
    Trigger.DOUBLE_OR_SPLIT: 0.12,
    Trigger.WON_DOUBLE: 0.054,
    Trigger.WIN: 0.43,
    Trigger.LOSS: 0.49,
    Trigger.BUST: 0.13,
    Trigger.DEALER_BUST: 0.23,
    Trigger.FIRST_HAND: 0.12,
    Trigger.LAST_HANDS: 0.068,
}


class PlayedHand(NamedTuple):
    """One round of a night, with any hands that were split from it."""

    view: View
    opening: tuple[Card, Card]
    number: int  # Within the room, from 1.
    hands_left: int  # After this one.


def times(trigger: Trigger, played: PlayedHand, ranks: tuple[str, ...] = ()) -> int:
    seat = played.view.seats[0]
    hands, (first, second) = seat.hands, played.opening
    cards = [card for hand in hands for card in hand.cards]
    match trigger:
        case Trigger.ALWAYS:
            return 1
        case Trigger.SUITED:
            return suit_of(first) == suit_of(second)
        case Trigger.PAIR:
            return VALUE[first] == VALUE[second]
        case Trigger.CARD:
            return sum(rank_of(card) in ranks for card in cards)
        case Trigger.DRAW:
            return len(cards) - 2
        case Trigger.LONG:
            return sum(len(hand.cards) for hand in hands if len(hand.cards) >= LONG_HAND)
        case Trigger.RED:
            return all(suit_of(card) in "hd" for card in cards)
        case Trigger.BLACK:
            return all(suit_of(card) in "sc" for card in cards)
        case Trigger.STIFF:
            stood = [hand for hand in hands if not hand.doubled and hand.result is not Result.SURRENDER]
            return not played.view.dealer.has_blackjack and any(hand.total <= 16 for hand in stood)
        case Trigger.TWENTY_ONE:
            return any(hand.total == 21 for hand in hands)
        case Trigger.BLACKJACK:
            return seat.has_blackjack
        case Trigger.SPLIT:
            return len(hands) > 1
        case Trigger.DOUBLE_OR_SPLIT:
            return len(hands) > 1 or hands[0].doubled
        case Trigger.WON_DOUBLE:
            return any(hand.doubled and hand.result is Result.WIN for hand in hands)
        case Trigger.WIN:
            return seat.net > 0
        case Trigger.LOSS:
            return seat.net < 0
        case Trigger.BUST:
            return sum(hand.result is Result.BUST for hand in hands)
        case Trigger.DEALER_BUST:
            return played.view.dealer_busts
        case Trigger.FIRST_HAND:
            return played.number == 1
        case Trigger.LAST_HANDS:
            return played.hands_left < LAST_HANDS
