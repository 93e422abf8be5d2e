"""A table's rules, chart and index plays, laid out as arrays to look things up in.

Hands, the chart's columns and the ways a hand can end are numbered. Each number is spaced so that adding
the next thing to it gives a place in an array: `grown[hand + card]`, `moves[column + hand]`.
"""

from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from itertools import product
from typing import NamedTuple

import numpy as np

from game.engine import settlement
from game.engine.enums import Action, HoleCard, Result
from game.engine.rules import Rules
from game.strategy.advice import Holds, Situation
from game.strategy.bankroll.sums import BET
from game.strategy.chart import charted_action, dealer_columns
from game.strategy.index_calls import indices_hold_for_last_card
from game.strategy.index_plays import IndexPlay, play_at_count
from game.strategy.model import ACE, TEN, VALUES, Holding, Opponent, Pack, cards_shown, may_double, may_draw

SPACING = TEN + 1  # Between the numbers of two hands, so that a card's value fits.

MOVES = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(MOVES))


class Source(IntEnum):
    """How a hand came about, which decides what it may do. A last split leaves no room for another."""

    DEALT = 0
    SPLIT = 1
    LAST_SPLIT = 2
    SPLIT_ACE = 3
    LAST_SPLIT_ACE = 4


class _Hand(NamedTuple):
    holding: Holding = Holding()
    is_pair: bool = False


class _Ending(NamedTuple):
    """How a hand finished. With no result yet, it waits for the dealer."""

    result: Result | None
    total: int = 0
    stake: int = BET


class Playbook:
    """Everything that a round needs to know, for one seat with a bottomless purse."""

    def __init__(self, rules: Rules, indices: Sequence[IndexPlay] = ()) -> None:
        self.rules = rules
        hands = _all_hands(rules)
        numbers = {hand: SPACING * place for place, hand in enumerate(hands)}
        self.hands_span = SPACING * len(hands)

        # By hand + card. The empty hand is number 0.
        self.grown = np.array(
            [numbers.get(_grown(rules, hand, card), 0) for hand in hands for card in range(SPACING)]
        )
        # By first card × SPACING + second card.
        self.dealt = self.grown[self.grown[:SPACING, None] + np.arange(SPACING)].ravel()
        # By the dealer's hand.
        dealers = [hand.holding for hand in hands]
        self.dealer_draws = _spaced(
            [Opponent(rules, dealer).draws(dealer, 0) for dealer in dealers], np.bool_
        )
        self.is_blackjack = _spaced([dealer.is_blackjack for dealer in dealers], np.bool_)

        # By up card × SPACING + hole card, which is 0 where there is none.
        columns = list(dealer_columns(rules))
        self.columns = self.hands_span * np.array(
            [_column_of(rules, columns, *cards) for cards in product(range(SPACING), repeat=2)]
        )
        self.origins_span = self.hands_span * (len(columns) + 1)

        # By up card.
        self.surrenders_late = np.array([rules.surrenders_late(up) for up in range(SPACING)])

        # By layer + origin × origins_span + column + hand. There is a layer for each of `counts`.
        turns = [play.index for play in indices if play.hand.holds is not Holds.INSURANCE]
        self.counts = range(min(turns) - 1, max(turns) + 1) if turns else range(1)
        self.moves = _spaced(_moves(rules, indices, self.counts, columns, hands), np.int8)
        self.layers_span = self.origins_span * len(Source)
        self.insure_from = next((play.index for play in indices if play.hand.holds is Holds.INSURANCE), None)

        # By hand + the first move made on it, for a hand as dealt and for one of a split.
        ends = [
            [_ending(rules, hand.holding, move, was_split) for hand in hands for move in range(SPACING)]
            for was_split in (False, True)
        ]
        endings = {ending: place for place, ending in enumerate(dict.fromkeys(ends[0] + ends[1]))}
        self.endings, self.split_endings = (np.array([endings[end] for end in row]) for row in ends)
        # By ending, and by ending + the dealer's `finishes`.
        self.waits = np.array([ending.result is None for ending in endings])
        finishes = [(dealer.total, dealer.is_blackjack) for dealer in dealers]
        kinds = list(dict.fromkeys(finishes))
        self.finishes = _spaced([len(endings) * kinds.index(finish) for finish in finishes], np.intp)
        self.nets = np.array([_net(rules, ending, *kind) for kind in kinds for ending in endings], np.int16)


def _spaced(by_hand: Sequence[object] | np.ndarray, kind: type[np.generic]) -> np.ndarray:
    return np.repeat(np.asarray(by_hand, kind), SPACING)


