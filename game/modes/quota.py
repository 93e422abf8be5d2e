"""What a dealer must win in a shift for each star. `tools/measure/quotas.py` checks the figures."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from game.engine.money import DOLLAR
from game.engine.rules import Rules
from game.strategy.roster import BotKind

# Each star's distance from a best dealer's average, in standard deviations.
_REACHES = (-0.3, 0.55, 1.45)
STARS = len(_REACHES)


class _Takings(NamedTuple):
    """What a best dealer wins in a round, in lowest bets."""

    mean: float
    deviation: float


_FROM_BOT: dict[str, _Takings] = {
    BotKind.ROOKIE: _Takings(0.22, 2.5),
    BotKind.BOOK: _Takings(0.08, 2.0),
    BotKind.COUNTER: _Takings(0.07, 1.6),
    BotKind.ORACLE: _Takings(0.06, 1.1),
}
# Seats tend to win and lose together, as they face the same hand.
_CORRELATION = 0.35


class Quota(Struct, frozen=True):
    shift: int  # From 1.
    net: int
    targets: tuple[int, ...]  # For each star.

    @property
    def stars(self) -> int:
        return sum(self.net >= target for target in self.targets)


def targets(rules: Rules, opponents: Sequence[str | None], rounds: int, pot_stake: int) -> tuple[int, ...]:
    """The net for each star, against those kinds of bot. A person counts as a bot that plays by the book."""
    unit = max(rules.lowest_bet, pot_stake)
    mean, deviation = _from_pot(len(opponents)) if rules.pot else _from_seats(rules, opponents)
    found: list[int] = []
    for reach in _REACHES:
        target = unit * (mean * rounds + reach * deviation * math.sqrt(rounds))
        # Each star asks for a profit, and for more than the last.
        least = max(found, default=0) + rules.lowest_bet
        found.append(max(least, round(target / rules.lowest_bet) * rules.lowest_bet))
    return tuple(found)


def _from_pot(seats: int) -> _Takings:
    return _Takings(0.14 * seats - 0.09, 1.03 * math.sqrt(seats))


def _from_seats(rules: Rules, opponents: Sequence[str | None]) -> _Takings:
    highest = rules.max_bet * DOLLAR / rules.lowest_bet
    means, deviations = [], []
    for kind in opponents:
        usual = _FROM_BOT[kind or BotKind.BOOK]
        # A round swings by about one bet, so narrow limits scale it down.
        share = min(1, highest / usual.deviation)
        means.append(share * usual.mean)
        deviations.append(share * usual.deviation)
    apart, together = math.hypot(*deviations) ** 2, sum(deviations) ** 2
    return _Takings(sum(means), math.sqrt((1 - _CORRELATION) * apart + _CORRELATION * together))
