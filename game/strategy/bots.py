"""The four bots. Each sees only the view that anyone at the table has."""

from abc import ABC, abstractmethod
from random import Random

from game.engine.enums import Action, Phase
from game.engine.money import DOLLAR
from game.engine.view import View
from game.strategy.chart import chart_play, one_card_to_go
from game.strategy.coach import runner_up, share_of, situation_of
from game.strategy.counting import insurance_count, running_count, true_count
from game.strategy.edge import estimated_edge
from game.strategy.model import TEN
from game.strategy.odds import best_of, insurance_values
from game.strategy.position import hand_in_play, holding_of, opponent_of, seat_odds, unseen_pack
from game.strategy.remarks import ByChart, ByCount, ByHabit, ByRisk, ByTens, ByValue, Choice, Rationale
from game.strategy.roster import BotKind

# Bets are in units of the table's lowest bet.
_WHIMS = (1, 1, 1, 2, 2, 3, 5)
_FLAT_BET = 2
_TOP_BET = 8
# Each point of true count is worth about this much edge, and earns one more unit.
_EDGE_A_UNIT = 0.005
# No bot stakes more than this share of its purse, unless the table demands it.
_BOLDEST = 0.25


class BotPlayer(ABC):
    bets_flat = False  # Whether its bet changes only when its purse runs low.

    @abstractmethod
    def units(self, view: View, whim: Random) -> int:
        """Choose the bet that it would like to make."""

    @abstractmethod
    def play(self, view: View) -> Action: ...

    @abstractmethod
    def decide(self, view: View) -> Rationale:
        """Choose the same action as `play`, and give the reason."""

    def bet(self, view: View, seat: int, whim: Random) -> int:
        rules, purse = view.rules, view.seats[seat].purse
        lowest, highest = view.seats[seat].limits
        wanted = min(self.units(view, whim) * rules.lowest_bet, int(purse * _BOLDEST))
        return max(lowest, min(wanted - wanted % (rules.bet_step * DOLLAR), highest))


class Rookie(BotPlayer):
    def units(self, view: View, whim: Random) -> int:
        return _WHIMS[int(whim.random() * len(_WHIMS))]

    def play(self, view: View) -> Action:
        if view.phase is Phase.INSURANCE:
            return Action.DECLINE
        return Action.HIT if hand_in_play(view).total < 17 and Action.HIT in view.legal else Action.STAND

    def decide(self, view: View) -> Rationale:
        return ByHabit(_choice(view, self.play(view)))


class Book(BotPlayer):
    bets_flat = True

    def units(self, view: View, whim: Random) -> int:
        return _FLAT_BET

    def bet(self, view: View, seat: int, whim: Random) -> int:
        # The same bet for as long as the purse covers it, with no thought of caution.
        lowest, highest = view.seats[seat].limits
        return max(lowest, min(self.units(view, whim) * view.rules.lowest_bet, highest))

    def play(self, view: View) -> Action:
        return Action.DECLINE if view.phase is Phase.INSURANCE else chart_play(view, hand_in_play(view))

    def decide(self, view: View) -> Rationale:
        return ByChart(_choice(view, self.play(view)))


class Counter(BotPlayer):
    def units(self, view: View, whim: Random) -> int:
        return max(1, min(int(true_count(view)), _TOP_BET))

    def play(self, view: View) -> Action:
        if view.phase is Phase.INSURANCE:
            is_rich = view.unseen is not None and true_count(view) >= insurance_count(view.rules)
            return Action.INSURE if is_rich else Action.DECLINE
        return chart_play(view, hand_in_play(view))

    def decide(self, view: View) -> Rationale:
        action = self.play(view)
        count = None if view.unseen is None else true_count(view)
        return ByCount(_choice(view, action), running_count(view), count, insurance_count(view.rules))


class Oracle(BotPlayer):
    def units(self, view: View, whim: Random) -> int:
        edge = estimated_edge(view.rules, view.human_dealer, unseen_pack(view))
        return min(2 + int(edge / _EDGE_A_UNIT), _TOP_BET) if edge > 0 else 1

    def play(self, view: View) -> Action:
        if view.phase is Phase.INSURANCE:
            return best_of(insurance_values(unseen_pack(view)))
        return best_of(seat_odds(view).values)

    def decide(self, view: View) -> Rationale:
        pack = unseen_pack(view)
        if view.phase is Phase.INSURANCE:
            action = self.play(view)
            return ByTens(_choice(view, action), share_of(pack, TEN))
        odds = seat_odds(view)
        action = best_of(odds.values)
        choice = _choice(view, action)
        if action in (Action.HIT, Action.STAND) and Action.HIT in view.legal:
            lowest_bust = 22 - holding_of(hand_in_play(view).cards).hard
            in_shoe = pack.size - opponent_of(view).peeks
            busting = share_of(pack, lowest_bust) if in_shoe else None
            makes_charlie = view.rules.charlie and choice.one_card_to_go
            return ByRisk(choice, odds.busts, busting, odds.wins, makes_charlie)
        rival = runner_up(odds.values)
        return ByValue(choice, rival, odds.values[action] - odds.values[rival])


PLAYERS = {
    BotKind.ROOKIE: Rookie(),
    BotKind.BOOK: Book(),
    BotKind.COUNTER: Counter(),
    BotKind.ORACLE: Oracle(),
}


def choose_bet(view: View, seat: int, whim: Random) -> int:
    """Choose a bot's bet, in cents and within the seat's limits; 0 for a seat that must sit out."""
    return _bot_at(view, seat).bet(view, seat, whim)


def decide(view: View) -> Rationale:
    """Decide for the bot whose turn it is."""
    assert view.turn is not None
    return _bot_at(view, view.turn).decide(view)


def _bot_at(view: View, seat: int) -> BotPlayer:
    kind = view.seats[seat].bot
    assert kind is not None
    return PLAYERS[BotKind(kind)]


def _choice(view: View, action: Action) -> Choice:
    hand = hand_in_play(view)
    return Choice(
        action=action,
        situation=situation_of(view),
        total=hand.total,
        cards=len(hand.cards),
        one_card_to_go=one_card_to_go(view.rules, hand),
        variety=view.round + (view.turn or 0) + len(hand.cards),
    )
