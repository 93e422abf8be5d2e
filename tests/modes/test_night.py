"""The course of a night: its score, its rooms and its lives."""

import pytest

from game.engine import events
from game.engine.enums import Action, Phase
from game.engine.errors import Refused
from game.modes.night import news
from game.modes.night.content import ROOMS
from game.modes.night.moves import Enter, Pass
from game.modes.night.state import Stage
from game.session.updates import Beat
from game.strategy.advice import Holds, Situation
from support.hosting import LOSS, PUSH, WIN
from support.nights import Evening

SLIP = ("10 10 10 9 K", "hit")  # Hitting 20.
WON_SLIP = ("2 10 3 6 K", "stand")  # Standing on 5, and the dealer busts.


def test_a_night_begins_as_the_design_says():
    night = Evening()
    mode, rules = night.mode, night.view.rules
    assert (night.chips, mode.lives, mode.hints, mode.hands_left, mode.multiplier) == (200, 2, 3, 12, 1)
    assert (rules.decks, rules.insurance, rules.surrender, rules.min_bet, rules.max_bet) == (
        0,
        False,
        True,
        5,
        25,
    )


@pytest.mark.parametrize(
    ("cards", "actions", "expected"),
    [
        (WIN, "", (True, 10, 25, 140, 5)),
        (LOSS, "", (True, 10, 0, 40, 5)),
        (PUSH, "", (True, 10, 0, 40, 5)),
        ("A 9 K 9", "", (True, 10, 37, 188, 5)),  # No decision, and the odd 50 cents score nothing.
        (*SLIP, (False, 0, 0, 0, 2)),
        (*WON_SLIP, (False, 0, 25, 100, 2)),
    ],
)
def test_points_are_bonus_and_dollars_times_the_multiplier_before_the_hand(cards, actions, expected):
    night = Evening(multiplier=4)
    score = night.hand(cards, actions, bet=25)
    assert (score.sound, score.bonus, score.won, score.points, night.mode.multiplier) == expected
    assert night.mode.score == score.points


@pytest.mark.parametrize(("before", "after"), [(1, 1), (3, 1), (7, 3), (20, 10), (21, 11), (50, 40)])
def test_a_slip_halves_the_multiplier_by_ten_at_most(before, after):
    night = Evening(multiplier=before)
    night.hand(*SLIP)
    assert night.mode.multiplier == after


def test_a_near_tie_is_sound_and_a_slip_is_told_before_its_card():
    night = Evening()
    assert night.hand("10 4 2 10 5 5", "hit").sound  # 12 against 4.
    night.hand(*SLIP)
    [slipped] = night.heard(news.Slipped)
    assert (slipped.slip.action, slipped.slip.best) == (Action.HIT, Action.STAND)
    assert night.told[night.told.index(slipped) + 1].event == events.Acted(0, 0, Action.HIT)


def test_reaching_the_target_ends_the_room_and_spare_hands_pay():
    night = Evening(multiplier=20)
    night.hand(WIN, bet=25)
    mode = night.mode
    assert (mode.stage, mode.score, mode.multiplier, night.chips) == (Stage.CHARMS, 700, 21 + 11, 225 + 110)
    for move in (night.deal, night.next_round, lambda: night.bet(500)):
        with pytest.raises(Refused, match="take a charm"):
            move()


def test_a_room_can_be_cleared_by_the_hand_that_takes_the_last_chip():
    night = Evening(multiplier=50)
    night.master.set_chips(500, [0])
    night.hand(LOSS)
    assert (night.mode.stage, night.mode.lives, night.view.phase) == (Stage.CHARMS, 2, Phase.SETTLED)
    assert not any(isinstance(beat.event, events.GameOver) for beat in night.heard(Beat))


def test_running_out_of_hands_costs_a_life_and_gains_nothing():
    night = Evening(charm_ids=["gramophone"])
    for cards in (WIN, *[PUSH] * 7):
        night.hand(cards)
    assert night.mode.score and night.mode.grown("gramophone")
    for _ in range(4):
        night.hand(*SLIP)
    mode = night.mode
    assert (mode.lives, mode.score, mode.multiplier, mode.hands_left) == (1, 0, 1, 12)
    assert mode.stage is Stage.TABLE and not mode.grown("gramophone")


def test_running_out_of_chips_costs_a_life_and_then_the_night():
    night = Evening()
    night.master.set_chips(2500, [0])
    night.hand(LOSS, bet=25)
    assert (night.mode.lives, night.chips, night.heard(news.LifeLost)[0].out_of_chips) == (1, 20, True)
    night.hand(LOSS, bet=20)
    assert (night.mode.stage, night.mode.score, night.view.phase) == (Stage.LOST, 0, Phase.OVER)
    assert isinstance(night.told[-1].event, events.GameOver)


def test_a_hint_is_used_once_a_decision_until_none_is_left():
    night = Evening(hints=1)
    night.master.stack(["2", "10", "3", "9", "2"])
    night.deal()
    assert night.hint() == night.hint() and night.mode.hints == 0
    night.act(Action.HIT)
    with pytest.raises(Refused, match="no hints"):
        night.hint()


def test_giving_up_ends_the_night_as_it_stood():
    night = Evening()
    night.hand(WIN)
    night.master.stack(WIN.split())
    night.deal()
    night.cash_out()
    assert (night.mode.stage, night.mode.score) == (Stage.LOST, 15)


def test_eight_rooms_win_the_night_with_bosses_in_the_fourth_and_the_last():
    night, rooms = Evening(multiplier=500), []
    for _ in range(ROOMS - 1):
        night.clear_room()
        night.make(Pass())
        doors = len(night.mode.doors)
        night.make(Enter(1))
        rooms.append((doors, bool(night.mode.room.boss)))
        assert night.view.rules == night.mode.rules and night.chips >= 4 * night.view.rules.min_bet
    night.clear_room()
    mode = night.mode
    assert rooms == [(2, False), (2, False), (1, True), (2, False), (2, False), (2, False), (1, True)]
    assert mode.stage is Stage.WON and night.view.phase is Phase.OVER
    assert mode.prize > 0 and mode.score == sum(room.points for room in mode.cleared) + mode.prize


def test_friends_on_a_code_get_the_same_opening_cards_however_they_played():
    def openings(night, action):
        for _ in range(6):
            night.deal()
            yield night.view.seats[0].hands[0].cards[:2], night.view.dealer.cards[0]
            while night.view.in_round:
                night.act(action)

    timid, bold = list(openings(Evening(), Action.STAND)), list(openings(Evening(), Action.HIT))
    assert timid == bold and len(set(timid)) == 6


def test_the_costliest_slips_name_each_situation_once():
    night = Evening()
    for bet in (5, 25, 10):
        night.hand(*SLIP, bet=bet)
    night.hand(*WON_SLIP)
    assert [(slip.situation, round(slip.cost / slip.share)) for slip in night.mode.costliest] == [
        (Situation(Holds.PAIR, 10, up=10), 2500),
        (Situation(Holds.HARD, 5, up=10), 1000),
    ]
