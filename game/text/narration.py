"""The narrator: one short sentence for each thing that happens, for the log, the terminal and the history."""

from collections.abc import Sequence

from game.engine import events
from game.engine.cards import HIDDEN, Card, score
from game.engine.enums import DEALER, Action, Result
from game.engine.events import Event
from game.engine.money import dollars
from game.engine.names import shown_name
from game.engine.settlement import is_outscored
from game.engine.view import View
from game.i18n import tr, tr_plural, translatable
from game.modes.hustle.hustle import HUSTLE
from game.modes.hustle.news import HustleNews
from game.modes.match import BetsRise
from game.modes.night.news import NightNews
from game.modes.night.night import NIGHT
from game.modes.shift import ShiftEnded
from game.progress.achievements import Earned
from game.session.updates import Beat, CutCardOut, Notice, Remark, Replaced, Started, Update
from game.text import hustle
from game.text.achievements import achievement_title
from game.text.count import cut_card_line
from game.text.matches import rise_news
from game.text.names import card_name, name_of, name_of_hand
from game.text.night_news import tell_news
from game.text.prompts import pot_result
from game.text.remarks import remark
from game.text.rules import table_name
from game.text.terms import short_total
from game.text.wording import capitalise

_ACTIONS = {
    Action.HIT: translatable("{name} hits on {total}"),
    Action.STAND: translatable("{name} stands on {total}"),
    Action.DOUBLE: translatable("{name} doubles to {amount}"),
    Action.SPLIT: translatable("{name} splits"),
    Action.SURRENDER: translatable("{name} surrenders"),
    Action.INSURE: translatable("{name} insures for {amount}"),
    Action.DECLINE: translatable("{name} declines insurance"),
    Action.REVEAL: translatable("{name} leaves the hole card as it is"),
}
_EARLY_RESULTS = {
    Result.BUST: translatable("{name} busts"),
    Result.SURRENDER: _ACTIONS[Action.SURRENDER],
    Result.LOSE: translatable("{name} surrendered, but the dealer’s blackjack takes the whole stake"),
    Result.BLACKJACK: translatable("{name} has blackjack"),
    Result.WIN: translatable("{name} has a {cards}-card Charlie"),
}


# Sentences from plain values, which serve a stored round as well as a live one


def bet_placed(name: str, amount: int) -> str:
    return tr("{name} bets {amount}", name=name, amount=dollars(amount))


def hand_dealt(name: str, cards: Sequence[Card]) -> str:
    """Tell a seat's first two cards at once."""
    return tr("{name} is dealt {total}", name=name, total=_total(cards))


def card_dealt(name: str, cards: Sequence[Card]) -> str:
    """Tell the arrival of the last of a hand's cards."""
    if cards[-1] == HIDDEN:
        return tr("{name} takes a card face down", name=name)
    card = card_name(cards[-1])
    if len(cards) == 1:
        return tr("{name} gets {card}", name=name, card=card)
    if len(cards) == 2:
        return tr("{name} gets {card}: {total}", name=name, card=card, total=_total(cards))
    return tr("{name} draws {card}: {total}", name=name, card=card, total=_total(cards))


def hole_revealed(cards: Sequence[Card]) -> str:
    return tr("Dealer turns over {card}: {total}", card=card_name(cards[-1]), total=_total(cards))


def acted(name: str, action: Action, cards: Sequence[Card], amount: int) -> str:
    """Tell a decision. `amount` is the stake after a double, or the price of insurance."""
    return tr(_ACTIONS[action], name=name, total=_total(cards), amount=dollars(amount))


def swapped(name: str, given_up: Card, card: Card, cards: Sequence[Card]) -> str:
    """Tell a swap in a seat's hand, which now holds `cards`."""
    old, new = card_name(given_up), card_name(card)
    return tr("{name} swaps {old} for {new}: {total}", name=name, old=old, new=new, total=_total(cards))


def up_card_swapped(given_up: Card, card: Card) -> str:
    return tr(
        "The dealer’s up card, {old}, is swapped for {new}", old=card_name(given_up), new=card_name(card)
    )


def hand_decided(name: str, result: Result, cards: Sequence[Card]) -> str:
    """Tell a result that comes before the dealer draws. The only such loss is that of a late surrender."""
    return tr(_EARLY_RESULTS[result], name=name, cards=len(cards))


def insurance_settled(name: str, net: int) -> str:
    if net > 0:
        return tr("{name} wins {amount} on insurance", name=name, amount=dollars(net))
    if net < 0:
        return tr("{name} loses {amount} on insurance", name=name, amount=dollars(-net))
    return tr("{name} gets the insurance back", name=name)


def hand_settled(name: str, result: Result, net: int, carried: int = 0) -> str:
    if is_outscored(result, net):
        return tr("{name} is outscored, and keeps the stake", name=name)
    if net > 0:
        return tr("{name} wins {amount}", name=name, amount=dollars(net))
    if net < 0:
        return tr("{name} loses {amount}", name=name, amount=dollars(-net))
    if carried:
        return tr("{name} pushes: {amount} carries", name=name, amount=dollars(carried))
    return tr("{name} pushes", name=name)


def _total(cards: Sequence[Card]) -> str:
    return short_total(*score(cards))


# The game in play


