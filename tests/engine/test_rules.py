import json
from random import Random

import pytest
from msgspec import structs

from game.engine.errors import Refused
from game.engine.money import read_money
from game.engine.rule_book import RULE_BOOK, SHORTHANDS
from game.engine.rules import TABLES, Rules, table_id
from support.playouts import random_rules
from support.stacked import new_game

PRESETS = {
    "decks": (2, 0, 6, 2),
    "max_cards": (5, 0, 0, 5),
    "blackjack_pays": ("3:2", "3:2", "3:2", "1:1"),
    "double": (False, True, True, False),
    "max_hands": (1, 2, 4, 1),
    "surrender": (False, False, True, False),
    "insurance": (False, False, True, False),
    "push_carries": (False, True, False, False),
    "pot": (False, False, False, True),
    "penetration": (0.5, 0.5, 0.75, 0.5),
}
EVERYWHERE = {
    "charlie": False,
    "hit_soft_17": False,
    "double_after_split": True,
    "resplit_aces": False,
    "start_chips": 200,
    "min_bet": 5,
    "max_bet": 500,
    "bet_step": 5,
}


@pytest.mark.parametrize(("place", "name"), list(enumerate(("classic", "endless", "casino", "pot"))))
def test_the_four_tables(place, name):
    assert TABLES[name] == Rules(**EVERYWHERE, **{key: values[place] for key, values in PRESETS.items()})
    assert table_id(name, TABLES[name]) == name


@pytest.mark.parametrize(
    ("table", "changes", "reason"),
    [
        ("classic", {"decks": "-1"}, "decks must be 1 to 8"),
        ("classic", {"decks": "2.5"}, "unlimited deck, not '2.5'"),
        ("classic", {"penetration": "0.86"}, "0 to 0.85"),
        ("classic", {"penetration": "nan"}, "0 to 0.85"),
        ("classic", {"max_cards": "3"}, "4 to 7"),
        ("classic", {"max_hands": "0"}, "1 to 4"),
        ("classic", {"blackjack_pays": "4:1"}, "1:1, 6:5, 3:2, 2:1 or 3:1"),
        ("classic", {"twenty_one_pays": "6/5"}, "1:1, 3:2 or 2:1"),
        ("classic", {"hole_card": "late"}, "peek, none or open"),
        ("classic", {"without": "2,3,4,5"}, "only an unlimited deck can lack more than three"),
        ("classic", {"extra": "2,3,4,5"}, "only an unlimited deck can have more than three"),
        ("classic", {"extra": "7,7"}, "only an unlimited deck can have an extra rank more than once"),
        ("classic", {"extra": "1"}, "ranks such as"),
        ("endless", {"extra": "7,7,7,7,7"}, "at most four times"),
        ("endless", {"without": "A,2,3,4,5,6,7,8,9"}, "at least two values"),
        ("endless", {"without": "A,2,3,4,5,6,7,8,9,10,J,Q,K"}, "at least two values"),
        ("casino", {"early_surrender": "ten"}, "needs a dealer with no hole card"),
        ("european", {"early_surrender": "ace"}, "no, ten or all"),
        ("classic", {"without": "5", "extra": "5,6"}, "both taken out and extra"),
        ("pot", {"twenty_one_pays": "2:1"}, "a pot table"),
        ("classic", {"double": "perhaps"}, "yes or no"),
        ("classic", {"min_bet": "2.50"}, "a whole number"),
        ("classic", {"start_chips": "1000001"}, "1,000,000"),
        ("classic", {"das": "no", "double_after_split": "yes"}, "given twice"),
        ("classic", {"jokers": "2"}, "no rule 'jokers'"),
        ("classic", {"min_bet": "6", "max_bet": "9"}, "below the lowest possible bet"),
        ("classic", {"start_chips": "4"}, "cannot cover"),
        ("classic", {"start_chips": "9", "min_bet": "7"}, "cannot cover"),
        ("casino", {"charlie": "yes"}, "needs a card cap"),
        ("classic", {"pot": "yes"}, "1:1"),
        *[
            ("pot", {key: "yes"}, "a pot table")
            for key in ("double", "surrender", "insurance", "push_carries")
        ],
        ("pot", {"max_hands": "2"}, "a pot table"),
    ],
)
def test_bad_rules_are_refused_with_the_reason(table, changes, reason):
    with pytest.raises(Refused, match=reason):
        TABLES[table].changed(changes)


def test_a_rule_with_no_effect_is_accepted_and_makes_the_table_custom():
    assert table_id("classic", Rules().changed({"resplit_aces": "YES"})) == "custom"


def test_a_later_preset_is_a_table_only_when_it_is_asked_for():
    assert table_id("downtown", TABLES["downtown"]) == "downtown"
    assert table_id("casino", TABLES["downtown"]) == "custom"
    assert table_id("downtown", TABLES["casino"]) == "casino"


@pytest.mark.parametrize("given", ["k,t,a", "A 10 K", "10,A,K,K", ["K", 10, "a"]])
def test_ranks_are_kept_in_one_order(given):
    assert Rules().changed({"without": given}).without == ("A", "10", "K")


def test_plain_values_survive_json():
    for seed in range(30):
        rules = random_rules(Random(seed), house=True)
        assert Rules().changed(json.loads(json.dumps(rules.plain_values()))) == rules


def test_the_rule_book_describes_every_field():
    assert set(RULE_BOOK) == set(Rules.__struct_fields__)


@pytest.mark.parametrize("rule", RULE_BOOK.values(), ids=RULE_BOOK)
def test_whatever_is_offered_for_a_rule_can_be_read_back(rule):
    assert {rule.read(typed) for typed in rule.completions()} == set(rule.offered())
    assert all(rule.allows(rule.read(typed)) for typed in rule.shorthands.values())


def test_rules_are_read_as_books_write_them():
    typed = SHORTHANDS["8d"] | SHORTHANDS["h17"] | SHORTHANDS["rsa"]
    typed |= {"DAS": "no", "surrender": "late", "penetration": "80%", "blackjack_pays": "6/5"}
    assert Rules().changed(typed) == Rules(
        decks=8,
        hit_soft_17=True,
        resplit_aces=True,
        double_after_split=False,
        surrender=True,
        penetration=0.8,
        blackjack_pays="6:5",
    )


def test_a_conflict_names_its_key_only_when_it_is_refused():
    rules = structs.replace(TABLES["casino"], charlie=True)
    assert rules.fault().reason == "Charlie needs a card cap"
    with pytest.raises(Refused, match=r"card cap \(max_cards\)"):
        rules.check()


@pytest.mark.parametrize(("decks", "most"), [(1, 2), (2, 5), (0, 5)])
def test_the_number_of_seats(decks, most):
    assert len(new_game(names="ABCDEF"[:most], decks=decks).view().seats) == most
    with pytest.raises(Refused, match=f"at most {most}"):
        new_game(names="ABCDEF"[: most + 1], decks=decks)


def test_thin_decks_seat_only_as_many_as_they_can_always_serve():
    thin = {"decks": 1, "without": "10,J,Q"}
    assert len(new_game(names="AB", **thin).view().seats) == 2
    with pytest.raises(Refused, match="with these cards seats at most 1"):
        new_game(names="AB", max_hands=4, **thin)


@pytest.mark.parametrize("text", ["", "-5", "1e3", "nan", "1.000", "1,00,0", "5.", "9" * 16, "$$5"])
def test_what_is_not_plainly_money_is_not_guessed_at(text):
    assert read_money(text) is None
