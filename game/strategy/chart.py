"""The strategy chart of a table, derived from exact values off a full shoe.

A total's cell ranks the actions by their mean value over the two-card hands that make that total.
Columns and pairs are worked out as they are needed, as one decision needs only one of them.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from game.engine.cards import VALUE
from game.engine.enums import Action
from game.engine.rules import Rules
from game.engine.view import HandView, View
from game.strategy.edge import dealt_hands
from game.strategy.model import VALUES, Holding, Opponent, Pack
from game.strategy.odds import Values, best_of, opening_actions, opening_values, plain_values, solver_for

# Actions in order of preference, ending in hit or stand: take the first that is legal.
Cell = tuple[Action, ...]
# By total, or by a pair's value, and then by up card. An ace is 1.
Grid = dict[int, dict[int, Cell]]


@dataclass(frozen=True)
class Chart:
    hard: Grid
    soft: Grid
    pairs: Grid  # Empty where there is no split.
    # For a hand one card short of the cap, where the next card ends it or makes a Charlie. Empty with no cap.
    last_hard: Grid
    last_soft: Grid


@lru_cache(maxsize=8)
def chart_for(rules: Rules) -> Chart:
    pairs = VALUES if rules.max_hands > 1 else ()
    last = rules.max_cards - 1
    return Chart(
        hard=_grid(rules, 2, soft=False),
        soft=_grid(rules, 2, soft=True),
        pairs={pair: {up: _pair_cell(rules, pair, up) for up in VALUES} for pair in pairs},
        last_hard=_grid(rules, last, soft=False) if rules.max_cards else {},
        last_soft=_grid(rules, last, soft=True) if rules.max_cards else {},
    )


def chart_play(view: View, hand: HandView) -> Action:
    """What the chart says for the hand that must decide."""
    rules, up = view.rules, VALUE[view.dealer.cards[0]]
    if Action.SPLIT in view.legal:
        cell = _pair_cell(rules, VALUE[hand.cards[0]], up)
    else:
        cards = len(hand.cards) if one_card_to_go(rules, hand) else 2
        cell = _column(rules, up, cards)[hand.total, hand.soft]
    for action in cell:
        if action in view.legal:
            return action
    return Action.STAND  # A split ace may not hit.


def one_card_to_go(rules: Rules, hand: HandView) -> bool:
    return len(hand.cards) == rules.max_cards - 1


def _grid(rules: Rules, cards: int, *, soft: bool) -> Grid:
    columns = {up: _column(rules, up, cards) for up in VALUES}
    totals = {total for column in columns.values() for total, is_soft in column if is_soft == soft}
    # In one deck, the up card can be the very card that a long hand needs; such a cell is never consulted.
    return {
        total: {up: columns[up].get((total, soft), (Action.HIT,)) for up in VALUES}
        for total in sorted(totals)
    }


@lru_cache(maxsize=80)
def _column(rules: Rules, up: int, cards: int) -> dict[tuple[int, bool], Cell]:
    """The cells under one up card, by total and softness, from the hands of so many cards."""
    pack = Pack.full(rules.decks).without(up)
    solver = solver_for(Opponent(rules, up), Holding(), pack)
    sums: dict[tuple[int, bool], Values] = defaultdict(lambda: defaultdict(float))
    for hand, chance in dealt_hands(pack, cards):
        holding = Holding().plus(hand)
        if holding.total < 21:
            for action, value in plain_values(solver.outlook(*hand), opening_actions(rules, hand)).items():
                sums[holding.total, holding.soft][action] += chance * value
    # Only the order matters, so the sums need not be turned into means.
    cells = {key: _ranked(values) for key, values in sums.items()}
    return cells | {(21, False): (Action.STAND,), (21, True): (Action.STAND,)}


@lru_cache(maxsize=400)
def _pair_cell(rules: Rules, pair: int, up: int) -> Cell:
    pack = Pack.full(rules.decks).without(up, pair, pair)
    return _ranked(opening_values(Opponent(rules, up), (pair, pair), pack))


def _ranked(values: Values) -> Cell:
    best = best_of(values)
    if best in (Action.HIT, Action.STAND):
        return (best,)
    return (best, *_ranked({action: value for action, value in values.items() if action is not best}))
