"""What the `bankroll` subcommand prints, for people and as JSON."""

from math import inf, sqrt
from typing import NamedTuple

from game.console.columns import pad
from game.engine.money import DOLLAR, dollars
from game.i18n import tr, tr_plural
from game.strategy.bankroll.bets import Spread
from game.strategy.bankroll.prospects import Prospects, verdict_on
from game.strategy.bankroll.scenario import Scenario, count_steps
from game.strategy.bankroll.sums import FEWEST_BETS, Results, Sums, flat_results, pooled
from game.text import systems
from game.text.bankroll import (
    amount,
    amount_range,
    count_name,
    cut_card_words,
    risk_range,
    rounds_range,
    score_range,
    share_name,
    verdict_words,
)
from game.text.figures import percent, signed

ROUNDS_AN_HOUR = 100


class Stakes(NamedTuple):
    bankroll: int  # In cents.
    risk: float  # The most risk of ruin that is called safe.
    trip: int  # In hours.


class Report:
    def __init__(self, scenario: Scenario, sums: Sums, spread: Spread, stakes: Stakes) -> None:
        self._scenario, self._sums, self._spread, self._stakes = scenario, sums, spread, stakes
        self._prospects = Prospects.of(sums, spread)
        self._bankroll, self._trip_rounds = stakes.bankroll / DOLLAR, stakes.trip * ROUNDS_AN_HOUR
        steps = count_steps(scenario.rules, scenario.system)
        self._steps = range(steps.start - steps.step, steps.stop, steps.step)

    def plain_values(self) -> dict[str, object]:
        prospects, sums, risk = self._prospects, self._sums, self._stakes.risk
        counts = range(min(*sums, self._steps[0]), max(*sums, self._steps[-1]) + 1)
        return {
            "rounds": prospects.rounds,
            "win": prospects.win,
            "sd": prospects.sd,
            "stderr": prospects.stderr,
            "average_bet": prospects.average_bet,
            "n0": prospects.n0,
            "n0_range": list(map(_finite, prospects.n0_range)),
            "score": prospects.score,
            "score_range": list(map(_finite, prospects.score_range)),
            "ruin": prospects.ruin(self._bankroll),
            "ruin_range": prospects.ruin_range(self._bankroll),
            "trip_ruin": prospects.trip_ruin(self._bankroll, self._trip_rounds),
            "trip_ruin_range": prospects.trip_ruin_range(self._bankroll, self._trip_rounds),
            "bankroll_needed": _finite(prospects.bankroll_for(risk)),
            "bankroll_needed_range": list(map(_finite, prospects.bankroll_range(risk))),
            "counts": {str(count): sums.get(count, Results()).rounds / prospects.rounds for count in counts},
        }

    def lines(self) -> list[str]:
        return [*self._method(), "", *self._counts(), "", *self._winnings(), *self._risks()]

    def _method(self) -> list[str]:
        scenario = self._scenario
        counting = tr_plural(
            "Counting: {system}, with {count} index play",
            "Counting: {system}, with {count} index plays",
            len(scenario.indices),
            system=systems.system_name(scenario.system),
        )
        if scenario.leave is None:
            return [counting]
        return [
            counting,
            tr("Leaving: for a fresh shoe at {count} or less", count=signed(scenario.leave, "d")),
        ]

    def _counts(self) -> list[str]:
        scenario = self._scenario
        rows = [(systems.count_name(scenario.system), tr("How often"), tr("Edge"), "")]
        for count, results in pooled(self._sums, self._steps).items():
            share = results.rounds / self._prospects.rounds
            edge, margin = signed(results.edge, ".2%"), f"± {results.margin:.2%}"
            if results.rounds < FEWEST_BETS:
                edge, margin = "—", ""
            rows.append((count_name(count, self._steps), f"{share:.1%}", edge, margin))
        lines = [" ".join(map(pad, row, (13, 10, 8, 0), ">>><")).rstrip() for row in rows]
        # Index plays, more hands or leaving would make it the edge of something else.
        if scenario == Scenario(scenario.rules, scenario.system) and self._prospects.rounds >= FEWEST_BETS:
            lines += ["", cut_card_words(flat_results(self._sums))]
        return lines

    def _winnings(self) -> list[str]:
        prospects, lines = self._prospects, []
        if prospects.bets:
            bet, share = amount(prospects.average_placed), percent(prospects.bets / prospects.rounds)
            lines.append(tr("Average bet: {bet}, placed in {share} of the rounds", bet=bet, share=share))
        lines += [
            tr(
                "Win: {win} a round, or {hourly} ± {margin} in an hour of {rounds} (95% confidence)",
                win=fine(prospects.win),
                hourly=amount(prospects.win * ROUNDS_AN_HOUR, signed=True),
                margin=amount(prospects.margin * ROUNDS_AN_HOUR),
                rounds=ROUNDS_AN_HOUR,
            ),
            tr(
                "Swing: {swing} a round, or {hourly} an hour (one standard deviation)",
                swing=amount(prospects.sd),
                hourly=amount(prospects.sd * sqrt(ROUNDS_AN_HOUR)),
            ),
        ]
        if self._may_win:
            n0 = rounds_range(*prospects.n0_range)
            lines += [
                tr("Rounds to be one standard deviation ahead (N0): {rounds}", rounds=n0),
                tr("SCORE: {score}", score=score_range(*prospects.score_range)),
            ]
        return lines

    def _risks(self) -> list[str]:
        prospects, stakes, lines = self._prospects, self._stakes, []
        if self._may_win:
            needed, risk = amount_range(*prospects.bankroll_range(stakes.risk)), share_name(stakes.risk)
            lines.append(tr("Bankroll for a risk of {risk}: {amount}", risk=risk, amount=needed))
        verdict = verdict_on(self._scenario, self._sums, self._spread, self._bankroll, stakes.risk)
        return [
            *lines,
            tr_plural(
                "Chance of losing {bankroll} on a trip of {count:,} hour: {risk}",
                "Chance of losing {bankroll} on a trip of {count:,} hours: {risk}",
                stakes.trip,
                bankroll=dollars(stakes.bankroll),
                risk=risk_range(*prospects.trip_ruin_range(self._bankroll, self._trip_rounds)),
            ),
            tr(
                "Risk of ruin with {bankroll}: {risk}",
                bankroll=dollars(stakes.bankroll),
                risk=risk_range(*prospects.ruin_range(self._bankroll)),
            ),
            verdict_words(verdict, stakes.risk),
        ]

    @property
    def _may_win(self) -> bool:
        return self._prospects.is_telling and not self._prospects.surely_loses


def fine(figure: float) -> str:
    """Write dollars to a tenth of a cent."""
    return f"{'−' if figure < 0 else '+'}${abs(figure):,.3f}"


def _finite(figure: float) -> float | None:
    """JSON has no infinity."""
    return None if figure == inf else figure
