"""Index plays and correlations for systems other than Hi-Lo."""

import json
from pathlib import Path

import numpy as np
import pytest

from game.engine.enums import Action
from game.engine.rules import TABLES
from game.strategy.advice import Holds
from game.strategy.correlations import correlations
from game.strategy.index_counts import Tilt
from game.strategy.index_curves import solve_column
from game.strategy.index_derivation import indices_for
from game.strategy.model import Holding, Opponent, Pack, playing_rules
from game.strategy.odds import opening_values
from game.strategy.systems import HI_LO, read_system, system_of
from game.text.study import spelt_dealer, spelt_hand

HI_OPT_2 = json.loads((Path(__file__).parents[1] / "data" / "indices_hi_opt_2.json").read_text())
# Betting and insurance, second-hand from Blackjack Apprenticeship.
PUBLISHED_CORRELATIONS = {
    "hi-lo": (0.97, 0.76),
    "ko": (0.98, 0.78),
    "hi-opt-2": (0.91, 0.91),
    "omega-2": (0.92, 0.85),
    "zen": (0.96, 0.85),
}
QUICK = TABLES["classic"].changed({"decks": 6, "penetration": 0.75, "insurance": True, "max_cards": 4})


def by_play(rules, system):
    return {(play.hand, play.play, play.otherwise): play for play in indices_for(rules, system)}


def test_the_published_hi_opt_2_indices_are_derived_to_within_two():
    plays = indices_for(TABLES["casino"].changed({"surrender": False}), read_system("hi-opt-2"))
    derived = {(spelt_hand(p.hand), spelt_dealer(p.hand), p.play, p.otherwise): p.index for p in plays}
    for case in HI_OPT_2["casino surrender=no"]:
        index = derived[case["hand"], case["up"], case["play"], case["otherwise"]]
        assert abs(index - case["index"]) <= 2, case


@pytest.mark.parametrize("name", PUBLISHED_CORRELATIONS)
def test_the_correlations_are_near_the_published_ones(name):
    # KO counts the seven, which matters less with surrender and six decks. Its betting figure is 0.957.
    allowed = 0.025 if name == "ko" else 0.02
    derived = correlations(TABLES["casino"], read_system(name))
    assert derived == pytest.approx(PUBLISHED_CORRELATIONS[name], abs=allowed)


def test_correlations_follow_the_table_and_the_signs():
    assert correlations(QUICK, read_system("1 1 1 1 1 1 1 1 1 -2")).insurance == pytest.approx(1)
    assert correlations(QUICK, system_of([1] * 10)) == (0, 0)
    assert correlations(QUICK, system_of([-tag for tag in HI_LO.tags])).betting < -0.8
    aces = read_system("-1 0 0 0 0 0 0 0 0 0")
    assert (
        correlations(QUICK.changed({"blackjack_pays": "1:1"}), aces).betting
        < correlations(QUICK, aces).betting
    )


@pytest.mark.parametrize(("decks", "tags"), [(6, "ko"), (2, "ko"), (6, "1 1 1 1 1 1 1 1 1 -2")])
def test_an_unbalanced_insurance_index_is_where_shuffled_shoes_come_to_a_third_tens(decks, tags):
    rules, system = QUICK.changed({"decks": decks}), read_system(tags)
    [index] = [play.index for play in indices_for(rules, system) if play.hand.holds is Holds.INSURANCE]
    cards = np.repeat(np.arange(10), Pack.full(rules).counts)
    dealt = np.random.default_rng(1).permuted(np.tile(cards, (3000, 1)), axis=1)[:, : len(cards) * 3 // 4]
    running = system.starting_count(decks) + np.array(system.tags)[dealt].cumsum(axis=1)
    tens = (16 * decks - (dealt == 9).cumsum(axis=1)) / (len(cards) - 1 - np.arange(dealt.shape[1]))
    after_an_ace = dealt == 0
    below, at = (tens[after_an_ace & (running == count)].mean() for count in (index - 1, index))
    assert below - 0.001 < 1 / 3 < at + 0.001


def test_an_unbalanced_index_follows_the_cut():
    shallow, deep = (by_play(QUICK.changed({"penetration": cut}), read_system("ko")) for cut in (0.4, 0.85))
    # Below the pivot, a running count means more the deeper it is met.
    below = [key for key in deep if key in shallow and deep[key].index < 0]
    assert sum(deep[key].index - shallow[key].index for key in below) > 0


def test_five_times_the_tags_give_five_times_the_indices_and_the_same_worth():
    usual, large = by_play(QUICK, HI_LO), by_play(QUICK, system_of([5 * tag for tag in HI_LO.tags]))
    assert all(abs(large[key].index - 5 * play.index) <= 3 for key, play in usual.items())
    worth = [sum(play.gain for play in plays.values()) for plays in (usual, large)]
    assert worth[1] == pytest.approx(worth[0], rel=0.03)


def test_reversed_tags_mirror_every_play():
    usual, mirrored = by_play(QUICK, HI_LO), by_play(QUICK, system_of([-tag for tag in HI_LO.tags]))
    assert len(usual) == len(mirrored) > 10
    for (hand, play, otherwise), each in usual.items():
        mirror = mirrored[hand, otherwise, play]
        assert (mirror.index, mirror.gain) == (-each.index, pytest.approx(each.gain, abs=0.003))


@pytest.mark.parametrize(
    ("tags", "changes"),
    [
        ("1 1 1 1 1 1 1 1 1 1", {}),
        ("5 5 5 5 5 5 5 5 5 4", {}),
        ("5 5 5 5 5 5 5 5 5 4", {"penetration": 0}),
        ("1 0 0 0 0 0 0 0 0 0", {"without": "A"}),
    ],
)
def test_a_count_that_says_little_of_the_cards_left_has_no_index(tags, changes):
    assert indices_for(QUICK.changed(changes), read_system(tags)) == ()


def test_counting_only_aces_gives_counts_that_can_be_reached_and_never_insures():
    plays = indices_for(QUICK.changed({"decks": 1}), read_system("1 0 0 0 0 0 0 0 0 0"))
    # Even with every ace gone, just a third of the rest are tens.
    assert plays and all(0 < play.index <= 4 and play.hand.holds is not Holds.INSURANCE for play in plays)


def test_the_quick_split_values_are_near_the_exact_ones():
    rules, shown = playing_rules(TABLES["downtown"]), Holding().plus([6])
    tilt = Tilt.of(rules, HI_LO)
    pairs = {
        row.total: curves
        for row, curves in solve_column(rules, tilt, shown).curves.items()
        if row.holds is Holds.PAIR
    }
    assert len(pairs) == 10
    for pair, curves in pairs.items():
        left = Pack.full(rules).without(6, pair, pair)
        exact = opening_values(Opponent(rules, shown), (pair, pair), left)[Action.SPLIT]
        assert np.polyval(curves[Action.SPLIT][::-1], tilt.richness(left)) == pytest.approx(exact, abs=0.004)
