import pytest

from game.engine import game_master
from game.engine.enums import DEALER, Action, Phase
from game.engine.errors import Refused
from support.stacked import dealt, new_game


def test_a_later_stack_goes_on_top_of_an_earlier_one():
    game = new_game()
    game_master.stack(game, ["2s", "3s"])
    game_master.stack(game, ["4s", "5s"])
    assert game_master.peek(game, 4) == (None, ["4s", "5s", "2s", "3s"])


def test_a_bare_rank_leaves_a_named_suit_alone():
    game = new_game(decks=1)
    game_master.stack(game, ["A", "A", "A", "As"])
    assert game_master.peek(game, 4)[1][3] == "As"


def test_a_card_comes_back_from_the_discards_in_exchange_for_another():
    game = new_game(decks=1)
    game_master.stack(game, ["As"])
    assert game_master.burn(game, 1) == ["As"]
    game_master.stack(game, ["As"])
    assert (game.view().cards_left, game.view().discarded, game_master.peek(game, 1)[1]) == (51, 1, ["As"])


@pytest.mark.parametrize("table", ["classic", "endless"])
def test_peek_foretells_the_deal_even_across_a_reshuffle(table):
    game = new_game(table)
    game_master.burn(game, 60)
    _, cards = game_master.peek(game, 4)
    game.deal()
    assert (game.state.seats[0].hands[0].cards, game.state.dealer.cards[:2]) == (cards[::2], cards[1::2])


def test_every_hand_can_be_promised_blackjack_when_the_aces_are_all_stacked():
    game = new_game(names=("Ann", "Bo"), decks=1)
    game_master.stack(game, ["A"] * 4)
    for seat in (0, 1, DEALER):
        game_master.promise_blackjack(game, seat)
    game.deal()
    assert [(seat.hands[0].total, seat.hands[0].result) for seat in game.view().seats] == [(21, "push")] * 2


def test_a_seat_that_comes_back_to_the_pot_plays_for_the_tables_stake():
    game = new_game("pot", names=("Ann", "Bo"))
    game_master.set_chips(game, 0, [0])
    game.bet(5000)
    game_master.set_chips(game, 20_000, [0])
    game.deal()
    assert [seat.hands[0].stake for seat in game.view().seats] == [5000, 5000]


def test_taking_the_chips_in_a_round_leaves_a_way_to_finish_it():
    game = dealt("10 A 9 7", table="casino")
    game_master.set_chips(game, 0, [0])
    assert game.view().legal == (Action.DECLINE,)
    game.act(Action.DECLINE)
    game.act(Action.STAND)
    assert (game.view().phase, game.view().seats[0].chips) == (Phase.SETTLED, 1000)


@pytest.mark.parametrize("hole_card", ["peek", "none", "open"])
def test_a_promised_blackjack_comes_with_any_hole_card_and_no_kings(hole_card):
    game = new_game(hole_card=hole_card, without="K,Q")
    game_master.stack(game, ["5", "6", "2"])
    game_master.promise_blackjack(game, DEALER)
    game.deal()
    if hole_card == "none":
        game.act(Action.HIT)
        game.act(Action.STAND)
    assert (game.view().dealer.has_blackjack, game.view().seats[0].net) == (True, -500)


@pytest.mark.parametrize("decks", [0, 2])
def test_a_rank_that_the_decks_lack_cannot_be_had(decks):
    game = new_game(decks=decks, without="A")
    with pytest.raises(Refused, match="have no Ah"):
        game_master.stack(game, ["Ah"])
    with pytest.raises(Refused, match="have no aces"):
        game_master.promise_blackjack(game, 0)


@pytest.mark.parametrize(("hole_card", "hidden"), [("peek", "9s"), ("none", None), ("open", None)])
def test_peek_shows_a_hole_card_only_if_one_is_hidden(hole_card, hidden):
    assert game_master.peek(dealt("5 6 4 9s", hole_card=hole_card), 0) == (hidden, [])
