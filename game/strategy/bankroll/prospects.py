"""What a bet spread wins and risks, and the verdict on it."""

from enum import Enum, auto
from math import erfc, exp, inf, log, sqrt
from typing import NamedTuple

from game.engine.betting import fit_bet
from game.engine.money import DOLLAR
from game.strategy.bankroll.bets import Bet, Spread
from game.strategy.bankroll.scenario import ONE_HAND, Scenario
from game.strategy.bankroll.sums import ERRORS_FOR_95_PERCENT, FEWEST_BETS, Sums, pooled, rounds_in
from game.strategy.systems import SYSTEMS

USUAL_RISK = 0.1  # The most risk of ruin that is called safe, unless the player chooses another.
_SCORE_SCALE = 1_000_000


class Prospects(NamedTuple):
    """In dollars a round, watched rounds included.

    Each range is the least and the most that the win's margin allows.
    """

    rounds: int
    win: float
    sd: float
    average_bet: float  # On all hands together.
    bets: int  # The rounds that were not just watched.

    @classmethod
    def of(cls, sums: Sums, spread: Spread) -> "Prospects":
        """The sums must be of a scenario with this spread's numbers of hands."""
        rounds = rounds_in(sums)
        win = square = average_bet = 0.0
        bets = 0
        for step, results in pooled(sums, sorted(spread)).items():
            bet, share = spread[step].amount / DOLLAR, results.rounds / rounds
            win += share * bet * results.mean
            square += share * bet * bet * results.mean_square
            average_bet += share * bet * results.hands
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

    @property
    def n0_range(self) -> tuple[float, float]:
        if not self.is_telling:
            return 0.0, inf
        return self.at_best.n0 or inf, self.at_worst.n0 or inf

    @property
    def score(self) -> float | None:
        """The win of 100 rounds with $10,000 bet at full Kelly, which compares games; None with no win."""
        return _SCORE_SCALE / self.n0 if self.n0 else None

    @property
    def score_range(self) -> tuple[float, float]:
        if not self.is_telling:
            return 0.0, inf
        return self.at_worst.score or 0.0, self.at_best.score or 0.0

    def ruin(self, bankroll: float) -> float:
        """Give the chance of ever losing a bankroll of so many dollars."""
        if self.win <= 0:
            return 1.0
        return exp(-2 * self.win * bankroll / self.sd**2) if self.sd else 0.0

    def ruin_range(self, bankroll: float) -> tuple[float, float]:
        if not self.is_telling:
            return 0.0, 1.0
        return self.at_best.ruin(bankroll), self.at_worst.ruin(bankroll)

    def trip_ruin(self, bankroll: float, rounds: float) -> float:
        """Give the chance of going broke at any time within so many rounds."""
        return min(self.chance_below(0, bankroll, rounds), 1.0)

    def trip_ruin_range(self, bankroll: float, rounds: float) -> tuple[float, float]:
        if not self.is_telling:
            return 0.0, 1.0
        return self.at_best.trip_ruin(bankroll, rounds), self.at_worst.trip_ruin(bankroll, rounds)

    def bankroll_for(self, risk: float) -> float:
        """Give the dollars that bring the risk of ruin down to this. With no win, no sum does."""
        return -log(risk) * self.sd**2 / (2 * self.win) if self.win > 0 else inf

    def bankroll_range(self, risk: float) -> tuple[float, float]:
        if not self.is_telling:
            return 0.0, inf
        return self.at_best.bankroll_for(risk), self.at_worst.bankroll_for(risk)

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


class SpreadVerdict(Enum):
    WINS = auto()
    RISKY = auto()  # It wins, but the bankroll may well run out first.
    MAYBE_RISKY = auto()  # Only the bad end of its risk is too much.
    LOSES = auto()
    TOO_CLOSE = auto()
    NO_BETS = auto()  # No round reached a count that has a bet.
    NO_COUNT = auto()  # The game loses, and every round is dealt at the same count.
    UNBEATABLE = auto()  # No spread within the limits wins, if it plays every round.


def verdict_on(scenario: Scenario, sums: Sums, spread: Spread, bankroll: float, risk: float) -> SpreadVerdict:
    """Say only what the rounds so far show with 95% confidence."""
    own, rules = Prospects.of(sums, spread), scenario.rules
    if not own.bets:
        return SpreadVerdict.NO_BETS
    if own.surely_wins:
        if own.is_safe(bankroll, risk):
            return SpreadVerdict.WINS
        return SpreadVerdict.RISKY if own.at_best.ruin(bankroll) > risk else SpreadVerdict.MAYBE_RISKY
    if not (rules.decks and rules.penetration) and own.surely_loses:
        return SpreadVerdict.NO_COUNT
    if _is_unbeatable(scenario, sums):
        return SpreadVerdict.UNBEATABLE
    return SpreadVerdict.LOSES if own.surely_loses else SpreadVerdict.TOO_CLOSE


def _is_unbeatable(scenario: Scenario, sums: Sums) -> bool:
    # With poor tags, or more hands at the wrong counts, the fault would not be the game's.
    if scenario.system not in SYSTEMS or scenario.hands != ONE_HAND:
        return False
    rules = scenario.rules
    lowest, highest = Bet(rules.lowest_bet), Bet(fit_bet(rules, rules.max_bet * DOLLAR))
    return all(Prospects.of(sums, {count - 1: lowest, count: highest}).surely_loses for count in sums)
