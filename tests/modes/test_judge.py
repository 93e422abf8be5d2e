"""Which plays are sound, and which are reads."""

import pytest
from msgspec import structs

from game.engine import events
from game.engine.enums import Action
from game.modes.night import news, outlook
from game.modes.night.content import Tier, content
from game.modes.night.judge import rule_on
from game.strategy.advice import Holds, Situation
from support.night_hands import OPEN_ROOM, READ, SLIP, WIN, WON_SLIP, long_room
from support.nights import CODE

# Two cards round an up card, and the book's plays there: the first of them that is allowed.
BOOK = {
    "K K 6": "surrender hit",
    "K 2 3": "stand",
    "K 3 2": "hit",
    "5 K 6": "double hit",
    "5 3 4": "double hit",
    "A 4 7": "double stand",
    "8 K 8": "split surrender hit",
    "9 7 9": "stand",
    "A 6 A": "split hit",
}


@pytest.mark.parametrize("room", content().rooms)
def test_the_book_is_never_a_slip(room):
    for charms in ([], ["second-sight", "four-leaf-clover"]):
        night = long_room(*charms, room=room)
        for cards, plays in BOOK.items():
            if set(cards.split()).isdisjoint(night.view.rules.without):
                night.begin(f"{cards} 6")
                night.act(next(play for play in map(Action, plays.split()) if play in night.view.legal))
                assert not night.mode.slip, cards
                for _ in ("the play", "the deal", "the stack"):
                    night.master.undo()


@pytest.mark.parametrize(
    ("cards", "action", "gives_up", "sound"),
    [
        ("K 4 2 K", "hit", 0.002, True),
        ("K 3 2 K", "stand", 0.019, True),
        ("K 2 3 K", "hit", 0.015, True),
        ("K 5 2 K", "hit", 0.026, False),
    ],
)
def test_a_play_within_a_fiftieth_of_a_bet_is_sound(cards, action, gives_up, sound):
    night = long_room().begin(f"{cards} 8 2")
    assert rule_on(night.view, night.mode.build).gives_up(Action(action)) == pytest.approx(gives_up, abs=6e-4)
    night.act(Action(action))
    assert (night.mode.slip is None) == sound


def test_the_sleeve_is_left_out_of_account():
    assert long_room(sleeve="As").hand("K 6 6 K K", "stand").sound


def test_a_slip_is_told_before_its_card():
    night = long_room()
    night.hand(*SLIP)
    [slipped] = night.heard(news.Slipped)
    assert (slipped.slip.action, slipped.slip.best) == (Action.HIT, Action.STAND)
    assert night.told[night.told.index(slipped) + 1].event == events.Acted(0, 0, Action.HIT)


def test_the_costliest_slips_name_each_situation_once():
    night = long_room()
    for bet in (5, 25, 10):
        night.hand(*SLIP, bet=bet)
    night.hand(*WON_SLIP)
    assert [(slip.situation, round(slip.cost / slip.share)) for slip in night.mode.costliest] == [
        (Situation(Holds.PAIR, 10, up=10), 2500),
        (Situation(Holds.HARD, 5, up=10), 1000),
    ]


@pytest.mark.parametrize(
    ("tier", "marked", "factor"),
    [(Tier.TOURIST, True, 1.25), (Tier.REGULAR, True, 1.25), (Tier.SHARK, False, 1.5)],
)
def test_a_read_scores_a_quarter_more_or_half_where_there_is_no_mark(tier, marked, factor):
    night = long_room(code=structs.replace(CODE, tier=tier), room=OPEN_ROOM).begin(READ[0])
    assert outlook.book_is_wrong(night.mode, night.view) == marked
    night.act(Action.STAND)
    assert (night.mode.last.factor, night.mode.read_count, len(night.heard(news.ReadMade))) == (factor, 1, 1)
    assert not outlook.book_is_wrong(night.mode, night.view) and not night.hand(*WIN).read


def test_the_book_is_never_wrong_in_the_first_room():
    for cards in BOOK:
        night = long_room().begin(f"{cards} 6")
        assert not outlook.book_is_wrong(night.mode, night.view)


def test_the_book_or_a_licensed_play_is_sound_there_but_no_read():
    for charms, action in (([], "surrender"), (["five-card-trick"], "hit")):
        score = long_room(*charms, room=OPEN_ROOM).hand(READ[0], action)
        assert score.sound and not score.read


def test_a_play_that_a_hint_gave_is_no_read():
    night = long_room(room=OPEN_ROOM).begin(READ[0])
    night.act(night.hint().best)
    assert night.mode.last.sound and not night.mode.last.read


def test_a_read_is_lost_with_a_later_slip():
    night = long_room(room=OPEN_ROOM).begin("K 6 3 A 6 K", "hit")
    assert night.mode.has_read
    night.act(Action.HIT)
    assert (night.mode.last.read, night.mode.read_count) == (False, 0)
