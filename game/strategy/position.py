"""From a view to the solver: the values of the decision that is open at the table."""

from dataclasses import dataclass
from functools import cache, lru_cache

from game.engine import settlement
from game.engine.cards import VALUE, Card
from game.engine.enums import Action
from game.engine.view import HandView, SeatView, View
from game.strategy.model import (
    Holding,
    Opponent,
    Pack,
    after,
    bust_chance,
    cards_shown,
    open_draws,
    seat_draws,
)
from game.strategy.odds import Values, plain_values, solver_for, split_value


@dataclass(frozen=True)
class SeatOdds:
    values: Values
    busts: float  # The chance that the next card busts the hand.
    wins: float  # The chance that standing wins.


@dataclass(frozen=True)
class DealerOdds:
    values: Values  # Per unit of `stake`.
    stake: int
    busts: float


def seat_in_play(view: View) -> SeatView:
    assert view.turn is not None
    return view.seats[view.turn]


def hand_in_play(view: View) -> HandView:
    return seat_in_play(view).hands[view.hand]


@lru_cache(maxsize=256)
def holding_of(cards: tuple[Card, ...]) -> Holding:
    return Holding().plus(VALUE[card] for card in cards)


def dealer_shows(view: View) -> list[int]:
    """The values of the dealer's cards that are face up while the seats play."""
    return [VALUE[card] for card in view.dealer.cards[: cards_shown(view.rules)]]


def unseen_pack(view: View) -> Pack:
    return Pack.of(view.rules, view.unseen)


def opponent_of(view: View) -> Opponent:
    """The dealer who is really there."""
    opponent = Opponent.showing(view.rules, dealer_shows(view), view.human_dealer)
    return opponent.swapped_from(VALUE[view.dealer.first_up]) if view.dealer.first_up else opponent


def seat_odds(view: View) -> SeatOdds:
    """For the hand that must decide, against the dealer who is really there."""
    return hand_odds(view, opponent_of(view), unseen_pack(view))


def hand_odds(view: View, opponent: Opponent, pack: Pack) -> SeatOdds:
    """For the hand that must decide, against any dealer and any unseen cards."""
    seat, hand = seat_in_play(view), hand_in_play(view)
    holding = holding_of(hand.cards)
    hand_values = solver_for(opponent, holding, pack).hand_values()
    values = plain_values(hand_values, view.legal)
    if Action.SPLIT in view.legal:
        # A split is worth less to a seat that cannot pay for the doubles and resplits that follow.
        assert view.turn is not None
        spare_stakes = view.chips_behind(view.turn) // hand.stake - 1
        resplits = min(view.rules.max_hands - len(seat.hands) - 1, spare_stakes)
        pair = VALUE[hand.cards[0]]
        values[Action.SPLIT] = split_value(opponent, pair, pack, resplits, can_pay_double=spare_stakes > 0)
    return SeatOdds(
        values={action: values[action] for action in view.legal},
        busts=bust_chance(holding, seat_draws(opponent, pack)),
        wins=hand_values.wins,
    )


def dealer_odds(view: View) -> DealerOdds:
    """For a human dealer's free choice, against every hand and stake that it can affect."""
    rules, pack = view.rules, unseen_pack(view)
    # At a pot table even a bust hand's stake is still to be won or lost.
    hands = [hand for seat in view.seats for hand in seat.hands if rules.pot or hand.result is None]
    stake = sum(hand.stake for hand in hands)

    @cache
    def stand(total: int) -> float:
        results = [
            (hand.result or settlement.standing_result(rules, hand.total, total), hand.stake, hand.total)
            for hand in hands
        ]
        return -sum(settlement.payouts(rules, results)) / stake

    def hit(dealer: Holding, left: Pack) -> float:
        return sum(chance * best(after(dealer, value), rest) for value, chance, rest in open_draws(left))

    @cache
    def best(dealer: Holding, left: Pack) -> float:
        if dealer.total >= 21 or dealer.cards == rules.max_cards:
            return stand(dealer.total)
        if rules.dealer_must_draw(dealer.total, dealer.soft):
            return hit(dealer, left)
        return max(stand(dealer.total), hit(dealer, left))

    dealer = holding_of(view.dealer.cards)
    values = {Action.HIT: hit(dealer, pack), Action.STAND: stand(dealer.total)}
    return DealerOdds(values, stake, bust_chance(dealer, open_draws(pack)))
