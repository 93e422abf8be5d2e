"""The solver for a real shoe: every hand that can grow from a holding is valued at once.

Each hand is carried as what comes back for a unit staked (0 for a loss, 2 for a win), times the chance
that the dealer has no blackjack. A bust is then plain zero, cards can be drawn at their plain chances,
and one division at the end allows for the peek. With no peek, a blackjack is one more way to lose.
"""

import numpy as np

from game.strategy.hands import Floats, SeatHands, bag_of, dealer_hands, seat_hands
from game.strategy.model import VALUES, HandValues, Holding, Opponent, Pack, prize

# Stands for a count of zero, which has no logarithm.
_NONE_LEFT = 1e-30


class MatrixSolver:
    """The pack must be too large to run dry."""

    def __init__(self, opponent: Opponent, holding: Holding, pack: Pack) -> None:
        rules = opponent.rules
        hands = seat_hands(holding if rules.max_cards else holding._replace(cards=0), rules.max_cards)
        # Rows that draw more of a value than there is are never reached; they only need to stay finite.
        left = np.maximum(np.array([*pack.counts, pack.size]) - hands.counts, 0.0)
        chances = left[:, :-1] / np.maximum(left[:, -1:], 1.0)
        completes = opponent.blackjack_card
        no_blackjack = 1 - chances[:, completes - 1] if completes else np.ones(len(left))
        played = no_blackjack if opponent.peeks else np.ones(len(left))

        loses, pushes = _standing(opponent, hands, left).T
        wins = no_blackjack - loses - pushes
        if rules.charlie:
            wins[hands.at_cap], pushes[hands.at_cap] = played[hands.at_cap], 0.0
        stand = np.append(2 * wins + pushes, 0.0)
        if (bonus := prize(rules, 21) - 1) and 21 in hands.by_total:
            stand[hands.by_total[21]] += bonus * wins[hands.by_total[21]]
        best, hit = stand.copy(), np.empty(len(left))
        for level in reversed(hands.levels):
            hit[level] = (chances[level] * best[hands.successors[level]]).sum(axis=1)
            np.maximum(stand[level], hit[level], out=best[level])

        self._opponent, self._hands, self._chances = opponent, hands, chances
        self._played, self._no_blackjack = played, no_blackjack
        self._stand, self._hit, self._wins = stand, hit, wins

    def hand_values(self, *drawn: int) -> HandValues:
        row = self._hands.rows[bag_of(drawn)]
        played = float(self._played[row])
        one_card = self._chances[row] @ self._stand[self._hands.successors[row]]
        return HandValues(
            stand=float(self._stand[row]) / played - 1,
            hit=float(self._hit[row]) / played - 1,
            double=2 * (float(one_card) / played - 1),
            surrender=self._opponent.surrender_value(1 - float(self._no_blackjack[row]) / played),
            wins=float(self._wins[row]) / played,
        )


def _standing(opponent: Opponent, hands: SeatHands, left: Floats) -> Floats:
    """For each hand, the chances of a dealer without blackjack who beats it and who pushes it."""
    dealer = dealer_hands(opponent)
    least = np.where(dealer.columns < len(VALUES), _NONE_LEFT, 1.0)
    logs = np.log(np.maximum(left[:, dealer.columns] - dealer.drawn, least))
    outcomes = np.empty((len(left), 2))
    for total, rows in hands.by_total.items():
        threats = dealer.threats[total]
        # In logarithms, multiplying each hand's factors is a matrix product.
        chances = logs[rows] @ threats.factors
        outcomes[rows] = np.exp(chances, out=chances) @ threats.orderings
    return outcomes
