"""Each step of a game in one short line, for the terminal and the window's log."""

from game.engine import events
from game.engine.cards import HIDDEN, describe_total
from game.engine.enums import DEALER, Action, Result
from game.engine.events import Event
from game.engine.money import dollars
from game.engine.view import View
from game.host.updates import Beat, Earned, Notice, Remark, Replaced, ShiftEnded, Update
from game.text.wording import capitalise, describe_card, name_of, name_of_hand


def narrate(update: Update) -> str | None:
    """None where there is nothing to tell. A `Verdict` is the coach's to tell, who may be switched off."""
    match update:
        case Beat():
            return _tell_event(update.event, update.view)
        case Replaced(why="new"):
            return f"New game at the {update.view.rules.name} table"
        case Replaced(why="load"):
            return f"Game resumed at the {update.view.rules.name} table"
        case Replaced(why="undo"):
            return "The last step is taken back"
        case Remark():
            return f"“{update.text}”"
        case Notice():
            return capitalise(update.text)
        case Earned():
            return f"{update.name} earns {update.achievement.title}"
        case ShiftEnded():
            return "The shift is over"
    return None


def _tell_event(event: Event, view: View) -> str | None:
    match event:
        case events.Shuffled():
            return "The discards are shuffled back in" if view.in_round else "The shoe is reshuffled"
        case events.RoundStarted():
            return _tell_round(view)
        case events.CardDealt():
            return _tell_card(event, view)
        case events.Acted() if event.seat != DEALER:
            return _tell_action(event, view)
        case events.Peeked():
            return f"Dealer peeks: {'blackjack' if event.blackjack else 'no blackjack'}"
        case events.InsuranceSettled():
            return _tell_insurance(event, view)
        case events.HandDecided():
            return _tell_early_result(event, view)
        case events.HoleRevealed():
            total = describe_total(view.dealer.total, view.dealer.soft)
            return f"Dealer turns over {describe_card(event.card)}: {total}"
        case events.DealerFinished():
            return _tell_dealers_finish(view)
        case events.HandSettled():
            return _tell_result(event, view)
        case events.GameOver():
            return _tell_ending(view)
    return None


def _tell_round(view: View) -> str:
    playing = [seat for seat in view.seats if seat.hands]
    if len(playing) == 1:
        return f"Round {view.round}: {playing[0].name} bets {dollars(playing[0].bet)}"
    return f"Round {view.round}: {dollars(sum(seat.bet for seat in playing))} on the table"


def _tell_card(event: events.CardDealt, view: View) -> str:
    name = name_of_hand(view, event.seat, event.hand)
    if event.card == HIDDEN:
        return f"{name} takes a card face down"
    hand = view.hand_of(event.seat, event.hand)
    if len(hand.cards) == 1:
        return f"{name} gets {describe_card(event.card)}"
    verb = "gets" if len(hand.cards) == 2 else "draws"
    return f"{name} {verb} {describe_card(event.card)}: {describe_total(hand.total, hand.soft)}"


def _tell_action(event: events.Acted, view: View) -> str | None:
    seat = view.seats[event.seat]
    hand, name = seat.hands[event.hand], name_of_hand(view, event.seat, event.hand)
    # A hit is told by its card, and a surrender by its result.
    match event.action:
        case Action.STAND:
            return f"{name} stands on {describe_total(hand.total, hand.soft)}"
        case Action.DOUBLE:
            return f"{name} doubles to {dollars(hand.stake)}"
        case Action.SPLIT:
            return f"{seat.name} splits"
        case Action.INSURE:
            return f"{name} insures for {dollars(seat.insurance)}"
        case Action.DECLINE:
            return f"{name} declines insurance"
    return None


def _tell_insurance(event: events.InsuranceSettled, view: View) -> str:
    name = name_of(view, event.seat)
    if not event.net:
        return f"{name} gets the insurance back"
    return f"{name} {'wins' if event.net > 0 else 'loses'} {dollars(abs(event.net))} on insurance"


def _tell_early_result(event: events.HandDecided, view: View) -> str:
    name = name_of_hand(view, event.seat, event.hand)
    told = {
        Result.BUST: "busts",
        Result.SURRENDER: "surrenders",
        Result.BLACKJACK: "has blackjack",
        Result.WIN: f"has a {view.rules.max_cards}-card Charlie",
    }
    return f"{name} {told[event.result]}"


def _tell_dealers_finish(view: View) -> str | None:
    dealer = view.dealer
    if dealer.total > 21:
        return "Dealer busts"
    if dealer.has_blackjack:
        return "Dealer has blackjack"
    if all(hand.result for seat in view.seats for hand in seat.hands):
        return None
    if len(dealer.cards) == view.rules.max_cards:
        return f"Dealer stops at {len(dealer.cards)} cards on {dealer.total}"
    return f"Dealer stands on {dealer.total}"


def _tell_result(event: events.HandSettled, view: View) -> str:
    name = name_of_hand(view, event.seat, event.hand)
    if event.net:
        return f"{name} {'wins' if event.net > 0 else 'loses'} {dollars(abs(event.net))}"
    carried = view.seats[event.seat].carried
    if carried and not view.cashed_out:
        return f"{name} pushes: {dollars(carried)} carries"
    return f"{name} pushes"


def _tell_ending(view: View) -> str:
    if view.cashed_out:
        return "Game over: cashed out"
    if not view.human_dealer:
        return "Game over: out of chips"
    return "Game over: the bank is gone" if view.dealer.bank <= 0 else "Game over: nobody can bet"
