"""What each effect does, and what it says that it does. Each test names the effects that it tries."""

from typing import get_args

import pytest

from game.engine.enums import Action
from game.engine.errors import Refused
from game.modes.night import bar, hands, news
from game.modes.night.charms.charm import AnyEffect
from game.modes.night.content import Ware, content
from game.modes.night.judge import rule_on
from game.modes.night.moves import Enter, Pass, Sell, Swap
from game.modes.night.scoring import MOST_POINTS
from game.modes.night.state import Door, Stage
from support.night_hands import BUST, LOSS, PUSH, SLIP, SURRENDER, WIN, does, long_room, rules

TRIED = set()
KINGS = {"on": "card", "ranks": ["K"]}  # Twice in WIN and PUSH, and once in LOSS.
SWAP = ("K K 6 9", "swap2 stand")


def tries(*tags):
    TRIED.update(tags)
    return lambda test: test


def text(id):
    return content().charms[id].describe()


def test_every_effect_is_tried_here():
    assert {effect.__struct_config__.tag for effect in get_args(AnyEffect)} == TRIED


# On the score


@tries("bonus", "factor", "added_factor", "multiplier", "pay", "refund")
@pytest.mark.parametrize(
    ("effect", "says", "points", "multiplier", "chips"),
    [
        (does("bonus", KINGS, points=7), "+7", 10 + 14 + 10, 2, 210),
        (does("factor", KINGS, times=1.5), "×1.5", 45, 2, 210),
        (does("added_factor", KINGS, step=0.75), "75% more points", 50, 2, 210),
        (does("multiplier", KINGS, steps=3), "multiplier +3", 20, 8, 210),
        (does("pay", KINGS, dollars=4), "+$4", 20, 2, 218),
        (does("refund", KINGS, percent=30), "30% of your bet back", 20, 2, 216),
    ],
)
def test_a_gain_comes_once_for_each_time_and_never_in_a_slip(
    made_up, effect, says, points, multiplier, chips
):
    charm = made_up(effect)
    night = long_room(charm)
    assert (night.hand(*WIN, bet=10).points, night.mode.multiplier, night.chips) == (
        points,
        multiplier,
        chips,
    )
    assert night.hand(*SLIP).firings == ()
    assert text(charm) == f"Each K you hold: {says}"


def test_gains_with_one_trigger_share_a_sentence(made_up):
    charm = made_up(does("bonus", "win", points=5), does("no_swaps"), does("factor", "win", times=2))
    assert text(charm) == "A win: +5, ×2. No swaps"


@tries("return_swap")
def test_a_swap_comes_back_but_never_above_the_rooms_number(made_up):
    night = long_room(made_up(does("return_swap", "win")))
    night.hand("K K 6 8", "swap2 swap2 swap2 stand")
    assert night.mode.swaps == 1
    assert [night.hand(*WIN) and night.mode.swaps for _ in range(3)] == [2, 3, 3]


@tries("grow_bonus")
def test_a_grown_bonus_is_paid_in_every_sound_hand_until_the_charm_is_sold(made_up):
    night = long_room(made_up(does("grow_bonus", "win", points=3)))
    assert [night.hand(*hand).bonus for hand in (WIN, WIN, SLIP, LOSS)] == [13, 16, 0, 16]
    assert night.mode.describe_growth(night.mode.charms[0]) == "+6"
    night.clear_room().make(Sell(1))
    assert night.mode.growth == {}


@tries("grow_factor", "topple")
@pytest.mark.parametrize(
    ("between", "after"), [(LOSS, 2.5), (SLIP, 1.5), (BUST, 1.5), (("2 K 3 K", "stand"), 1.5)]
)
def test_a_grown_factor_is_reset_by_a_slip_or_a_bust(made_up, between, after):
    night = long_room(made_up(does("grow_factor", "win", step=0.5), does("topple")))
    assert [night.hand(*WIN).factor for _ in range(2)] == [1.5, 2]
    night.hand(*between)
    assert night.hand(*WIN).factor == after
    assert night.mode.describe_growth(night.mode.charms[0]) == f"×{after}"


@pytest.mark.parametrize("trigger", ["struck", "empty_slot"])
def test_a_factor_that_follows_from_the_build_is_shown_as_it_will_score(made_up, trigger):
    night = long_room(made_up(does("added_factor", trigger, step=0.5)), room="spanish-room")
    shown = night.mode.describe_growth(night.mode.charms[0])
    assert shown == f"×{night.hand('K K K 9', 'stand').factor:g}" != "×1"


