import pytest

from game.engine.enums import Action
from game.engine.rules import TABLES
from game.strategy.chart import chart_for
from game.strategy.model import Holding
from support.plain_odds import REFERENCE

LETTERS = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "U"}
HIT, STAND = (Action.HIT,), (Action.STAND,)


def shown(*values):
    return Holding().plus(values)


def code(cell):
    return LETTERS[cell[0]] + (LETTERS[cell[-1]].lower() if len(cell) > 1 else "")


@pytest.mark.parametrize("part", ["hard", "soft", "pairs"])
def test_the_casino_chart_is_the_published_one(part):
    grid = getattr(chart_for(TABLES["casino"]), part)
    derived = {
        row: " ".join(code(grid[int(row)][shown(up)]) for up in (*range(2, 11), 1)) for row in REFERENCE[part]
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
    assert (capped.hard[16][shown(10)], capped.last_hard[16][shown(10)]) == (HIT, STAND)
    assert (charlie.soft[20][shown(6)], charlie.last_soft[20][shown(6)]) == (STAND, HIT)
    assert (charlie.hard[14][shown(6)], charlie.last_hard[14][shown(6)]) == (STAND, HIT)
    assert chart_for(TABLES["endless"]).last_hard == {}


def test_every_row_is_whole_even_where_one_deck_cannot_deal_it():
    chart = chart_for(TABLES["classic"].changed({"decks": 1}))
    assert all(tuple(row) == chart.columns for row in (*chart.last_hard.values(), *chart.last_soft.values()))


def test_an_open_hole_card_makes_the_columns_the_dealers_totals():
    chart = chart_for(TABLES["endless"].changed({"hole_card": "open", "ties": "lose"}))
    assert [(column.total, column.soft) for column in chart.columns] == [
        *((total, False) for total in range(4, 21)),
        *((total, True) for total in range(12, 21)),
    ]
    assert (chart.hard[19][shown(10, 9)], chart.hard[19][shown(10, 8)]) == (HIT, STAND)
    assert chart.pairs[10][shown(10, 6)][0] is Action.SPLIT


def test_missing_ranks_have_no_column_or_pair_but_their_totals_keep_a_row():
    chart = chart_for(TABLES["endless"].changed({"without": "7,8,9"}))
    assert [column.total for column in chart.columns] == [2, 3, 4, 5, 6, 10, 11]
    assert list(chart.pairs) == [1, 2, 3, 4, 5, 6, 10]
    assert set(chart.hard[19].values()) == set(chart.soft[20].values()) == {STAND}
