"""What the night's table says is true: its lessons, its reasons, its multiplier and its par."""

from itertools import combinations_with_replacement
from random import Random

import pytest

from game.engine.enums import Action
from game.modes.night.charms.hooks import Firing
from game.modes.night.content import content
from game.modes.night.judge import rule_on
from game.modes.night.scoring import HandScore
from game.modes.night.state import Cleared
from game.modes.runs.sleeve import PutUpSleeve
from game.text import night_table
from game.text.night_lessons import LESSONS, PLAY_TAUGHT, lesson_for
from support.nights import OUT_OF_REACH, Evening

VALUES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")


def lessons(evening, shows_par=False):
    """All that would be taught here, one after another."""
    seen = ()
    while lesson := lesson_for(evening.view, evening.mode, seen, shows_par=shows_par):
        seen += (lesson,)
    return seen


@pytest.mark.parametrize("room", list(content().rooms))
def test_no_lesson_recommends_a_slip(room):
    random, taught = Random(room), set()
    for _ in range(40):
        charms = random.sample(["skeleton-key", "iron-nerve", "second-sight", "five-card-trick"], 1)
        evening = Evening(room=room, hands_played=9, charm_ids=charms * random.randrange(2))
        ranks = [card[:-1] for card in evening.view.rules.deck]
        evening.begin(" ".join(random.choices(ranks, k=4)))
        for lesson in PLAY_TAUGHT.keys() & lessons(evening):
            ruling = rule_on(evening.view, evening.mode.build)
            assert ruling.is_near_best(PLAY_TAUGHT[lesson]), (lesson, evening.cards, evening.view.dealer)
            taught.add(lesson)
    assert taught


def test_the_rules_of_thumb_hold_for_every_hand_that_they_speak_of():
    for first, second in combinations_with_replacement(range(2, 11), 2):
        for up in VALUES if first != second else ():
            is_weak, total = up in "23456", first + second
            if total >= 13 if is_weak else 12 <= total <= 14:
                evening = Evening().begin(f"{first} {up} {second} 7")
                play = Action.STAND if is_weak else Action.HIT
                assert rule_on(evening.view, evening.mode.build).is_sound(play), (first, second, up)


def test_the_first_hands_teach_only_hitting_and_standing():
    evening = Evening(targets=OUT_OF_REACH)
    assert lessons(evening) == ("night-goal",)
    assert lessons(evening.begin("10 9 3 8"))[:2] == ("night-play", "night-hard")
    evening.master.stack(["7"])
    evening.act(Action.HIT)
    evening.act(Action.STAND)
    assert lessons(evening, shows_par=True) == ("night-dealer", "night-sound")
    for _ in range(2):
        evening.hand("10 9 10 8")
    assert lessons(evening)[2:] == ("night-multiplier", "night-target", "night-bets")
    assert "night-par" in lessons(evening, shows_par=True)


@pytest.mark.parametrize(
    ("fields", "cards", "lesson"),
    [
        ({}, "A 9 K 8", "night-blackjack"),
        ({}, "9 A 8 K", "night-blackjack"),
        ({}, "A 9 5 8", "soft"),
        ({}, "6 6 5 8", "double"),
        ({}, "8 6 8 8", "split"),
        ({}, "10 10 6 8", "surrender"),
        ({"room": "salon-prive"}, "10 10 6", "late-surrender"),
        ({"room": "glass-house"}, "10 10 3 6", "night-read"),
        ({"charm_ids": ["iron-nerve"]}, "10 9 3 8", "night-licence"),
    ],
)
def test_a_thing_is_taught_when_it_is_first_met(fields, cards, lesson):
    assert lesson in lessons(Evening(**fields).begin(cards))
    assert lesson not in lessons(Evening().begin("10 9 9 8"))


def test_the_sleeve_waits_for_the_second_room():
    assert "night-sleeve" not in lessons(Evening(hands_played=9).begin("10 9 3 8"))


