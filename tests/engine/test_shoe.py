from collections import Counter

import pytest

from game.engine.cards import DECK
from game.engine.shoe import Shoe


@pytest.mark.parametrize(
    ("decks", "first", "after_a_shuffle"),
    [
        (2, "Qd Qd 9c 10s 8c Ks 2c 8h", "10d 3d 4d 5c"),
        (6, "10s Js 5c 6d Kd Kd 10h Ks", "2c 6c 9s 5c"),
        (0, "4s Jh 6d Jh 6c 7d 10c 5s", "5h 2s Kh 5d"),
    ],
)
def test_a_seed_gives_the_same_cards_in_every_release(decks, first, after_a_shuffle):
    shoe = Shoe.fresh(decks, 2024)
    assert shoe.upcoming(8) == first.split()
    shoe.shuffle()
    assert shoe.upcoming(4) == after_a_shuffle.split()


def chi_squared(cards):
    counts, expected = Counter(cards), len(cards) / len(DECK)
    return sum((counts[card] - expected) ** 2 / expected for card in DECK)


# With 51 degrees of freedom, a fair source passes 88 once in a thousand times.
@pytest.mark.parametrize("place", [0, -1])
def test_any_card_is_as_likely_at_either_end_of_a_shuffled_deck(place):
    assert chi_squared([Shoe.fresh(1, seed).cards[place] for seed in range(2000)]) < 88


def test_an_unlimited_deck_draws_by_the_changed_proportions():
    shoe = Shoe.fresh(0, 5, without=("5",), extra=("A",))
    ranks = Counter(shoe.draw()[:-1] for _ in range(13_000))
    assert (ranks["5"], round(ranks["A"], -3), round(ranks["K"], -3)) == (0, 2000, 1000)


def test_an_unlimited_deck_is_fair_and_repeats_cards_within_a_deck():
    shoe = Shoe.fresh(0, 5)
    cards = [shoe.draw() for _ in range(10_000)]
    assert chi_squared(cards) < 88
    assert len(set(cards[:52])) < 52


@pytest.mark.parametrize(("decks", "penetration", "last_count"), [(2, 0.5, 52), (6, 0.75, 78), (5, 0.85, 39)])
def test_a_reshuffle_is_due_only_past_the_penetration(decks, penetration, last_count):
    shoe = Shoe.fresh(decks, 1)
    while len(shoe.cards) > last_count:
        shoe.draw()
    assert not shoe.is_past(penetration)
    shoe.draw()
    assert shoe.is_past(penetration)
