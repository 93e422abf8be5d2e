"""What a card up the sleeve is worth, with an unlimited deck."""

from functools import lru_cache

import numpy as np

from game.engine.rules import Rules
from game.strategy.endless import HOLDINGS, row_of, table_for
from game.strategy.hands import Floats
from game.strategy.model import ACE, TEN, VALUES, Holding, Pack, playing_rules

# The row of `Table.choices` for each two cards.
_ROWS = np.array(
    [
        [
            len(HOLDINGS) + one - ACE if one == other else row_of(Holding().plus([one, other]))
            for other in VALUES
        ]
        for one in VALUES
    ]
)
_TWENTY_ONE = row_of(Holding().plus([ACE, TEN]))


@lru_cache(maxsize=64)
def sleeve_edges(rules: Rules) -> dict[int, float]:
    """The edge for each value of card, if it may be swapped for either of the first two."""
    table = table_for(playing_rules(rules), False, Pack.full(rules))
    dealt = table.choices(2).max(axis=0)
    swapped = dealt.copy()
    swapped[_TWENTY_ONE] = table.stand[_TWENTY_ONE]  # It is not blackjack.
    chances = np.outer(table.chances, table.chances) * (_ROWS != _TWENTY_ONE)

    def gain(value: int) -> float:
        with_it: Floats = swapped[_ROWS[value - ACE]]
        gains = np.maximum(with_it[:, None], with_it[None, :]) - dealt[_ROWS]
        return float((chances * (gains.clip(0) @ table.met)).sum())

    edge = table.edge()
    return {value: edge + gain(value) for value in VALUES}


@lru_cache(maxsize=16)
def best_values(rules: Rules) -> "BestValues":
    return BestValues(rules)


class BestValues:
    """What any hand is worth with best play, as if it had not been split. It is quick to ask many times."""

    def __init__(self, rules: Rules) -> None:
        self._table = table_for(playing_rules(rules), False, Pack.full(rules))
        self._columns = {shown: column for column, shown in enumerate(self._table.shown)}
        self._by_cards: dict[int, Floats] = {}

    def of(self, hand: Holding, shown: Holding, *, is_pair: bool) -> float:
        """A 21 here is not blackjack, on either side."""
        table = self._table
        if hand.total > 21 or shown not in self._columns:
            return -1.0
        if hand.total == 21:
            return float(table.stand[row_of(hand), self._columns[shown]])
        cards = min(hand.cards, len(table.hit) - 1)
        if cards not in self._by_cards:
            self._by_cards[cards] = table.choices(cards).max(axis=0)
        row = len(HOLDINGS) + hand.hard // 2 - ACE if is_pair else row_of(hand)
        return float(self._by_cards[cards][row, self._columns[shown]])
