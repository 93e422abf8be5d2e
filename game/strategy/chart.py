"""The strategy chart of a table, derived from exact values off a full shoe.

A total's cell ranks the actions by their mean value over the two-card hands that make that total, and
with an open hole card over the dealer's too. Columns and pairs are worked out as they are needed, as
one decision needs only one of them.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from game.engine.enums import Action
from game.engine.rules import Rules
from game.engine.view import HandView, View
from game.strategy.model import (
    MOST_CARDS_FOR_A_TOTAL,
    VALUES,
    Holding,
    Opponent,
    Pack,
    after,
    cards_shown,
    dealt_hands,
    may_double,
    may_draw,
    playing_rules,
)
from game.strategy.odds import Values, best_of, opening_actions, opening_values, plain_values, solver_for
from game.strategy.position import holding_of
from game.strategy.results import Cell, Chart, Grid

_HIT, _STAND = (Action.HIT,), (Action.STAND,)


@lru_cache(maxsize=8)
def chart_for(rules: Rules) -> Chart:
    """A rank that the table's decks lack has no column and no pair."""
    rules = playing_rules(rules)
    columns = tuple(dealer_columns(rules))
    pairs = [pair for pair in VALUES if rules.max_hands > 1 and Pack.full(rules).chance(pair)]
    last = rules.max_cards - 1
    return Chart(
        columns=columns,
        hard=_grid(rules, 2, soft=False),
        soft=_grid(rules, 2, soft=True),
        pairs={pair: {shown: _pair_cell(rules, pair, shown) for shown in columns} for pair in pairs},
        last_hard=_grid(rules, last, soft=False) if rules.max_cards else {},
        last_soft=_grid(rules, last, soft=True) if rules.max_cards else {},
    )


def chart_play(view: View, hand: HandView) -> Action:
    """What the chart says for the hand that must decide."""
    holding = Holding(hand.total - 10 if hand.soft else hand.total, hand.soft, len(hand.cards))
    shown = holding_of(view.dealer.cards[: cards_shown(view.rules)])
    return charted_action(view.rules, holding, shown, view.legal)


