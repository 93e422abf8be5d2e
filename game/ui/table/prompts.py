"""The line that says what is happening, or what to do now."""

from game.engine.money import dollars
from game.engine.terms import Action, Phase, Result
from game.engine.view import View
from game.ui.table.director import own_net


def humans(view: View) -> list[int]:
    return [index for index, seat in enumerate(view.seats) if not seat.bot]


def is_even_money(view: View) -> bool:
    return (
        view.turn is not None
        and view.rules.blackjack_pays == "3:2"
        and view.seats[view.turn].hands[0].total == 21
    )


def while_waiting(view: View) -> str:
    if view.turn is not None:
        seat = view.seats[view.turn]
        return f"{seat.name} is " + ("thinking" if seat.bot and view.legal else "playing")
    if view.phase is Phase.DEALER:
        settling = any(hand.net is not None for seat in view.seats for hand in seat.hands)
        return "Settling the bets" if settling else "Your hand" if view.human_dealer else "The dealer plays"
    return "Dealing" if view.in_round else ending(view) if view.phase is Phase.OVER else "Getting ready"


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
            if is_even_money(view)
            else f"insure for {dollars(seat.bet // 2)}?"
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
    net, people = own_net(view), humans(view)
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
    if dealer.total == 21 and len(dealer.cards) == 2:
        return "The dealer has blackjack"
    return (
        f"The dealer busts with {dealer.total}"
        if dealer.total > 21
        else f"Your {hand.total} against the dealer’s {dealer.total}"
    )
