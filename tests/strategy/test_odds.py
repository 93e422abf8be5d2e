"""The solver against published figures and against a plain recursion."""

from random import Random

import pytest

from game.engine.enums import Action
from game.engine.rules import TABLES
from game.strategy.edge import estimated_edge, pack_edge, table_edge
from game.strategy.model import Pack
from game.strategy.question import Question
from support.house_rules import house_rules
from support.plain_odds import REFERENCE, PlainOdds, deck_of, total, value_of

CASINO = TABLES["casino"]


def values(rules, hand, up, unseen=None, free_dealer=False, hole=None):
    return Question.checked(rules, hand, up, unseen, free_dealer, hole).values()


@pytest.mark.parametrize("case", REFERENCE["cases"], ids=lambda case: case["group"])
def test_reference_values(case):
    ask = case["ask"]
    up, *hand = map(value_of, (ask["up"], *ask["hand"]))
    hole = value_of(ask["hole"]) if "hole" in ask else None
    rules = TABLES[ask["table"]].changed(ask["rules"])
    found = values(rules, hand, up, ask.get("unseen"), ask.get("free_dealer", False), hole)
    tolerance = min(case["tolerance"], 0.001)
    assert {action: found[action] for action in case["expect"]} == pytest.approx(
        case["expect"], abs=tolerance
    )


def check_against_a_plain_recursion(random, rules, spare_cards):
    def draw(count):
        return random.choices(range(1, 11), deck_of(rules), k=count)

    up, hole, first, second = draw(4)
    hand = tuple(sorted((first, first if random.random() < 0.3 or total((first, second)) == 21 else second)))
    hole = up if total((up, hole)) == 21 else hole
    shown = (up, hole) if rules.hole_card == "open" else (up,)
    left = draw(spare_cards) + [hole] * (rules.hole_card == "peek" and rules.decks > 0)
    unseen = tuple(left.count(value) for value in range(1, 11))
    free_dealer = random.random() < 0.4

    found = values(rules, hand, up, unseen if rules.decks else None, free_dealer, *shown[1:])
    plain = PlainOdds(rules, shown, free_dealer)
    assert Action.SURRENDER in found
    assert (Action.DOUBLE in found) == plain.may_double(hand)
    expected = {action: getattr(plain, action)(hand, unseen) for action in found}
    assert found == pytest.approx(expected, abs=1e-11)


@pytest.mark.parametrize("seed", range(200))
def test_small_shoes_agree_with_a_plain_recursion(seed):
    """From an empty shoe, which must be refilled, to one with enough that it cannot run dry."""
    random = Random(seed)
    check_against_a_plain_recursion(random, house_rules(random, max_hands=2), seed % 12)


@pytest.mark.parametrize("seed", range(40))
def test_unlimited_decks_agree_with_a_plain_recursion(seed):
    random = Random(seed)
    check_against_a_plain_recursion(random, house_rules(random, max_hands=2, decks=0), 0)


@pytest.mark.parametrize("seed", range(20))
def test_the_edge_of_an_unlimited_deck_is_the_sum_over_its_hands(seed):
    random = Random(seed)
    rules = house_rules(random, decks=0, max_hands=random.randint(1, 4), surrender=seed % 2)
    free_dealer = seed % 3 == 0
    assert table_edge(rules, free_dealer) == pytest.approx(
        pack_edge(rules, free_dealer, Pack.full(rules)), abs=1e-12
    )


def test_a_blackjack_may_yet_be_pushed_where_there_is_no_hole_card():
    rules = CASINO.changed({"decks": 0, "hole_card": "none"})
    assert values(rules, [1, 10], 1) == {Action.STAND: pytest.approx(1.5 * 9 / 13)}


@pytest.mark.parametrize(("early", "gain"), [("no", 0.00079), ("ten", 0.00256), ("all", 0.00641)])
def test_what_surrender_gains_with_no_hole_card(early, gain):
    without = CASINO.changed({"hole_card": "none", "surrender": False})
    rules = without.changed({"surrender": True, "early_surrender": early})
    assert table_edge(rules) - table_edge(without) == pytest.approx(gain, abs=1e-5)


