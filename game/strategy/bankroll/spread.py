"""A bet spread, and what it wins and risks."""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from math import erfc, exp, sqrt
from typing import NamedTuple, TypeAlias

from game.engine.betting import fit_bet
from game.engine.errors import Refused
from game.engine.money import DOLLAR, dollars
from game.engine.rules import Rules
from game.i18n import tr
from game.strategy.bankroll.prospects import SpreadVerdict as SpreadVerdict
from game.strategy.bankroll.sums import ERRORS_FOR_95_PERCENT, FEWEST_BETS, Sums, pooled, rounds_in

# The bet in cents from each true count up, and the first also below. A bet of 0 watches the round.
Spread: TypeAlias = Mapping[int, int]

_ROUND_BETS = (100, 125, 150, 200, 250, 300, 400, 500, 600, 800)  # In cents, times any power of ten.
_STEEPER = 1.05  # From one ramp that is tried to the next.
USUAL_RISK = 0.1  # The most risk of ruin that is called safe, unless the player chooses another.


class Prospects(NamedTuple):
    """In dollars a round, watched rounds included."""

    rounds: int
    win: float
    sd: float
    average_bet: float
    bets: int  # The rounds that were not just watched.

    @classmethod
    def of(cls, sums: Sums, spread: Spread) -> "Prospects":
        rounds = rounds_in(sums)
        win = square = average_bet = 0.0
        bets = 0
        for step, results in pooled(sums, sorted(spread)).items():
            bet, share = spread[step] / DOLLAR, results.rounds / rounds
            win += share * bet * results.edge
            square += share * bet * bet * results.mean_square
            average_bet += share * bet
            bets += results.rounds if bet else 0
        return cls(rounds, win, sqrt(max(square - win * win, 0.0)), average_bet, bets)

    @property
    def average_placed(self) -> float:
        """The average of the bets placed, which leaves the watched rounds out."""
        return self.average_bet * self.rounds / self.bets if self.bets else 0.0

    @property
    def stderr(self) -> float:
        """Of the win."""
        return self.sd / sqrt(self.rounds)

    @property
    def margin(self) -> float:
        """How far the true win may be from this one, with 95% confidence."""
        return ERRORS_FOR_95_PERCENT * self.stderr

    @property
    def is_telling(self) -> bool:
        """Whether the margin means anything."""
        return self.bets >= FEWEST_BETS and self.sd > 0

    @property
    def surely_wins(self) -> bool:
        return self.is_telling and self.win > self.margin

    @property
    def surely_loses(self) -> bool:
        return self.is_telling and self.win < -self.margin

    @property
    def at_best(self) -> "Prospects":
        return self._replace(win=self.win + self.margin)

    @property
    def at_worst(self) -> "Prospects":
        return self._replace(win=self.win - self.margin)

    @property
    def n0(self) -> float | None:
        """The rounds until the expected win equals one standard deviation; None if it never will."""
        return (self.sd / self.win) ** 2 if self.win > 0 else None

    def ruin(self, bankroll: float) -> float:
        """Give the chance of ever losing a bankroll of so many dollars."""
        if self.win <= 0:
            return 1.0
        return exp(-2 * self.win * bankroll / self.sd**2) if self.sd else 0.0

    def ruin_range(self, bankroll: float) -> tuple[float, float]:
        """Give the least and the most risk of ruin that the win's margin allows."""
        if not self.is_telling:
            return 0.0, 1.0
        return self.at_best.ruin(bankroll), self.at_worst.ruin(bankroll)

    def is_safe(self, bankroll: float, risk: float) -> bool:
        """Whether it wins within this risk of ruin, even at the bad end of its margin."""
        return self.surely_wins and self.at_worst.ruin(bankroll) <= risk

    def chance_below(self, amount: float, bankroll: float, rounds: float) -> float:
        """Give the chance of having at most `amount` after so many rounds, when ruin ends the play.

        The bankroll is taken as a Brownian motion. The second term is the paths that touched zero and
        would have climbed back above the amount.
        """
        drift, width = self.win * rounds, self.sd * sqrt(2 * rounds)
        if not width:
            return float(bankroll + drift <= amount)
        reflected = exp(min(-2 * self.win * bankroll / self.sd**2, 700.0))  # Any more would overflow.
        ends_below = erfc((bankroll + drift - amount) / width)
        return (ends_below + reflected * erfc((bankroll - drift + amount) / width)) / 2

    def quantile(self, share: float, bankroll: float, rounds: float) -> float:
        """Find the amount that this share of players have at most, after so many rounds."""
        low, high = 0.0, bankroll + max(self.win, 0.0) * rounds + 5 * self.sd * sqrt(rounds)
        for _ in range(16):
            middle = (low + high) / 2
            low, high = (
                (middle, high) if self.chance_below(middle, bankroll, rounds) < share else (low, middle)
            )
        return low