@lru_cache(maxsize=2048)
def charted_action(rules: Rules, hand: Holding, shown: Holding, legal: tuple[Action, ...]) -> Action:
    """The first legal action in a hand's cell."""
    rules = playing_rules(rules)
    if Action.SPLIT in legal:
        cell = _pair_cell(rules, hand.hard // 2, shown)
    else:
        cards = hand.cards if hand.cards == rules.max_cards - 1 else 2
        cell = _column(rules, shown, cards).get((hand.total, hand.soft)) or _unlisted_cell(rules, hand, shown)
    for action in cell:
        if action in legal:
            return action
    return Action.STAND  # A split ace may not hit.


def _unlisted_cell(rules: Rules, hand: Holding, shown: Holding) -> Cell:
    """For a total that the table's decks cannot make, and only a swap can."""
    if rules.decks or not may_draw(hand, rules.max_cards):
        return _HIT
    offered = {Action.DOUBLE: may_double(rules, hand), Action.SURRENDER: rules.surrender}
    actions = [Action.STAND, Action.HIT, *(action for action in offered if offered[action])]
    return _ranked(
        plain_values(solver_for(_dealer(rules, shown), hand, Pack.full(rules)).hand_values(), actions)
    )


def _dealer(rules: Rules, shown: Holding) -> Opponent:
    """The dealer of a column. Seats play against an open 21 only where a swap has made it."""
    return Opponent(rules, shown, swapped=shown.is_blackjack)


def one_card_to_go(rules: Rules, hand: HandView) -> bool:
    return len(hand.cards) == rules.max_cards - 1


@lru_cache(maxsize=8)
def dealer_columns(rules: Rules) -> dict[Holding, list[tuple[tuple[int, ...], float]]]:
    """Each column in order, with the dealer's cards that it stands for and their chances."""
    columns = defaultdict(list)
    for cards, chance in dealt_hands(Pack.full(rules), cards_shown(rules)):
        columns[Holding().plus(cards)].append((cards, chance))
    in_order = sorted(columns, key=lambda shown: (shown.soft, shown.total))
    return {shown: columns[shown] for shown in in_order if not shown.is_blackjack}


def _deals(rules: Rules, shown: Holding) -> Iterator[tuple[Pack, float]]:
    """Each pack that a column's cards can leave, with its chance. An unlimited deck suits any column."""
    if not rules.decks:
        yield Pack.full(rules), 1.0
        return
    for cards, chance in dealer_columns(rules)[shown]:
        yield Pack.full(rules).without(*cards), chance


def _grid(rules: Rules, cards: int, *, soft: bool) -> Grid:
    columns = {shown: _column(rules, shown, cards) for shown in dealer_columns(rules)}
    totals = {total for column in columns.values() for total, is_soft in column if is_soft == soft}
    # In one deck, the dealer can hold the very card that a long hand needs; such a cell is never consulted.
    return {
        total: {shown: column.get((total, soft), _HIT) for shown, column in columns.items()}
        for total in sorted(totals)
    }


@lru_cache(maxsize=208)  # Every open hand, for two lengths of hand at four tables.
def _column(rules: Rules, shown: Holding, cards: int) -> dict[tuple[int, bool], Cell]:
    """The cells of one column, by total and softness, from the hands of so many cards."""
    hands: dict[tuple[int, bool], list[tuple[Values, float]]] = defaultdict(list)
    for pack, pack_chance in _deals(rules, shown):
        solver = solver_for(_dealer(rules, shown), Holding(), pack)
        for hand, chance in typical_hands(rules, pack, cards):
            holding = Holding().plus(hand)
            values = plain_values(solver.hand_values(*hand), opening_actions(rules, hand))
            hands[holding.total, holding.soft].append((values, pack_chance * chance))
    cells = {key: cell_of(alike) for key, alike in hands.items()}
    return cells | {(21, False): _STAND, (21, True): _STAND}


def typical_hands(rules: Rules, pack: Pack, cards: int) -> Iterator[tuple[tuple[int, ...], float]]:
    """The hands that stand for each total under 21, with their chances.

    With ranks missing, some totals take more than two cards. Their shortest hands stand for them.
    """
    longest = rules.max_cards - 2 if rules.max_cards else MOST_CARDS_FOR_A_TOTAL
    wanted = set(_totals_made_of(pack.values))
    for length in range(cards, max(cards, longest) + 1):
        found = set()
        for hand, chance in dealt_hands(pack, length):
            holding = Holding().plus(hand)
            if (holding.total, holding.soft) in wanted:
                found.add((holding.total, holding.soft))
                yield hand, chance
        wanted -= found
        if not wanted:
            return


@lru_cache(maxsize=64)
def _totals_made_of(values: tuple[int, ...]) -> frozenset[tuple[int, bool]]:
    """The totals under 21, with their softness, that two or more cards of these values can make."""
    hands, totals = {after(Holding(), value) for value in values}, set()
    while hands:
        hands = {longer for hand in hands for value in values if (longer := after(hand, value)).total < 21}
        totals |= {(hand.total, hand.soft) for hand in hands}
    return frozenset(totals)


@lru_cache(maxsize=1040)  # Every pair against every open hand, at four tables.
def _pair_cell(rules: Rules, pair: int, shown: Holding) -> Cell:
    hands = []
    for pack, pack_chance in _deals(rules, shown):
        chance = 1.0 if pack.endless else pack_chance * pack.chance(pair) * pack.without(pair).chance(pair)
        values = opening_values(_dealer(rules, shown), (pair, pair), pack.without(pair, pair))
        hands.append((values, chance))
    return cell_of(hands)


def cell_of(hands: list[tuple[Values, float]]) -> Cell:
    """Rank the actions by their mean value over hands that come with their chances."""
    return _ranked(_mean(hands))


def _mean(hands: list[tuple[Values, float]]) -> Values:
    sums: Values = defaultdict(float)
    for values, chance in hands:
        for action, value in values.items():
            sums[action] += chance * value
    whole = sum(chance for _, chance in hands)
    return {action: value / whole for action, value in sums.items()}


def _ranked(values: Values) -> Cell:
    best = best_of(values)
    if best in (Action.HIT, Action.STAND):
        return (best,)
    return (best, *_ranked({action: value for action, value in values.items() if action is not best}))
