"""A dealer who sees the hole card, and reveals or swaps it."""

import pytest

from game.engine.audit import audit
from game.engine.enums import Action, Phase, Result
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.rules import TABLES
from game.engine.state import State

RULES = TABLES["casino"].changed({"decks": 0, "insurance": False})


def dealt(cards, play=Action.STAND):
    """One bot, who has made that play unless the hand played itself."""
    game = Game(State.new(RULES, [("Otto", "book")], 1, "Ann"))
    game.state.dealer.crooked = True
    game.state.shoe.stack(cards.split())
    game.deal()
    if game.view().bot_to_act:
        game.act(play)
    return game


def test_the_hole_card_waits_for_the_dealer_who_alone_sees_it():
    game = dealt("10 Ks 9 6d")
    assert (game.view().legal, game.view().dealer.cards) == ((Action.REVEAL,), ("Ks", "??"))
    assert game.own_hole_card() == "6d"
    with pytest.raises(Refused, match="still face down"):
        game.act(Action.HIT)
    game.act(Action.REVEAL)
    assert (game.view().legal, game.own_hole_card()) == ((Action.HIT,), None)


def test_an_honest_dealer_sees_nothing_and_swaps_nothing():
    game = Game(State.new(RULES, [("Otto", "book")], 1, "Ann"))
    game.state.shoe.stack(["10", "K", "9", "6"])
    game.deal()
    assert game.own_hole_card() is None
    game.act(Action.STAND)
    assert game.glimpse_next_card() is None
    with pytest.raises(Refused, match="no hole card is waiting"):
        game.swap_hole_card("As")


def test_a_21_made_by_a_swap_is_no_blackjack():
    game = dealt("5 Ks 6 6d 10", Action.HIT)
    assert game.swap_hole_card("As") == "6d"
    view = game.view()
    assert (view.dealer.total, view.dealer.has_blackjack) == (21, False)
    assert view.seats[0].hands[0].result is Result.PUSH
    audit(game.state)


def test_a_dealt_blackjack_ends_the_round_with_no_choice():
    view = dealt("10 A 9 K").view()
    assert (view.phase, view.dealer.has_blackjack) == (Phase.SETTLED, True)


def test_the_hole_card_can_be_put_by_with_no_hand_left_to_beat():
    game = dealt("A 5 K Qh")
    assert game.swap_hole_card("2s") == "Qh"
    assert (game.view().phase, len(game.view().dealer.cards)) == (Phase.SETTLED, 2)


@pytest.mark.parametrize(
    "change", [{"first_hole": None}, {"crooked": False}, {"cards": ["Ks", "Qs"]}, {"hole_shown": False}]
)
def test_the_audit_refuses_a_swap_that_does_not_replay(change):
    game = dealt("10 Ks 9 6d")
    game.swap_hole_card("9s")
    audit(game.state)
    for field, value in change.items():
        setattr(game.state.dealer, field, value)
    with pytest.raises(Refused):
        audit(game.state)