def verdict_on(rules: Rules, sums: Sums, spread: Spread, bankroll: float, risk: float) -> SpreadVerdict:
    """Say only what the rounds so far show with 95% confidence."""
    own = Prospects.of(sums, spread)
    if not own.bets:
        return SpreadVerdict.NO_BETS
    if own.surely_wins:
        return SpreadVerdict.WINS if own.is_safe(bankroll, risk) else SpreadVerdict.RISKY
    highest = fit_bet(rules, rules.max_bet * DOLLAR)
    widest = ({count - 1: rules.lowest_bet, count: highest} for count in sums)
    if all(Prospects.of(sums, each).surely_loses for each in widest):
        return SpreadVerdict.UNBEATABLE if rules.decks and rules.penetration else SpreadVerdict.NO_COUNT
    return SpreadVerdict.LOSES if own.surely_loses else SpreadVerdict.TOO_CLOSE


def why_no_spread(rules: Rules) -> str | None:
    """Name the rule, if there is one, under which a seat is not free to bet by the count."""
    if rules.pot:
        return tr("a shared pot has one stake for all, so a bet spread cannot be simulated (pot)")
    if rules.push_carries and rules.decks and rules.penetration:
        return tr("a carried push overrules the next bet, so a bet spread cannot be simulated (push_carries)")
    return None


def check_spread(rules: Rules, spread: Spread) -> None:
    """Refuse a table that allows no spread, a bet that it would not take, and a spread that never bets."""
    if reason := why_no_spread(rules):
        raise Refused(reason)
    for bet in filter(None, spread.values()):
        check_bet(rules, bet)
    if not any(spread.values()):
        raise Refused(tr("the spread never bets"))


def check_bet(rules: Rules, bet: int) -> None:
    lowest, highest, step = rules.lowest_bet, rules.max_bet * DOLLAR, rules.bet_step * DOLLAR
    if bet < lowest:
        raise Refused(
            tr("{bet} is below the minimum bet of {limit}", bet=dollars(bet), limit=dollars(lowest))
        )
    if bet > highest:
        raise Refused(
            tr("{bet} is over the maximum bet of {limit}", bet=dollars(bet), limit=dollars(highest))
        )
    if bet % step:
        raise Refused(
            tr("bets go in steps of {step}, so {bet} is not one", bet=dollars(bet), step=dollars(step))
        )


def round_bets(rules: Rules) -> list[int]:
    """List round amounts that the table takes, from its lowest bet to its highest."""
    amounts = {amount * 10**power for amount in _ROUND_BETS for power in range(8)}
    return sorted({fit_bet(rules, amount) for amount in amounts})


def suggest(
    rules: Rules, sums: Sums, steps: Sequence[int], bankroll: float, risk: float, *, watching: bool
) -> Spread | None:
    """Find the spread that wins most and is safe within this risk of ruin, or None if none is.

    With `watching`, it sits out the poor counts. Otherwise it bets the least on them.
    """
    sums = pooled(sums, steps)
    best, most = None, 0.0
    for spread in _ramps(sums, steps, [0, *round_bets(rules)] if watching else round_bets(rules)):
        prospects = Prospects.of(sums, spread)
        if prospects.win > most and prospects.is_safe(bankroll, risk):
            best, most = spread, prospects.win
    return best


def _ramps(sums: Sums, steps: Sequence[int], bets: Sequence[int]) -> Iterator[Spread]:
    """Yield ever steeper spreads of these rising bets.

    Bets in proportion to edge over variance win most for their risk, so each is the nearest to that.
    """
    ratios = [sums[step].edge / sums[step].mean_square if step in sums else 0.0 for step in steps]
    ratios = list(accumulate(ratios, max))  # A better count never gets a smaller bet by chance.
    if ratios[-1] <= 0:
        return
    halfways = [(low + high) / 2 for low, high in pairwise(bets)]
    scale, least = min(filter(None, bets)) / ratios[-1], min(ratio for ratio in ratios if ratio > 0)
    spread: Spread = {}
    while scale * least < bets[-1] * _STEEPER:
        steeper = {
            step: bets[bisect(halfways, scale * ratio)] for step, ratio in zip(steps, ratios, strict=True)
        }
        if steeper != spread:
            spread = steeper
            yield spread
        scale *= _STEEPER
