import pytest

from game.engine.rules import TABLES
from game.progress.achievements import Achievement, Earned
from support.hosting import LOSS, PUSH, WIN, play

THREE = ["Bo", "Cy", "Di"]

# The table, the role, the seats, and rounds of (cards, bet, actions). Only the last round earns it.
FEATS = {
    "natural": ("classic", "player", [], [(WIN,), ("A 9 K 9",)]),
    "five-card-21": (
        "classic",
        "player",
        [],
        [("2 10 3 9 4 5 6", 5, "hit hit hit"), ("2 10 3 9 4 5 7", 5, "hit hit hit")],
    ),
    "three-sevens": ("classic", "player", [], [("7 10 7 9 6", 5, "hit"), ("7 10 7 9 7", 5, "hit")]),
    "double": ("casino", "player", [], [("5 10 6 9 2", 5, "double"), ("5 10 6 9 K", 5, "double")]),
    "split": ("casino", "player", [], [("9 10 9 7 K 2", 5, "split"), ("9 10 9 7 K K", 5, "split")]),
    "all-in": ("classic", "player", [], [(WIN, 100), (WIN, 300)]),
    "whole-pot": ("pot", "player", ["Ann", "Bo", "Cy"], [("K K K K K K 2 9",), ("K K K K K 2 2 9",)]),
    "streak-5": ("classic", "player", [], [(WIN,)] * 5),
    "streak-10": ("classic", "player", [], [(WIN,)] * 10),
    "high-roller": ("classic", "player", [], [(WIN, 200), (WIN, 400), (WIN, 200)]),
    "marathon": ("classic", "player", [], [("A A K K",)] * 100),
    "fifty-best": ("classic", "player", [], [(WIN,), (WIN + " K", 5, "hit"), *[(PUSH,)] * 50]),
    "good-shift": ("classic", "dealer", ["bot:book"], [(LOSS,), *[(PUSH,)] * 19]),
    "clean-sweep": ("classic", "dealer", THREE, [("K K K K 9 9 K K",), ("K K K K 9 9 9 K",)]),
    "nerve": ("classic", "dealer", ["bot:rookie"], [("K K K 6 5",), ("K K K 8 3", None, "hit")]),
    "oracle": ("classic", "dealer", ["bot:oracle"], [(LOSS,)] * 40),
}


@pytest.mark.parametrize("key", [key for key in Achievement if not key.startswith(("night-", "hustle-"))])
def test_an_achievement_is_earned_by_its_feat_and_not_before(host, key):
    table, role, seats, rounds = FEATS[key]
    host.new_game(TABLES[table], role, seats)
    for round_ in rounds:
        assert Earned("Ann", key) not in host.told
        play(host, *round_)
    assert Earned("Ann", key) in host.told
    assert key in host.records.achievements(host.profiles.current.id).result()


def test_the_best_count_towards_each_goal_is_kept(host):
    for round_ in [(WIN,)] * 3 + [(LOSS,), ("7 10 7 9",), ("2 10 3 9 6 K", 5, "hit hit")]:
        play(host, *round_)
    counts = host.records.achievement_counts(host.profiles.current.id).result()
    assert {key: count for key, count in counts.items() if count and key != "fifty-best"} == {
        "five-card-21": 4,
        "three-sevens": 2,
        "streak-5": 3,
        "streak-10": 3,
        "high-roller": 215,
        "marathon": 6,
    }


def test_an_achievement_is_earned_once(host):
    play(host, "A 9 K 9")
    play(host, "A 9 K 9")
    assert [earned.achievement for earned in host.heard(Earned)] == ["natural"]
