"""Who wins, and how much."""

from collections.abc import Sequence

from game.engine.cards import score
from game.engine.enums import Result
from game.engine.rules import PAYOUTS, Rules
from game.engine.state import Dealer, Hand, Seat


def is_blackjack(seat: Seat, hand: Hand) -> bool:
    return len(hand.cards) == 2 and len(seat.hands) == 1 and score(hand.cards)[0] == 21


def early_result(rules: Rules, seat: Seat, hand: Hand) -> Result | None:
    """The result of a finished hand that does not depend on a dealer who has no blackjack."""
    if score(hand.cards)[0] > 21:
        return Result.BUST
    if is_blackjack(seat, hand):
        return Result.BLACKJACK
    if rules.charlie and len(hand.cards) == rules.max_cards:
        return Result.WIN
    return None


def showdown(seat: Seat, hand: Hand, dealer: Dealer) -> Result:
    if dealer.has_blackjack:
        return Result.PUSH if is_blackjack(seat, hand) else Result.LOSE
    return compare(score(hand.cards)[0], score(dealer.cards)[0])


def compare(total: int, dealer_total: int) -> Result:
    """The result of a hand that stands on this total."""
    if dealer_total > 21 or total > dealer_total:
        return Result.WIN
    return Result.PUSH if total == dealer_total else Result.LOSE


def winnings(rules: Rules, hands: Sequence[tuple[Result, int]]) -> list[int]:
    """The net of each (result, stake), given in seat order."""
    nets = [_net(rules, result, stake) for result, stake in hands]
    winners = [place for place, net in enumerate(nets) if net > 0]
    if rules.pot and winners:
        dealers_stake = hands[0][1]
        pot = dealers_stake - sum(net for net in nets if net < 0)
        share, odd_cents = divmod(pot, len(winners))
        for order, place in enumerate(winners):
            nets[place] = share + (order < odd_cents)
    return nets


def _net(rules: Rules, result: Result, stake: int) -> int:
    # Stakes are whole dollars, so every division here is exact in cents.
    match result:
        case Result.LOSE | Result.BUST:
            return -stake
        case Result.WIN:
            return stake
        case Result.PUSH:
            return 0
        case Result.SURRENDER:
            return -stake // 2
        case Result.BLACKJACK:
            pays, per = PAYOUTS[rules.blackjack_pays]
            return stake * pays // per
