from math import isfinite
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.enums import Action
from game.engine.game import Game
from game.engine.rules import TABLES
from game.engine.state import State
from game.strategy.bots import PLAYERS, choose_bet, decide
from game.strategy.coach import advise
from game.strategy.roster import BOTS, DEFAULT_OPPONENTS, DIFFICULTIES, cast, face_of
from game.text.coach import caveat, reason
from game.text.remarks import remark
from support.house_rules import house_rules
from support.playouts import random_rules
from support.stacked import dealt, new_game


def as_bot(kind, game, **changes):
    view = game.view()
    return replace(view, seats=(replace(view.seats[0], bot=kind),), **changes)


def with_hidden_cards_mixed(state, random):
    twin = state.copy()
    hidden = twin.dealer.cards[1:] and not twin.dealer.hole_shown
    cards = twin.shoe.cards + (twin.dealer.cards[1:] if hidden else [])
    random.shuffle(cards)
    if hidden:
        twin.dealer.cards[1] = cards.pop()
    twin.shoe.cards = cards
    return Game(twin.copy())


@pytest.mark.parametrize("seed", range(16))
def test_at_any_table_bots_play_legally_and_blind_and_the_coach_makes_sense(seed):
    random = Random(seed)
    rules = random_rules(random).changed({"start_chips": 5000})
    if seed < 2:  # A shoe that often runs dry.
        rules = TABLES["casino"].changed({"decks": 1, "penetration": 0.85, "start_chips": 5000})
    if seed >= 6:
        rules = house_rules(random, decks=random.choice((0, 0, 1, 2)), penetration=0.85, start_chips=5000)
    kinds = ["oracle", *random.sample(sorted(BOTS), rules.max_seats - 1)]
    game = Game(State.new(rules, list(zip(cast(kinds), kinds, strict=True)), seed, "Dee"))
    for _ in range(12):
        game.next_round()
        for seat in range(0 if rules.pot else len(kinds)):
            game.bet(choose_bet(game.view(), seat, random), seat)
        game.deal()
        while (view := game.view()).legal:
            blind = with_hidden_cards_mixed(game.state, random).view()
            advice = advise(view)
            if advice:
                assert set(advice.values) == set(view.legal)
                assert all(isfinite(value) and abs(value) <= 8 for value in advice.values.values())
                assert reason(advice).startswith(advice.play.capitalize())
                assert len(reason(advice)) <= 100 and len(caveat(advice)) <= 72
            if view.turn is None:
                game.act(advice.best if advice else Action.HIT)
                continue
            decision = decide(view)
            assert decision == decide(blind)
            assert decision.choice.action is PLAYERS[kinds[view.turn]].play(view)
            assert kinds[view.turn] != "oracle" or advice.cost(decision.choice.action) == 0
            assert 0 < len(remark(decision)) <= 80
            game.act(decision.choice.action)


@pytest.mark.parametrize(
    ("cards", "plays"),
    [
        ("10 6 6 9", "hit stand stand stand"),
        ("8 6 8 9", "hit split split split"),
        ("10 4 2 9", "hit stand stand hit"),
        ("A 9 7 9", "stand hit hit hit"),
        ("10 A 9 9", "decline decline decline decline"),
    ],
)
def test_each_bot_has_its_way(cards, plays):
    game = dealt(cards, table="casino")
    assert [decide(as_bot(kind, game)).choice.action for kind in BOTS] == plays.split()


def test_only_bots_that_count_insure_a_shoe_full_of_tens():
    views = [as_bot(kind, dealt("10 A 9 9", table="casino"), unseen=(4,) * 9 + (30,)) for kind in BOTS]
    decisions = [decide(view) for view in views]
    assert [decision.choice.action for decision in decisions] == ["decline", "decline", "insure", "insure"]
    assert "+11.0" in remark(decisions[2]) and "30 of the 66" in remark(decisions[3])


def test_the_oracle_quotes_the_real_cards():
    view = as_bot("oracle", dealt("10 9 2 9"), unseen=(6, 6, 6, 6, 6, 6, 6, 5, 5, 9))
    assert remark(decide(view)).startswith("Only 9 of the 61 unseen cards bust me.")


def test_bets_follow_each_bots_way():
    def bets(kind, small, tens):
        unseen = (8, *[small] * 5, 8, 8, 8, tens)
        view = as_bot(kind, new_game("casino"), unseen=unseen)
        return {choose_bet(view, 0, Random(seed)) for seed in range(30)}

    assert len(bets("rookie", 8, 32)) > 2
    assert bets("book", 5, 40) == bets("book", 10, 25) == {1000}
    for kind in ("counter", "oracle"):
        assert (bets(kind, 10, 25), bets(kind, 8, 32), bets(kind, 5, 40)) == ({500}, {500}, {4000})


@pytest.mark.parametrize("kind", BOTS)
@pytest.mark.parametrize(("chips", "carried", "bet"), [(750, 0, 500), (400, 0, 0), (0, 5000, 5000)])
def test_a_bet_keeps_to_the_purse_and_to_what_is_carried(kind, chips, carried, bet):
    game = new_game("endless")
    game.state.seats[0].chips, game.state.seats[0].carried = chips, carried
    assert choose_bet(as_bot(kind, game), 0, Random(1)) == bet


def test_five_bots_have_five_faces_and_no_taken_name():
    for kinds in (["oracle"] * 5, ["book", "book", "rookie", "counter", "oracle"]):
        names = cast(kinds, taken=["OTTO", "vivienne"])
        assert sorted(map(face_of, names)) == [1, 2, 3, 4, 5]
        assert not {"Otto", "Vivienne"} & set(names)


def test_the_roster_names_real_bots():
    assert set(PLAYERS) == set(BOTS) >= {kind for kinds in DIFFICULTIES.values() for kind in kinds}
    assert "oracle" in DEFAULT_OPPONENTS


def test_remarks_give_the_dealers_open_total_and_a_changed_decks_odds():
    assert "against hard 16" in remark(decide(as_bot("book", dealt("10 10 3 6", table="exposure"))))
    view = as_bot("oracle", dealt("K 9 2 9", table="endless", without="10"))
    assert remark(decide(view)).startswith("3 cards in 12 bust me.")


def test_the_counter_needs_a_higher_count_to_insure_a_deck_short_of_tens():
    view = as_bot("counter", dealt("K A 9 9", table="casino", without="10"))
    assert "I insure from +11." in remark(decide(view))
