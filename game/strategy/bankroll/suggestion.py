"""Finding the amounts that win most within a risk of ruin."""

from bisect import bisect, bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise

from game.engine.betting import fit_bet
from game.engine.rules import Rules
from game.strategy.bankroll.bets import WATCH, Bet, Spread, round_bets
from game.strategy.bankroll.prospects import Prospects
from game.strategy.bankroll.sums import Sums, pooled

_STEEPER = 1.05  # From one ramp that is tried to the next.


def suggest(
    rules: Rules, sums: Sums, spread: Spread, bankroll: float, risk: float, widest: int | None = None
) -> Spread | None:
    """Find the spread that wins most and is safe within this risk of ruin, or None if none is.

    It keeps the given spread's counts, numbers of hands and watched rounds. All that it bets in one round is
    at most `widest` times what it bets in another.
    """
    sums = pooled(sums, sorted(spread))
    best, most = None, 0.0
    for bets in _candidates(rules, sums, spread, widest):
        candidate = {**spread, **bets}
        prospects = Prospects.of(sums, candidate)
        if prospects.win > most and prospects.is_safe(bankroll, risk):
            best, most = candidate, prospects.win
    return best


def safest(rules: Rules, sums: Sums, spread: Spread, bankroll: float, widest: int) -> Spread | None:
    """Among the spreads that `suggest` weighs, find the winning one with the least risk of ruin."""
    sums = pooled(sums, sorted(spread))
    best, least = None, 1.0
    for bets in _candidates(rules, sums, spread, widest):
        candidate = {**spread, **bets}
        prospects = Prospects.of(sums, candidate)
        if prospects.surely_wins and (ruin := prospects.at_worst.ruin(bankroll)) < least:
            best, least = candidate, ruin
    return best


def sitting_out(spread: Spread) -> Iterator[Spread]:
    """Yield the spread with ever more of its lowest counts watched, for as long as the same sums serve."""
    for count in sorted(spread)[:-1]:
        if spread[count].hands > 1:
            return
        if spread[count] != WATCH:
            spread = {**spread, count: WATCH}
            yield spread


def _candidates(rules: Rules, sums: Sums, spread: Spread, widest: int | None) -> Iterator[Spread]:
    hands = {count: spread[count].hands for count in sorted(spread) if spread[count] != WATCH}
    amounts = round_bets(rules)
    ramps = list(_ramps(sums, hands, amounts))
    if widest is None or not ramps:
        yield from ramps
        return
    # The top bet is tied to the bottom one, so a large bankroll does better to raise both.
    for least in (amount * min(hands.values()) for amount in amounts):
        fitted = {count: _fitted(rules, amounts, hands[count], least, least * widest) for count in hands}
        previous = None
        for ramp in ramps:
            bets = {count: fitted[count][bet.amount] for count, bet in ramp.items()}
            totals = [bet.total for bet in bets.values()]
            if bets != previous and max(totals) <= widest * min(totals):
                yield bets
            previous = bets


def _fitted(rules: Rules, amounts: Sequence[int], hands: int, least: int, most: int) -> dict[int, Bet]:
    """For each amount, give the nearest bet on so many hands whose total is within these limits."""
    lowest, highest = amounts[bisect_left(amounts, least / hands)], fit_bet(rules, most // hands)
    return {amount: Bet(min(max(amount, lowest), highest), hands) for amount in amounts}


def _ramps(sums: Sums, hands: Mapping[int, int], amounts: Sequence[int]) -> Iterator[Spread]:
    """Yield ever steeper spreads of these rising amounts.

    Bets in proportion to edge over variance win most for their risk, so each is the nearest to that.
    """
    totals = [hands[count] * _kelly_share(sums, count) for count in hands]
    rising = accumulate(totals, max)  # A better count never gets a smaller bet by chance.
    shares = {count: total / hands[count] for count, total in zip(hands, rising, strict=True)}
    winning = [share for share in shares.values() if share > 0]
    if not winning:
        return
    halfways = [(low + high) / 2 for low, high in pairwise(amounts)]
    scale, previous = amounts[0] / max(winning), None
    while scale * min(winning) < amounts[-1] * _STEEPER:
        ramp = {count: Bet(amounts[bisect(halfways, scale * shares[count])], hands[count]) for count in hands}
        if ramp != previous:
            yield ramp
        scale, previous = scale * _STEEPER, ramp


def _kelly_share(sums: Sums, count: int) -> float:
    """The share of a bankroll that grows it fastest, bet on each hand."""
    return sums[count].mean / sums[count].mean_square if count in sums and sums[count].net else 0.0
