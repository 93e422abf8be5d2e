"""How many times each trigger holds, on either side of each of its edges."""

from typing import get_args

import msgspec
import pytest

from game.modes.night.charms.triggers import AnyTrigger
from support.night_hands import BUST, LOSS, OPEN_ROOM, PUSH, READ, SURRENDER, WIN, does, long_room

ANY_PLAY = [does(f"license_{play}") for play in ("hit", "stand", "double", "split", "surrender")]
SPLIT = ("8 7 8 K K K", "split stand stand")
SWAP = ("K K 6 9", "swap2 stand")
WON_DOUBLE, LOST_DOUBLE = ("5 6 6 K K 2", "double"), ("5 6 6 K 2 2", "double")
BLACKJACK = ("A 9 K 9", "")
ALWAYS = does("bonus", "always", points=1)


def stood(first, second):
    return f"{first} 6 {second} K 2", "stand"


def drew(first, second, *draws):
    """A hand that comes to 21 or more needs no stand, and any other goes on with the best plays."""
    return f"{first} 6 {second} K {' '.join(draws)} 2 2 2 2", "hit " * len(draws)


def case(times, hand, *, before=(), bet=None, chips=None, older=(), newer=(), **night):
    """`before` are earlier hands, and `older` and `newer` the one effect of each other charm."""
    return times, hand, before, bet, chips, older, newer, night


def on(trigger, **figures):
    return msgspec.json.encode({"on": trigger, **figures}).decode()


