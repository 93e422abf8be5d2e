"""The coach: the exact value of each choice, and the reason for the best."""

from game.engine.cards import SUITS, VALUE
from game.engine.enums import Action, Phase, Result
from game.engine.settlement import standing_result
from game.engine.view import View
from game.strategy.advice import TIE, Advice, Departure, Holds, Reason, Share, Situation
from game.strategy.chart import chart_play, one_card_to_go
from game.strategy.model import TEN, Pack
from game.strategy.odds import Values, best_of, insurance_values
from game.strategy.position import (
    SeatOdds,
    dealer_odds,
    dealer_shows,
    hand_in_play,
    hand_odds,
    opponent_of,
    seat_in_play,
    seat_odds,
    unseen_pack,
)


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
    hand, shown = hand_in_play(view), opponent_of(view).shown
    if Action.SPLIT in view.legal:
        return Situation.against(Holds.PAIR, VALUE[hand.cards[0]], shown)
    return Situation.against(Holds.SOFT if hand.soft else Holds.HARD, hand.total, shown)


def runner_up(values: Values) -> Action:
    """Find the best of the actions other than the best."""
    best = best_of(values)
    return best_of({action: value for action, value in values.items() if action is not best})


def share_of(pack: Pack, lowest: int) -> Share:
    """Count the unseen cards of this value or more."""
    cards = sum(pack.counts[lowest - 1 :])
    suits = len(SUITS) if pack.endless else 1
    return Share(cards // suits, pack.size // suits, pack.endless)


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
        late_blackjack=opponent_of(view).late_blackjack(unseen_pack(view)),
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
    if _known_result(view) is Result.LOSE:
        return Reason.HIT_WHEN_BEATEN
    if hand.soft:
        return Reason.HIT_SOFT
    return Reason.HIT_AT_RISK if odds.busts else Reason.HIT_SAFELY


def _why_stand(view: View, odds: SeatOdds) -> Reason:
    if Action.HIT not in view.legal:
        return Reason.STAND_OVER_SPLIT
    known = _known_result(view)
    if known is Result.WIN:
        return Reason.STAND_ON_A_WIN
    if known is Result.PUSH:
        return Reason.STAND_ON_A_PUSH
    if not odds.busts:
        return Reason.STAND_OVER_SAFE_HIT
    if hand_in_play(view).total < 17 and odds.wins > 1 / 3:
        return Reason.STAND_FOR_DEALER_BUST
    return Reason.STAND_BEHIND if odds.values[Action.STAND] < 0 else Reason.STAND_AHEAD


def _known_result(view: View) -> Result | None:
    """Return the result of standing, if the dealer's cards are open and there will be no more of them."""
    dealer = opponent_of(view)
    if dealer.free or dealer.draws(dealer.shown, target=0):
        return None
    return standing_result(view.rules, hand_in_play(view).total, dealer.shown.total)


def _departure(view: View, best: Action, charted: Action) -> Departure:
    """Find the first of these that is enough to turn the choice: the hand, the dealer, the cards left."""
    if _wins_off_a_full_shoe(view, best, charted, free_dealer=False):
        return Departure.TOO_FEW_STAKES if charted is Action.SPLIT else Departure.EXACT_HAND
    if view.human_dealer and _wins_off_a_full_shoe(view, best, charted, free_dealer=True):
        return Departure.FREE_DEALER
    return Departure.CARDS_LEFT


def _wins_off_a_full_shoe(view: View, action: Action, rival: Action, *, free_dealer: bool) -> bool:
    held = [VALUE[card] for card in hand_in_play(view).cards]
    pack = Pack.full(view.rules).without(*dealer_shows(view), *held)
    values = hand_odds(view, opponent_of(view)._replace(free=free_dealer), pack).values
    return values[action] > values[rival]


def _advise_insurance(view: View) -> Advice:
    pack = unseen_pack(view)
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
