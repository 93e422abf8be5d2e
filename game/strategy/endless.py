"""The solver for an unlimited deck: every holding against every dealer, in a few small matrix products.

The chances never change, so one matrix takes each holding to the next. In the arrays here a row is one
of `HOLDINGS`, and a column is what the dealer shows.
"""

from functools import cache, lru_cache

import numpy as np

from game.engine.enums import Action, HoleCard, Result, Ties
from game.engine.rules import Rules
from game.engine.settlement import standing_result
from game.strategy.hands import Floats
from game.strategy.model import (
    ACE,
    BUST,
    LOST,
    VALUES,
    HandValues,
    Holding,
    Opponent,
    Pack,
    after,
    may_double,
    may_draw,
    payout,
    prize,
)

HOLDINGS = [Holding(hard) for hard in range(BUST + 1)] + [Holding(hard, soft=True) for hard in range(1, 12)]
# The order of `Table.choices`: between equal values, the action that risks the least comes first.
ACTIONS = (Action.STAND, Action.HIT, Action.SURRENDER, Action.DOUBLE, Action.SPLIT)

_LONGEST = 21  # No hand has more cards, so this cap is as good as none.


def row_of(holding: Holding) -> int:
    return holding.hard + BUST * holding.soft


# The row after each value is drawn.
_NEXT = np.array([[row_of(after(holding, value)) for value in VALUES] for holding in HOLDINGS])
_SAME = np.eye(len(HOLDINGS))
_LEADS_TO = _SAME[_NEXT]
_TOTALS = np.array([holding.total for holding in HOLDINGS])
_SINGLES = _NEXT[0]
_BLACKJACK = row_of(Holding().plus([1, 10]))
PAIRS = _NEXT[_SINGLES, range(len(VALUES))]

_UP_CARDS = [Holding().plus([up]) for up in VALUES]
_TWO_CARDS = sorted({after(up, hole) for up in _UP_CARDS for hole in VALUES})
_OPEN_HANDS = [hand for hand in _TWO_CARDS if not hand.is_blackjack]


class Table:
    """All that is known of play under one set of rules. `swapped` and `ruled_out` are as in `Opponent`."""

    def __init__(
        self, rules: Rules, free_dealer: bool, pack: Pack, swapped: bool = False, ruled_out: int | None = None
    ) -> None:
        self.rules = rules
        self.chances = np.array(pack.counts) / pack.size
        self.step = self.chances @ _LEADS_TO  # From a row's holding to a column's, by one card.
        self._two_cards = self.chances @ self.step[_SINGLES]
        open_hands = _TWO_CARDS if swapped else _OPEN_HANDS
        self.shown = open_hands if rules.hole_card is HoleCard.OPEN else _UP_CARDS
        # The chance that the seats get to play against each, and the two cards that the dealer then has.
        self.met, starts = self._dealer_starts(swapped, ruled_out)
        self._no_blackjack = starts.sum(axis=1)
        self.wins, self.stand = self._standing(Opponent(rules, Holding(), free_dealer), starts)
        self.double = 2 * self.step @ self.stand
        self.hit = self._hitting()  # By the number of cards held.
        dealers = [Opponent(rules, shown, swapped=swapped) for shown in self.shown]
        self.surrender = [dealer.surrender_value(dealer.late_blackjack(pack)) for dealer in dealers]

    def dealt(self) -> Floats:
        """The chance of each first two cards: a row for each holding but pairs, then one for each pair."""
        pairs = self.chances**2
        return np.append(self._two_cards - pairs @ _SAME[PAIRS], pairs)

    def choices(self, cards: int) -> Floats:
        """The value of each of `ACTIONS` for an unsplit hand, in the rows of `dealt`. Barred is −∞."""
        rules = self.rules
        values = np.full((len(ACTIONS), len(HOLDINGS) + len(PAIRS), len(self.shown)), -np.inf)
        stand, hit, surrender, double, _ = values[:, : len(HOLDINGS)]
        stand[:], hit[_TOTALS < 21] = self.stand, self.hit[cards][_TOTALS < 21]
        if cards == 2:
            stand[_BLACKJACK] = payout(rules.blackjack_pays) * self._no_blackjack
            double[:] = self._doubling()
            if rules.surrender:
                surrender[_TOTALS < 21] = self.surrender
        values[:, len(HOLDINGS) :] = values[:, PAIRS]
        if cards == 2 and rules.max_hands > 1:
            after_split = double if rules.double_after_split else -np.inf
            values[ACTIONS.index(Action.SPLIT), len(HOLDINGS) :] = self._splitting(
                np.maximum(hit, after_split)
            )
        return values

    def split_values(self, pair: int) -> Floats:
        """The value of splitting a pair, in each column."""
        values: Floats = self.choices(2)[ACTIONS.index(Action.SPLIT), len(HOLDINGS) + pair - 1]
        return values

    def edge(self) -> float:
        """The expected net per unit bet, with best play and no insurance."""
        played = self.dealt() @ self.choices(2).max(axis=0) @ self.met
        # The other rounds end at once on a dealer's blackjack, which only a blackjack survives.
        return float(played - (1 - self.met.sum()) * (1 - self._two_cards[_BLACKJACK]))

    def _dealer_starts(self, swapped: bool, ruled_out: int | None) -> tuple[Floats, Floats]:
        rows = [row_of(shown) for shown in self.shown]
        if self.rules.hole_card is HoleCard.OPEN:
            return self._two_cards[rows], _SAME[rows]
        if swapped:
            second = self.chances * [value != ruled_out for value in VALUES]
            return self.chances, (second / second.sum()) @ _LEADS_TO[rows]
        starts = self.step[rows]
        starts[:, _BLACKJACK] = 0.0
        if self.rules.hole_card is HoleCard.NONE:
            return self.chances, starts
        no_blackjack = starts.sum(axis=1)
        return self.chances * no_blackjack, starts / no_blackjack[:, None]

    def _standing(self, dealer: Opponent, starts: Floats) -> tuple[Floats, Floats]:
        """The chance that standing wins, and its value."""
        rules = self.rules
        won, back = _showdowns(rules.ties, rules.push_22, rules.twenty_one_pays)
        targets = np.array([dealer.target(holding.total) for holding in HOLDINGS])
        wins, stand = np.empty((2, len(HOLDINGS), len(starts)))
        for target in set(targets.tolist()):
            # `HOLDINGS` count no cards, so the cap is applied by the number of turns.
            draws = [[dealer.draws(holding._replace(cards=1), target)] for holding in HOLDINGS]
            turn = np.where(draws, self.step, _SAME)
            finishes = (starts @ np.linalg.matrix_power(turn, (rules.max_cards or _LONGEST) - 2)).T
            rows = targets == target
            wins[rows], stand[rows] = won[rows] @ finishes, back[rows] @ finishes - 1
        return wins, stand

    def _hitting(self) -> list[Floats]:
        rules = self.rules
        best = self.stand
        if rules.charlie:
            prizes = [[prize(rules, total) if total <= 21 else -1.0] for total in _TOTALS.tolist()]
            best = np.broadcast_to(prizes, best.shape)
        may_hit = (_TOTALS < 21)[:, None]
        hits = []
        for _ in range(rules.max_cards or _LONGEST):
            hits.append(np.where(may_hit, self.step @ best, -1.0))
            best = np.maximum(self.stand, hits[-1])
        return hits[::-1] if rules.max_cards else [hits[-1]] * _LONGEST

    def _doubling(self) -> Floats:
        allowed = [[holding.total < 21 and may_double(self.rules, holding)] for holding in HOLDINGS]
        return np.where(allowed, self.double, -np.inf)

    def _splitting(self, drawing: Floats) -> Floats:
        """`odds.split_value` for every pair at once, given the best that a new hand gets by drawing."""
        rules = self.rules
        best = np.maximum(self.stand, drawing)
        one_hand, paired_again = self.step[_SINGLES] @ best, best[PAIRS]
        if not rules.hit_split_aces:
            one_hand[0], paired_again[0] = self.step[_SINGLES[0]] @ self.stand, self.stand[PAIRS[0]]
        again = self.chances * [pair != ACE or rules.resplit_aces for pair in VALUES]
        resplits = _expected_resplits(again, 2, rules.max_hands - 2)
        values: Floats = 2 * one_hand + np.maximum(2 * one_hand - paired_again, 0.0) * resplits[:, None]
        return values