@pytest.mark.parametrize("unseen", [None, [2, 0, 0, 0, 0, 0, 0, 0, 0, 1]], ids=["full", "nearly dry"])
@pytest.mark.parametrize(("decks", "up"), [(0, 1), (0, 10), (1, 1), (1, 10), (1, 9)])
@pytest.mark.parametrize("early", ["no", "ten", "all"])
def test_each_solver_values_a_surrender_with_no_hole_card(early, decks, up, unseen):
    rules = CASINO.changed({"decks": decks, "hole_card": "none", "early_surrender": early})
    question = Question.checked(rules, [10, 6], up, unseen if decks else None, False)
    expected = PlainOdds(rules, [up], False).surrender((6, 10), question.pack.counts)
    assert question.values()[Action.SURRENDER] == pytest.approx(expected, abs=1e-12)


def test_a_dealer_who_runs_the_shoe_dry_draws_on_from_a_fresh_one():
    only_a_six = [0, 0, 0, 0, 0, 1, 0, 0, 0, 0]
    assert values(CASINO, [10, 2], 10, only_a_six)[Action.STAND] == pytest.approx((8 - 5) / 13)


@pytest.mark.parametrize("eights", [1, 2, 3, 6])
def test_resplits_from_a_shoe_of_nothing_else_stay_within_what_can_be_won(eights):
    unseen = [0] * 7 + [eights, 0, 0]
    assert 0 < values(CASINO, [8, 8], 6, unseen)[Action.SPLIT] <= 8


def test_a_resplit_is_taken_only_where_it_gains():
    once = CASINO.changed({"max_hands": 2})
    assert values(CASINO, [10, 10], 6)[Action.SPLIT] == values(once, [10, 10], 6)[Action.SPLIT]
    assert values(CASINO, [1, 1], 6)[Action.SPLIT] == values(once, [1, 1], 6)[Action.SPLIT]
    assert values(CASINO, [8, 8], 6)[Action.SPLIT] > values(once, [8, 8], 6)[Action.SPLIT] + 0.05


def test_a_hand_that_stands_by_itself_has_one_value():
    assert values(CASINO, [1, 10], 6) == {Action.STAND: 1.5}
    assert list(values(CASINO, [7, 7, 7], 6)) == [Action.STAND]
    assert values(TABLES["classic"].changed({"charlie": True}), [2, 2, 3, 3, 4], 10) == {Action.STAND: 1}


@pytest.mark.parametrize(
    ("table", "edge"), [("classic", -0.02186), ("endless", -0.00570), ("casino", -0.00330)]
)
def test_the_tables_edges(table, edge):
    assert table_edge(TABLES[table]) == pytest.approx(edge, abs=5e-6)


@pytest.mark.parametrize("reference", REFERENCE["edges"])
def test_published_edges(reference):
    assert table_edge(CASINO.changed(reference["rules"])) == pytest.approx(reference["edge"], abs=1e-5)


@pytest.mark.parametrize("reference", REFERENCE["house_edges"])
def test_published_edges_under_house_rules(reference):
    rules = CASINO.changed({"surrender": False, **reference["rules"]})
    assert table_edge(rules) == pytest.approx(reference["edge"], abs=2e-6)


def test_a_free_dealer_costs_the_player():
    assert table_edge(TABLES["classic"], free_dealer=True) < table_edge(TABLES["classic"]) - 0.03


def test_the_estimated_edge_follows_the_cards_that_have_gone():
    full = Pack.full(CASINO)
    assert estimated_edge(CASINO, False, full) == pytest.approx(table_edge(CASINO), abs=2e-4)
    assert estimated_edge(CASINO, False, full.without(*[5] * 12)) > 0.01
    assert estimated_edge(CASINO, False, full.without(*[1] * 12)) < -0.01


def test_the_estimated_edge_of_a_changed_deck_starts_from_its_own_proportions():
    rules = TABLES["classic"].changed({"without": "5,10"})
    assert estimated_edge(rules, False, Pack.full(rules)) == pytest.approx(table_edge(rules))
