"""The course of a night: its score, its rooms and its lives."""

import pytest

from game.engine import events
from game.engine.enums import Action, Phase
from game.engine.errors import Refused
from game.modes.night import bar, news, rooms
from game.modes.night.content import LAST_ROOM, ROOMS, Ware, content
from game.modes.night.moves import Buy, Encore, Enter, Pass
from game.modes.night.state import Stage
from game.session.updates import Beat
from support.night_hands import BUST, LOSS, PUSH, SLIP, WIN, WON_SLIP, does, long_room
from support.nights import CODE, Evening

HUNDREDS = (100,) * ROOMS


def fail(night):
    """Run out of chips in one hand."""
    lowest = night.view.rules.lowest_bet
    night.master.set_chips(lowest, [0])
    night.hand(*LOSS, bet=lowest // 100)


def test_a_night_begins_as_the_design_says():
    night = Evening()
    mode, rules = night.mode, night.view.rules
    assert (night.chips, mode.lives, mode.hints, mode.hands_left, mode.swaps) == (200, 2, 3, 12, 3)
    assert (mode.multiplier, mode.ceiling, mode.charms, mode.build.slots) == (1, 10, [], 5)
    assert (rules.decks, rules.insurance, rules.surrender) == (0, False, True)


# The score


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        (WIN, (True, 10, 25, 140, 5)),
        (LOSS, (True, 10, 0, 40, 5)),
        (PUSH, (True, 10, 0, 40, 5)),
        (("A 9 K 9", ""), (True, 10, 37, 188, 5)),  # No decision, and the odd 50 cents score nothing.
        (SLIP, (False, 0, 0, 0, 2)),
        (WON_SLIP, (False, 0, 25, 100, 2)),
    ],
)
def test_points_are_bonus_and_dollars_times_the_multiplier_before_the_hand(hand, expected):
    night = long_room(multiplier=4)
    score = night.hand(*hand, bet=25)
    assert (score.sound, score.bonus, score.won, score.points, night.mode.multiplier) == expected
    assert night.mode.score == score.points


def test_factors_multiply_and_only_the_points_are_rounded_down(made_up):
    charms = [made_up(does("factor", "win", times=times)) for times in (1.25, 1.75)]
    score = long_room(*charms, made_up(does("bonus", "win", points=2)), multiplier=3).hand(*WIN)
    assert (score.factor, score.points) == (2.1875, 111)  # 17 × 3 × 2.1875 is 111.56.


@pytest.mark.parametrize(
    ("hand", "before", "after"), [(SLIP, 1, 1), (SLIP, 7, 3), (SLIP, 10, 5), (WIN, 9, 10), (WIN, 10, 10)]
)
def test_a_slip_halves_the_multiplier_and_a_sound_hand_adds_one_up_to_ten(hand, before, after):
    night = long_room(multiplier=before)
    night.hand(*hand)
    assert night.mode.multiplier == after


@pytest.mark.parametrize(("points", "stage"), [(84, Stage.TABLE), (85, Stage.CHARMS)])
def test_reaching_the_target_ends_the_room(points, stage):
    night = Evening(targets=HUNDREDS)
    night.set_points(points)
    night.hand(*WIN)
    assert night.mode.stage is stage


def test_spare_hands_pay_chips_only():
    night = Evening().clear_room()
    assert (night.mode.multiplier, night.chips) == (2, 205 + 11 * content().balance.spare_hand_pay)
    for move in (night.deal, night.next_round, lambda: night.bet(500)):
        with pytest.raises(Refused, match="take a charm"):
            move()


@pytest.mark.parametrize(
    ("hands", "banked"), [(1, 4056), (3, 4056), (4, 3042), (7, 1738), (12, 1014), (14, 1014)]
)
def test_a_room_banks_more_the_faster_it_is_cleared(made_up, hands, banked):
    night = long_room(made_up(does("hands", by=2)), targets=(1000,) * ROOMS, base_ceiling=1)
    for _ in range(hands - 1):
        night.hand(*PUSH)
    [room] = night.clear_room().mode.cleared
    assert (room.points, room.banked, night.mode.score) == (1014, banked, banked)


def test_the_hands_of_a_failed_try_count_against_the_bank():
    night = long_room(targets=(1000,) * ROOMS, base_ceiling=1)
    for _ in range(4):
        night.hand(*PUSH)
    fail(night)
    [room] = night.clear_room().mode.cleared
    assert (room.attempts, room.hands, room.banked) == (2, 6, 2028)


# Marks


def test_gilt_adds_a_bonus_and_glass_a_factor_for_each_card():
    balance = content().balance
    score = long_room(marks={"7": "gilt", "2": "glass"}).hand("2 K 2 7 7 7", "hit hit stand")
    assert (score.bonus, score.factor) == (10 + 2 * balance.gilt_bonus, balance.glass_factor**2)


@pytest.mark.parametrize(("hand", "broken"), [(BUST, ["K"]), (SLIP, ["K"]), (LOSS, [])])
def test_glass_shatters_only_in_a_bust_hand(hand, broken):
    marks = {"K": "glass", "9": "glass", "3": "gilt"}
    night = long_room(marks=marks)
    night.hand(*hand)
    assert [each.rank for each in night.heard(news.Shattered)] == broken
    assert list(marks.keys() - night.mode.marks.keys()) == broken


def test_glass_in_the_other_hand_of_a_split_is_safe():
    night = long_room(marks={"Q": "glass", "5": "glass"})
    night.hand("8 7 8 K Q 5 K", "split stand hit")
    assert night.mode.marks == {"Q": "glass"}


# Lives


