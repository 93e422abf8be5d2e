"""The words of the table and of strategy books, wherever that kind of value is read."""

import json

import pytest

from game.cli import arguments, odds
from game.cli.hands import cards_for_total, read_hand
from game.console.plays import PLAY_WORDS, PLAYS
from game.console.rule_words import read_table, split_settings
from game.engine.errors import Refused
from game.engine.rules import TABLES, Rules
from game.session.updates import Verdict

HAND = "new casino; stack 8 10 8 9 2 2; deal"
OFFER = "new casino; stack A A K 9; deal"
DRASTIC = "stack next blackjack peek chips shuffle burn undo new night load cashout quit"


def bets(talk):
    return [seat.bet // 100 for seat in talk.host.view.seats if not seat.bot]


@pytest.mark.parametrize(
    ("start", "typed", "play"),
    [
        (HAND, "Hit me, please!", "hit"),
        (HAND, "take a card", "hit"),
        (HAND, "I’m good", "stand"),
        (HAND, "double-down", "double"),
        (HAND, "split 'em", "split"),
        (HAND, "R", "surrender"),
        (OFFER, "even  money", "insure"),
        (OFFER, "No, thanks", "decline"),
    ],
)
def test_a_play_in_other_words(talk, start, typed, play):
    talk.run(f"{start}; {typed}")
    assert [update.action for update in talk.updates if isinstance(update, Verdict)] == [play]


def test_a_word_means_one_play_and_hides_no_command(talk):
    others = [word for words in PLAY_WORDS.values() for word in words]
    assert len(PLAYS) == len(others) + len(PLAY_WORDS)
    assert not set(others) & set(talk.console.complete(""))
    assert talk.run("help double down") == talk.run("help double")


def test_an_unclear_play_is_refused_with_the_choices(talk):
    talk.run(HAND)
    for typed in ("no", "yes", "pass", "give up", "Dh", "next"):
        assert talk.refusal(typed).endswith("choose hit, stand, double, split or surrender")
    talk.run("new casino; stack 10 A 9 9; deal")
    assert talk.refusal("even money").endswith("choose insure or decline")


def test_nothing_drastic_is_suggested_for_what_may_be_a_play(talk):
    talk.run(HAND)
    slips = [word[:cut] + word[cut + 1 :] for word in PLAYS if len(word) > 3 for cut in range(len(word))]
    for typed in [*slips, "stck", "stik with it", "scratch", "sit", "pick", "now", "nah"]:
        error = talk.console.run(typed).error
        assert not any(f"mean {name}?" in (error or "") for name in DRASTIC.split()), typed
        if error is None:
            talk.run(HAND)
    assert "mean stack?" in talk.refusal("stak A K")
    assert "mean cashout?" in talk.refusal("cashuot")


@pytest.mark.parametrize(
    ("typed", "placed"),
    [
        ("all", [135, 500]),
        ("ALL IN", [135, 500]),
        ("max bet", [135, 500]),
        ("half", [65, 500]),
        ("half Ann", [65, 10]),
        ("minimum", [10, 10]),
        ("0.1k", [100, 100]),
        ("25 dollars for Ann", [25, 10]),
        ("25 bucks", [10, 25]),
    ],
)
def test_amounts_are_fitted_to_each_seat(talk, typed, placed):
    talk.run(f"new seats=Ann,bot:book,Bucks min_bet=10; chips 137.50 Ann; chips 2k Bucks; bet {typed}")
    assert bets(talk) == placed
    talk.run("undo")
    assert bets(talk) == [10, 10]


def test_a_portion_at_a_pot_and_where_no_bet_can_be_made(talk):
    talk.run("new pot seats=Ann,Bo,bot:book; chips 100 Bo; bet half")
    assert bets(talk) == [50, 50]
    talk.run("new seats=Ann,Bo; chips 0 Bo")
    assert "sits out" in talk.refusal("bet all Bo")
    for start in (HAND, "new dealer", "new; cashout"):
        talk.run(start)
        assert talk.refusal("bet all") == talk.refusal("bet 5")


def test_chips_takes_the_same_amounts(talk):
    talk.run("new seats=Ann,Bo; chips 1k; chips half Ann")
    assert [seat.chips for seat in talk.host.view.seats] == [50_000, 100_000]
    assert "name Ann or Bo" in talk.refusal("chips half")
    assert talk.run("chips min") == ["Ann now has $5", "Bo now has $5"]


@pytest.mark.parametrize(
    "typed",
    [
        "8D H17 NDAS 6:5 80% NS",
        "8d,h17,das=no,bj=6/5,pen=80,ls=no",
        "8 decks, H17, no DAS, blackjack_pays = 6to5, penetration=4/5, no surrender",
        "8-deck/s17=no/ndas/6:5 pen=0.8 surrender=none",
    ],
)
def test_rules_read_alike_in_new_and_on_the_command_line(talk, typed):
    changes = {"decks": 8, "h17": True, "das": False, "bj": "6:5", "pen": 0.8, "surrender": False}
    talk.run(f"new casino {typed}")
    assert talk.host.view.rules == read_table("casino", [typed]).rules == TABLES["casino"].changed(changes)


def test_unclear_rules_are_refused_with_the_choices(talk):
    assert "peek, none or open" in talk.refusal("new enhc=no")
    assert "85%" in talk.refusal("new pen=1.5")
    assert "given twice" in talk.refusal("new h17 s17")


def test_a_seat_may_be_named_like_a_rule(talk):
    talk.run("new seats=Charlie, Das")
    assert [seat.name for seat in talk.host.view.seats] == ["Charlie", "Das"]


@pytest.mark.parametrize(
    ("values", "spellings"),
    [
        ([1, 10], ["AK", "a/k", "A10", "A♠K♦", "ace king", "11,10", "blackjack"]),
        ([10, 6], ["T6", "106", "10-6", "10+6", "16", "hard 16", "H16"]),
        ([8, 8], ["88", "8-8", "pair of 8s", "eights", "8's"]),
        ([1, 1], ["AA", "aces", "soft 12"]),
        ([1, 6], ["soft 17", "s17"]),
        ([2, 2], ["22", "4"]),
        ([6, 4], ["10"]),
    ],
)
def test_hands(values, spellings):
    for typed in spellings:
        assert (cards_for_total(typed, Rules()) or read_hand(typed)) == values, typed


def test_a_total_is_made_of_cards_that_the_table_has():
    assert cards_for_total("16", Rules(without=("6",))) == [9, 7]
    for typed in ("21", "soft 11", "hard 22", "3"):
        with pytest.raises(Refused, match="name the cards"):
            cards_for_total(typed, Rules())


def test_odds_and_its_batches_take_the_same_words(tmp_path, capsys):
    def ask(*words):
        assert odds.run(arguments.parse(["odds", *map(str, words)])) == 0
        return capsys.readouterr().out.splitlines()

    plain = ask("--hand", "10,6", "--up", "A", "--rule", "decks=6", "--rule", "hole_card=none", "--json")
    short = ("--hand", "16", "--up", "11", "--rule", "6D enhc")
    assert ask(*short, "--json") == plain
    assert ask(*short)[-1] == "The hand is taken to be 10 and 6."
    asks = [
        {"hand": 16, "up": 11, "rules": "6D, ENHC"},
        {"hand": "T6", "up": "ace", "rules": ["6d", "enhc"]},
        {"hand": ["T6"], "up": 1, "rules": {"decks": "6D", "enhc": True, "s17": True}},
    ]
    (tmp_path / "asks").write_text("\n".join(map(json.dumps, asks)))
    assert ask("--batch", tmp_path / "asks") == plain * 3


def test_a_hash_is_part_of_a_saves_name_only_when_a_person_types_it(talk):
    assert talk.run("new; save game #2") == ["Saved as game"]
    assert talk.console.run("SAVE game #2", by_hand=True).lines == ["Saved as game #2"]
    assert talk.console.run("bet 10 # more", by_hand=True).error is None
    assert "game #3" in talk.console.run("load game #3", by_hand=True).error


@pytest.mark.parametrize(
    ("words", "settings"),
    [
        (["bj=3/2", "decks", "=", "2"], ["bj=3/2", "decks=2"]),
        (["without=5,6 decks=2"], ["without=5,6", "decks=2"]),
        (["without=", "decks=2"], ["without=", "decks=2"]),
        (["seed=5/no", "surrender", "casino"], ["seed=5", "nosurrender", "casino"]),
        (["6d,seats=Ann,", "Das", "dealer"], ["6d", "seats=Ann,Das", "dealer"]),
        (["seats==1+1,a = b,AC/DC"], ["seats==1+1,a = b,AC/DC"]),
    ],
)
def test_settings_are_parted_alike_however_they_are_quoted(words, settings):
    assert split_settings(words) == settings
