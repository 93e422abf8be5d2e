"""The coach: the exact value of each choice, and the reason for the best."""

from game.engine.cards import SUITS, VALUE
from game.engine.enums import Action, Phase
from game.engine.view import View
from game.strategy.advice import TIE, Advice, Departure, Holds, Reason, Share, Situation
from game.strategy.chart import chart_play, one_card_to_go
from game.strategy.model import TEN, Opponent, Pack
from game.strategy.odds import Values, best_of, insurance_values
from game.strategy.position import SeatOdds, dealer_odds, hand_in_play, hand_odds, seat_in_play, seat_odds


def advise(view: View) -> Advice | None:
    """Advise whoever must decide, or return None if there is nothing to choose between."""
    if len(view.legal) < 2:
        return None
    if view.turn is None:
        return _advise_dealer(view)
    if view.phase is Phase.INSURANCE:
        return _advise_insurance(view)
    return _advise_seat(view)


def situation_of(view: View) -> Situation:
    """Classify the decision that is open."""
    if view.turn is None:
        return Situation(Holds.DEALER_SOFT if view.dealer.soft else Holds.DEALER_HARD, view.dealer.total)
    if view.phase is Phase.INSURANCE:
        return Situation(Holds.INSURANCE)
    hand, up = hand_in_play(view), VALUE[view.dealer.cards[0]]
    if Action.SPLIT in view.legal:
        return Situation(Holds.PAIR, VALUE[hand.cards[0]], up)
    return Situation(Holds.SOFT if hand.soft else Holds.HARD, hand.total, up)


def runner_up(values: Values) -> Action:
    """Find the best of the actions other than the best."""
    best = best_of(values)
    return best_of({action: value for action, value in values.items() if action is not best})


def share_of(pack: Pack, lowest: int) -> Share:
    """Count the unseen cards of this value or more."""
    cards = sum(pack.counts[lowest - 1 :])
    return Share(cards // len(SUITS), None) if pack.endless else Share(cards, pack.size)


def _advise_seat(view: View) -> Advice:
    hand, odds = hand_in_play(view), seat_odds(view)
    best, charted = best_of(odds.values), chart_play(view, hand)
    on_chart = odds.values[best] - odds.values[charted] <= TIE
    return Advice(
        values=odds.values,
        stake=hand.stake,
        best=best,
        bust_chance=odds.busts if Action.HIT in view.legal else None,
        situation=situation_of(view),
        reason=_reason(view, odds, best),
        runner_up=runner_up(odds.values),
        pot=view.rules.pot,
        total=hand.total,
        win_chance=odds.wins,
        off_chart=None if on_chart else (charted, _departure(view, best, charted)),
    )


def _reason(view: View, odds: SeatOdds, best: Action) -> Reason:
    if odds.values[best] - odds.values[runner_up(odds.values)] <= TIE:
        return Reason.EQUAL
    if best is Action.HIT:
        return _why_hit(view, odds)
    if best is Action.STAND:
        return _why_stand(view, odds)
    reasons = {Action.DOUBLE: Reason.DOUBLE, Action.SPLIT: Reason.SPLIT, Action.SURRENDER: Reason.SURRENDER}
    return reasons[best]


def _why_hit(view: View, odds: SeatOdds) -> Reason:
    hand = hand_in_play(view)
    if view.rules.charlie and one_card_to_go(view.rules, hand):
        return Reason.HIT_FOR_CHARLIE
    if hand.soft:
        return Reason.HIT_SOFT
    return Reason.HIT_AT_RISK if odds.busts else Reason.HIT_SAFELY


def _why_stand(view: View, odds: SeatOdds) -> Reason:
    if Action.HIT not in view.legal:
        return Reason.STAND_OVER_SPLIT
    if not odds.busts:
        return Reason.STAND_OVER_SAFE_HIT
    if hand_in_play(view).total < 17 and odds.wins > 1 / 3:
        return Reason.STAND_FOR_DEALER_BUST
    return Reason.STAND_BEHIND if odds.values[Action.STAND] < 0 else Reason.STAND_AHEAD


def _departure(view: View, best: Action, charted: Action) -> Departure:
    """Find the first of these that is enough to turn the choice: the hand, the dealer, the cards left."""
    if _wins_off_a_full_shoe(view, best, charted, free_dealer=False):
        return Departure.TOO_FEW_STAKES if charted is Action.SPLIT else Departure.EXACT_HAND
    if view.human_dealer and _wins_off_a_full_shoe(view, best, charted, free_dealer=True):
        return Departure.FREE_DEALER
    return Departure.CARDS_LEFT


def _wins_off_a_full_shoe(view: View, action: Action, rival: Action, *, free_dealer: bool) -> bool:
    cards, up = hand_in_play(view).cards, VALUE[view.dealer.cards[0]]
    pack = Pack.full(view.rules.decks).without(up, *(VALUE[card] for card in cards))
    opponent = Opponent(view.rules, up, free_dealer)
    values = hand_odds(view, opponent, pack).values
    return values[action] > values[rival]


def _advise_insurance(view: View) -> Advice:
    pack = Pack.of(view.unseen)
    values = insurance_values(pack)
    return Advice(
        values=values,
        stake=seat_in_play(view).bet,
        best=best_of(values),
        bust_chance=None,
        situation=situation_of(view),
        reason=Reason.INSURANCE,
        runner_up=runner_up(values),
        pot=view.rules.pot,
        tens=share_of(pack, TEN),
    )


def _advise_dealer(view: View) -> Advice:
    odds = dealer_odds(view)
    return Advice(
        values=odds.values,
        stake=odds.stake,
        best=best_of(odds.values),
        bust_chance=odds.busts,
        situation=situation_of(view),
        reason=Reason.DEALING,
        runner_up=runner_up(odds.values),
        pot=view.rules.pot,
    )
