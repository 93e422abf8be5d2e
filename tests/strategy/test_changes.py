from random import Random

import pytest

from game.engine.enums import Action
from game.engine.rules import TABLES
from game.strategy.advice import Holds, Situation
from game.strategy.changes import MARGIN, changed_plays
from game.strategy.model import Holding, Opponent, Pack, dealt_hands
from game.strategy.odds import best_of, opening_values
from game.strategy.results import ChangedPlay
from support.house_rules import house_rules

PLAIN = TABLES["casino"].changed({"decks": 0})


def changes(most=3, **rules):
    return changed_plays(PLAIN, PLAIN.changed(rules), most)


def test_rules_that_leave_play_alone_change_nothing():
    assert changes(blackjack_pays="6:5", max_bet=25) == []


def test_a_play_that_is_taken_away_is_a_change_and_the_commonest_comes_first():
    assert changes(2, surrender=False) == [
        ChangedPlay(Situation(Holds.HARD, 15, 10), Action.SURRENDER, Action.HIT),
        ChangedPlay(Situation(Holds.HARD, 16, 10), Action.SURRENDER, Action.HIT),
    ]
    assert changes(1, max_hands=1) == [ChangedPlay(Situation(Holds.PAIR, 1, 10), Action.SPLIT, Action.HIT)]


def test_a_change_names_the_number_of_cards_where_that_matters():
    assert changes(2, max_cards=5, charlie=True) == [
        ChangedPlay(Situation(Holds.HARD, 17, 10), Action.STAND, Action.HIT, cards=4),
        ChangedPlay(Situation(Holds.SOFT, 19, 10), Action.STAND, Action.HIT, cards=3, or_more=True),
    ]


def test_an_open_hole_card_gives_the_dealers_total():
    split_tens = ChangedPlay(Situation(Holds.PAIR, 10, dealer=13), Action.STAND, Action.SPLIT)
    assert split_tens in changes(hole_card="open")


def test_a_real_shoe_is_refused():
    with pytest.raises(ValueError, match="unlimited"):
        changed_plays(PLAIN, TABLES["casino"])


def examples(rules, play):
    """The dealer's cards and the hand, for each way in which the deck can bring a change about."""
    situation, pack = play.situation, Pack.full(rules)
    shown = next(
        cards
        for cards, _ in dealt_hands(pack, 2 if situation.dealer else 1)
        if cards == (situation.up,)
        or Holding().plus(cards)[:2] == (situation.dealer - 10 * situation.dealer_soft, situation.dealer_soft)
    )
    if situation.holds is Holds.PAIR:
        return [(shown, (situation.total,) * 2)]
    lengths = [play.cards] if play.cards else range(2, min(rules.max_cards or 5, 5))
    return [
        (shown, hand)
        for length in lengths
        for hand, _ in dealt_hands(pack, length)
        if (held := Holding().plus(hand)).total == situation.total
        and held.soft == (situation.holds is Holds.SOFT)
    ]


@pytest.mark.parametrize("seed", range(15))
def test_each_change_is_borne_out_by_the_odds_of_a_hand(seed):
    random = Random(seed)
    before, after = house_rules(random, decks=0), house_rules(random, decks=0)
    plays = changed_plays(before, after, 5)
    assert plays
    for play in plays:
        costs = []
        for shown, hand in examples(after, play):
            values = opening_values(Opponent.showing(after, shown), hand, Pack.full(after))
            if best_of(values) is play.now:
                costs.append(values[play.now] - values.get(play.was, -9))
        assert max(costs) > MARGIN