def _all_hands(rules: Rules) -> list[_Hand]:
    hands = [_Hand()]
    values = [value for value in VALUES if Pack.full(rules).chance(value)]
    for hand in hands:  # The list grows as it is read.
        if may_draw(hand.holding, rules.max_cards):
            hands += [longer for value in values if (longer := _grown(rules, hand, value)) not in hands]
    return hands


def _grown(rules: Rules, hand: _Hand, value: int) -> _Hand:
    holding = hand.holding.plus([value])
    # With no cap, nothing turns on whether a hand has three cards or more.
    cards = min(holding.cards, rules.max_cards or 3)
    return _Hand(holding._replace(cards=cards), is_pair=cards == 2 and hand.holding.hard == value)


def _column_of(rules: Rules, columns: list[Holding], up: int, hole: int) -> int:
    """Find the column for the dealer's cards. One past the last is for a blackjack, which ends the round."""
    shown = Holding().plus([up, hole][: cards_shown(rules)])
    is_over = rules.hole_card is not HoleCard.NONE and Holding().plus([up, hole]).is_blackjack
    return columns.index(shown) if shown in columns and not is_over else len(columns)


def _moves(
    rules: Rules, indices: Sequence[IndexPlay], counts: range, columns: list[Holding], hands: list[_Hand]
) -> np.ndarray:
    by_situation = defaultdict(list)
    for play in indices:
        by_situation[play.hand].append(play)
    moves = np.full((len(counts), len(Source), len(columns) + 1, len(hands)), STAND, np.int8)
    for origin, (place, hand) in product(Source, enumerate(hands)):
        legal, holding = _legal(rules, hand, origin), hand.holding
        if len(legal) < 2:
            continue
        is_last = holding.cards == rules.max_cards - 1
        counted = not is_last or indices_hold_for_last_card(rules, holding.soft)
        for column, shown in enumerate(columns):
            charted = charted_action(rules, holding, shown, tuple(legal))
            plays = by_situation[_situation(holding, shown, legal)] if counted else []
            actions = [play_at_count(plays, charted, legal, n)[0] for n in counts] if plays else [charted]
            moves[:, origin, column, place] = [MOVES.index(action) for action in actions]
    return moves


def _legal(rules: Rules, hand: _Hand, origin: Source) -> list[Action]:
    if hand.holding.cards < 2 or not may_draw(hand.holding, rules.max_cards):
        return []
    is_new, is_dealt = hand.holding.cards == 2, origin is Source.DEALT
    draws = rules.hit_split_aces or origin not in (Source.SPLIT_ACE, Source.LAST_SPLIT_ACE)
    doubles = (is_dealt or rules.double_after_split) and may_double(rules, hand.holding)
    splits = {Source.DEALT: rules.max_hands > 1, Source.SPLIT: True, Source.SPLIT_ACE: rules.resplit_aces}
    allowed = {
        Action.STAND: True,
        Action.HIT: draws,
        Action.DOUBLE: draws and is_new and doubles,
        Action.SPLIT: hand.is_pair and splits.get(origin, False),
        Action.SURRENDER: is_new and is_dealt and rules.surrender,
    }
    return [action for action in allowed if allowed[action]]


def _situation(hand: Holding, shown: Holding, legal: list[Action]) -> Situation:
    if Action.SPLIT in legal:
        return Situation.against(Holds.PAIR, ACE if hand.soft else hand.total // 2, shown)
    return Situation.of_total(hand, shown)


def _ending(rules: Rules, hand: Holding, move: int, was_split: bool) -> _Ending:
    stake = 2 * BET if move == DOUBLE else BET
    if move == SPLIT:
        return _Ending(Result.PUSH)  # The hands that it became are settled in its place.
    if move == SURRENDER:
        return _Ending(Result.SURRENDER)
    if hand.total > 21:
        return _Ending(Result.BUST, stake=stake)
    if hand.is_blackjack and not was_split:
        return _Ending(Result.BLACKJACK)
    is_charlie = rules.charlie and hand.cards == rules.max_cards
    return _Ending(Result.WIN if is_charlie else None, hand.total, stake)


def _net(rules: Rules, ending: _Ending, dealer_total: int, dealer_blackjack: bool) -> int:
    result = ending.result
    if dealer_blackjack and result in (None, Result.BLACKJACK):
        result = Result.PUSH if result else Result.LOSE
    result = result or settlement.standing_result(rules, ending.total, dealer_total)
    return settlement.payouts(rules, [(result, ending.stake, ending.total)])[0]