CASES = {
    # The cards
    on("suited"): [
        case(1, stood("Kh", "9h")),
        case(0, stood("Kh", "9d")),
        case(1, drew("Kh", "3h", "7s")),
        case(1, ("8h 7 8h K Ks Ks", SPLIT[1])),
        case(1, ("Kc K 6h 9", SWAP[1])),
    ],
    on("pair"): [
        case(1, stood("K", "10")),
        case(0, stood("K", "9")),
        case(1, SPLIT),
        case(1, ("9h 7 6 K K K", "swap2 split stand stand")),
        case(0, ("K 6 K K 2", "swap2 stand")),
    ],
    on("card", ranks=["7", "K"]): [
        case(0, stood("Q", "8")),
        case(3, drew("7", "7", "7")),
        case(2, SPLIT),
        case(0, ("Q 7 9 K", "stand"), sleeve="7s"),
    ],
    on("heart"): [case(2, drew("Kh", "3d", "7h")), case(0, stood("Kd", "9d"))],
    on("marked"): [
        case(2, drew("K", "3", "7"), marks={"K": "gilt", "7": "glass"}),
        case(0, stood("Q", "9"), marks={"K": "gilt"}),
    ],
    on("colour", colour="red"): [case(1, stood("Kh", "9d")), case(0, drew("Kh", "3d", "7s"))],
    on("colour", colour="black"): [case(1, stood("Ks", "9c")), case(0, drew("Ks", "3c", "7d"))],
    on("one_suit"): [case(1, drew("Kh", "3h", "7h")), case(0, drew("Kh", "3h", "7d"))],
    on("three_suits"): [
        case(0, drew("Kh", "3h", "7d")),
        case(1, drew("Kh", "3s", "7d")),
        case(1, drew("Kh", "3s", "2c", "5d")),
    ],
    on("run"): [
        case(1, drew("7", "5", "6")),
        case(0, drew("7", "5", "8")),
        case(1, drew("3", "2", "A", "4", "K")),
        case(1, drew("K", "Q", "A")),
        case(0, drew("K", "2", "A", "7")),
    ],
    on("total", total=18): [case(0, stood("K", "7")), case(1, stood("K", "8")), case(0, stood("K", "9"))],
    on("blackjack"): [
        case(1, BLACKJACK),
        case(1, ("A A K K", "")),
        case(0, drew("7", "7", "7")),
        case(0, ("A 7 A K K K", "split")),
        case(0, ("K K 6 9", "swap2"), sleeve="As"),
    ],
    # The plays
    on("draw"): [case(0, WIN), case(2, drew("K", "3", "2", "5")), case(1, WON_DOUBLE), case(2, SPLIT)],
    on("long", cards=4): [
        case(0, drew("K", "3", "7")),
        case(1, drew("K", "3", "2", "6")),
        case(0, drew("K", "3", "2", "7")),
        case(1, drew("K", "2", "2", "2", "4")),
        case(0, SPLIT),
    ],
    on("dared"): [
        case(0, drew("K", "6", "4")),
        case(1, drew("K", "7", "4")),
        case(0, drew("K", "7", "5")),
        case(0, drew("A", "6", "4")),
    ],
    on("stiff"): [
        case(1, stood("K", "2")),
        case(1, stood("K", "6")),
        case(0, stood("K", "7")),
        case(0, ("K A 6 K", "")),
        case(1, ("K A 6 K", "stand"), room="salon-prive"),
        case(0, ("A 7 A K 4 4", "split")),
        case(0, SURRENDER),
        case(0, LOST_DOUBLE),
    ],
    on("split"): [case(1, SPLIT), case(0, WIN)],
    on("split_tens"): [case(1, ("K 7 Q K 9 9", SPLIT[1])), case(0, ("9 7 9 K K K", SPLIT[1])), case(0, WIN)],
    on("double"): [case(1, LOST_DOUBLE), case(0, drew("5", "6", "K"))],
    on("won_double"): [
        case(1, WON_DOUBLE),
        case(0, LOST_DOUBLE),
        case(0, ("5 6 6 K 7 2", "double")),
        case(0, WIN),
    ],
    on("read"): [case(1, READ, room=OPEN_ROOM), case(0, READ)],
    # The bet
    on("all_in"): [
        case(1, WIN, chips=29, bet=25),
        case(0, WIN, chips=30, bet=25),
        case(1, WON_DOUBLE, chips=50, bet=25),
    ],
    on("lowest_bet"): [case(1, WIN, bet=5), case(0, WIN, bet=10), case(1, WON_DOUBLE, bet=5)],
    on("bold_bet"): [case(1, WIN, chips=50, bet=25), case(0, WIN, chips=55, bet=25)],
    # The result
    on("win"): [case(1, WIN), case(0, PUSH), case(0, LOSS)],
    on("loss"): [case(0, WIN), case(0, PUSH), case(1, LOSS), case(1, SURRENDER)],
    on("wins_running"): [
        case(1, WIN),
        case(3, WIN, before=[WIN, WIN]),
        case(1, WIN, before=[WIN, PUSH]),
        case(0, PUSH, before=[WIN]),
    ],
    on("bust"): [case(1, BUST), case(0, LOSS), case(2, ("8 7 8 K K K K K", "split hit hit"))],
    on("dealer_bust"): [
        case(0, ("K 6 9 K 5", "stand")),
        case(1, ("K 6 9 K 6", "stand")),
        case(0, ("K 6 9 K 6", "stand"), room="catch-22"),
    ],
    on("after_loss"): [
        case(0, LOSS),
        case(1, WIN, before=[LOSS]),
        case(1, WIN, before=[SURRENDER]),
        case(0, WIN, before=[LOSS, PUSH]),
    ],
    on("after_surrender"): [
        case(1, WIN, before=[SURRENDER]),
        case(0, WIN, before=[LOSS]),
        case(0, SURRENDER),
    ],
    # The sleeve
    on("swapped"): [case(1, SWAP), case(1, ("K K 6 9", "swap2 swap2 stand")), case(0, WIN, before=[SWAP])],
    on("not_swapped"): [case(0, SWAP), case(1, WIN, before=[SWAP])],
    on("swapped_to_21"): [
        case(1, ("K K 6 9", "swap2"), sleeve="As"),
        case(1, ("K K 6 9 2", "swap2 hit")),
        case(0, SWAP),
        case(0, BLACKJACK),
    ],
    on("waited", most=2): [
        case(0, SWAP),
        case(1, SWAP, before=[WIN]),
        case(2, SWAP, before=[WIN] * 3),
        case(0, WIN, before=[WIN]),
        case(0, ("K K 5 9", SWAP[1]), before=[WIN, SWAP]),
    ],
    on("swaps_left"): [case(3, WIN), case(2, SWAP)],
    on("sleeve_matches"): [
        case(1, LOSS),
        case(0, WIN, sleeve="Qs"),
        case(1, ("6 K 6 9", SWAP[1])),
        case(0, SWAP),
    ],
    on("low_sleeve"): [
        *(case(times, WIN, sleeve=rank + "s") for rank, times in {"A": 0, "2": 1, "5": 1, "6": 0}.items()),
        case(1, ("K K 5 9", SWAP[1])),
    ],
    # The room and the build
    on("always"): [case(1, BUST)],
    on("first_hand"): [case(1, WIN), case(0, WIN, before=[WIN])],
    on("last_hands", hands=10): [case(0, WIN, before=[WIN]), case(1, WIN, before=[WIN, WIN])],
    on("struck"): [case(0, WIN), case(3, WIN, struck=["2", "J"], room="spanish-room")],
    on("empty_slot"): [case(4, WIN), case(3, WIN, older=[ALWAYS])],
    on("charm_fired"): [
        case(2, WIN, older=[ALWAYS, ALWAYS, does("bonus", "loss", points=1)]),
        case(0, WIN, newer=[ALWAYS], marks={"K": "gilt"}),
    ],
    on("hundreds", most=3): [
        case(1, WIN, chips=199),
        case(2, LOSS, chips=200),
        case(3, WIN, chips=900),
    ],
}


def test_every_trigger_is_seen_to_hold_and_not_to():
    tried = {type(msgspec.json.decode(when, type=AnyTrigger)) for when in CASES}
    assert tried == set(get_args(AnyTrigger))
    assert [when for when, cases in CASES.items() if len({case[0] for case in cases}) < 2] == [on("always")]


@pytest.mark.parametrize(
    ("when", "case"), [(when, case) for when, cases in CASES.items() for case in cases], ids=str
)
def test_a_trigger_holds_this_many_times(made_up, when, case):
    times, hand, before, bet, chips, older, newer, fields = case
    counter = made_up(does("bonus", msgspec.json.decode(when), points=1), *ANY_PLAY)
    night = long_room(*map(made_up, older), counter, *map(made_up, newer), **fields)
    for earlier in before:
        night.hand(*earlier)
    if chips:
        night.master.set_chips(chips * 100, [0])
    score = night.hand(*hand, bet=bet)
    assert score.sound
    assert sum(firing.bonus for firing in score.firings if firing.charm == counter) == times