@tries("grow_ceiling")
def test_a_grown_ceiling_counts_at_once_and_goes_with_its_charm(made_up):
    night = long_room(made_up(does("grow_ceiling", "win", steps=2)), multiplier=10)
    assert [night.hand(*hand) and night.mode.multiplier for hand in (PUSH, WIN, PUSH, PUSH)] == [
        10,
        11,
        12,
        12,
    ]
    night.clear_room().make(Sell(1))
    assert (night.mode.ceiling, night.mode.multiplier) == (10, 10)


@tries("hold_sleeve", "repeat_cards")
@pytest.mark.parametrize(
    ("effects", "kings"),
    [
        ([does("hold_sleeve", times=1)], 3),
        ([does("hold_sleeve", times=3)], 5),
        ([does("repeat_cards", times=3)], 6),
        ([does("repeat_cards", times=2), does("hold_sleeve", times=1)], 6),
    ],
)
def test_cards_can_count_more_often(made_up, effects, kings):
    night = long_room(made_up(does("bonus", KINGS, points=1)), *map(made_up, effects), sleeve="Ks")
    assert night.hand(*WIN).bonus == 10 + kings


@tries("copy_newest")
@pytest.mark.parametrize("place", range(3))
def test_only_the_newest_charms_bonus_and_factor_are_copied(made_up, place):
    newest = made_up(
        does("grow_bonus", "win", points=3), does("factor", "win", times=2), does("pay", "win", dollars=1)
    )
    charms = [made_up(does("bonus", "win", points=100)), newest]
    charms.insert(place, made_up(does("copy_newest")))
    night = long_room(*charms)
    night.hand(*WIN)
    score = night.hand(*WIN)
    assert (score.bonus, score.factor, night.chips, night.mode.growth) == (122, 4, 212, {newest: 6})


def test_a_copy_is_no_greater_than_the_charm_that_it_copies(made_up):
    counting = made_up(does("added_factor", "charm_fired", step=1))
    night = long_room(made_up(does("bonus", "win", points=1)), counting, made_up(does("copy_newest")))
    assert [firing.factor for firing in night.hand(*WIN).firings] == [1, 2, 2]


@pytest.mark.parametrize("place", range(2))
def test_a_copy_is_no_less_than_a_newer_charm_that_counts_the_copier(made_up, place):
    older, copier = [made_up(does("bonus", "win", points=1))], made_up(does("copy_newest"))
    older.insert(place, copier)
    counting = made_up(does("added_factor", "charm_fired", step=1))
    factors = {firing.charm: firing.factor for firing in long_room(*older, counting).hand(*WIN).firings}
    assert factors[copier] == factors[counting] == 3


def test_a_copier_and_a_charm_that_counts_it_make_nothing_out_of_nothing(made_up):
    night = long_room(made_up(does("copy_newest")), made_up(does("added_factor", "charm_fired", step=1)))
    assert night.hand(*WIN).firings == ()


def test_nothing_is_copied_while_the_newest_charm_sleeps(made_up):
    older, newest = (made_up(does("bonus", "win", points=points)) for points in (1, 100))
    night = long_room(older, newest, made_up(does("copy_newest")))
    night.mode.attempt.meddling.asleep = [newest]
    assert [night.hand(*WIN).bonus for _ in range(2)] == [11, 211]


def test_a_vast_factor_stops_where_a_save_can_hold_it(made_up):
    vast = made_up(does("factor", KINGS, times=20), does("repeat_cards", times=9))
    night = long_room(vast, made_up(does("copy_newest"), does("factor", "win", times=2)))
    assert night.hand(*WIN).points == night.mode.score == MOST_POINTS
    night.make(Pass())


# On the judge


@tries("license_hit", "license_stand", "license_double", "license_split", "license_surrender")
@pytest.mark.parametrize(
    ("effect", "action", "licensed", "not_licensed", "says"),
    [
        (does("license_hit"), "hit", "2+2 K+K", "", "Any hit"),
        (does("license_hit", highest=17), "hit", "2+2 K+7", "K+8 A+7", "Hitting 17 or less"),
        (does("license_hit", lowest=17), "hit", "K+7 K+K", "K+6", "Hitting 17 to 20"),
        (does("license_stand"), "stand", "K+2 K+6", "9+2 K+7 A+5", "Standing on a hard 12 to 16"),
        (does("license_double"), "double", "2+2 K+K", "", "Any double"),
        (does("license_double", only_safe=True), "double", "9+2 A+9", "K+2", "A double that cannot bust"),
        (does("license_split"), "split", "5+5 K+Q", "", "Any split"),
        (does("license_split", only_tens=True), "split", "K+Q", "9+9", "Splitting tens"),
        (does("license_surrender"), "surrender", "K+K", "", "Any surrender"),
    ],
)
def test_a_licence_covers_one_play_on_the_hands_that_it_names(
    made_up, effect, action, licensed, not_licensed, says
):
    charm = made_up(effect)
    for hand in [*licensed.split(), *not_licensed.split()]:
        night = long_room(charm).begin(hand.replace("+", " 7 ") + " 9")
        expected = {Action(action): charm} if hand in licensed.split() else {}
        assert rule_on(night.view, night.mode.build).licensed == expected, hand
    assert text(charm) == f"{says} is sound"


