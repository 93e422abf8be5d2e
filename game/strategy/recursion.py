"""The solver for a pack so small that it may run dry: card by card, with a memory.

It has few enough positions for plain Python. A larger shoe has too many, and goes to `matrix`.
"""

from collections import defaultdict
from functools import cache

from game.engine.enums import Result
from game.engine.settlement import standing_result
from game.strategy.model import (
    LOST,
    HandValues,
    Holding,
    Opponent,
    Pack,
    after,
    may_draw,
    open_draws,
    prize,
    seat_draws,
)


class RecursiveSolver:
    def __init__(self, opponent: Opponent, holding: Holding, pack: Pack) -> None:
        self._opponent, self._holding, self._pack = opponent, holding, pack
        self._values = cache(self._work_out)
        self._finishes = cache(self._dealer_finishes)

    def hand_values(self, *drawn: int) -> HandValues:
        pack = self._pack
        hole_cards = int(self._opponent.peeks)
        for value in drawn:
            # Once only a hole card is unseen, any other card came from the refilled shoe.
            if pack.size > hole_cards:
                pack = pack.without(value)
        return self._recall(self._holding.plus(drawn), pack)

    def _recall(self, holding: Holding, pack: Pack) -> HandValues:
        if holding.hard > 21:
            return LOST
        if not self._opponent.rules.max_cards:
            # With no cap, hands of one total are alike however many cards they have.
            holding = Holding(holding.hard, holding.soft)
        return self._values(holding, pack)

    def _work_out(self, holding: Holding, pack: Pack) -> HandValues:
        rules, total = self._opponent.rules, holding.total
        if rules.charlie and holding.cards == rules.max_cards:
            return LOST._replace(stand=prize(rules, total), wins=1.0)
        results: dict[Result, float] = defaultdict(float)
        for final, chance in self._finishes(self._opponent.target(total), pack).items():
            results[standing_result(rules, total, final)] += chance
        wins, pushes = results[Result.WIN], results[Result.PUSH]
        stand = wins * prize(rules, total) - (1 - wins - pushes)
        if not may_draw(holding, rules.max_cards):
            return LOST._replace(stand=stand, wins=wins)
        hit = double = 0.0
        for value, chance, rest in seat_draws(self._opponent, pack):
            then = self._recall(after(holding, value), rest)
            hit += chance * max(then.stand, then.hit)
            double += chance * 2 * then.stand
        surrender = self._opponent.surrender_value(self._opponent.late_blackjack(pack))
        return HandValues(stand, hit, double, surrender, wins)

    def _dealer_finishes(self, target: int, pack: Pack) -> dict[int, float]:
        """The chance of each final total. What is missing from 1 is a blackjack that no peek ruled out."""
        opponent = self._opponent
        played = 1 - pack.chance(opponent.blackjack_card) if opponent.peeks else 1.0
        hands = {(opponent.shown, pack): 1 / played}
        finishes: dict[int, float] = defaultdict(float)
        while hands:
            longer: dict[tuple[Holding, Pack], float] = defaultdict(float)
            for (dealer, left), reached in hands.items():
                if opponent.draws(dealer, target):
                    for value, chance, rest in open_draws(left):
                        longer[after(dealer, value), rest] += reached * chance
                elif not dealer.is_blackjack:
                    finishes[dealer.total] += reached
            hands = longer
        return finishes
