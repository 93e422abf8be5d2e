"""How often the chart of one table is wrong at another, with an unlimited deck."""

from functools import lru_cache

import numpy as np

from game.engine.enums import Action
from game.engine.rules import Rules
from game.strategy.advice import TIE
from game.strategy.endless import ACTIONS, HOLDINGS, PAIRS, Table, table_for
from game.strategy.hands import Floats, Indices
from game.strategy.model import ACE, VALUES, Holding, Pack, cards_shown, playing_rules

_MOST_CARDS = 7  # Longer hands are too rare to count.
_HIT = ACTIONS.index(Action.HIT)
# The holding of each row of `Table.choices`, in which pairs have rows of their own.
_AS_TOTAL = np.append(np.arange(len(HOLDINGS)), PAIRS)
_DECIDES = np.array([HOLDINGS[row].total < 21 for row in _AS_TOTAL])[:, None]


@lru_cache(maxsize=64)
def read_share(book: Rules, rules: Rules, margin: float) -> float:
    """The share of deals in which the book's play comes to give up more than `margin` of a bet.

    It follows each hand with best play and no swap, as far as a split.
    """
    charted, table = (table_for(playing_rules(each), False, Pack.full(each)) for each in (book, rules))
    book_columns, columns, chances = _dealers(charted, table)
    reached, share = table.dealt()[:, None] * chances, 0.0
    for cards in range(2, rules.max_cards or _MOST_CARDS + 1):
        values = table.choices(cards)[:, :, columns]
        open_to_book = np.where(values > -np.inf, charted.choices(cards)[:, :, book_columns], -np.inf)
        book_values = np.take_along_axis(values, open_to_book.argmax(axis=0)[None], axis=0)[0]
        is_wrong = _DECIDES & (values.max(axis=0) - book_values > margin + TIE)
        share += float(reached[is_wrong].sum())
        hitting = reached * (_DECIDES & ~is_wrong & (values.argmax(axis=0) == _HIT))
        reached = np.zeros_like(reached)
        reached[: len(HOLDINGS)] = table.step[_AS_TOTAL].T @ hitting
    return share


def _dealers(book: Table, table: Table) -> tuple[Indices, Indices, Floats]:
    """The book's and the table's column for each deal to the dealer, and its chance."""
    if book.shown == table.shown:
        columns = np.arange(len(table.shown))
        return columns, columns, table.met
    deals = [(up, hole) for up in VALUES for hole in VALUES if not Holding().plus([up, hole]).is_blackjack]

    def columns_in(each: Table) -> Indices:
        return np.array([each.shown.index(Holding().plus(deal[: cards_shown(each.rules)])) for deal in deals])

    return columns_in(book), columns_in(table), table.chances[np.array(deals) - ACE].prod(axis=1)
