"""The line that says what is happening, or what to do now."""

from game.engine.enums import Action, Phase, Result
from game.engine.money import dollars
from game.engine.view import View


def while_waiting(view: View) -> str:
    if view.turn is not None:
        seat = view.seats[view.turn]
        return f"{seat.name} is " + ("thinking" if seat.bot and view.legal else "playing")
    if view.phase is Phase.OVER:
        return ending(view)
    if view.phase is not Phase.DEALER:
        return "Dealing" if view.in_round else "Getting ready"
    if view.settling:
        return "Settling the bets"
    return "Your hand" if view.human_dealer else "The dealer plays"


def at_rest(view: View, bettor: int | None) -> str:
    if view.phase is Phase.BETTING:
        return _betting(view, bettor)
    if view.phase is Phase.DEALER:
        hand = _total(view.dealer.total, view.dealer.soft)
        return f"You have {hand}: " + (
            "hit or stand, as you like" if Action.STAND in view.legal else "you must draw"
        )
    if view.turn is None:
        return _outcome(view)

    seat = view.seats[view.turn]
    if view.phase is Phase.INSURANCE:
        offer = (
            "take even money for your blackjack?"
            if view.offers_even_money
            else f"insure for {dollars(seat.insurance_price)}?"
        )
        return f"{seat.name}, the dealer shows an ace: {offer}"
    held = seat.hands[view.hand]
    which = f" on hand {view.hand + 1} of {len(seat.hands)}" if len(seat.hands) > 1 else ""
    up = "an ace" if view.dealer.soft else view.dealer.total
    return f"{seat.name}, you have {_total(held.total, held.soft)} against {up}{which}. What will you do?"


def _total(total: int, soft: bool) -> str:
    return f"{'soft' if soft else 'hard'} {total}"


def _betting(view: View, bettor: int | None) -> str:
    if bettor is None:
        return "The seats are ready. Deal when you are."
    lowest, highest = map(dollars, view.seats[bettor].limits)
    ask = "Set everyone’s stake" if view.rules.pot else f"{view.seats[bettor].name}, place your bet"
    return f"{ask}, {lowest} to {highest}: add chips or type an amount"


def ending(view: View) -> str:
    if view.cashed_out:
        return "Cashed out"
    if view.human_dealer:
        return "The bank is broken" if view.dealer.bank <= 0 else "You have cleaned out the table"
    return "Out of chips"


def _outcome(view: View) -> str:
    if view.phase is Phase.OVER:
        return ending(view)
    if view.rules.pot and (pot := _pot(view)):
        return pot
    net, people = view.own_net, view.humans
    if view.human_dealer:
        return (
            f"The house {'wins' if net > 0 else 'pays'} {dollars(abs(net))}"
            if net
            else "The house breaks even"
        )
    if len(people) > 1:
        return "Round settled: all bets are paid and collected"
    seat = view.seats[people[0]]
    verdict = f"You {'win' if net > 0 else 'lose'} {dollars(abs(net))}" if net else "You break even"
    if seat.insurance_net:
        return f"{verdict}, counting {dollars(seat.insurance_net, signed=True)} of insurance"
    if len(seat.hands) != 1:
        return verdict
    if seat.carried:
        return f"A push: your {dollars(seat.carried)} stays on the felt"
    return f"{_reason(view, people[0])}. {verdict}"


def _pot(view: View) -> str | None:
    winners = [seat for seat in view.seats if seat.net > 0]
    if not winners:
        return (
            f"No winner, so the dealer takes the pot of {dollars(view.house_net)}" if view.house_net else None
        )
    pot = dollars(sum(seat.net for seat in winners))
    if len(winners) == 1:
        return f"{winners[0].name} takes the whole pot of {pot}"
    return f"{len(winners)} winners share the pot of {pot}: the losers’ stakes and one of the dealer’s"


def _reason(view: View, index: int) -> str:
    hand, dealer = view.seats[index].hands[0], view.dealer
    if hand.result is Result.BLACKJACK:
        return "Blackjack"
    if hand.result is Result.BUST:
        return f"Bust with {hand.total}"
    if hand.result is Result.SURRENDER:
        return "Surrendered"
    if view.rules.charlie and len(hand.cards) == view.rules.max_cards:
        return f"A {len(hand.cards)}-card Charlie"
    if dealer.has_blackjack:
        return "The dealer has blackjack"
    return (
        f"The dealer busts with {dealer.total}"
        if dealer.total > 21
        else f"Your {hand.total} against the dealer’s {dealer.total}"
    )
