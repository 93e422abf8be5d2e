"""One person on several spots, or on none."""

from random import Random

import pytest
from msgspec import structs

from game.engine.audit import audit
from game.engine.enums import Action, Phase
from game.engine.errors import Refused
from game.engine.game import Game
from game.engine.rules import TABLES
from game.engine.state import State


def table(seed=1, **rules):
    state = State.new(structs.replace(TABLES["casino"], **rules), [("Ann", None), ("Otto", "book")], seed)
    state.add_spots(0, 3)
    return Game(state)


def test_spots_stake_the_first_ones_bet_as_far_as_its_chips_go():
    game = table()
    game.bet(8000)
    game.play_spots(0, 3)
    game.state.shoe.stack(["6", "6", "9", "7", "5", "5", "9", "9"])
    game.deal()
    view = game.view()
    assert [(seat.shown_name, seat.bet) for seat in view.seats[:3]] == [
        ("Ann", 8000),
        ("Ann #2", 8000),
        ("Ann #3", 0),
    ]
    assert view.seats[0].chips == 4000
    game.act(Action.STAND)
    assert game.view().barred[Action.DOUBLE] == "not enough chips"


def test_a_round_can_be_sat_out_but_not_by_everyone():
    game = table()
    game.play_spots(0, 0)
    game.deal()
    assert [bool(seat.hands) for seat in game.view().seats] == [False, False, False, True]
    alone = Game(State.new(TABLES["casino"], [("Ann", None)], 1))
    alone.play_spots(0, 0)
    with pytest.raises(Refused, match="nobody has a bet"):
        alone.deal()
    with pytest.raises(Refused, match="room for 1 hand"):
        alone.play_spots(0, 2)


@pytest.mark.parametrize("seed", range(4))
def test_random_play_on_several_spots_passes_the_audit(seed):
    game, random = table(seed, start_chips=60, resplit_aces=True), Random(seed)
    for _ in range(120):
        view = game.view()
        if view.phase is Phase.OVER:
            break
        if view.legal:
            game.act(random.choice(view.legal))
        else:
            game.play_spots(0, random.randint(0 if view.seats[3].bet else 1, 3))
            game.deal()
        audit(game.state)
