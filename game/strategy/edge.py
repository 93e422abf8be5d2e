"""The player's edge before a round is dealt: exact off a full shoe, and estimated as the shoe runs down."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial

from game.engine.rules import Rules
from game.strategy.model import ENDLESS, VALUES, Holding, Opponent, Pack, open_draws
from game.strategy.odds import opening_values, solver_for


@lru_cache(maxsize=32)
def table_edge(rules: Rules, free_dealer: bool = False) -> float:
    """The expected net per unit bet off a full shoe, with best play and no insurance."""
    return _edge(rules, free_dealer, Pack.full(rules.decks))


def estimated_edge(rules: Rules, free_dealer: bool, pack: Pack) -> float:
    """The edge off a full shoe, moved by how far each value's share of the pack has strayed."""
    if pack.endless:
        return table_edge(rules, free_dealer)
    edge, effects = _effects_of_removal(rules, free_dealer)
    if not pack.size:
        return edge
    shifts = (effect * (ENDLESS.chance(value) - pack.chance(value)) for value, effect in effects.items())
    return edge + sum(shifts)


@lru_cache(maxsize=8)
def _effects_of_removal(rules: Rules, free_dealer: bool) -> tuple[float, dict[int, float]]:
    """The edge off a full shoe, and what it gains per share of the pack that each value gives up.

    A first bet waits for these, so they come from endless packs in the same proportions, which are
    quick. What a real shoe adds to the edge is measured without splits, which are most of its cost.
    """

    def endless_edge(rules: Rules, pack: Pack) -> float:
        return _edge(rules, free_dealer, pack._replace(endless=True))

    shoe = Pack.full(rules.decks)
    base = endless_edge(rules, shoe)
    effects = {value: (endless_edge(rules, rest) - base) * rest.size for value, _, rest in open_draws(shoe)}
    unsplit = rules.changed({"max_hands": 1})
    return base + table_edge(unsplit, free_dealer) - endless_edge(unsplit, shoe), effects


def _edge(rules: Rules, free_dealer: bool, pack: Pack) -> float:
    edge = 0.0
    for up, up_chance, unseen in open_draws(pack):
        opponent = Opponent(rules, up, free_dealer)
        solver = solver_for(opponent, Holding(), unseen)
        for hand, chance in dealt_hands(unseen, 2):
            rest = unseen.without(*hand)
            played = max(opening_values(opponent, hand, rest, solver.outlook(*hand)).values())
            against_blackjack = 0 if Holding().plus(hand).total == 21 else -1
            blackjack = rest.chance(opponent.blackjack_card)
            edge += up_chance * chance * (blackjack * against_blackjack + (1 - blackjack) * played)
    return edge


def dealt_hands(pack: Pack, cards: int) -> Iterator[tuple[tuple[int, ...], float]]:
    """Each hand of so many cards that is not bust, with the chance that the pack deals it."""
    for hand in combinations_with_replacement(VALUES, cards):
        if sum(hand) > 21:
            continue
        chance, rest = float(factorial(cards)), pack
        for place, value in enumerate(hand):
            chance *= rest.chance(value) / hand[: place + 1].count(value)
            rest = rest.without(value)
        if chance > 0:
            yield hand, chance