def test_a_room_can_be_cleared_by_the_hand_that_takes_the_last_chip():
    night = Evening(targets=(10,) * ROOMS)
    fail(night)
    assert (night.mode.stage, night.mode.lives, night.view.phase) == (Stage.CHARMS, 2, Phase.SETTLED)
    assert not any(isinstance(beat.event, events.GameOver) for beat in night.heard(Beat))


@pytest.mark.parametrize("lowest_bets", [1, 3])
def test_a_second_try_has_all_that_the_first_began_with_and_new_cards(made_up, lowest_bets):
    def holdings():
        mode = night.mode
        return night.chips, mode.multiplier, mode.sleeve, mode.waited, mode.swaps, mode.growth, mode.marks

    night = long_room(made_up(does("grow_bonus", "win", points=3)), marks={"3": "glass"}).go_to(2)
    came_with, cards = holdings(), night.master.peek(8)
    for hand in (("K K 6 8", "swap2 stand"), BUST, *[WIN] * 9):
        night.hand(*hand, bet=lowest_bets * night.view.rules.min_bet)
    assert all(now != then for now, then in zip(holdings(), came_with, strict=True))
    night.hand(*WIN)
    mode = night.mode
    assert holdings() == came_with and night.master.peek(8) != cards
    assert (mode.lives, mode.attempt.points, mode.hands_left) == (1, 0, mode.terms.hands)


def test_a_boss_starts_afresh_in_a_second_try():
    night = long_room(room="isadoras-atrium", multiplier=10)
    night.hand(*WIN)
    fail(night)
    assert (night.mode.ceiling, night.mode.multiplier) == (10, 10)


def test_running_out_of_chips_costs_a_life_and_then_the_night():
    night = Evening()
    fail(night)
    assert (night.mode.lives, night.chips, night.heard(news.LifeLost)[0].out_of_chips) == (1, 200, True)
    fail(night)
    assert (night.mode.stage, night.mode.score, night.view.phase) == (Stage.LOST, 0, Phase.OVER)
    assert isinstance(night.told[-1].event, events.GameOver)
    with pytest.raises(Refused, match="over"):
        night.make(Encore())


def test_a_room_starts_with_four_bets():
    night = Evening().clear_room()
    night.make(Pass())
    night.master.set_chips(500, [0])
    night.make(Enter(1))
    assert night.chips == 4 * night.view.rules.min_bet


def test_a_hint_is_used_once_a_decision_until_none_is_left():
    night = Evening(hints=1).begin("2 10 3 9 2")
    assert night.hint() == night.hint() and night.mode.hints == 0
    night.act(Action.HIT)
    with pytest.raises(Refused, match="no hints"):
        night.hint()


def test_giving_up_ends_the_night_as_it_stood():
    night = Evening()
    night.hand(*WIN)
    night.begin(WIN[0]).cash_out()
    assert (night.mode.stage, night.mode.score) == (Stage.LOST, 15)


# Dawn, and after hours


def test_eight_rooms_win_the_night_with_no_prize():
    night = Evening().go_to(ROOMS)
    with pytest.raises(Refused, match="not won yet"):
        night.make(Encore())
    mode = night.clear_room().mode
    assert (mode.stage, night.view.phase, mode.may_encore) == (Stage.WON, Phase.OVER, True)
    assert mode.score == sum(room.banked for room in mode.cleared) and mode.cleared[-1].reward == 0


def test_after_hours_targets_treble_limits_stay_and_every_fourth_room_has_its_boss():
    night, bosses = Evening(targets=HUNDREDS), {}
    for number in range(1, LAST_ROOM + 1):
        mode = night.go_to(number).mode
        assert mode.target == 100 * 3 ** max(0, number - ROOMS) and mode.is_won == (number > ROOMS)
        assert night.view.rules == mode.rules
        if number >= ROOMS and mode.room.id != "counting-house":
            assert (mode.rules.min_bet, mode.rules.max_bet) == content().balance.limits[mode.code.tier][-1]
        if mode.room.boss:
            bosses[number] = mode.room
    assert bosses == rooms.boss_rooms(CODE) and list(bosses) == [4, 8, 12, 16, 20]
    assert len({room.id for room in bosses.values()}) == 5
    assert (night.clear_room().mode.stage, len(night.mode.cleared)) == (Stage.WON, LAST_ROOM)
    with pytest.raises(Refused, match="over"):
        night.make(Encore())


def test_one_failure_after_hours_ends_a_night_that_stays_won():
    night = Evening().go_to(ROOMS).clear_room()
    at_dawn = night.mode.score
    night.make(Encore())
    assert night.mode.stage is Stage.CHARMS and len(night.mode.offers) == bar.OFFERS
    with pytest.raises(Refused, match="no second try"):
        night.make(Buy(Ware.LIFE))
    fail(night.go_to(ROOMS + 2))
    mode = night.mode
    assert (mode.stage, mode.may_encore) == (Stage.WON, False)
    assert mode.score == at_dawn + mode.cleared[ROOMS].banked


def test_targets_and_banks_stop_at_ten_to_the_fourteenth():
    night = long_room().go_to(LAST_ROOM - 1)
    assert night.mode.target == 10**14
    room = night.clear_room().mode.cleared[-1]
    assert room.points == room.banked == 10**14


def test_friends_on_a_code_get_the_same_opening_cards_however_they_played():
    def openings(night, action):
        for _ in range(6):
            night.deal()
            yield night.view.seats[0].hands[0].cards[:2], night.view.dealer.cards[0]
            while night.view.in_round:
                night.act(action)

    timid, bold = list(openings(long_room(), Action.STAND)), list(openings(long_room(), Action.HIT))
    assert timid == bold and len(set(timid)) == 6
