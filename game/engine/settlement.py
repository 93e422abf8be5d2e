"""Who wins, and how much."""

from collections.abc import Sequence

from game.engine.cards import VALUE, is_natural, score
from game.engine.enums import Result, Ties
from game.engine.rules import PAYOUTS, Rules
from game.engine.state import Dealer, Hand, Seat

_TIED = {Ties.PUSH: Result.PUSH, Ties.WIN: Result.WIN, Ties.LOSE: Result.LOSE}


def is_blackjack(seat: Seat, hand: Hand) -> bool:
    return len(seat.hands) == 1 and is_natural(hand.cards) and not hand.swapped


def early_result(rules: Rules, seat: Seat, hand: Hand, dealer: Dealer) -> Result | None:
    """The result of a finished hand, if nothing that the dealer may yet draw can change it."""
    if score(hand.cards)[0] > 21:
        return Result.BUST
    if is_blackjack(seat, hand):
        could_be_matched = len(dealer.cards) == 1 and VALUE[dealer.cards[0]] in (1, 10) and not dealer.swapped
        return None if could_be_matched else Result.BLACKJACK
    if rules.charlie and len(hand.cards) == rules.max_cards:
        return Result.WIN
    return None


def showdown(rules: Rules, seat: Seat, hand: Hand, dealer: Dealer) -> Result:
    """The result of a hand that had to wait for the dealer's."""
    if dealer.has_blackjack:
        return Result.PUSH if is_blackjack(seat, hand) else Result.LOSE
    return standing_result(rules, score(hand.cards)[0], score(dealer.cards)[0])


def standing_result(rules: Rules, total: int, dealer_total: int) -> Result:
    """The result of a hand that stands on this total, where neither side has blackjack."""
    if dealer_total == 22 and rules.push_22:
        return Result.PUSH
    if total == dealer_total:
        return _TIED[rules.ties]
    return Result.WIN if dealer_total > 21 or total > dealer_total else Result.LOSE


def payouts(rules: Rules, hands: Sequence[tuple[Result, int, int]]) -> list[int]:
    """The net of each (result, stake, total), given in seat order."""
    nets = [_net(rules, result, stake, total) for result, stake, total in hands]
    if rules.pot and (winners := [place for place, net in enumerate(nets) if net > 0]):
        dealers_stake = hands[0][1]
        pot = dealers_stake - sum(net for net in nets if net < 0)
        if rules.best_takes_pot:
            # Blackjack ranks above any other 21.
            ranks = {place: hands[place][2] + (hands[place][0] is Result.BLACKJACK) for place in winners}
            winners = [place for place in ranks if ranks[place] == max(ranks.values())]
            nets = [min(net, 0) for net in nets]  # An outscored winner only keeps the stake.
        share, odd_cents = divmod(pot, len(winners))
        for order, place in enumerate(winners):
            nets[place] = share + (order < odd_cents)
    return nets


def is_outscored(result: Result | None, net: int | None) -> bool:
    """Whether a hand beat the dealer, and a better one took the pot."""
    return result is Result.WIN and net == 0


def _net(rules: Rules, result: Result, stake: int, total: int) -> int:
    # Stakes are whole dollars, so every division here is exact in cents.
    match result:
        case Result.LOSE | Result.BUST:
            return -stake
        case Result.WIN:
            return at_odds(stake, rules.twenty_one_pays) if total == 21 else stake
        case Result.PUSH:
            return 0
        case Result.SURRENDER:
            return -stake // 2
        case Result.BLACKJACK:
            return at_odds(stake, rules.blackjack_pays)


def at_odds(stake: int, odds: str) -> int:
    pays, per = PAYOUTS[odds]
    return stake * pays // per