@tries("forgive", "soften")
def test_slips_are_forgiven_afresh_in_each_room_and_then_softened(made_up):
    night = long_room(made_up(does("forgive", slips=2)), made_up(does("soften", most=3)), multiplier=10)
    assert [night.hand(*SLIP) and night.mode.multiplier for _ in range(5)] == [10, 10, 7, 4, 2]
    assert night.go_to(2).hand(*SLIP).forgiven


# On the table


@tries("rules", "hands", "swaps", "no_swaps", "fewer_slots", "ceiling", "targets")
@pytest.mark.parametrize(
    ("effect", "figure", "expected", "says"),
    [
        (rules(max_cards=4), lambda night: night.rules.max_cards, 4, "Other rules"),
        (does("hands", by=2), lambda night: night.hands_left, 14, "2 more hands a room"),
        (does("hands", by=-1), lambda night: night.hands_left, 11, "1 hand fewer a room"),
        (does("swaps", by=1), lambda night: night.swaps, 4, "1 more swap a room"),
        (does("swaps", by=-4), lambda night: night.swaps, 0, "4 swaps fewer a room"),
        (does("fewer_slots", by=2), lambda night: night.build.slots, 3, "2 charm slots fewer"),
        (does("ceiling", by=4), lambda night: night.ceiling, 14, "The multiplier’s ceiling is 4 higher"),
        (does("ceiling", by=-5), lambda night: night.ceiling, 5, "The multiplier’s ceiling is 5 lower"),
        (does("targets", percent=25), lambda night: night.target, 1250, "Targets are 25% higher"),
    ],
)
def test_a_term_of_the_room_changes(made_up, effect, figure, expected, says):
    charm = made_up(effect)
    assert (figure(long_room(charm, targets=(1000,) * 8).mode), text(charm)) == (expected, says)


def test_no_swaps_means_none_whatever_else_is_held(made_up):
    assert long_room(made_up(does("swaps", by=30)), made_up(does("no_swaps"))).mode.swaps == 0


@tries("swap_with_dealer")
def test_a_swap_may_take_the_up_card_and_gives_the_dealer_no_blackjack(made_up):
    with pytest.raises(Refused, match="reaches the dealer"):
        long_room().begin("K 9 K K").make(Swap(None))
    night = long_room(made_up(does("swap_with_dealer")), sleeve="As").begin("5 9h 6 Kd K", "swap hit")
    assert (night.mode.sleeve, night.view.dealer.cards, night.chips) == ("9h", ("As", "Kd"), 200)


@tries("limit", "lowest_bet", "fixed_bet")
def test_the_limits_change_in_whole_steps(made_up):
    def limits(*effects):
        table = long_room(*map(made_up, effects), number=3).view.rules
        return table.min_bet, table.max_bet

    lowest, highest = limits()
    assert limits(does("limit", percent=100)) == limits(does("limit", percent=101)) == (lowest, 2 * highest)
    assert limits(does("lowest_bet", times=3)) == (3 * lowest, highest)
    assert limits(*[does("lowest_bet", times=5)] * 3) == (highest, highest)
    assert limits(does("fixed_bet")) == (4 * lowest,) * 2


# Between rooms


@tries("prices")
def test_the_bar_can_be_dearer(made_up):
    plain, dear = (
        long_room(made_up(does("prices", percent=percent))).clear_room().mode for percent in (1, 101)
    )
    assert bar.price(dear, Ware.HINT) == 2 * bar.price(plain, Ware.HINT)
    assert bar.polish_price(dear, dear.charms[0]) == 2 * bar.polish_price(plain, plain.charms[0])
    assert [work.price for work in dear.work] > [work.price for work in plain.work]


@tries("interest", "spare_pay", "rewards")
@pytest.mark.parametrize(
    ("effect", "dollars"),
    [
        (does("interest", percent=10, most=50), 20),
        (does("interest", percent=10, most=15), 15),
        (does("spare_pay", dollars=3), 33),
        (does("rewards", times=3), 14),
    ],
)
def test_a_cleared_room_pays_more(made_up, effect, dollars):
    plain, richer = (
        long_room(*charms, door=Door("front-room", 700)).clear_room() for charms in ([], [made_up(effect)])
    )
    assert richer.chips - plain.chips == dollars


