"""The line that says what is happening, or what to do now."""

from game.engine.enums import HoleCard, Phase, Result
from game.engine.money import dollars
from game.engine.view import SeatView, View
from game.i18n import tr, tr_plural
from game.modes.best_hand import seat_to_beat, seat_to_share_with
from game.text import dealing
from game.text.matches import short_of_rise
from game.text.names import name_of_hand
from game.text.terms import total_name
from game.text.wording import all_of, listing


def while_waiting(view: View) -> str:
    """Say what is going on while nobody at the screen can act."""
    if view.turn is not None:
        seat = view.seats[view.turn]
        if seat.bot and view.legal:
            return tr("{name} is thinking", name=seat.shown_name)
        return tr("{name} is playing", name=seat.shown_name)
    if view.phase is Phase.OVER:
        return ending(view)
    if view.human_dealer and view.dealer.cards and not view.in_round:
        return _outcome(view)
    if view.phase is not Phase.DEALER:
        return tr("Dealing") if view.in_round else tr("Getting ready")
    if view.settling:
        return tr("Settling the bets")
    if view.human_dealer:
        return dealing.playing_itself(view)
    return tr("The dealer plays")


def at_rest(view: View, bettor: int | None) -> str:
    """Ask for the next bet or play, or say how the round ended."""
    if view.phase is Phase.BETTING:
        return _betting(view, bettor)
    if view.phase is Phase.DEALER:
        return dealing.choice(view)
    if view.turn is None:
        return _outcome(view)
    seat = view.seats[view.turn]
    return _insurance(view, seat) if view.phase is Phase.INSURANCE else _decision(view, seat)


def ending(view: View) -> str:
    """Say why the game is over."""
    if view.ended:
        return tr("Game over")
    if view.cashed_out:
        return tr("Cashed out")
    if view.rebuyers:
        return tr("Everyone is out of chips")
    if view.human_dealer:
        return tr("The bank is broken") if view.dealer.bank <= 0 else tr("You have cleaned out the table")
    return tr("Out of chips")


def next_bet(seat: SeatView) -> str:
    """Give the limits to someone whose bet is ready to be dealt."""
    lowest, highest = map(dollars, seat.limits)
    if lowest == highest:
        return tr("The bet is {amount}. Deal when you are ready", amount=lowest)
    return tr("Bet {lowest} to {highest}, and deal when you are ready", lowest=lowest, highest=highest)


def stake_warning(view: View) -> str | None:
    """Say so if repeating the bets would stake someone's last chips, or less than was chosen."""
    all_in = [view.seats[seat] for seat in view.humans if view.is_all_in(seat, view.seats[seat].bet)]
    if len(all_in) > 1:
        return tr("{names} are all in", names=all_of([seat.shown_name for seat in all_in]))
    if all_in:
        return tr("{name} is all in for {amount}", name=all_in[0].shown_name, amount=dollars(all_in[0].bet))
    lowered = [seat.bet for seat in view.seats if seat.lowered and (view.rules.pot or not seat.bot)]
    return tr("The bet is lowered to {amount}", amount=dollars(lowered[0])) if lowered else None


def _betting(view: View, bettor: int | None) -> str:
    if bettor is None:
        return tr("The seats are ready. Deal when you are.")
    if short := short_of_rise(view, bettor):
        return short
    seat = view.seats[bettor]
    limits = tr("{lowest} to {highest}", lowest=dollars(seat.limits[0]), highest=dollars(seat.limits[1]))
    if view.rules.pot and view.rising_over and not seat.bot:
        return tr(
            "{name}, set everyone’s stake, {limits}: add chips or type an amount",
            name=seat.shown_name,
            limits=limits,
        )
    if view.rules.pot:
        return tr("Set everyone’s stake, {limits}: add chips or type an amount", limits=limits)
    return tr(
        "{name}, place your bet, {limits}: add chips or type an amount", name=seat.shown_name, limits=limits
    )


def _insurance(view: View, seat: SeatView) -> str:
    if view.offers_even_money:
        return tr(
            "{name}, the dealer shows an ace: take even money for your blackjack?", name=seat.shown_name
        )
    price = dollars(seat.insurance_price)
    return tr("{name}, the dealer shows an ace: insure for {price}?", name=seat.shown_name, price=price)