def _expected_resplits(chance: Floats, waiting: int, allowed: int) -> Floats:
    if not waiting or not allowed:
        return np.zeros_like(chance)
    again = 1 + _expected_resplits(chance, waiting + 1, allowed - 1)
    return chance * again + (1 - chance) * _expected_resplits(chance, waiting - 1, allowed)


@cache  # There are 18 ways to set these.
def _showdowns(ties: Ties, push_22: bool, twenty_one_pays: str) -> tuple[Floats, Floats]:
    """For each holding against each of the dealer's: whether it wins, and what comes back for a unit."""
    rules = Rules(ties=ties, push_22=push_22, twenty_one_pays=twenty_one_pays)
    totals = _TOTALS.tolist()
    results = np.array([[standing_result(rules, own, final) for final in totals] for own in totals])
    in_play = (_TOTALS <= 21)[:, None]
    won = (in_play & (results == Result.WIN)).astype(np.float64)
    return won, (in_play & (results != Result.LOSE)) + won * [[prize(rules, total)] for total in totals]


@lru_cache(maxsize=64)
def table_for(rules: Rules, free_dealer: bool, pack: Pack) -> Table:
    """Pass `playing_rules`, so that tables alike in play are worked out once."""
    return Table(rules, free_dealer, pack)


@lru_cache(maxsize=16)
def _table_after_swap(rules: Rules, free_dealer: bool, pack: Pack, ruled_out: int | None) -> Table:
    return Table(rules, free_dealer, pack, swapped=True, ruled_out=ruled_out)


class EndlessSolver:
    def __init__(self, opponent: Opponent, holding: Holding, pack: Pack) -> None:
        if opponent.swapped:
            self._table = _table_after_swap(opponent.rules, opponent.free, pack, opponent.ruled_out)
        else:
            self._table = table_for(opponent.rules, opponent.free, pack)
        self._column = self._table.shown.index(opponent.shown)
        self._holding = holding

    def hand_values(self, *drawn: int) -> HandValues:
        table, holding = self._table, self._holding.plus(drawn)
        rules, cell = table.rules, (row_of(holding), self._column)
        if rules.charlie and holding.cards == rules.max_cards:
            return LOST._replace(stand=prize(rules, holding.total), wins=1.0)
        stand, wins = table.stand.item(cell), table.wins.item(cell)
        if not may_draw(holding, rules.max_cards):
            return LOST._replace(stand=stand, wins=wins)
        hit, double = table.hit[holding.cards].item(cell), table.double.item(cell)
        return HandValues(stand, hit, double, table.surrender[self._column], wins)
