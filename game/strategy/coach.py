"""The coach: the exact value of each choice, and the reason for the best in one plain sentence."""

from game.engine.cards import VALUE
from game.engine.enums import Action, Phase
from game.engine.money import dollars
from game.engine.view import View
from game.strategy.advice import TIE, Advice
from game.strategy.chart import chart_play, one_card_to_go
from game.strategy.model import TEN, Opponent, Pack
from game.strategy.odds import best_of, insurance_values
from game.strategy.phrases import DOING, POT_CAVEAT, cents, percent, total_name, value_name
from game.strategy.position import (
    DealerOdds,
    SeatOdds,
    dealer_odds,
    hand_in_play,
    hand_odds,
    seat_in_play,
    seat_odds,
)


def advise(view: View) -> Advice | None:
    """For whoever must decide; None if there is nothing to choose between."""
    if len(view.legal) < 2:
        return None
    if view.turn is None:
        return _advise_dealer(view)
    if view.phase is Phase.INSURANCE:
        return _advise_insurance(view)
    return _advise_seat(view)


# A seat's hand


def _advise_seat(view: View) -> Advice:
    hand, odds = hand_in_play(view), seat_odds(view)
    best = best_of(odds.values)
    if Action.SPLIT in view.legal:
        held = f"pair of {value_name(VALUE[hand.cards[0]])}s"
    else:
        held = total_name(hand.total, hand.soft)
    return Advice(
        values=odds.values,
        stake=hand.stake,
        best=best,
        bust_chance=odds.busts if Action.HIT in view.legal else None,
        sentence=_seat_sentence(view, odds, best),
        note=_seat_note(view, odds, best),
        situation=f"{held.capitalize()} against {value_name(VALUE[view.dealer.cards[0]])}",
    )


def _seat_sentence(view: View, odds: SeatOdds, best: Action) -> str:
    value = odds.values[best]
    others = {action: other for action, other in odds.values.items() if action is not best}
    next_best = best_of(others)
    rival, gain = DOING[next_best], cents(value - others[next_best])
    if value - others[next_best] <= TIE:
        return f"{best.capitalize()}: with the cards that are left, {rival} does no better and no worse."
    match best:
        case Action.HIT:
            return _why_hit(view, odds)
        case Action.STAND:
            return _why_stand(view, odds)
        case Action.SURRENDER:
            return f"Surrender: you lose half the bet, but playing on averages {gain} per $1 worse."
        case Action.DOUBLE:
            return f"Double: twice the bet on one more card does {gain} per $1 better than {rival}."
        case _:
            return f"Split: two new hands do {gain} per $1 better than {rival} on this one."


def _why_hit(view: View, odds: SeatOdds) -> str:
    hand, wins = hand_in_play(view), percent(odds.wins)
    if view.rules.charlie and one_card_to_go(view.rules, hand):
        safe = percent(1 - odds.busts)
        return f"Hit: one more card without a bust wins outright, and that chance is {safe}."
    if hand.soft:
        return f"Hit: your ace can count as 1, so you cannot bust; standing wins {wins} of the time."
    if not odds.busts:
        return f"Hit: no card can bust you, and standing on {hand.total} wins {wins} of the time."
    return f"Hit: the risk of a bust is {percent(odds.busts)}, but standing wins only {wins} of the time."


def _why_stand(view: View, odds: SeatOdds) -> str:
    hand, wins, busts = hand_in_play(view), percent(odds.wins), percent(odds.busts)
    if Action.HIT not in view.legal:
        return f"Stand: it wins {wins} of the time, and the cards left are poor for another split."
    if not odds.busts:
        return f"Stand: {hand.total} wins {wins} of the time, and another card does more harm than good."
    if hand.total < 17 and odds.wins > 1 / 3:
        return f"Stand: waiting for the dealer wins {wins} of the time; a hit has a bust risk of {busts}."
    if odds.values[Action.STAND] < 0:
        return f"Stand: {hand.total} wins only {wins} of the time, but a hit has a bust risk of {busts}."
    return f"Stand: {hand.total} wins {wins} of the time, and a hit has a bust risk of {busts}."


def _seat_note(view: View, odds: SeatOdds, best: Action) -> str:
    charted = chart_play(view, hand_in_play(view))
    if odds.values[best] - odds.values[charted] <= TIE:
        return POT_CAVEAT if view.rules.pot else ""
    chart = "Pot aside, the chart" if view.rules.pot else "The chart"
    return f"{chart} says {charted}, but {_why_not_the_chart(view, best, charted)}."


def _why_not_the_chart(view: View, best: Action, charted: Action) -> str:
    """The first of these that is enough to turn the choice: the very hand, the dealer, the cards left."""
    if _wins_off_a_full_shoe(view, best, charted, free_dealer=False):
        short = charted is Action.SPLIT
        return "chips or hands would run short" if short else "it sees only your total"
    if view.human_dealer and _wins_off_a_full_shoe(view, best, charted, free_dealer=True):
        return "this dealer may draw past 17"
    return "the cards left overturn it"


def _wins_off_a_full_shoe(view: View, action: Action, rival: Action, *, free_dealer: bool) -> bool:
    cards, up = hand_in_play(view).cards, VALUE[view.dealer.cards[0]]
    pack = Pack.full(view.rules.decks).without(up, *(VALUE[card] for card in cards))
    opponent = Opponent(view.rules, up, free_dealer)
    values = hand_odds(view, opponent, pack).values
    return values[action] > values[rival]


# Insurance


def _advise_insurance(view: View) -> Advice:
    pack = Pack.of(view.unseen)
    values = insurance_values(pack)
    best = best_of(values)
    if pack.endless:
        tens = "4 cards in 13 are tens"
    else:
        tens = f"tens are {pack.counts[TEN - 1]} of the {pack.size} unseen cards"
    if best is Action.INSURE:
        sentence = f"Insure: {tens}, over the 1 in 3 that makes it pay."
    else:
        sentence = f"Decline: {tens}, and it takes over 1 in 3 to pay."
    return Advice(
        values=values,
        stake=seat_in_play(view).bet,
        best=best,
        bust_chance=None,
        sentence=sentence,
        note="The chart never insures, but the cards left overturn it." if best is Action.INSURE else "",
        situation="Insurance",
    )


# The dealer's free choice


def _advise_dealer(view: View) -> Advice:
    odds = dealer_odds(view)
    best = best_of(odds.values)
    return Advice(
        values=odds.values,
        stake=odds.stake,
        best=best,
        bust_chance=odds.busts,
        sentence=_dealer_sentence(view, odds, best),
        note="Any winner costs you one stake; with none, you take the pot." if view.rules.pot else "",
        situation=f"Dealing on {total_name(view.dealer.total, view.dealer.soft)}",
    )


def _dealer_sentence(view: View, odds: DealerOdds, best: Action) -> str:
    hit, stand = odds.values[Action.HIT], odds.values[Action.STAND]
    if abs(hit - stand) <= TIE:
        return "Stand: another card would leave the bank no better and no worse off."
    result = round(stand * odds.stake)
    now = f"{'wins' if result > 0 else 'loses'} {dollars(abs(result))}" if result else "breaks even"
    gap = dollars(max(1, round(abs(hit - stand) * odds.stake)))
    risk = f"a bust risk of {percent(odds.busts)}" if odds.busts else "no bust risk"
    if best is Action.HIT:
        return f"Hit: standing {now}. Drawing is {gap} better on average, with {risk}."
    return f"Stand: it {now} now. Drawing is {gap} worse on average, with {risk}."
