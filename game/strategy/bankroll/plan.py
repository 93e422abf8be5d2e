"""A plan for a real trip: a table, a system and its indices, a spread, and the money and time behind them."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from msgspec import Struct, structs

from game.engine.betting import fit_bet
from game.engine.errors import Refused
from game.engine.money import DOLLAR, MAX_CHIPS
from game.engine.rule_kinds import MAX_PENETRATION
from game.engine.rules import Rules
from game.i18n import tr
from game.strategy.bankroll.bets import LEAVE, WATCH, Bet, Spread, Wager, bet_at, check_bets, round_bets
from game.strategy.bankroll.prospects import USUAL_RISK
from game.strategy.bankroll.scenario import Scenario, check_leave, count_steps, hands_of
from game.strategy.index_plays import IndexChoice, IndexPlay
from game.strategy.systems import System

ROWS = 9  # Of a plan's spread.
FURTHEST_COUNT = 999
# The least and the most of each figure, with shares in per cent.
LIMITS = {
    "penetration": (0, round(100 * MAX_PENETRATION)),
    "bankroll": (100, MAX_CHIPS // DOLLAR),
    "pace": (10, 1000),
    "risk": (0.1, 99),
    "trip": (1, 5000),
    "widest": (1, 1000),
}
SHARES = ("penetration", "risk")
BANKROLLS = [size * 10**power for power in range(1, 7) for size in (10, 15, 20, 25, 30, 40, 50, 75)]
_FIRST_UNITS = (1, 1, 1, 2, 4, 8, 10, 12, 12)  # The spread of a new plan, in lowest bets.
_FIRST_BANKROLL = 1000  # In lowest bets.


class Plan(Struct, frozen=True, kw_only=True):
    table: str  # A preset's id, or `custom`.
    name: str | None = None  # Of a kept table.
    table_rules: Rules
    penetration: float  # How deep the dealer is expected to cut, whatever the table's rules say.
    system: System
    indices: IndexChoice = IndexChoice()
    spread: Spread  # By the system's own count, rising.
    leave: int | None = None  # A round that would start at this count or below gets a fresh shoe.
    bankroll: int  # In dollars.
    pace: int = 100  # Rounds an hour.
    risk: float = USUAL_RISK  # The most risk of ruin that the player accepts.
    trip: int = 20  # Hours of play.
    widest: int = 12  # The most that a suggested spread's largest round may be, in its smallest.

    @property
    def rules(self) -> Rules:
        """The table's, as deep as the plan expects it to be dealt."""
        return structs.replace(self.table_rules, penetration=self.penetration)

    @property
    def counts(self) -> list[int]:
        return sorted(self.spread)

    def bet_at(self, count: int) -> Bet:
        return bet_at(self.spread, count)

    def leaves_at(self, count: int) -> bool:
        return self.leave is not None and count <= self.leave

    def wager_at(self, count: int) -> Wager:
        return LEAVE if self.leaves_at(count) else self.bet_at(count)

    def steps(self) -> dict[int, Wager]:
        """Each count from which the plan asks for something else. The first step also holds below its own."""
        counts = {*self.spread, *(() if self.leave is None else (self.leave, self.leave + 1))}
        return {next(alike): wager for wager, alike in groupby(sorted(counts), self.wager_at)}

    def scenario(self, derived: Sequence[IndexPlay]) -> Scenario:
        """What to simulate, given all the index plays of its table and system."""
        plays = self.indices.in_force(derived)
        return Scenario(self.rules, self.system, plays, hands_of(self.spread), self.leave)

    def with_spread(self, spread: Spread) -> "Plan":
        """Take any spread, and give it `ROWS` rows that ask for the same bet at every count."""
        counts = sorted(spread)
        rows = {high for low, high in pairwise(counts) if spread[low] != spread[high]}
        if len(rows) >= ROWS:
            raise Refused(tr("a plan's spread has at most {most} steps", most=ROWS))
        usual = count_steps(self.table_rules, self.system)
        rows.add(min(usual[0], min(rows, default=usual[1]) - 1))
        spare = [count for count in usual if count not in rows]
        while len(rows) < ROWS:
            rows.add(max(spare, key=lambda count: min(abs(count - row) for row in rows)))
            spare = [count for count in spare if count not in rows]
        return structs.replace(self, spread={count: bet_at(spread, count) for count in sorted(rows)})

    def with_bet(self, count: int, bet: Bet) -> "Plan":
        """Change one row, and take along those that would leave a better count with a smaller stake."""

        def fitted(other: int, old: Bet) -> Bet:
            if other < count and old.total > bet.total:
                return Bet(min(old.amount, bet.amount), min(old.hands, bet.hands))
            if other > count and old.total < bet.total:
                hands = max(old.hands, bet.hands)
                amounts = sorted({bet.amount, *round_bets(self.rules)})
                return Bet(next(each for each in amounts if each * hands >= bet.total), hands)
            return bet if other == count else old

        return structs.replace(self, spread={other: fitted(other, old) for other, old in self.spread.items()})

    def with_hands(self, count: int, hands: int) -> "Plan":
        """Change the number of hands in one row, and in the rows above it that had the same."""
        spread, before = dict(self.spread), self.spread[count].hands
        for other in self.counts[self.counts.index(count) :]:
            if spread[other] == WATCH or spread[other].hands != before:
                break
            spread[other] = Bet(spread[other].amount, hands)
        return structs.replace(self, spread=spread)

    def check(self) -> None:
        for figure, (low, high) in LIMITS.items():
            value = getattr(self, figure)
            if not low <= (round(100 * value, 6) if figure in SHARES else value) <= high:
                unit = "%" if figure in SHARES else ""
                limits = {"low": f"{low:,}{unit}", "high": f"{high:,}{unit}"}
                raise Refused(tr("a plan's {figure} is from {low} to {high}", figure=figure, **limits))
        self.rules.check()
        check_bets(self.rules, self.spread)
        if any(abs(count) > FURTHEST_COUNT for count in (*self.spread, self.leave or 0)):
            raise Refused(tr("a count is from {low} to {high}", low=-FURTHEST_COUNT, high=FURTHEST_COUNT))
        check_leave(self.rules, self.system, self.leave)


def first_plan(table: str, rules: Rules, system: System, name: str | None = None) -> Plan:
    """Make a plan to start from: one hand, every round played, and a spread of 1 to 12."""
    bets = round_bets(rules)
    wanted = [fit_bet(rules, units * rules.lowest_bet) for units in _FIRST_UNITS]
    amounts = [max(bet for bet in bets if bet <= amount) for amount in wanted]
    bankroll = _FIRST_BANKROLL * rules.lowest_bet / DOLLAR
    return Plan(
        table=table,
        name=name,
        table_rules=rules,
        penetration=rules.penetration,
        system=system,
        spread=dict(zip(count_steps(rules, system), map(Bet, amounts), strict=True)),
        bankroll=min(BANKROLLS, key=lambda size: abs(size - bankroll)),
    )