def _decision(view: View, seat: SeatView) -> str:
    hand = seat.hands[view.hand]
    if view.hides_totals and view.turn is not None:
        return tr("{name}, what will you do?", name=name_of_hand(view, view.turn, view.hand))
    if view.rules.hole_card is HoleCard.OPEN:
        up = total_name(view.dealer.total, view.dealer.soft)
    else:
        up = tr("an ace") if view.dealer.soft else str(view.dealer.total)
    total = total_name(hand.total, hand.soft)
    if rival := seat_to_beat(view):
        return tr(
            "{name}, you have {total} against {up}. {rival} leads for the pot with {best}",
            name=seat.shown_name,
            total=total,
            up=up,
            rival=rival.shown_name,
            best=_pot_hand(rival),
        )
    if rival := seat_to_share_with(view):
        return tr(
            "{name}, you have {total} against {up}, level with {rival} for the pot",
            name=seat.shown_name,
            total=total,
            up=up,
            rival=rival.shown_name,
        )
    if len(seat.hands) == 1:
        return tr(
            "{name}, you have {total} against {up}. What will you do?",
            name=seat.shown_name,
            total=total,
            up=up,
        )
    return tr(
        "{name}, you have {total} against {up} on hand {hand} of {hands}. What will you do?",
        name=seat.shown_name,
        total=total,
        up=up,
        hand=view.hand + 1,
        hands=len(seat.hands),
    )


def _outcome(view: View) -> str:
    if view.phase is Phase.OVER:
        return ending(view)
    if view.rules.pot and (pot := pot_result(view)):
        return pot
    if view.human_dealer:
        return tr("{reason}. {result}", reason=dealing.final_hand(view), result=_house_result(view.own_net))
    if view.hides_totals:
        is_dealt_in = any(view.seats[seat].hands for seat in view.humans)
        return _own_result(view.own_net) if is_dealt_in else tr("You sat this round out")
    if len(view.humans) > 1:
        return tr("Round settled: all bets are paid and collected")
    seat = view.seats[view.humans[0]]
    result = _own_result(view.own_net)
    if seat.insurance_net:
        insurance = dollars(seat.insurance_net, signed=True)
        return tr("{result}, counting {amount} of insurance", result=result, amount=insurance)
    if len(seat.hands) != 1:
        return result
    if seat.carried:
        return tr("A push: your {amount} stays on the felt", amount=dollars(seat.carried))
    return tr("{reason}. {result}", reason=_reason(view, seat), result=result)


def _house_result(net: int) -> str:
    if net > 0:
        return tr("The house wins {amount}", amount=dollars(net))
    return tr("The house pays {amount}", amount=dollars(-net)) if net else tr("The house breaks even")


def _own_result(net: int) -> str:
    if net > 0:
        return tr("You win {amount}", amount=dollars(net))
    return tr("You lose {amount}", amount=dollars(-net)) if net else tr("You break even")


def pot_result(view: View) -> str | None:
    """Say who took a settled pot, and why."""
    winners = [seat for seat in view.seats if seat.net > 0]
    if not winners:
        pot = dollars(view.house_net)
        return tr("No winner, so the dealer takes the pot of {pot}", pot=pot) if view.house_net else None
    pot = dollars(sum(seat.net for seat in winners))
    if view.rules.best_takes_pot:
        names, best = listing(seat.shown_name for seat in winners), _pot_hand(winners[0])
        if len(winners) == 1:
            return tr(
                "{name} takes the pot of {pot} with the best hand, {best}", name=names, pot=pot, best=best
            )
        return tr(
            "The best hands tie at {best}, and share the pot of {pot}: {names}",
            names=names,
            pot=pot,
            best=best,
        )
    if len(winners) == 1:
        return tr("{name} takes the whole pot of {pot}", name=winners[0].shown_name, pot=pot)
    return tr_plural(
        "{count} winner shares the pot of {pot}: the losers’ stakes and one of the dealer’s",
        "{count} winners share the pot of {pot}: the losers’ stakes and one of the dealer’s",
        len(winners),
        pot=pot,
    )


def _pot_hand(seat: SeatView) -> str:
    return tr("blackjack") if seat.has_blackjack else str(seat.hands[0].total)


def _reason(view: View, seat: SeatView) -> str:
    hand, dealer = seat.hands[0], view.dealer
    if hand.result is Result.BLACKJACK:
        return tr("Blackjack")
    if hand.result is Result.BUST:
        return tr("Bust with {total}", total=hand.total)
    if hand.result is Result.SURRENDER:
        return tr("Surrendered")
    if view.rules.charlie and len(hand.cards) == view.rules.max_cards:
        return tr("A {count}-card Charlie", count=len(hand.cards))
    if dealer.has_blackjack:
        return tr("The dealer has blackjack")
    if view.dealer_pushes:
        return tr("The dealer’s 22 pushes")
    if view.dealer_busts:
        return tr("The dealer busts with {total}", total=dealer.total)
    if hand.total == dealer.total and hand.result is Result.WIN:
        return tr("A tie at {total} goes to you", total=hand.total)
    if hand.total == dealer.total and hand.result is Result.LOSE:
        return tr("A tie at {total} goes to the dealer", total=hand.total)
    return tr("Your {total} against the dealer’s {dealer}", total=hand.total, dealer=dealer.total)
