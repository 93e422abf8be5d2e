"""A plan's figures in words: what each is called, what it means, and how it differs from another plan's."""

from math import isfinite

from game.i18n import tr
from game.strategy.bankroll.estimates import Estimate, Lead, Measure, Outlook, lead_of
from game.strategy.bankroll.plan import Plan
from game.strategy.bankroll.sums import Results
from game.text.bankroll import amount, amount_range, risk, risk_range, rounds_range, score_range, share_name
from game.text.figures import signed

NO_FIGURE = "—"


def measure_name(measure: Measure, plan: Plan | None = None) -> str:
    """With no plan, the name holds for any risk and any trip."""
    if plan and measure is Measure.BANKROLL_NEEDED:
        return tr("Bankroll for {risk} risk", risk=share_name(plan.risk))
    if plan and measure is Measure.TRIP_RUIN:
        return tr("Broke on a {hours:,}-hour trip", hours=plan.trip)
    return {
        Measure.WIN: tr("Win an hour"),
        Measure.RUIN: tr("Risk of ruin"),
        Measure.BANKROLL_NEEDED: tr("Bankroll needed"),
        Measure.TRIP_RUIN: tr("Broke on the trip"),
        Measure.SCORE: tr("SCORE"),
        Measure.N0: tr("N0, in rounds"),
        Measure.SWING: tr("Swing in an hour"),
        Measure.AVERAGE_BET: tr("Average bet placed"),
    }[measure]


def measure_meaning(measure: Measure) -> str:
    return {
        Measure.WIN: tr(
            "The average over a very long time, with flawless play, alone at the table.\n"
            "Each range is the simulation’s 95% error, and narrows as more rounds are played."
            " The verdict goes by the bad end."
        ),
        Measure.RUIN: tr("The chance of ever losing the whole bankroll, if you never change these bets."),
        Measure.BANKROLL_NEEDED: tr(
            "The bankroll that brings the risk of ruin down to the one that you aim for, with these bets."
            " To be safe, go by the top of the range."
        ),
        Measure.TRIP_RUIN: tr("The chance of losing the whole bankroll at any time during one trip."),
        Measure.SCORE: tr(
            "The dollars that 100 rounds would win with $10,000, if the bets were scaled to a 13.5% risk."
            " It compares games whatever their stakes: higher is better."
        ),
        Measure.N0: tr(
            "The rounds that it takes for the expected win to equal one standard deviation."
            " After so many, five players in six are ahead."
        ),
        Measure.SWING: tr("One standard deviation: two hours in three end within this of the average."),
        Measure.AVERAGE_BET: tr("All hands together, in the rounds that you do not sit out."),
    }[measure]


def value_words(measure: Measure, estimate: Estimate | None) -> str:
    if estimate is None:
        return NO_FIGURE
    if measure is Measure.WIN:
        return amount(estimate.value, signed=True)
    if measure in (Measure.SWING, Measure.AVERAGE_BET):
        return amount(estimate.value)
    if measure is Measure.BANKROLL_NEEDED and not isfinite(estimate.value):
        return tr("No sum will do")
    return _between(measure, estimate.value, estimate.value)


def range_words(measure: Measure, estimate: Estimate | None) -> str:
    """Write a figure's range, unless that adds nothing."""
    if estimate is None or estimate.low == estimate.high:
        return ""
    words = _between(measure, estimate.low, estimate.high)
    return "" if words == value_words(measure, estimate) else words


def _between(measure: Measure, low: float, high: float) -> str:
    match measure:
        case Measure.WIN:
            return tr("{low} to {high}", low=amount(low, signed=True), high=amount(high, signed=True))
        case Measure.BANKROLL_NEEDED:
            return amount_range(low, high)
        case Measure.SCORE:
            return score_range(low, high)
        case Measure.N0:
            return rounds_range(low, high)
    return risk(low) if low == high else risk_range(low, high)


def difference_words(first: Outlook, second: Outlook, measure: Measure) -> tuple[str, Lead]:
    """Say how much more the first has than the second, and whether that is better."""
    lead = lead_of(first, second, measure)
    gap = first.estimates[measure].value - second.estimates[measure].value
    if lead is Lead.SAME or not isfinite(gap):
        return "", lead
    match measure:
        case Measure.RUIN | Measure.TRIP_RUIN:
            words = signed(gap, ".1%")
            return ("", Lead.SAME) if words == signed(0, ".1%") else (words, lead)
        case Measure.SCORE:
            return signed(gap, ",.1f"), lead
        case Measure.N0:
            return signed(round(gap, -2), ",.0f"), lead
        case Measure.BANKROLL_NEEDED:
            return amount(round(gap, -1), signed=True), lead
    return amount(gap, signed=True), lead


def lead_name(lead: Lead) -> str:
    return {
        Lead.BETTER: tr("Better"),
        Lead.WORSE: tr("Worse"),
        Lead.UNSURE: tr("Too close to call"),
        Lead.SAME: tr("The same"),
        Lead.NEITHER: "",
    }[lead]


def house_edge(players_edge: float) -> str:
    """Write the house's edge, which is below zero where the player has it.

    >>> house_edge(-0.00384), house_edge(0.001)
    ('0.38%', '−0.10%')
    """
    return signed(-players_edge, ".2%").removeprefix("+")


def cut_card_line(flat: Results | None, *, for_player: bool = False) -> str:
    """Give the printed chart's edge, to follow the exact one: the house's, or else the player's."""
    edge = "…"
    if flat:
        edge = f"{house_edge(-flat.edge if for_player else flat.edge)} ± {flat.margin:.2%}"
    return tr("By the chart, to the cut card: {edge}", edge=edge)
