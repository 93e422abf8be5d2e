"""What the coach says of the cells of a chart, and that none of it is at odds with the figures."""

from itertools import product

import pytest
from msgspec.structs import replace

from game.engine.enums import Action
from game.engine.errors import Refused
from game.engine.rules import TABLES
from game.strategy.advice import Standard
from game.strategy.coach import advise
from game.strategy.example_views import advise_hand
from game.text.coach import caveat, reason
from game.text.terms import action_gerund
from support.stacked import dealt

UP_CARDS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]
HANDS = ["2 3", "3 5", "4 5", "4 6", "5 6", *(f"10 {card}" for card in UP_CARDS[:-2])]
HANDS += [f"A {card}" for card in UP_CARDS[:-2]] + [f"{card} {card}" for card in UP_CARDS]


def asked(hand, dealer, table="casino", standard=Standard.CHART, **changes):
    held, shown = ([rank + "s" for rank in cards.split()] for cards in (hand, dealer))
    return advise_hand(TABLES[table].changed(changes), held, shown, standard)


def test_eleven_against_an_ace_is_about_doubling():
    assert reason(asked("5 6", "A")) == (
        "Hit: doubling is 2¢ per $1 worse. You may need a second card; a double gets only one."
    )


def test_nines_against_a_seven_are_about_splitting():
    assert reason(asked("9 9", "7")) == (
        "Stand on 9,9: splitting is 3¢ per $1 worse. Standing wins 63%, pushes 14%. Keep them."
    )


def test_pushes_set_seventeen_apart_from_nine():
    assert "Standing wins 23%, pushes 12%." in reason(asked("10 7", "10", "european", hole_card="peek"))
    assert "Standing wins 23%. " in reason(asked("4 5", "10", "european", hole_card="peek", double=False))


def test_the_chart_is_not_overruled_by_a_difference_that_does_not_show():
    advice = asked("10 2", "4", standard=Standard.EXACT)
    assert (advice.best, advice.play, caveat(advice)) == (Action.HIT, Action.STAND, "")
    assert reason(advice).startswith("Stand: a near-tie with hitting.")
    assert advice.lapse_in(Action.HIT) is advice.lapse_in(Action.STAND) is None


def test_the_chart_standard_keeps_to_the_chart_and_owns_up_to_the_figures():
    view = replace(dealt("10 7 6 10").view(), unseen=(0, 0, 0, 0, 0, 12, 0, 0, 3, 20))
    advice = advise(view).by(Standard.CHART)
    assert reason(advice) == "Hit: that is the chart’s play."
    assert caveat(advice).startswith("With the cards left, standing is ")


@pytest.mark.parametrize(
    ("hand", "up", "rules", "words"),
    [
        ("5 6", "10", {"hole_card": "none", "surrender": False}, "8% likely, would take both bets"),
        ("10 7", "A", {"hole_card": "none", "early_surrender": "all"}, "If surrender were late, you would"),
        ("10 4", "10", {"hole_card": "none"}, "A blackjack would take a surrendered bet too."),
        ("4 4", "5", {}, "With no double after a split, you would hit."),
        ("5 6", "10", {"push_22": True}, "If a dealer’s 22 were a bust, you would double."),
        ("10 2", "5", {"ties": "win"}, "If ties pushed, you would stand."),
        ("A 2", "6", {"max_cards": 5, "charlie": True}, "Without the Charlie rule, you would double."),
        ("2 3 4 7", "2", {"max_cards": 5, "charlie": True}, "Any safe card wins outright"),
    ],
)
def test_it_names_the_rule_that_turns_the_play(hand, up, rules, words):
    advice = asked(hand, up, **rules)
    assert words in reason(advice) + caveat(advice)


@pytest.mark.parametrize(
    ("table", "rules"),
    [
        ("casino", {}),
        ("classic", {}),
        ("european", {"decks": 0}),
        ("european", {"decks": 0, "surrender": True}),
        ("european", {"decks": 0, "surrender": True, "early_surrender": "all"}),
        ("exposure", {"decks": 0}),
        ("casino", {"decks": 0, "max_cards": 5, "charlie": True}),
        ("casino", {"decks": 0, "ties": "win", "twenty_one_pays": "2:1"}),
        ("casino", {"decks": 0, "push_22": True}),
    ],
)
def test_every_cell_is_explained_against_its_runner_up(table, rules):
    dealers = [f"10 {card}" for card in UP_CARDS[:-1]] + ["5 6", "A 6"] if table == "exposure" else UP_CARDS
    for hand, dealer in product(HANDS, dealers):
        advice = asked(hand, dealer, table, Standard.EXACT, **rules)
        said, play = reason(advice), advice.play
        others = {action: value for action, value in advice.values.items() if action is not play}
        rival = max(others, key=others.get)
        assert said.startswith(play.capitalize()) and action_gerund(rival) in said.split(". ")[0]
        assert ("near-tie" in said) == (1e-9 < abs(advice.values[play] - others[rival]) < 0.01)
        assert len(said) <= 100 and len(caveat(advice)) <= 72
        if Action.SPLIT in advice.values:
            assert hand.replace(" ", ",") in said and "split" in (said + caveat(advice)).lower()
        if "less than half" in said or "under half" in said:
            assert advice.values[play] > -0.5
        if play is not advice.charted:
            assert round(advice.values[play], 2) > round(advice.values[advice.charted], 2)


@pytest.mark.parametrize(
    ("hand", "dealer", "table", "cause"),
    [
        ("A K", "5", "casino", "no choice"),
        ("10 9 8", "5", "casino", "bust"),
        ("9 9", "5", "exposure", "open"),
    ],
)
def test_a_made_up_hand_must_have_a_choice(hand, dealer, table, cause):
    with pytest.raises(Refused, match=cause):
        asked(hand, dealer, table)
