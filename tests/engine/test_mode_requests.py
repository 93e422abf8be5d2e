"""What a mode can ask of a game between rounds."""

import pytest

from game.engine import game_master
from game.engine.enums import Action, Phase
from game.engine.errors import Refused
from game.engine.rules import TABLES
from support.stacked import dealt, new_game


def broke():
    return dealt("10 10 8 9", "stand", "endless", start_chips=5)


def test_a_new_table_keeps_the_money_and_fits_the_bet():
    game = dealt("10 10 9 9", "stand", "endless")
    game.change_table(TABLES["european"].changed({"min_bet": 25, "start_chips": 1000}), 7)
    view = game.view()
    seat = view.seats[0]
    assert (view.phase, view.cards_left, view.dealer.cards) == (Phase.BETTING, 312, ())
    assert (seat.chips, seat.carried, seat.bet) == (20_000, 0, 2500)


def test_a_table_too_dear_for_the_chips_ends_the_game_until_more_are_given():
    game = new_game()
    game.change_table(TABLES["casino"].changed({"min_bet": 250, "start_chips": 250}), 7)
    assert game.view().phase is Phase.OVER
    game.give_chips(0, 5000)
    assert game.view().phase is Phase.BETTING


def test_after_a_reseed_the_cards_do_not_depend_on_what_was_played():
    fresh, played = new_game("endless"), dealt("2 10 3 9 4", "hit stand", "endless")
    game_master.burn(played, 70)
    game_master.stack(played, ["As"])
    for game in (fresh, played):
        game.reseed(99)
    assert game_master.peek(played, 81)[1] == ["As", *game_master.peek(fresh, 80)[1]]


def test_a_shoe_cannot_be_reseeded():
    with pytest.raises(Refused, match="unlimited"):
        new_game().reseed(1)


def test_given_chips_revive_a_lost_game_with_its_hands_on_show():
    game = broke()
    game.give_chips(0, 2000)
    view = game.view()
    assert (view.phase, view.seats[0].chips, view.seats[0].hands[0].total) == (Phase.SETTLED, 2000, 18)
    with pytest.raises(Refused, match="chips must be"):
        game.give_chips(0, -2001)


@pytest.mark.parametrize("start", [broke, lambda: dealt("10 10 8 8", "stand", "endless")])
def test_an_ended_game_shows_its_hands_and_stays_over(start):
    game = start()
    game.end()
    game.give_chips(0, 2000)
    game_master.set_chips(game, 5000, [0])
    view = game.view()
    assert (view.phase, view.ended, view.cashed_out) == (Phase.OVER, True, False)
    assert (view.seats[0].carried, view.seats[0].hands[0].total) == (0, 18)


def test_a_round_in_play_is_not_disturbed():
    game = dealt("10 10 8 9", table="endless")
    for request in (game.end, lambda: game.reseed(1), lambda: game.change_table(TABLES["casino"], 1)):
        with pytest.raises(Refused, match="a round is in play"):
            request()
    assert Action.STAND in game.view().legal
