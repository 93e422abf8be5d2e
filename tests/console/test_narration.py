import pytest

from game.console.columns import columns
from game.engine.rules import TABLES
from game.text.rules import describe_rules
from game.text.wording import capitalise


def test_a_round_is_told_step_by_step(talk):
    talk.run("new seats=Alex; stack A K 5 6 Q 8; bet 10")
    talk.updates.clear()
    talk.run("deal; hit; stand")
    assert talk.narration == [
        "Round 1: Alex bets $10",
        "Alex gets an ace",
        "Dealer gets a king",
        "Alex gets a five: soft 16",
        "Dealer takes a card face down",
        "Dealer peeks: no blackjack",
        "Alex draws a queen: 16",
        "Alex stands on 16",
        "Dealer turns over a six: 16",
        "Dealer draws an eight: 24",
        "Dealer busts",
        "Alex wins $10",
    ]


@pytest.mark.parametrize(
    ("table", "play", "line"),
    [
        ("classic", "stack A 9 K 7; deal", "Alex wins $7.50"),
        ("classic", "stack 10 2 6 2 3 3 4; deal; stand", "Dealer stops at 5 cards on 14"),
        ("classic", "burn 53; deal", "The shoe is reshuffled"),
        ("classic", "stack 2 9 2 9; deal; burn 100; hit", "The discards are shuffled back in"),
        ("classic", "stack 10 10 8 9; bet 200; deal; stand", "Game over: out of chips"),
        ("charlie=yes", "stack 2 9 2 9 2 2 2; deal; hit; hit; hit", "Alex has a 5-card Charlie"),
        ("endless", "stack 10 10 9 9; deal; stand", "Alex pushes: $5 carries"),
        ("casino", "stack 8 6 8 10 10 3; deal; split; stand; double", "Alex (hand 2) doubles to $10"),
        ("casino", "stack 10 A 9 K; deal; insure", "Alex wins $5 on insurance"),
        ("casino", "stack 10 10 6 9; deal; surrender", "Alex loses $2.50"),
    ],
)
def test_rarer_steps(talk, table, play, line):
    talk.run(f"new {table} seats=Alex; {play}")
    assert line in talk.narration


def test_the_rules_in_words():
    assert describe_rules(TABLES["casino"]) == [
        "Six decks, 75% dealt",
        "Blackjack pays 3 to 2",
        "Double any two cards",
        "Split to four hands",
        "Double after a split",
        "Late surrender",
        "Insurance",
        "Dealer stands on 17",
        "Bets $5 to $500",
    ]
    odd = TABLES["classic"].changed({"decks": 1, "charlie": True, "hit_soft_17": True})
    assert {"Five-card Charlie wins", "Dealer hits soft 17"} < set(describe_rules(odd))


@pytest.mark.parametrize(
    ("changes", "phrase"),
    [
        ({"penetration": 0}, "Six decks, shuffled every round"),
        ({"decks": 2, "penetration": 0.55}, "Two decks, 55% dealt"),
        ({"decks": 0}, "Unlimited deck"),
        ({"double_after_split": False}, "No double after a split"),
        ({"surrender": False}, "No surrender"),
        ({"hole_card": "none", "early_surrender": "ten"}, "Early surrender against a ten"),
    ],
)
def test_the_rules_in_words_tell_what_a_counter_asks(changes, phrase):
    assert phrase in describe_rules(TABLES["casino"].changed(changes))


def test_columns_allow_for_wide_characters():
    assert columns([("李雷", "$5"), ("Annie", "$10")], "<>") == ["  李雷    $5", "  Annie  $10"]


def test_a_notice_keeps_the_case_of_a_file_name():
    assert capitalise("settings.json is empty") == "settings.json is empty"
    assert capitalise("an older game in autosave.json") == "An older game in autosave.json"
