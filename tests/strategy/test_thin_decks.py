"""Unlimited decks with many ranks taken out or added."""

from random import Random

import pytest

from game.engine import game_master
from game.engine.cards import RANKS
from game.engine.enums import Action
from game.engine.errors import Refused
from game.engine.rules import TABLES
from game.engine.shoe import Shoe
from game.modes.drills.plan import DrillPlan, Kind
from game.modes.drills.plays import chart_questions
from game.strategy.chart import chart_for
from game.strategy.edge import pack_edge, table_edge
from game.strategy.model import Pack
from support.stacked import new_game


def only(ranks, **changes):
    without = [rank for rank in RANKS if rank not in ranks.split()]
    return TABLES["casino"].changed({"decks": 0, "without": without, **changes})


@pytest.mark.parametrize("hole_card", ["peek", "none", "open"])
@pytest.mark.parametrize("ranks", ["A K", "A 2", "2 3", "9 10", "5 6 7"])
def test_the_thinnest_decks_are_solved_charted_and_drilled(ranks, hole_card):
    rules = only(ranks, hole_card=hole_card)
    assert table_edge(rules) == pytest.approx(pack_edge(rules, False, Pack.full(rules)), abs=1e-12)
    assert (
        len(chart_questions(DrillPlan(Kind.STRATEGY, rules=rules), lambda rules, cell: 1, 5, Random(1))) == 5
    )


def test_a_total_that_takes_ten_cards_is_charted():
    assert set(chart_for(only("A 2")).hard[20].values()) == {(Action.STAND,)}


def test_each_mention_of_an_extra_rank_adds_four_cards():
    rules = TABLES["endless"].changed({"extra": "7,A,7,7,Q,K,7"})
    assert rules.plain_values()["extra"] == "A,7,7,7,7,Q,K"
    assert Pack.full(rules).counts == (8, 4, 4, 4, 4, 4, 20, 4, 4, 24)
    drawn = Shoe.fresh(0, 1, rules.without, rules.extra).upcoming(4000)
    assert sum(card[0] == "7" for card in drawn) == pytest.approx(1000, rel=0.1)


def test_a_seed_deals_from_a_changed_deck_what_it_always_did():
    assert " ".join(Shoe.fresh(0, 1, ("5", "6"), ("A", "7", "K")).upcoming(8)) == "Jc Ad 10h Qs 2d 4d Kh 3s"


def test_blackjack_is_not_promised_where_there_are_no_tens():
    with pytest.raises(Refused, match="have no 10s"):
        game_master.promise_blackjack(new_game("endless", without="10,J,Q,K"), 0)
