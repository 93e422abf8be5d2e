"""What a person who deals is told about their own hand."""

from game.engine.cards import HIDDEN
from game.engine.enums import Action, Result
from game.engine.money import dollars
from game.engine.view import View
from game.i18n import tr
from game.modes.shift import beats_every_hand, net_by_standing
from game.text.terms import total_name

_DECIDED_EARLY = (Result.BUST, Result.SURRENDER, Result.BLACKJACK)


def playing_itself(view: View) -> str:
    """Say why the dealer's hand goes as it does, while there is nothing to choose."""
    dealer, rules = view.dealer, view.rules
    if HIDDEN in dealer.cards or len(dealer.cards) < 2:
        return tr("Your second card is turned up")
    if dealer.total >= 21:
        return final_hand(view)
    if all(hand.result for seat in view.seats for hand in seat.hands):
        return tr("Every hand is decided, so you draw nothing")
    if len(dealer.cards) == rules.max_cards:
        return tr("You stop on {total}: the table allows no more cards", total=dealer.total)
    if rules.dealer_must_draw(dealer.total, dealer.soft):
        return tr("You have {total}, so the rules draw for you", total=total_name(dealer.total, dealer.soft))
    if beats_every_hand(view):
        return tr("Your {total} beats every hand in play", total=dealer.total)
    return tr("You have {total}", total=total_name(dealer.total, dealer.soft))


def final_hand(view: View) -> str:
    """Say how the dealer's hand ended."""
    if view.dealer.has_blackjack:
        return tr("You have blackjack")
    if view.dealer_pushes:
        return tr("Your 22 pushes")
    if view.dealer_busts:
        return tr("You bust with {total}", total=view.dealer.total)
    if all(hand.result in _DECIDED_EARLY for seat in view.seats for hand in seat.hands):
        return tr("No hand is left to beat")
    return tr("You end on {total}", total=view.dealer.total)


def choice(view: View) -> str:
    """Ask for the dealer's move, and say what standing would come to."""
    total = total_name(view.dealer.total, view.dealer.soft)
    if Action.STAND not in view.legal:
        return tr("You have {total}: you must draw", total=total)
    net = net_by_standing(view)
    if net > 0:
        return tr("Your choice: stand on {total} and win {amount}, or hit", total=total, amount=dollars(net))
    if net < 0:
        return tr("Your choice: stand on {total} and pay {amount}, or hit", total=total, amount=dollars(-net))
    return tr("Your choice: stand on {total} and break even, or hit", total=total)
