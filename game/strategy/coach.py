"""The coach: the exact value of each choice, and the facts that explain it."""

from msgspec import structs

from game.engine.cards import SUITS, VALUE
from game.engine.enums import Action, EarlySurrender, HoleCard, Phase, Result, Ties
from game.engine.settlement import standing_result
from game.engine.view import View
from game.strategy.advice import TIE, Advice, Departure, Holds, Prospects, Share, Situation, Twist
from game.strategy.chart import chart_play
from game.strategy.model import TEN, Pack, prize
from game.strategy.odds import Values, best_of, insurance_values
from game.strategy.position import (
    SeatOdds,
    dealer_odds,
    dealer_shows,
    hand_in_play,
    hand_odds,
    holding_of,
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
    return Situation.of_total(holding_of(hand.cards), shown)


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
        charted=charted,
        bust_chance=odds.busts if Action.HIT in view.legal else None,
        situation=situation_of(view),
        pot=view.rules.pot,
        prospects=_prospects(view, odds),
        departure=None if on_chart else _departure(view, best, charted),
        twist=None if view.dealer.swapped else _twist(view, charted),
    )


def _prospects(view: View, odds: SeatOdds) -> Prospects:
    hand = hand_in_play(view)
    # Standing is worth the prize for each win, less a stake for each loss. The rest are pushes.
    loses = odds.wins * prize(view.rules, hand.total) - odds.values[Action.STAND]
    return Prospects(
        total=hand.total,
        soft=hand.soft,
        wins=odds.wins,
        pushes=1 - odds.wins - loses,
        sure_result=_sure_result(view),
        to_charlie=view.rules.max_cards - len(hand.cards) if view.rules.charlie else None,
        late_blackjack=opponent_of(view).late_blackjack(unseen_pack(view)),
    )


def _twist(view: View, charted: Action) -> tuple[Twist, Action] | None:
    """Find a rule without which the chart would say otherwise, so that nobody takes its play for the norm."""
    rules = view.rules
    undoings: dict[Twist, dict[str, object]] = {
        Twist.EARLY_SURRENDER: {"early_surrender": EarlySurrender.NO},
        Twist.NO_PEEK: {"hole_card": HoleCard.PEEK} if rules.hole_card is HoleCard.NONE else {},
        Twist.CHARLIE: {"charlie": False},
        Twist.PUSH_22: {"push_22": False},
        Twist.TIES: {"ties": Ties.PUSH},
        Twist.BONUS_21: {"twenty_one_pays": "1:1"},
        Twist.DOUBLE_AFTER_SPLIT: {"double_after_split": False} if charted is Action.SPLIT else {},
    }
    for twist, undoing in undoings.items():
        usual = chart_play(structs.replace(view, rules=structs.replace(rules, **undoing)), hand_in_play(view))
        if usual is not charted:
            return twist, usual
    return None


def _sure_result(view: View) -> Result | None:
    """Return the result of standing, if the dealer's cards are open and there will be no more of them."""
    dealer = opponent_of(view)
    if dealer.free or dealer.draws(dealer.shown, target=0):
        return None
    return standing_result(view.rules, hand_in_play(view).total, dealer.shown.total)


def _departure(view: View, best: Action, charted: Action) -> Departure:
    """Find the first of these that is enough to turn the choice: the hand, the dealer, the cards left."""
    if view.dealer.swapped and not _wins_against_a_dealt_up_card(view, best, charted):
        return Departure.SWAPPED_UP_CARD
    if _wins_off_a_full_shoe(view, best, charted, free_dealer=False):
        return Departure.TOO_FEW_STAKES if charted is Action.SPLIT else Departure.EXACT_HAND
    if view.human_dealer and _wins_off_a_full_shoe(view, best, charted, free_dealer=True):
        return Departure.FREE_DEALER
    return Departure.CARDS_LEFT


def _wins_against_a_dealt_up_card(view: View, action: Action, rival: Action) -> bool:
    dealer = opponent_of(view)
    if dealer.shown.cards == 1:  # An open hand plays alike however it came about.
        dealer = dealer._replace(swapped=False, ruled_out=None)
    values = hand_odds(view, dealer, unseen_pack(view)).values
    return values[action] > values[rival]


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
        charted=Action.DECLINE,
        bust_chance=None,
        situation=situation_of(view),
        pot=view.rules.pot,
        tens=share_of(pack, TEN),
    )


def _advise_dealer(view: View) -> Advice:
    odds = dealer_odds(view)
    return Advice(
        values=odds.values,
        stake=odds.stake,
        best=best_of(odds.values),
        charted=None,
        bust_chance=odds.busts,
        situation=situation_of(view),
        pot=view.rules.pot,
    )
