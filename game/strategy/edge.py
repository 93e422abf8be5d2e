"""The player's edge before a round is dealt: exact off a full shoe, and estimated as the shoe runs down."""

from functools import lru_cache

from msgspec import structs

from game.engine.rules import Rules
from game.strategy.endless import Table, table_for
from game.strategy.model import Holding, Opponent, Pack, cards_shown, dealt_hands, open_draws, playing_rules
from game.strategy.odds import opening_values, solver_for
from game.workers import Progress


def table_edge(rules: Rules, free_dealer: bool = False, progress: Progress | None = None) -> float:
    """The expected net per unit bet off a full shoe, with best play and no insurance."""
    rules = playing_rules(rules)
    if not rules.decks:
        return _endless_edge(rules, free_dealer)
    return pack_edge(rules, free_dealer, Pack.full(rules), progress)


@lru_cache(maxsize=1024)
def _endless_edge(rules: Rules, free_dealer: bool) -> float:
    return table_for(rules, free_dealer, Pack.full(rules)).edge()


def estimated_edge(rules: Rules, free_dealer: bool, pack: Pack) -> float:
    """The edge off a full shoe, moved by how far each value's share of the pack has strayed."""
    if pack.endless:
        return table_edge(rules, free_dealer)
    edge, effects = _quick_edge(playing_rules(rules), free_dealer), effects_of_removal(rules, free_dealer)
    if not pack.size:
        return edge
    shifts = (effect * (pack.refill.chance(value) - pack.chance(value)) for value, effect in effects.items())
    return edge + sum(shifts)


def effects_of_removal(rules: Rules, free_dealer: bool = False) -> dict[int, float]:
    """What the edge gains per share of the pack that each value gives up.

    A first bet waits for these, so they come from endless packs in the same proportions, which are quick.
    """
    return _effects_of_removal(playing_rules(rules), free_dealer)


@lru_cache(maxsize=8)
def _effects_of_removal(rules: Rules, free_dealer: bool) -> dict[int, float]:
    shoe = Pack.full(rules)._replace(endless=False)
    base = Table(rules, free_dealer, shoe).edge()
    return {
        value: (Table(rules, free_dealer, rest).edge() - base) * rest.size
        for value, _, rest in open_draws(shoe)
    }


@lru_cache(maxsize=8)
def _quick_edge(rules: Rules, free_dealer: bool) -> float:
    """The edge off a full shoe. What that adds to an endless one's is measured without the costly splits."""
    shoe, unsplit = Pack.full(rules), structs.replace(rules, max_hands=1)
    added = table_edge(unsplit, free_dealer) - Table(unsplit, free_dealer, shoe).edge()
    return Table(rules, free_dealer, shoe).edge() + added


def pack_edge(rules: Rules, free_dealer: bool, pack: Pack, progress: Progress | None = None) -> float:
    """The edge off any pack that cannot run dry in the deal. Cancelling `progress` raises CancelledError."""
    deals, progress = list(dealt_hands(pack, cards_shown(rules))), progress or Progress()
    edge = 0.0
    for done, (shown, chance) in enumerate(deals):
        progress.report(done, len(deals))
        edge += chance * _edge_against(Opponent.showing(rules, shown, free_dealer), pack.without(*shown))
    return edge


@lru_cache(maxsize=2048)
def _edge_against(opponent: Opponent, unseen: Pack) -> float:
    """The edge once the dealer's cards are on show, added up hand by hand."""
    if opponent.shown.is_blackjack:
        return sum(chance * _against_blackjack(hand) for hand, chance in dealt_hands(unseen, 2))
    solver, edge = solver_for(opponent, Holding(), unseen), 0.0
    for hand, chance in dealt_hands(unseen, 2):
        rest = unseen.without(*hand)
        played = max(opening_values(opponent, hand, rest, solver.hand_values(*hand)).values())
        peeked = rest.chance(opponent.blackjack_card) if opponent.peeks else 0.0
        edge += chance * (peeked * _against_blackjack(hand) + (1 - peeked) * played)
    return edge


def _against_blackjack(hand: tuple[int, ...]) -> int:
    return 0 if Holding().plus(hand).is_blackjack else -1