def test_the_sleeve_is_taught_on_a_hand_that_it_helps():
    def is_taught(room, sleeve, cards):
        evening = Evening().go_to(room)
        evening.make(PutUpSleeve(sleeve))
        return "night-sleeve" in lessons(evening.begin(cards))

    assert is_taught(2, "10d", "10 9 3 8")
    assert not is_taught(2, "3d", "10 9 3 8") and not is_taught(2, "10d", "10 9 8 8")
    assert is_taught(3, "3d", "10 9 8 8")


@pytest.mark.parametrize(("sleeve", "is_taught"), [("Ad", True), ("Kd", True), ("9d", False)])
def test_a_strong_sleeve_is_taught_as_the_time_to_bet(sleeve, is_taught):
    evening = Evening(targets=OUT_OF_REACH, hands_played=9, swap_count=1)
    evening.hand("10 9 10 8")
    evening.make(PutUpSleeve(sleeve))
    assert ("night-strong-sleeve" in lessons(evening)) == is_taught


def test_nothing_else_is_taught_beside_a_slip():
    assert lessons(Evening().begin("10 6 3 10 2", "hit")) == ("night-slip",)


def test_every_slip_has_a_reason_in_words():
    random, reasons = Random(1), set()
    for _ in range(150):
        evening = Evening().begin(" ".join(random.choices(VALUES, k=4)))
        if advice := evening.advice(wait=True):
            ruling = rule_on(evening.view, evening.mode.build)
            slips = [action for action in evening.view.legal if not ruling.is_sound(action)]
            reasons |= {night_table.slip_reason(advice, action) for action in slips}
    assert len(reasons) > 10
    assert all(reason.endswith(".") and "¢" not in reason for reason in reasons)


def test_the_surrender_lesson_warns_of_a_late_blackjack():
    assert "blackjack" in LESSONS["late-surrender"]
    assert "surrender" not in lessons(Evening(room="salon-prive", hands_played=9).begin("10 10 6"))


@pytest.mark.parametrize("charms", [[], ["parachute"], ["nightcap"]])
@pytest.mark.parametrize("before", [1, 2, 3, 10])
def test_a_multiplier_is_never_down_from_itself(charms, before):
    evening = Evening(charm_ids=charms, multiplier=before)
    score = evening.hand("10 6 3 10 10", "hit")
    for shown in (before, evening.mode.multiplier):
        words = night_table.slip_cost(evening.mode, score, shown)
        assert words.startswith("Down from") == (shown < before)


@pytest.mark.parametrize(
    ("room", "hands", "attempts", "words"),
    [
        ("last-orders", 4, 1, "Par cleared it in 4 hands"),
        ("last-orders", 14, 2, "Par needed 2 tries"),
        ("chapel", 2, 1, "Par took the other door"),
        (None, 0, 0, "Par fell in this room"),
    ],
)
def test_par_speaks_only_of_the_room_being_played(room, hands, attempts, words):
    night = Evening(room="last-orders").mode
    par = night.copy()
    par.cleared = [Cleared(room, 900, 2700, hands, attempts, 0, 10, 0, 0, 0)] if room else []
    assert night_table.par_line(night, par) == words
    night.number = 2
    assert night_table.par_line(night, par) == "Par did not get this far"


def test_a_score_has_a_line_for_all_that_counts():
    firings = (
        Firing("boomerang", factor=1.5, swaps=1),
        Firing("gilt", bonus=2_500_000),
        Firing("conjuror", factor=0.5),
        Firing("read", factor=1.25),
    )
    lines = night_table.score_lines(HandScore(True, 0, 7, firings))
    assert [(line.label, line.figure) for line in lines[1:]] == [
        ("Gilt", "+2.5M"),
        ("2.5M", "× 7"),
        ("Boomerang", "× 1.5"),
        ("A read", "× 1.25"),
        ("The Conjuror", "× 0.5"),
        ("Boomerang", "1 swap back"),
    ]
