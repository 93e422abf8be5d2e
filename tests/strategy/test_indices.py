"""Derived index plays, and how they overrule the chart."""

import json
from concurrent.futures import CancelledError
from pathlib import Path

import pytest
from msgspec import structs

from game.cli.tables import index_plays
from game.engine.enums import Action
from game.engine.rules import TABLES
from game.strategy.advice import Holds, Situation
from game.strategy.index_derivation import indices_for
from game.strategy.index_plays import IndexPlay, play_at_count
from game.strategy.model import Opponent, Pack
from game.strategy.odds import best_of, opening_values
from game.strategy.systems import HI_LO, read_system
from game.workers import Progress
from tools.measure.indices import simulated_gain

PUBLISHED = json.loads((Path(__file__).parents[1] / "data" / "indices.json").read_text())
HIT, STAND, SURRENDER = Action.HIT, Action.STAND, Action.SURRENDER


def situation(hand, up):
    if hand == "insurance":
        return Situation(Holds.INSURANCE)
    holds = Holds.PAIR if "," in hand else Holds.HARD
    return Situation(holds, int(hand.split(",")[0]), 1 if up == "A" else int(up))


def test_the_published_indices_are_derived_to_within_one():
    # The plays published for no surrender hold where it is allowed too, for hands that are past it.
    plays = indices_for(TABLES["casino"], HI_LO)
    derived = {(play.hand, play.play, play.otherwise): play.index for play in plays}
    for case in PUBLISHED["casino"] + PUBLISHED["casino surrender=no"]:
        key = situation(case["hand"], case["up"]), case["play"], case["otherwise"]
        assert abs(derived[key] - case["index"]) <= 1, case
    assert [play.hand for play in plays[:2]] == [situation("insurance", "A"), situation("16", "10")]


def test_a_stiff_total_has_one_index_for_two_cards_and_for_more():
    # In one deck 10,6 alone would wait for +3, but most sixteens hold the small cards that a hit wants.
    plays = indices_for(TABLES["classic"].changed({"decks": 1}), HI_LO)
    assert [play.index for play in plays if play.hand == situation("16", "10")] in ([0], [1])


def test_insurance_waits_longer_with_fewer_tens_and_an_unlimited_deck_has_no_index():
    plays = indices_for(
        TABLES["classic"].changed({"insurance": True, "without": "10", "max_cards": 4}), HI_LO
    )
    assert [play.index > 9 for play in plays if play.play is Action.INSURE] == [True]
    assert indices_for(TABLES["endless"], HI_LO) == ()


def test_against_an_open_hole_card_the_exact_play_turns_at_the_index():
    rules = TABLES["exposure"].changed({"max_hands": 1, "max_cards": 6})
    [play] = [play for play in indices_for(rules, HI_LO) if play.hand == Situation(Holds.HARD, 13, dealer=11)]
    for count, best in ((play.index - 2, HIT), (play.index + 2, STAND)):
        # In three decks, a point of true count is 0.3 more of each high rank and 0.3 less of each low one.
        high, low = 12 + 0.3 * count, 12 - 0.3 * count
        unseen = Pack.of(rules, (high, *[low] * 5, 12, 12, 12, 4 * high))
        assert best_of(opening_values(Opponent.showing(rules, (5, 6)), (3, 10), unseen)) is best


@pytest.mark.parametrize(("penetration", "name"), [(0.4, "hi-lo"), (0.75, "ko")])
def test_the_worths_add_up_to_what_the_simulator_gains(penetration, name):
    rules, system = TABLES["downtown"].changed({"penetration": penetration}), read_system(name)
    gain, error = simulated_gain(rules, 2_000_000, system)
    assert sum(play.gain for play in indices_for(rules, system)) == pytest.approx(gain, abs=3 * error)
    assert error < gain / 4


def test_the_penetration_changes_each_plays_worth_and_no_index(tmp_path):
    cuts = [TABLES["downtown"].changed({"penetration": penetration}) for penetration in (0, 0.5, 0.75)]
    index_plays(cuts[1], tmp_path)  # What is stored for one cut must not answer for another.
    worths = [
        {structs.replace(play, gain=0): play.gain for play in index_plays(rules, tmp_path)} for rules in cuts
    ]
    assert worths[0].keys() == worths[1].keys() == worths[2].keys()
    assert all(worths[0][play] < worths[1][play] < worths[2][play] for play in list(worths[2])[:20])


def test_the_work_can_be_cancelled():
    with pytest.raises(CancelledError):
        indices_for(TABLES["downtown"], HI_LO, Progress(cancelled=True))


@pytest.mark.parametrize(
    ("legal", "charted", "count", "right"),
    [
        ((HIT, STAND, SURRENDER), SURRENDER, -1, HIT),
        ((HIT, STAND, SURRENDER), SURRENDER, 0, SURRENDER),
        ((HIT, STAND, SURRENDER), HIT, 5, SURRENDER),
        ((HIT, STAND), HIT, 3, HIT),
        ((HIT, STAND), HIT, 4, STAND),
    ],
)
def test_surrender_is_weighed_first_and_only_where_it_is_legal(legal, charted, count, right):
    hand = situation("15", "10")
    plays = [IndexPlay(hand, STAND, HIT, 4), IndexPlay(hand, SURRENDER, HIT, 0)]
    action, decider = play_at_count(plays, charted, legal, count)
    assert action is right is decider.at(count)
