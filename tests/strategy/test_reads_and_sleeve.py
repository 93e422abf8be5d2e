"""How often the book is wrong, and what a sleeve is worth, against plain sums."""

from functools import cache
from itertools import product

import pytest

from game.engine.rules import TABLES
from game.strategy.edge import table_edge
from game.strategy.model import Holding
from game.strategy.reads import read_share
from game.strategy.sleeve import best_values, sleeve_edges
from support.plain_odds import PlainOdds, deck_of, plus, total

ENDLESS = (0,) * 10
CASINO = TABLES["casino"].changed({"decks": 0, "insurance": False})
# The plain sums know no resplit, and a thin deck keeps them quick.
BOOK = CASINO.changed({"max_hands": 1, "without": "2,3,4"})
CHANGES = [
    {"ties": "lose", "surrender": False, "push_22": True},
    {"ties": "win", "extra": "5,5"},
    {"hole_card": "open"},
]


def chances(rules):
    deck = deck_of(rules)
    return {value: count / sum(deck) for value, count in enumerate(deck, 1) if count}


def deals(rules):
    """The dealer's cards on show, the player's, and their chance, where neither side has blackjack."""
    for cards in product(chances(rules).items(), repeat=4):
        (up, a), (hole, b), (first, c), (second, d) = cards
        if total((up, hole)) < 21 > total((first, second)):
            yield (up, hole) if rules.hole_card == "open" else (up,), plus((first,), second), a * b * c * d


@cache
def odds(rules, shown):
    return PlainOdds(rules, shown, False)


@cache
def values(rules, shown, hand):
    plain = odds(rules, shown)
    found = {"stand": plain.stand(hand, ENDLESS)}
    if total(hand) < 21:
        found["hit"] = plain.hit(hand, ENDLESS)
        if len(hand) == 2:
            found |= {"double": plain.double(hand, ENDLESS)} | (
                {"surrender": -0.5} if rules.surrender else {}
            )
    return found


def worth(rules, shown, hand):
    return max(values(rules, shown, hand).values())


@pytest.mark.parametrize("changes", CHANGES, ids=str)
def test_the_share_of_reads_is_that_of_following_every_hand(changes):
    rules = BOOK.changed(changes)

    @cache
    def comes_to_a_read(shown, hand):
        if total(hand) >= 21:
            return 0
        here = values(rules, shown, hand)
        book = max(here, key=values(BOOK, shown[:1], hand).get)
        if max(here.values()) - here[book] > 0.02:
            return 1
        if max(here, key=here.get) != "hit":
            return 0
        return sum(
            chance * comes_to_a_read(shown, plus(hand, card)) for card, chance in chances(rules).items()
        )

    expected = sum(chance * comes_to_a_read(shown, hand) for shown, hand, chance in deals(rules))
    assert expected > 0.005 and read_share(BOOK, rules, 0.02) == pytest.approx(expected, abs=1e-5)


def test_a_book_is_never_wrong_at_its_own_table():
    assert read_share(CASINO, CASINO, 0.02) == 0


@pytest.mark.parametrize("changes", CHANGES, ids=str)
@pytest.mark.parametrize("sleeve", [1, 3, 6, 10])
def test_a_sleeves_edge_is_that_of_the_best_swap_in_every_deal(changes, sleeve):
    rules = BOOK.changed(changes)

    def gain(shown, hand):
        choices = [hand, *(plus((kept,), sleeve) for kept in hand)]
        return max(worth(rules, shown, each) for each in choices) - worth(rules, shown, hand)

    expected = table_edge(rules) + sum(chance * gain(shown, hand) for shown, hand, chance in deals(rules))
    assert sleeve_edges(rules)[sleeve] == pytest.approx(expected, abs=1e-9)


def test_the_sleeves_edges_in_a_plain_room():
    edges = sleeve_edges(CASINO)
    assert [edges[value] for value in (1, 10, 4)] == pytest.approx([0.58, 0.44, 0.17], abs=0.02)


@pytest.mark.parametrize("hand", [(6, 10), (1, 10), (5, 6), (1, 5, 5), (5, 5, 6), (6, 6, 10)])
def test_any_hands_value_is_that_of_its_best_play(hand):
    found = best_values(BOOK).of(Holding().plus(hand), Holding().plus([10]), is_pair=False)
    assert found == pytest.approx(worth(BOOK, (10,), hand))
