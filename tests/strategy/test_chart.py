import pytest

from game.engine.enums import Action
from game.engine.rules import TABLES
from game.strategy.chart import chart_for
from support.plain_odds import REFERENCE

LETTERS = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "U"}
HIT, STAND = (Action.HIT,), (Action.STAND,)


def code(cell):
    return LETTERS[cell[0]] + (LETTERS[cell[-1]].lower() if len(cell) > 1 else "")


@pytest.mark.parametrize("part", ["hard", "soft", "pairs"])
def test_the_casino_chart_is_the_published_one(part):
    grid = getattr(chart_for(TABLES["casino"]), part)
    derived = {
        row: " ".join(code(grid[int(row)][up]) for up in (*range(2, 11), 1)) for row in REFERENCE[part]
    }
    assert derived == REFERENCE[part]


def test_a_chart_offers_only_what_the_table_allows():
    chart = chart_for(TABLES["classic"])
    assert chart.pairs == {}
    assert {cell for row in (*chart.hard.values(), *chart.soft.values()) for cell in row.values()} == {
        HIT,
        STAND,
    }


def test_the_last_card_before_the_cap_is_played_differently():
    capped = chart_for(TABLES["classic"])
    charlie = chart_for(TABLES["classic"].changed({"charlie": True}))
    assert (capped.hard[16][10], capped.last_hard[16][10]) == (HIT, STAND)
    assert (charlie.soft[20][6], charlie.last_soft[20][6]) == (STAND, HIT)
    assert (charlie.hard[14][6], charlie.last_hard[14][6]) == (STAND, HIT)
    assert chart_for(TABLES["endless"]).last_hard == {}


def test_every_row_is_whole_even_where_one_deck_cannot_deal_it():
    chart = chart_for(TABLES["classic"].changed({"decks": 1}))
    assert all(
        sorted(row) == list(range(1, 11)) for row in (*chart.last_hard.values(), *chart.last_soft.values())
    )