@tries("polish_when_sold")
def test_a_sale_can_polish_the_rest(made_up):
    cloth = made_up(does("polish_when_sold"))
    night = long_room("monocle", cloth, "umbrella", "thimble", levels={"monocle": 3}).clear_room()
    night.make(Sell(4))
    assert night.mode.levels == {"monocle": 3}
    night.make(Sell(2))
    assert night.mode.levels == {"monocle": 3, "umbrella": 2}
    assert [(each.charm, each.price) for each in night.heard(news.Polished)] == [("umbrella", 0)]


# Bosses


def against(tag, *charms, **fields):
    """The room of the boss who acts so, and the figures of the act."""
    room, *_ = [
        room for room in content().rooms.values() if room.boss and room.boss.acts.__struct_config__.tag == tag
    ]
    return long_room(*charms, room=room.id, **fields), room.boss.acts


def fired(night, hand):
    return [firing.charm for firing in night.hand(*hand).firings]


@tries("lull_in_turn")
def test_a_boss_puts_each_charm_to_sleep_in_turn(made_up):
    first, second = (made_up(does("bonus", "always", points=1)) for _ in range(2))
    night, _ = against("lull_in_turn", first, second)
    assert [fired(night, WIN) for _ in range(4)] == [[first, second], [second], [first], [second]]
    assert night.heard(news.BossActed)[0].deed == f"{first} sleeps through the next hand"


@tries("lull_the_best")
def test_a_boss_puts_the_highest_factor_or_else_bonus_to_sleep(made_up):
    small, large = (made_up(does("bonus", "win", points=points)) for points in (1, 900))
    factor = made_up(does("factor", "win", times=1.25))
    night, _ = against("lull_the_best", small, large, factor)
    assert [fired(night, hand) for hand in (WIN, WIN, WIN, LOSS, WIN)] == [
        [small, large, factor],
        [small, large],
        [small, factor],
        [],
        [small, large, factor],
    ]


@tries("take_sleeve")
def test_a_boss_leaves_a_two_up_the_sleeve_after_a_loss():
    night, _ = against("take_sleeve")
    assert [night.hand(*hand) and night.mode.sleeve for hand in (WIN, PUSH, LOSS)] == ["9c", "9c", "2c"]
    assert night.mode.waited == 0
    night.hand(*LOSS)
    assert len(night.heard(news.BossActed)) == 1


@tries("wash_mark")
def test_a_boss_washes_off_a_mark_after_a_loss_for_the_room_only():
    marks = {"K": "gilt", "7": "glass"}
    night, _ = against("wash_mark", marks=marks)
    assert [fired(night, hand) for hand in (WIN, LOSS, WIN)] == [["gilt"], ["gilt"], []]
    assert hands.live_marks(night.mode) == {"7": "glass"}
    assert hands.live_marks(night.clear_room().mode) == marks


@tries("dull_charm")
def test_a_boss_dulls_the_most_polished_charm_after_a_loss_for_the_room_only():
    def bonus(level):
        return long_room("signet-ring", levels={"signet-ring": level} if level > 1 else {}).hand(*WIN).bonus

    night, _ = against("dull_charm", "monocle", "signet-ring", levels={"signet-ring": 3})
    scored = [night.hand(*hand).bonus for hand in (PUSH, LOSS, LOSS, LOSS, WIN)]
    assert scored == [*map(bonus, (3, 3, 2, 1, 1))]
    assert night.go_to(2).hand(*WIN).bonus == bonus(3)


@tries("raise_on_push")
def test_a_boss_raises_the_target_after_a_push_or_a_surrender():
    night, act = against("raise_on_push", targets=(10_000,) * 8)
    rises = [night.hand(*hand) and night.mode.target - 10_000 for hand in (WIN, LOSS, PUSH, SURRENDER)]
    assert rises == [0, 0, 100 * act.percent, 200 * act.percent]


@tries("fine_swaps")
def test_a_boss_fines_each_swap():
    night, act = against("fine_swaps", multiplier=30, base_ceiling=99)
    night.hand(*WIN)
    night.hand("K K 6 9", "swap2 swap2 surrender")
    assert night.mode.multiplier == 32 - 2 * act.steps
    night, _ = against("fine_swaps")
    night.hand(*SWAP)
    assert night.mode.multiplier == 1


@tries("lower_ceiling")
def test_a_boss_lowers_the_ceiling_after_a_win_for_the_room_only():
    night, _ = against("lower_ceiling", multiplier=3, base_ceiling=3)
    assert [night.hand(*hand) and night.mode.multiplier for hand in (PUSH, WIN, WIN, WIN)] == [3, 2, 1, 1]
    night.clear_room().make(Pass())
    night.make(Enter(1))
    assert (night.mode.stage, night.mode.ceiling) == (Stage.TABLE, 3)
