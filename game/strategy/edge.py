"""The player's edge before a round is dealt: exact off a full shoe, and estimated as the shoe runs down."""

from functools import lru_cache

from msgspec import structs

from game.engine.rules import Rules
from game.strategy.endless import Table, table_for
from game.strategy.model import Holding, Opponent, Pack, cards_shown, dealt_hands, open_draws, playing_rules
from game.strategy.odds import opening_values, solver_for


def table_edge(rules: Rules, free_dealer: bool = False) -> float:
    """The expected net per unit bet off a full shoe, with best play and no insurance."""
    return _full_shoe_edge(playing_rules(rules), free_dealer)


@lru_cache(maxsize=1024)
def _full_shoe_edge(rules: Rules, free_dealer: bool) -> float:
    pack = Pack.full(rules)
    return table_for(rules, free_dealer, pack).edge() if pack.endless else pack_edge(rules, free_dealer, pack)


def estimated_edge(rules: Rules, free_dealer: bool, pack: Pack) -> float:
    """The edge off a full shoe, moved by how far each value's share of the pack has strayed."""
    if pack.endless:
        return table_edge(rules, free_dealer)
    edge, effects = _effects_of_removal(playing_rules(rules), free_dealer)
    if not pack.size:
        return edge
    shifts = (effect * (pack.refill.chance(value) - pack.chance(value)) for value, effect in effects.items())
    return edge + sum(shifts)


@lru_cache(maxsize=8)
def _effects_of_removal(rules: Rules, free_dealer: bool) -> tuple[float, dict[int, float]]:
    """The edge off a full shoe, and what it gains per share of the pack that each value gives up.

    A first bet waits for these, so they come from endless packs in the same proportions, which are
    quick. What a real shoe adds to the edge is measured without splits, which are most of its cost.
    """

    def endless_edge(rules: Rules, pack: Pack) -> float:
        return Table(rules, free_dealer, pack).edge()

    shoe = Pack.full(rules)
    base = endless_edge(rules, shoe)
    effects = {value: (endless_edge(rules, rest) - base) * rest.size for value, _, rest in open_draws(shoe)}
    unsplit = structs.replace(rules, max_hands=1)
    return base + table_edge(unsplit, free_dealer) - endless_edge(unsplit, shoe), effects


def pack_edge(rules: Rules, free_dealer: bool, pack: Pack) -> float:
    """The edge off any pack that cannot run dry in the deal, added up hand by hand."""
    edge = 0.0
    for shown, shown_chance in dealt_hands(pack, cards_shown(rules)):
        opponent, unseen = Opponent.showing(rules, shown, free_dealer), pack.without(*shown)
        if opponent.shown.is_blackjack:
            edge += shown_chance * sum(
                chance * _against_blackjack(hand) for hand, chance in dealt_hands(unseen, 2)
            )
            continue
        solver = solver_for(opponent, Holding(), unseen)
        for hand, chance in dealt_hands(unseen, 2):
            rest = unseen.without(*hand)
            played = max(opening_values(opponent, hand, rest, solver.outlook(*hand)).values())
            peeked = rest.chance(opponent.blackjack_card) if opponent.peeks else 0.0
            edge += shown_chance * chance * (peeked * _against_blackjack(hand) + (1 - peeked) * played)
    return edge


def _against_blackjack(hand: tuple[int, ...]) -> int:
    return 0 if Holding().plus(hand).is_blackjack else -1
