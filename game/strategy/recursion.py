"""The solver for an endless pack, or one so small that it may run dry: card by card, with a memory.

Both have few enough positions for plain Python. A real shoe has too many, and goes to `matrix`.
"""

from collections import defaultdict

from game.strategy.model import (
    BUST,
    Holding,
    Opponent,
    Outlook,
    Pack,
    after,
    may_draw,
    open_draws,
    seat_draws,
)

_LOST = Outlook(stand=-1.0, hit=-1.0, double=-2.0, wins=0.0)
_CHARLIE = Outlook(stand=1.0, hit=-1.0, double=-2.0, wins=1.0)


class Recursion:
    """What is known of play against one dealer."""

    def __init__(self, opponent: Opponent) -> None:
        self._opponent = opponent
        self._outlooks: dict[tuple[Holding, Pack], Outlook] = {}
        self._finishes: dict[tuple[int, Pack], list[float]] = {}

    def outlook(self, holding: Holding, pack: Pack) -> Outlook:
        if holding.hard == BUST:
            return _LOST
        if not self._opponent.rules.max_cards:
            # With no cap, hands of one total are alike however many cards they have.
            holding = Holding(holding.hard, holding.soft)
        known = self._outlooks.get((holding, pack))
        if known is None:
            known = self._outlooks[holding, pack] = self._work_out(holding, pack)
        return known

    def _work_out(self, holding: Holding, pack: Pack) -> Outlook:
        rules = self._opponent.rules
        if rules.charlie and holding.cards == rules.max_cards:
            return _CHARLIE
        total = holding.total
        finishes = self._dealer_finishes(self._opponent.target(total), pack)
        wins = finishes[BUST] + sum(finishes[:total])
        stand = wins - sum(finishes[total + 1 : BUST])
        if not may_draw(holding, rules.max_cards):
            return _LOST._replace(stand=stand, wins=wins)
        hit = double = 0.0
        for value, chance, rest in seat_draws(pack, self._opponent.blackjack_card):
            then = self.outlook(after(holding, value), rest)
            hit += chance * max(then.stand, then.hit)
            double += chance * 2 * then.stand
        return Outlook(stand, hit, double, wins)

    def _dealer_finishes(self, target: int, pack: Pack) -> list[float]:
        """The chance of each final total, given that there is no blackjack."""
        if (target, pack) in self._finishes:
            return self._finishes[target, pack]
        opponent = self._opponent
        shown = after(Holding(), opponent.up)
        no_blackjack = 1 - pack.chance(opponent.blackjack_card)
        hands = {
            (after(shown, hole), rest): chance / no_blackjack
            for hole, chance, rest in open_draws(pack)
            if hole != opponent.blackjack_card
        }
        finishes = [0.0] * (BUST + 1)
        while hands:
            longer: dict[tuple[Holding, Pack], float] = defaultdict(float)
            for (dealer, left), reached in hands.items():
                if opponent.draws(dealer, target):
                    for value, chance, rest in open_draws(left):
                        longer[after(dealer, value), rest] += reached * chance
                else:
                    finishes[dealer.total] += reached
            hands = longer
        self._finishes[target, pack] = finishes
        return finishes


class RecursiveSolver:
    def __init__(self, known: Recursion, holding: Holding, pack: Pack) -> None:
        self._known, self._holding, self._pack = known, holding, pack

    def outlook(self, *drawn: int) -> Outlook:
        pack = self._pack
        for value in drawn:
            # The last unseen card is the hole card, so any other came from the refilled shoe.
            if pack.size > 1:
                pack = pack.without(value)
        return self._known.outlook(self._holding.plus(drawn), pack)
