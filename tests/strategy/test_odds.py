"""The solver against published figures and against a plain recursion."""

from random import Random

import pytest

from game.engine.enums import Action
from game.engine.rules import TABLES
from game.strategy.edge import estimated_edge, table_edge
from game.strategy.model import Pack
from game.strategy.question import Question
from support.plain_odds import DECK, REFERENCE, PlainOdds, total

CASINO = TABLES["casino"]


def values(rules, hand, up, unseen=None, free_dealer=False):
    return Question.checked(rules, hand, up, unseen, free_dealer).values()


@pytest.mark.parametrize("case", REFERENCE["cases"], ids=lambda case: case["group"])
def test_reference_values(case):
    ask = case["ask"]
    up, *hand = [1 if rank == "A" else int(rank) for rank in (ask["up"], *ask["hand"])]
    rules = TABLES[ask["table"]].changed(ask["rules"])
    found = values(rules, hand, up, ask.get("unseen"), ask.get("free_dealer", False))
    tolerance = min(case["tolerance"], 0.001)
    assert {action: found[action] for action in case["expect"]} == pytest.approx(
        case["expect"], abs=tolerance
    )


@pytest.mark.parametrize("seed", range(120))
def test_small_shoes_agree_with_a_plain_recursion(seed):
    """From one unseen card, where the shoe must run dry, to enough that it cannot."""
    random = Random(seed)
    cap = random.choice((0, 5, 5, 6, 7))
    flags = {flag: random.random() < 0.5 for flag in ("hit_soft_17", "double_after_split")}
    rules = CASINO.changed({"max_hands": 2, "max_cards": cap, "charlie": bool(cap and seed % 3), **flags})
    cards = [random.choices(range(1, 11), DECK)[0] for _ in range(random.randint(4, 14))]
    up, first, second, *left = cards
    hand = tuple(sorted((first, first if seed % 4 == 0 or total((first, second)) == 21 else second)))
    if all(total((up, hole)) == 21 for hole in left):
        left.append(5)
    unseen = tuple(left.count(value) for value in range(1, 11))
    free_dealer = random.random() < 0.4

    found = values(rules, hand, up, unseen, free_dealer)
    plain = PlainOdds(rules, up, free_dealer)
    assert found.pop(Action.SURRENDER) == -0.5
    assert found == pytest.approx(
        {action: getattr(plain, action)(hand, unseen) for action in found}, abs=1e-11
    )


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


def test_a_free_dealer_costs_the_player():
    assert table_edge(TABLES["classic"], free_dealer=True) < table_edge(TABLES["classic"]) - 0.03


def test_the_estimated_edge_follows_the_cards_that_have_gone():
    full = Pack.full(6)
    assert estimated_edge(CASINO, False, full) == pytest.approx(table_edge(CASINO), abs=2e-4)
    assert estimated_edge(CASINO, False, full.without(*[5] * 12)) > 0.01
    assert estimated_edge(CASINO, False, full.without(*[1] * 12)) < -0.01
