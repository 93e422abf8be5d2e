"""How one hand goes, card by card: the player's by the chart and its indices, the dealer's by the rules."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from game.engine import settlement
from game.engine.enums import Action, Result
from game.engine.rules import Rules
from game.strategy.advice import Holds, Situation
from game.strategy.bankroll.paths import Choice, Draw, End, Step
from game.strategy.bankroll.sums import BET
from game.strategy.chart import charted_action
from game.strategy.index_calls import indices_hold_for_last_card
from game.strategy.index_plays import IndexPlay, play_at_count
from game.strategy.model import ACE, Holding, Opponent, may_double, may_draw


class Source(Enum):
    """How a hand came about, which decides what it may do. A last split leaves no room for another."""

    DEALT = auto()
    SPLIT = auto()
    LAST_SPLIT = auto()


class Ending(End, frozen=True):
    """How a player's hand finished. With no result yet, it waits for the dealer."""

    result: Result | None
    total: int = 0
    stake: int = BET


SURRENDERED = Ending(Result.SURRENDER)
WAS_SPLIT = Ending(Result.PUSH)  # The hands that it became are settled in its place.


class Finish(End, frozen=True):
    """How the dealer's hand finished."""

    total: int
    is_blackjack: bool


class Player:
    """Makes the chart's plays, and these index plays."""

    def __init__(self, rules: Rules, indices: Sequence[IndexPlay]) -> None:
        self._rules = rules
        self._plays = defaultdict(list)
        for play in indices:
            self._plays[play.hand].append(play)
        # The lowest count of each band within which no play changes. The first also stands for all below.
        turns = sorted({play.index for play in indices if play.hand.holds is not Holds.INSURANCE})
        self.bands = [turns[0] - 1, *turns] if turns else [0]
        self._decide = cache(self._decision)

    def holding_two(self, shown: Holding | None, first: int, second: int, source: Source) -> Step:
        """Give the first step of a hand. `shown` is None where the dealer's blackjack has ended the round."""
        hand = Holding().plus([first, second])
        legal = _legal(self._rules, hand, first, second, source) if shown else (Action.STAND,)
        return self._decide(shown, hand, legal, source is Source.DEALT and hand.is_blackjack)

    def holding_more(self, shown: Holding, hand: Holding, has_doubled: bool) -> Step:
        hand = _alike(self._rules, hand)
        if has_doubled or not may_draw(hand, self._rules.max_cards):
            return self._standing(hand, 2 * BET if has_doubled else BET)
        return self._decide(shown, hand, (Action.STAND, Action.HIT), False)

    def _decision(
        self, shown: Holding | None, hand: Holding, legal: tuple[Action, ...], is_natural: bool
    ) -> Step:
        if is_natural:
            return Ending(Result.BLACKJACK)
        if shown is None or len(legal) < 2:
            return self._standing(hand, BET)
        rules = self._rules
        charted = charted_action(rules, hand, shown, legal)
        counts = hand.cards != rules.max_cards - 1 or indices_hold_for_last_card(rules, hand.soft)
        plays = self._plays[_situation(hand, shown, legal)] if counts else []
        actions = [play_at_count(plays, charted, legal, n)[0] for n in self.bands] if plays else [charted]
        options = tuple(self._step_of(action, shown, hand) for action in actions)
        return Choice(options) if len(set(options)) > 1 else options[0]

    def _step_of(self, action: Action, shown: Holding, hand: Holding) -> End | Draw:
        match action:
            case Action.HIT | Action.DOUBLE:
                return _Hit(self, shown, hand, action is Action.DOUBLE)
            case Action.SPLIT:
                return WAS_SPLIT
            case Action.SURRENDER:
                return SURRENDERED
        return self._standing(hand, BET)

    def _standing(self, hand: Holding, stake: int) -> Ending:
        if hand.total > 21:
            return Ending(Result.BUST, stake=stake)
        is_charlie = self._rules.charlie and hand.cards == self._rules.max_cards
        return Ending(Result.WIN if is_charlie else None, hand.total, stake)


class _Hit(Draw, frozen=True):
    player: Player
    shown: Holding
    hand: Holding
    is_double: bool

    def after(self, value: int) -> Step:
        return self.player.holding_more(self.shown, self.hand.plus([value]), self.is_double)


class SplitCard(Draw, frozen=True):
    """One card of a pair, which takes its second."""

    player: Player
    shown: Holding | None
    value: int
    source: Source

    def after(self, value: int) -> Step:
        return self.player.holding_two(self.shown, self.value, value, self.source)


class _DealerHit(Draw, frozen=True):
    rules: Rules
    hand: Holding

    def after(self, value: int) -> Step:
        return dealers_step(self.rules, self.hand.plus([value]), is_awaited=True)


def dealers_step(rules: Rules, hand: Holding, is_awaited: bool) -> Step:
    """A dealer draws only while some hand waits."""
    if is_awaited and Opponent(rules, hand).draws(hand, 0):
        return _DealerHit(rules, _alike(rules, hand))
    return Finish(hand.total, hand.is_blackjack)


def net_of(rules: Rules, ending: Ending, dealer: Finish) -> int:
    result = ending.result
    if dealer.is_blackjack and result in (None, Result.BLACKJACK):
        result = Result.PUSH if result else Result.LOSE
    result = result or settlement.standing_result(rules, ending.total, dealer.total)
    return settlement.payouts(rules, [(result, ending.stake, ending.total)])[0]


def _alike(rules: Rules, hand: Holding) -> Holding:
    """With no cap, nothing turns on whether a hand has three cards or more."""
    return hand._replace(cards=min(hand.cards, rules.max_cards or 3))


def _legal(rules: Rules, hand: Holding, first: int, second: int, source: Source) -> tuple[Action, ...]:
    """List what a hand of two cards may do."""
    if not may_draw(hand, rules.max_cards):
        return (Action.STAND,)
    is_dealt = source is Source.DEALT
    is_split_ace = first == ACE and not is_dealt
    draws = rules.hit_split_aces or not is_split_ace
    has_room = rules.max_hands > 1 and source is not Source.LAST_SPLIT
    allowed = {
        Action.STAND: True,
        Action.HIT: draws,
        Action.DOUBLE: draws and (is_dealt or rules.double_after_split) and may_double(rules, hand),
        Action.SPLIT: first == second and has_room and (rules.resplit_aces or not is_split_ace),
        Action.SURRENDER: is_dealt and rules.surrender,
    }
    return tuple(action for action in allowed if allowed[action])


def _situation(hand: Holding, shown: Holding, legal: Sequence[Action]) -> Situation:
    if Action.SPLIT in legal:
        return Situation.against(Holds.PAIR, ACE if hand.soft else hand.total // 2, shown)
    return Situation.of_total(hand, shown)
