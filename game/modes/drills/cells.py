"""The cells of a table's chart, and the cards that can stand for each. None of this needs the solver."""

from collections import defaultdict
from functools import lru_cache
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from msgspec import Struct

from game.engine.cards import VALUE, Card
from game.engine.enums import Action
from game.engine.rules import Rules
from game.modes.chance import shuffled
from game.strategy.advice import Holds, Situation
from game.strategy.model import Holding, Pack, cards_shown, dealt_hands, may_draw

_LONG_HANDS = (3, 4, 5)


class Deal(NamedTuple):
    """The values of a hand's cards, and of the dealer's that are face up."""

    hand: tuple[int, ...]
    dealer: tuple[int, ...]

    def cards(self, rules: Rules, random: Random) -> tuple[list[Card], list[Card]]:
        """Give each value a rank and a suit from the table's decks."""
        shoe = shuffled(list(rules.deck * (rules.decks or 3)), random)

        def take(value: int) -> Card:
            card = next(card for card in shoe if VALUE[card] == value)
            shoe.remove(card)
            return card

        return shuffled(list(map(take, self.hand)), random), list(map(take, self.dealer))


class PastMistake(Struct, frozen=True):
    """A decision that went wrong in play, as it was met."""

    rules: Rules
    situation: Situation
    hand: tuple[Card, ...]
    dealer: tuple[Card, ...]  # Those that were face up.
    after_split: bool
    action: Action


@lru_cache(maxsize=8)
def deals_by_cell(rules: Rules, cards: int = 2) -> dict[Situation, list[Deal]]:
    """Find every hand of so many cards that has a choice, against all that the dealer can show."""
    shoe, deals = Pack.full(rules), defaultdict(list)
    for dealer, _ in dealt_hands(shoe, cards_shown(rules)):
        shown = Holding().plus(dealer)
        for hand, _ in dealt_hands(shoe.without(*dealer), cards):
            if may_draw(Holding().plus(hand), rules.max_cards) and not shown.is_blackjack:
                deals[_situation(rules, hand, shown)].append(Deal(hand, dealer))
    return dict(deals)


@lru_cache(maxsize=4)
def long_deals_by_cell(rules: Rules) -> dict[Situation, list[Deal]]:
    """The same for hands of three cards or more. Each length has an equal share of a cell's."""
    lengths: dict[Situation, list[list[Deal]]] = defaultdict(list)
    for cards in _LONG_HANDS:
        # One card short of the cap, a hand is a different decision. It is asked only if no other can be.
        if cards == _LONG_HANDS[0] or not rules.max_cards or cards < rules.max_cards - 1:
            for cell, deals in deals_by_cell(rules, cards).items():
                lengths[cell].append(deals)
    return {cell: _evened(each) for cell, each in lengths.items()}


def _evened(kinds: list[list[Deal]]) -> list[Deal]:
    most = max(map(len, kinds))
    return [deal for deals in kinds for deal in islice(cycle(deals), most)]


def _situation(rules: Rules, hand: tuple[int, ...], shown: Holding) -> Situation:
    if rules.max_hands > 1 and hand == (hand[0], hand[0]):
        return Situation.against(Holds.PAIR, hand[0], shown)
    return Situation.of_total(Holding().plus(hand), shown)
