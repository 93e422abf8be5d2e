"""Swaps, and what a preview says of them."""

import pytest

from game.engine.enums import Action, Result
from game.engine.errors import Refused
from game.modes.night import outlook
from game.modes.night.moves import Swap
from game.modes.night.players import tactics
from game.modes.night.preview import Preview, preview
from game.modes.runs.sleeve import PutUpSleeve
from game.strategy import solver
from support.night_hands import BUST, WIN, does, long_room


def test_a_swap_draws_no_card_is_not_judged_and_keeps_what_was_given_up():
    night = long_room(sleeve="2s").begin("Kh 6 Qd K 9h", "swap2")
    assert (night.cards, night.mode.sleeve, night.mode.swaps) == (("Kh", "2s"), "Qd", 2)
    assert (night.mode.decisions, night.mode.slip) == (0, None)
    night.act(Action.DOUBLE)
    assert night.view.seats[0].hands[0].cards[-1] == "9h"


def test_later_plays_are_judged_on_the_new_hand():
    assert not long_room(sleeve="Ks").hand("K 7 6 K K", "swap2 hit").sound
    assert long_room(sleeve="Ks").hand("K 7 6 K", "swap2 stand").sound


def test_two_swapped_cards_may_still_double_split_or_surrender():
    assert set(long_room().begin("9h K 6 9", "swap2").view.legal) >= {"double", "split", "surrender"}


def test_a_21_made_by_a_swap_stands_and_is_no_blackjack():
    night = long_room(sleeve="As").begin("K K 6 9", "swap2", bet=10)
    assert (night.view.seats[0].hands[0].result, night.chips) == (Result.WIN, 210)


def test_a_room_has_three_swaps_and_the_card_goes_on_to_the_next():
    night = long_room().begin("Kh K 6d 9", "swap2 swap1 swap1")
    with pytest.raises(Refused, match="no swaps are left"):
        night.make(Swap(1))
    night.act(Action.STAND)
    assert (night.go_to(2).mode.swaps, night.mode.sleeve) == (3, "6d")


def test_a_swap_is_in_the_hand_in_play_after_a_split():
    night = long_room().begin("8h 7 8d K Kh 2d", "split stand swap2")
    assert [hand.cards for hand in night.view.seats[0].hands] == [("8h", "Kh"), ("8d", "9c")]


@pytest.mark.parametrize(
    ("cards", "actions", "number", "reason"),
    [
        ("A 9 K 9", "", 1, "no hand is in play"),
        ("5 6 6 K 2 2", "double", 1, "no hand is in play"),
        ("A 7 A K 4 4", "split", 1, "no hand is in play"),
        ("K K 6 9", "", 0, "no card 0"),
        ("K K 6 9", "", 3, "no card 3"),
        ("K K 9c 9", "", 2, "the very card"),
    ],
)
def test_a_bad_swap_is_refused_and_changes_nothing(cards, actions, number, reason):
    night = long_room().begin(cards, actions)
    before = night.save
    with pytest.raises(Refused, match=reason):
        night.make(Swap(number))
    assert night.save is before


def test_only_a_card_goes_up_the_sleeve():
    with pytest.raises(Refused, match="not a card"):
        long_room().make(PutUpSleeve("1x"))


def test_the_sleeve_may_hold_a_rank_that_the_deck_lacks():
    assert long_room(sleeve="As", struck=["A"]).hand("5 6 2 K K 2", "swap1").sound


def test_a_swap_can_be_undone():
    night = long_room().begin("Kh K 6d 9", "swap2")
    night.master.undo()
    assert (night.cards, night.mode.sleeve, night.mode.swaps) == (("Kh", "6d"), "9c", 3)


def test_the_edge_beside_the_bet_counts_a_swap_only_while_one_is_left():
    night = long_room(sleeve="As")
    assert outlook.edge_with_sleeve(night.mode) == solver.sleeve_edges(night.view.rules)[1]
    night.hand("2 K 3 9", "swap2 swap2 swap2")
    assert outlook.edge_with_sleeve(night.mode) == solver.table_edge(night.view.rules)


def test_a_preview_gives_the_total_and_the_charms_that_are_gained_and_lost(made_up):
    pair, suited, always = (made_up(does("bonus", when, points=1)) for when in ("pair", "suited", "always"))
    night = long_room(pair, suited, always).begin("9h 7 Ah K")
    assert preview(night.mode, night.view, 1) == Preview(20, True, [], [suited])
    assert preview(night.mode, night.view, 2) == Preview(18, False, [pair], [suited])
    assert preview(night.mode, night.view, None) == Preview(9, False, [], [])
    night.make(Swap(2))
    night.act(Action.STAND)
    assert [firing.charm for firing in night.mode.last.firings] == [pair, always]


def test_a_preview_names_a_charm_that_pays_only_chips(made_up):
    refund = made_up(does("refund", "bust", percent=50))
    night = long_room(refund).begin("K 9 3 9 2", BUST[1])
    assert preview(night.mode, night.view, 3) == Preview(22, False, [refund], [])


@pytest.mark.parametrize("room", ["front-room", "salon-prive", "catch-22"])
@pytest.mark.parametrize("shown", ["Kh Kd 6s", "5h 6d 6s", "9h Ad 7s"])
def test_previews_and_the_computer_player_see_no_hidden_card(room, shown):
    def thoughts(hidden):
        night = long_room("undertaker", "iron-nerve", "sticky-fingers", "kid-gloves", room=room, sleeve="4c")
        night.hand(*WIN)
        mode, view = night.begin(f"{shown} {hidden}").mode, night.view
        previews = [preview(mode, view, number) for number in (1, 2, None)]
        return previews, tactics.wanted_swaps(mode, view, 1, 50), outlook.book_is_wrong(mode, view)

    assert thoughts("9 K K") == thoughts("6 5 K") == thoughts("2 A 3")