def narrate(update: Update) -> str | None:
    """Tell an update, or return None if it needs no line. A `Verdict` is left to the coach."""
    match update:
        case Beat(event, view) if view.hides_totals:
            return _narrate_without_totals(event, view)
        case Beat():
            return _narrate_event(update.event, update.view)
        case NightNews():
            return tell_news(update)
        case HustleNews():
            return hustle.tell_news(update)
        case Started() if update.table == HUSTLE:
            return tr("The Hustle is resumed") if update.resumed else tr("The Hustle begins")
        case Started() if update.table == NIGHT:
            return tr("The Long Night is resumed") if update.resumed else tr("The Long Night begins")
        case Started(resumed=True):
            return tr("Game resumed at the {table} table", table=table_name(update.table, update.custom_name))
        case Started():
            return tr("New game at the {table} table", table=table_name(update.table, update.custom_name))
        case Replaced(why="undo"):
            return tr("The last step is taken back")
        case Remark():
            return tr("“{remark}”", remark=remark(update.rationale))
        case CutCardOut():
            return cut_card_line()
        case Notice():
            return capitalise(update.text)
        case Earned():
            title = achievement_title(update.achievement)
            return tr("{name} earns {achievement}", name=shown_name(update.name), achievement=title)
        case BetsRise():
            return rise_news(update)
        case ShiftEnded():
            return tr("The shift is over")
    return None


def _narrate_without_totals(event: Event, view: View) -> str | None:
    match event:
        case events.CardDealt(seat, hand, card):
            return card_dealt(name_of_hand(view, seat, hand), [card])
        case events.HoleRevealed(card):
            return tr("Dealer turns over {card}", card=card_name(card))
        case events.Acted(seat, hand, Action.STAND):
            return tr("{name} stands", name=name_of_hand(view, seat, hand))
        case events.DealerFinished() if view.dealer.total <= 21 and not view.dealer.has_blackjack:
            return _dealer_finished(view) and tr("Dealer stands")
    return _narrate_event(event, view)


def _narrate_event(event: Event, view: View) -> str | None:
    match event:
        case events.Shuffled() if view.rules.decks:
            return tr("The discards are shuffled back in") if view.in_round else tr("The shoe is reshuffled")
        case events.RoundStarted():
            return _round_started(view)
        case events.CardDealt(seat, hand):
            return card_dealt(name_of_hand(view, seat, hand), view.hand_of(seat, hand).cards)
        case events.Acted():
            return _decision_made(event, view)
        case events.Swapped(seat, _, _, card, given_up) if seat is DEALER:
            return up_card_swapped(given_up, card)
        case events.Swapped(seat, hand, _, card, given_up):
            return swapped(name_of_hand(view, seat, hand), given_up, card, view.hand_of(seat, hand).cards)
        case events.HoleSwapped(card, given_up):
            return hustle.hole_swapped(given_up, card)
        case events.Peeked(blackjack):
            return tr("Dealer peeks: blackjack") if blackjack else tr("Dealer peeks: no blackjack")
        case events.InsuranceSettled(seat, net):
            return insurance_settled(name_of(view, seat), net)
        case events.HandDecided(seat, hand, result):
            return hand_decided(name_of_hand(view, seat, hand), result, view.hand_of(seat, hand).cards)
        case events.HoleRevealed():
            return hole_revealed(view.dealer.cards)
        case events.DealerFinished():
            return _dealer_finished(view)
        case events.HandSettled(seat, hand, result, net):
            carried = 0 if view.cashed_out else view.seats[seat].carried
            return hand_settled(name_of_hand(view, seat, hand), result, net, carried)
        case events.RoundSettled() if view.rules.best_takes_pot:
            return pot_result(view)
        case events.Rebought(seat, amount):
            return tr("{name} rebuys for {amount}", name=name_of(view, seat), amount=dollars(amount))
        case events.GameOver():
            return _game_over(view)
    return None


def _round_started(view: View) -> str:
    playing = [seat for seat in view.seats if seat.hands]
    amount = dollars(sum(seat.bet for seat in playing))
    if len(playing) == 1:
        name = playing[0].shown_name
        return tr("Round {round}: {name} bets {amount}", round=view.round, name=name, amount=amount)
    return tr("Round {round}: {amount} on the table", round=view.round, amount=amount)


def _decision_made(event: events.Acted, view: View) -> str | None:
    # These are told by what follows: a card, a result or the dealer's finish.
    if event.seat is DEALER or event.action in (Action.HIT, Action.SURRENDER):
        return None
    seat = view.seats[event.seat]
    hand = seat.hands[event.hand]
    name = seat.shown_name if event.action is Action.SPLIT else name_of_hand(view, event.seat, event.hand)
    amount = seat.insurance if event.action is Action.INSURE else hand.stake
    return acted(name, event.action, hand.cards, amount)


def _dealer_finished(view: View) -> str | None:
    dealer = view.dealer
    if view.dealer_pushes:
        return tr("Dealer ends on 22, which pushes")
    if view.dealer_busts:
        return tr("Dealer busts")
    if dealer.has_blackjack:
        return tr("Dealer has blackjack")
    if all(hand.result for seat in view.seats for hand in seat.hands):
        return None
    if len(dealer.cards) == view.rules.max_cards:
        return tr_plural(
            "Dealer stops at {count} card on {total}",
            "Dealer stops at {count} cards on {total}",
            len(dealer.cards),
            total=dealer.total,
        )
    return tr("Dealer stands on {total}", total=dealer.total)


def _game_over(view: View) -> str:
    if view.ended:
        return tr("Game over")
    if view.cashed_out:
        return tr("Game over: cashed out")
    if not view.human_dealer:
        return tr("Game over: out of chips")
    return tr("Game over: the bank is gone") if view.dealer.bank <= 0 else tr("Game over: nobody can bet")
