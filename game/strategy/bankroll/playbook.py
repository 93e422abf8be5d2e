"""A scenario's rules, chart and index plays, laid out as arrays to look things up in.

An array that goes by several cards is read by their code, as `code_of` gives it.
"""

from collections.abc import Iterable, Mapping
from itertools import product

import numpy as np

from game.engine.enums import Action, HoleCard
from game.engine.rules import Rules
from game.strategy.advice import Holds
from game.strategy.bankroll.paths import Paths
from game.strategy.bankroll.scenario import Scenario
from game.strategy.bankroll.shoes import CARD_CODES, Shorts
from game.strategy.bankroll.steps import (
    SURRENDERED,
    WAS_SPLIT,
    Ending,
    Finish,
    Player,
    Source,
    SplitCard,
    dealers_step,
    net_of,
)
from game.strategy.bankroll.sums import step_of
from game.strategy.chart import dealer_columns
from game.strategy.index_plays import IndexPlay
from game.strategy.model import VALUES, Holding, Pack, cards_shown


class ByCount:
    """A number that holds from each of some counts up, and the lowest count's also below it."""

    def __init__(self, steps: Mapping[int, int]) -> None:
        counts = sorted(steps)
        self._lowest = counts[0]
        every_count = range(counts[0], counts[-1] + 1)
        self._numbers = np.array([steps[step_of(count, counts)] for count in every_count], np.int16)

    def at(self, counts: Shorts) -> Shorts:
        return self._numbers.take(counts - self._lowest, mode="clip")


class Playbook:
    """Everything that a round needs to know, for one player with a bottomless purse."""

    def __init__(self, scenario: Scenario) -> None:
        scenario.check()
        rules = scenario.rules
        self.scenario, self.rules = scenario, rules
        self.hands = ByCount(dict(scenario.hands))
        self.most_hands = max(hands for _, hands in scenario.hands)
        self.insures = _insuring(scenario.indices) if rules.offers_insurance else None
        self.surrenders_late = np.array([rules.surrenders_late(up) for up in range(CARD_CODES)])

        # A card that the decks lack is never dealt, so any other can hold its place in the arrays.
        values = [value for value in VALUES if Pack.full(rules).chance(value)]
        cards = [code if code in values else values[0] for code in range(CARD_CODES)]
        self._lay_out_player(values, cards)
        self._lay_out_dealer(values, cards)

        endings = [end for end in self.player.ends if isinstance(end, Ending)]
        finishes = [end for end in self.dealer.ends if isinstance(end, Finish)]
        self.was_split, self.surrendered = endings.index(WAS_SPLIT), endings.index(SURRENDERED)
        self.waits = np.array([ending.result is None for ending in endings])
        self.is_blackjack = np.array([finish.is_blackjack for finish in finishes])
        # By the dealer's finish, and the player's ending.
        self.nets = np.array(
            [[net_of(rules, end, finish) for end in endings] for finish in finishes], np.int16
        )

    def _lay_out_player(self, values: list[int], cards: list[int]) -> None:
        player = Player(self.rules, self.scenario.indices)
        self.bands = ByCount({count: band for band, count in enumerate(player.bands)})
        two_cards = list(product(cards, repeat=2))
        faced = [_shown(self.rules, up, hole) for up, hole in two_cards]
        columns = list(dict.fromkeys(faced))
        openings = [
            player.holding_two(shown, first, second, Source.DEALT)
            for shown, (first, second) in product(columns, two_cards)
        ]
        splits = [
            SplitCard(player, shown if self.rules.max_hands > 1 else None, card, source)
            for shown, card, source in product(columns, cards, (Source.SPLIT, Source.LAST_SPLIT))
        ]
        self.player = Paths([*openings, *splits, WAS_SPLIT, SURRENDERED], values)

        column_of = [columns.index(shown) for shown in faced]
        opening_steps, split_steps, _ = np.split(
            self.player.starts, [len(openings), len(openings) + len(splits)]
        )
        # By the up card, the hole card, and the player's two.
        self.openings = opening_steps.reshape(len(columns), -1)[column_of]
        # By the up card, the hole card, the pair's card, and whether there is room for no more hands.
        self.splits = split_steps.reshape(len(columns), -1)[column_of]

    def _lay_out_dealer(self, values: list[int], cards: list[int]) -> None:
        openings = [
            dealers_step(self.rules, Holding().plus(hand), is_awaited)
            for is_awaited in (False, True)
            for hand in product(cards, repeat=2)
        ]
        # Its starts are by whether a hand waits, and the dealer's two cards.
        self.dealer = Paths(openings, values)


def _insuring(indices: Iterable[IndexPlay]) -> ByCount | None:
    """Give 1 at the counts that insure, or None if none does. With reversed tags they are the low ones."""
    for play in indices:
        if play.hand.holds is Holds.INSURANCE:
            return ByCount({count: play.at(count) is Action.INSURE for count in (play.index - 1, play.index)})
    return None


def _shown(rules: Rules, up: int, hole: int) -> Holding | None:
    """Find the chart's column for the dealer's cards, or None for a blackjack that ends the round."""
    shown = Holding().plus([up, hole][: cards_shown(rules)])
    is_over = rules.hole_card is not HoleCard.NONE and Holding().plus([up, hole]).is_blackjack
    return shown if shown in dealer_columns(rules) and not is_over else None
